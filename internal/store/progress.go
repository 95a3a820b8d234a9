package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"sync"

	"go.etcd.io/etcd/api/v3/mvccpb"
	clientv3 "go.etcd.io/etcd/client/v3"
	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/seal"
)

// Progress is a journal as a reader sees it. Its values are shared, and must not be changed.
type Progress struct {
	// LineageSnapshot is that of the lineage's head. No write can be decided on it.
	LineageSnapshot
	// Spec is nil if the head has none. Its resources have no manifests.
	Spec *spec.Revision
	// Executions are oldest first.
	Executions map[appcontext.Path][]state.Execution
	Rollouts   map[string]state.RolloutStatus

	revision int64
	digests  seal.DigestKeys
}

// Spec reads a context's revision without its manifests. It is nil if there is none.
func (l *Store) Spec(ctx context.Context, lineage state.Lineage, id appcontext.ID) (*spec.Revision, error) {
	if lineage.Name == "" {
		return nil, nil
	}
	snapshot := kv.At(l.etcd, 0)
	root, targets, err := readRenderings(ctx, snapshot, id)
	if err != nil || root.Script == "" {
		return nil, err
	}
	c, err := l.readSpec(ctx, snapshot, lineage.ID, Content{id: id, stored: root}, targets)
	return c.Spec, err
}

// Progress reads a lineage's journal: of one app and of one cluster, where only names them.
func (l *Store) Progress(ctx context.Context, id appcontext.ID, only appcontext.Path) (Progress, error) {
	p := Progress{Executions: map[appcontext.Path][]state.Execution{}, Rollouts: map[string]state.RolloutStatus{}, digests: l.digests}
	snapshot := kv.At(l.etcd, 0)
	if err := p.readLineage(ctx, snapshot, id); err != nil {
		return p, err
	}
	p.Context, p.revision = cmp.Or(p.Lineage.Head.Context, id), snapshot.Revision()
	values, err := snapshot.Get(ctx, contextKeys(p.Context)...)
	if err != nil {
		return p, err
	}
	if values[p.Context.Key()] == nil {
		return p, fmt.Errorf("%s: %w", p.Lineage.Title(), appcontext.ErrNotFound)
	}
	p.Status = statusIn(values, p.Context)
	if p.Spec, err = l.Spec(ctx, p.Lineage, p.Context); err != nil || p.Spec == nil {
		return p, err
	}
	for _, prefix := range p.prefixes(only) {
		for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: prefix}) {
			if err == nil {
				err = p.take(pair, false)
			}
			if err != nil {
				return p, err
			}
		}
	}
	return p, nil
}

func (p Progress) rolloutPrefix() string { return p.Context.Key() + "rollout/" }

func (p Progress) prefixes(only appcontext.Path) []string {
	prefixes, journal := []string{p.rolloutPrefix()}, journalPrefix(p.Lineage.ID)
	switch {
	case only.Cluster != "":
		for _, app := range p.Spec.Apps {
			if only.App == "" || only.App == app.Name {
				prefixes = append(prefixes, journal+app.Name+"/"+only.Cluster+"/")
			}
		}
		return prefixes
	case only.App != "":
		return append(prefixes, journal+only.App+"/")
	default:
		return append(prefixes, journal)
	}
}

// take applies one key. It replaces the slices that it changes, which a reader may hold.
func (p Progress) take(pair *mvccpb.KeyValue, deleted bool) (err error) {
	if app, ok := strings.CutPrefix(string(pair.Key), p.rolloutPrefix()); ok {
		if !deleted {
			p.Rollouts[strings.TrimSuffix(app, "/")], err = parse[state.RolloutStatus](pair)
		}
		return err
	}
	parts := strings.Split(strings.TrimPrefix(string(pair.Key), journalPrefix(p.Lineage.ID)), "/")
	if len(parts) != 3 || parts[2] == "" {
		return nil
	}
	path := appcontext.Path{App: parts[0], Cluster: parts[1]}
	all := slices.DeleteFunc(slices.Clone(p.Executions[path]), func(e state.Execution) bool { return fmt.Sprintf("%018d", e.Number) == parts[2] })
	if !deleted {
		var e state.Execution
		e, err = parseExecution(p.digests, pair)
		all = append(all, e)
		slices.SortFunc(all, func(a, b state.Execution) int { return cmp.Compare(a.Number, b.Number) })
	}
	p.Executions[path] = all
	return err
}

var errLineageChanged = errors.New("the lineage has changed")

// WatchProgress yields [Store.Progress], and again after each change. A slow reader
// skips to the newest. The status is read when a request is accepted and when a run ends.
func (l *Store) WatchProgress(ctx context.Context, id appcontext.ID, only appcontext.Path) iter.Seq2[Progress, error] {
	return func(yield func(Progress, error) bool) {
		for {
			p, err := l.Progress(ctx, id, only)
			if err == nil {
				err = l.followProgress(ctx, p, only, func(p Progress) bool { return yield(p, nil) })
			}
			if err == nil {
				return
			}
			if !errors.Is(err, errLineageChanged) && !kv.IsMissingRevision(err) {
				yield(Progress{}, err)
				return
			}
		}
	}
}

// followProgress returns nil once emit has returned false.
func (l *Store) followProgress(ctx context.Context, p Progress, only appcontext.Path, emit func(Progress) bool) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		return until(ctx, l.etcd, lineageKey(p.Lineage.ID), p.revision, errLineageChanged, anyEvent)
	})
	for _, key := range []string{fleetKey(p.Context), tasksKey(p.Lineage.ID)} {
		group.Go(func() error { return until(ctx, l.etcd, key, p.revision, errLineageChanged, anyEvent) })
	}
	// etcd's client queues events without limit, so they are taken at etcd's pace, not the reader's.
	var mu sync.Mutex
	moved := make(chan struct{}, 1)
	follow := func(prefix string) error {
		for events, err := range kv.Watch(ctx, l.etcd, prefix, p.revision, clientv3.WithPrefix()) {
			mu.Lock()
			for _, e := range events {
				err = cmp.Or(err, p.take(e.Kv, e.Type == clientv3.EventTypeDelete))
			}
			mu.Unlock()
			if err != nil {
				return err
			}
			select {
			case moved <- struct{}{}:
			default:
			}
		}
		return ctx.Err()
	}
	if p.Spec != nil {
		for _, prefix := range p.prefixes(only) {
			group.Go(func() error { return follow(prefix) })
		}
	}
	for {
		mu.Lock()
		now := p
		now.Executions, now.Rollouts = maps.Clone(p.Executions), maps.Clone(p.Rollouts)
		mu.Unlock()
		if !emit(now) {
			cancel()
			_ = group.Wait() // they end with the cancellation
			return nil
		}
		select {
		case <-moved:
		case <-ctx.Done():
			return group.Wait()
		}
	}
}
