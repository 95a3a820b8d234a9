// Package appfile reads the app file of a bundle, and works out what each of its
// apps puts on a cluster, and in which steps. It does no I/O: package source makes
// bundles. What it returns is safe for concurrent use, and must not be changed.
package appfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/spec"
)

// A Definition is a composite app, checked as far as it can be without a cluster.
type Definition struct {
	Name string
	// Namespace is for objects that name none. Empty means "default".
	Namespace string
	// Kinds say how the objects of some kinds are observed.
	Kinds []appcontext.KindRule
	Apps  []*App

	params    map[string]*param
	overrides []*override
	index     overrideIndex
	// decrypted are the values that were encrypted in its files. They are no part of its digest.
	decrypted []string
	// isNew is set by [Accept], and makes renderings refuse the annotations that they cannot honour.
	isNew bool
}

// Parse reads a stored bundle, and reports all that is wrong with it at once. Messages
// name its files as lying in dir. A bundle that a user has just given goes to [Accept].
func Parse(b *bundle.Bundle, dir string) (*Definition, error) { return parse(b, dir, false) }

func parse(b *bundle.Bundle, dir string, isNew bool) (*Definition, error) {
	if err := b.Check(); err != nil {
		return nil, err
	}
	r, d := readBundle(b, dir, true)
	if d != nil {
		d.isNew = isNew
		r.link(d, b, dir)
		r.takeBack(d, b, dir)
		r.connect(d)
	}
	if err := r.err(); err != nil {
		decrypted, _ := b.Decrypted() // If the list is damaged, that is among the faults.
		return nil, HideValues(decrypted, err)
	}
	return d, nil
}

// readBundle reads the app file alone. It returns as much of the definition as it
// could, if any. Unless placed is set, plain manifests need no name and no clusters.
func readBundle(b *bundle.Bundle, dir string, placed bool) (*reader, *Definition) {
	r := &reader{path: shown(dir, b.AppFile), sources: map[string]*source{}}
	var d *Definition
	switch content, ok := b.Files[b.AppFile]; {
	case !ok:
		r.failElsewhere(errors.New("the bundle has no app file"))
	case b.AppFile == plainFile:
		d = r.plain(content, b, placed)
	default:
		d = r.appFile(content, b)
		faults := r.err()
		// If pasting is the cause, the rest of the definition is not what its author sees, and is not checked.
		if err := r.source.blamePaste(faults, func(text []byte) error {
			trial := &reader{path: r.path}
			trial.appFile(text, b)
			return trial.err()
		}); !errors.Is(faults, err) {
			r.faults, d = []fault{{err: err}}, nil
		}
	}
	if d == nil {
		return r, nil
	}
	var err error
	d.decrypted, err = b.Decrypted()
	r.failElsewhere(err)
	r.set(d.params, b.Params)
	for _, a := range d.Apps {
		a.definition, a.Namespace = d, cmp.Or(a.DefaultNamespace, d.Namespace)
		a.Policy.TakeOver = a.Policy.TakeOver || b.TakeOver
		a.Policy.Recreate = a.Policy.Recreate || b.Recreate
		if b.CorrectDrift != nil {
			a.Policy.CorrectDrift = *b.CorrectDrift
		}
		if a.chart != nil {
			r.chartChoices(a)
		}
	}
	return r, d
}

func (r *reader) appFile(content []byte, b *bundle.Bundle) *Definition {
	r.source = newSource(r.path, content)
	if root := r.document(content); root != nil {
		return r.definition(root, b)
	}
	return nil
}

func (r *reader) definition(node *yaml.Node, b *bundle.Bundle) *Definition {
	root := r.mapping(node, anAppFile)
	root.constant("apiVersion", apiVersion)
	root.constant("kind", kind)
	if b.Name == "" {
		root.required("name")
	}
	d := &Definition{Name: root.label("name"), Namespace: root.label("namespace")}
	r.rename(d, b)
	if root.has("kinds") {
		d.Kinds = r.kinds(root)
	}
	d.params = r.params(root, declaredOutputs(root))

	nodes := root.list("apps")
	if len(nodes) > MaxApps {
		r.fail(nodes[MaxApps], fmt.Errorf("apps has more than the limit of %d entries", MaxApps))
		return nil
	}
	names, policy := nameSet{}, readPolicy(root, appcontext.Policy{})
	ignore := r.ignore(root)
	var shared *spec.Rollout
	var stages []*stage
	if root.has("rollout") {
		shared, stages = r.rollout(root.fields["rollout"])
		shared.Shared = true
	}
	for _, node := range nodes {
		a := r.app(node, names, policy)
		a.Ignore = slices.Concat(ignore, a.Ignore)
		if shared != nil && a.Rollout != nil {
			r.fail(node, errors.New("the app has a rollout of its own, but the one at the top of the file is for all apps; keep only one of them"))
		} else if shared != nil {
			a.Rollout, a.stages = shared, stages
		}
		d.Apps = append(d.Apps, a)
	}
	r.checkDependencies(d.Apps)
	r.checkTriggers(d)
	for _, node := range root.optionalList("overrides") {
		d.overrides = append(d.overrides, r.override(node, d))
	}
	d.index = indexOverrides(d.overrides)
	return d
}

// rename lets the command line's name and namespace win.
func (r *reader) rename(d *Definition, b *bundle.Bundle) {
	if b.Name != "" {
		d.Name = b.Name
		r.failElsewhere(checkLabel("name", b.Name))
	}
	if b.Namespace != "" {
		d.Namespace = b.Namespace
		r.failElsewhere(checkLabel("namespace", b.Namespace))
	}
}

// label reads an optional DNS label.
func (m mapping) label(key string) string {
	node := m.optionalText(key)
	if node == nil {
		return ""
	}
	m.reader.fail(node, checkLabel(key, node.Value))
	return node.Value
}

func readPolicy(fields mapping, defaults appcontext.Policy) appcontext.Policy {
	policy := appcontext.Policy{
		TakeOver:     fields.boolean("takeOver", defaults.TakeOver),
		Recreate:     fields.boolean("recreate", defaults.Recreate),
		CorrectDrift: defaults.CorrectDrift,
	}
	if fields.has("drift") {
		policy.CorrectDrift = fields.choice("drift", "report", "correct") == "correct"
	}
	return policy
}
