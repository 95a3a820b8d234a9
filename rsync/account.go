package rsync

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/registry"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/store"
)

// KubeconfigQuery is what [Config.Kubeconfigs] is asked for.
type KubeconfigQuery struct {
	Cluster string
	// Namespace is the one in an orchestrator's [appcontext.Meta], or else "default".
	Namespace string
	// Tenant asks for the kubeconfig of that namespace's tenant. The cluster's main one is no answer to that.
	Tenant bool
}

func lookup(find func(context.Context, KubeconfigQuery) ([]byte, error)) registry.Lookup {
	if find == nil {
		return nil
	}
	return func(ctx context.Context, target cluster.Target) ([]byte, error) {
		data, err := find(ctx, KubeconfigQuery{Cluster: target.Name, Namespace: cmp.Or(target.Namespace, "default"), Tenant: target.Tenant})
		switch {
		case errors.Is(err, ErrInvalid):
			err = &cluster.Fault{Reason: appcontext.ReasonBadCredentials, Message: err.Error()}
		case errors.Is(err, errors.ErrUnsupported):
			err = &cluster.Fault{Reason: appcontext.ReasonUnsupported, Message: err.Error()}
		}
		return data, err
	}
}

// admit reads the tree that a request is about.
func (s *Synchronizer) admit(ctx context.Context, st store.LineageSnapshot) (*appcontext.Tree, error) {
	content, err := s.reviser.Load(ctx, st.Lineage, st.Context, false)
	return content.Tree, err
}

// withAccount records whose credentials the lineage runs on from this request on.
func withAccount(st store.LineageSnapshot, tree *appcontext.Tree) (store.LineageSnapshot, error) {
	if st.Lineage.Name != "" {
		return st, nil // it was recorded with the revision
	}
	account := plan.Account(state.Lineage{}, tree)
	if st.Lineage.Account.Tenant && !account.Tenant {
		return st, refusedError(fmt.Sprintf(
			"context %s would run on the main kubeconfigs, but its lineage %s is a tenant's; install it as a lineage of its own", tree.ID, st.Lineage.ID))
	}
	st.Lineage.Account = account
	return st, nil
}
