package reconcile

import (
	"cmp"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/coordinate"
	"github.com/mcsync/mcsync/internal/reconcile/execute"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
)

// watcher follows a target's objects while its stage soaks it.
type watcher struct {
	quiet
	*execute.Pass
	run    *run
	target *target
	// steady has the nodes whose objects are being watched, and are Ready. troubled has those that have been found not to be.
	steady, troubled map[graph.ID]bool
}

// keepWatch starts and stops a target's watcher, as its verdict says.
func (r *run) keepWatch(t *target) {
	switch wanted := t.verdict.Watch && t.facts.Phase == state.TargetApplied; {
	case wanted && t.watcher == nil:
		t.watcher = &watcher{Pass: r.executor.NewPass(r.planner.Watch(r.view(t.site), t.path.App)), run: r, target: t, steady: map[graph.ID]bool{}, troubled: map[graph.ID]bool{}}
		t.watcher.Start(t.watcher)
	case !wanted && t.watcher != nil:
		r.stopWatch(t)
		r.publish(t)
	}
}

func (r *run) stopWatch(t *target) {
	if t.watcher == nil {
		return
	}
	t.watcher.Stop()
	if len(t.watcher.troubled) > 0 && t.check.pass == nil {
		t.facts.Health, t.facts.UnreadySince = coordinate.Unchecked, time.Time{} // Nothing would tell of its recovery.
	}
	t.watcher, t.facts.Watch = nil, coordinate.Watch{}
}

func (w *watcher) Waiting(node graph.ID, reason appcontext.Reason, message string) {
	w.run.answered(w.target.site, nil)
	if reason != "" {
		w.trouble(node, message)
		return
	}
	w.steady[node] = true
	delete(w.troubled, node)
	if len(w.steady) == len(w.Plan.Steps) {
		w.Ended()
	}
}

func (w *watcher) Decided(a graph.Action, report execute.Report) {
	w.run.answered(w.target.site, report.Fault)
	switch a.Verb {
	case graph.Retry:
		w.trouble(a.Node, report.Fault.Message)
	case graph.Fail:
		w.run.fail(w.target, noteOf(report.Fault))
	}
}

// trouble ends the time that counts. The words of its beginning stay, since those of a network error differ on each attempt.
func (w *watcher) trouble(node graph.ID, message string) {
	t, now, first := w.target, time.Now().UTC(), len(w.troubled) == 0
	w.troubled[node] = true
	delete(w.steady, node)
	if !first {
		return
	}
	t.facts.Watch = coordinate.Watch{Broken: now, Trouble: message}
	t.facts.Health, t.facts.ReadySince, t.facts.UnreadySince = coordinate.Unready, time.Time{}, cmp.Or(t.facts.UnreadySince, now)
	w.run.journal.Tell(t.path, "SoakBroken", true, message)
	w.run.publish(t)
}

// Ended begins the time that counts. The executor calls it at once if there is no object to watch.
func (w *watcher) Ended() {
	t, now := w.target, time.Now().UTC()
	t.facts.Watch.Since = cmp.Or(t.facts.Watch.Since, now)
	if !t.facts.UnreadySince.IsZero() && t.check.pass == nil {
		t.facts.Health, t.facts.ReadySince, t.facts.UnreadySince = coordinate.Healthy, now, time.Time{}
	}
	w.run.publish(t)
}
