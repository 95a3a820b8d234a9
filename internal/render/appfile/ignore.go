package appfile

import (
	"errors"
	"fmt"

	"go.yaml.in/yaml/v3"

	"github.com/mcsync/mcsync/internal/model/field"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/render/expr"
	"github.com/mcsync/mcsync/internal/render/patch"
)

var errIgnoreExpression = errors.New("ignore is the same on every cluster, so it cannot hold an expression")

// ignore reads that key of the app file, or of one app.
func (r *reader) ignore(parent mapping) []spec.Ignore {
	var rules []spec.Ignore
	for _, node := range parent.optionalList("ignore") {
		entry := r.mapping(node, anIgnore)
		var rule spec.Ignore
		if entry.has("target") {
			rule.Target = r.ignoreTarget(entry.fields["target"])
		}
		for _, path := range entry.texts("fields") {
			r.fail(path, checkIgnorable(path.Value))
			rule.Fields = append(rule.Fields, path.Value)
		}
		rules = append(rules, rule)
	}
	return rules
}

func (r *reader) ignoreTarget(node *yaml.Node) map[string]string {
	given, target := r.mapping(node, aTarget), map[string]string{}
	for _, key := range aTarget.keys {
		text := given.optionalText(key)
		if text == nil {
			continue
		}
		// Each key is compiled alone, so that a fault gets its own line.
		_, err := patch.NewTarget(map[string]string{key: text.Value})
		if expr.Holds(text.Value) {
			err = errIgnoreExpression
		}
		r.fail(text, err)
		target[key] = text.Value
	}
	return target
}

// checkIgnorable refuses a path that cannot be read, or that covers what names an object.
func checkIgnorable(text string) error {
	if expr.Holds(text) {
		return errIgnoreExpression
	}
	path, err := field.Parse(text)
	if err != nil {
		return err
	}
	identity := map[string]any{"apiVersion": "", "kind": "", "metadata": map[string]any{"name": "", "namespace": ""}}
	if len(path.Matches(identity)) > 0 {
		return fmt.Errorf("the field %.200q covers an object's apiVersion, kind, name or namespace, which cannot be ignored", text)
	}
	return nil
}
