package render

import (
	"context"
	"fmt"
	"slices"
	"strings"

	kjson "k8s.io/apimachinery/pkg/util/json"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/render/helm"
)

// compareWithControl renders a job again, with stand-ins for its outputs and stored secrets, if it has any that matter. chart is the
// job as Helm was given it. It is a problem if an output has changed which objects or fields there are, and so has not stayed
// data. The lines that differ for a secret's sake, in whatever form a template has put it there, are added to what is supplied.
func (c *Cache) compareWithControl(ctx context.Context, j job, chart helm.Job, r *result) (problem, _ error) {
	unsafe := j.resolved.Unsafe()
	if r.supplied = j.resolved.Supplied; unsafe == "" && r.supplied == nil {
		return nil, nil
	}
	var out *helm.Output
	var control *spec.Rendered
	resolved, err := j.resolved.Control()
	if err == nil && resolved.Chart != nil {
		chart.Values, chart.Ints = resolved.Chart.Values, resolved.Chart.Ints
		if j.view != nil {
			chart.Lookup = (&result{}).recording(j.view.lookup)
		}
		if out, err = c.charts.Render(ctx, chart); isSystemFault(err) {
			return nil, err
		}
	}
	if err == nil {
		control, err = resolved.Render(out, j.last)
	}
	var disguises []string
	for _, secret := range r.supplied {
		disguises = append(disguises, secret, appfile.Disguise(secret))
	}
	d := difference{shape: err != nil, disguise: strings.NewReplacer(disguises...)}
	if err == nil {
		d.resources(slices.Concat(r.rendering.Resources, r.rendering.Extras), slices.Concat(control.Resources, control.Extras))
	}
	if d.shape && unsafe != "" {
		return fmt.Errorf("%s has characters that mean something in YAML, and the chart does not treat it as one text; "+
			"have the chart write it with quote or toYaml, or declare an output for each of its parts", unsafe), nil
	}
	if r.supplied != nil {
		r.supplied = slices.Concat(r.supplied, d.lines)
	}
	return nil, nil
}

// difference is how a rendering differs from its control.
type difference struct {
	// shape is set if they differ in more than strings. lines are those of the rendering's strings that the control's lack.
	shape bool
	lines []string
	// disguise puts a secret that a string has as it is in the control's form. Such a secret is hidden anyway, and the rest of its line need not be.
	disguise *strings.Replacer
}

func (d *difference) resources(actual, control []appcontext.Resource) {
	d.shape = len(actual) != len(control)
	for i := range min(len(actual), len(control)) {
		var a, b map[string]any
		if actual[i].Manifest == control[i].Manifest || kjson.Unmarshal([]byte(actual[i].Manifest), &a) != nil || kjson.Unmarshal([]byte(control[i].Manifest), &b) != nil {
			continue
		}
		d.shape = d.shape || a["kind"] != b["kind"]
		// A name is shown whatever it holds, and a chart may draw a part of it at random.
		for _, object := range []map[string]any{a, b} {
			if metadata, ok := object["metadata"].(map[string]any); ok {
				delete(metadata, "name")
			}
		}
		d.values(a, b)
	}
}

func (d *difference) values(actual, control any) {
	switch actual := actual.(type) {
	case string:
		other, isText := control.(string)
		d.shape = d.shape || !isText
		for line := range strings.Lines(actual) {
			if line = strings.TrimSpace(line); !strings.Contains(other, line) && !strings.Contains(other, d.disguise.Replace(line)) {
				d.lines = append(d.lines, line)
			}
		}
	case []any:
		other, _ := control.([]any)
		d.shape = d.shape || len(other) != len(actual)
		for i, element := range actual {
			d.values(element, append(slices.Clip(other[min(i, len(other)):]), nil)[0])
		}
	case map[string]any:
		other, _ := control.(map[string]any)
		d.shape = d.shape || len(other) != len(actual)
		for key, element := range actual {
			d.values(element, other[key])
		}
	default:
		_, isText := control.(string)
		d.shape = d.shape || isText || (actual == nil) != (control == nil)
	}
}
