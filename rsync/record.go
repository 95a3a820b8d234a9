package rsync

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/sirupsen/logrus"
	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/execute"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/reconcile/status"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/telemetry"
)

// An API server may warn of every object. Those events share a ring with what the run has deleted, and
// must not push that out, so any beyond these limits are only logged.
const warningsPerRun, objectsPerWarning = 200, 4

// recorder observes an execution, and turns it into what the writer stores.
type recorder struct {
	*execute.Execution
	writer   *store.Writer
	dialect  appcontext.Dialect
	mirror   mirror
	index    index
	placer   *placer
	measured *telemetry.Run
	// stop ends the run early. fallback is the revision that a failed rollout returns to, if there is one.
	stop     context.CancelCauseFunc
	fallback state.RevisionInfo
	// noWayBack is why a failed rollout cannot be rolled back, once that is known.
	noWayBack error
	// orphaned is set when the context has been deleted, so that there is nowhere to write statuses.
	orphaned bool

	// mu makes a batch one moment: an object leaves the inventory no sooner than its status says why.
	mu        sync.Mutex
	tracker   *status.Tracker
	chronicle *status.Chronicle
	// open counts each branch's nodes that have not ended, joins aside.
	open []int
	// faults holds the last fault of each node that has had one.
	faults map[graph.ID]*cluster.Fault
	// left holds, by resource, the objects that stay on the cluster.
	left map[int][]manifest.Identity
	// extra is written with the next statuses, ahead of them.
	extra []clientv3.Op
	// pins go with them, for the clusters that have answered to their names for the first time.
	pins map[string][]clientv3.Op
	// warnings are yet to be written. warned has the objects of each of the run's texts, so that a fleet gives each once.
	warnings []store.Event
	warned   map[string]map[string]bool
	// serverWarnings counts the events that [warningsPerRun] bounds.
	serverWarnings int
	// removals are yet to be written, too.
	removals []execute.Removal
}

func newRecorder(e *execute.Execution, tracker *status.Tracker, dialect appcontext.Dialect) *recorder {
	r := &recorder{
		Execution: e, dialect: dialect, tracker: tracker, open: make([]int, len(e.Plan.Branches)),
		faults: map[graph.ID]*cluster.Fault{}, left: map[int][]manifest.Identity{}, warned: map[string]map[string]bool{}, pins: map[string][]clientv3.Op{},
	}
	for _, step := range e.Plan.Steps {
		if step.Action != plan.Join {
			r.open[step.Branch]++
		}
	}
	return r
}

// Waiting implements [execute.Observer].
func (r *recorder) Waiting(node graph.ID, reason appcontext.Reason, message string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.tracker.Waiting(node, status.Note{Reason: reason, Message: r.inStep(node, message)})
	r.chronicle.Waiting(node, state.InProgress, message)
	r.writer.Touch()
}

// inStep says which step a message about a node comes from, if the app has steps worth naming.
func (r *recorder) inStep(node graph.ID, message string) string {
	if step := r.Plan.Steps[node]; step.Terms != nil && step.Part != nil && step.Part.Index >= 0 && !step.Part.Run.Plain && (step.Action != plan.Apply || step.Task.Extra) {
		return "step " + step.Part.Name + ": " + message
	}
	return message
}

