package diagram

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/mcsync/mcsync/rsync"
)

// mermaidText spells by number whatever Mermaid might read as Markdown, HTML or a directive.
func mermaidText(lines ...string) string {
	var b strings.Builder
	for i, line := range lines {
		if i > 0 {
			b.WriteString("<br>")
		}
		for j, r := range line {
			// At the start of a line, a dash or a number with a dot would begin a list.
			listing := strings.ContainsRune("-.)", r) && strings.Trim(line[:j], "0123456789 ") == ""
			if !listing && (unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" ,.-/=()…", r)) {
				b.WriteRune(r)
			} else {
				fmt.Fprintf(&b, "#%d;", r)
			}
		}
	}
	if b.Len() == 0 {
		return `" "`
	}
	return `"` + b.String() + `"`
}

// Mermaid writes a graph as a Mermaid flowchart.
func Mermaid(g rsync.Graph) string {
	s := newSheet(g)
	s.line(0, "flowchart TB")
	s.mermaidNodes("", 1)
	arrows := map[rsync.EdgeKind]string{rsync.EdgeOrder: "-->", rsync.EdgeDependency: "==>", rsync.EdgeFailure: "-.->"}
	for _, e := range g.Edges {
		arrow := arrows[e.Kind]
		if e.Label != "" {
			arrow += "|" + mermaidText(e.Label) + "|"
		}
		s.line(1, e.From+" "+arrow+" "+e.To)
	}
	classes := map[rsync.PlanState][]string{}
	for _, n := range g.Nodes {
		if n.State != "" {
			classes[n.State] = append(classes[n.State], n.ID)
		}
	}
	for _, state := range slices.Sorted(maps.Keys(classes)) {
		s.line(1, fmt.Sprintf("classDef %s fill:%s,stroke:%s,color:#1f2328", state, shades[state].fill, shades[state].line))
		s.line(1, fmt.Sprintf("class %s %s", strings.Join(classes[state], ","), state))
	}
	return s.String()
}

func (s *sheet) mermaidNodes(parent string, depth int) {
	for _, n := range s.children[parent] {
		switch label := mermaidText(lines(n)...); n.Kind {
		case rsync.NodeGroup:
			s.line(depth, "subgraph "+n.ID+" ["+label+"]")
			s.mermaidNodes(n.ID, depth+1)
			s.line(depth, "end")
		case rsync.NodeJunction:
			s.line(depth, n.ID+"(("+label+"))")
		case rsync.NodeApp:
			s.line(depth, n.ID+"[["+label+"]]")
		case rsync.NodeRollout:
			s.line(depth, n.ID+"{{"+label+"}}")
		default:
			s.line(depth, n.ID+"("+label+")")
		}
	}
}
