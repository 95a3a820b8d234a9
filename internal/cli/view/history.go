package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/rsync"
)

// maxCauseColumns bounds a message in a table. The documents give all of it.
const maxCauseColumns = 120

// maxSubjectColumns bounds a revision's message.
const maxSubjectColumns = 60

// Revision is one step of an application's history.
type Revision struct {
	Context
	Created time.Time
	Origin  rsync.Origin
	// Good is set if a rollback may return to it by default.
	Good bool
}

// History is a table of revisions.
func (s Style) History(revisions []Revision) string {
	rows := [][]span{{{"REVISION", bold}, {"CREATED", bold}, {"STATE", bold}, {"ID", bold}, {"ACTION", bold}, {"REASON", bold}}}
	for _, r := range revisions {
		rows = append(rows, []span{
			{strconv.FormatInt(r.Revision, 10), plain},
			{r.timestamp(), plain},
			stateSpan(r.Status),
			{Clean(r.ID), plain},
			{r.action(), plain},
			{cmp.Or(cut(why(r.Status), maxCauseColumns), "-"), plain},
		})
	}
	// Each of these columns is there only if some revision has something for it.
	for _, column := range []struct {
		heading string
		text    func(Revision) string
	}{
		{"AUTHOR", Revision.author},
		{"COMMIT", func(r Revision) string { return gitops.Short(r.Origin.Commit) }},
		{"MESSAGE", func(r Revision) string { return cut(Clean(r.Origin.Message), maxSubjectColumns) }},
	} {
		if !slices.ContainsFunc(revisions, func(r Revision) bool { return column.text(r) != "" }) {
			continue
		}
		rows[0] = slices.Insert(rows[0], len(rows[0])-1, span{column.heading, bold})
		for i, r := range revisions {
			rows[i+1] = slices.Insert(rows[i+1], len(rows[i+1])-1, cell(column.text(r)))
		}
	}
	return s.table(rows)
}

func (r Revision) author() string {
	if r.Origin.Automatic {
		return "(automatic)"
	}
	return r.Origin.Author
}

// Sentence says when it was made, by whom and why.
func (r Revision) Sentence() string {
	text := fmt.Sprintf("Revision %d was made at %s", r.Revision, r.timestamp())
	if r.RollbackTo != 0 {
		text += " as a " + r.action()
	}
	if r.Origin.Commit != "" {
		text += ", from commit " + gitops.Short(r.Origin.Commit)
	}
	return Clean(text+r.Origin.Credit()) + "\n"
}

func (r Revision) timestamp() string { return timestamp(r.Created) }

// action is what the revision's state is the outcome of.
func (r Revision) action() string {
	switch operation := r.Status.Operation; {
	case r.RollbackTo != 0 && operation == appcontext.Uninstall:
		return fmt.Sprintf("rollback to %d, uninstall", r.RollbackTo)
	case r.RollbackApp != "":
		return fmt.Sprintf("rollback of %s to %d", r.RollbackApp, r.RollbackTo)
	case r.RollbackTo != 0:
		return fmt.Sprintf("rollback to %d", r.RollbackTo)
	case operation == "" && r.Revision > 1: // No run of it ended.
		return "update"
	default:
		return r.wording().noun
	}
}
