package rsync

import (
	"sync"

	"github.com/sirupsen/logrus"
	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/engine"
	"github.com/mcsync/mcsync/internal/graph"
	"github.com/mcsync/mcsync/internal/ledger"
	"github.com/mcsync/mcsync/internal/plan"
	"github.com/mcsync/mcsync/internal/track"
)

// recorder observes an execution, and turns it into what the writer stores.
type recorder struct {
	*engine.Execution
	writer  *ledger.Writer
	dialect appcontext.Dialect
	mirror  *mirror

	// mu makes a batch one moment: an object leaves the inventory no sooner than its status says why.
	mu      sync.Mutex
	tracker *track.Tracker
	// open counts each branch's nodes that have not ended.
	open []int
	// faults holds the last fault of each node that has had one.
	faults map[graph.ID]*cluster.Fault
}

func newRecorder(e *engine.Execution, tracker *track.Tracker, dialect appcontext.Dialect) *recorder {
	r := &recorder{Execution: e, dialect: dialect, tracker: tracker, open: make([]int, len(e.Plan.Branches)), faults: map[graph.ID]*cluster.Fault{}}
	for _, step := range e.Plan.Steps {
		r.open[step.Branch]++
	}
	return r
}

// Waiting implements [engine.Observer].
func (r *recorder) Waiting(node graph.ID, reason appcontext.Reason, message string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.tracker.Waiting(node, track.Note{Reason: reason, Message: message})
	r.writer.Touch()
}

// Decided implements [engine.Observer].
func (r *recorder) Decided(a graph.Action, report engine.Report) {
	r.mu.Lock()
	defer r.mu.Unlock()
	defer r.writer.Touch()
	step := r.Plan.Steps[a.Node]
	name := r.Plan.Branches[step.Branch].Cluster
	stopped := a.Verb == graph.Skip && a.Cause == graph.None

	var why track.Note
	if f := report.Fault; f != nil && !stopped {
		why = track.Note{Reason: f.Reason, Message: f.Message}
		if before := r.faults[a.Node]; before == nil || before.Reason != f.Reason || a.Verb == graph.Fail {
			r.Log.WithFields(logrus.Fields{"cluster": name, "reason": f.Reason, "retrying": a.Verb == graph.Retry}).Warn(f.Message)
		}
		r.faults[a.Node] = f
	}

	switch {
	case stopped:
		return
	case a.Verb == graph.Retry:
		r.tracker.Retrying(a.Node, why)
		return
	case a.Verb == graph.Succeed:
		r.succeeded(a.Node, name, report.Result)
	case r.Lineage.Request.Force:
		r.abandoned(a, name)
	case a.Verb == graph.Fail:
		r.tracker.Failed(a.Node, why)
	default:
		r.tracker.Blocked(a.Node, a.Cause)
	}
	if r.open[step.Branch]--; r.open[step.Branch] == 0 {
		r.Inventory.Close(name)
	}
}

func (r *recorder) succeeded(node graph.ID, name string, result cluster.Result) {
	var left track.Note
	if step := r.Plan.Steps[node]; step.Action == plan.Vanish {
		if result.Outcome == cluster.Kept {
			left = track.Note{Reason: appcontext.ReasonKept, Message: r.Describe(step, result.Note)}
		}
		r.Inventory.Forget(name, step.Task.Ref.Identity)
	}
	r.tracker.Succeeded(node, left)
}

// abandoned ends a node of a forced uninstall that did not succeed.
func (r *recorder) abandoned(a graph.Action, name string) {
	var left track.Note
	if step := r.Plan.Steps[a.Node]; step.Action == plan.Vanish {
		left = track.Note{Reason: appcontext.ReasonAbandoned, Message: r.faults[a.Cause].Message}
		if r.Plan.Steps[a.Cause].Task == nil {
			left.Message = r.Describe(step, left.Message)
		}
		r.Log.WithField("cluster", name).Warn("abandoned " + left.Message)
		r.Inventory.Forget(name, step.Task.Ref.Identity)
	}
	r.tracker.Succeeded(a.Node, left)
}

func (r *recorder) collect() ledger.Batch {
	r.mu.Lock()
	changes := r.tracker.Changes()
	batch := ledger.Batch{Inventory: r.Inventory.Changes()}
	r.mu.Unlock()

	batch.Statuses = r.mirror.opening(r.Plan)
	for _, c := range changes {
		value := c.Status.Encode(r.dialect)
		batch.Statuses = append(batch.Statuses, r.mirror.status(c.Path, value)...)
		batch.Statuses = append(batch.Statuses, clientv3.OpPut(c.Path.StatusKey(r.Lineage.Head.Context), value))
	}
	return batch
}
