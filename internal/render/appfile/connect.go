package appfile

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/internal/model/external"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/render/expr"
)

// expressions returns all that may go into the app's renderings, on any cluster.
func (a *App) expressions() (all []*value) {
	files := slices.Clone(a.manifests)
	if c := a.chart; c != nil {
		all, files = append(all, c.Values, c.Release.Value, c.Timeout.Value), append(files, c.ValuesFiles...)
	}
	a.walk(func(s *step, _ bool) {
		all = slices.Concat(all, s.itemValues(), []*value{s.Parallel.Value}, slices.Collect(maps.Values(s.Each)))
		files = append(files, s.files...)
	})
	for _, o := range a.definition.overrides {
		if !o.isFor(a) {
			continue
		}
		all = append(all, o.Values)
		for _, entry := range o.Patches {
			all = slices.Concat(all, entry.Bodies, slices.Collect(maps.Values(entry.Target)))
			if entry.File != nil {
				files = append(files, entry.File)
			}
		}
	}
	for _, ref := range files {
		all = append(append(all, ref.path), ref.documents()...)
	}
	return slices.DeleteFunc(all, func(v *value) bool { return v == nil })
}

// connect finds what each app reads from outside the bundle, and makes a dependency of each reference to another app.
// It follows a rollback's taking one app back, whose references must fit the apps that are beside it now.
func (r *reader) connect(d *Definition) {
	for _, a := range d.Apps {
		a.DependsOn = slices.DeleteFunc(slices.Clone(a.DependsOn), func(dependency spec.Dependency) bool { return dependency.Implied })
		a.findReferences()
		for _, ref := range a.References {
			if ref.Secret == "" {
				r.failElsewhere(a.referenceAt[ref](d.imply(a, ref)))
			}
		}
		for i, need := range a.Needs {
			if need.Application == d.Name {
				r.failElsewhere(a.needsAt[i].wrap(fmt.Errorf("%s is this application; write only %s", d.Name, need.App)))
			}
		}
		r.checkRunOutputs(a)
	}
	if len(r.faults) == 0 {
		r.failElsewhere(d.checkImpliedCycles())
	}
}

func (a *App) findReferences() {
	a.referenceAt = map[spec.Reference]func(error) error{}
	used := nameSet{}
	for _, v := range a.expressions() {
		for _, name := range v.Uses().Params {
			used[name] = true
		}
		for _, ref := range v.Uses().References {
			if a.referenceAt[ref] == nil {
				a.referenceAt[ref] = v.blameFor(func(uses expr.Uses) bool { return slices.Contains(uses.References, ref) })
			}
		}
	}
	for name, p := range a.definition.params {
		if ref, stored := p.reference(); stored && (used[name] || p.Immutable || a.hasPlan(p.Triggers)) {
			a.referenceAt[ref] = p.at.wrap
		}
	}
	a.References = spec.SortReferences(slices.Collect(maps.Keys(a.referenceAt)))
}

// blameFor returns a function that gives an error the place of the first of the value's expressions which reads something.
func (v *value) blameFor(reads func(expr.Uses) bool) func(error) error {
	return func(err error) error {
		if err == nil {
			return nil
		}
		return v.wrap(v.Check(func(uses expr.Uses) error {
			if reads(uses) {
				return err
			}
			return nil
		}))
	}
}

// imply adds the dependency that a reference to an app of the same application is.
func (d *Definition) imply(a *App, ref spec.Reference) error {
	switch producer := d.App(ref.App); {
	case ref.Application == d.Name:
		return fmt.Errorf("%s is this application; write %s", d.Name, spec.Reference{AppName: spec.AppName{App: ref.App}, Output: ref.Output, Clusters: ref.Clusters})
	case ref.Application != "":
	case ref.App == a.Name:
		return fmt.Errorf("%s reads its own outputs, which are known only once it is Ready; its steps read those of earlier steps as run.outputs.NAME", a.subject())
	case producer == nil || !(external.Application{Apps: []spec.App{producer.App}}).Provides(ref):
		return fmt.Errorf("%s reads %s, which the apps beside it do not give", a.subject(), ref)
	case !slices.ContainsFunc(a.DependsOn, func(dependency spec.Dependency) bool { return dependency.App == ref.App }):
		a.DependsOn = append(a.DependsOn, spec.Dependency{App: ref.App, All: ref.Clusters, Implied: true})
	}
	return nil
}

