package store

import (
	"slices"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
)

func TestAJournalsChangesMayBeCutAnywhere(t *testing.T) {
	from, to := appcontext.Path{App: "web", Cluster: "from"}, appcontext.Path{App: "web", Cluster: "to"}
	want := []string{"put to/", "put to/01", "delete from/", "put from/11", "delete from/01"}
	// The changes are kept in a map, so a wrong order would show only now and then.
	for range 50 {
		j := NewJournal(state.Lineage{ID: "shop"})
		j.EditLastApplied(from, func(s *state.LastApplied) { s.Rendered = "b" })
		for number := range int64(keptExecutions) {
			j.Put(from, state.Execution{Number: number + 1, State: state.Complete})
		}
		j.Changes()

		j.EditLastApplied(from, func(s *state.LastApplied) { *s = state.LastApplied{} })
		j.Put(from, state.Execution{Number: keptExecutions + 1, Plan: state.Uninstall, State: state.Complete})
		j.EditLastApplied(to, func(s *state.LastApplied) { s.Rendered = "b" })
		j.Put(to, state.Execution{Number: 1, State: state.Complete})
		var got []string
		for _, op := range j.Changes() {
			verb := "put "
			if op.IsDelete() {
				verb = "delete "
			}
			got = append(got, verb+strings.NewReplacer(journalPrefix("shop")+"web/", "", strings.Repeat("0", 16), "").Replace(string(op.KeyBytes())))
		}
		if !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
}
