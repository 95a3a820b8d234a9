package appfile

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"go.yaml.in/yaml/v3"
)

type override struct {
	// Placement is empty for all clusters, and App for all apps.
	Placement placement
	App       string
	Params    map[string]*value
	Values    *value
	Patches   []*patchEntry
}

func (o *override) isFor(a *App) bool { return o.App == "" || o.App == a.Name }

func (o *override) isOn(site Site) bool {
	return len(o.Placement.Clusters) == 0 && o.Placement.Selector == "" || o.Placement.has(site)
}

func (r *reader) override(node *yaml.Node, d *Definition) *override {
	fields := r.mapping(node, anOverride)
	o := &override{Placement: r.placement(fields), Params: map[string]*value{}}
	if fields.fields == nil {
		return o
	}
	for name, given := range fields.named("params") {
		if p := d.params[name.Value]; p != nil && p.From != "" {
			r.fail(name, fmt.Errorf("%s comes from a stored secret; `mcsync secret set %s -l SELECTOR` gives some clusters another value", p.name, p.From))
		} else if p != nil {
			o.Params[name.Value] = r.paramValue(p, given)
		} else if len(r.faults) < maxFaults {
			r.fail(name, errUnknown("parameter", name.Value, slices.Sorted(maps.Keys(d.params))))
		}
	}
	o.Values = r.values(fields)
	for _, entry := range fields.optionalList("patches") {
		o.Patches = append(o.Patches, r.patchEntry(entry))
	}

	changesObjects := fields.has("values") || fields.has("patches")
	var a *App
	switch name := fields.optionalText("app"); {
	case !changesObjects && !fields.has("params"):
		r.fail(node, errors.New("an override needs params, values or patches"))
	case name != nil:
		o.App, a = name.Value, r.appNamed(name, d.Apps)
	case len(d.Apps) == 1:
		a = d.Apps[0]
	case changesObjects:
		r.fail(node, errors.New(`an override with values or patches needs the key "app", since there are several`))
	}
	if a != nil && a.chart == nil && fields.has("values") {
		r.fail(fields.fields["values"], fmt.Errorf("values are for a chart, and %s has none; use params or patches", a.subject()))
	}
	return o
}

func (r *reader) appNamed(name *yaml.Node, apps []*App) *App {
	names := make([]string, len(apps))
	for i, a := range apps {
		if names[i] = a.Name; a.Name == name.Value {
			return a
		}
	}
	if len(r.faults) < maxFaults {
		r.fail(name, errUnknown("app", name.Value, names))
	}
	return nil
}
