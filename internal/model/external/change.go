package external

import (
	"slices"

	kjson "k8s.io/apimachinery/pkg/util/json"

	"github.com/mcsync/mcsync/internal/model/spec"
)

// Outdates reports whether [Values.Changed] has anything.
func (v *Values) Outdates(r *spec.Rendered, cluster string) bool { return v.Changed(r, cluster) != nil }

// Changed returns, as they are now, those readings of a rendering that a cluster would no longer get. The rendering may be nil.
//
// An output that has no value just now has not changed, since its readers keep the last one. A reference that leads nowhere,
// such as one that could mean several clusters, has: no later change would reach the reader. Its digest is then empty.
func (v *Values) Changed(r *spec.Rendered, cluster string) (changed []spec.Reading) {
	for i := 0; v != nil && r != nil && i < len(r.Readings); i++ {
		ref := r.Readings[i].Reference
		now, err := v.Read(ref, cluster)
		if err == nil && now.Digest != r.Readings[i].Digest || err != nil && v.leadsNowhere(ref, cluster) {
			changed = append(changed, spec.Reading{Reference: ref, Digest: now.Digest})
		}
	}
	return changed
}

// leadsNowhere takes a reference that cannot be read.
func (v *Values) leadsNowhere(ref spec.Reference, cluster string) bool {
	return ref.Secret != "" || v.Forbids(ref) != nil || !ref.Clusters && v.Source(ref, cluster) == ""
}

// Pins are values that a cluster has, and is to keep although they have changed.
type Pins map[spec.Reference]Reading

// Pin returns what a rendering has read for the references of some newer readings.
func Pin(held *spec.Rendered, newer []spec.Reading) Pins {
	pins := Pins{}
	for _, now := range newer {
		old := held.Readings[slices.IndexFunc(held.Readings, func(old spec.Reading) bool { return old.Reference == now.Reference })]
		pin := Reading{Digest: old.Digest, Value: held.Values[old.Digest]}
		if kjson.Unmarshal(pin.JSON, &pin.Data) == nil { // A large map was not kept.
			pins[now.Reference] = pin
		}
	}
	return pins
}
