package appfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/render/argo"
	"github.com/mcsync/mcsync/internal/render/expr"
	"github.com/mcsync/mcsync/internal/render/helm"
)

// A builder makes one rendering. Its steps name objects by their keys in objects until
// it is finished, since an object's name depends on all the others.
type builder struct {
	*Resolved
	last state.LastApplied
	// scope is the site's, with the outputs that its steps have given so far.
	scope   expr.Scope
	budget  expr.Budget
	late    expr.Late
	patcher *patcher

	objects map[string]*manifest.Object
	tally   tally
	// wanted holds the keys of the rendering's resources, in order.
	wanted  []string
	skipped []manifest.Identity
	// sync orders them, and Argo CD's hooks.
	sync syncer
	// shorthand is the deploy plan of manifests, a kustomization or a chart, and bare the same without hooks.
	shorthand, bare []spec.Step
}

// Render turns what Helm made of the chart, or else nil, into the app's objects and
// steps for a cluster that is at last. The rendering is yet to be identified.
func (r *Resolved) Render(out *helm.Output, last state.LastApplied) (*spec.Rendered, error) {
	rendering, err := r.render(out, last)
	return rendering, r.hide(err)
}

func (r *Resolved) render(out *helm.Output, last state.LastApplied) (*spec.Rendered, error) {
	b, err := r.newBuilder(last)
	if err != nil {
		return nil, err
	}
	rendering := &spec.Rendered{Plan: spec.Deploy, Inputs: r.Inputs}
	if len(r.values) > 0 {
		rendering.Values = r.values
	}
	if r.app.restarts {
		rendering.Restarts = &spec.Restarts{Namespace: r.app.namespace()}
	}
	switch {
	case (r.Chart == nil) != (out == nil):
		err = errors.New("a rendering takes Helm's output if the app has a chart, and only then")
	case out != nil:
		err = b.release(out, rendering)
	case r.set != nil:
		err = b.manifests(rendering)
	}
	if err == nil && max(countSteps(b.shorthand), countSteps(rendering.BeforeDelete)+countSteps(rendering.AfterDelete)) > spec.MaxSteps {
		err = fmt.Errorf("the hooks and waves of %s make more than the limit of %d steps", r.app.subject(), spec.MaxSteps)
	}
	if err != nil {
		return nil, err
	}

	var idle []string
	rendering.Skipped = b.skipped
	rendering.Steps, rendering.Manual = b.shorthand, map[string][]spec.Step{spec.Deploy: b.bare}
	if r.NeedsBasis() {
		rendering.Basis = last.Digest()
		if idle, err = b.expandPlans(rendering); err != nil {
			return nil, err
		}
	}
	if err := b.patcher.checkUsed(idle); err != nil {
		return nil, err
	}
	if err := cmp.Or(b.checkDecrypted(), b.finish(rendering)); err != nil {
		return nil, err
	}
	rendering.Secrets = b.unnamed()
	return rendering, nil
}

func (r *Resolved) newBuilder(last state.LastApplied) (*builder, error) {
	patcher, err := r.patcher()
	return &builder{
		Resolved: r, last: last, scope: r.scope.WithGiven(sortedKeys(last.Outputs)),
		patcher: patcher, objects: map[string]*manifest.Object{}, late: expr.Late{Salt: r.All},
	}, err
}

func (b *builder) manifests(rendering *spec.Rendered) error {
	objects, err := b.patcher.apply(b.set.objects)
	if err != nil {
		return err
	}
	if len(objects) == 0 {
		return fmt.Errorf("%s has no objects: its patches delete them all", b.app.subject())
	}
	if err := b.want(objects); err != nil {
		return err
	}
	if len(b.sync.members) == 0 {
		return fmt.Errorf("%s has no objects: all have %s: Skip", b.app.subject(), argo.HookAnnotation)
	}
	b.shorthand = b.sync.deploy()
	rendering.BeforeDelete, rendering.AfterDelete = b.sync.phases(argo.PreDelete), b.sync.phases(argo.PostDelete)
	return nil
}

