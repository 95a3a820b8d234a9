package appfile

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mcsync/mcsync/internal/model/external"
	"github.com/mcsync/mcsync/internal/model/spec"
)

// A chart writes its values into YAML as text, so an output with a line break or a quote could add fields or whole
// objects. And it may write a secret in a form that nobody would recognise. Both show when the app is rendered
// again, as a control, with stand-ins for those values.

// A Control says which stand-ins a rendering has. The zero one has none.
type Control int

// The second control has other stand-ins than the first, for the outputs that mean something in YAML.
const (
	FirstControl Control = iota + 1
	SecondControl
)

// Control resolves the same site with stand-ins for its outputs, stored secrets and secret parameters.
func (r *Resolved) Control(which Control) (*Resolved, error) {
	site := r.site
	site.control = which
	return r.app.Resolve(site)
}

// inertText means the same wherever a chart writes it.
var inertText = regexp.MustCompile(`^(?:[\w./+=][-\w./+=@:]*)?$`)

func isInert(text string) bool {
	if inertText.MatchString(text) {
		return !strings.HasSuffix(text, ":")
	}
	// PEM with no headers has no colon, and so no key.
	block, _ := pem.Decode([]byte(text))
	return block != nil && !strings.ContainsAny(text, `:"'{}[],#&*!|>`)
}

// standIn returns a reading's data or, for a control, its stand-in.
func (s Site) standIn(ref spec.Reference, reading external.Reading) any {
	if s.control == 0 {
		return reading.Data
	}
	return external.MapTexts(reading.Data, func(text string) string {
		defuse := ref.Secret == "" && !isInert(text)
		if slices.Contains(reading.Secrets, text) {
			text = Disguise(text)
		}
		switch {
		case !defuse:
			return text
		case s.control == SecondControl:
			return "x" + defused(text) + "x"
		default:
			return defused(text)
		}
	})
}

// Restorer returns what puts each output in the place of its stand-in in the first control.
func (r *Resolved) Restorer() *strings.Replacer {
	var pairs []string
	r.inChart(func(text string) bool {
		if !isInert(text) {
			pairs = append(pairs, defused(text), text, defused(Disguise(text)), text)
		}
		return false
	})
	return strings.NewReplacer(pairs...)
}

func defused(text string) string {
	return strings.Map(func(c rune) rune {
		if !isAlphanumeric(c) {
			return '.'
		}
		return c
	}, text)
}

// Disguise returns the stand-in for a secret. It has the same length and form, and none of its letters and digits. A JSON object keeps its keys.
func Disguise(secret string) string {
	if decoded, err := base64.StdEncoding.DecodeString(secret); err == nil && utf8.Valid(decoded) && strings.ContainsFunc(string(decoded), isAlphanumeric) {
		return base64.StdEncoding.EncodeToString([]byte(Disguise(string(decoded))))
	}
	var object map[string]any
	if json.Unmarshal([]byte(secret), &object) == nil && object != nil {
		text, _ := json.Marshal(external.MapTexts(object, Disguise)) // Unstructured data always encodes.
		return string(text)
	}
	return strings.Map(func(c rune) rune {
		switch {
		case c == '1':
			return '2'
		case unicode.IsDigit(c):
			return '1'
		case c == 'a' || c == 'A':
			return 'c'
		case unicode.IsLetter(c):
			return 'a'
		}
		return c
	}, secret)
}

func isAlphanumeric(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) }

// Unsafe names the first output that reaches the app's chart with characters that mean something in YAML. It is empty if there is none.
func (r *Resolved) Unsafe() string {
	return r.inChart(func(text string) bool { return !isInert(text) })
}

// checkTemplates refuses an output that holds a template, which a chart's tpl would run.
func (r *Resolved) checkTemplates() error {
	if name := r.inChart(func(text string) bool { return strings.Contains(text, "{{") }); name != "" {
		return fmt.Errorf("%s holds {{, which a chart may run as a template; give the value to an app of plain manifests instead", name)
	}
	return nil
}

// inChart names the first output with such a text that an app with a chart reads.
func (r *Resolved) inChart(is func(string) bool) (name string) {
	for i := 0; r.Chart != nil && i < len(r.Readings); i++ {
		ref := r.Readings[i].Reference
		external.MapTexts(r.scope.External[ref.Key()], func(text string) string {
			if is(text) {
				name = cmp.Or(name, ref.String())
			}
			return text
		})
	}
	return name
}
