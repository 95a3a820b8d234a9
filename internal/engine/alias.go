package engine

import (
	"context"
	"encoding/json"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/manifest"
	"github.com/mcsync/mcsync/internal/plan"
)

// aliasBudget is how long a prune waits to hear from the clusters that its object
// is moving to. One that is slower is not the cluster that has just answered.
const aliasBudget = 3 * time.Second

// aliases holds, for each pruned object, the clusters that want it, by the UID that it has there.
type aliases struct {
	mu    sync.Mutex
	byUID map[manifest.Identity]func() map[types.UID]string
}

// alias names a cluster that wants the very object that is to be pruned here.
// That is so when a cluster is renamed: pruning its old name would delete the app.
func (s site) alias(ctx context.Context, t *plan.Task) (string, error) {
	if len(t.Elsewhere) == 0 {
		return "", nil
	}
	uid, err := s.uidOn(ctx, s.name, t.Ref)
	if err != nil || uid == "" {
		return "", err
	}
	s.aliases.mu.Lock()
	if s.aliases.byUID == nil {
		s.aliases.byUID = map[manifest.Identity]func() map[types.UID]string{}
	}
	elsewhere := s.aliases.byUID[t.Ref.Identity]
	if elsewhere == nil {
		elsewhere = sync.OnceValue(func() map[types.UID]string { return s.uidsElsewhere(ctx, t) })
		s.aliases.byUID[t.Ref.Identity] = elsewhere
	}
	s.aliases.mu.Unlock()
	return elsewhere()[uid], nil
}

func (s site) uidsElsewhere(ctx context.Context, t *plan.Task) map[types.UID]string {
	ctx, cancel := context.WithTimeout(ctx, aliasBudget)
	defer cancel()
	uids := make([]types.UID, len(t.Elsewhere))
	var group errgroup.Group
	for i, name := range t.Elsewhere {
		if uids[i] = s.Inventory.Receipt(name, t.Ref.Identity).UID; uids[i] == "" {
			group.Go(func() (err error) {
				defer cluster.Survive(&err)
				uids[i], err = s.uidOn(ctx, name, t.Ref)
				return err
			})
		}
	}
	_ = group.Wait() // that cluster's own branch reports it
	names := map[types.UID]string{}
	for i, uid := range uids {
		names[uid] = t.Elsewhere[i]
	}
	return names
}

func (s site) uidOn(ctx context.Context, name string, ref cluster.Ref) (types.UID, error) {
	if uid := s.Inventory.Receipt(name, ref.Identity).UID; uid != "" {
		return uid, nil
	}
	conn, err := s.Clusters.Connect(cluster.Target{Name: name, Account: s.Account})
	if err != nil {
		return "", err
	}
	object, err := conn.Get(ctx, ref)
	var head metav1.PartialObjectMetadata
	if err == nil && object != nil {
		err = json.Unmarshal(object, &head)
	}
	return head.UID, err
}
