package store

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"

	"go.etcd.io/etcd/api/v3/mvccpb"
	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// Before format 3 a run had no target records, and resumed from its statuses. There were no tasks either.
// A repair, a cluster that joined or a triggered plan "reopened" the request, which made it unfinished again.

// formerRequest is a request of formats 1 and 2.
type formerRequest struct {
	state.Request
	// Repair has the resources that had drifted.
	Repair   []appcontext.Path
	Reopened bool
}

// formerRun is what formats 1 and 2 stored of a lineage's last run.
type formerRun struct {
	lineage state.Lineage
	request formerRequest
	// ended is set if the request has had its outcome, even if it has been reopened since.
	ended bool
	// stopped is the stop flag.
	stopped bool
	// resources has the names of each target's resources, in the order of the tree.
	resources map[appcontext.Path][]string
	// statuses has those of targets and resources. It is empty if the run had not begun.
	statuses map[appcontext.Path]appcontext.Status
	// late has the targets that were rendered after the revision was made. A reopened request applied only those.
	late map[appcontext.Path]bool
	// failedPlans has the targets whose last plan failed.
	failedPlans map[appcontext.Path]bool
}

// runs gives each lineage's last run its target records, and turns reopened requests into tasks.
// It must come before the other steps, which drop the fields that it reads.
func (m migration) runs(ctx context.Context) error {
	snapshot, work := kv.At(m.etcd, 0), map[string]*mvccpb.KeyValue{}
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: string(Work)}) {
		if err != nil {
			return err
		}
		work[string(pair.Key)] = pair
	}
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: lineagePrefix}) {
		if err != nil {
			return err
		}
		lineage, err := parse[state.Lineage](pair)
		if err != nil {
			continue
		}
		request := work[requestKey(lineage.ID)]
		// A missing record stands for the outcome of a request that has ended. Tasks show that the lineage is migrated already.
		if request == nil && (lineage.Head.Outcome.State == appcontext.Instantiated || work[tasksKey(lineage.ID)] != nil) {
			continue
		}
		if err := m.run(ctx, lineage, request); err != nil {
			return err
		}
	}
	return nil
}

// run migrates one lineage's run. request is nil if that has ended.
func (m migration) run(ctx context.Context, lineage state.Lineage, request *mvccpb.KeyValue) error {
	former := formerRun{lineage: lineage}
	if request != nil {
		_ = json.Unmarshal(request.Value, &former.request) // A worker asks only whether the key is there.
	}
	former.ended = request == nil || former.request.Reopened
	// An uninstall goes by the inventory and the journal, as it always has.
	if lineage.Request.Applies() {
		if err := unlessBroken(m.readRun(ctx, &former)); err != nil {
			return err
		}
	}

	// A second pass, or a slower server, may no longer see what the first saw. So nothing
	// is overwritten, and nothing is written once the request has been migrated.
	key := requestKey(lineage.ID)
	sameRequest := kv.Unchanged(key, request.GetModRevision())
	var ops []clientv3.Op
	add := func(op clientv3.Op) {
		ops = append(ops, clientv3.OpTxn([]clientv3.Cmp{sameRequest, kv.Absent(string(op.KeyBytes()))}, []clientv3.Op{op}, nil))
	}
	records := former.records(time.Now().UTC())
	for path, record := range records {
		add(putTarget(lineage.ID, path, record))
	}
	var last []clientv3.Op
	switch {
	case request == nil:
	case former.request.Reopened && !former.stopped:
		for task := range former.tasks(records) {
			add(put(taskKey(lineage.ID, task), task))
		}
		last = append(last, kv.When(sameRequest, put(tasksKey(lineage.ID), Tasks{lineage.Request.Accepted, lineage.Request.Trace}), clientv3.OpDelete(key)))
	default:
		// A stopped request stays one, since cancelling mere tasks would clear the flag that a restore has set.
		last = append(last, kv.When(sameRequest, put(key, lineage.Request)))
	}
	_, err := kv.Write(ctx, m.etcd, nil, ops, last...)
	return err
}

// readRun fills in what the current context says of a run.
func (m migration) readRun(ctx context.Context, r *formerRun) error {
	contexts, snapshot, head := appcontext.NewStore(m.etcd), kv.At(m.etcd, 0), r.lineage.Head.Context
	flags, err := snapshot.Get(ctx, head.StopFlagKey())
	if err != nil {
		return err
	}
	r.stopped = stopFlagSet(flags[head.StopFlagKey()].GetValue())

	tree, err := contexts.Load(ctx, head)
	if err != nil {
		return err
	}
	r.resources = map[appcontext.Path][]string{}
	for _, app := range tree.Apps {
		for _, c := range app.Clusters {
			var names []string
			for _, resource := range c.Resources {
				names = append(names, resource.Name)
			}
			r.resources[appcontext.Path{App: app.Name, Cluster: c.Name}] = names
		}
	}
	if r.request.Reopened {
		if err := readReopened(ctx, snapshot, r); err != nil {
			return err
		}
	}

	report, err := contexts.Query(ctx, head, appcontext.Query{Stale: true})
	// Until the context's status has counts, those below it are an earlier run's.
	if err != nil || !r.request.Reopened && (report.Status.Run != r.lineage.Request.Run || report.Status.Counts == nil) {
		return err
	}
	r.statuses = map[appcontext.Path]appcontext.Status{}
	for _, entry := range report.Entries {
		r.statuses[entry.Path] = entry.Status
	}
	return nil
}

