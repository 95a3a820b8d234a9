package appfile

import (
	"errors"
	"fmt"
	"regexp"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/health"
)

// ParseKinds reads a file that has only the key kinds, written as in an app file.
func ParseKinds(path string, content []byte) ([]appcontext.KindRule, error) {
	rules, err := parseKinds(path, content)
	return rules, newSource(path, content).blamePaste(err, func(text []byte) error {
		_, err := parseKinds(path, text)
		return err
	})
}

func parseKinds(path string, content []byte) ([]appcontext.KindRule, error) {
	documents, err := parseDocuments(content)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if len(documents) != 1 {
		return nil, fmt.Errorf("%s: a file of kinds holds one document, with the key kinds", path)
	}
	if err := checkExpansion(documents[0]); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	r := &reader{path: path}
	rules := r.kinds(r.mappingOf(documents[0], "a file of kinds", "kinds"))
	if err := r.err(); err != nil {
		return nil, err
	}
	return rules, nil
}

// kindName refuses a plural and an apiVersion, whose rule would match nothing in silence.
var kindName = regexp.MustCompile(`^[A-Z][A-Za-z0-9-]*(\.[a-z0-9-]+)*$`)

func (r *reader) kinds(root mapping) []appcontext.KindRule {
	nodes := root.list("kinds")
	if len(nodes) > health.MaxRules {
		r.fail(nodes[health.MaxRules], fmt.Errorf("kinds has more than the limit of %d rules", health.MaxRules))
		return nil
	}
	var rules []appcontext.KindRule
	seen := nameSet{}
	for _, node := range nodes {
		fields := r.mapping(node, aRule)
		name := fields.text("kind")
		switch {
		case name == nil:
		case !kindName.MatchString(name.Value):
			r.fail(name, fmt.Errorf("kind %q must be a kind and its group, such as Widget.example.com, Deployment.apps or Pod", name.Value))
		case seen[name.Value]:
			r.fail(name, fmt.Errorf("%s has a rule already; merge the two", name.Value))
		default:
			seen[name.Value] = true
			rules = append(rules, r.rule(schema.ParseGroupKind(name.Value), fields))
		}
	}
	return rules
}

func (r *reader) rule(kind schema.GroupKind, fields mapping) appcontext.KindRule {
	bare := appcontext.KindRule{Group: kind.Group, Kind: kind.Kind}
	r.compile(fields.fields["kind"], bare)
	rule := bare
	rule.SkipStatus = !fields.boolean("status", true)
	for _, expression := range []struct {
		key string
		set func(*appcontext.KindRule, string)
	}{
		{"ready", func(k *appcontext.KindRule, text string) { k.Ready = text }},
		{"degraded", func(k *appcontext.KindRule, text string) { k.Degraded = text }},
		{"message", func(k *appcontext.KindRule, text string) { k.Message = text }},
	} {
		if node := fields.optionalText(expression.key); node != nil {
			// Each is compiled alone, so that a fault gets its own line.
			alone := appcontext.KindRule{Group: kind.Group, Kind: kind.Kind}
			expression.set(&alone, node.Value)
			r.compile(node, alone)
			expression.set(&rule, node.Value)
		}
	}
	return rule
}

// compile notes a rule's faults without its number, whose place the line takes.
func (r *reader) compile(at *yaml.Node, rule appcontext.KindRule) {
	_, err := health.Compile([]appcontext.KindRule{rule})
	var joined interface{ Unwrap() []error }
	if !errors.As(err, &joined) {
		r.fail(at, err)
		return
	}
	for _, numbered := range joined.Unwrap() {
		if cause := errors.Unwrap(numbered); cause != nil {
			numbered = cause
		}
		r.fail(at, numbered)
	}
}
