package view

import (
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
)

// wholesale are the reasons that befall an app on a cluster, and so all its resources
// there alike. They are shown once, for the app.
var wholesale = []appcontext.Reason{
	appcontext.ReasonDependency, appcontext.ReasonRollout, appcontext.ReasonPaused, appcontext.ReasonDeferred,
	appcontext.ReasonRolloutStopped, appcontext.ReasonUnselected, appcontext.ReasonHeld, appcontext.ReasonClosed, appcontext.ReasonApproval,
}

// ownPlacements returns the statuses of apps on clusters that have failed or wait for a
// cause which none of their resources has: a hook, a step, or a chart that gave no objects.
func (s *Snapshot) ownPlacements() []appcontext.Entry {
	return slices.DeleteFunc(s.Entries(), func(e appcontext.Entry) bool {
		status := e.Status
		if e.Path.Level() != appcontext.LevelCluster || status.Reason == "" ||
			status.State.Final() && status.State != appcontext.Failed && status.Reason != appcontext.ReasonUnselected {
			return true
		}
		for _, resource := range s.root.children[e.Path.App].children[e.Path.Cluster].children {
			if resource.status != nil && resource.status.Reason == status.Reason {
				return true
			}
		}
		return false
	})
}

// placements returns what is to be said of each app on each cluster as a whole.
// The states are those that a resource would have for the same cause.
func (s *Snapshot) placements() []appcontext.Entry {
	type cause struct {
		path   appcontext.Path
		reason appcontext.Reason
	}
	var entries []appcontext.Entry
	seen := map[cause]bool{}
	resources := slices.DeleteFunc(s.allResources(), func(e appcontext.Entry) bool { return !slices.Contains(wholesale, e.Status.Reason) })
	for _, e := range append(s.ownPlacements(), resources...) {
		path, status := appcontext.Path{App: e.Path.App, Cluster: e.Path.Cluster}, e.Status
		if seen[cause{path, status.Reason}] {
			continue
		}
		seen[cause{path, status.Reason}] = true
		// A resource that never arrived has a message of its own, which is not true of the app.
		if above := s.root.children[path.App].children[path.Cluster].status; above != nil && above.Reason == status.Reason {
			status.Message = above.Message
		}
		entries = append(entries, appcontext.Entry{Path: path, Status: appcontext.Status{
			State: asResource(status), Reason: status.Reason, Message: strings.TrimPrefix(status.Message, path.App+" on "+path.Cluster+": "),
		}})
	}
	return entries
}

func asResource(status appcontext.Status) appcontext.State {
	switch {
	case status.Reason == appcontext.ReasonUnselected:
		return appcontext.Applied
	case status.Reason == appcontext.ReasonDeferred, status.Reason == appcontext.ReasonUnreachable && status.State != appcontext.Failed:
		return appcontext.Retrying
	case status.State == appcontext.Failed && status.Reason != appcontext.ReasonRolloutStopped:
		return appcontext.Failed
	default:
		return appcontext.Pending
	}
}

// overClusters joins the placements that differ only in their cluster.
func overClusters(placements []appcontext.Entry) []appcontext.Entry {
	type alike struct{ app, why string }
	var entries []appcontext.Entry
	clusters := map[alike][]string{}
	for _, e := range placements {
		key := alike{e.Path.App, why(e.Status)}
		if clusters[key] = append(clusters[key], e.Path.Cluster); len(clusters[key]) == 1 {
			entries = append(entries, e)
		}
	}
	for i, e := range entries {
		entries[i].Path.Cluster = abbreviate(clusters[alike{e.Path.App, why(e.Status)}])
	}
	return entries
}
