package view

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/rsync"
)

// List is a table of contexts. Every cell is filled, so that awk can count columns.
func (s Style) List(contexts []Context) string {
	rows := [][]span{{{"NAME", bold}, {"ID", bold}, {"REVISION", bold}, {"STATE", bold}, {"HEALTH", bold}, {"REASON", bold}, {"RESOURCES", bold}}}
	for _, c := range byName(contexts) {
		health, reason := span{"-", plain}, c.Status.Reason
		if o := shownHealth(c.Status, c.Observed); o != nil {
			health = span{string(o.Health), healthColour(o.Health)}
			if o.Health != appcontext.Ready {
				reason = cmp.Or(reason, o.Reason)
			}
			if o.Hold != "" {
				reason = cmp.Or(reason, appcontext.ReasonHeld)
			}
		}
		if i := slices.IndexFunc(c.Remarks, func(r rsync.Remark) bool { return r.Warning }); i >= 0 {
			// Whatever else a paused rollout waits for, it would not go on.
			if remark := c.Remarks[i].Reason; reason == "" || remark == appcontext.ReasonPaused && c.Status.State == appcontext.Instantiating {
				reason = remark
			}
		}
		rows = append(rows, []span{
			{Clean(cmp.Or(c.Name, "-")), plain},
			{Clean(c.ID), plain},
			{strconv.FormatInt(c.Revision, 10), plain},
			stateSpan(c.Status),
			health,
			{Clean(cmp.Or(string(reason), "-")), plain},
			{cmp.Or(join(", ", tally(c.Status), behindTally(c.Observed), drift(c.Observed)), "-"), plain},
		})
	}
	return s.table(rows)
}

func byName(contexts []Context) []Context {
	return slices.SortedFunc(slices.Values(contexts), func(a, b Context) int {
		return cmp.Or(compareNames(a.Name, b.Name), compareNames(a.ID, b.ID))
	})
}
