package differential

import (
	"fmt"
	"slices"
	"strings"
)

// These differences change which hooks run, and so all that follows. The test therefore
// gives Helm the command or the chart that should have mcsync's result, and compares as ever.
const (
	unchangedChart    difference = "unchanged-chart"
	unfinishedInstall difference = "unfinished-install"
	earlierJob        difference = "earlier-job"
	stuckRollback     difference = "stuck-rollback"
)

// stepOutcome is the two namespaces after a step.
type stepOutcome struct {
	verb   verb
	failed bool
	chart  chart
	// ours and theirs are mcsync's objects and Helm's, by name.
	ours, theirs map[string]fields
}

// holdsOldClaim reports whether mcsync still has a claim that is not in the chart.
func (s stepOutcome) holdsOldClaim() bool {
	return slices.ContainsFunc(optionalParts, func(p part) bool { return p.kind == claimKind && s.ours[p.name] != nil && !s.chart.has(p) })
}

// objectOutcome is one object around one step.
type objectOutcome struct {
	part
	step                   stepOutcome
	ours, theirs           fields
	ourBefore, theirBefore fields
}

// existence stands for a path where only one of the two has the object.
const existence = "its existence"

// helmRule allows an object to differ at a path.
type helmRule struct {
	name   difference
	allows func(o objectOutcome, path string) bool
}

var helmRules = []helmRule{
	{"hook-in-place", func(o objectOutcome, path string) bool {
		return o.isHook() && o.isPrecious() && o.kind != jobKind && path == uidPath && o.ours[path] == kept
	}},
	{"hook-password", func(o objectOutcome, path string) bool {
		return o.isHook() && path == passwordPath && o.ours[path] == kept
	}},
	{"kept-hook", func(o objectOutcome, path string) bool {
		return o.isHook() && o.keep && o.kind != jobKind && path == existence && o.ours != nil
	}},
	{"hook-leftovers", func(o objectOutcome, path string) bool {
		return o.isHook() && !o.isPrecious() && o.step.verb == uninstall && path == existence && o.ours == nil
	}},
	{"late-prune", func(o objectOutcome, path string) bool {
		if o.isHook() || o.ours[uidPath] != kept {
			return false
		}
		if path == existence {
			return o.step.failed && (!o.step.chart.has(o.part) || o.theirBefore == nil)
		}
		// The object is wanted again, and only Helm has had to make it anew.
		return o.theirBefore == nil && (path == uidPath || path == passwordPath)
	}},
	{"rollback-data", func(o objectOutcome, path string) bool {
		return !o.isHook() && o.isPrecious() && o.step.verb == rollback && path == existence && o.ours[uidPath] == kept && o.step.holdsOldClaim()
	}},
	{"forgotten-object", func(o objectOutcome, path string) bool {
		unwanted := o.step.verb == uninstall || !o.step.failed && !o.step.chart.has(o.part)
		return !o.isHook() && !o.keep && o.name != folderCRD.name && unwanted && path == existence && o.ours == nil
	}},
	{"crds-updated", func(o objectOutcome, path string) bool {
		if o.name != folderCRD.name || path != versionPath {
			return false
		}
		if o.step.verb == install || o.step.verb == upgrade {
			return o.ours[path] == fmt.Sprintf(`"%d"`, o.step.chart.version)
		}
		return o.ours[path] == o.ourBefore[path]
	}},
	{"crds-deleted", func(o objectOutcome, path string) bool {
		return o.name == folderCRD.name && o.step.verb == uninstall && path == existence && o.ours == nil
	}},
	{"crd-rollback", func(o objectOutcome, path string) bool {
		if o.kind != crdKind || o.name == folderCRD.name {
			return false
		}
		// The two stay apart until a step writes the CRD.
		stillApart := o.ourBefore[versionPath] != o.theirBefore[versionPath] && o.theirs[versionPath] == o.theirBefore[versionPath]
		return (o.step.verb == rollback || stillApart) && o.ours != nil && o.ours[versionPath] == o.ourBefore[versionPath] && (path == versionPath || path == existence)
	}},
}

// withoutRepeats drops each sending of a hook that mcsync applies in place, if the
// cluster has that version of it already. Helm writes it again, and mcsync has nothing to write.
func (h *helmTrial) withoutRepeats(sent []string) []string {
	held := map[string]bool{}
	for name, f := range h.last.ours {
		held[name+"@"+strings.Trim(f[versionPath], `"`)] = true
	}
	return slices.DeleteFunc(sent, func(sending string) bool {
		name, _, _ := strings.Cut(sending, "@")
		p := h.parts[slices.IndexFunc(h.parts, func(p part) bool { return p.name == name })]
		inPlace := p.kind != jobKind && (!p.isHook() || !p.replacedFirst() || p.isPrecious())
		repeat := inPlace && held[sending]
		held[sending] = p.keep || !strings.Contains(p.policy, "hook-succeeded")
		return repeat
	})
}

const policyPath = "metadata.annotations.helm.sh/hook-delete-policy"

func (h *helmTrial) compareObject(step stepOutcome, p part) {
	o := objectOutcome{part: p, step: step, ours: step.ours[p.name], theirs: step.theirs[p.name], ourBefore: h.last.ours[p.name], theirBefore: h.last.theirs[p.name]}
	if p.kind == jobKind && !p.replacedFirst() && o.theirs != nil {
		// Helm's chart has had before-hook-creation added.
		o.theirs[policyPath] = fmt.Sprintf("%q", p.policy)
		if o.ourBefore != nil && o.ours[uidPath] == fresh {
			h.meet(earlierJob, p.name)
		}
	}
	paths := differingPaths(o.ours, o.theirs)
	if (o.ours == nil) != (o.theirs == nil) {
		paths = []string{existence}
	}
	for _, path := range paths {
		i := slices.IndexFunc(helmRules, func(r helmRule) bool { return r.allows(o, path) })
		switch {
		case i >= 0:
			h.meet(helmRules[i].name, p.name+": "+path)
		case path == existence:
			h.Errorf("%s %s exists with mcsync: %t, and with Helm: %t", p.kind, p.name, o.ours != nil, o.theirs != nil)
		default:
			h.Errorf("%s %s: %s is <%s> with mcsync and <%s> with Helm", p.kind, p.name, path, o.ours[path], o.theirs[path])
		}
	}
	h.level(o)
}

// level deletes an object that only one of the two has, so that the next step starts
// level. An object that mcsync has yet to prune stays, since a later step must see it go.
func (h *helmTrial) level(o objectOutcome) {
	switch {
	case o.ours == nil && o.theirs != nil:
		h.theirs.remove(o.part)
		delete(o.step.theirs, o.name)
	case o.ours != nil && o.theirs == nil && o.isHook():
		h.ours.remove(o.part)
		delete(o.step.ours, o.name)
	}
}
