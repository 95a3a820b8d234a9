package appfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/render/argo"
)

// Accept is [Parse] for a bundle that a user has just given. It also refuses what would not do
// what its author means: an expression that nothing evaluates, or an annotation that cannot
// be honoured. A stored bundle is never refused for those, so that it can still be repaired.
func Accept(b *bundle.Bundle, dir string) (*Definition, error) {
	return parse(b, dir, true)
}

// vet notes what [Accept] refuses, as far as the files alone show it.
func (r *reader) vet(d *Definition, dir string) {
	r.checkUnexpanded(dir)
	r.checkIndentation()
	for _, a := range d.Apps {
		// A patch may take an annotation away, so the renderings of a patched app are left to tell.
		if slices.ContainsFunc(d.overrides, func(o *override) bool { return o.isFor(a) && len(o.Patches) > 0 }) {
			continue
		}
		for _, ref := range a.manifests {
			for _, name := range sortedKeys(ref.found) {
				for _, object := range ref.found[name].objects {
					_, err := argo.Read(object)
					r.failElsewhere(cmp.Or(err, object.CheckDecrypted()))
				}
			}
		}
	}
}

// marks reads Argo CD's annotations. In a stored bundle, those that cannot be honoured are passed over.
func (b *builder) marks(object *manifest.Object) (argo.Marks, error) {
	marks, err := argo.Read(object)
	if !b.app.definition.isNew {
		return marks, nil
	}
	return marks, err
}

// checkApplyStep refuses Argo CD's hooks and waves among the objects of an apply step, where the plan alone gives the order.
func (b *builder) checkApplyStep(objects []*manifest.Object) error {
	if !b.app.definition.isNew {
		return nil
	}
	var errs []error
	var firstWave int
	for i, object := range objects {
		marks, err := argo.Read(object)
		if i == 0 {
			firstWave = marks.Wave
		}
		switch {
		case err != nil:
			errs = append(errs, err)
		case marks.Skip || marks.IsHook():
			errs = append(errs, fmt.Errorf("%s: %s: %s cannot be honoured in an apply step; use a run step, or list the file under manifests",
				object.Source, object.Identity, argo.HookAnnotation))
		case marks.Wave != firstWave:
			errs = append(errs, fmt.Errorf("%s: %s: %s cannot be honoured within one step; make a step for each wave, or list the files under manifests",
				object.Source, object.Identity, argo.WaveAnnotation))
		}
	}
	return errors.Join(errs...)
}
