package store

import (
	"context"
	"slices"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// History returns a lineage's kept revisions, oldest first, ending with its head.
func (l *Store) History(ctx context.Context, lineage state.Lineage) ([]state.RevisionInfo, error) {
	var revisions []state.RevisionInfo
	for pair, err := range kv.At(l.etcd, 0).Scan(ctx, kv.Range{Prefix: revisionPrefix(lineage.ID)}) {
		if err != nil {
			return nil, err
		}
		revision, err := parse[state.RevisionInfo](pair)
		if err != nil {
			return nil, err
		}
		if revision.Number < lineage.Head.Number {
			revisions = append(revisions, revision)
		}
	}
	if lineage.Head.Number > 0 {
		revisions = append(revisions, lineage.Head)
	}
	return revisions, nil
}

func goodKey(id appcontext.ID) string { return id.Key() + "good/" }

// markGood makes a context one that a rollback may return to, whatever befalls it later.
func markGood(id appcontext.ID) clientv3.Op {
	return kv.When(kv.Absent(goodKey(id)), put(goodKey(id), true))
}

// Good reports which of some revisions' contexts have been marked so.
func (l *Store) Good(ctx context.Context, revisions ...state.RevisionInfo) (map[appcontext.ID]bool, error) {
	keys := make([]string, len(revisions))
	for i, revision := range revisions {
		keys[i] = goodKey(revision.Context)
	}
	values, err := kv.At(l.etcd, 0).Get(ctx, keys...)
	good := map[appcontext.ID]bool{}
	for i, revision := range revisions {
		good[revision.Context] = values[keys[i]] != nil
	}
	return good, err
}

// LastGood returns the newest revision before a history's head that has been marked so, or a zero one.
func (l *Store) LastGood(ctx context.Context, history []state.RevisionInfo) (state.RevisionInfo, error) {
	earlier := history[:max(0, len(history)-1)]
	good, err := l.Good(ctx, earlier...)
	for _, revision := range slices.Backward(earlier) {
		if good[revision.Context] {
			return revision, err
		}
	}
	return state.RevisionInfo{}, err
}

// Listed is a lineage and its current context's status.
type Listed struct {
	Lineage state.Lineage
	Status  appcontext.Status
	// Orphaned is set when someone has deleted the current context.
	Orphaned bool

	stored int64 // the record's revision in etcd
}

// List returns up to limit lineages whose ids follow after, and whether there are more.
func (l *Store) List(ctx context.Context, after appcontext.ID, limit int) (listed []Listed, more bool, err error) {
	snapshot := kv.At(l.etcd, 0)
	var keys []string
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: lineagePrefix, After: lineageKey(after), PageSize: limit + 1}) {
		if err != nil {
			return nil, false, err
		}
		if more = len(listed) == limit; more {
			break
		}
		lineage, err := parse[state.Lineage](pair)
		if err != nil {
			return nil, false, err
		}
		listed = append(listed, Listed{Lineage: lineage, stored: pair.ModRevision})
		keys = append(keys, lineage.Head.Context.Key(), appcontext.Path{}.StatusKey(lineage.Head.Context))
	}
	values, err := snapshot.Get(ctx, keys...)
	if err != nil {
		return nil, false, err
	}
	for i := range listed {
		listed[i].Orphaned = values[keys[2*i]] == nil
		listed[i].Status = statusIn(values, listed[i].Lineage.Head.Context)
	}
	return listed, more, nil
}

// statusIn reads a context's status. A broken one must not keep a request from replacing it.
func statusIn(values kv.Values, id appcontext.ID) appcontext.Status {
	status, err := parse[appcontext.Status](values[appcontext.Path{}.StatusKey(id)])
	switch {
	case err != nil:
		return appcontext.Status{State: appcontext.Failed, Reason: appcontext.ReasonMalformed, Message: err.Error()}
	case status.State == "":
		status.State = appcontext.Created
	}
	return status
}

func stopFlagSet(value []byte) bool { return string(value) == "true" }
