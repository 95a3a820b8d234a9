package appfile

import (
	"encoding/base64"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/render/helm"
)

// pemStart opens a certificate or a key.
const pemStart = "-----BEGIN "

// HasDataHooks reports whether a rendering has a Secret or a ConfigMap among its extras, so that [Resolved.MarkGenerated] may find anything.
func HasDataHooks(rendering *spec.Rendered) bool {
	return slices.ContainsFunc(rendering.Extras, func(r appcontext.Resource) bool { return len(parseResource(r).Data()) > 0 })
}

// MarkGenerated fills [spec.Launch.Generated] in a rendering whose chart drew random values.
// The rendering was made from out. again is a second rendering of the same job, so a key whose
// value differs there was drawn.
//
// A key is left out if keeping its live value would set it apart from another object, which gets the
// new one. That holds for a value that the other object has too, and for every PEM block, whose
// certificate or authority is usually elsewhere.
func (r *Resolved) MarkGenerated(rendering *spec.Rendered, out, again *helm.Output, last state.LastApplied) error {
	twin, err := r.Render(again, last)
	if err != nil {
		return err
	}
	generated := generatedKeys(rendering, twin, out.Drawn)
	for _, steps := range [][]spec.Step{rendering.Steps, rendering.BeforeDelete, rendering.AfterDelete} {
		markLaunches(steps, generated)
		frameLaunches(steps, rendering.Extras, slices.Concat(out.Drawn...))
	}
	return nil
}

// frameLaunches fills [spec.Launch.Framed].
func frameLaunches(steps []spec.Step, extras []appcontext.Resource, drawn []string) {
	for _, step := range steps {
		for i, launch := range step.Run {
			at := slices.IndexFunc(extras, func(r appcontext.Resource) bool { return r.Name == launch.Name })
			if len(launch.Generated) > 0 && at >= 0 {
				step.Run[i].Framed = framesOf(parseResource(extras[at]).Data(), launch.Generated, drawn)
			}
		}
		frameLaunches(slices.Concat(step.Steps, step.OnError), extras, drawn)
	}
}

func framesOf(data map[string]string, keys, drawn []string) (frames map[string][2]int) {
	for _, key := range keys {
		value := data[key]
		held := slices.DeleteFunc(slices.Clone(drawn), func(text string) bool { return len(text) < minRelative || !strings.Contains(value, text) })
		if len(held) != 1 || value == held[0] || strings.Count(value, held[0]) > 1 {
			continue
		}
		if frames == nil {
			frames = map[string][2]int{}
		}
		before, after, _ := strings.Cut(value, held[0])
		frames[key] = [2]int{len(before), len(after)}
	}
	return frames
}

// generatedKeys returns the keys to mark, by the name of their object.
func generatedKeys(rendering, twin *spec.Rendered, drawn [][]string) map[string][]string {
	twins := map[string]appcontext.Resource{}
	for _, r := range slices.Concat(twin.Resources, twin.Extras) {
		twins[r.Name] = r
	}
	// An object that is the same in both renderings holds a random text only by chance.
	var varying []varyingObject
	for i, r := range slices.Concat(rendering.Resources, rendering.Extras) {
		if r != twins[r.Name] {
			varying = append(varying, newVaryingObject(r, i >= len(rendering.Resources)))
		}
	}
	generated := map[string][]string{}
	for _, hook := range varying {
		other, paired := twins[hook.name]
		if !hook.extra || !paired {
			continue
		}
		otherData := parseResource(other).Data()
		for _, key := range sortedKeys(hook.data) {
			value := hook.data[key]
			if otherValue, both := otherData[key]; both && value != otherValue && !isPEM(value) && !hook.shares(relatives(value, drawn), varying) {
				generated[hook.name] = append(generated[hook.name], key)
			}
		}
	}
	return generated
}

// A varyingObject is one that differs between two renderings.
type varyingObject struct {
	name  string
	extra bool
	id    manifest.Identity
	data  map[string]string
	// text has the manifest, and the values of its data as they are decoded.
	text string
}

func newVaryingObject(r appcontext.Resource, extra bool) varyingObject {
	object := parseResource(r)
	v := varyingObject{name: r.Name, extra: extra, id: object.Identity, data: object.Data()}
	texts := []string{r.Manifest}
	for _, value := range v.data {
		texts = append(texts, value)
	}
	v.text = strings.Join(texts, "\n")
	return v
}

