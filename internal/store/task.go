package store

import (
	"context"
	"fmt"
	"path"
	"slices"
	"time"

	"go.etcd.io/etcd/api/v3/mvccpb"
	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/telemetry"
)

// A task is work for a lineage's worker that is no request: it leaves what the user wants as it is. Tasks have keys
// of their own, so a request never has to compare with them, and a run takes them in without starting again.

// TaskKind is what a task asks for.
type TaskKind string

// The kinds of task.
const (
	// TaskRepair applies a resource that has drifted again.
	TaskRepair TaskKind = "repair"
	// TaskPrune looks at what is left to prune on a cluster.
	TaskPrune TaskKind = "prune"
	// TaskPlace places the revision on a fleet that has changed.
	TaskPlace TaskKind = "place"
	// TaskSteer reads what people have asked of the rollouts and what they hold, and TaskTrigger the plans that they have triggered.
	TaskSteer   TaskKind = "steer"
	TaskTrigger TaskKind = "trigger"
	// TaskValues reads the outputs and the stored secrets again.
	TaskValues TaskKind = "values"
)

// Task is one piece of such work. Asking for the same task again replaces it.
type Task struct {
	Kind TaskKind
	// Path is a repair's resource, or a prune's cluster.
	Path appcontext.Path `json:",omitzero"`
	// Earlier is, for a repair, the context that the cluster has the resource from, if that is not the current one.
	Earlier appcontext.ID `json:",omitempty"`

	// revision is when it was written.
	revision int64
}

// Tasks is the key that is there while a lineage has any, or while what they have begun goes on.
type Tasks struct {
	// Since is when the first was asked for, and Trace the W3C traceparent of the call that did so.
	Since time.Time
	Trace string `json:",omitempty"`
}

func tasksKey(id appcontext.ID) string   { return string(Work) + string(id) + "/tasks" }
func taskPrefix(id appcontext.ID) string { return string(Work) + string(id) + "/task/" }

func taskKey(id appcontext.ID, t Task) string {
	return taskPrefix(id) + path.Join(string(t.Kind), t.Path.App, t.Path.Cluster, t.Path.Resource)
}

func parseTask(pair *mvccpb.KeyValue) (Task, error) {
	t, err := parse[Task](pair)
	t.revision = pair.ModRevision
	return t, err
}

func addTasks(id appcontext.ID, trace string, tasks ...Task) []clientv3.Op {
	ops := []clientv3.Op{kv.When(kv.Absent(tasksKey(id)), put(tasksKey(id), Tasks{time.Now().UTC(), trace}))}
	for _, t := range tasks {
		ops = append(ops, put(taskKey(id, t), t))
	}
	return ops
}

func dropTasks(id appcontext.ID) []clientv3.Op {
	return []clientv3.Op{clientv3.OpDelete(tasksKey(id)), deletePrefix(taskPrefix(id))}
}

// Ask gives the lineage's worker some tasks. It gives [ErrSuperseded] if the stop flag has changed since the claim
// was read, as when a run is cancelled. The caller must not ask while the claim is [ObserveClaim.Stopped].
func (p *ObserveClaim) Ask(ctx context.Context, tasks []Task) error {
	const perTransaction = 100 // etcd allows 128 operations, and counts nested ones too.
	guards := append(slices.Clip(p.fence), kv.Unchanged(p.Lineage.Head.Context.StopFlagKey(), p.StopFlagRevision))
	for some := range slices.Chunk(tasks, perTransaction) {
		if err := p.write(ctx, guards, nil, addTasks(p.Lineage.ID, "", some...)...); err != nil {
			return err
		}
	}
	return nil
}

// Steer stores the snapshot's lineage, whose steering the caller has changed, and tells
// its worker. A journal's changes are triggered plans, which clear the stop flag.
func (l *Store) Steer(ctx context.Context, s LineageSnapshot, journal *Journal, news Event) error {
	id := s.Lineage.ID
	s.Lineage.Steered++
	news.Time, news.Revision, news.Number = time.Now().UTC(), s.Lineage.Head.Number, s.Lineage.Steered
	last := []clientv3.Op{
		put(fmt.Sprintf("%ssteer/%03d", eventPrefix(id), news.Number%requestSlots), news),
		put(lineageKey(id), s.Lineage),
	}
	switch {
	case journal != nil:
		last = append(last, addTasks(id, telemetry.Parent(ctx), Task{Kind: TaskTrigger})...)
		last = append(last, put(s.Context.StopFlagKey(), false))
	case s.approved && s.Status.State == appcontext.Instantiated:
		// The run has ended, since the stage has no cluster just now. Its rollout has yet to pass.
		last = append(last, addTasks(id, telemetry.Parent(ctx), Task{Kind: TaskSteer})...)
	default:
		last = append(last, kv.When(hasWork(id), addTasks(id, telemetry.Parent(ctx), Task{Kind: TaskSteer})...))
	}
	_, err := kv.Write(ctx, l.etcd, s.guards, journal.Changes(), last...)
	return err
}

// hasWork holds while a lineage has an unfinished request, tasks or a worker.
func hasWork(id appcontext.ID) clientv3.Cmp { return kv.Exists(Work.prefix(id)).WithPrefix() }
