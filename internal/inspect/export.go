package inspect

import (
	"bytes"
	"maps"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/render/appfile"
)

// Export returns what a revision was made from, with its secret values hidden.
func (r *Revision) Export(number int64, stored *bundle.Bundle, definition *appfile.Definition) bundle.Export {
	redactor := Redactor([]*Revision{r}, definition.SecretTexts()...)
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
			e.Files[name] = hideInFile(redactor, content, appfile.IsChartTemplate(name))
		}
		if !bytes.Equal(e.Files[name], content) {
			e.HiddenFiles = append(e.HiddenFiles, name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(stored.Params)) {
		value := stored.Params[name]
		if definition.IsSecret(name) || redactor.Hide(manifest.Identity{}, value) != value {
			value, e.HiddenParams = manifest.Redacted, append(e.HiddenParams, name)
		}
		e.Params[name] = value
	}
	return e
}

// These stand for a whole file and for one document. Neither is a manifest, so an apply cannot take it for an empty one, and prune.
const (
	withheld       = manifest.Redacted + "\n"
	withheldSecret = manifest.Redacted + " # a Secret\n"
)

var (
	documentStart = regexp.MustCompile(`(?m)^---[ \t]*\r?\n`)
	// namesSecret also matches a document that only refers to a Secret. holdsData tells the two apart.
	namesSecret = regexp.MustCompile(`\bkind["']?\s*:\s*["']?Secret\b`)
	holdsData   = regexp.MustCompile(`\b(data|stringData)["']?\s*:`)
)

// hideInFile takes each Secret out whole, since the revision knows the values of only those that some cluster got.
// A chart's template stays, unless the values that are known turn up in it.
func hideInFile(redactor *manifest.Redactor, content []byte, isTemplate bool) []byte {
	decoded, err := manifest.DecodeText(content)
	if err != nil {
		return []byte(withheld)
	}
	text := string(decoded)
	if !isTemplate {
		text = withoutSecrets(text)
	}
	switch text = redactor.Hide(manifest.Identity{}, text); {
	case stillSpells(redactor, text):
		return []byte(withheld)
	case text == string(decoded):
		return content
	default:
		return []byte(text)
	}
}

func withoutSecrets(text string) string {
	var out strings.Builder
	separators := documentStart.FindAllString(text, -1)
	for i, document := range documentStart.Split(text, -1) {
		if namesSecret.MatchString(document) && holdsData.MatchString(document) {
			document = withheldSecret
		}
		out.WriteString(document)
		if i < len(separators) {
			out.WriteString(separators[i])
		}
	}
	return out.String()
}

// stillSpells reports whether YAML has a value to hide in a spelling that a search of its text does not find, such as one with escapes.
func stillSpells(redactor *manifest.Redactor, text string) bool {
	var spells func(*yaml.Node) bool
	spells = func(n *yaml.Node) bool {
		escaped := n.Style&yaml.DoubleQuotedStyle != 0 && !strings.Contains(n.Value, manifest.Redacted)
		return escaped && redactor.Hide(manifest.Identity{}, n.Value) != n.Value || slices.ContainsFunc(n.Content, spells)
	}
	for decoder := yaml.NewDecoder(strings.NewReader(text)); strings.Contains(text, `\`); {
		var document yaml.Node
		if decoder.Decode(&document) != nil {
			break // It has ended, or is no YAML.
		}
		if spells(&document) {
			return true
		}
	}
	return false
}
