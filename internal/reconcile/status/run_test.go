package status_test

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/reconcile/status"
)

// failer is a *testing.T or a *rapid.T.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// store stands for etcd.
type store map[appcontext.Path]appcontext.Status

// run drives a tracker from the real scheduler, as the synchronizer does.
type run struct {
	*status.Tracker
	t         failer
	plan      *plan.Plan
	scheduler *graph.Scheduler
	running   []graph.ID
	store     store
	now       time.Time
}

// begin starts the run that follows the one in the store.
func begin(t failer, in plan.Input, s store) *run {
	p, err := plan.Compile(in)
	if err != nil {
		t.Fatalf("%v", err)
	}
	working := appcontext.Status{State: appcontext.Instantiating, Operation: appcontext.Install, Run: s[appcontext.Path{}].Run + 1}
	if in.Uninstall {
		working.State, working.Operation = appcontext.Terminating, appcontext.Uninstall
	}
	s[appcontext.Path{}] = working
	var stored []appcontext.Entry
	for _, path := range s.paths() {
		if path != (appcontext.Path{}) {
			stored = append(stored, appcontext.Entry{Path: path, Status: s[path]})
		}
	}
	r := &run{Tracker: status.New(p, in.Tree, working, stored), t: t, plan: p, store: s}
	var first []graph.Action
	r.scheduler, first = graph.NewScheduler(&p.Graph, graph.Policy{})
	r.perform(first, graph.None, status.Note{})
	return r
}

// paths is in the order of the keys.
func (s store) paths() []appcontext.Path {
	return slices.SortedFunc(maps.Keys(s), func(a, b appcontext.Path) int { return strings.Compare(a.StatusKey("1"), b.StatusKey("1")) })
}

func (r *run) perform(actions []graph.Action, reported graph.ID, note status.Note) {
	for _, a := range actions {
		var own status.Note
		if a.Node == reported {
			own = note
		}
		switch a.Verb {
		case graph.Start:
			r.running = append(r.running, a.Node)
		case graph.Retry:
			r.Retrying(a.Node, own)
		case graph.Succeed:
			r.Succeeded(a.Node, own)
		case graph.Fail:
			r.Failed(a.Node, own)
		case graph.Skip:
			r.Blocked(a.Node, a.Cause)
		}
	}
}

// finish ends an attempt. One that is to be retried starts again at once.
func (r *run) finish(id graph.ID, outcome graph.Outcome, note status.Note) {
	r.running = slices.DeleteFunc(r.running, func(other graph.ID) bool { return other == id })
	r.perform(r.scheduler.Finish(r.now, id, outcome), id, note)
	r.perform(r.scheduler.Tick(r.now), graph.None, status.Note{})
}

// flush stores the changes, and returns them.
func (r *run) flush() []appcontext.Entry {
	changes := r.Changes()
	for _, c := range changes {
		r.store[c.Path] = c.Status
	}
	return changes
}

// end stores the last changes, and then the context's final status.
func (r *run) end() []appcontext.Entry {
	changes := r.flush()
	r.store[appcontext.Path{}] = r.Final()
	return append(changes, appcontext.Entry{Status: r.Final()})
}
