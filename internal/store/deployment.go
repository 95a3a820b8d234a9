package store

import (
	"context"
	"slices"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
)

const deploymentPrefix = "/mcsync/deployment/"

func deploymentKey(lineage state.Lineage) string {
	return deploymentPrefix + lineage.Deployment.Key + string(lineage.ID)
}

// refile keeps the index of deployments true when a lineage's record changes.
func refile(old, next state.Lineage) (ops []clientv3.Op) {
	if old.Deployment.Key == next.Deployment.Key {
		return nil
	}
	if old.Deployment.Key != "" {
		ops = append(ops, clientv3.OpDelete(deploymentKey(old)))
	}
	if next.Deployment.Key != "" {
		ops = append(ops, put(deploymentKey(next), next.ID))
	}
	return ops
}

// Deployments is the lineages whose [state.Deployment.Key] has some prefix, at one moment.
type Deployments struct {
	// Lineages have no Context, since an orchestrator may have deleted their current one.
	Lineages []LineageSnapshot
	// complete holds for as long as no other lineage has joined them.
	complete clientv3.Cmp
}

// Deployments reads the lineages whose key begins with prefix.
func (l *Store) Deployments(ctx context.Context, prefix string) (Deployments, error) {
	prefix = deploymentPrefix + prefix
	snapshot := kv.At(l.etcd, 0)
	var ids []appcontext.ID
	var keys []string
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: prefix}) {
		if err != nil {
			return Deployments{}, err
		}
		id, err := parse[appcontext.ID](pair)
		if err != nil {
			return Deployments{}, err
		}
		ids = append(ids, id)
		keys = append(keys, lineageKey(id), requestKey(id))
	}
	values, err := snapshot.Get(ctx, keys...)
	if err != nil {
		return Deployments{}, err
	}
	d := Deployments{complete: clientv3.Compare(clientv3.ModRevision(prefix), "<", snapshot.Revision()+1).WithPrefix()}
	for _, id := range ids {
		var s LineageSnapshot
		if err := s.setLineage(values, id); err != nil {
			return Deployments{}, err
		}
		if s.Lineage.Head.Number > 0 {
			d.Lineages = append(d.Lineages, s)
		}
	}
	return d, nil
}

// Among returns s for a decision that holds only while no lineage joins the deployments.
func (s LineageSnapshot) Among(d Deployments) LineageSnapshot {
	s.guards = append(slices.Clip(s.guards), d.complete)
	return s
}

// Under returns s as a child context, for a decision that holds only while its parent's lineage is unchanged.
func (s LineageSnapshot) Under(parent LineageSnapshot) LineageSnapshot {
	s.parent, s.guards = parent.Lineage.Head.Context, slices.Concat(s.guards, parent.guards)
	return s
}

// Metas reads the meta/ of contexts. One that is absent or malformed is zero.
func (l *Store) Metas(ctx context.Context, ids ...appcontext.ID) ([]appcontext.Meta, error) {
	keys := make([]string, len(ids))
	for i, id := range ids {
		keys[i] = id.MetaKey()
	}
	values, err := kv.At(l.etcd, 0).Get(ctx, keys...)
	if err != nil {
		return nil, err
	}
	metas := make([]appcontext.Meta, len(ids))
	for i, key := range keys {
		if meta, err := parse[appcontext.Meta](values[key]); err == nil {
			metas[i] = meta
		}
	}
	return metas, nil
}
