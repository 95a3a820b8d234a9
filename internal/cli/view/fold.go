package view

import (
	"fmt"
	"maps"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
)

const (
	// maxWhole is the most resources that anyone would scroll through.
	maxWhole = 1000
	// A folded tree has this many clusters of an app, and resources of a cluster.
	foldedClusters, foldedResources = 10, 5
)

// Large reports whether the context is better shown [Folded].
func (c Context) Large() bool { return counts(c.Status).Total() > maxWhole }

// Large also goes by the entries, since a context has no counts until its run begins.
func (s *Snapshot) Large() bool { return s.Context.Large() || len(s.allResources()) > maxWhole }

// Troubled returns the apps on clusters whose resources a [Folded] page needs.
func (s *Snapshot) Troubled() (paths []appcontext.Path) {
	for appName, app := range s.root.children {
		for name, cluster := range app.children {
			if cluster.troubled() {
				paths = append(paths, appcontext.Path{App: appName, Cluster: name})
			}
		}
	}
	return paths
}

// troubled reports whether there is anything to explain at or below n.
func (n *node) troubled() bool {
	if o := n.observed; o != nil && (o.Health != appcontext.Ready || drift(o) != "") {
		return true
	}
	return n.status != nil && (n.status.Reason != "" || n.status.State == appcontext.Failed || counts(*n.status).Retrying > 0)
}

// folded returns n with only a few of its clusters and resources, the troubled ones first.
func (n *node) folded(level appcontext.Level) *node {
	var troubled, waiting, calm []string
	for _, name := range n.names() {
		switch child := n.children[name]; {
		case !child.troubled():
			calm = append(calm, name)
		case child.waitsCalmly():
			waiting = append(waiting, name)
		default:
			troubled = append(troubled, name)
		}
	}
	// A fleet that waits for its turn must not crowd out the cluster that it waits for.
	troubled = append(troubled, waiting...)
	names, limit, noun := slices.Concat(troubled, calm), len(n.children), ""
	switch level {
	case appcontext.LevelApp:
		limit, noun = foldedClusters, "more cluster"
	case appcontext.LevelCluster:
		names, limit, noun = troubled, foldedResources, "more resource"
	}
	limit = min(limit, len(names))
	out := &node{status: n.status, observed: n.observed, children: map[string]*node{}}
	for _, name := range names[:limit] {
		out.children[name] = n.children[name].folded(level + 1)
	}
	if rest := names[limit:]; len(rest) > 0 {
		out.more, out.census = plural(len(rest), noun), n.count(level+1, rest)
	}
	return out
}

// count sums up some children, as in "2 Failed, 988 Instantiated and Ready".
func (n *node) count(level appcontext.Level, names []string) string {
	alike := map[string]int{}
	for _, name := range names {
		if child := n.children[name]; child.status != nil {
			var health string
			if o := shownHealth(*child.status, child.observed); o != nil {
				health = atRevision(string(o.Health), o)
			}
			alike[join(" and ", shownState(level, *child.status, child.observed).text, Clean(health))]++
		}
	}
	var parts []string
	for _, words := range slices.Sorted(maps.Keys(alike)) {
		parts = append(parts, fmt.Sprintf("%d %s", alike[words], words))
	}
	return join(", ", parts...)
}

func (s *Snapshot) foldedTree() [][]span {
	folded := Snapshot{Context: s.Context, root: *s.root.folded(appcontext.LevelContext)}
	return append(folded.tree(), []span{{"The tree is folded; --app, --cluster, --state and --health list all that they select", faint}})
}
