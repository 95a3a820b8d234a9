// Package diagram writes a graph of apps and steps in the languages of Graphviz and Mermaid.
package diagram

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/mcsync/mcsync/rsync"
)

// maxRunes bounds a line of a label, so that one long message does not stretch the picture.
const maxRunes = 70

// shade is how a state is coloured. Every label also has it in words.
type shade struct{ fill, line string }

var shades = map[rsync.PlanState]shade{
	"":                   {"#ffffff", "#57606a"},
	rsync.PlanPending:    {"#ffffff", "#57606a"},
	rsync.PlanInProgress: {"#ddf4ff", "#0969da"},
	rsync.PlanError:      {"#fff8c5", "#9a6700"},
	rsync.PlanFatalError: {"#ffebe9", "#cf222e"},
	rsync.PlanComplete:   {"#dafbe1", "#1a7f37"},
	rsync.PlanSkipped:    {"#eaeef2", "#8c959f"},
}

// lines returns a node's text, with nothing in it that is not visible. A group's is one line.
func lines(n rsync.Node) []string {
	all := slices.DeleteFunc([]string{n.Label, n.Detail, string(n.State)}, func(line string) bool { return line == "" })
	for i, line := range all {
		if runes := []rune(line); len(runes) > maxRunes {
			line = string(runes[:maxRunes-1]) + "…"
		}
		all[i] = strings.Map(func(r rune) rune {
			if !unicode.IsGraphic(r) {
				return ' '
			}
			return r
		}, line)
	}
	if n.Kind == rsync.NodeGroup && len(all) > 1 {
		return []string{all[0] + " (" + strings.Join(all[1:], ", ") + ")"}
	}
	return all
}

// sheet is a drawing's text, and the nodes inside each group. Those inside none are under "".
type sheet struct {
	strings.Builder
	children map[string][]rsync.Node
}

func newSheet(g rsync.Graph) *sheet {
	s := &sheet{children: map[string][]rsync.Node{}}
	for _, n := range g.Nodes {
		s.children[n.Parent] = append(s.children[n.Parent], n)
	}
	return s
}

func (s *sheet) line(depth int, text string) { fmt.Fprintln(s, strings.Repeat("  ", depth)+text) }
