package appfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/render/argo"
	"github.com/mcsync/mcsync/internal/render/helm"
)

type hook struct {
	helm.Hook
	object *manifest.Object
	key    string
}

// release turns a rendered chart into resources and steps.
func (b *builder) release(out *helm.Output, rendering *spec.Rendered) error {
	crds, crdErr := b.rendered(out.CRDs)
	templates, err := b.rendered(out.Manifests)
	if err := errors.Join(crdErr, err); err != nil {
		return err
	}
	// As with Helm, the first of several subcharts' copies in crds/ stands.
	var wanted []*manifest.Object
	first := map[manifest.Identity]*manifest.Object{}
	for _, object := range crds {
		if id := resolve(object.Identity, b.app.namespace()); first[id] == nil {
			first[id], wanted = object, append(wanted, object)
		}
	}
	var hooks []hook
	manifest.SortByKind(templates)
	for _, object := range templates {
		if h, isHook := helm.HookOf(object.Annotations()); isHook {
			if len(h.Events) > 0 {
				hooks = append(hooks, hook{Hook: h, object: object})
			}
		} else if crd := first[resolve(object.Identity, b.app.namespace())]; crd == nil || crd.Hash != object.Hash {
			wanted = append(wanted, object)
		}
	}
	if err := errors.Join(b.want(wanted), b.keepHooks(hooks)); err != nil {
		return err
	}
	inCRDs := func(m member) bool { return !m.IsHook() && first[resolve(m.object.Identity, b.app.namespace())] != nil }
	rendering.Release = spec.Release{Namespace: b.Chart.Namespace, Name: b.Chart.Release}
	rendering.Chart = b.Chart.Files.Title()
	for _, m := range b.sync.members {
		if inCRDs(m) {
			rendering.CRDs = append(rendering.CRDs, m.key)
		}
	}

	around := func(when string) []spec.Step {
		var steps []spec.Step
		for _, on := range []spec.Occasion{spec.Install, spec.Upgrade, spec.Rollback} {
			steps = append(steps, b.hookStep(hooks, when+string(on), on)...)
		}
		return steps
	}
	// Helm's hooks go around Argo CD's.
	before, after, sync := around("pre-"), around("post-"), b.sync
	rendering.BeforeDelete = slices.Concat(b.hookStep(hooks, "pre-delete", ""), sync.phases(argo.PreDelete))
	rendering.AfterDelete = slices.Concat(sync.phases(argo.PostDelete), b.hookStep(hooks, "post-delete", ""))
	if len(sync.members)+len(before)+len(after)+len(rendering.BeforeDelete)+len(rendering.AfterDelete) == 0 {
		return fmt.Errorf("%s has no objects: its chart renders none", b.app.subject())
	}
	if len(before) > 0 && len(rendering.CRDs) > 0 {
		// A hook may need the kinds in crds/, which Helm installs ahead of it.
		before = slices.Insert(before, 0, spec.Step{Name: "crds", Apply: slices.Clone(rendering.CRDs)})
		sync = sync.without(inCRDs)
	}
	b.shorthand = slices.Concat(before, sync.deploy(), after)
	return nil
}

func (b *builder) rendered(files []helm.File) ([]*manifest.Object, error) {
	var objects []*manifest.Object
	var errs []error
	var tally tally
	for _, file := range files {
		parsed, err := manifest.ParseRendered(file.Name, file.Content)
		objects, errs = append(objects, parsed...), append(errs, err)
		for _, object := range parsed {
			if err := tally.add(b.app, object); err != nil {
				return nil, err
			}
			errs = append(errs, b.checkNames(object))
		}
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	return b.patcher.apply(objects)
}

// keepHooks gives the hooks their keys, and puts them in Helm's order.
func (b *builder) keepHooks(hooks []hook) error {
	slices.SortStableFunc(hooks, func(a, b hook) int {
		return cmp.Or(cmp.Compare(a.Weight, b.Weight), cmp.Compare(a.object.Name, b.object.Name))
	})
	objects := make([]*manifest.Object, len(hooks))
	for i, h := range hooks {
		objects[i] = h.object
	}
	keys, err := b.keep(objects, "hooks")
	for i, key := range keys {
		hooks[i].key = key
	}
	return err
}

// hookStep returns no step for an event without hooks.
func (b *builder) hookStep(hooks []hook, event string, on spec.Occasion) []spec.Step {
	step, seen := spec.Step{Name: event, On: on, Timeout: b.hookTimeout}, nameSet{}
	for _, h := range hooks {
		if !seen[h.key] && slices.Contains(h.Events, event) {
			seen[h.key] = true
			step.Run = append(step.Run, spec.Launch{Name: h.key, Reuse: !h.BeforeCreation, CleanOnSuccess: h.OnSucceeded, CleanOnFailure: h.OnFailed})
		}
	}
	if len(step.Run) == 0 {
		return nil
	}
	return []spec.Step{step}
}
