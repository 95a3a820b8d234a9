package differential

import (
	"maps"
	"slices"
	"strings"
)

// applyOutcome is one object around one apply.
type applyOutcome struct {
	// last and now are the previous manifest and this one.
	last, now fields
	// before is mcsync's object before the apply. kubectl's had the same content.
	before fields
	edited map[string]edit
	// ours and theirs are what mcsync and kubectl have made of it.
	ours, theirs fields
}

// kubectlRule allows a field to differ. It also says which value mcsync must have then.
type kubectlRule struct {
	name   difference
	allows func(a applyOutcome, path string) bool
}

const replicas = "spec.replicas"

var kubectlRules = []kubectlRule{
	{"dropped-replicas", func(a applyOutcome, path string) bool {
		return path == replicas && a.now[path] == "" && a.stays(path)
	}},
	{"autoscaled-replicas", func(a applyOutcome, path string) bool {
		return path == replicas && a.edited[path] == autoscale && a.now[path] == a.last[path] && a.stays(path)
	}},
	{"filled-blank", func(a applyOutcome, path string) bool {
		return (a.isBlank(path) || a.now[path] == "" && blank(a.last[path])) && a.edited[path] != "" && a.stays(path) && (a.last[path] == "" || blank(a.last[path]))
	}},
	{"dropped-parent", func(a applyOutcome, path string) bool {
		// The defaults around an edit's field stay with it.
		parent := a.droppedParent(path)
		return parent != "" && a.keepsAnEditIn(parent) && a.theirs[path] == "" && a.last[path] == "" && a.stays(path)
	}},
	{"duplicate-keys", func(a applyOutcome, path string) bool {
		return a.hasDuplicates(path) && a.followsManifest(path)
	}},
}

func (a applyOutcome) stays(path string) bool { return a.ours[path] == a.before[path] }

// wantedOrder returns the keys of a live list's items, without those that the manifest lacks.
func (a applyOutcome) wantedOrder(live fields, path string) []string {
	wanted := strings.Fields(a.now[path])
	return slices.DeleteFunc(strings.Fields(live[path]), func(key string) bool { return !slices.Contains(wanted, key) })
}

func isOrder(path string) bool { return strings.HasSuffix(path, "[]") }

func blank(value string) bool { return slices.Contains([]string{`""`, "null", "{}", "[]"}, value) }

// isBlank reports whether the manifest has a blank at the path, or around it.
func (a applyOutcome) isBlank(path string) bool {
	for outer, value := range a.now {
		if blank(value) && within(path, outer) {
			return true
		}
	}
	return false
}

// droppedParent returns the outermost map or list around the field that has left the manifest, or "".
func (a applyOutcome) droppedParent(path string) string {
	for i, c := range path {
		if outer := path[:i]; (c == '.' || c == '[') && len(a.last.under(outer)) > 0 && len(a.now.under(outer)) == 0 {
			return outer
		}
	}
	return ""
}

// keepsAnEditIn reports whether mcsync has kept a field in there that an edit has added.
func (a applyOutcome) keepsAnEditIn(outer string) bool {
	for path := range a.ours.under(outer) {
		if a.edited[path] != "" && a.last[path] == "" && a.stays(path) {
			return true
		}
	}
	return false
}

// hasDuplicates reports whether the field is in a list that has a key twice, in either manifest.
func (a applyOutcome) hasDuplicates(path string) bool {
	list := path[:max(0, strings.LastIndex(path, "["))] + "[]"
	return strings.Contains(a.last[list]+a.now[list], "#")
}

// followsManifest reports whether mcsync's field is the manifest's, or else an edit's that no manifest has had a say in.
func (a applyOutcome) followsManifest(path string) bool {
	switch {
	case isOrder(path):
		return slices.Equal(strings.Fields(a.now[path]), a.wantedOrder(a.ours, path))
	case a.now[path] == `""`:
		return a.ours[path] == ""
	case a.now[path] != "" || a.last[path] != "":
		return a.ours[path] == a.now[path]
	case strings.HasSuffix(path, ".fieldRef.apiVersion"):
		// This is a default.
		return (a.ours[path] != "") == (a.now[strings.TrimSuffix(path, "apiVersion")+"fieldPath"] != "")
	default:
		return a.edited[path] != "" && a.stays(path)
	}
}

// blockedField is the difference where kubectl fails, because what it leaves of the live object makes the manifest invalid.
const blockedField difference = "blocked-field"

// alternatives are the fields that hold settings which exclude each other, or in which a key can clash.
var alternatives = []string{".readinessProbe.", ".strategy.", ".updateStrategy.", ".env[", ".ports[", ".volumes["}

// checkUnblocked judges an object that kubectl has failed to apply. kubectl must be able to create it from the same manifest.
// mcsync's object must have what that gives, and differ from it only by what it had before and no manifest has set.
func (k *kubectlTrial) checkUnblocked(o *appliedObject, a applyOutcome) {
	k.meet(blockedField, o.name)
	scratch := k.kube.In(k.scratch)
	fresh := k.content(scratch.Create(encode(k, o.object(k))).Object)
	scratch.Delete(o.kind, o.name)
	if a.ours["metadata.uid"] != a.before["metadata.uid"] && a.before != nil {
		k.Errorf("%s: mcsync has replaced it", o.name)
	}
	for _, path := range differingPaths(a.ours, fresh) {
		allowed := slices.ContainsFunc(kubectlRules, func(r kubectlRule) bool { return r.allows(a, path) })
		unset := (a.now[path] == "" && a.last[path] == "" || blank(a.now[path])) && a.stays(path)
		ordered := isOrder(path) && a.followsManifest(path)
		if !allowed && !unset && !ordered && !allocated.MatchString(path) {
			k.Errorf("%s: %s is <%s> with mcsync, and <%s> in a new object. It was <%s>", o.name, path, a.ours[path], fresh[path], a.before[path])
		}
	}
	for _, path := range slices.Sorted(maps.Keys(a.edited)) {
		mayBlock := slices.ContainsFunc(alternatives, func(part string) bool { return strings.Contains(path, part) })
		if a.now[path] == "" && a.last[path] == "" && !mayBlock && !a.stays(path) && a.before[path] != "" && !isOrder(path) {
			k.Errorf("%s: mcsync has changed %s from <%s> to <%s>, though it blocks nothing", o.name, path, a.before[path], a.ours[path])
		}
	}
}
