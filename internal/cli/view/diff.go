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
	case rsync.ChangeRecreate, rsync.ChangeDelete, rsync.ChangePrune, rsync.ChangeError:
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
	// These are as in [rsync.Difference].
	Step              string
	Restarts, Offline bool
}

// Diff is what an apply of the application Name would do.
type Diff struct {
	Name                          string
	Differences, Warnings, Errors []Difference
	// Order says when the clusters get the differences.
	Order []Difference
}

// Add files d among the differences, the warnings or the errors.
func (diff *Diff) Add(d Difference) {
	if d.Change == rsync.ChangeOrder {
		diff.Order = append(diff.Order, d) // Its clusters are in the order of their turns.
		return
	}
	d.Clusters = slices.SortedFunc(slices.Values(d.Clusters), compareNames)
	switch d.Change {
	case rsync.ChangeError:
		diff.Errors = append(diff.Errors, d)
	case rsync.ChangeWarning:
		diff.Warnings = append(diff.Warnings, d)
	default:
		diff.Differences = append(diff.Differences, d)
	}
}

// Acts reports whether an apply would change anything but its own marks. It does not touch
// a cluster that no longer matches, nor an object whose pruning is put off.
func (d Difference) Acts() bool {
	return d.Reason != appcontext.ReasonUnselected && d.Reason != appcontext.ReasonLeftAsIs && d.Reason != appcontext.ReasonMarksOnly
}

// remarks is what there is to know of the change beside its message.
func (d Difference) remarks() []string {
	var remarks []string
	if d.Restarts {
		remarks = append(remarks, "its pods will restart")
	}
	if d.Offline && d.Change != rsync.ChangeUnknown {
		remarks = append(remarks, "offline, so only manifests are compared")
	}
	return remarks
}

func (d Difference) place() string { return Clean(join(" on ", d.App, abbreviate(d.Clusters))) }

// Difference is a heading, the patch, and an empty line.
func (s Style) Difference(d Difference) string {
	var b strings.Builder
	place := d.place()
	if d.Step != "" {
		place += ", step " + Clean(d.Step)
	}
	heading := s.paint(span{string(d.Change), changeColour(d.Change)}, span{" " + Clean(d.Object), bold}, span{" (" + place + ")", plain})
	if d.Object == "" { // a whole app
		heading = s.paint(span{string(d.Change), changeColour(d.Change)}, span{" " + d.place(), bold})
	}
	b.WriteString(join(": ", heading, join("; ", append([]string{Clean(d.Message)}, d.remarks()...)...)) + "\n")
	return b.String() + s.patch(d.Patch) + "\n"
}

func (s Style) patch(text string) string {
	var b strings.Builder
	for line := range strings.Lines(text) {
		// A tab may be all that has changed.
		b.WriteString(s.paint(span{cleanKeepingTabs(strings.TrimSuffix(line, "\n")), patchColours[line[0]]}) + "\n")
	}
	return b.String()
}

// patchColours goes by a line's first byte.
var patchColours = map[byte]colour{'+': green, '-': red, '@': cyan, '\\': faint}

// Order lists the stages, and the clusters that are held or closed.
func (s Style) Order(diff Diff) string {
	if len(diff.Order) == 0 {
		return ""
	}
	text := s.paint(span{"Order:", cyan}) + "\n"
	for _, d := range diff.Order {
		text += "  " + join(": ", s.paint(span{d.place(), bold}), Clean(d.Message)) + "\n"
	}
	return text + "\n"
}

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

// Total is the line that closes a diff.
func (s Style) Total(diff Diff) string {
	return s.paint(span{Clean(diff.Name), bold}, span{": " + diff.total(), plain}) + "\n"
}

// total counts an object once for each of its clusters, as a run's summary does.
func (diff Diff) total() string {
	objects, clusters, restarts := map[rsync.Change]int{}, map[string]bool{}, 0
	for _, d := range diff.Differences {
		objects[d.Change] += len(d.Clusters)
		for _, name := range d.Clusters {
			clusters[name] = true
		}
		if d.Restarts {
			restarts += len(d.Clusters)
		}
	}
	var changes []string
	if n := objects[rsync.ChangePlan]; n > 0 {
		changes = append(changes, plural(n, "plan"))
	}
	for _, change := range []rsync.Change{
		rsync.ChangeCreate, rsync.ChangeUpdate, rsync.ChangeRecreate, rsync.ChangeRun, rsync.ChangeDelete, rsync.ChangePrune, rsync.ChangeKeep, Other,
	} {
		if n := objects[change]; n > 0 {
			changes = append(changes, fmt.Sprintf("%d to %s", n, strings.ToLower(string(change))))
		}
	}
	if n := objects[rsync.ChangeUnknown]; n > 0 {
		changes = append(changes, fmt.Sprintf("%d not known yet", n))
	}

	var errors, offline int
	for _, d := range diff.Errors {
		if d.Offline {
			offline += len(d.Clusters)
		} else {
			errors++
		}
	}
	var parts []string
	switch {
	case changes != nil:
		parts = append(parts, strings.Join(changes, ", ")+" on "+plural(len(clusters), "cluster"))
	case errors == 0:
		parts = append(parts, "no differences")
	}
	if restarts > 0 {
		parts = append(parts, plural(restarts, "workload")+" will restart")
	}
	if offline > 0 {
		parts = append(parts, "only manifests compared for "+plural(offline, "offline cluster"))
	}
	if errors > 0 && changes == nil {
		parts = append(parts, plural(errors, "error")+", and no differences elsewhere")
	} else if errors > 0 {
		parts = append(parts, plural(errors, "error"))
	}
	return strings.Join(parts, "; ")
}
