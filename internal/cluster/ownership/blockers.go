package ownership

import (
	"regexp"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// An apply leaves the fields that it does not own, so a default or a hand's edit can make a valid
// manifest invalid: rollingUpdate stays beside type: Recreate, or value beside valueFrom. No schema says
// which fields exclude each other. The server does say where it found fault, and judges any guess.

const (
	// blockerReach is how many levels above a faulty field the search goes.
	blockerReach = 2
	// maxSuspects bounds the dry runs for one object.
	maxSuspects = 64
)

// FindBlockers returns the fewest fields, among those that the manifest does not set, without which valid
// holds. It looks at the faulty fields first, and then further and further around them. It returns nil if none help.
func (u *Update) FindBlockers(live *unstructured.Unstructured, causes []metav1.StatusCause, valid func(cleared []Location) (bool, error)) ([]Location, error) {
	foreign := foreignFields(live, u.marked(u.manifest.DeepCopy()))
	tried := 0
	for reach := range blockerReach + 1 {
		suspects := slices.DeleteFunc(slices.Clone(foreign), func(l Location) bool {
			return !slices.ContainsFunc(causes, func(c metav1.StatusCause) bool { return l.isNear(c.Field, reach) })
		})
		if len(suspects) == tried || len(suspects) > maxSuspects {
			continue
		}
		tried = len(suspects)
		helps, err := valid(suspects)
		if err != nil {
			return nil, err
		}
		if helps {
			return acquit(suspects, valid)
		}
	}
	return nil, nil
}

// acquit narrows the suspects down, by leaving out each one that need not be cleared for the object to be valid.
func acquit(suspects []Location, valid func(cleared []Location) (bool, error)) ([]Location, error) {
	for i := len(suspects) - 1; i >= 0 && len(suspects) > 1; i-- {
		rest := slices.Concat(suspects[:i], suspects[i+1:])
		innocent, err := valid(rest)
		if err != nil {
			return nil, err
		}
		if innocent {
			suspects = rest
		}
	}
	return suspects, nil
}

// foreignFields returns the outermost fields that the live object has and the manifest does not. An item that
// a controller has added to a list, such as a sidecar, is no alternative to anything, and is not among them.
func foreignFields(live, manifest *unstructured.Unstructured) []Location {
	var found []Location
	controlled := fieldsOf(live, manager.isController)
	var walk func(at Location, has, wants any, managed fieldSet)
	walk = func(at Location, has, wants any, managed fieldSet) {
		keys := managed.keys()
		if fields, isMap := has.(map[string]any); isMap {
			keys = nil
			for name := range fields {
				keys = append(keys, "f:"+name)
			}
			slices.Sort(keys)
		}
		for _, key := range keys {
			value, there := step(has, key)
			wanted, _ := step(wants, key)
			part, _ := managed.child(key)
			byController := controlled.has(at.with(key))
			switch {
			case !there || len(at) == 0 && (key == "f:metadata" || key == "f:status"):
			case wanted != nil && wanted != "":
				walk(at.with(key), value, wanted, part)
			case isField(key) || !byController:
				found = append(found, at.with(key))
			}
		}
	}
	walk(nil, live.Object, manifest.Object, ownersOfFields(live).all())
	return found
}

var subscript = regexp.MustCompile(`\[[^\]]*\]`)

// isNear reports whether the field is inside, or contains, the ancestor that is this many levels above a faulty field.
// It ignores list indexes, because the server's indexes refer to a merged object that it does not return.
func (l Location) isNear(faulty string, levels int) bool {
	names := strings.Split(subscript.ReplaceAllString(faulty, ""), ".")
	names = names[:max(0, len(names)-levels)]
	for _, key := range l {
		if len(names) == 0 || !isField(key) {
			continue
		}
		if key != "f:"+names[0] {
			return false
		}
		names = names[1:]
	}
	return true
}
