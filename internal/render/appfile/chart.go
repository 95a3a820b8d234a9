package appfile

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/mcsync/mcsync/internal/render/expr"
)

const defaultHookTimeout = 5 * time.Minute

// A chart is an app's helm key.
type chart struct {
	Chart, Repo, Version *value
	Release              setting[string]
	Values               *value
	ValuesFiles          []*reference
	SkipSchema           bool
	Timeout              setting[time.Duration]
	// Choices has every chart that the parameters can lead to, by its folder in the bundle.
	Choices map[string]*reference

	plainHTTP bool
	node      *yaml.Node
}

func (r *reader) chart(node *yaml.Node) *chart {
	fields := r.mapping(node, aChart)
	faults := len(r.faults)
	source := func(node *yaml.Node) *value { return r.public(node, r.template(node, inChart), "a chart's source") }
	c := &chart{Chart: source(fields.text("chart")), Repo: source(fields.optionalText("repo")), Version: source(fields.optionalText("version"))}
	if len(r.faults) > faults {
		c.Chart = nil // so that no other chart is fetched in its place
	}
	c.node, c.plainHTTP = fields.fields["chart"], fields.boolean("plainHTTP", false)
	c.Release = readSetting(fields, "releaseName", inName, parseRelease)
	c.Timeout = readSetting(fields, "timeout", inApp, parseDuration)
	c.SkipSchema = fields.boolean("skipSchemaValidation", false)
	c.Values, c.ValuesFiles = r.values(fields), r.paths(fields.optionalList("valuesFiles"), "valuesFiles", Values, inApp)
	return c
}

func (r *reader) values(fields mapping) *value {
	node := fields.fields["values"]
	if node == nil || isNull(node) {
		return nil
	}
	v := r.value(node, inApp)
	if v != nil {
		r.fail(node, checkType("values", v.Type(), expr.Map))
	}
	return v
}

var releaseName = regexp.MustCompile(`^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$`)

func parseRelease(name string) (string, error) {
	if len(name) > 53 || !releaseName.MatchString(name) {
		return "", errors.New(`must be 1 to 53 lower-case letters, digits and inner "-" or "."`)
	}
	return name, nil
}

func (c *chart) sourceUses() expr.Uses {
	return c.Chart.uses().Add(c.Repo.uses()).Add(c.Version.uses())
}

func (c *chart) source(s expr.Scope) (source ChartSource, err error) {
	source.PlainHTTP = c.plainHTTP
	for _, part := range []struct {
		from *value
		to   *string
	}{{c.Chart, &source.Chart}, {c.Repo, &source.Repo}, {c.Version, &source.Version}} {
		if part.from != nil && err == nil {
			*part.to, err = part.from.text(s)
		}
	}
	return source, err
}

func (s ChartSource) folder() string {
	return ".charts/" + digest([]string{s.Chart, s.Repo, s.Version})[:16]
}

// chartChoices asks for a chart for each combination of the values that its parameters are given.
func (r *reader) chartChoices(a *App) {
	c := a.chart
	if c.Chart == nil {
		return
	}
	combinations := []map[string]any{{}}
	for _, name := range c.sourceUses().Params {
		candidates, err := r.candidates(a, a.definition.params[name])
		if err == nil && len(candidates)*len(combinations) > MaxCharts {
			err = fmt.Errorf("the parameters lead to more than the limit of %d charts", MaxCharts)
		}
		if err != nil {
			r.fail(c.node, err)
			return
		}
		var longer []map[string]any
		for _, combination := range combinations {
			for _, candidate := range candidates {
				combination[name] = candidate
				longer = append(longer, maps.Clone(combination))
			}
		}
		combinations = longer
	}
	c.Choices = map[string]*reference{}
	for _, params := range combinations {
		source, err := c.source(expr.Scope{Params: params, Budget: &r.budget})
		if r.failElsewhere(err); err == nil && c.Choices[source.folder()] == nil {
			ref := &reference{Need: Need{Use: HelmChart, Path: source.folder(), Chart: source}, node: c.node}
			c.Choices[ref.Path], r.references = ref, append(r.references, ref)
		}
	}
}

// candidates returns the values that a parameter may have for an app, on any cluster.
func (r *reader) candidates(a *App, p *param) ([]any, error) {
	given := []*value{p.Given}
	if p.Given == nil {
		given[0] = p.Default
		for _, o := range a.definition.overrides {
			if o.isFor(a) {
				given = append(given, o.Params[p.name])
			}
		}
	}
	if given = slices.DeleteFunc(given, func(v *value) bool { return v == nil }); len(given) == 0 {
		return nil, fmt.Errorf("the parameter %s chooses the chart, and has no value; give --set %s=…", p.name, p.name)
	}
	var results []any
	seen := nameSet{}
	for _, v := range given {
		if !v.Constant() {
			return nil, fmt.Errorf("the parameter %s chooses the chart, which is fetched before any cluster is known, so its value at %s cannot use cluster", p.name, v.at)
		}
		result, err := p.eval(v, expr.Scope{Budget: &r.budget})
		if err != nil {
			return nil, err
		}
		if key := digest(result); !seen[key] {
			seen[key], results = true, append(results, result)
		}
	}
	return results, nil
}
