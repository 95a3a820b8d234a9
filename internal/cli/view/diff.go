package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/rsync"
)

// Other is a change that this program has no word for.
const Other rsync.Change = "Change"

func changeColour(c rsync.Change) colour {
	switch c {
	case rsync.ChangeCreate:
		return green
	case rsync.ChangeRecreate, rsync.ChangePrune, rsync.ChangeError:
		return red
	default:
		return yellow
	}
}

// Difference is one change, and all the clusters that have it.
type Difference struct {
	Change rsync.Change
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
	if d.Change == rsync.ChangeError {
		diff.Errors = append(diff.Errors, d)
	} else {
		diff.Differences = append(diff.Differences, d)
	}
}

// Acts reports whether an apply would do anything about it. It leaves a cluster that no longer matches alone.
func (d Difference) Acts() bool { return d.Reason != appcontext.ReasonUnselected }

func (d Difference) place() string { return Clean(join(" on ", d.App, abbreviate(d.Clusters))) }

// Difference is a heading, the patch, and an empty line.
func (s Style) Difference(d Difference) string {
	var b strings.Builder
	heading := s.paint(span{string(d.Change), changeColour(d.Change)}, span{" " + Clean(d.Object), bold}, span{" (" + d.place() + ")", plain})
	if d.Object == "" { // a whole app
		heading = s.paint(span{string(d.Change), changeColour(d.Change)}, span{" " + d.place(), bold})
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
	objects, clusters := map[rsync.Change]int{}, map[string]bool{}
	for _, d := range diff.Differences {
		objects[d.Change] += len(d.Clusters)
		for _, name := range d.Clusters {
			clusters[name] = true
		}
	}
	var parts []string
	for _, change := range []rsync.Change{rsync.ChangeCreate, rsync.ChangeUpdate, rsync.ChangeRecreate, rsync.ChangePrune, rsync.ChangeKeep, Other} {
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
