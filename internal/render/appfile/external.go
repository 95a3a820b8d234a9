package appfile

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"github.com/mcsync/mcsync/internal/model/external"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/render/expr"
)

// Unknown is the error of a site that reads a value which is not known yet. It is no fault of the app file's.
type Unknown struct {
	spec.Reference
	error
}

// SiteWith returns a cluster's site with the values that a rendering has, whatever they are now. It is for work that passes no gate.
func SiteWith(held *spec.Rendered, cluster string, fleet spec.Fleet, values *external.Values) Site {
	return Site{Name: cluster, Labels: fleet.Labels[cluster], External: values, Pins: external.Pin(held, values.Changed(held, cluster))}
}

func (s Site) read(ref spec.Reference) (external.Reading, error) {
	if pin, pinned := s.Pins[ref]; pinned {
		return pin, nil
	}
	return s.External.Read(ref, s.Name)
}

// read returns an output or a stored secret for the site, and notes that the rendering has it. It reports false if that is not known.
func (r *resolver) read(ref spec.Reference) (any, bool) {
	reading, err := r.site.read(ref)
	if err != nil {
		r.unknown = cmp.Or(r.unknown, &Unknown{ref, err})
		return nil, false
	}
	r.taken[ref] = reading
	r.Supplied = append(r.Supplied, reading.Secrets...)
	return r.site.standIn(ref, reading), true
}

// useReferences puts the outputs that a value reads in the scope.
func (r *resolver) useReferences(v *value) {
	for _, ref := range v.uses().References {
		if _, done := r.scope.External[ref.Key()]; done {
			continue
		}
		if data, known := r.read(ref); known {
			r.scope.External[ref.Key()] = data
		}
	}
}

// resolveStored gives a parameter the value of its stored secret. One that has none is a wait only where it is used.
func (r *resolver) resolveStored(p *param, ref spec.Reference) {
	r.scope.Params[p.name] = expr.Placeholder
	if reading, err := r.site.read(ref); err == nil {
		r.scope.Params[p.name] = r.site.standIn(ref, reading)
		r.Secrets = append(r.Secrets, reading.Secrets...)
	}
}

// lacksStored returns an error if a value reads a parameter whose stored secret is not known.
func (r *resolver) lacksStored(v *value) error {
	for _, name := range v.uses().Params {
		if ref, stored := r.app.definition.params[name].reference(); stored {
			if _, err := r.site.read(ref); err != nil {
				return v.at.wrap(err)
			}
		}
	}
	return nil
}

// finishExternal notes the stored secrets that the rendering depends on, and all that it has read.
func (r *resolver) finishExternal() {
	for name := range r.Params {
		if ref, stored := r.app.definition.params[name].reference(); stored {
			r.read(ref)
		}
	}
	for _, ref := range spec.SortReferences(slices.Collect(maps.Keys(r.taken))) {
		reading := r.taken[ref]
		r.Readings = append(r.Readings, spec.Reading{Reference: ref, Digest: reading.Digest})
		if reading.JSON != nil {
			r.values[reading.Digest] = reading.Value
		}
	}
	if r.Readings != nil {
		r.outcome = append(r.outcome, r.Readings)
	}
	slices.Sort(r.Supplied)
	r.Supplied = slices.Compact(r.Supplied)
	r.Secrets = slices.Compact(slices.Sorted(slices.Values(slices.Concat(r.Secrets, r.Supplied))))
}

// IsUnknown reports whether an error of [App.Resolve] is an [Unknown].
func IsUnknown(err error) bool { return errors.As(err, new(*Unknown)) }
