package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
)

// maxListed bounds a list of resources in a summary.
const maxListed = 20

var (
	keptResources      = pattern{appcontext.Deleted, appcontext.ReasonKept}
	abandonedResources = pattern{appcontext.Deleted, appcontext.ReasonAbandoned}
	waitingResources   = pattern{appcontext.Pending, appcontext.ReasonWaiting}
	unselected         = pattern{appcontext.Applied, appcontext.ReasonUnselected}
	retryingResources  = pattern{state: appcontext.Retrying}
)

// HeldUp reports whether some resource waits, or is being tried again.
func (s *Snapshot) HeldUp() bool {
	return len(s.resources(waitingResources))+len(s.resources(retryingResources)) > 0
}

// Exceptions lists the resources and apps that were pruned, that were left on their clusters,
// that hold the run up, and that failed. statusCommand is how to see all of a long list.
func (s Style) Exceptions(snapshot *Snapshot, statusCommand string) string {
	var b strings.Builder
	list := func(heading span, p pattern, entries []appcontext.Entry) {
		if len(entries) > 0 {
			b.WriteString(s.paint(heading) + "\n")
		}
		// Someone has to clear away what was abandoned, and so needs all of it.
		limit := maxListed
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
	list(span{"Pruned:", cyan}, pattern{state: appcontext.Deleted}, snapshot.pruned())
	placements := snapshot.placements()
	for _, group := range []struct {
		heading span
		pattern pattern
	}{
		{span{"Kept:", yellow}, keptResources},
		{span{"Abandoned, and still on the cluster:", red}, abandonedResources},
		{span{"Unselected:", yellow}, unselected},
		{span{"Deferred:", yellow}, pattern{appcontext.Retrying, appcontext.ReasonDeferred}},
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

// pruned has one entry for a resource, whose path names all the clusters that lost it.
func (s *Snapshot) pruned() []appcontext.Entry {
	if s.Status.Operation == appcontext.Uninstall {
		return nil
	}
	var entries []appcontext.Entry
	clusters := map[appcontext.Path][]string{}
	for _, e := range s.resources(pattern{state: appcontext.Deleted}) {
		if keptResources.matches(e.Status) || abandonedResources.matches(e.Status) || e.Status.Reason == appcontext.ReasonUnselected {
			continue
		}
		path := appcontext.Path{App: e.Path.App, Resource: e.Path.Resource}
		if clusters[path] == nil {
			entries = append(entries, appcontext.Entry{Path: path})
		}
		clusters[path] = append(clusters[path], e.Path.Cluster)
	}
	for i, e := range entries {
		entries[i].Path.Cluster = abbreviate(clusters[e.Path])
	}
	return entries
}
