package appfile

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/mcsync/mcsync/internal/model/external"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/render/expr"
)

// Resolved is an app with a site's parameters, files, values and patches.
// Two with the same Inputs.All give the same renderings.
type Resolved struct {
	spec.Inputs
	// Secrets are the strings and numbers in the site's secret parameters and outputs, sorted.
	// Supplied are those that the server has supplied and that the app reads. Nobody may be shown them.
	Secrets, Supplied []string
	// Chart is nil for an app without one.
	Chart *Chart

	app         *App
	site        Site
	scope       expr.Scope
	usesSecret  bool
	set         *objectSet
	patches     []sitePatch
	hookTimeout time.Duration
	values      map[string]spec.Value
}

// A resolver collects what a site's rendering depends on: in source as it is written,
// and in outcome as it turns out. Neither takes in the site itself, nor a file's name.
type resolver struct {
	*Resolved
	overrides []*override
	// lacking says why a parameter has no value. That matters only if it is used.
	lacking map[string]error
	// tables has the parameters whose value is a list or a map with no expression in it.
	tables          map[string]*value
	used            nameSet
	source, outcome []any
	// taken are the outputs and stored secrets that have been read, and unknown is the first that could not be.
	taken   map[spec.Reference]external.Reading
	unknown *Unknown
}

// Resolve applies the overrides that match a site, in order, and then --set.
// Its errors name neither the app nor the site. One is an [*Unknown].
func (a *App) Resolve(site Site) (*Resolved, error) {
	r := a.newResolver(site)
	err := joinDistinct(r.resolveManifests(), r.resolveChart(), r.resolvePatches(), r.resolvePlans())
	appName := cmp.Or(site.As, a.Name)
	for name := range r.scope.Params {
		if p := a.definition.params[name]; r.used[name] || p.Immutable || a.hasPlan(p.Triggers) {
			if r.Params == nil {
				r.Params = map[string]string{}
			}
			r.Params[name] = r.paramDigest(appName, name)
		}
	}
	r.finishExternal()
	err = cmp.Or(err, r.checkTemplates())
	if r.unknown != nil && !site.Placeholders {
		// Any other failure may be a placeholder's.
		err = cmp.Or(r.lackingUsed(), error(r.unknown))
	}
	if IsUnknown(err) {
		return nil, err
	} else if err != nil {
		return nil, r.hide(err)
	}
	if a.restarts {
		r.source = append(r.source, "restartOnChange")
	}
	r.Source = digest([]any{a.namespace(), r.source})
	r.All = digest([]any{appName, r.Source, r.Params, r.outcome})
	r.scope.Budget = nil // each rendering has its own
	return r.Resolved, nil
}

// newResolver returns one that has the site's parameters.
func (a *App) newResolver(site Site) *resolver {
	r := &resolver{
		Resolved: &Resolved{app: a, site: site, values: map[string]spec.Value{}},
		taken:    map[spec.Reference]external.Reading{}, lacking: map[string]error{}, tables: map[string]*value{}, used: nameSet{},
	}
	r.scope = expr.Scope{Params: map[string]any{}, Name: site.Name, Labels: site.Labels, External: map[string]any{}, Budget: &expr.Budget{}}
	r.overrides = a.definition.index.matching(a, site)
	r.resolveParams()
	return r
}

// Release is zero for an app without a chart.
func (r *Resolved) Release() spec.Release {
	if r.Chart == nil {
		return spec.Release{}
	}
	return spec.Release{Namespace: r.Chart.Namespace, Name: r.Chart.Release}
}

func (a *App) hasPlan(name string) bool { return name == spec.Deploy || a.plans[name] != nil }

func (r *resolver) resolveParams() {
	overridden := map[string]*value{}
	for _, o := range r.overrides {
		maps.Copy(overridden, o.Params)
	}
	for name, p := range r.app.definition.params {
		if ref, stored := p.reference(); stored {
			r.resolveStored(p, ref)
			continue
		}
		given := cmp.Or(r.site.set[name], p.Given, overridden[name], p.Default)
		result, err := p.eval(given, r.scope)
		if err != nil {
			r.lacking[name] = err
			continue
		}
		if p.Secret && r.site.control != 0 {
			result = external.MapTexts(result, Disguise)
		} else if t := expr.TypeOf(result); given.IsLiteral() && (t == expr.List || t == expr.Map) {
			r.tables[name] = given
		}
		if r.scope.Params[name] = result; p.Secret {
			r.Secrets = leaves(r.Secrets, result)
		}
	}
	slices.Sort(r.Secrets)
	r.Secrets = slices.Compact(r.Secrets)
}

