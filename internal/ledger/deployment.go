package ledger

import (
	"cmp"
	"context"
	"slices"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/kv"
)

const deploymentPrefix = "/mcsync/deployment/"

// Deployment is what an orchestrator's tree says about whose it is. The lineage keeps
// it, because the orchestrator rewrites a tree's meta/ and deletes trees that are installed.
type Deployment struct {
	// Key is the same for all the contexts of one deployment, which nothing else links.
	// It ends in a slash, and is empty if the tree names no deployment.
	Key string `json:",omitempty"`
	// Child is set for a child context. All the children of one parent have the same key.
	Child bool `json:",omitempty"`
	// Version is the composite app's.
	Version string `json:",omitempty"`
	// Services are the current context's [appcontext.Meta.Services].
	Services []string `json:",omitempty"`
}

func deploymentKey(lineage Lineage) string {
	return deploymentPrefix + lineage.Deployment.Key + string(lineage.ID)
}

// refile keeps the index of deployments true when a lineage's record changes.
func refile(old, next Lineage) (ops []clientv3.Op) {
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

// Deployments is the lineages whose [Deployment.Key] has some prefix, at one moment.
type Deployments struct {
	// Lineages have no Context, since an orchestrator may have deleted their current one.
	Lineages []Standing
	// complete holds for as long as no other lineage has joined them.
	complete clientv3.Cmp
}

// Deployments reads the lineages whose key begins with prefix.
func (l *Ledger) Deployments(ctx context.Context, prefix string) (Deployments, error) {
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
		var s Standing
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
func (s Standing) Among(d Deployments) Standing {
	s.guards = append(slices.Clip(s.guards), d.complete)
	return s
}

// Under returns s as a child context, for a decision that holds only while its parent's lineage is unchanged.
func (s Standing) Under(parent Standing) Standing {
	s.parent, s.guards = parent.Lineage.Head.Context, slices.Concat(s.guards, parent.guards)
	return s
}

// Metas reads the meta/ of contexts. One that is absent or malformed is zero.
func (l *Ledger) Metas(ctx context.Context, ids ...appcontext.ID) ([]appcontext.Meta, error) {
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

// First is the context with which the orchestrator last instantiated the deployment.
// Its id is in the objects' labels, and the orchestrator reads their statuses there.
func (l Lineage) First() appcontext.ID { return cmp.Or(l.Instantiated, l.ID) }

// StatusContexts lists the contexts in which an orchestrator may look for the current
// context's statuses, apart from that context. statusID is its statusappctxid/.
func (l Lineage) StatusContexts(statusID appcontext.ID) []appcontext.ID {
	if l.Name != "" || statusID == "" && l.Deployment.Key == "" {
		return nil
	}
	// A logical cloud's statusappctxid/ names its previous context. dcm subscribes to
	// that one, and yet it reads the first.
	ids := slices.Compact([]appcontext.ID{l.First(), statusID})
	return slices.DeleteFunc(ids, func(id appcontext.ID) bool { return id == "" || id == l.Head.Context })
}
