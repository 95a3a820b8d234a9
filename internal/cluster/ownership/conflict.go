package ownership

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/kubejson"
	"github.com/mcsync/mcsync/internal/model/field"
)

// MayForce reports whether the apply may be forced without looking for conflicts first.
func (u *Update) MayForce() bool {
	// An object that carries this manifest has had each of its fields from us before.
	return u.overwrites() || u.isHash(u.found.hash)
}

// CheckStringData refuses a body that would overwrite another manager's value in a Secret, which the server would not notice.
func (u *Update) CheckStringData(current, body *unstructured.Unstructured) error {
	if !u.req.IsSecret() {
		return nil
	}
	return stringDataConflicts(current, body, u.last).refusal()
}

// CheckConflicts judges the conflicts for which the server has refused an apply. It returns nil if we may overrule them all.
func (u *Update) CheckConflicts(current *unstructured.Unstructured, causes []metav1.StatusCause) error {
	return newConflicts(causes, current, u.last).refusal()
}

// MayClear refuses to clear blockers that another manager has set, unless we may overwrite the object.
// If we may, it returns a warning for each such field.
func (u *Update) MayClear(planned *unstructured.Unstructured, blockers []Location) (warnings []string, _ error) {
	owners := conflictsAt(planned, blockers)
	if len(owners) > 0 && !u.overwrites() {
		return nil, owners.refusal()
	}
	return owners.cleared(), nil
}

// maxNamedFields is how many of one manager's fields a message names.
const maxNamedFields = 5

// conflicts are the fields that an apply would take from other managers, by manager.
type conflicts map[string][]string

// newConflicts returns those of a refused apply's conflicts that we may not overrule. We
// may put back a field that we have set before, and overwrite what has no known author.
func newConflicts(causes []metav1.StatusCause, live *unstructured.Unstructured, last lastApply) conflicts {
	set := last.fields.with(labelAt(cluster.TrackingLabel), fieldSet{})
	for _, name := range cluster.MarkAnnotations {
		set = set.with(annotationAt(name), fieldSet{})
	}
	if _, noted := live.GetAnnotations()[cluster.ReplicasAnnotation]; noted && last.known {
		set = set.with(replicasAt, fieldSet{})
	}
	others := fieldsOf(live, manager.isOther)
	for _, digests := range last.free.Ignored {
		for text := range digests {
			p, _ := field.Parse(text)
			if l, held := others.locate(p, live.Object); len(l) > 0 && held != heldInParts {
				set = set.with(l, fieldSet{})
			}
		}
	}

	found := conflicts{}
	for _, cause := range causes {
		quoted, _ := strconv.QuotedPrefix(strings.TrimPrefix(cause.Message, "conflict with "))
		name, _ := strconv.Unquote(quoted)
		if name != FieldManager && name != unknownManager && !set.hasPrinted(cause.Field) {
			found[name] = append(found[name], strings.TrimPrefix(cause.Field, "."))
		}
	}
	return found
}

// stringDataConflicts returns the values of a Secret that the body would change for the first time, and that another
// manager has applied as stringData. The server sees no conflict there, since it has that manager own no key of data.
func stringDataConflicts(live, body *unstructured.Unstructured, last lastApply) conflicts {
	var changed []Location
	for key, value := range kubejson.NestedMap(body, "data") {
		setBefore := last.fields.has(Location{"f:data", "f:" + key})
		if has, there := kubejson.NestedMap(live, "data")[key]; there && has != value && !setBefore {
			changed = append(changed, Location{"f:stringData", "f:" + key})
		}
	}
	return conflictsAt(live, changed)
}

// conflictsAt returns the other managers of these fields.
func conflictsAt(live *unstructured.Unstructured, fields []Location) conflicts {
	found := conflicts{}
	for _, m := range managers(live) {
		for _, l := range fields {
			if m.isOther() && m.name != unknownManager && m.owns(l) {
				found[m.name] = append(found[m.name], l.String())
			}
		}
	}
	return found
}

// cleared returns a warning for each field, for an update that has removed them all.
func (c conflicts) cleared() []string {
	var warnings []string
	for name, fields := range c {
		for _, path := range fields {
			warnings = append(warnings, path+", which "+name+" had set, is cleared, since the manifest is not valid with it")
		}
	}
	slices.Sort(warnings)
	return warnings
}

// refusal returns the fault that names the conflicts, or nil if there are none.
func (c conflicts) refusal() error {
	if len(c) == 0 {
		return nil
	}
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(c)) {
		fields := slices.Compact(slices.Sorted(slices.Values(c[name])))
		if more := len(fields) - maxNamedFields; more > 0 {
			fields = append(fields[:maxNamedFields], fmt.Sprintf("and %d more", more))
		}
		parts = append(parts, fmt.Sprintf("the field manager %q has set %s", name, strings.Join(fields, ", ")))
	}
	return cluster.Fatal(appcontext.ReasonOwnedByOther, "it was there before, and "+strings.Join(parts, ", and ")+
		"; make the manifest agree, or set takeOver: true to overwrite the object and own it")
}
