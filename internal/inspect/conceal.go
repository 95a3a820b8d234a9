package inspect

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/render/appfile"
)

// withheld stands for a whole file or document. It is no manifest, so an apply cannot take it for an empty one, and prune.
const withheld = manifest.Redacted + "\n"

// minDoubtful is the length from which a chart's value is hidden on suspicion alone.
const minDoubtful = 4

// concealer hides what is secret, or may be, in the files of one bundle.
type concealer struct {
	redactor *manifest.Redactor
	// doubts is set if a chart can make a Secret. It may hash or encode any value on the way there,
	// or do so only for a cluster that is yet to come, so knowing the Secrets' values is not enough.
	doubts bool
	// public has the texts of the revision's manifests, as they are shown. inSecrets are the values of its Secrets, however short.
	public    string
	inSecrets map[string]bool
}

var (
	// namesSecret also matches a text that only refers to a Secret. holdsData tells the two apart.
	namesSecret = regexp.MustCompile(`\bkind["']?\s*:\s*["']?Secret\b`)
	holdsData   = regexp.MustCompile(`\b(data|stringData)["']?\s*:`)

	documentStart = regexp.MustCompile(`(?m)^---[ \t]*\r?\n`)
	// notLiteral matches all of a Secret's template that is not a value written out: actions, comments, its type, and keys.
	notLiteral   = regexp.MustCompile(`(?s:\{\{.*?\}\})|(?m:(^|\s)#.*)|\btype:.*|[\w.-]*["']?:(\s|$)`)
	alphanumeric = regexp.MustCompile(`[\pL\pN]`)
	onlyReads    = regexp.MustCompile(`^\$\{\{[\w\s.]*\}\}$`)
)

// file returns the very content if it has nothing to hide.
func (c concealer) file(content []byte, role appfile.Role) []byte {
	decoded, err := manifest.DecodeText(content)
	if err != nil {
		return []byte(withheld)
	}
	text, isYAML := string(decoded), false
	if role != appfile.OwnTemplate && role != appfile.Published {
		text, isYAML = c.inYAML(text, role)
	}
	if !isYAML && role != appfile.Published {
		text = withoutLiteralSecrets(text)
	}
	if text = c.redactor.Hide(manifest.Identity{}, text); text == string(decoded) {
		return content
	}
	return []byte(text)
}

// withoutLiteralSecrets takes each Secret that has a value written out, whole, from a text that cannot be parsed.
func withoutLiteralSecrets(text string) string {
	var out strings.Builder
	separators := append(documentStart.FindAllString(text, -1), "")
	for i, document := range documentStart.Split(text, -1) {
		if data := holdsData.FindStringIndex(document); data != nil && namesSecret.MatchString(document) &&
			alphanumeric.MatchString(notLiteral.ReplaceAllString(document[data[1]:], " ")) {
			document = withheld
		}
		out.WriteString(document + separators[i])
	}
	return out.String()
}

// inYAML hides values and keeps the keys and comments. It reports false, and changes nothing, unless the text is YAML with a structure.
func (c concealer) inYAML(text string, role appfile.Role) (string, bool) {
	var out bytes.Buffer
	encoder, changed := yaml.NewEncoder(&out), false
	encoder.SetIndent(2)
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil || document.Content[0].Kind == yaml.ScalarNode && document.Content[0].Value != "" {
			return text, false
		}
		root, w := document.Content[0], walk{concealer: c, inAppFile: role == appfile.AppFile, seen: map[visit]bool{}}
		isObject := valueOf(root, "kind") != nil && valueOf(root, "apiVersion") != nil
		if role == appfile.OwnValues || role == appfile.Other && !isObject {
			w.node(root, doubtful)
		} else {
			w.node(root, ordinary)
		}
		if changed = changed || w.changed; encoder.Encode(&document) != nil {
			return withheld, true
		}
	}
	if !changed {
		return text, true
	}
	return out.String(), true
}

// place is how secret the values under a node are.
type place int

const (
	ordinary place = iota
	// doubtful ones go to a chart.
	doubtful
	secret
)

type visit struct {
	node *yaml.Node
	in   place
}

type walk struct {
	concealer
	inAppFile, changed bool
	// seen keeps aliases from multiplying the work.
	seen map[visit]bool
}

func (w *walk) node(n *yaml.Node, in place) {
	if w.seen[visit{n, in}] {
		return
	}
	w.seen[visit{n, in}] = true
	switch n.Kind {
	case yaml.AliasNode:
		w.node(n.Alias, in)
	case yaml.ScalarNode:
		if shown := w.scalar(n, in); shown != n.Value {
			n.Value, n.Tag, n.Style, w.changed = shown, "!!str", n.Style&yaml.LiteralStyle, true
		}
	case yaml.MappingNode:
		kind := valueOf(n, "kind")
		for i := 0; i < len(n.Content); i += 2 {
			switch key, value := n.Content[i].Value, n.Content[i+1]; {
			case kind != nil && kind.Value == "Secret" && (key == "data" || key == "stringData"):
				w.node(value, secret)
			case w.inAppFile && key == "values":
				w.node(value, max(in, doubtful))
			default:
				w.node(value, in)
			}
		}
	default:
		for _, item := range n.Content {
			w.node(item, in)
		}
	}
}

func (w *walk) scalar(n *yaml.Node, in place) string {
	switch text := n.Value; {
	case text == "" || n.Tag == "!!null" || n.Tag == "!!bool" || onlyReads.MatchString(text):
		return text
	case in == secret, namesSecret.MatchString(text) && holdsData.MatchString(text):
		return manifest.Redacted
	case in == doubtful && w.doubts && (w.inSecrets[text] || len(text) >= minDoubtful && !strings.Contains(w.public, strings.TrimSpace(text))):
		return manifest.Redacted
	default:
		// The file may spell it with escapes, which a search of its text would miss.
		return w.redactor.Hide(manifest.Identity{}, text)
	}
}

func valueOf(mapping *yaml.Node, key string) *yaml.Node {
	for i := 0; mapping.Kind == yaml.MappingNode && i < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			return mapping.Content[i+1]
		}
	}
	return nil
}
