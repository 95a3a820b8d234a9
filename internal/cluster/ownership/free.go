package ownership

import (
	"maps"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/kubejson"
	"github.com/mcsync/mcsync/internal/model/field"
)

// freeFields are the fields that others may set: those that the manifest leaves blank,
// and those that the app file ignores. Their values are never drift, and an update keeps them.
type freeFields struct {
	blank []field.Path
	// ignored may have wildcards.
	ignored []field.Path
}

func newFreeFields(manifest *unstructured.Unstructured, ignore []string, last lastApply) (freeFields, error) {
	free := freeFields{blank: blankFields(manifest)}
	for _, text := range ignore {
		p, err := field.Parse(text)
		if err != nil {
			return freeFields{}, cluster.Fatal(appcontext.ReasonInvalid, err.Error())
		}
		free.ignored = append(free.ignored, p)
	}
	// Sending a blank made us the owner of what the cluster put there, such as a claim's
	// storage class. Taking the blank out of the manifest must not remove that value.
	for _, p := range parseAll(last.free.Filled) {
		_, given := p.Get(manifest.Object)
		if _, hasParent := p.Parent().Get(manifest.Object); hasParent && !given {
			free.blank = append(free.blank, p)
		}
	}
	return free, nil
}

func (f freeFields) hasPattern(text string) bool {
	return slices.ContainsFunc(f.ignored, func(pattern field.Path) bool { return pattern.String() == text })
}

func (f freeFields) ignores(p field.Path, object map[string]any) bool {
	return slices.ContainsFunc(f.ignored, func(pattern field.Path) bool { return slices.ContainsFunc(pattern.Matches(object), p.Within) })
}

// draft is the body of an update, while it is fitted to the live object.
type draft struct {
	manifest, live *unstructured.Unstructured
	fieldOwners
	last lastApply
	// wanted begins as the manifest, and takes on the live value of each field that is to stay as it is.
	wanted *unstructured.Unstructured
	// theirs are those of them that another manager owns. They are not sent, so that it stays their only owner.
	theirs []field.Path
}

func newDraft(manifest, live *unstructured.Unstructured, last lastApply) *draft {
	return &draft{manifest: manifest, live: live, fieldOwners: ownersOfFields(live), last: last, wanted: manifest.DeepCopy()}
}

// body is what to send.
func (d *draft) body() *unstructured.Unstructured {
	u := d.wanted.DeepCopy()
	for _, p := range d.theirs {
		p.Delete(u.Object)
		// An empty map would make us the owner of a field that we have no say in.
		for p = p.Parent(); len(p) > 0 && p[len(p)-1].Kind == field.Key; p = p.Parent() {
			if rest, _ := p.Get(u.Object); !reflect.DeepEqual(rest, map[string]any{}) {
				break
			}
			p.Delete(u.Object)
		}
	}
	return u
}

// keepBlank keeps what has been filled in. sameManifest is set if the object was last applied from this manifest.
func (d *draft) keepBlank(blank []field.Path, sameManifest bool) {
	for _, p := range blank {
		value, _ := p.Get(d.live.Object)
		if !isBlank(p[len(p)-1].Name, value) && d.sameItems(p, true) && (sameManifest || !d.wasSet(p)) {
			d.keep(p)
		}
	}
}

// wasSet reports whether an earlier manifest gave a value to a field that is blank now, so that it is to be emptied.
func (d *draft) wasSet(p field.Path) bool {
	_, recorded := d.last.fields.locate(p, d.live.Object)
	_, owned := d.ours.locate(p, d.live.Object)
	switch {
	case d.last.exact:
		return recorded != notHeld && !d.last.free.hasBlank(p)
	case d.last.known:
		return recorded != notHeld && owned != notHeld
	}
	// With no receipt there is only ownership to go by, and we also own the default that a null has brought.
	given, _ := p.Get(d.manifest.Object)
	value, _ := p.Get(d.live.Object)
	return owned != notHeld && (given != nil || kubejson.IsComposite(value))
}

// keepIgnored keeps each ignored field, unless the manifest's own value for it has changed since the last apply.
func (d *draft) keepIgnored(patterns []field.Path) {
	for _, pattern := range patterns {
		before, recorded := d.last.free.Ignored[pattern.String()]
		now := digestsAt(pattern, d.manifest)
		unchanged := func(p field.Path) bool {
			if recorded {
				return before[p.String()] == now[p.String()]
			}
			return d.isTheirsNow(p)
		}
		for _, p := range d.matches(pattern) {
			switch {
			case !d.sameItems(p.Parent(), false):
			case unchanged(p):
				d.keep(p)
			default:
				// A change to one key of a map does not reset the others.
				for _, key := range d.keysAt(p) {
					if unchanged(p.Key(key)) {
						d.keep(p.Key(key))
					}
				}
			}
		}
	}
}

