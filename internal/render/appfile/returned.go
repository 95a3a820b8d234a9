package appfile

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/mcsync/mcsync/internal/model/bundle"
)

// takeBack replaces each app that a rollback has taken from an earlier bundle. Such an app has that
// bundle's files, parameters and overrides, and keeps its present place among the other apps.
func (r *reader) takeBack(d *Definition, b *bundle.Bundle, dir string) {
	returned, err := b.Returned()
	if len(returned) > 0 && d.isNew {
		err = errors.New("the folder " + bundle.ReturnedFolder + " is reserved for the server's rollbacks")
	}
	if err != nil {
		r.failElsewhere(err)
		return
	}
	for i, present := range d.Apps {
		if returned[present.Name] == nil {
			continue
		}
		earlier, err := Parse(returned[present.Name], dir)
		if err == nil && earlier.App(present.Name) == nil {
			err = fmt.Errorf("it has no app %s", present.Name)
		}
		if err != nil {
			r.failElsewhere(err)
			continue
		}
		a := earlier.App(present.Name)
		a.DependsOn, a.Rollout, a.replaces, a.earlier = present.DependsOn, present.Rollout, present, earlier.Digest()
		if earlier.Namespace != d.Namespace {
			a.DefaultNamespace = a.namespace()
		}
		d.Apps[i] = a
	}
}

// SecretsChangedBy names the secret parameters that another definition gives other values, for an app or, with "", for any.
func (d *Definition) SecretsChangedBy(other *Definition, app string) []string {
	changed := nameSet{}
	for _, a := range d.Apps {
		b := other.App(a.Name)
		if b == nil || app != "" && app != a.Name {
			continue
		}
		for name, p := range b.definition.params {
			if p.Secret && a.definition.params[name] != nil && a.valuesOf(name) != b.valuesOf(name) {
				changed[name] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(changed))
}

// valuesOf is a digest of all the values that a parameter can have in the app.
func (a *App) valuesOf(name string) string {
	p := a.definition.params[name]
	if p.Given != nil {
		return digest([]*value{p.Given})
	}
	values := []*value{p.Default}
	for _, o := range a.definition.overrides {
		if o.isFor(a) && o.Params[name] != nil {
			values = append(values, o.Params[name])
		}
	}
	return digest(values)
}

// DroppedSettings names the parameters that an earlier --set has given, and that the definition leaves to its file.
func (d *Definition) DroppedSettings(earlier map[string]string) (names []string) {
	for _, name := range sortedKeys(earlier) {
		if p := d.params[name]; p != nil && p.Given == nil {
			names = append(names, name)
		}
	}
	return names
}
