package execute

import (
	"context"
	"fmt"
	"sync"

	"k8s.io/apimachinery/pkg/types"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/identity"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
)

// aliases is what a run has found out about the clusters that want what it prunes elsewhere.
type aliases struct {
	receipts memo[manifest.Identity, wanters]
	ids      memo[string, identity.ID]
	uids     memo[objectOn, types.UID]
}

type objectOn struct {
	cluster string
	id      manifest.Identity
}

// wanters are the clusters that want an object: by its UID there if they have applied it, and else in unknown.
type wanters struct {
	byUID   map[types.UID]string
	unknown []string
}

// memo asks each question once at a time, and keeps only answers.
type memo[K comparable, V any] struct {
	mu    sync.Mutex
	asked map[K]func() (V, error)
}

func (m *memo[K, V]) get(key K, ask func() (V, error)) (V, error) {
	m.mu.Lock()
	if m.asked == nil {
		m.asked = map[K]func() (V, error){}
	}
	if m.asked[key] == nil {
		m.asked[key] = sync.OnceValues(func() (V, error) {
			v, err := ask()
			if err != nil {
				m.mu.Lock()
				defer m.mu.Unlock()
				delete(m.asked, key)
			}
			return v, err
		})
	}
	answer := m.asked[key]
	m.mu.Unlock()
	return answer()
}

// alias names a cluster that wants the very object that is to be pruned here. That is so when a
// cluster is renamed, and pruning its old name would delete the app. One that does not answer may be it.
func (s attempt) alias(ctx context.Context, t *plan.Task) (string, error) {
	if len(t.Elsewhere) == 0 {
		return "", nil
	}
	uid, err := s.uidOn(ctx, s.name, t.Ref)
	if err != nil || uid == "" {
		return "", err
	}
	others, _ := s.aliases.Load().receipts.get(t.Ref.Identity, func() (wanters, error) { return s.wanters(t), nil })
	if name := others.byUID[uid]; name != "" {
		return name, nil
	}
	here, _ := s.Inventory.Whereabouts(s.name)
	for _, name := range others.unknown {
		theirs, err := s.uidIfAlike(ctx, name, here.Cluster, t.Ref)
		if err != nil {
			f := cluster.AsFault(err)
			message := fmt.Sprintf("it is not pruned until %s answers, which may be this cluster under a new name: %s", name, f.Message)
			if f.Transient {
				return "", &cluster.Fault{Reason: appcontext.ReasonDependency, Message: message, Transient: true, RetryFor: f.RetryFor}
			}
			return "", &cluster.Fault{Reason: appcontext.ReasonDependencyFailed, Message: message}
		}
		if theirs == uid {
			return name, nil
		}
	}
	return "", nil
}

func (s attempt) wanters(t *plan.Task) wanters {
	w := wanters{byUID: map[types.UID]string{}}
	for _, name := range t.Elsewhere {
		if uid := s.Inventory.Receipt(name, t.Ref.Identity).UID; uid != "" {
			w.byUID[uid] = name
		} else {
			w.unknown = append(w.unknown, name)
		}
	}
	return w
}

// uidIfAlike is uidOn, or empty for a cluster that is known to be another than this one.
func (s attempt) uidIfAlike(ctx context.Context, name string, here identity.ID, ref cluster.Ref) (types.UID, error) {
	there, err := s.aliases.Load().ids.get(name, func() (identity.ID, error) {
		if known, holds := s.Inventory.Whereabouts(name); holds {
			return known.Cluster, nil
		}
		conn, err := s.connect(name)
		if err != nil {
			return identity.Unknown, err
		}
		id, err := identity.Of(ctx, conn)
		return id, shareable(ctx, err)
	})
	if err != nil || there.Differs(here) {
		return "", err
	}
	return s.aliases.Load().uids.get(objectOn{name, ref.Identity}, func() (types.UID, error) { return s.uidOn(ctx, name, ref) })
}

func (s attempt) uidOn(ctx context.Context, name string, ref cluster.Ref) (types.UID, error) {
	if uid := s.Inventory.Receipt(name, ref.Identity).UID; uid != "" {
		return uid, nil
	}
	conn, err := s.connect(name)
	if err != nil {
		return "", err
	}
	object, err := conn.Get(ctx, ref)
	return identity.UIDOf(object), shareable(ctx, err)
}
