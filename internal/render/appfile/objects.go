package appfile

import (
	"errors"
	"fmt"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

// An objectSet is an app's manifests on some sites, in install order.
type objectSet struct {
	objects []*manifest.Object
	digest  string
}

// fixedContents returns an app's manifests if they are the same everywhere.
func (a *App) fixedContents() ([]*content, bool) {
	contents := make([]*content, len(a.manifests))
	for i, ref := range a.manifests {
		if !ref.isFixed() || ref.expand {
			return nil, false
		}
		contents[i] = ref.fixed()
	}
	return contents, len(contents) > 0
}

// objectSet evaluates the documents of expanded files for a site. Other files need none.
func (a *App) objectSet(contents []*content, site *resolver) (*objectSet, error) {
	var key []byte
	for _, c := range contents {
		if len(c.objects)+len(c.documents) > 0 {
			key = fmt.Appendf(key, "%p", c)
		}
		if len(c.documents) > 0 {
			key = append(key, site.readings(c.documents)...)
		}
	}
	return a.sets.get(string(key), func() (*objectSet, int, error) {
		var objects []*manifest.Object
		var evaluatedBytes int
		for _, c := range contents {
			objects = append(objects, c.objects...)
			for _, document := range c.documents {
				object, err := document.object(site.scope)
				if err != nil {
					return nil, 0, err
				}
				objects = append(objects, object)
				evaluatedBytes += len(object.JSON)
			}
		}
		if len(objects) == 0 {
			return nil, 0, a.errEmpty()
		}
		if err := a.checkWanted(objects); err != nil {
			return nil, 0, err
		}
		manifest.SortByKind(objects)
		if _, err := nameObjects(objects, a.namespace()); err != nil {
			return nil, 0, err
		}
		keys := make([]string, len(objects))
		for i, object := range objects {
			keys[i] = contentKey(object)
		}
		return &objectSet{objects, digest(keys)}, 8*len(objects) + evaluatedBytes, nil
	})
}

// readings returns a digest that is equal for two sites only if the documents give the same in both.
func (r *resolver) readings(documents []*value) string {
	params := map[string]string{}
	var ofCluster []any
	for _, document := range documents {
		for _, name := range document.Uses().Params {
			if params[name] == "" {
				params[name] = r.paramDigest("", name)
			}
		}
		for _, ref := range document.Uses().References {
			params[ref.Key()] = fmt.Sprint(r.taken[ref].Digest, r.site.control)
		}
		ofCluster = append(ofCluster, document.Observe(r.scope)...)
	}
	return digest([]any{params, ofCluster})
}

// errEmpty is for an update to nothing, which would prune everything and is far likelier a mistake.
func (a *App) errEmpty() error {
	return fmt.Errorf("%s has no objects: its files are empty or hold only comments", a.subject())
}

// checkWanted refuses too many objects, and the same one twice.
func (a *App) checkWanted(objects []*manifest.Object) error {
	var tally tally
	var errs []error
	seen := map[manifest.Identity]*manifest.Object{}
	for _, object := range objects {
		if err := tally.add(a, object); err != nil {
			return err
		}
		id := resolve(object.Identity, a.namespace())
		if first, twice := seen[id]; twice && object.GenerateName == "" {
			errs = append(errs, fmt.Errorf("%s: %s: %s already has this object, from %s", object.Source, object.Identity, a.subject(), first.Source))
		} else {
			seen[id] = object
		}
	}
	return errors.Join(errs...)
}

// A tally keeps a rendering within its limits.
type tally struct{ objects, bytes int }

func (t *tally) add(a *App, object *manifest.Object) error {
	t.objects, t.bytes = t.objects+1, t.bytes+len(object.JSON)
	switch {
	case t.objects > manifest.MaxObjects:
		return fmt.Errorf("%s has more than the limit of %d objects", a.subject(), manifest.MaxObjects)
	case t.bytes > MaxRenderingBytes:
		return fmt.Errorf("the objects of %s take more than the limit of %d MiB", a.subject(), MaxRenderingBytes>>20)
	}
	return nil
}

func nameObjects(objects []*manifest.Object, namespace string) ([]string, error) {
	var errs []error
	names := resourceNames(objects, namespace)
	for i, name := range names {
		if err := appcontext.CheckName(name); err != nil {
			errs = append(errs, fmt.Errorf("%s: %s: %w", objects[i].Source, objects[i].Kind, err))
		}
	}
	return names, errors.Join(errs...)
}

// resolve returns the identity that an object will have, as far as that is known
// without asking a cluster for its kind's scope.
func resolve(id manifest.Identity, namespace string) manifest.Identity {
	if id.IsNamespace() || id.IsCRD() {
		id.Namespace = ""
	} else if id.Namespace == "" {
		id.Namespace = namespace
	}
	return id
}
