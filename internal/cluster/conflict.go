package cluster

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/field"
)

// maxNamedFields is how many of one manager's fields a message names.
const maxNamedFields = 5

// conflicts are the fields that an apply would take from other managers, by manager.
type conflicts map[string][]string

// newConflicts returns those of a refused apply's conflicts that we may not overrule. We
// may put back a field that we have set before, and overwrite what has no known author.
func newConflicts(causes []metav1.StatusCause, live *unstructured.Unstructured, last lastApply) conflicts {
	set := last.fields.with(labelAt(TrackingLabel), fieldSet{})
	for _, name := range ourAnnotations {
		set = set.with(annotationAt(name), fieldSet{})
	}
	if _, noted := live.GetAnnotations()[replicasAnnotation]; noted && last.known {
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
		if name != fieldManager && name != unknownManager && !set.hasPrinted(cause.Field) {
			found[name] = append(found[name], strings.TrimPrefix(cause.Field, "."))
		}
	}
	return found
}

// stringDataConflicts returns the values of a Secret that the body would change for the first time, and that another
// manager has applied as stringData. The server sees no conflict there, since it has that manager own no key of data.
func stringDataConflicts(live, body *unstructured.Unstructured, last lastApply) conflicts {
	var changed []location
	for key, value := range nestedMap(body, "data") {
		setBefore := last.fields.has(location{"f:data", "f:" + key})
		if has, there := nestedMap(live, "data")[key]; there && has != value && !setBefore {
			changed = append(changed, location{"f:stringData", "f:" + key})
		}
	}
	return conflictsAt(live, changed)
}

// conflictsAt returns the other managers of these fields.
func conflictsAt(live *unstructured.Unstructured, fields []location) conflicts {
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

// cleared warns of each field, for an update that has removed them.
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

// refusal is nil if there are no conflicts.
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
	return fatal(appcontext.ReasonOwnedByOther, "it was there before, and "+strings.Join(parts, ", and ")+
		"; make the manifest agree, or set takeOver: true to overwrite the object and own it")
}
