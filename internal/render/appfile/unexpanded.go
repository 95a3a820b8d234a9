package appfile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path"

	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/render/expr"
)

// checkUnexpanded refuses an expression that names a declared parameter or an output, in a file whose expressions
// are not evaluated. Its text would become the value, and a password would be "${{ params.password }}".
func (r *reader) checkUnexpanded(dir string) {
	if r.env == nil { // Without an app file there is nothing to name.
		return
	}
	checked := map[*content]bool{}
	for _, ref := range r.references {
		for _, name := range sortedKeys(ref.found) {
			if c := ref.found[name]; !ref.expand && !checked[c] {
				checked[c] = true
				r.checkLiteral(ref, shown(dir, name), c)
			}
		}
	}
}

func (r *reader) checkLiteral(ref *reference, label string, c *content) {
	// object is empty, or names one and ends in ": ".
	refuse := func(at place, object string, data any, advice string) {
		err := r.env.RefuseParams(data)
		if err == nil {
			return
		}
		if name, line := at.split(); r.sources[name] != nil {
			at = (&value{at: at, file: name, locate: r.sources[name].from(line)}).placeOf(err)
		}
		r.failElsewhere(fmt.Errorf("%s: %s%w, but this file is not expanded, so its text would become the value; %s", at, object, err, advice))
	}
	advice := fmt.Sprintf("write {path: %q, expand: true} at %s", ref.node.Value, r.place(ref.node))
	for _, object := range c.objects {
		refuse(place(object.Source), object.String()+": ", textsOf(object), advice)
	}
	refuse(place(label), "", c.values, advice)
	for _, name := range sortedKeys(c.files) {
		if path.Base(name) != "values.yaml" || !expr.Holds(string(c.files[name])) {
			continue
		}
		// A file that does not parse is Helm's to report.
		if defaults, err := parseValues(name, c.files[name]); err == nil {
			shownAs := fmt.Sprintf("%s: the chart's %s", r.place(ref.node), name)
			r.sources[shownAs] = newSource(shownAs, c.files[name])
			refuse(place(shownAs), "", defaults.values,
				"move the value to the app's values, or to a file under valuesFiles with expand: true")
		}
	}
}

// textsOf returns, as unstructured data, whatever in an object may hold an expression.
func textsOf(object *manifest.Object) []any {
	var texts []any
	if bytes.Contains(object.JSON, []byte("${{")) {
		var whole any
		_ = json.Unmarshal(object.JSON, &whole) // Parsing wrote it.
		texts = append(texts, whole)
	}
	if object.IsSecret() {
		data := object.Data()
		for _, key := range sortedKeys(data) {
			texts = append(texts, data[key])
		}
	}
	return texts
}
