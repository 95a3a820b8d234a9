package appfile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/mcsync/mcsync/internal/manifest"
	"github.com/mcsync/mcsync/internal/paste"
)

// checkIndentation refuses the keys that start with a no-break space or the like. That is what becomes of lines which are
// indented with them. Only the app file and built-in kinds are checked: Helm takes such values, and a CRD may allow such a field.
func (r *reader) checkIndentation() {
	r.faults = append(r.faults, r.misindented...)
	checked := map[*content]bool{}
	for _, ref := range r.references {
		for _, name := range sortedKeys(ref.found) {
			c := ref.found[name]
			if checked[c] || ref.Use == Values {
				continue
			}
			checked[c] = true
			for _, object := range c.objects {
				var data any
				if bytes.ContainsFunc(object.JSON, paste.IsOddSpace) && json.Unmarshal(object.JSON, &data) == nil {
					r.checkKeys(place(object.Source), data)
				}
			}
			for _, document := range c.documents {
				r.checkKeys(document.at, document.Raw())
			}
		}
	}
}

func (r *reader) checkKeys(at place, data any) {
	object, _ := data.(map[string]any)
	apiVersion, _ := object["apiVersion"].(string)
	group, _, _ := strings.Cut(apiVersion, "/")
	builtIn := !strings.Contains(group, ".") || strings.HasSuffix(group, ".k8s.io") && group != "apiextensions.k8s.io"
	// A name that is indented with them leaves metadata empty, which no kind allows.
	if metadata, has := object["metadata"]; !builtIn && (!has || metadata != nil) {
		return
	}
	key, space := misindentedKey(data)
	if space == 0 {
		return
	}
	file, line := at.split()
	if s := r.sources[file]; s != nil {
		line = max(line, manifest.FindMarks(s.data, string(space)).Line(key, 0, line))
		delete(r.sources, file) // One line of a file is enough, and each takes a parse.
		r.failElsewhere(fmt.Errorf("%s:%d: %s", file, line, paste.Advise(space)))
	}
}

// misindentedKey returns a key of unstructured data that starts with an odd space, and that space, or else 0.
func misindentedKey(data any) (string, rune) {
	switch data := data.(type) {
	case []any:
		for _, element := range data {
			if key, space := misindentedKey(element); space != 0 {
				return key, space
			}
		}
	case map[string]any:
		for _, key := range sortedKeys(data) {
			if space := paste.Indentation(key); space != 0 {
				return key, space
			}
			if key, space := misindentedKey(data[key]); space != 0 {
				return key, space
			}
		}
	}
	return "", 0
}
