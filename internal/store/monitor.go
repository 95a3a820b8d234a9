package store

import (
	"context"
	"errors"
	"time"

	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/store/kv"
)

const (
	// checkEvery is the shortest time between two checks of [Monitor.Run].
	checkEvery = 2 * time.Second
	// checkTimeout is how long checks may fail without a refusal. It is
	// longer than an election, and than the client takes to drop a frozen member.
	checkTimeout = 20 * time.Second
)

// ErrFormatChanged reports that no write of this server can succeed any more.
var ErrFormatChanged = errors.New(formatKey + " has changed since this server started: the store was migrated, wiped or replaced; restart the server")

// roots are the prefixes that a server reads, watches and writes.
var roots = []string{"/context/", "/mcsync/"}

// Monitor finds out whether this server can work on its etcd.
type Monitor struct{ store *Store }

// Monitor returns the store's monitor.
func (l *Store) Monitor() Monitor { return Monitor{l} }

// Check returns an error unless etcd lets this server read, watch and write its
// keys. It changes no key and depends on no lineage, but it adds an entry to etcd's log.
func (m Monitor) Check(ctx context.Context) error {
	if _, err := m.store.get(ctx, kv.At(m.store.etcd, 0)); err != nil {
		return err
	}
	for _, root := range roots {
		if err := kv.TryWatch(ctx, m.store.etcd, root, clientv3.WithPrefix()); err != nil {
			return err
		}
	}
	return m.try(ctx, func(root string) clientv3.Op { return clientv3.OpPut(root, "") })
}

// checkReads is the part of [Monitor.Check] that costs etcd one read and no write.
func (m Monitor) checkReads(ctx context.Context) error {
	return m.try(ctx, func(root string) clientv3.Op { return clientv3.OpGet(root, clientv3.WithPrefix()) })
}

// try asks whether an operation is allowed on each root, and does not run it. etcd checks the
// permissions and the space for a whole transaction before it finds that the guard does not hold.
func (m Monitor) try(ctx context.Context, on func(root string) clientv3.Op) error {
	var ops []clientv3.Op
	for _, root := range roots {
		ops = append(ops, on(root))
	}
	never := clientv3.Compare(clientv3.Version(formatKey), "<", 0)
	if _, err := kv.Write(ctx, m.store.etcd, []clientv3.Cmp{never}, ops); !errors.Is(err, kv.ErrGuard) {
		return err
	}
	return nil
}

// Doubt has [Monitor.Run] make a full check, if err came from etcd. The check
// tells a fault of one lineage or request from one that keeps the server from all of its work.
func (l *Store) Doubt(err error) {
	if _, fromEtcd := errors.AsType[*kv.Error](err); fromEtcd {
		l.doubted.Store(true)
	}
}

// Run blocks until ctx ends or the server can no longer work on this etcd, and says why. It never returns nil.
func (m Monitor) Run(ctx context.Context) error {
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		return kv.ThroughCompactions(func() error {
			snapshot := kv.At(m.store.etcd, 0)
			if _, err := m.store.get(ctx, snapshot); err != nil {
				return err
			}
			return until(ctx, m.store.etcd, formatKey, snapshot.Revision(), ErrFormatChanged, anyEvent)
		})
	})
	group.Go(func() error { return m.keepChecking(ctx) })
	return group.Wait()
}

// keepChecking sends etcd nothing while the server is idle, unless it has a login. Open watches
// outlast a password or a permission, and on etcd 3.4 so do lease renewals. So only a read shows the loss.
func (m Monitor) keepChecking(ctx context.Context) error {
	for lastGood := time.Now(); ; {
		if err := pause.For(ctx, checkEvery); err != nil {
			return err
		}
		var err error
		if m.store.doubted.Swap(false) {
			err = m.Check(ctx)
		} else if m.store.etcd.Username != "" {
			err = m.checkReads(ctx)
		}
		switch {
		case err == nil:
			lastGood = time.Now()
		case kv.IsDenied(err), errors.Is(err, rpctypes.ErrNoSpace), time.Since(lastGood) > checkTimeout:
			return err
		default:
			m.store.doubted.Store(true)
		}
	}
}
