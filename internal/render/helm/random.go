package helm

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"
	"text/template"
	"time"

	"github.com/Masterminds/sprig/v3"
)

// randomFunctions are the template functions whose results differ from one call to the next.
var randomFunctions = []string{
	"randAlphaNum", "randAlpha", "randAscii", "randNumeric", "randBytes", "randInt", "uuidv4", "shuffle",
	"bcrypt", "htpasswd", "encryptAES", "genPrivateKey",
	"genCA", "genCAWithKey", "genSelfSignedCert", "genSelfSignedCertWithKey", "genSignedCert", "genSignedCertWithKey",
}

// maxDrawnBytes bounds [Output.Drawn]. It is far more than the passwords of any chart take.
const maxDrawnBytes = 32 << 10

var sprigFunctions = sync.OnceValue(sprig.TxtFuncMap)

// draws notes the calls of random functions in one rendering.
type draws struct {
	called   bool
	families [][]string
	bytes    int
}

// functions returns the random functions, each wrapped so that its calls are noted.
// Helm hands them on to subcharts, include and tpl.
func (d *draws) functions() template.FuncMap {
	wrapped := template.FuncMap{}
	for _, name := range randomFunctions {
		original := reflect.ValueOf(sprigFunctions()[name])
		wrapped[name] = reflect.MakeFunc(original.Type(), func(args []reflect.Value) []reflect.Value {
			results := original.Call(args)
			d.note(args, results[0])
			return results
		}).Interface()
	}
	return wrapped
}

func (d *draws) note(args []reflect.Value, result reflect.Value) {
	d.called = true
	if result.Kind() != reflect.String || result.Len() == 0 || d.bytes+result.Len() > maxDrawnBytes {
		return
	}
	d.bytes += result.Len()
	for _, arg := range args {
		if arg.Kind() != reflect.String {
			continue
		}
		for i, family := range d.families {
			if slices.ContainsFunc(family, func(text string) bool { return strings.Contains(arg.String(), text) }) {
				d.families[i] = append(family, result.String())
				return
			}
		}
	}
	d.families = append(d.families, []string{result.String()})
}

// steadyFunctions replace those that differ between two renderings without drawing anything: the
// clock, and the order of a map. Each gives a result that Helm's own function may give too.
func steadyFunctions(now time.Time) template.FuncMap {
	return template.FuncMap{
		"now": func() time.Time { return now },
		"keys": func(dicts ...map[string]any) []string {
			keys := []string{}
			for _, dict := range dicts {
				keys = append(keys, slices.Sorted(maps.Keys(dict))...)
			}
			return keys
		},
		"values": func(dict map[string]any) []any {
			values := []any{}
			for _, key := range slices.Sorted(maps.Keys(dict)) {
				values = append(values, dict[key])
			}
			return values
		},
	}
}
