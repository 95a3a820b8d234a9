package appfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"path"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/mcsync/mcsync/internal/model/external"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

// Decrypted returns the values that were encrypted in the files of the app's bundle.
func (a *App) Decrypted() []string { return a.definition.decrypted }

// unnamed returns those of them that are no part of the name or namespace of one of a rendering's objects. SOPS encrypts
// ordinary words too, such as a database's name. Every status shows the names, so a gap in one would only give the word away.
func (b *builder) unnamed() []string {
	if len(b.app.Decrypted()) == 0 {
		return nil
	}
	names := []string{b.app.definition.Name, b.app.Name, b.app.namespace()}
	for _, object := range b.objects {
		names = append(names, object.Name, object.Namespace)
	}
	all := strings.Join(names, "\x00")
	return slices.DeleteFunc(slices.Clone(b.app.Decrypted()), func(value string) bool { return strings.Contains(all, value) })
}

// checkDecrypted keeps ciphertext from being applied. It is for a stored bundle too, whose chart may be rendered only in its turn.
func (b *builder) checkDecrypted() error {
	var errs []error
	for _, object := range b.objects {
		errs = append(errs, object.CheckDecrypted())
	}
	return joinDistinct(errs...)
}

// HideValues takes secret values out of an error, which it returns as it is if it has none.
func HideValues(values []string, err error) error {
	if err == nil || len(values) == 0 {
		return err
	}
	if hidden := manifest.HideTexts(values, err.Error()); hidden != err.Error() {
		return errors.New(hidden)
	}
	return err
}

// Disguised returns the chart with a stand-in for each of some secrets, in its own values too, for a control. It also returns those that it has found.
func (c Chart) Disguised(secrets []string) (_ Chart, found []string) {
	if len(secrets) == 0 {
		return c, nil
	}
	c.Values, found = disguiseValues(c.Values, secrets)
	c.Files = maps.Clone(c.Files)
	for name, content := range c.Files {
		if path.Base(name) != "values.yaml" {
			continue
		}
		values, _ := yaml.YAMLToJSON(content) // What is not YAML has no values.
		if disguised, more := disguiseValues(values, secrets); more != nil {
			c.Files[name], found = disguised, append(found, more...)
		}
	}
	return c, slices.Compact(slices.Sorted(slices.Values(found)))
}

func disguiseValues(values json.RawMessage, secrets []string) (_ json.RawMessage, found []string) {
	var data any
	decoder := json.NewDecoder(bytes.NewReader(values))
	decoder.UseNumber()
	if decoder.Decode(&data) != nil {
		return values, nil
	}
	data = external.MapScalars(data, func(value any) any {
		switch v := value.(type) {
		case string:
			if slices.Contains(secrets, v) {
				found = append(found, v)
				return Disguise(v)
			}
		case json.Number:
			if slices.Contains(secrets, v.String()) && strings.Trim(v.String(), "0123456789") == "" {
				found = append(found, v.String())
				return json.Number(strings.Map(func(digit rune) rune { return '1' + (digit-'0')%2 }, v.String()))
			}
		}
		return value
	})
	disguised, _ := json.Marshal(data) // It came from JSON.
	return disguised, found
}
