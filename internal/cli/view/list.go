package view

import (
	"cmp"
	"slices"
	"strconv"
)

// List is a table of contexts. Every cell is filled, so that awk can count columns.
func (s Style) List(contexts []Context) string {
	rows := [][]span{{{"NAME", bold}, {"ID", bold}, {"REVISION", bold}, {"STATE", bold}, {"REASON", bold}, {"RESOURCES", bold}}}
	for _, c := range byName(contexts) {
		rows = append(rows, []span{
			{Clean(cmp.Or(c.Name, "-")), plain},
			{Clean(c.ID), plain},
			{strconv.FormatInt(c.Revision, 10), plain},
			stateSpan(c.Status),
			{Clean(cmp.Or(string(c.Status.Reason), "-")), plain},
			{cmp.Or(tally(c.Status), "-"), plain},
		})
	}
	return s.table(rows)
}

func byName(contexts []Context) []Context {
	return slices.SortedFunc(slices.Values(contexts), func(a, b Context) int {
		return cmp.Or(compareNames(a.Name, b.Name), compareNames(a.ID, b.ID))
	})
}
