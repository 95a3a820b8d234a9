package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/rsync"
)

// maxCauseColumns bounds a message in a table. The documents give all of it.
const maxCauseColumns = 120

// maxSubjectColumns bounds the first line of a commit's message.
const maxSubjectColumns = 40

// Revision is one step of an application's history.
type Revision struct {
	Context
	Created time.Time
	Origin  rsync.Origin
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
	if slices.ContainsFunc(revisions, func(r Revision) bool { return r.Origin.Commit != "" }) {
		rows[0] = slices.Insert(rows[0], len(rows[0])-1, span{"COMMIT", bold})
		for i, r := range revisions {
			rows[i+1] = slices.Insert(rows[i+1], len(rows[i+1])-1, cell(strings.TrimSpace(gitops.Short(r.Origin.Commit)+" "+cut(Clean(r.Origin.Message), maxSubjectColumns))))
		}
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