// Decided implements [execute.Observer].
func (r *recorder) Decided(a graph.Action, report execute.Report) {
	if report.Stopped {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	defer r.writer.Touch()
	step := r.Plan.Steps[a.Node]
	name := r.Plan.Branches[step.Branch].Cluster

	var why status.Note
	if f := report.Fault; f != nil {
		why = status.Note{Reason: f.Reason, Message: r.inStep(a.Node, f.Message)}
		before := r.faults[a.Node]
		if before == nil || before.Reason != f.Reason || a.Verb == graph.Fail {
			r.Log.WithFields(logrus.Fields{"cluster": name, "reason": f.Reason, "retrying": a.Verb == graph.Retry}).Warn(f.Message)
		}
		// A network error's text differs on each attempt, and that is no news.
		if a.Verb == graph.Retry && (before == nil || before.Reason != f.Reason || step.Action == plan.Launch) {
			r.chronicle.Waiting(a.Node, state.Error, f.Message)
		}
		r.faults[a.Node] = f
	}
	if a.Verb == graph.Retry {
		r.tracker.Retrying(a.Node, why)
		return
	}
	if step.Action == plan.Read && a.Verb != graph.Skip {
		r.define(step.Task, report.Result.After)
	}

	var cause string
	if a.Cause != graph.None {
		cause = r.faults[a.Cause].Message
	}
	r.chronicle.Ended(a, cause)
	switch {
	case step.Action == plan.Abandon:
		r.done(a.Node, name, status.Note{Reason: appcontext.ReasonAbandoned, Message: r.Describe(step, report.Result.Note)})
	case a.Cause == graph.None && report.Result.Outcome == cluster.Spared:
		r.tracker.Succeeded(a.Node, r.remark(step, report.Result)) // It stays in the inventory.
	case a.Cause == graph.None:
		r.done(a.Node, name, r.remark(step, report.Result)) // or it was not needed
	case r.Lineage.Request.Force:
		if step.Terms != nil && step.Mark == plan.Leaving {
			r.chronicle.Ended(graph.Action{Verb: graph.Succeed, Node: a.Node}, "")
		}
		r.done(a.Node, name, r.abandonment(a, name))
	case a.Cause == a.Node:
		r.tracker.Failed(a.Node, why)
	default:
		r.tracker.Blocked(a.Node, a.Cause)
	}
	if step.Action == plan.Join {
		return
	}
	if r.open[step.Branch]--; r.open[step.Branch] == 0 {
		r.Inventory.Close(name)
	}
}

// remark is what a resource's status says of a node that has ended well. It is mostly zero.
func (r *recorder) remark(step plan.Step, result cluster.Result) status.Note {
	note := func(reason appcontext.Reason) status.Note {
		return status.Note{Reason: reason, Message: r.Describe(step, result.Note)}
	}
	switch applies := step.Action == plan.Apply && !step.Task.Extra; {
	case applies && result.Outcome == cluster.Recreated:
		return status.Note{Reason: appcontext.ReasonRecreated}
	case applies && result.Outcome == cluster.Unchanged && result.Note != "":
		return note(appcontext.ReasonLeftAsIs)
	case step.Action != plan.Vanish:
		return status.Note{}
	case result.Outcome == cluster.Spared && step.Task.Stays == "" && result.Note != step.Task.Safeguard:
		return note(appcontext.ReasonInUse)
	case result.Outcome == cluster.Spared, result.Outcome == cluster.Kept:
		return note(appcontext.ReasonKept)
	case result.Note == cluster.ClaimsNote:
		return note("")
	default:
		return status.Note{}
	}
}

// halt ends the run early.
func (r *recorder) halt(why status.Note) {
	r.tracker.Halt(why)
	r.chronicle.Halt(why.Message)
}

// rolloutMoved is the engine's OnRollout.
func (r *recorder) rolloutMoved(rollout *plan.Rollout, before, now state.RolloutStatus) {
	defer r.writer.Touch()
	r.Journal.SetRollout(rollout.App, now)
	path := appcontext.Path{App: rollout.App}
	switch {
	case now.Total == 0:
	case now.Stopped != before.Stopped && now.Stopped != "":
		r.Journal.Tell(path, appcontext.ReasonRolloutStopped, true, now.Stopped)
	case now.Passed != before.Passed:
		r.Journal.Tell(path, "RolloutPassed", false, fmt.Sprintf("%d of %d clusters are Ready, and %d deferred", now.Ready, now.Total, now.Deferred))
	case now.Step != before.Step:
		r.Journal.Tell(path, "RolloutStep", false, fmt.Sprintf("step %d of %d is open", now.Step+1, len(rollout.Steps)))
	}
	if now.Stopped != "" && rollout.Rollback && r.fallback.Number > 0 {
		r.stop(errRollBack{rollout.App, now.Stopped})
	}
}

// warn is the engine's OnWarning.
func (r *recorder) warn(w execute.Warning) {
	r.mu.Lock()
	defer r.mu.Unlock()
	objects := r.warned[w.Text]
	if objects[w.Object] {
		return
	}
	if objects == nil {
		objects = map[string]bool{}
		r.warned[w.Text] = objects
	}
	objects[w.Object] = true
	message := w.Object + ": " + w.Text
	if w.Reason == appcontext.ReasonAppliedWithWarning {
		if len(objects) > objectsPerWarning || r.serverWarnings == warningsPerRun {
			r.Log.WithFields(logrus.Fields{"cluster": w.Path.Cluster, "reason": w.Reason}).Warn(message)
			return
		}
		r.serverWarnings++
	}
	r.addWarning(w.Path, w.Reason, message)
}

// addWarning logs a warning, and makes an event of it. Its caller holds mu.
func (r *recorder) addWarning(path appcontext.Path, reason appcontext.Reason, message string) {
	r.Log.WithFields(logrus.Fields{"cluster": path.Cluster, "reason": reason}).Warn(message)
	r.warnings = append(r.warnings, store.Event{Time: time.Now().UTC(), Reason: reason, Message: message, Warning: true, Path: path})
	r.writer.Touch()
}

// removed is the engine's OnRemoval.
func (r *recorder) removed(removal execute.Removal) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.removals = append(r.removals, removal)
	r.writer.Touch()
}

