package rsync

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/hold"
	"github.com/mcsync/mcsync/internal/reconcile/revise"
)

// CordonOptions are the options of [Synchronizer.CordonCluster].
type CordonOptions struct {
	HoldTerms
	// Drain removes every application from the cluster, whatever windows it has. It is refused if one of them is held there. It excludes For.
	Drain bool
}

// Cordoned is the answer to [Synchronizer.CordonCluster].
type Cordoned struct {
	Hold
	// Staying has, for a drain, the applications that it cannot remove, each with why. Those are only cordoned.
	Staying map[string]string
}

// CordonCluster holds every application on a cluster, with no repairs, so that a site in maintenance fails no run. A drain goes on after it returns.
func (s *Synchronizer) CordonCluster(ctx context.Context, name string, options CordonOptions) (Cordoned, error) {
	terms, err := options.stored()
	if err != nil {
		return Cordoned{}, err
	}
	if options.Drain && options.For != 0 {
		return Cordoned{}, invalidError("a drain lasts until the cluster is uncordoned")
	}
	cordon := hold.Cordon{Drained: options.Drain, Terms: terms}
	result := Cordoned{Hold: cordonOf(name, cordon)}
	if options.Drain {
		if result.Staying, err = s.staying(ctx, name); err != nil {
			return Cordoned{}, err
		}
	}
	if _, err := s.clusters.Cordon(ctx, name, cordon); err != nil {
		return Cordoned{}, err
	}
	s.config.Log.WithField("cluster", name).Info("cluster " + cordon.String())
	return result, nil
}

// staying returns the applications that a drain leaves on a cluster, since no server places them by itself. It refuses one that is held there.
func (s *Synchronizer) staying(ctx context.Context, name string) (map[string]string, error) {
	holders, err := s.store.HoldersOn(ctx, name)
	if err != nil {
		return nil, err
	}
	staying := map[string]string{}
	for _, ref := range holders {
		st, err := s.store.Find(ctx, ref)
		if errors.Is(err, appcontext.ErrNotFound) {
			continue
		} else if err != nil {
			return nil, err
		}
		for _, h := range inForce(st.Lineage.Holds) {
			if slices.Contains(h.Clusters, name) {
				return nil, revise.Refuse(st, fmt.Sprintf("is %s, and a drain would delete it from %s; first run `mcsync unhold %s --clusters %[2]s`", h, name, ref))
			}
		}
		switch current, err := s.store.Spec(ctx, st.Lineage, st.Context); {
		case err != nil:
			return nil, err
		case current == nil:
			staying[ref] = "it was not applied from an app file; whoever wrote its tree must take it off the cluster"
		case !st.Lineage.Installed() && !st.Running:
			staying[ref] = "its uninstall has not finished; retry it"
		case st.Stopped:
			staying[ref] = "its run was cancelled; retry it"
		}
	}
	return staying, nil
}

// UncordonCluster undoes a cordon or a drain, and returns that. It is nil if there was none. The cluster catches up unasked.
func (s *Synchronizer) UncordonCluster(ctx context.Context, name string) (*Hold, error) {
	before, err := s.clusters.Cordon(ctx, name, hold.Cordon{})
	if err != nil {
		return nil, err
	}
	s.config.Log.WithField("cluster", name).Info("cluster uncordoned")
	return cordonInForce(name, before), nil
}
