package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
)

// Change is what an apply would do to an object.
type Change string

// The changes.
const (
	Create   Change = "Create"
	Update   Change = "Update"
	Recreate Change = "Recreate"
	Prune    Change = "Prune"
	// Keep is an object that is no longer wanted, and stays on the cluster.
	Keep Change = "Keep"
	// Other is a change that this program has no word for.
	Other Change = "Change"
	// Error is an apply that would fail, or a cluster that could not be asked.
	Error Change = "Error"
)

func (c Change) colour() colour {
	switch c {
	case Create:
		return green
	case Recreate, Prune, Error:
		return red
	default:
		return yellow
	}
}

// Difference is one change, and all the clusters that have it.
type Difference struct {
	Change Change
	// App and Object are empty for an error that concerns a whole cluster.
	App, Object string
	Clusters    []string
	Reason      appcontext.Reason
	Message     string
	// Patch is the hunks of a unified diff.
	Patch string
}

// Diff is what an apply of the application Name would do.
type Diff struct {
	Name                string
	Differences, Errors []Difference
}

// Add files d among the differences or the errors.
func (diff *Diff) Add(d Difference) {
	d.Clusters = slices.SortedFunc(slices.Values(d.Clusters), compareNames)
	if d.Change == Error {
		diff.Errors = append(diff.Errors, d)
	} else {
		diff.Differences = append(diff.Differences, d)
	}
}

func (d Difference) place() string { return Clean(join(" on ", d.App, abbreviate(d.Clusters))) }

// Difference is a heading, the patch, and an empty line.
func (s Style) Difference(d Difference) string {
	var b strings.Builder
	heading := s.paint(span{string(d.Change), d.Change.colour()}, span{" " + Clean(d.Object), bold}, span{" (" + d.place() + ")", plain})
	if d.Object == "" { // a whole app
		heading = s.paint(span{string(d.Change), d.Change.colour()}, span{" " + d.place(), bold})
	}
	b.WriteString(join(": ", heading, Clean(d.Message)) + "\n")
	for line := range strings.Lines(d.Patch) {
		// A tab is harmless, and may be all that has changed.
		cells := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		for i, cell := range cells {
			cells[i] = Clean(cell)
		}
		b.WriteString(s.paint(span{strings.Join(cells, "\t"), patchColours[line[0]]}) + "\n")
	}
	return b.String() + "\n"
}

// patchColours goes by a line's first byte.
var patchColours = map[byte]colour{'+': green, '-': red, '@': cyan, '\\': faint}

// Errors lists what could not be compared, or would be refused.
func (s Style) Errors(diff Diff) string {
	if len(diff.Errors) == 0 {
		return ""
	}
	var b strings.Builder
	b.WriteString(s.paint(span{"Errors:", red}) + "\n")
	for _, d := range diff.Errors {
		subject := s.paint(span{join(": ", d.place(), Clean(d.Object)), bold})
		b.WriteString("  " + join(": ", subject, Clean(string(d.Reason)), Clean(d.Message)) + "\n")
	}
	return b.String()
}

// Total is the line that closes a diff. As in a run's summary, an object counts
// once for each of its clusters.
func (s Style) Total(diff Diff) string {
	objects, clusters := map[Change]int{}, map[string]bool{}
	for _, d := range diff.Differences {
		objects[d.Change] += len(d.Clusters)
		for _, name := range d.Clusters {
			clusters[name] = true
		}
	}
	var parts []string
	for _, change := range []Change{Create, Update, Recreate, Prune, Keep, Other} {
		if n := objects[change]; n > 0 {
			parts = append(parts, fmt.Sprintf("%d to %s", n, strings.ToLower(string(change))))
		}
	}
	total := "no differences"
	if len(parts) > 0 {
		total = strings.Join(parts, ", ") + " on " + plural(len(clusters), "cluster")
	}
	if n := len(diff.Errors); n > 0 && len(parts) > 0 {
		total += "; " + plural(n, "error")
	} else if n > 0 {
		total = plural(n, "error") + ", and no differences elsewhere"
	}
	return s.paint(span{Clean(diff.Name), bold}, span{": " + total, plain}) + "\n"
}