// isTheirsNow reports whether to keep the live value of a field that was not yet ignored at the last apply. The
// manifest's value is sent only if the field still has the value that we gave it, or has never had one.
func (d *draft) isTheirsNow(p field.Path) bool {
	_, given := p.Get(d.manifest.Object)
	if _, there := p.Get(d.live.Object); !there {
		_, recorded := d.last.fields.locate(p, d.manifest.Object)
		return recorded == heldWhole || recorded == heldInParts
	}
	_, ours := d.ours.locate(p, d.live.Object)
	_, theirs := d.others.locate(p, d.live.Object)
	return !given || !d.last.known || ours == notHeld || theirs != notHeld
}

// matches returns what a pattern selects in the manifest or in the live object.
func (d *draft) matches(pattern field.Path) []field.Path {
	found := pattern.Matches(d.manifest.Object)
	for _, p := range pattern.Matches(d.live.Object) {
		if _, given := p.Get(d.manifest.Object); !given {
			found = append(found, p)
		}
	}
	return found
}

// keysAt returns the keys that a map has in the manifest or in the live object.
func (d *draft) keysAt(p field.Path) []string {
	var keys []string
	for _, u := range []*unstructured.Unstructured{d.manifest, d.live} {
		value, _ := p.Get(u.Object)
		fields, _ := value.(map[string]any)
		keys = slices.AppendSeq(keys, maps.Keys(fields))
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// sameItems reports whether the items that a path leads through are the same ones in the manifest and in the
// live object. With byContent, items that have neither a name nor a key must agree in the plain values that they set.
func (d *draft) sameItems(p field.Path, byContent bool) bool {
	for i, next := range p {
		if next.Kind == field.Key {
			continue
		}
		item := p[:i+1]
		given, isGiven := item.Get(d.manifest.Object)
		has, there := item.Get(d.live.Object)
		if !isGiven || !there {
			return false
		}
		l, held := d.all().locate(item, d.live.Object)
		keyed := held == heldWhole || held == heldInParts
		if keyed && position([]any{given}, l[len(l)-1]) < 0 || !keyed && byContent && next.Kind == field.Index && !agrees(given, has) {
			return false
		}
	}
	return true
}

func agrees(given, has any) bool {
	for next, value := range field.Children(given) {
		if other, _ := next.Get(has); !kubejson.IsComposite(value) && !isBlank(next.Name, value) && value != other {
			return false
		}
	}
	return true
}

// keep has the update leave a field as it is. Leaving it out does that only if another manager owns
// it. A field that we own would be removed, and so would a part of a value that is replaced as a whole.
func (d *draft) keep(p field.Path) {
	value, there := p.Get(d.live.Object)
	if !there {
		p.Delete(d.wanted.Object)
		return
	}
	_, ours := d.ours.locate(p, d.live.Object)
	at, theirs := d.others.locate(p, d.live.Object)
	given, isGiven := p.Get(d.manifest.Object)
	_, isMap := value.(map[string]any)
	switch {
	case !isGiven && ours == notHeld && theirs == notHeld:
	case theirs == heldWhole && ours != heldInParts && !at.namesAnItem(),
		theirs == heldInParts && ours != heldInParts && isBlank("", given):
		d.set(p, value)
		d.theirs = append(d.theirs, p)
	case isMap && isGiven && (ours == heldInParts || theirs == heldInParts):
		for _, key := range d.keysAt(p) {
			d.keep(p.Key(key))
		}
	default:
		d.set(p, value)
	}
}

// set gives a field a value in the wanted object. If the field is an item that the manifest's list lacks, it is
// appended.
func (d *draft) set(p field.Path, value any) {
	parent, _ := p.Parent().Get(d.wanted.Object)
	if items, isList := parent.([]any); isList && p[len(p)-1].Position(items) < 0 {
		p.Parent().Set(d.wanted.Object, append(items, runtime.DeepCopyJSONValue(value)))
		return
	}
	p.Set(d.wanted.Object, runtime.DeepCopyJSONValue(value))
}
