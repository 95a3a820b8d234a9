package inspect

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/external"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/render/appfile"
)

// Export returns what a revision was made from, with its secret values hidden.
func (r *Revision) Export(number int64, stored *bundle.Bundle, definition *appfile.Definition) bundle.Export {
	c := r.concealer(definition.SecretTexts())
	for name, content := range stored.Files {
		c.doubts = c.doubts || appfile.IsChartTemplate(name) && namesSecret.Match(content)
	}
	e := bundle.Export{Bundle: *stored, Revision: number}
	e.Name, e.Files, e.Params = definition.Name, map[string][]byte{}, map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(stored.Files)) {
		content := stored.Files[name]
		switch {
		case bundle.IsBookkeeping(name):
			e.Files[name] = []byte(withheld)
		case appfile.IsPlain(stored) && name == stored.AppFile:
			e.Files[name] = content // It has only names.
		default:
			e.Files[name] = c.file(content, definition.RoleOf(stored, name))
		}
		if !bytes.Equal(e.Files[name], content) {
			e.HiddenFiles = append(e.HiddenFiles, name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(stored.Params)) {
		value := stored.Params[name]
		if definition.IsSecret(name) || c.redactor.Hide(manifest.Identity{}, value) != value {
			value, e.HiddenParams = manifest.Redacted, append(e.HiddenParams, name)
		}
		e.Params[name] = value
	}
	return e
}

// concealer knows the revision's secret values, and more.
func (r *Revision) concealer(more []string) concealer {
	c, texts := concealer{redactor: Redactor([]*Revision{r}, more...), inSecrets: map[string]bool{}}, map[string]bool{}
	for _, objects := range r.parsed {
		for _, object := range objects {
			if object.IsSecret() {
				for _, value := range object.Data() {
					c.inSecrets[value] = true
				}
			}
			var shown any
			decoder := json.NewDecoder(bytes.NewReader(c.redactor.HideIn(manifest.WithoutSecretData(object))))
			decoder.UseNumber()
			_ = decoder.Decode(&shown) // An encoder has written it.
			external.MapScalars(shown, func(scalar any) any {
				texts[fmt.Sprint(scalar)] = true
				return nil
			})
		}
	}
	c.public = strings.Join(slices.Collect(maps.Keys(texts)), "\x00")
	return c
}
