package diagram

import (
	"fmt"
	"strings"

	"github.com/mcsync/mcsync/rsync"
)

// Graphviz reads entities and backslash escapes even in a plain label.
var dotEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, `&`, `&amp;`)

func dotText(lines ...string) string {
	escaped := make([]string, len(lines))
	for i, line := range lines {
		escaped[i] = dotEscapes.Replace(line)
	}
	return `"` + strings.Join(escaped, `\n`) + `"`
}

// DOT writes a graph for Graphviz.
func DOT(g rsync.Graph) string {
	s := newSheet(g)
	s.line(0, "digraph {")
	s.line(1, `graph [compound=true, fontname="sans-serif", fontsize=11, labeljust=l, style=rounded, ranksep=0.4]`)
	s.line(1, `node [shape=box, style="rounded,filled", fontname="sans-serif", fontsize=11]`)
	s.line(1, `edge [fontname="sans-serif", fontsize=10]`)
	s.dotNodes("", 1)
	for _, e := range g.Edges {
		var attributes []string
		if e.Label != "" {
			attributes = append(attributes, "label="+dotText(" "+e.Label))
		}
		switch e.Kind {
		case rsync.EdgeFailure:
			attributes = append(attributes, "style=dashed")
		case rsync.EdgeDependency:
			attributes = append(attributes, "style=bold")
		}
		// An edge cannot begin at a cluster, only be cut off at its border.
		from := s.lastInside(e.From)
		if from != e.From {
			attributes = append(attributes, "ltail=cluster_"+e.From)
		}
		text := from + " -> " + e.To
		if len(attributes) > 0 {
			text += " [" + strings.Join(attributes, ", ") + "]"
		}
		s.line(1, text)
	}
	s.line(0, "}")
	return s.String()
}

func (s *sheet) lastInside(id string) string {
	for inside := s.children[id]; len(inside) > 0; inside = s.children[id] {
		id = inside[len(inside)-1].ID
	}
	return id
}

func (s *sheet) dotNodes(parent string, depth int) {
	for _, n := range s.children[parent] {
		shade, label, shape := shades[n.State], dotText(lines(n)...), ""
		switch n.Kind {
		case rsync.NodeGroup:
			s.line(depth, "subgraph cluster_"+n.ID+" {")
			s.line(depth+1, fmt.Sprintf("graph [label=%s, color=%q]", label, shade.line))
			s.dotNodes(n.ID, depth+1)
			s.line(depth, "}")
			continue
		case rsync.NodeJunction:
			s.line(depth, n.ID+" [shape=point, width=0.1]")
			continue
		case rsync.NodeApp:
			shape = ", shape=box3d, style=filled, fontsize=14"
		case rsync.NodeRollout:
			shape = ", shape=octagon, style=filled"
		}
		s.line(depth, fmt.Sprintf("%s [label=%s, color=%q, fillcolor=%q%s]", n.ID, label, shade.line, shade.fill, shape))
	}
}
