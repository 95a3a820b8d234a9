package appfile

import (
	"cmp"
	"encoding/base64"
	"encoding/pem"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mcsync/mcsync/internal/model/external"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/render/expr"
)

// Unknown is the error of a site that reads a value which is not known yet. It is no fault of the app file's.
type Unknown struct {
	spec.Reference
	error
}

// read returns an output or a stored secret for the site, and notes that the rendering has it. It reports false if that is not known.
func (r *resolver) read(ref spec.Reference) (any, bool) {
	reading, err := r.site.External.Read(ref, r.site.Name)
	if err != nil {
		r.unknown = cmp.Or(r.unknown, &Unknown{ref, err})
		return nil, false
	}
	r.digests[ref] = reading.Digest
	r.Supplied = append(r.Supplied, reading.Secrets...)
	return r.site.standIn(ref, reading), true
}

// useReferences puts the outputs that a value reads in the scope.
func (r *resolver) useReferences(v *value) {
	for _, ref := range v.uses().References {
		if _, done := r.scope.External[ref.Key()]; done {
			continue
		}
		if data, known := r.read(ref); known {
			r.scope.External[ref.Key()] = data
		}
	}
}

// resolveStored gives a parameter the value of its stored secret. One that has none is a wait only where it is used.
func (r *resolver) resolveStored(p *param, ref spec.Reference) {
	r.scope.Params[p.name] = expr.Placeholder
	if reading, err := r.site.External.Read(ref, r.site.Name); err == nil {
		r.scope.Params[p.name] = r.site.standIn(ref, reading)
		r.Secrets = append(r.Secrets, reading.Secrets...)
	}
}

// lacksStored returns an error if a value reads a parameter whose stored secret is not known.
func (r *resolver) lacksStored(v *value) error {
	for _, name := range v.uses().Params {
		if ref, stored := r.app.definition.params[name].reference(); stored {
			if _, err := r.site.External.Read(ref, r.site.Name); err != nil {
				return v.at.wrap(err)
			}
		}
	}
	return nil
}

// finishExternal notes the stored secrets that the rendering depends on, and all that it has read.
func (r *resolver) finishExternal() {
	for name := range r.Params {
		if ref, stored := r.app.definition.params[name].reference(); stored {
			r.read(ref)
		}
	}
	for _, ref := range spec.SortReferences(slices.Collect(maps.Keys(r.digests))) {
		r.Readings = append(r.Readings, spec.Reading{Reference: ref, Digest: r.digests[ref]})
	}
	if r.Readings != nil {
		r.outcome = append(r.outcome, r.Readings)
	}
	slices.Sort(r.Supplied)
	r.Supplied = slices.Compact(r.Supplied)
	r.Secrets = slices.Compact(slices.Sorted(slices.Values(slices.Concat(r.Secrets, r.Supplied))))
}

// A chart writes its values into YAML as text, so an output with a line break or a quote could add fields or whole
// objects. And it may write a secret in a form that nobody would recognise. Both show when the app is rendered
// a second time, as a control, with stand-ins for those values.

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
	if !s.control {
		return reading.Data
	}
	return external.MapTexts(reading.Data, func(text string) string {
		defuse := ref.Secret == "" && !isInert(text)
		if slices.Contains(reading.Secrets, text) {
			text = Disguise(text)
		}
		return strings.Map(func(c rune) rune {
			if defuse && !isAlphanumeric(c) {
				return '.'
			}
			return c
		}, text)
	})
}

// Disguise returns the stand-in for a secret. It has the same length and form, and none of its letters and digits.
func Disguise(secret string) string {
	if decoded, err := base64.StdEncoding.DecodeString(secret); err == nil && utf8.Valid(decoded) && strings.ContainsFunc(string(decoded), isAlphanumeric) {
		return base64.StdEncoding.EncodeToString([]byte(Disguise(string(decoded))))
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

// Control resolves the same site with stand-ins for its outputs and stored secrets.
func (r *Resolved) Control() (*Resolved, error) {
	site := r.site
	site.control = true
	return r.app.Resolve(site)
}

// IsUnknown reports whether an error of [App.Resolve] is an [Unknown].
func IsUnknown(err error) bool { return errors.As(err, new(*Unknown)) }
