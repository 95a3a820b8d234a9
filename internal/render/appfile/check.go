package appfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/metric"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/render/expr"
	"github.com/mcsync/mcsync/internal/text/spell"
)

// A check is one of a stage's, as it is written. It is no part of a rendering, so to change it changes no cluster.
type check struct {
	spec.Check
	Query *value
	Pass  string
	Run   references

	condition metric.Condition
	at        place
}

// Check is one of a stage's, for one cluster.
type Check struct {
	spec.Check
	// Query reads so far back as Range, and Condition judges its result.
	Query     string
	Range     time.Duration
	Condition metric.Condition
	// Objects are what a check with no Prometheus runs, in order.
	Objects []appcontext.Resource
}

func (r *reader) check(node *yaml.Node, names nameSet) *check {
	fields := r.mapping(node, aCheck)
	c := &check{Check: spec.Check{Name: r.uniqueName(fields, "check", names)}, at: r.place(node)}
	queries := fields.has("prometheus") || fields.has("query") || fields.has("pass")
	switch {
	case fields.fields == nil:
	case queries == fields.has("run"):
		r.fail(node, errors.New("a check needs either run, or prometheus with query and pass"))
	case queries:
		r.query(c, fields)
	default:
		c.Run = r.paths(fields.list("run"), "run", Templates, inName)
	}
	return c
}

func (r *reader) query(c *check, fields mapping) {
	if name := fields.text("prometheus"); name != nil {
		if c.Prometheus = name.Value; checkLabel("", name.Value) != nil {
			// It is not quoted, since a URL may hold a password.
			r.fail(name, errors.New("prometheus must be the name of one of the server's endpoints, and no URL; its operator gives them with --prometheus NAME=URL"))
		}
	}
	if pass := fields.text("pass"); pass != nil {
		var err error
		c.Pass = pass.Value
		c.condition, err = metric.Compile(pass.Value)
		r.fail(pass, err)
	}
	node := fields.text("query")
	if c.Query = r.public(node, r.template(node, inName), "a query"); c.Query == nil {
		return
	}
	// One that needs labels or parameters is parsed once it is rendered for a cluster.
	if text, err := c.Query.EvalText(expr.Scope{Name: "cluster", Budget: &r.budget}); err == nil {
		_, err = metric.Range(text)
		r.fail(node, err)
	}
}

func (c *check) checkEndpoint(endpoints []string) error {
	if c.Prometheus == "" || slices.Contains(endpoints, c.Prometheus) {
		return nil
	}
	return c.at.wrap(fmt.Errorf("check %s: the server has no Prometheus called %q%s; its operator adds one with `mcsync serve --prometheus %[2]s=URL`",
		c.Name, c.Prometheus, spell.Hint(c.Prometheus, endpoints)))
}

// Checks renders those of a stage of the app's rollout for a site. The stage is given by its index.
func (a *App) Checks(stage int, site Site) ([]Check, error) {
	if a = cmp.Or(a.replaces, a); stage >= len(a.stages) || a.stages[stage].Checks == nil {
		return nil, nil
	}
	r := a.newResolver(site)
	var checks []Check
	for _, c := range a.stages[stage].Checks {
		rendered := Check{Check: c.Check, Condition: c.condition}
		var err error
		if c.Prometheus != "" {
			rendered.Query, rendered.Range, err = r.queryOf(c)
		} else {
			rendered.Objects, err = r.objectsOf(c)
		}
		if err != nil {
			return nil, r.hide(err)
		}
		checks = append(checks, rendered)
	}
	return checks, nil
}

func (r *resolver) queryOf(c *check) (string, time.Duration, error) {
	if err := r.use(c.Query); err != nil {
		return "", 0, err
	}
	// A label's value cannot hold any of these.
	var texts []string
	if c.Query.uses().Cluster {
		texts = append(texts, r.scope.Name)
	}
	for _, name := range c.Query.uses().Params {
		texts = leaves(texts, r.scope.Params[name])
	}
	if i := slices.IndexFunc(texts, func(text string) bool { return strings.ContainsAny(text, "\"'`\\\n") }); i >= 0 {
		return "", 0, c.at.wrap(fmt.Errorf("check %s: %.64q cannot go into a query, since a quote, a backslash or a line break would change its meaning", c.Name, texts[i]))
	}
	query, err := c.Query.text(r.scope)
	if err != nil {
		return "", 0, err
	}
	span, err := metric.Range(query)
	return query, span, c.Query.at.wrap(err)
}

func (r *resolver) objectsOf(c *check) ([]appcontext.Resource, error) {
	contents, err := r.pick(c.Run...)
	if err != nil {
		return nil, err
	}
	var objects []*manifest.Object
	for _, content := range contents {
		if err := r.use(content.documents...); err != nil {
			return nil, err
		}
		for _, document := range content.documents {
			if err := inName.check(document.Uses()); err != nil {
				return nil, document.at.wrap(err)
			}
			if err := r.lacksStored(document); err != nil {
				return nil, err
			}
			object, err := document.object(r.scope)
			if err != nil {
				return nil, err
			}
			objects = append(objects, object)
		}
	}
	if !slices.ContainsFunc(objects, func(o *manifest.Object) bool { return o.Kind == "Job" || o.Kind == "Pod" }) {
		return nil, c.at.wrap(fmt.Errorf("check %s runs no Job and no Pod, so it could never fail", c.Name))
	}
	manifest.SortByKind(objects)
	names, err := nameObjects(objects, r.app.namespace())
	resources := make([]appcontext.Resource, len(objects))
	for i, object := range objects {
		resources[i] = appcontext.Resource{Name: names[i], Manifest: string(object.JSON)}
	}
	return resources, err
}
