package execute

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/store"
)

// owners is what has been found out about an object's other owners.
type owners map[string]store.OtherOwner

// allAre reports whether some are still there, and each of those is in this state.
func (o owners) allAre(state store.OwnerState) bool {
	there := maps.Clone(o)
	maps.DeleteFunc(there, func(_ string, s store.OtherOwner) bool { return s.State == store.OwnerGone })
	for _, s := range there {
		if s.State != state {
			return false
		}
	}
	return len(there) > 0
}

// named calls the owners by their titles in a call's answer. A cluster, and so an agent, knows only their ids.
func (o owners) named(result cluster.Result, err error) (cluster.Result, error) {
	if len(o) == 0 {
		return result, err
	}
	var pairs []string
	// In this order an id comes before any that it begins with.
	for _, owner := range slices.Backward(slices.SortedFunc(maps.Keys(o), func(a, b string) int { return strings.Compare(cluster.OwnerName(a), cluster.OwnerName(b)) })) {
		pairs = append(pairs, cluster.OwnerName(owner), o[owner].Title)
	}
	titles := strings.NewReplacer(pairs...)
	result.Note = titles.Replace(result.Note)
	if fault, ok := errors.AsType[*cluster.Fault](err); ok {
		f := *fault
		f.Message = titles.Replace(f.Message)
		return result, &f
	}
	return result, err
}

// claimed makes a call with the lineage's claim on an object. If the object has other
// owners that are not among others yet, it looks them up, adds them, and calls again.
func (s attempt) claimed(ctx context.Context, id manifest.Identity, app string, others owners, call func(cluster.Claim) (cluster.Result, error)) (cluster.Result, error) {
	claim := cluster.Claim{Owner: s.Owner, Label: cluster.Label(string(s.Lineage.First()), app), Receipt: s.Inventory.Receipt(s.name, id)}
	if s.Lineage.Name == "" {
		claim.Services, claim.Lineage, claim.Between = s.Lineage.Deployment.Services, string(s.Lineage.ID), s.Lineage.Between
	}
	for {
		claim.Others = map[string]bool{}
		for owner, other := range others {
			claim.Others[owner] = other.State != store.OwnerGone
		}
		result, err := call(claim)
		if err == nil || cluster.AsFault(err).Strangers == nil {
			return others.named(result, err)
		}
		for _, owner := range cluster.AsFault(err).Strangers {
			if others[owner], err = s.OwnerState(ctx, s.Lineage, owner); err != nil {
				return cluster.Result{}, &cluster.Fault{Reason: appcontext.ReasonConflict, Message: err.Error(), Transient: true, Claimed: true}
			}
		}
	}
}

// applyClaimed is claimed for an apply. An object that others hold with other content stays
// theirs, with two exceptions: owners that are being uninstalled are waited for, and among
// the child contexts of one parent the last to write wins.
func (s attempt) applyClaimed(ctx context.Context, app string, req cluster.ApplyRequest, apply func(cluster.ApplyRequest) (cluster.Result, error)) (cluster.Result, error) {
	others := owners{}
	call := func(claim cluster.Claim) (cluster.Result, error) {
		req.Claim = claim
		return apply(req)
	}
	result, err := s.claimed(ctx, req.Identity, app, others, call)
	switch {
	case err == nil || cluster.AsFault(err).Reason != appcontext.ReasonOwnedByOther:
		return result, err
	case others.allAre(store.OwnerLeaving):
		return result, &cluster.Fault{Reason: appcontext.ReasonOwnedByOther, Transient: true, Message: "its owner is being uninstalled; waiting until that has deleted it"}
	case others.allAre(store.OwnerSibling):
		object, err := s.conn.Get(ctx, req.Ref)
		if err != nil {
			return result, err
		}
		// With its owners passed over the object is nobody's, and we may delete it only if they could have.
		req.TakeOver = req.TakeOver || cluster.CreatedByOwner(object)
		for owner := range others {
			others[owner] = store.OtherOwner{State: store.OwnerGone, Title: others[owner].Title}
		}
		return s.claimed(ctx, req.Identity, app, others, call)
	default:
		return result, err
	}
}