// abandonment is the note on an object that a forced uninstall gives up.
func (r *recorder) abandonment(a graph.Action, name string) status.Note {
	step := r.Plan.Steps[a.Node]
	if step.Action != plan.Vanish {
		return status.Note{}
	}
	message := r.faults[a.Cause].Message
	if r.Plan.Steps[a.Cause].Task == nil {
		message = r.Describe(step, message)
	}
	r.Log.WithField("cluster", name).Warn("abandoned " + message)
	return status.Note{Reason: appcontext.ReasonAbandoned, Message: message}
}

// done ends a node that counts as a success. left is zero unless there is more to say of its object.
func (r *recorder) done(node graph.ID, name string, left status.Note) {
	r.tracker.Succeeded(node, left)
	step := r.Plan.Steps[node]
	if step.Action != plan.Abandon && (step.Action != plan.Vanish || step.Task.Stays != "") {
		return
	}
	if first := step.Task.Items[0]; left.Reason == "" {
		r.forget(name, step.Task.Ref.Identity)
	} else {
		r.left[first] = append(r.left[first], step.Task.Ref.Identity)
	}
	// An object that stays is listed only in its resource's last status. Until
	// then the inventory keeps it, so that a retry lists it too.
	for _, item := range step.Task.Items {
		if r.tracker.Complete(item) {
			for _, id := range r.left[item] {
				r.forget(name, id)
			}
		}
	}
}

// forget is for an object that may have been named before its kind's scope was known.
func (r *recorder) forget(name string, id manifest.Identity) {
	r.Inventory.Forget(name, id)
	r.Inventory.ForgetLasting(name, manifest.Identity{Group: id.Group, Kind: id.Kind, Name: id.Name})
}

// define stores the object that a read found, or takes an earlier read's away.
func (r *recorder) define(t *plan.Task, object []byte) {
	key := r.Plan.Items[t.Items[0]].Path.Key(r.Lineage.Head.Context) + "definition/"
	if object == nil {
		r.extra = append(r.extra, clientv3.OpDelete(key))
	} else {
		r.extra = append(r.extra, clientv3.OpPut(key, string(object)))
	}
}

func onlyDeferred(e appcontext.Entry) bool {
	return e.Path.Level() == appcontext.LevelContext && e.Status.Reason == appcontext.ReasonDeferred
}

// proven reports whether what the deferred clusters are to get has worked on others.
func (r *recorder) proven() bool {
	statuses := r.Journal.Rollouts()
	return !slices.ContainsFunc(r.Plan.Rollouts, func(rollout *plan.Rollout) bool { return !rollout.Proven && !statuses[rollout.App].Passed })
}

func (r *recorder) collect() store.Batch {
	r.mu.Lock()
	changes := r.tracker.Changes()
	first, inventory := append(r.Journal.Changes(), r.extra...), r.Inventory.Changes()
	for _, ops := range r.pins {
		first = append(first, ops...)
	}
	clear(r.pins)
	warnings := slices.Concat(r.warnings, removalEvents(r.removals))
	r.extra, r.warnings, r.removals = nil, nil, nil
	r.mu.Unlock()
	if r.orphaned {
		return store.Batch{Inventory: inventory, Statuses: slices.Values([]clientv3.Op(nil))}
	}
	// The context's own status comes last.
	if n := len(changes); n > 0 && changes[n-1].Path.Level() == appcontext.LevelContext {
		r.measured.Shows(changes[n-1].Status)
	}
	if slices.ContainsFunc(changes, onlyDeferred) && r.proven() {
		first = append(first, store.MarkGood(r.Lineage.Head.Context))
	}
	first = append(first, r.index.opening(r.Lineage.Head.Context, r.mirror.others, changes)...)
	first = append(first, r.mirror.opening()...)

	return store.Batch{Inventory: inventory, Warnings: warnings, Statuses: func(yield func(clientv3.Op) bool) {
		all := func(ops []clientv3.Op) bool {
			return !slices.ContainsFunc(ops, func(op clientv3.Op) bool { return !yield(op) })
		}
		more := all(first)
		for i := 0; more && i < len(changes); i++ {
			more = all(r.statusOps(changes[i]))
		}
	}}
}

func (r *recorder) statusOps(c appcontext.Entry) []clientv3.Op {
	value := c.Status.Encode(r.dialect)
	return append(r.mirror.status(c.Path, value), clientv3.OpPut(c.Path.StatusKey(r.Lineage.Head.Context), value))
}
