package view

import (
	"strings"

	"github.com/mcsync/mcsync/appcontext"
)

// Changes reports to a log each change of a resource, of an app on a cluster where
// no resource shows it, and of the context above them.
type Changes struct {
	keep        func(appcontext.Entry) bool
	id, heading string
	// shown is the last line of each resource that keep accepted.
	shown map[appcontext.Path]string
}

// NewChanges reports what follows from, for the resources that keep accepts.
func NewChanges(from *Snapshot, keep func(appcontext.Entry) bool) *Changes {
	c := &Changes{keep: keep}
	c.Next(from)
	return c
}

// Next has a line for each change since the last call. The change that takes a
// resource out of the selection has one too, so that a recovery is seen.
func (c *Changes) Next(snapshot *Snapshot) string {
	var b strings.Builder
	if snapshot.ID != c.id {
		c.id = snapshot.ID
		b.WriteString(join(": ", snapshot.Title(), snapshot.Detail()) + "\n")
	}
	shown := map[appcontext.Path]string{}
	for _, e := range append(snapshot.ownPlacements(), snapshot.allResources()...) {
		before, wasKept := c.shown[e.Path]
		kept := c.keep(e)
		if !kept && !wasKept {
			continue
		}
		line := join(", ", shownState(e.Path.Level(), e.Status, e.Observed).text, healthSpan(e.Status, e.Observed).text, drift(e.Observed), cutMiddle(cause(e), maxMessageColumns))
		if line != before {
			b.WriteString(place(e.Path) + ": " + line + "\n")
		}
		if kept {
			shown[e.Path] = line
		}
	}
	c.shown = shown
	if heading := (Style{}).paint(snapshot.heading()...); heading != c.heading {
		c.heading = heading
		b.WriteString(heading + "\n")
	}
	return b.String()
}
