package view

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"github.com/mcsync/mcsync/appcontext"
)

// maxCauseColumns bounds a message in a table. The documents give all of it.
const maxCauseColumns = 120

// Revision is one step of an application's history.
type Revision struct {
	Context
	Created time.Time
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
	return s.table(rows)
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
