package view

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/mcsync/mcsync/rsync"
)

const (
	// A plan of more than maxUnfolded steps shows only where something happens.
	maxUnfolded = 20
	// maxAlike is how many neighbours in one state it shows even so.
	maxAlike = 3
	// maxNameColumns leaves room for the verb and the state on 80 columns.
	maxNameColumns = 52
)

// stepNode is a step with those inside it.
type stepNode struct {
	rsync.Step
	inside []stepNode
}

// nest leaves out the handlers that were not needed.
func nest(steps []rsync.Step) (nodes []stepNode) {
	for len(steps) > 0 {
		n := 1
		for n < len(steps) && steps[n].Depth > steps[0].Depth {
			n++
		}
		if s := steps[0]; s.Verb != "onError" || s.State != rsync.PlanPending && s.State != rsync.PlanSkipped {
			nodes = append(nodes, stepNode{s, nest(steps[1:n])})
		}
		steps = steps[n:]
	}
	return nodes
}

// explains reports whether one of some steps says why what they are inside is in a state.
// A cause rises through every level, and is spelt out at the lowest.
func explains(nodes []stepNode, state rsync.PlanState) bool {
	return state != rsync.PlanSkipped && slices.ContainsFunc(nodes, func(n stepNode) bool {
		return n.Verb != "onError" && (n.State == state && n.Message != "" || explains(n.inside, state))
	})
}

// stepRow is a line of the tree, and the message that goes below it.
type stepRow struct {
	cells          []span
	trunk, message string
}

func (l PlanLayout) tree(nodes []stepNode, fold bool) (lines [][]span) {
	rows := l.rows(nodes, "  ", fold)
	cells := make([][]span, len(rows))
	for i, row := range rows {
		cells[i] = row.cells
	}
	for i, line := range align(cells) {
		lines = append(append(lines, line), l.flow(rows[i].trunk, rows[i].trunk, span{rows[i].message, plain})...)
	}
	return lines
}

func (l PlanLayout) rows(nodes []stepNode, indent string, fold bool) (rows []stepRow) {
	if fold {
		nodes = folded(nodes)
	}
	for i, n := range nodes {
		fork, trunk := "├─ ", "│  "
		if i == len(nodes)-1 {
			fork, trunk = "└─ ", "   "
		}
		name, verb := Clean(n.Name), n.Verb
		if !l.Whole || l.Width > 0 {
			name = cutMiddle(name, max(cmp.Or(l.Width, 80)-80+maxNameColumns-columns(indent+fork), 12))
		}
		if verb == "steps" || verb == "onError" {
			verb = ""
		}
		row := stepRow{cells: []span{{indent + fork + name, plain}, {Clean(verb), faint}, planStateSpan(n.State, n.Progress)}, trunk: indent + trunk + "  "}
		if len(n.inside) > 0 {
			row.trunk = indent + trunk + "│ "
		}
		// What a failure has skipped only repeats that failure. What a condition has skipped counts as done.
		if !explains(n.inside, n.State) && (n.State != rsync.PlanSkipped || n.Progress == 1) {
			row.message = Clean(n.Message)
		}
		rows = append(append(rows, row), l.rows(n.inside, indent+trunk, fold)...)
	}
	return rows
}

// folded closes the groups in which nothing happens, and counts the neighbours that are in one state.
func folded(nodes []stepNode) (out []stepNode) {
	alike := 0
	for i, n := range nodes {
		if alike++; i == 0 || nodes[i-1].State != n.State {
			alike = 1
		}
		if n.State == rsync.PlanComplete || n.State == rsync.PlanPending || n.State == rsync.PlanSkipped {
			n.inside = nil
		}
		switch {
		case alike <= maxAlike+1:
			out = append(out, n)
		default:
			out[len(out)-1] = stepNode{Step: rsync.Step{Name: fmt.Sprintf("… %d more", alike-maxAlike), State: n.State, Progress: n.Progress}}
		}
	}
	return out
}
