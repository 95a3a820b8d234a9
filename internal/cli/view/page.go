package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
)

// Layout is a way to arrange a whole status.
type Layout int

const (
	// Overview is what is wrong, if anything, and then the tree.
	Overview Layout = iota
	// ByCluster is each resource with its objects' own .status, in the order of the clusters.
	ByCluster
	// Folded is Overview with a tree whose length does not grow with the fleet.
	Folded
)

// Page is the whole status.
func (s Style) Page(snapshot *Snapshot, layout Layout) string {
	top, body := snapshot.page(layout)
	return s.lines(append(top, body...))
}

// Scrolled is Page for a terminal. If it is too long for one screen, its end is
// what stays in view, and so what is wrong goes there.
func (s Style) Scrolled(snapshot *Snapshot, layout Layout, size Size) string {
	top, body := snapshot.page(layout)
	rows := 0
	for _, line := range slices.Concat(top, body) {
		width := 0
		for _, part := range line {
			width += columns(part.text)
		}
		rows += max(1, (width+size.Width-1)/size.Width)
	}
	if layout == ByCluster || len(top) == 0 || rows < size.Height {
		return s.lines(append(top, body...))
	}
	return s.lines(slices.Concat(body, [][]span{nil}, top[:len(top)-1]))
}

// Screen is as much of the page as size holds, with a last line that says what
// is left out. What is wrong is wrapped rather than cut.
func (s Style) Screen(snapshot *Snapshot, layout Layout, size Size) []string {
	top, body := snapshot.page(layout)
	var lines [][]span
	for _, line := range top {
		lines = append(lines, wrap(line, size.Width)...)
	}
	lines = append(lines, body...)
	footer := "Watching; Ctrl-C ends"
	if room := max(0, size.Height-1); len(lines) > room {
		footer = fmt.Sprintf("+ %s; narrow with --app, --cluster or --health · %s", plural(len(lines)-room, "line"), footer)
		lines = lines[:room]
	}
	var screen []string
	for _, line := range append(lines, []span{{footer, faint}}) {
		screen = append(screen, s.fit(size.Width, line...))
	}
	return screen
}

// wrap breaks a line of one span between words, and indents all its parts.
func wrap(line []span, width int) [][]span {
	if len(line) != 1 || columns(line[0].text) <= width {
		return [][]span{line}
	}
	var lines [][]span
	text := " "
	for word := range strings.FieldsSeq(line[0].text) {
		if text != " " && columns(text)+1+columns(word) > width {
			lines, text = append(lines, []span{{text, line[0].colour}}), " "
		}
		text += " " + word
	}
	return append(lines, []span{{text, line[0].colour}})
}

func (s *Snapshot) page(layout Layout) (top, body [][]span) {
	if layout == ByCluster {
		return [][]span{s.heading()}, s.byCluster()
	}
	if problems := s.problems(); len(problems) > 0 {
		top = slices.Concat([][]span{s.heading(), nil}, listProblems(problems, maxProblems, "the tree"), [][]span{nil})
	}
	if layout == Folded {
		return top, s.foldedTree()
	}
	return top, s.tree()
}

// heading is such as "shop: Instantiated, Degraded 97%, 22/23 ready".
func (c Context) heading() []span {
	line := []span{{c.Title(), bold}, {": ", plain}, stateSpan(c.Status)}
	progress := readyTally(c.Observed)
	if c.Status.State != appcontext.Instantiated {
		progress = tally(c.Status)
	}
	for _, part := range []span{healthSpan(c.Status, c.Observed), {progress, plain}, {behindTally(c.Observed), plain}, {drift(c.Observed), yellow}} {
		if part.text != "" {
			line = append(line, span{", ", plain}, part)
		}
	}
	return line
}

func (s *Snapshot) byCluster() [][]span {
	resources := s.allResources()
	slices.SortStableFunc(resources, func(a, b appcontext.Entry) int { return compareNames(a.Path.Cluster, b.Path.Cluster) })
	var rows, details [][]span
	for _, e := range resources {
		rows = append(rows, []span{{place(e.Path), bold}, stateSpan(e.Status), healthSpan(e.Status, e.Observed), {join("  ", drift(e.Observed), cause(e)), plain}})
		if e.Observed == nil {
			continue
		}
		for _, object := range e.Observed.Objects {
			details = append(details, objectLines(e.Path.Cluster, object)...)
		}
	}
	return append(align(rows), details...)
}

// cause is what explains a resource: its state's reason, or else its health's. An earlier revision's trouble needs both.
func cause(e appcontext.Entry) string {
	if earlier, troubled := earlierSymptom(e); troubled {
		return join("; ", why(e.Status), earlier.why)
	}
	if text := why(e.Status); text != "" {
		return text
	}
	return whyUnready(e.Observed)
}

func objectLines(cluster string, object appcontext.ObjectStatus) [][]span {
	title := []span{{Clean(cluster + ": " + object.Object), bold}}
	if object.Truncated {
		title = append(title, span{" (its status is too large to keep whole)", faint})
	}
	text, err := encode(YAML, objectStatus(object.Status))
	if err != nil {
		text = "its status cannot be read: " + err.Error()
	}
	lines := [][]span{nil, title}
	for line := range strings.Lines(text) {
		lines = append(lines, []span{{"  " + Clean(strings.TrimSuffix(line, "\n")), plain}})
	}
	return lines
}