// paramDigest works that of a table out once for all sites, since the table may have an entry for each of them.
func (r *resolver) paramDigest(appName, name string) string {
	create := func() (string, int, error) { return digest([]any{appName, name, r.scope.Params[name]}), 0, nil }
	if table := r.tables[name]; table != nil {
		sum, _ := r.app.tables.get(fmt.Sprintf("%p %s", table, appName), create)
		return sum
	}
	sum, _, _ := create()
	return sum
}

// use notes the parameters that values read, and reports those that are lacking.
func (r *resolver) use(values ...*value) error {
	var errs []error
	for _, v := range values {
		r.usesSecret = r.usesSecret || v.uses().Secret != ""
		r.useReferences(v)
		for _, name := range v.uses().Params {
			if r.used[name] = true; r.lacking[name] != nil {
				errs = append(errs, r.lacking[name])
			}
		}
	}
	return joinDistinct(errs...)
}

// lackingUsed reports the parameters that are used and have no value.
func (r *resolver) lackingUsed() error {
	var errs []error
	for _, name := range sortedKeys(r.used) {
		errs = append(errs, r.lacking[name])
	}
	return joinDistinct(errs...)
}

func (r *resolver) pick(refs ...*reference) ([]*content, error) {
	contents, errs := make([]*content, len(refs)), make([]error, len(refs))
	for i, ref := range refs {
		if errs[i] = r.use(ref.path); errs[i] == nil {
			contents[i], errs[i] = ref.pick(r.scope)
		}
		if errs[i] == nil && ref.expand {
			errs[i] = r.use(contents[i].documents...)
		}
	}
	return contents, joinDistinct(errs...)
}

func (r *resolver) resolveManifests() error {
	contents, err := r.pick(r.app.manifests...)
	if err != nil || len(contents) == 0 {
		return err
	}
	if r.set, err = r.app.objectSet(contents, r); err != nil {
		return err
	}
	if !slices.ContainsFunc(contents, func(c *content) bool { return len(c.documents) > 0 }) {
		r.source = append(r.source, r.set.digest)
		return nil
	}
	// Expanded files are the source as they are written, so that a new parameter is an update and no upgrade.
	for _, c := range contents {
		for _, digest := range c.digests {
			r.source = append(r.source, digest)
		}
	}
	r.outcome = append(r.outcome, r.set.digest)
	return nil
}

func (r *resolver) resolvePatches() error {
	for _, o := range r.overrides {
		for _, entry := range o.Patches {
			bodies := entry.Bodies
			if entry.File != nil {
				contents, err := r.pick(entry.File)
				if err != nil {
					return err
				}
				bodies = contents[0].documents
			}
			for _, body := range bodies {
				if err := joinDistinct(r.use(body), r.use(slices.Collect(maps.Values(entry.Target))...)); err != nil {
					return err
				}
				p, err := entry.eval(body, r.scope)
				if err != nil {
					return err
				}
				r.patches, r.source = append(r.patches, p), append(r.source, entry.Target, body)
			}
		}
	}
	r.outcome = append(r.outcome, r.patches)
	return nil
}

// NeedsBasis reports whether a rendering depends on what its cluster last ran.
func (r *Resolved) NeedsBasis() bool { return len(r.app.plans) > 0 }

// changed returns the parameters that had another value when the cluster last completed a plan.
func (r *Resolved) changed(last state.LastApplied) []*param {
	var params []*param
	for _, name := range slices.Sorted(maps.Keys(r.Params)) {
		if before, ok := last.Params[name]; ok && before != r.Params[name] {
			params = append(params, r.app.definition.params[name])
		}
	}
	return params
}

// CheckImmutable refuses a new value for an immutable parameter.
func (r *Resolved) CheckImmutable(last state.LastApplied) error {
	var errs []error
	for _, p := range r.changed(last) {
		if p.Immutable {
			errs = append(errs, p.at.wrap(fmt.Errorf("the parameter %s is immutable, and was installed with another value; give that again, or uninstall first", p.name)))
		}
	}
	return errors.Join(errs...)
}
