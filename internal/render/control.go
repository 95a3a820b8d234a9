package render

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kjson "k8s.io/apimachinery/pkg/util/json"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/render/helm"
)

// compareWithControl renders a job again, with stand-ins for its outputs and secret values, if it has any that matter. chart is the
// job as Helm was given it. It is a problem if an output has changed which objects or fields there are, and so has not stayed
// data. The lines that differ for a secret's sake, in whatever form a template has put it there, are added to what is supplied.
func (c *Cache) compareWithControl(ctx context.Context, j job, chart helm.Job, r *result) (problem, _ error) {
	unsafe := j.resolved.Unsafe()
	var decrypted []string
	if j.resolved.Chart != nil {
		_, decrypted = j.resolved.Chart.Disguised(r.rendering.Secrets)
	}
	if r.supplied = j.resolved.Supplied; unsafe == "" && len(j.resolved.Secrets) == 0 && r.supplied == nil && decrypted == nil {
		return nil, nil
	}
	actual, names := objectsOf(r.rendering)
	control, err := c.control(ctx, j, chart, appfile.FirstControl, decrypted)
	if err != nil {
		return nil, err
	}
	var disguises []string
	for _, secret := range slices.Concat(j.resolved.Secrets, r.supplied, decrypted) {
		disguises = append(disguises, secret, appfile.Disguise(secret))
	}
	d := difference{disguise: strings.NewReplacer(disguises...), restore: j.resolved.Restorer()}
	d.values(actual, control)
	if unsafe != "" && !d.shape {
		second, err := c.control(ctx, j, chart, appfile.SecondControl, decrypted)
		if err != nil {
			return nil, err
		}
		d.shape = second == nil || overwrites(actual, control, second)
	}
	if d.shape && unsafe != "" {
		return fmt.Errorf("%s has characters that mean something in YAML, and the chart does not treat it as one text; "+
			"have the chart write it with quote or toYaml, or declare an output for each of its parts", unsafe), nil
	}
	// A name is shown whatever it holds, and a chart may draw a part of it at random.
	d.lines = slices.DeleteFunc(d.lines, func(line string) bool { return names[line] || control == nil && len(line) < minTellingLine })
	if r.supplied != nil {
		r.supplied = slices.Concat(r.supplied, d.lines)
	} else if decrypted != nil || len(j.resolved.Secrets) > 0 {
		r.rendering.Derived = slices.Compact(slices.Sorted(slices.Values(d.lines)))
	}
	return nil, nil
}

// minTellingLine is the length from which a line is hidden where there is no control to compare with, and so any may be a secret's.
const minTellingLine = 12

// control returns the objects of one, or nil if the app cannot be rendered with its stand-ins.
func (c *Cache) control(ctx context.Context, j job, chart helm.Job, which appfile.Control, decrypted []string) ([]any, error) {
	var out *helm.Output
	var control *spec.Rendered
	resolved, err := j.resolved.Control(which)
	if err == nil && resolved.Chart != nil {
		disguised, _ := resolved.Chart.Disguised(decrypted)
		chart.Chart, chart.Values, chart.Ints = disguised.Files, disguised.Values, disguised.Ints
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
	var objects []any
	if err == nil {
		objects, _ = objectsOf(control)
	}
	return objects, nil
}

// objectsOf returns a rendering's as unstructured data, and the texts that name them.
func objectsOf(r *spec.Rendered) (objects []any, names map[string]bool) {
	names = map[string]bool{}
	for _, resource := range slices.Concat(r.Resources, r.Extras) {
		var u unstructured.Unstructured
		_ = kjson.Unmarshal([]byte(resource.Manifest), &u.Object) // Parsing wrote it.
		objects = append(objects, u.Object)
		for _, name := range []string{u.GetAPIVersion(), u.GetKind(), u.GetNamespace(), u.GetName()} {
			names[name] = true
		}
	}
	return objects, names
}

// overwrites reports whether a rendering has changed a value that is the same in two controls, and so is not the output's
// to set. A key that is written twice does that, and leaves the shape as it was.
func overwrites(actual, first, second any) bool {
	switch actual := actual.(type) {
	case []any:
		for i, element := range actual {
			if overwrites(element, elementOf(first, i), elementOf(second, i)) {
				return true
			}
		}
		return false
	case map[string]any:
		for key, element := range actual {
			if overwrites(element, fieldOf(first, key), fieldOf(second, key)) {
				return true
			}
		}
		return false
	}
	return reflect.DeepEqual(first, second) && !reflect.DeepEqual(actual, first)
}

func elementOf(data any, i int) any {
	if list, _ := data.([]any); i < len(list) {
		return list[i]
	}
	return nil
}

func fieldOf(data any, key string) any {
	fields, _ := data.(map[string]any)
	return fields[key]
}

// difference is how a rendering differs from its control.
type difference struct {
	// shape is set if they differ in more than strings, or an output has been cut short. lines are those of the rendering's strings that the control's lack.
	shape bool
	lines []string
	// disguise puts a secret that a string has as it is in the control's form. Such a secret is hidden anyway, and the rest of its line need not be.
	disguise *strings.Replacer
	// restore puts an output in the place of its stand-in.
	restore *strings.Replacer
}

func (d *difference) values(actual, control any) {
	switch actual := actual.(type) {
	case string:
		other, isText := control.(string)
		// YAML takes what follows " #" for a comment.
		rest, begins := strings.CutPrefix(d.restore.Replace(other), actual)
		d.shape = d.shape || !isText || begins && strings.HasPrefix(strings.TrimSpace(rest), "#")
		for line := range strings.Lines(actual) {
			if line = strings.TrimSpace(line); !strings.Contains(other, line) && !strings.Contains(other, d.disguise.Replace(line)) {
				d.lines = append(d.lines, line)
			}
		}
	case []any:
		other, _ := control.([]any)
		d.shape = d.shape || len(other) != len(actual)
		for i, element := range actual {
			d.values(element, elementOf(other, i))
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