// readReopened finds the late targets, and those whose last plan failed.
func readReopened(ctx context.Context, snapshot *kv.Snapshot, r *formerRun) error {
	r.late, r.failedPlans = map[appcontext.Path]bool{}, map[appcontext.Path]bool{}
	eachOfTargets := func(prefix string, read func(target appcontext.Path, value []byte)) error {
		for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: prefix}) {
			if err != nil {
				return err
			}
			if p := strings.Split(strings.TrimPrefix(string(pair.Key), prefix), "/"); len(p) == 3 {
				read(appcontext.Path{App: p[0], Cluster: p[1]}, pair.Value)
			}
		}
		return nil
	}
	err := eachOfTargets(scriptKey(r.lineage.Head.Context), func(target appcontext.Path, value []byte) {
		var former struct{ Late bool }
		r.late[target] = json.Unmarshal(value, &former) == nil && former.Late
	})
	if err != nil {
		return err
	}
	return eachOfTargets(journalPrefix(r.lineage.ID), func(target appcontext.Path, value []byte) {
		var e state.Execution
		if json.Unmarshal(value, &e) == nil && e.Number > 0 && !e.Manual {
			r.failedPlans[target] = e.State == state.FatalError
		}
	})
}

// records returns the records that the statuses stand for. A target about which they say nothing gets none.
func (r formerRun) records(now time.Time) map[appcontext.Path]state.Target {
	records := map[appcontext.Path]state.Target{}
	for _, path := range slices.AppendSeq(slices.Collect(maps.Keys(r.statuses)), maps.Keys(r.resources)) {
		if r.statuses == nil || path.Level() != appcontext.LevelCluster {
			continue
		}
		if record := r.record(path, now); record.Phase != "" {
			record.Run = r.lineage.Request.Run
			records[path] = record
		}
	}
	return records
}

func (r formerRun) record(path appcontext.Path, now time.Time) state.Target {
	status := r.statuses[path]
	switch {
	case status.State == appcontext.Instantiated && status.Run == r.lineage.Request.Run:
		// The time was not stored, so a dependent app's delay begins again, as it did after any restart.
		return state.Target{Phase: state.TargetApplied, Clocks: state.Clocks{AppliedAt: now}}
	case status.State == appcontext.Failed && r.ended:
		return unsuccessful(path, status)
	case !r.ended || r.late[path]:
		return state.Target{Phase: state.TargetWaiting, Done: state.NewResourceSet(r.resources[path], func(name string) bool {
			resource := r.statuses[resourcePath(path, name)]
			return resource.State == appcontext.Applied && resource.Reason != appcontext.ReasonUnselected
		})}
	case !r.request.Reopened:
		return state.Target{}
	}

	// A repair or a triggered plan was under way, and hides how the target had ended.
	for _, name := range r.resources[path] {
		if resource := r.statuses[resourcePath(path, name)]; resource.State != appcontext.Applied && !interrupted(resource) {
			return unsuccessful(path, resource)
		}
	}
	if r.failedPlans[path] {
		return unsuccessful(path, status)
	}
	return state.Target{Phase: state.TargetApplied, Clocks: state.Clocks{AppliedAt: now}}
}

func unsuccessful(path appcontext.Path, status appcontext.Status) state.Target {
	record := state.Target{Phase: state.TargetFailed, Reason: status.Reason}
	record.Message = strings.TrimPrefix(status.Message, path.App+" on "+path.Cluster+": ")
	switch status.Reason {
	case appcontext.ReasonDependencyFailed, appcontext.ReasonRolloutStopped, appcontext.ReasonCancelled, appcontext.ReasonDeadlineExceeded:
		record.Phase = state.TargetBlocked
	}
	return record
}

// interrupted reports whether a resource's status is that of a repair which was under way.
func interrupted(status appcontext.Status) bool {
	switch status.Reason {
	case "", appcontext.ReasonDraining, appcontext.ReasonWaiting:
		return status.State == appcontext.Pending || status.State == appcontext.Retrying
	default:
		return status.State == appcontext.Retrying
	}
}

// tasks returns what a reopened request had left to do. Triggered plans need no task, since a run finds them in the journal.
func (r formerRun) tasks(records map[appcontext.Path]state.Target) map[Task]bool {
	tasks := map[Task]bool{}
	for path, record := range records {
		if record.Phase == state.TargetWaiting {
			tasks[Task{Kind: TaskPrune, Path: appcontext.Path{Cluster: path.Cluster}}] = true
			continue
		}
		for _, name := range r.resources[path] {
			resource := resourcePath(path, name)
			if slices.Contains(r.request.Repair, resource) || interrupted(r.statuses[resource]) {
				tasks[Task{Kind: TaskRepair, Path: resource}] = true
			}
		}
	}
	return tasks
}

func resourcePath(target appcontext.Path, name string) appcontext.Path {
	target.Resource = name
	return target
}