// want makes objects the rendering's resources, except for Argo CD's hooks and what it skips.
func (b *builder) want(objects []*manifest.Object) error {
	if err := b.app.checkWanted(objects); err != nil {
		return err
	}
	manifest.SortByKind(objects)
	var members []member
	var errs []error
	for _, object := range objects {
		marks, err := b.marks(object)
		errs = append(errs, err)
		if marks.Skip {
			b.skipped = append(b.skipped, resolve(object.Identity, b.app.namespace()))
		} else {
			members = append(members, member{Marks: marks, object: object})
		}
	}
	if err := errors.Join(errs...); err != nil {
		return err
	}
	// Resources are deleted in the reverse of their order, and so the highest wave goes first.
	slices.SortStableFunc(members, func(a, b member) int { return cmp.Compare(a.Wave, b.Wave) })
	ordered := make([]*manifest.Object, len(members))
	for i, m := range members {
		ordered[i] = m.object
	}
	keys, err := b.keep(ordered, "")
	if err != nil {
		return err
	}
	for i, key := range keys {
		members[i].key = key
		if !members[i].IsHook() {
			b.wanted = append(b.wanted, key)
		}
	}
	b.sync = syncer{members: members, hookTimeout: b.hookTimeout}
	b.bare = b.sync.without(member.IsHook).deploy()
	return nil
}

// keep returns the objects' keys. Equal objects have one, unless they have no name:
// those are told apart by their number in the list, and by where the list is from.
func (b *builder) keep(objects []*manifest.Object, from string) ([]string, error) {
	keys, unnamed := make([]string, len(objects)), map[string]int{}
	for i, object := range objects {
		keys[i] = object.Hash + "/" + resolve(object.Identity, b.app.namespace()).Namespace
		if object.GenerateName != "" {
			unnamed[keys[i]]++
			keys[i] += fmt.Sprintf("/%d/%s", unnamed[keys[i]], from)
		}
		if b.objects[keys[i]] == nil {
			if err := b.tally.add(b.app, object); err != nil {
				return nil, err
			}
			b.objects[keys[i]] = object
		}
	}
	return keys, nil
}

// finish names the objects, and puts the names in place of the keys.
func (b *builder) finish(rendering *spec.Rendered) error {
	var extras []string
	seen := nameSet{}
	for _, key := range b.wanted {
		seen[key] = true
	}
	rewrite(rendering, func(key string) string {
		if !seen[key] {
			seen[key], extras = true, append(extras, key)
		}
		return key
	})

	names, uses := map[string]string{}, map[string]int{}
	for _, keys := range [][]string{b.wanted, extras} {
		objects := make([]*manifest.Object, len(keys))
		for i, key := range keys {
			objects[i] = b.objects[key]
		}
		list, err := nameObjects(objects, b.app.namespace())
		if err != nil {
			return err
		}
		for i, name := range list {
			names[keys[i]] = name
			uses[name]++
		}
	}
	for _, key := range b.wanted {
		rendering.Resources = append(rendering.Resources, appcontext.Resource{Name: names[key], Manifest: string(b.objects[key].JSON)})
	}
	// The forms of one object are numbered. A digest in a name would confirm a guess at a Secret's value.
	forms := map[string]int{}
	for _, key := range extras {
		if name := names[key]; uses[name] > 1 {
			forms[name]++
			names[key] = fmt.Sprint(name, "~", forms[name])
		}
		rendering.Extras = append(rendering.Extras, appcontext.Resource{Name: names[key], Manifest: string(b.objects[key].JSON)})
	}
	rewrite(rendering, func(key string) string { return names[key] })
	for i, key := range rendering.CRDs {
		rendering.CRDs[i] = names[key]
	}
	if b.late.Expressions != nil {
		rendering.Late = &spec.Late{Expressions: b.late.Expressions}
	}
	return nil
}

// rewrite replaces every object's name in a rendering's steps, in a fixed order.
func rewrite(rendering *spec.Rendered, rename func(string) string) {
	rendering.Steps = renamed(rendering.Steps, rename)
	rendering.BeforeDelete, rendering.AfterDelete = renamed(rendering.BeforeDelete, rename), renamed(rendering.AfterDelete, rename)
	for _, name := range sortedKeys(rendering.Manual) {
		rendering.Manual[name] = renamed(rendering.Manual[name], rename)
	}
}

// renamed makes a copy, since plans share steps.
func renamed(steps []spec.Step, rename func(string) string) []spec.Step {
	all := func(keys []string) (names []string) {
		for _, key := range keys {
			names = append(names, rename(key))
		}
		return names
	}
	steps = slices.Clone(steps)
	for i := range steps {
		s := &steps[i]
		s.Apply, s.Delete, s.Run = all(s.Apply), all(s.Delete), slices.Clone(s.Run)
		for j := range s.Run {
			s.Run[j].Name = rename(s.Run[j].Name)
		}
		s.Steps, s.OnError = renamed(s.Steps, rename), renamed(s.OnError, rename)
	}
	return steps
}
