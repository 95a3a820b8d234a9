package reconcile

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/store"
)

// A release is its cluster's identity, its namespace and its name. When an app or a cluster is
// renamed, the new target gets all that the old one has run and applied. So nothing is installed
// again, and the old target has nothing left to prune, and no delete hooks to run.

// FollowRenames changes a journal and an inventory in memory. It returns the successor of each target that it has emptied.
// It may be repeated on whatever part of its changes has been stored.
func FollowRenames(s *spec.Revision, journal *store.Journal, inventory *store.Inventory, applies bool) map[appcontext.Path]appcontext.Path {
	dropped := func(path appcontext.Path) bool {
		target, known := s.Target(path)
		return !known || !target.Wanted()
	}
	for path, former := range journal.UndoOvertakenRenames(s) {
		inventory.Move(path, former)
	}
	successors := twinsOf(s, journal, inventory)
	maps.Copy(successors, knownTwins(s, journal, applies))
	for _, path := range s.Paths() {
		from := s.Targets[path].From
		if from == (appcontext.Path{}) || dropped(path) {
			continue
		}
		if journal.Present(from) && !journal.Continues(from, path) && (applies || dropped(from)) {
			journal.Copy(from, path)
		}
		if dropped(from) {
			successors[from] = path
		}
	}
	for from, to := range successors {
		if moved := inventory.Move(from, to); !moved && !journal.Present(from) {
			delete(successors, from)
			continue
		}
		journal.Drop(from)
	}
	return successors
}

// knownTwins finds, for each target that is to be removed, one of its twins that stays. In an uninstall
// that is the first of them, so that the delete hooks run once.
func knownTwins(s *spec.Revision, journal *store.Journal, applies bool) map[appcontext.Path]appcontext.Path {
	snapshots, first := journal.AllLastApplied(), map[string]appcontext.Path{}
	for _, path := range slices.Backward(s.Paths()) {
		if s.Targets[path].Wanted() {
			first[snapshots[path].Twins] = path
		}
	}
	twins := map[appcontext.Path]appcontext.Path{}
	for path, snapshot := range snapshots {
		target, known := s.Targets[path]
		successor, exists := first[snapshot.Twins]
		if snapshot.Twins != "" && exists && successor != path && (!applies || !known || !target.Wanted()) && sameRelease(path, successor, journal) {
			twins[path] = successor
		}
	}
	return twins
}

// twinsOf finds, for each target that is no longer wanted, a wanted one that has applied the very same objects under another name of its cluster.
func twinsOf(s *spec.Revision, journal *store.Journal, inventory *store.Inventory) map[appcontext.Path]appcontext.Path {
	twins, dropped := map[appcontext.Path]appcontext.Path{}, map[appcontext.Path]bool{}
	for path, target := range s.Targets {
		if !target.Wanted() && journal.Present(path) {
			dropped[path] = true
		}
	}
	if len(dropped) == 0 {
		return twins
	}
	entries, applied := inventory.Entries(), map[types.UID][]appcontext.Path{}
	for path := range dropped {
		for _, e := range entries[path.Cluster] {
			// Installations that differ by their objects' names may still share a Namespace or a CRD.
			if e.App == path.App && e.UID != "" && !e.IsNamespace() && !e.IsCRD() {
				applied[e.UID] = append(applied[e.UID], path)
			}
		}
	}
	for name, all := range entries {
		for _, e := range all {
			path := appcontext.Path{App: e.App, Cluster: name}
			for _, old := range applied[e.UID] {
				target, known := s.Targets[path]
				if known && target.Wanted() && old.Cluster != name && sameRelease(old, path, journal) {
					twins[old] = path
				}
			}
		}
	}
	return twins
}

func sameRelease(a, b appcontext.Path, journal *store.Journal) bool {
	first, second := journal.LastApplied(a), journal.LastApplied(b)
	if first.Release != (spec.Release{}) && second.Release != (spec.Release{}) {
		return first.Release == second.Release
	}
	return cmp.Or(first.As, a.App) == cmp.Or(second.As, b.App)
}

// followRenames moves each renamed installation to its new name, and reports whether there was any.
func (r *run) followRenames() bool {
	successors := FollowRenames(r.content.Spec, r.journal, r.inventory, r.lineage.Request.Applies())
	for from, to := range successors {
		message := fmt.Sprintf("it goes on from %s on %s, which is the same installation", from.App, from.Cluster)
		r.tell(store.Event{Reason: "Renamed", Message: message, Path: to})
		for _, path := range []appcontext.Path{from, to} {
			if t := r.target(path); t != nil {
				r.leave(t)
			}
			s := r.site(path.Cluster)
			r.interrupt(s.pruning.pass)
			r.markStale(s)
		}
		if target, known := r.content.Spec.Targets[from]; !known || target.Leaving {
			// Its statuses may have said that its objects wait to be pruned.
			r.tracker.Forget(from)
			r.out.placement.Vacated = append(r.out.placement.Vacated, from)
			r.out.placement.Fleet = r.content.Spec.Fleet
		}
	}
	r.moved = r.moved || len(successors) > 0
	return len(successors) > 0
}

// followRenames is for a target that was rendered late. A stranded target that has gone on under another name is then dropped.
func (w *worker) followRenames(ctx context.Context, r *run) error {
	if !r.followRenames() {
		return nil
	}
	w.renewComposer(r)
	return w.refit(ctx, r)
}
