package status_test

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/reconcile/plan/plantest"
	"github.com/mcsync/mcsync/internal/reconcile/status"
)

// failer is a *testing.T or a *rapid.T.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// store stands for etcd.
type store map[appcontext.Path]appcontext.Status

// run drives a tracker from the real scheduler, as the controller does.
type run struct {
	*status.Tracker
	work    []plantest.Work
	running []node
	store   store
	now     time.Time
}

// pass is one of a cluster's two plans, while it runs.
type pass struct {
	*status.Pass
	work      plantest.Work
	plan      *plan.Plan
	scheduler *graph.Scheduler
	failed    bool
}

type node struct {
	pass *pass
	id   graph.ID
}

func (n node) step() plan.Step { return n.pass.plan.Steps[n.id] }

// begin starts the run that follows the one in the store.
func begin(t failer, in plantest.Request, s store) *run {
	all, err := in.Compile()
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
	r := &run{Tracker: status.New(working, stored), work: all, store: s}
	for _, app := range in.Tree.Apps {
		r.List(appcontext.Path{App: app.Name}, nil, false)
	}
	for _, work := range all {
		r.expect(work.Outline, in.Uninstall)
	}
	r.Adopt(func(appcontext.Path) bool { return false })
	for _, work := range all {
		r.start(work, work.Apply, status.Applying)
	}
	return r
}

func (r *run) expect(outline plan.Outline, uninstall bool) {
	for _, target := range outline.Targets {
		r.List(target.Path, target.Resources, !uninstall)
		item := plan.Item{Path: target.Path, Wanted: !uninstall}
		switch target.Mode {
		case plan.Leaves:
			r.Explain(item, status.Pruning, appcontext.Status{})
		case plan.Converges:
			r.Explain(item, status.Applying, appcontext.Status{})
			for _, item.Path.Resource = range target.Resources {
				r.Expect(item, status.Applying)
			}
		}
	}
	for _, item := range outline.DoomedItems {
		r.Expect(item, status.Pruning)
	}
}

// targets are all that have a status on a cluster, some of them more than once.
func targets(work plantest.Work) (paths []appcontext.Path) {
	for _, target := range work.Outline.Targets {
		paths = append(paths, target.Path)
	}
	for _, item := range work.Outline.DoomedItems {
		paths = append(paths, appcontext.Path{App: item.Path.App, Cluster: work.Cluster})
	}
	return paths
}

func (r *run) start(work plantest.Work, planned *plan.Plan, does status.Work) {
	p := &pass{Pass: r.Follow(planned), work: work, plan: planned}
	for _, path := range targets(work) {
		r.Release(path, does)
	}
	var first []graph.Action
	p.scheduler, first = graph.NewScheduler(&planned.Graph, graph.Policy{})
	r.perform(p, first, graph.None, status.Note{})
}

// paths is in the order of the keys.
func (s store) paths() []appcontext.Path {
	return slices.SortedFunc(maps.Keys(s), func(a, b appcontext.Path) int { return strings.Compare(a.StatusKey("1"), b.StatusKey("1")) })
}

func (r *run) perform(p *pass, actions []graph.Action, reported graph.ID, note status.Note) {
	for i := 0; i < len(actions); i++ {
		a, step := actions[i], p.plan.Steps[actions[i].Node]
		var own status.Note
		if a.Node == reported {
			own = note
		}
		switch {
		case a.Verb == graph.Start && step.Action == plan.Admit:
			actions = append(actions, p.scheduler.Finish(r.now, a.Node, graph.Outcome{})...)
		case a.Verb == graph.Start:
			r.running = append(r.running, node{p, a.Node})
		case a.Verb == graph.Retry:
			p.Retrying(a.Node, own)
		case a.Cause == graph.None:
			p.Succeeded(a.Node, own)
		case a.Cause == a.Node:
			p.Failed(a.Node, own)
		default:
			p.Blocked(a.Node, a.Cause)
			if step.Terms != nil && step.Mark == plan.TargetEnded {
				p.failed = true
				for _, path := range targets(p.work) {
					r.Block(path, status.Pruning, p.Blame(a.Cause))
				}
			}
		}
	}
	if p.plan == p.work.Apply && p.scheduler.Done() && !p.failed {
		r.start(p.work, p.work.Prune, status.Pruning)
	}
}

// finish ends an attempt. One that is to be retried starts again at once.
func (r *run) finish(n node, outcome graph.Outcome, note status.Note) {
	r.running = slices.DeleteFunc(r.running, func(other node) bool { return other == n })
	actions := n.pass.scheduler.Finish(r.now, n.id, outcome)
	r.perform(n.pass, slices.Concat(actions, n.pass.scheduler.Tick(r.now)), n.id, note)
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
