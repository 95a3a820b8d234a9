package ownership

import "k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

// staleFields returns the fields that we have set and no longer want, and that an apply would leave
// because someone else owns them. That is anyone who wrote the same value as we did, or a hand that has
// changed it since. A controller that has changed such a field has made it its own, and keeps it.
func staleFields(live, wanted *unstructured.Unstructured, last lastApply) []Location {
	owned := ownersOfFields(live)
	stale := unwanted(nil, owned.ours, owned.others, wanted.Object)
	if last.exact {
		stale = append(stale, unwanted(nil, last.fields, fieldsOf(live, manager.isHand), wanted.Object)...)
	}
	return stale
}

// unwanted returns the fields that both sets have, and that are not wanted. A list's item goes
// whole. A map does only if the others own nothing in it that we did not set.
func unwanted(at Location, set, theirs fieldSet, wanted any) []Location {
	var found []Location
	for _, key := range set.keys() {
		ourPart, _ := set.child(key)
		theirPart, shared := theirs.child(key)
		if !shared || ourPart.isPresenceOnly() {
			continue
		}
		if part, isWanted := step(wanted, key); !isWanted && (!isField(key) || ourPart.contains(theirPart)) {
			found = append(found, at.with(key))
		} else {
			found = append(found, unwanted(at.with(key), ourPart, theirPart, part)...)
		}
	}
	return found
}