// checkImpliedCycles finds a cycle that a reference closes. The app file's reader has found those of dependsOn alone.
func (d *Definition) checkImpliedCycles() error {
	done := nameSet{}
	var visit func(trail []string) error
	visit = func(trail []string) error {
		name := trail[len(trail)-1]
		if start := slices.Index(trail, name); start < len(trail)-1 {
			return d.blameCycle(trail[start:])
		}
		for i := 0; !done[name] && i < len(d.App(name).DependsOn); i++ {
			if err := visit(append(trail, d.App(name).DependsOn[i].App)); err != nil {
				return err
			}
		}
		done[name] = true
		return nil
	}
	for _, a := range d.Apps {
		if err := visit([]string{a.Name}); err != nil {
			return err
		}
	}
	return nil
}

func (d *Definition) blameCycle(cycle []string) error {
	err := fmt.Errorf("the apps depend on each other, through the outputs that they read: %s; move what needs the later value to an app of its own", strings.Join(cycle, " → "))
	for i, name := range cycle[:len(cycle)-1] {
		a := d.App(name)
		if at := slices.IndexFunc(a.References, func(ref spec.Reference) bool { return ref.Own() && ref.App == cycle[i+1] }); at >= 0 {
			return a.referenceAt[a.References[at]](err)
		}
	}
	return err
}

// checkRunOutputs refuses a name under run.outputs that none of the app's steps gives.
func (r *reader) checkRunOutputs(a *App) {
	named := func(uses expr.Uses) []string { return slices.Concat(uses.RunOutputs, uses.Tested) }
	var given []string
	for _, declared := range a.Outputs {
		if declared.Value == "" {
			given = append(given, declared.Name)
		}
	}
	for _, v := range a.expressions() {
		for _, name := range named(v.Uses()) {
			if !slices.Contains(given, name) {
				blame := v.blameFor(func(uses expr.Uses) bool { return slices.Contains(named(uses), name) })
				r.failElsewhere(blame(fmt.Errorf("no step of %s gives it: %w", a.subject(), errUnknown("output", name, given))))
			}
		}
	}
}

// Specs returns what holds for each app on all its clusters.
func (d *Definition) Specs() []spec.App {
	apps := make([]spec.App, len(d.Apps))
	for i, a := range d.Apps {
		apps[i] = a.App
	}
	return apps
}

// Uses returns what the definition needs besides its bundle. That includes each stored secret that it declares, since a check may read it.
func (d *Definition) Uses() state.Uses {
	uses := state.UsesOf(d.Specs())
	for _, a := range d.Apps {
		for _, p := range a.definition.params {
			if ref, stored := p.reference(); stored {
				uses.References = append(uses.References, ref)
			}
		}
	}
	uses.References = spec.SortReferences(uses.References)
	return uses
}

// CheckReferences refuses those that can never be read as things stand. One to an application that is not installed yet is only a wait.
func (d *Definition) CheckReferences(values *external.Values, fleet spec.Fleet) error {
	var errs []error
	for _, name := range sortedKeys(d.params) {
		if ref, stored := d.params[name].reference(); stored {
			errs = append(errs, d.params[name].at.wrap(values.Secrets[ref.Secret].Allows(ref.Secret, d.Name)))
		}
	}
	for _, a := range d.Apps {
		for i, need := range a.Needs {
			errs = append(errs, a.needsAt[i].wrap(checkForeign(values, spec.Reference{AppName: need.AppName})))
		}
		for _, ref := range a.References {
			err := checkForeign(values, ref)
			if err == nil && (ref.Secret == "" || slices.Contains(values.Secrets[ref.Secret].For, d.Name)) {
				err = checkOnClusters(values, ref, a.Select(fleet))
			}
			errs = append(errs, a.referenceAt[ref](err))
		}
	}
	return joinDistinct(errs...)
}

func checkForeign(values *external.Values, ref spec.Reference) error {
	other, installed := values.Applications[ref.Application]
	var apps, outputs []string
	for _, app := range other.Apps {
		apps = append(apps, app.Name)
	}
	for _, declared := range other.App(ref.App).Outputs {
		outputs = append(outputs, declared.Name)
	}
	switch {
	case !installed || other.Provides(ref):
		return values.Forbids(ref)
	case !other.App(ref.App).Placed():
		return fmt.Errorf("in the application %s: %w", ref.Application, errUnknown("app", ref.App, apps))
	case ref.Clusters:
		return fmt.Errorf("%s has no outputs", ref.AppName)
	default:
		return fmt.Errorf("in %s: %w", ref.AppName, errUnknown("output", ref.Output, outputs))
	}
}

func checkOnClusters(values *external.Values, ref spec.Reference, clusters []string) error {
	for _, name := range clusters {
		if _, err := values.Read(ref, name); errors.As(err, new(external.Ambiguous)) || ref.Secret != "" && err != nil {
			return fmt.Errorf("on %s: %w", name, err)
		}
	}
	return nil
}
