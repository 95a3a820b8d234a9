package store

import (
	"cmp"
	"context"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// retire moves the old head into the history. Its status says that it is on its way
// out until the run ends. running is whether the old request is unfinished.
func (l *Store) retire(old state.Lineage, running bool, next *state.Lineage) []clientv3.Op {
	if old.Head.Number == 0 {
		return nil
	}
	next.Replaced, next.ReplacedAs = old.Head.Context, ""
	if old.Name == "" && old.Request.Operation == appcontext.Uninstall && next.Request.Operation == appcontext.Install {
		next.ReplacedAs = appcontext.Terminating
	}
	guards := []clientv3.Cmp{kv.Exists(old.Head.Context.Key())}
	if next.ReplacedAs == appcontext.Terminating && !running {
		// An uninstall that left nothing behind keeps its own outcome.
		guards = append(guards, kv.Exists(inventoryPrefix(old.ID)).WithPrefix())
	}
	ops := []clientv3.Op{
		put(revisionKey(old.ID, old.Head.Number), old.Head),
		put(memberKey(old.Head.Context), old.ID),
		clientv3.OpTxn(guards, []clientv3.Op{l.putStatus(old.Head.Context, replacing(*next))}, nil),
	}
	if old.Replaced != "" && old.Replaced != next.Head.Context {
		ops = append(ops, l.settleReplaced(old, appcontext.Status{}))
	}
	return ops
}

// replacing is the replaced context's status while its successor's run is under way.
func replacing(l state.Lineage) appcontext.Status {
	return appcontext.Status{
		State:  cmp.Or(l.ReplacedAs, appcontext.Updating),
		Reason: appcontext.ReasonReplaced, Message: "replaced by " + l.HeadTitle(),
	}
}

// settleReplaced gives the replaced context its last status, unless it has been dismissed or
// deleted since. An orchestrator looks there for how the pruning went. unpruned is as in [WorkClaim].
func (l *Store) settleReplaced(lineage state.Lineage, unpruned appcontext.Status) clientv3.Op {
	during := replacing(lineage)
	last := during
	switch {
	case during.State == appcontext.Terminating && unpruned.State != "":
		last.State, last.Operation = appcontext.Failed, appcontext.Uninstall
	case during.State == appcontext.Terminating:
		last.State = appcontext.Terminated
	case lineage.Name == "" && unpruned.State == appcontext.Failed:
		last.State, last.Operation = appcontext.Failed, appcontext.Update
	default:
		last.State = appcontext.Updated
	}
	if last.State == appcontext.Failed {
		last.Message += ", which has not pruned all that it left: " + unpruned.Message
	}
	key := appcontext.Path{}.StatusKey(lineage.Replaced)
	reads := func(s appcontext.Status) []clientv3.Cmp {
		return []clientv3.Cmp{clientv3.Compare(clientv3.Value(key), "=", s.Encode(l.dialect))}
	}
	// A run that a server of an earlier version accepted has named the successor by its context.
	stored := during
	stored.Message = "replaced by context " + string(lineage.Head.Context)
	settle := []clientv3.Op{l.putStatus(lineage.Replaced, last)}
	return clientv3.OpTxn(reads(during), settle, []clientv3.Op{clientv3.OpTxn(reads(stored), settle, nil)})
}

// Dismiss marks a context that is not current Terminated, and deletes nothing:
// whatever it applied belongs to its successor.
func (l *Store) Dismiss(ctx context.Context, s LineageSnapshot) (LineageSnapshot, error) {
	s.Status = appcontext.Status{
		State: appcontext.Terminated, Reason: appcontext.ReasonReplaced,
		Message: "it is not the current context of its lineage, so nothing was deleted",
	}
	_, err := kv.Write(ctx, l.etcd, s.guards, nil, l.putStatus(s.Context, s.Status))
	return s, err
}
