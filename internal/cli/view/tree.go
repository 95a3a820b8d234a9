package view

import "github.com/mcsync/mcsync/appcontext"

// Tree draws the context, its apps, their clusters and the resources there.
func (s Style) Tree(snapshot *Snapshot) string {
	root := snapshot.root
	root.status = &snapshot.Status
	tree := s.table(branch(span{snapshot.Title(), bold}, "", &root))
	if detail := snapshot.Detail(); detail != "" {
		tree += s.paint(span{detail, faint}) + "\n"
	}
	return tree
}

// branch returns the rows of n and of all below it.
func branch(label span, indent string, n *node) [][]span {
	row := []span{label}
	if n.status != nil {
		status := *n.status
		// A cause rises through every level. It is spelt out at the lowest that is shown.
		if n.explainedBelow(status.Reason) {
			status.Message = ""
		}
		row = append(row, stateSpan(status), span{join("  ", tally(status), why(status)), plain})
	}
	rows := [][]span{row}
	names := n.names()
	for i, name := range names {
		fork, trunk := "├─ ", "│  "
		if i == len(names)-1 {
			fork, trunk = "└─ ", "   "
		}
		rows = append(rows, branch(span{indent + fork + Clean(name), plain}, indent+trunk, n.children[name])...)
	}
	return rows
}

func (n *node) explainedBelow(reason appcontext.Reason) bool {
	if reason == "" {
		return false
	}
	for _, child := range n.children {
		if child.status != nil && child.status.Reason == reason || child.explainedBelow(reason) {
			return true
		}
	}
	return false
}
