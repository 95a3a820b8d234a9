package view

import (
	"slices"

	"github.com/mcsync/mcsync/appcontext"
)

// Tree draws the context, its apps, their clusters and the resources there.
func (s Style) Tree(snapshot *Snapshot) string { return s.lines(snapshot.tree()) }

func (s *Snapshot) tree() [][]span {
	root := s.root
	root.status, root.observed = &s.Status, s.Observed
	lines := align(branch(span{s.Title(), bold}, "", &root, appcontext.LevelContext, ""))
	if detail := s.Detail(); detail != "" {
		lines = append(lines, []span{{detail, faint}})
	}
	return lines
}

// branch returns the rows of n and of all below it. above is the reason of a resource's cluster.
func branch(label span, indent string, n *node, level appcontext.Level, above appcontext.Reason) [][]span {
	row := []span{label}
	if n.status != nil {
		status := *n.status
		// A cause rises through every level. It is spelt out at the lowest that is shown.
		// That is the cluster, for one that befalls all the resources there.
		spelt := !n.explainedBelow(status.Reason)
		if slices.Contains(wholesale, status.Reason) {
			spelt = status.Reason != above && (spelt || level == appcontext.LevelCluster)
		}
		if level == appcontext.LevelCluster {
			above = status.Reason
			status.Message = withoutPlace(status.Message)
		}
		if !spelt {
			status.Message = ""
		}
		cause := why(status)
		if cause == "" && n.observed != nil && !n.explainedBelow(n.observed.Reason) {
			cause = whyUnready(n.observed)
		}
		// The state is about the current revision, and explains nothing of an earlier one.
		if _, troubled := earlierSymptom(appcontext.Entry{Status: *n.status, Observed: n.observed}); troubled && len(n.children) == 0 && why(status) != "" {
			cause = join("; ", cause, whyUnready(n.observed))
		}
		row = append(row, shownState(level, status, n.observed), healthSpan(status, n.observed), span{join("  ", tally(status), drift(n.observed), cause), plain})
	}
	rows := [][]span{row}
	names := n.names()
	for i, name := range names {
		fork, trunk := "├─ ", "│  "
		if i == len(names)-1 && n.more == "" {
			fork, trunk = "└─ ", "   "
		}
		rows = append(rows, branch(span{indent + fork + Clean(name), plain}, indent+trunk, n.children[name], level+1, above)...)
	}
	if n.more != "" {
		rows = append(rows, []span{{indent + "└─ " + n.more, plain}, {}, {}, {n.census, plain}})
	}
	return rows
}

func (n *node) explainedBelow(reason appcontext.Reason) bool {
	if reason == "" {
		return false
	}
	for _, child := range n.children {
		if child.status != nil && child.status.Reason == reason ||
			child.observed != nil && child.observed.Reason == reason || child.explainedBelow(reason) {
			return true
		}
	}
	return false
}
