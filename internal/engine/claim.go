package engine

import (
	"context"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/ledger"
	"github.com/mcsync/mcsync/internal/manifest"
)

// claimed makes a call with the lineage's claim on an object. If the object has
// other owners, it finds out whether they still exist, and calls again.
func (s site) claimed(ctx context.Context, id manifest.Identity, app string, call func(cluster.Claim) (cluster.Result, error)) (cluster.Result, error) {
	claim := cluster.Claim{
		Owner: s.Owner, Label: cluster.Label(string(s.Lineage.First()), app), Others: map[string]bool{}, Receipt: s.Inventory.Receipt(s.name, id),
	}
	if s.Lineage.Name == "" {
		claim.Lineage = string(s.Lineage.ID)
	}
	found := map[ledger.OwnerState]bool{}
	for {
		result, err := call(claim)
		if err == nil {
			return result, nil
		}
		fault := *cluster.AsFault(err)
		if fault.Reason == appcontext.ReasonOwnedByOther && found[ledger.OwnerLeaving] && !found[ledger.OwnerPresent] {
			fault.Transient, fault.Message = true, "its owner is being uninstalled; waiting until that has deleted it"
		}
		if fault.Strangers == nil {
			return result, &fault
		}
		for _, owner := range fault.Strangers {
			state, err := s.OwnerState(ctx, owner)
			if err != nil {
				return cluster.Result{}, &cluster.Fault{Reason: appcontext.ReasonConflict, Message: err.Error(), Transient: true, Claimed: true}
			}
			claim.Others[owner] = state != ledger.OwnerGone
			found[state] = true
		}
	}
}