// shares reports whether another object holds one of some texts. Another hook of the same name is the same object.
func (v varyingObject) shares(texts []string, objects []varyingObject) bool {
	return slices.ContainsFunc(objects, func(other varyingObject) bool {
		return (!other.extra || other.id != v.id) && holdsAny(other.text, texts)
	})
}

// relatives returns a value, the drawn texts that it holds, and those that were made from them or that they were made from.
func relatives(value string, drawn [][]string) []string {
	texts := []string{value}
	for _, family := range drawn {
		// A few characters are in any long value by chance.
		family = slices.DeleteFunc(slices.Clone(family), func(text string) bool { return len(text) < minRelative })
		if holdsAny(value, family) {
			texts = append(texts, family...)
		}
	}
	return texts
}

// minRelative is the length from which a drawn text is looked for by itself.
const minRelative = 5

// holdsAny reports whether a text has one of some others, as it is, in base64 or escaped for JSON.
func holdsAny(text string, others []string) bool {
	return slices.ContainsFunc(others, func(other string) bool {
		return strings.Contains(text, other) || strings.Contains(text, base64.StdEncoding.EncodeToString([]byte(other))) ||
			strings.Contains(text, jsonEscaper.Replace(other))
	})
}

var jsonEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)

// isPEM also finds a block in base64, as a kubeconfig holds it. The first nine bytes encode alike whatever follows them.
func isPEM(value string) bool {
	return strings.Contains(value, pemStart) || strings.Contains(value, base64.StdEncoding.EncodeToString([]byte(pemStart[:9])))
}

func parseResource(r appcontext.Resource) *manifest.Object {
	objects, err := manifest.Parse("", []byte(r.Manifest))
	if err != nil || len(objects) != 1 {
		return &manifest.Object{} // A rendering holds only what has been parsed, one object to a resource.
	}
	return objects[0]
}

func markLaunches(steps []spec.Step, generated map[string][]string) {
	for _, step := range steps {
		for i := range step.Run {
			step.Run[i].Generated = generated[step.Run[i].Name]
		}
		markLaunches(step.Steps, generated)
		markLaunches(step.OnError, generated)
	}
}

// WithMarksOf returns a rendering whose launches have the [spec.Launch.Generated] of the same objects in another
// rendering of its chart. If there is no such rendering, any key of a hook's Secret may have been drawn.
func WithMarksOf(rendering, other *spec.Rendered) *spec.Rendered {
	marked := map[manifest.Identity][]string{}
	if other != nil {
		marked = marksIn(other)
	}
	generated := map[string][]string{}
	for _, r := range rendering.Extras {
		object := parseResource(r)
		keys := marked[object.Identity]
		if other == nil && object.IsSecret() {
			keys = sortedKeys(object.Data())
		}
		if len(keys) > 0 {
			generated[r.Name] = keys
		}
	}
	if len(generated) == 0 {
		return rendering
	}
	result := *rendering
	for _, steps := range []*[]spec.Step{&result.Steps, &result.BeforeDelete, &result.AfterDelete} {
		*steps = cloneSteps(*steps)
		markLaunches(*steps, generated)
	}
	result.Identify()
	return &result
}

// marksIn returns the marked keys by object, since two renderings may give one object different resource names.
func marksIn(rendering *spec.Rendered) map[manifest.Identity][]string {
	identities, marked := map[string]manifest.Identity{}, map[manifest.Identity][]string{}
	for _, r := range rendering.Extras {
		identities[r.Name] = parseResource(r).Identity
	}
	var visit func([]spec.Step)
	visit = func(steps []spec.Step) {
		for _, step := range steps {
			for _, launch := range step.Run {
				if len(launch.Generated) > 0 {
					marked[identities[launch.Name]] = launch.Generated
				}
			}
			visit(slices.Concat(step.Steps, step.OnError))
		}
	}
	visit(slices.Concat(rendering.Steps, rendering.BeforeDelete, rendering.AfterDelete))
	return marked
}

func cloneSteps(steps []spec.Step) []spec.Step {
	steps = slices.Clone(steps)
	for i, step := range steps {
		steps[i].Run, steps[i].Steps, steps[i].OnError = slices.Clone(step.Run), cloneSteps(step.Steps), cloneSteps(step.OnError)
	}
	return steps
}
