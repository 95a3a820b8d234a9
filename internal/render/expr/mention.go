package expr

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// mention matches params.NAME and params['NAME']. Its other alternatives pass over
// strings, and over the fields of anything else, such as inputs.params.
var mention = regexp.MustCompile(`params\s*(?:\.\??\s*(\w+)|\[\??\s*["'](\w+)["']\s*\])|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\.[\w-]+|\w+`)

// outputMention matches the start of a reference to an output. Its first group is the app, unless that is another application's.
var outputMention = regexp.MustCompile(`(?:^|[^\w.'"])(?:apps(?:\.|\[["'])([\w-]+)(?:["']\])?|applications[.\[][^ ]+\.apps[.\[][^ ]+)\.(?:outputs|clusters)\b`)

// RefuseParams returns an [*Error] for the first expression in a value's strings or keys that names a declared parameter or an output.
// The expressions need not be CEL, since other programs write theirs between the same braces.
func (e *Env) RefuseParams(value any) (err error) {
	eachString(value, func(s string) {
		if err == nil {
			err = e.refuseParams(s)
		}
	})
	return err
}

func (e *Env) refuseParams(s string) error {
	parts := strings.Split(s, opening)
	for i, source := range parts[1:] {
		if strings.HasSuffix(parts[i], "$") {
			continue // This is the escape for the literal text.
		}
		if end := endOf(source); end >= 0 {
			source = source[:end]
		} else {
			source, _, _ = strings.Cut(source, "\n")
		}
		source = source[:min(len(source), MaxLength)]
		if match := outputMention.FindStringSubmatch(source); match != nil && (match[1] == "" || e.outputs[match[1]] != nil) {
			return &Error{Text: s, Nth: i, Err: errors.New("an expression reads the outputs of an app")}
		}
		for _, match := range mention.FindAllStringSubmatch(source, -1) {
			if _, declared := e.params[match[1]+match[2]]; declared {
				return &Error{Text: s, Nth: i, Err: fmt.Errorf("an expression names the parameter %s", match[1]+match[2])}
			}
		}
	}
	return nil
}
