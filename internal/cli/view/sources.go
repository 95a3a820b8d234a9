package view

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/rsync"
)

// Scripts depend on these documents: fields may be added, but never renamed or removed.
type (
	sourcesDocument struct {
		Sources []sourceDocument `json:"sources" yaml:"sources"`
	}
	sourceDocument struct {
		Name        string            `json:"name" yaml:"name"`
		URL         string            `json:"url" yaml:"url"`
		Ref         string            `json:"ref" yaml:"ref"`
		Path        string            `json:"path" yaml:"path"`
		Interval    string            `json:"interval" yaml:"interval"`
		Params      []string          `json:"params" yaml:"params,flow"`
		Webhook     bool              `json:"webhook" yaml:"webhook"`
		Subject     string            `json:"subject,omitempty" yaml:"subject,omitempty"`
		State       string            `json:"state" yaml:"state"`
		Reason      string            `json:"reason,omitempty" yaml:"reason,omitempty"`
		Message     string            `json:"message,omitempty" yaml:"message,omitempty"`
		Since       string            `json:"since,omitempty" yaml:"since,omitempty"`
		SeenRef     string            `json:"seenRef" yaml:"seenRef"`
		Seen        string            `json:"seen" yaml:"seen"`
		Tried       string            `json:"tried" yaml:"tried"`
		Applied     string            `json:"applied" yaml:"applied"`
		Revision    int64             `json:"revision" yaml:"revision"`
		Charts      map[string]string `json:"charts,omitempty" yaml:"charts,omitempty"`
		Application *contextFields    `json:"application,omitempty" yaml:"application,omitempty"`
	}
)

func toSourceDocument(s rsync.Source) sourceDocument {
	d := sourceDocument{
		Name: s.Name, URL: s.URL, Ref: s.Ref, Path: s.Path, Interval: fmt.Sprintf("%gs", s.Interval.Seconds()), Params: append([]string{}, s.Params...),
		Webhook: s.Webhook, Subject: s.Subject, State: string(s.State), Reason: s.Reason, Message: s.Message,
		SeenRef: s.SeenRef, Seen: s.Seen, Tried: s.Tried, Applied: s.Applied, Revision: s.Revision, Charts: s.Charts,
	}
	if !s.Since.IsZero() {
		d.Since = s.Since.UTC().Format(time.RFC3339)
	}
	if c := s.Application; c.ID != "" {
		d.Application = &contextFields{ID: string(c.ID), Name: c.Name, Revision: c.Revision, statusFields: toFields(&c.Status, nil)}
	}
	return d
}

// Source encodes one.
func (f Format) Source(s rsync.Source) (string, error) { return encode(f, toSourceDocument(s)) }

// Sources encodes a list.
func (f Format) Sources(sources []rsync.Source) (string, error) {
	document := sourcesDocument{Sources: []sourceDocument{}}
	for _, s := range sources {
		document.Sources = append(document.Sources, toSourceDocument(s))
	}
	return encode(f, document)
}

// sourceState has no colour for Applied, which says nothing of the application's health.
func sourceState(s rsync.Source) span {
	switch s.State {
	case gitops.StateFailed:
		return span{string(s.State), red}
	case gitops.StateApplied:
		return span{string(s.State), plain}
	}
	return span{Clean(string(s.State)), yellow}
}

func applicationState(s rsync.Source) span {
	if s.Application.ID == "" {
		return cell("")
	}
	state := stateSpan(s.Application.Status)
	state.text = fmt.Sprintf("revision %d, %s", s.Application.Revision, state.text)
	return state
}

func refOf(s rsync.Source) string {
	seen := strings.TrimPrefix(strings.TrimPrefix(s.SeenRef, gitops.Branches), gitops.Tags)
	switch {
	case gitops.IsCommit(s.Ref):
		return gitops.Short(s.Ref)
	case gitops.IsRange(s.Ref) && seen != "":
		return s.Ref + " (" + seen + ")"
	}
	return cmp.Or(s.Ref, seen)
}

// Sources is a table of them.
func (s Style) Sources(sources []rsync.Source) string {
	rows := [][]span{{{"NAME", bold}, {"REPOSITORY", bold}, {"REF", bold}, {"COMMIT", bold}, {"STATE", bold}, {"APPLICATION", bold}, {"REASON", bold}}}
	for _, source := range sources {
		rows = append(rows, []span{
			cell(source.Name), cell(source.URL), cell(refOf(source)), cell(gitops.Short(source.Seen)), sourceState(source), applicationState(source), cell(source.Reason),
		})
	}
	return s.table(rows)
}

// Source is all that is known of one.
func (s Style) Source(source rsync.Source) string {
	var rows [][]span
	add := func(label, value string) {
		if value != "" {
			rows = append(rows, []span{{label + ":", bold}, cell(value)})
		}
	}
	polls, applied := "every "+Duration(source.Interval), source.Applied
	if source.Webhook {
		polls += ", and at each call to /hooks/" + source.Name
	}
	if applied != "" {
		applied += fmt.Sprintf(", as revision %d", source.Revision)
	}
	add("Source", source.Name)
	add("Repository", source.URL)
	add("Ref", refOf(source))
	add("Path", source.Path)
	add("Polled", polls)
	add("Parameters", strings.Join(source.Params, ", "))
	add("Applies as", source.Subject)
	add("Seen", source.Seen)
	add("Tried", source.Tried)
	add("Applied", applied)
	for _, chart := range slices.Sorted(maps.Keys(source.Charts)) {
		add("Chart", chart+" is "+source.Charts[chart])
	}
	state := sourceState(source)
	if source.State == gitops.StateFailed {
		state.text += fmt.Sprintf(" (%s), since %s", Clean(source.Reason), timestamp(source.Since))
	}
	text := s.table(append(rows, []span{{"Application:", bold}, applicationState(source)}, []span{{"State:", bold}, state}))
	for line := range strings.Lines(source.Message) {
		text += "  " + Clean(strings.TrimSuffix(line, "\n")) + "\n"
	}
	return text
}
