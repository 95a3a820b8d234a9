package view

import (
	"cmp"
	"strconv"
	"time"

	"github.com/mcsync/mcsync/appcontext"
)

// Event is one thing that happened to an application.
type Event struct {
	Time     time.Time
	Revision int64
	Warning  bool
	Reason   appcontext.Reason
	Message  string
	// Path may have a cluster without an app.
	Path appcontext.Path
	// Run is as in [rsync.Event].
	Run int64
}

// Events is a table of events, in which warnings stand out without colour too.
func (s Style) Events(events []Event) string {
	rows := [][]span{{{"TIME", bold}, {"REVISION", bold}, {"TYPE", bold}, {"REASON", bold}, {"WHERE", bold}, {"MESSAGE", bold}}}
	for _, e := range events {
		kind := span{"-", plain}
		if e.Warning {
			kind = span{"Warning", red}
		}
		rows = append(rows, []span{
			{timestamp(e.Time), plain},
			{strconv.FormatInt(e.Revision, 10), plain},
			kind,
			{Clean(string(e.Reason)), kind.colour},
			{cmp.Or(place(e.Path), "-"), plain},
			{cmp.Or(cut(Clean(e.Message), maxMessageColumns), "-"), plain},
		})
	}
	return s.table(rows)
}

type (
	eventsDocument struct {
		Events []eventDocument `json:"events" yaml:"events"`
	}
	eventDocument struct {
		Time     string            `json:"time" yaml:"time"`
		Revision int64             `json:"revision" yaml:"revision"`
		Warning  bool              `json:"warning" yaml:"warning"`
		Reason   appcontext.Reason `json:"reason" yaml:"reason"`
		App      string            `json:"app,omitempty" yaml:"app,omitempty"`
		Cluster  string            `json:"cluster,omitempty" yaml:"cluster,omitempty"`
		Resource string            `json:"resource,omitempty" yaml:"resource,omitempty"`
		Message  string            `json:"message,omitempty" yaml:"message,omitempty"`
	}
)

// Events encodes events.
func (f Format) Events(events []Event) (string, error) {
	document := eventsDocument{Events: make([]eventDocument, len(events))}
	for i, e := range events {
		document.Events[i] = eventDocument{timestamp(e.Time), e.Revision, e.Warning, e.Reason, e.Path.App, e.Path.Cluster, e.Path.Resource, e.Message}
	}
	return encode(f, document)
}
