package appfile

import (
	"errors"
	"fmt"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/mcsync/mcsync/internal/render/expr"
)

// A value is a part of the app file, or a document of another, that may hold expressions.
type value struct {
	*expr.Template
	at place
	// locate finds the lines of its expressions in file. It is nil in what no one wrote.
	locate locator
	file   string
}

// valueAt returns a value that is a node of the app file.
func (r *reader) valueAt(node *yaml.Node, t *expr.Template) *value {
	return &value{Template: t, at: r.place(node), locate: r.source.within(node), file: r.path}
}

// A reach is what the expressions in some part of an app file may read.
type reach int

const (
	inParam reach = iota // cluster
	inChart              // params
	inName               // both
	inApp                // outputs too
	inStep               // item and run too
)

func (where reach) check(uses expr.Uses) error {
	switch {
	case where != inStep && (uses.Item || uses.Run):
		return errors.New("item and run are known only in steps")
	case where == inParam && len(uses.Params) > 0:
		return errors.New("a parameter's value may use cluster, but not params")
	case where < inApp && len(uses.References) > 0:
		return errors.New("outputs cannot go into a parameter, a chart's source, a release's name or a check")
	case where == inChart && uses.Cluster:
		return errors.New("a chart is fetched before any cluster is known, so chart, repo and version may use only params; an override can set one for some clusters")
	}
	return nil
}

// value returns nil after a fault.
func (r *reader) value(node *yaml.Node, where reach) *value {
	faults := len(r.faults)
	data := r.data(node, func(text *yaml.Node) {
		if expr.Holds(text.Value) {
			r.template(text, where) // alone, so that a fault gets its own line
		}
	})
	t, err := r.env.Compile(data)
	if err != nil || len(r.faults) > faults {
		return nil
	}
	return r.valueAt(node, t)
}

// template reads a scalar as it was typed. It returns nil for nil, and after a fault.
func (r *reader) template(node *yaml.Node, where reach) *value {
	if node == nil {
		return nil
	}
	t, err := r.env.Compile(node.Value)
	if err == nil {
		err = t.Check(where.check)
	}
	if r.fail(node, err); err != nil {
		return nil
	}
	return r.valueAt(node, t)
}

// public refuses a secret in a value that names something, and so is shown.
func (r *reader) public(node *yaml.Node, v *value, what string) *value {
	if err := checkPublic(what, v.uses()); err != nil {
		r.fail(node, err)
		return nil
	}
	return v
}

func checkPublic(what string, uses expr.Uses) error {
	shown := what + " is shown in statuses and errors, so it cannot use "
	switch {
	case len(uses.RunOutputs) > 0:
		return errTooLate(what)
	case uses.Secret == "":
		return nil
	case strings.HasPrefix(uses.Secret, "applications.") || strings.HasPrefix(uses.Secret, "applications["):
		return errors.New(shown + uses.Secret + ", which that application may make secret")
	case strings.Contains(uses.Secret, "."):
		return errors.New(shown + "the secret output " + uses.Secret)
	default:
		return errors.New(shown + "the secret parameter " + uses.Secret)
	}
}

func errTooLate(what string) error {
	return errors.New(what + " must be known before the plan begins, so it cannot use run.outputs")
}

func (v *value) uses() expr.Uses {
	if v == nil {
		return expr.Uses{}
	}
	return v.Uses()
}

func (v *value) eval(s expr.Scope) (any, error) {
	result, err := v.Eval(s)
	return result, v.wrap(err)
}

func (v *value) text(s expr.Scope) (string, error) {
	result, err := v.EvalText(s)
	return result, v.wrap(err)
}

// checkType lets a type pass that only evaluation tells.
func checkType(what string, got, want expr.Type) error {
	switch {
	case got == want, got == expr.Any, want == expr.Any, got == expr.Int && want == expr.Number:
		return nil
	case want == expr.String && (got == expr.Int || got == expr.Number || got == expr.Bool):
		return fmt.Errorf("%s must be %s, not %s; put it in quotes", what, want, got)
	}
	return fmt.Errorf("%s must be %s, not %s", what, want, got)
}
