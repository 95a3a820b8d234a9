package ownership

import (
	"encoding/json"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/kubejson"
	"github.com/mcsync/mcsync/internal/model/field"
)

// freeRecord is [cluster.Receipt.Free]: what a receipt has to know of the free fields. Its JSON is a stored format.
type freeRecord struct {
	// Within are the blanks inside a value that [cluster.Receipt.Fields] has as a whole. The other blanks are simply not in that set.
	Within []string `json:",omitempty"`
	// Filled are the blanks that the cluster has given a plain value, and that we own all the same.
	Filled []string `json:",omitempty"`
	// Ignored has, for each ignored path, a digest of the manifest's value at each field that it selects.
	Ignored map[string]map[string]string `json:",omitempty"`
}

func (r freeRecord) hasBlank(p field.Path) bool { return slices.Contains(r.Within, p.String()) }

// masked returns an object without the free fields that a receipt's field set cannot leave out.
func (r freeRecord) masked(u *unstructured.Unstructured) *unstructured.Unstructured {
	if len(r.Within)+len(r.Ignored) == 0 {
		return u
	}
	u = u.DeepCopy()
	for _, p := range parseAll(slices.Concat(r.Within, slices.Sorted(maps.Keys(r.Ignored)))) {
		p.Delete(u.Object)
	}
	return u
}

// parseAll parses paths, and skips any that cannot be parsed, such as that of a field with a very long name.
func parseAll(texts []string) []field.Path {
	var paths []field.Path
	for _, text := range texts {
		if p, err := field.Parse(text); err == nil {
			paths = append(paths, p)
		}
	}
	return paths
}

// digestsAt returns a digest of each value that a pattern selects and, for a map, of each value in it.
func digestsAt(pattern field.Path, manifest *unstructured.Unstructured) map[string]string {
	digests := map[string]string{}
	for _, p := range pattern.Matches(manifest.Object) {
		value, _ := p.Get(manifest.Object)
		digests[p.String()] = kubejson.Digest(marshal(value))
		fields, _ := value.(map[string]any)
		for key, part := range fields {
			digests[p.Key(key).String()] = kubejson.Digest(marshal(part))
		}
	}
	return digests
}

// marshal is for values that were decoded from JSON, or are made of strings.
func marshal[T any](value T) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

// lastApply is a receipt, decoded. The zero value knows nothing.
type lastApply struct {
	known bool
	// exact is set if fields has only those that the manifest gave a value. A receipt without [cluster.Receipt.Free] has its empty strings and lists too.
	exact  bool
	fields fieldSet
	free   freeRecord
	values string
}

func decodeReceipt(r cluster.Receipt) lastApply {
	fields, err := kubejson.Decode([]byte(r.Fields))
	if err != nil {
		return lastApply{}
	}
	last := lastApply{known: true, fields: fields.Object, values: r.Values}
	last.exact = json.Unmarshal([]byte(r.Free), &last.free) == nil
	return last
}

// newReceipt records the object that an apply has returned. Drift is measured against that, and not against the
// manifest, because defaults and webhooks may have changed it. The receipt covers the fields that we own, and those in
// also.
func newReceipt(applied, manifest *unstructured.Unstructured, free freeFields, also fieldSet, hash string) cluster.Receipt {
	record := freeRecord{Ignored: map[string]map[string]string{}}
	for _, pattern := range free.ignored {
		record.Ignored[pattern.String()] = digestsAt(pattern, manifest)
	}
	owned := fieldsOf(applied, manager.isUs)
	fields := watchedFields(owned.union(also), applied, record.masked(manifest))
	for _, p := range free.blank {
		value, _ := p.Get(applied.Object)
		at, ours := owned.locate(p, applied.Object)
		stillBlank := isBlank(p[len(p)-1].Name, value)
		if ours == heldWhole && !stillBlank && !kubejson.IsComposite(value) {
			record.Filled = append(record.Filled, p.String())
		}
		switch l, held := fields.locate(p, applied.Object); {
		case held == heldWithin:
			record.Within = append(record.Within, p.String())
		case at.namesAnItem():
		case ours == heldWhole && stillBlank && value != nil && keepsBlanks(applied, p):
			// An empty label or an emptyDir means something by being there, so its removal is drift.
			fields = fields.with(at, fieldSet{itself: map[string]any{}})
		case held != notHeld:
			fields = fields.without(l)
		}
	}
	return cluster.Receipt{
		UID: applied.GetUID(), Hash: hash, ResourceVersion: applied.GetResourceVersion(), Free: string(marshal(record)),
		Fields: string(kubejson.Encode(&unstructured.Unstructured{Object: fields})), Values: valuesAt(fields, record.masked(applied)),
	}
}

// watchedFields is the fields that we own and the manifest sets, less those that others may change in good faith.
func watchedFields(owned fieldSet, live, manifest *unstructured.Unstructured) fieldSet {
	owned = owned.without(replicasAt).without(labelAt(cluster.TrackingLabel)) // see [scalingOf]
	for _, name := range cluster.MarkAnnotations {
		owned = owned.without(annotationAt(name))
	}
	if live.Object["aggregationRule"] != nil {
		owned = owned.without(Location{"f:rules"})
	}
	fields := setBy(manifest.Object, owned, emptyIsPolicy(manifest))
	if slices.ContainsFunc(managers(live), manager.wroteContent) {
		fields = withDuplicatesWhole(fields, live.Object)
	}
	return fields
}

// setBy returns the fields that a manifest gives. A null or an empty map counts only
// withEmpty, since such a field would stand for whatever others put in it.
func setBy(manifest any, fields fieldSet, withEmpty bool) fieldSet {
	out := fieldSet{}
	for key := range fields {
		children, _ := fields.child(key)
		part, given := step(manifest, key)
		inner, isMap := part.(map[string]any)
		switch {
		case key == itself:
			out[key] = fields[key]
		case !given:
		case children.isPresenceOnly():
			out[key] = fields[key]
		case len(children) > 0:
			if kept := setBy(part, children, withEmpty && key != "f:metadata"); len(kept) > 0 && !kept.isPresenceOnly() {
				out[key] = map[string]any(kept)
			}
		case withEmpty || part != nil && (!isMap || len(inner) > 0):
			out[key] = fields[key]
		}
	}
	return out
}

// valuesAt is a digest of an object's values at these fields. Receipts are stored, so how it is made must not change.
func valuesAt(fields fieldSet, u *unstructured.Unstructured) string {
	var values []any
	var walk func(fields fieldSet, value any)
	walk = func(fields fieldSet, value any) {
		for _, key := range slices.Sorted(maps.Keys(fields)) {
			part, found := step(value, key)
			if children, _ := fields.child(key); len(children) > 0 {
				values = append(values, found)
				walk(children, part)
			} else if duplicates := allWithKey(value, key); len(duplicates) > 1 {
				values = append(values, duplicates)
			} else {
				values = append(values, part)
			}
		}
	}
	walk(fields, u.Object)
	return kubejson.Digest(marshal(values))
}

// withDuplicatesWhole makes each key that the object has more than once stand for the whole of those items.
func withDuplicatesWhole(fields fieldSet, value any) fieldSet {
	out := maps.Clone(fields)
	for _, key := range fields.keys() {
		children, _ := fields.child(key)
		part, _ := step(value, key)
		if len(allWithKey(value, key)) > 1 {
			out[key] = map[string]any{}
		} else {
			out[key] = map[string]any(withDuplicatesWhole(children, part))
		}
	}
	return out
}
