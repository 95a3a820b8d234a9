package store

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"go.etcd.io/etcd/api/v3/mvccpb"
	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// Before format 3 a run had no records of its targets, and resumed from its statuses. A revision's
// resources were listed only in its tree. Repairs were a part of the request, which they made unfinished again.

// formerRequest is what a request had then, besides what it has now.
type formerRequest struct {
	Repair   []appcontext.Path
	Reopened bool
}

// renderings gives a bundle's revision the outline and the lists of resources that were read
// from its tree. One that is broken, or needs a forgotten key, is left so, and fails only itself.
func (m migration) renderings(ctx context.Context, lineage, id appcontext.ID) error {
	err := m.copyFromTree(ctx, lineage, id)
	if _, fromEtcd := errors.AsType[*kv.Error](err); fromEtcd || errors.Is(err, kv.ErrGuard) {
		return err
	}
	return nil
}

func (m migration) copyFromTree(ctx context.Context, lineage, id appcontext.ID) error {
	snapshot := kv.At(m.etcd, 0)
	root, targets, err := readRenderings(ctx, snapshot, id)
	if err != nil || root.Script == "" || root.Outline != "" {
		return err
	}
	tree, err := appcontext.NewStore(m.etcd).Load(ctx, id)
	if err != nil {
		return err
	}
	var names []string
	for _, target := range targets {
		if target.Rendered != "" {
			names = append(names, target.Rendered)
		}
	}
	blobs, err := m.allBlobs(ctx, snapshot, lineage, id, names...)
	if err != nil {
		return err
	}
	d := m.newDeposit(lineage, nil)
	var ops []clientv3.Op
	for _, app := range tree.Apps {
		for _, c := range app.Clusters {
			path := appcontext.Path{App: app.Name, Cluster: c.Name}
			target := targets[path]
			if target.Rendered == "" {
				continue
			}
			var rendered renderedValue
			if err := json.Unmarshal(blobs[target.Rendered], &rendered); err != nil {
				return err
			}
			rendered.Listed = nil
			for _, resource := range c.Resources {
				resource.Manifest = ""
				rendered.Listed = append(rendered.Listed, resource)
			}
			if rendered.Count == len(rendered.Listed) {
				target.Rendered = d.blob([]byte(encode(rendered)))
			} else {
				target.Rendered, target.Last = "", target.Rendered // Its part of the tree was being replaced.
			}
			ops = append(ops, put(renderingKey(id, path), target))
		}
	}
	root.Outline = d.blob([]byte(encode(outlineOf(tree))))
	_, err = kv.Write(ctx, m.etcd, nil, append(d.takeMissing(), ops...), put(scriptKey(id), root))
	return err
}

// run gives a lineage's targets their records, and turns a request that was unfinished
// again into tasks. One whose last request ended well needs neither, and costs no request.
func (m migration) run(ctx context.Context, lineage state.Lineage, request *mvccpb.KeyValue) error {
	var former formerRequest
	if request != nil && json.Unmarshal(request.Value, &former) != nil {
		return nil //nolint:nilerr // Only the lineage's own copy is ever read.
	}
	if !lineage.Request.Applies() || request == nil && lineage.Head.Outcome.State == appcontext.Instantiated {
		return nil
	}
	report, err := appcontext.NewStore(m.etcd).Query(ctx, lineage.Head.Context, appcontext.Query{Stale: true, Depth: appcontext.LevelCluster})
	if _, fromEtcd := errors.AsType[*kv.Error](err); fromEtcd {
		return err
	}
	ended := request == nil || former.Reopened
	var ops []clientv3.Op
	var tasks []Task
	for _, entry := range report.Entries {
		if entry.Path.Level() != appcontext.LevelCluster || entry.Status.Run != lineage.Request.Run && !former.Reopened {
			continue
		}
		record := recordOf(entry, ended)
		record.Run = lineage.Request.Run
		ops = append(ops, putTarget(lineage.ID, entry.Path, record))
		prune := Task{Kind: TaskPrune, Path: appcontext.Path{Cluster: entry.Path.Cluster}}
		if former.Reopened && record.Phase == state.TargetWaiting && !slices.Contains(tasks, prune) {
			tasks = append(tasks, prune)
		}
	}
	for _, path := range former.Repair {
		tasks = append(tasks, Task{Kind: TaskRepair, Path: path})
	}
	var last []clientv3.Op
	if former.Reopened || tasks != nil {
		ops = append(ops, addTasks(lineage.ID, "", tasks...)...)
	}
	if former.Reopened {
		last = append(last, clientv3.OpDelete(requestKey(lineage.ID)))
	}
	if len(ops) == 0 {
		return nil
	}
	_, err = kv.Write(ctx, m.etcd, nil, ops, last...)
	return err
}

// recordOf is the record that a target's status stands for. ended is set if the request has.
func recordOf(entry appcontext.Entry, ended bool) state.Target {
	status := entry.Status
	switch {
	case status.State == appcontext.Instantiated:
		return state.Target{Phase: state.TargetApplied}
	case status.State != appcontext.Failed || !ended:
		return state.Target{Phase: state.TargetWaiting}
	}
	record := state.Target{Phase: state.TargetFailed, Reason: status.Reason}
	record.Message = strings.TrimPrefix(status.Message, entry.Path.App+" on "+entry.Path.Cluster+": ")
	switch status.Reason {
	case appcontext.ReasonDependencyFailed, appcontext.ReasonRolloutStopped, appcontext.ReasonCancelled, appcontext.ReasonDeadlineExceeded:
		record.Phase = state.TargetBlocked
	}
	return record
}

// runs migrates the runs of all lineages.
func (m migration) runs(ctx context.Context) error {
	snapshot, requests := kv.At(m.etcd, 0), map[string]*mvccpb.KeyValue{}
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: string(Work)}) {
		if err != nil {
			return err
		}
		requests[string(pair.Key)] = pair
	}
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: lineagePrefix}) {
		if err != nil {
			return err
		}
		lineage, err := parse[state.Lineage](pair)
		request := requests[requestKey(lineage.ID)]
		if err != nil || request == nil && requests[tasksKey(lineage.ID)] != nil {
			continue // It is broken, or migrated already.
		}
		if err := m.run(ctx, lineage, request); err != nil {
			return err
		}
	}
	return nil
}
