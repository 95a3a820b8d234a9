package state

import (
	"encoding/json"
	"reflect"
	"slices"

	"github.com/mcsync/mcsync/internal/model/spec"
)

// Value is one output, as it was read.
type Value struct {
	JSON   json.RawMessage
	Secret bool `json:",omitempty"`
}

// Equal reports whether two values are the same.
func (v Value) Equal(other Value) bool {
	return v.Secret == other.Secret && slices.Equal(v.JSON, other.JSON)
}

// Outputs are those of one app on one cluster, as they were when it was last Ready.
type Outputs struct {
	// Execution is the [LastApplied.Execution] that they were read after. Declared is a digest of the app's [spec.App.Outputs].
	Execution int64
	Declared  string
	// Values keeps the last value of an output that has gone missing. Missing says why each of those has none now.
	Values  map[string]Value  `json:",omitempty"`
	Missing map[string]string `json:",omitempty"`
	// Changing names those whose next value has yet to hold still.
	Changing []string `json:",omitempty"`
	// Whole is set once none of those that are read from the app's objects was missing, and stays set. A step that gives one may be skipped.
	Whole bool `json:",omitempty"`
	// Unreadable stands for a record that is damaged. The observer writes it again once its cluster is Ready.
	Unreadable bool `json:"-"`
}

// Equal reports whether two records say the same.
func (o Outputs) Equal(other Outputs) bool { return reflect.DeepEqual(o, other) }

// Follow reports whether they were read after the last plan that a cluster has begun. declared is as in [Outputs].
func (o Outputs) Follow(last LastApplied, declared string) bool {
	return last.Settled && o.Execution == last.Execution && o.Declared == declared
}

// Uses is what a revision needs besides its bundle.
type Uses struct {
	// OwnOutputs is set if one of its apps reads another's.
	OwnOutputs bool `json:",omitempty"`
	// References are to stored secrets and to other applications.
	References []spec.Reference `json:",omitempty"`
	// Restricted are the applications whose secret outputs it may not read, because whoever applied it could not deploy them.
	Restricted []string `json:",omitempty"`
}

// UsesOf returns what some apps need. None of it is restricted.
func UsesOf(apps []spec.App) (u Uses) {
	for _, a := range apps {
		for _, need := range a.Needs {
			u.References = append(u.References, spec.Reference{AppName: need.AppName})
		}
		for _, ref := range a.References {
			if ref.Own() {
				u.OwnOutputs = true
			} else {
				u.References = append(u.References, ref)
			}
		}
	}
	u.References = spec.SortReferences(u.References)
	return u
}

// IsZero reports whether the bundle is all that is needed.
func (u Uses) IsZero() bool { return !u.OwnOutputs && len(u.References) == 0 }

// Applications returns the other ones, by name.
func (u Uses) Applications() []string {
	return u.names(func(r spec.Reference) string { return r.Application })
}

// Secrets returns the stored ones, by name.
func (u Uses) Secrets() []string { return u.names(func(r spec.Reference) string { return r.Secret }) }

func (u Uses) names(of func(spec.Reference) string) (names []string) {
	for _, ref := range u.References {
		if name := of(ref); name != "" {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// With adds what an earlier revision needs, which some clusters may still have. Where both name an application, u says whether it is restricted.
func (u Uses) With(earlier Uses) Uses {
	named := u.Applications()
	inherited := slices.DeleteFunc(slices.Clone(earlier.Restricted), func(name string) bool { return slices.Contains(named, name) })
	return Uses{
		OwnOutputs: u.OwnOutputs || earlier.OwnOutputs,
		References: spec.SortReferences(slices.Concat(u.References, earlier.References)),
		Restricted: slices.Concat(u.Restricted, inherited),
	}
}
