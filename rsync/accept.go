package rsync

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster/identity"
	"github.com/mcsync/mcsync/internal/store"
)

const acceptPage = 500

// ClusterAcceptance is what came of [Synchronizer.AcceptCluster].
type ClusterAcceptance struct {
	// Changed is set if the name meant another cluster before.
	Changed bool
	// Resumed are the applications whose last request runs again, and so reaches the new cluster. Held are those
	// that have objects on the earlier one, and had failed for another reason: they go on at their next request.
	Resumed, Held []string
}

// AcceptCluster makes a name mean the cluster that answers to it now. Each application
// gets a first install there, and gives up its objects on the cluster that had the name.
func (s *Synchronizer) AcceptCluster(ctx context.Context, name string) (ClusterAcceptance, error) {
	now, before, err := s.clusters.Accept(ctx, name)
	if err != nil {
		return ClusterAcceptance{}, err
	}
	result := ClusterAcceptance{Changed: before != identity.Unknown && before != now}
	holders, err := s.store.HoldersOn(ctx, name)
	for after, more := appcontext.ID(""), true; more && err == nil; {
		var page []store.Listed
		page, more, err = s.store.List(ctx, after, acceptPage)
		for i := 0; i < len(page) && err == nil; i++ {
			after = page[i].Lineage.ID
			err = s.resume(ctx, page[i], name, now, holders, &result)
		}
	}
	s.config.Log.WithField("cluster", name).WithField("changed", result.Changed).Info("cluster accepted")
	return result, err
}

// resume asks again for a lineage's last request, if the acceptance of a cluster bears on it.
func (s *Synchronizer) resume(ctx context.Context, l store.Listed, name string, now identity.ID, holders []string, result *ClusterAcceptance) error {
	title := cmp.Or(l.Lineage.Name, string(l.Lineage.Head.Context))
	turnedAway := l.Status.Reason == appcontext.ReasonClusterChanged && strings.Contains(l.Status.Message, identity.Changed(name).Message)
	elsewhere := false
	if slices.Contains(holders, title) {
		inventory, err := s.store.Inventory(ctx, l.Lineage.ID, 0)
		if err != nil {
			return err
		}
		// Where the cluster was never identified, the run looks for its objects.
		recorded, _ := inventory.Whereabouts(name)
		elsewhere = recorded.Cluster != now || now == identity.Unknown
		result.Changed = result.Changed || recorded.Cluster.Differs(now)
	}
	switch {
	case l.Orphaned || !turnedAway && !elsewhere:
		return nil
	case !turnedAway && l.Status.State == appcontext.Failed:
		result.Held = append(result.Held, title)
		return nil
	}
	_, err := s.Retry(ctx, string(l.Lineage.Head.Context))
	if errors.Is(err, ErrRefused) || errors.Is(err, appcontext.ErrNotFound) {
		return nil // A newer request has come meanwhile, and finds the cluster accepted.
	}
	result.Resumed = append(result.Resumed, title)
	return err
}
