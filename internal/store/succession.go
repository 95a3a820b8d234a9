package store

import (
	"cmp"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

// Copy gives a target the past of another, which is the same installation under other names.
func (j *Journal) Copy(from, to appcontext.Path) {
	j.EditLastApplied(from, func(s *state.LastApplied) { s.Twins = cmp.Or(s.Twins, RandomName()) })
	snapshot, executions := j.LastApplied(from), locked(j, func() []state.Execution { return slices.Clone(j.executions[from]) })
	if snapshot.As = cmp.Or(snapshot.As, from.App); snapshot.As == to.App {
		snapshot.As = ""
	}
	snapshot.Formerly = from
	j.Drop(to)
	j.EditLastApplied(to, func(s *state.LastApplied) { *s = snapshot })
	for _, e := range executions {
		// A plan that was triggered must not run under both names.
		if !e.Manual || e.State.Ended() {
			j.Put(to, e)
		}
	}
}

// UndoOvertakenRenames gives installations back the names by which a revision knows them, and returns each one's former
// name by its new one. The run of one revision may carry out a rename while the next revision is being rendered. That
// one then has no target for the new names, so it would install the release again and prune the live one.
func (j *Journal) UndoOvertakenRenames(s *spec.Revision) map[appcontext.Path]appcontext.Path {
	undone := map[appcontext.Path]appcontext.Path{}
	for path, snapshot := range j.AllLastApplied() {
		former := snapshot.Formerly
		_, known := s.Target(path)
		_, wasKnown := s.Target(former)
		if known || !wasKnown || j.Present(former) && j.LastApplied(former).Twins != snapshot.Twins {
			continue
		}
		if !j.Continues(path, former) {
			j.Copy(path, former)
		}
		j.Drop(path)
		undone[path] = former
	}
	return undone
}

// Drop forgets all that a target has run.
func (j *Journal) Drop(path appcontext.Path) {
	j.EditLastApplied(path, func(s *state.LastApplied) { *s = state.LastApplied{} })
	j.mu.Lock()
	defer j.mu.Unlock()
	for _, e := range j.executions[path] {
		j.dirty[journalSlot{path, e.Number}] = true
	}
	delete(j.executions, path)
}

// Continues reports whether a target needs no [Journal.Copy] of another. A copy that was cut short has what was last applied, and not its execution.
func (j *Journal) Continues(from, to appcontext.Path) bool {
	return j.Present(to) && locked(j, func() bool {
		number := j.lastApplied[to].Execution
		return indexOf(j.executions[to], number) >= 0 || indexOf(j.executions[from], number) < 0
	})
}

// Present reports whether an app has begun on a cluster, and has not taken its leave since.
func (j *Journal) Present(path appcontext.Path) bool {
	return locked(j, func() bool { return state.Present(j.lastApplied[path], j.executions[path]) })
}
