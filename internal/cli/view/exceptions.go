package view

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
)

// maxListed bounds a list of resources in a summary.
const maxListed = 20

var (
	keptResources      = pattern{appcontext.Deleted, appcontext.ReasonKept}
	abandonedResources = pattern{appcontext.Deleted, appcontext.ReasonAbandoned}
	resourcesInUse     = pattern{appcontext.Deleted, appcontext.ReasonInUse}
	recreatedResources = pattern{appcontext.Applied, appcontext.ReasonRecreated}
	waitingResources   = pattern{appcontext.Pending, appcontext.ReasonWaiting}
	unselected         = pattern{appcontext.Applied, appcontext.ReasonUnselected}
	retryingResources  = pattern{state: appcontext.Retrying}
)

// HeldUp reports whether some resource waits, or is being tried again.
func (s *Snapshot) HeldUp() bool {
	return len(s.resources(waitingResources))+len(s.resources(retryingResources)) > 0
}

// Exceptions lists the resources and apps that were deleted, that were left on their clusters,
// that hold the run up, and that failed. statusCommand is how to see all of a long list.
func (s Style) Exceptions(snapshot *Snapshot, statusCommand string) string {
	var b strings.Builder
	list := func(heading span, p pattern, entries []appcontext.Entry) {
		if len(entries) > 0 {
			b.WriteString(s.paint(heading) + "\n")
		}
		// Someone has to clear away what was abandoned, and so needs all of it. No lost data goes unnamed, either.
		limit := max(maxListed, countWithData(entries))
		if p == abandonedResources {
			limit = len(entries)
		}
		for _, e := range entries[:min(len(entries), limit)] {
			if p.reason != "" && p.reason == e.Status.Reason {
				e.Status.Reason = "" // The heading says it.
			}
			b.WriteString("  " + join(": ", s.paint(span{place(e.Path), bold}), cut(why(e.Status), maxMessageColumns)) + "\n")
		}
		if rest := len(entries) - limit; rest > 0 {
			command := statusCommand
			if entries[0].Path.Resource != "" { // An app's state on a cluster may be another.
				command += " --state " + string(p.state)
			}
			fmt.Fprintf(&b, "  and %d more; see `%s`\n", rest, command)
		}
	}
	deleted := byResource(slices.DeleteFunc(snapshot.resources(pattern{state: appcontext.Deleted}), func(e appcontext.Entry) bool { return e.Status.Reason != "" }))
	if snapshot.Status.Operation == appcontext.Uninstall {
		list(span{"Deleted, with their data:", red}, pattern{state: appcontext.Deleted}, deleted[:countWithData(deleted)])
	} else {
		list(span{"Pruned:", cyan}, pattern{state: appcontext.Deleted}, deleted)
	}
	list(span{"Deleted and made again:", yellow}, recreatedResources, byResource(snapshot.resources(recreatedResources)))
	placements := snapshot.placements()
	for _, group := range []struct {
		heading span
		pattern pattern
	}{
		{span{"Kept:", yellow}, keptResources},
		{span{"Kept in an earlier namespace:", yellow}, pattern{appcontext.Applied, appcontext.ReasonKept}},
		{span{"Pruned later:", cyan}, resourcesInUse},
		{span{"Left as they are:", yellow}, pattern{appcontext.Applied, appcontext.ReasonLeftAsIs}},
		{span{"Abandoned, and still on the cluster:", red}, abandonedResources},
		{span{"Unselected:", yellow}, unselected},
		{span{"Deferred:", yellow}, pattern{appcontext.Retrying, appcontext.ReasonDeferred}},
		{span{"Closed:", yellow}, pattern{appcontext.Pending, appcontext.ReasonClosed}},
		{span{"Held:", yellow}, pattern{appcontext.Pending, appcontext.ReasonHeld}},
		{span{"Not reached:", yellow}, pattern{appcontext.Pending, appcontext.ReasonRolloutStopped}},
		{span{"Waiting:", yellow}, waitingResources},
		{span{"Retrying:", yellow}, retryingResources},
		{span{"Failed:", red}, pattern{state: appcontext.Failed}},
	} {
		// Each app is listed once. Whatever it is still pending for, it is waiting.
		var own []appcontext.Entry
		placements = slices.DeleteFunc(placements, func(e appcontext.Entry) bool {
			fits := group.pattern.matches(e.Status) || group.pattern == waitingResources && e.Status.State == appcontext.Pending
			if fits {
				own = append(own, e)
			}
			return fits
		})
		resources := slices.DeleteFunc(snapshot.resources(group.pattern), func(e appcontext.Entry) bool {
			return slices.Contains(wholesale, e.Status.Reason)
		})
		list(group.heading, group.pattern, append(overClusters(own), resources...))
	}
	return b.String()
}

// byResource has one entry for a resource, whose path names all its clusters. Those that hold data come first.
func byResource(all []appcontext.Entry) []appcontext.Entry {
	var withData, others []appcontext.Entry
	clusters := map[appcontext.Path][]string{}
	for _, e := range all {
		path := appcontext.Path{App: e.Path.App, Resource: e.Path.Resource}
		switch {
		case clusters[path] != nil:
		case holdsData(e):
			withData = append(withData, appcontext.Entry{Path: path, Status: appcontext.Status{Message: e.Status.Message}})
		default:
			others = append(others, appcontext.Entry{Path: path})
		}
		clusters[path] = append(clusters[path], e.Path.Cluster)
	}
	entries := slices.Concat(withData, others)
	for i, e := range entries {
		entries[i].Path.Cluster = abbreviate(clusters[e.Path])
	}
	return entries
}

// holdsData goes by the kind in a resource's name, "<name>+<Kind>". A StatefulSet's status says so if its claims went with it.
func holdsData(e appcontext.Entry) bool {
	return dataKinds.MatchString(e.Path.Resource) || strings.Contains(e.Path.Resource, "+StatefulSet") && e.Status.Reason == "" && e.Status.Message != ""
}

var dataKinds = regexp.MustCompile(`\+(PersistentVolume(Claim)?|VolumeSnapshot(Content)?)\b`)

// countWithData counts the entries at the head of a list that hold data.
func countWithData(entries []appcontext.Entry) int {
	if i := slices.IndexFunc(entries, func(e appcontext.Entry) bool { return !holdsData(e) }); i >= 0 {
		return i
	}
	return len(entries)
}
