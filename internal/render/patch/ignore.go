package patch

import (
	"github.com/mcsync/mcsync/internal/model/field"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
)

// Ignored is an app's ignore rules, ready to be matched. Nil ignores nothing.
// It is safe for concurrent use.
type Ignored []ignoreRule

type ignoreRule struct {
	target *Target
	fields []field.Path
}

// NewIgnored compiles an app's rules. It cannot fail for those of an app file that has been parsed.
func NewIgnored(rules []spec.Ignore) (Ignored, error) {
	var ignored Ignored
	for _, rule := range rules {
		target, err := NewTarget(rule.Target)
		if err != nil {
			return nil, err
		}
		fields := make([]field.Path, len(rule.Fields))
		for i, text := range rule.Fields {
			if fields[i], err = field.Parse(text); err != nil {
				return nil, err
			}
		}
		ignored = append(ignored, ignoreRule{target, fields})
	}
	return ignored, nil
}

// Fields returns the paths of all the rules whose targets match an object. The paths may
// hold wildcards. An object that names no namespace is taken to be in the given one.
func (ignored Ignored) Fields(object *manifest.Object, namespace string) []field.Path {
	var fields []field.Path
	for _, rule := range ignored {
		if rule.target.Matches(object, namespace) {
			fields = append(fields, rule.fields...)
		}
	}
	return fields
}
