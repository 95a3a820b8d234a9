package observe

import (
	"fmt"
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/store"
)

const (
	// The pause after a repair doubles while something keeps undoing it.
	firstRepairPause, maxRepairPause = 2 * time.Second, 5 * time.Minute
	// maxRepairs bounds one request. The rest follow with the next.
	maxRepairs = 200
)

// backoff paces one resource's repairs.
type backoff struct {
	last  time.Time
	pause time.Duration
}

func (r *resource) drifted() bool {
	return slices.ContainsFunc(r.present(), func(o *object) bool { return o.drift != "" })
}

func (r *resource) exposed() bool {
	return slices.ContainsFunc(r.objects, func(o *object) bool { return o.exposed })
}

// needsRepair reports whether the resource has drift to correct, or a plain hash to replace. A plain hash waits for
// the target's own apply, and is never the occasion to correct drift that is only to be reported.
func (r *resource) needsRepair() bool {
	if r.drifted() {
		return r.corrects && slices.ContainsFunc(r.present(), (*object).repairable) && (len(r.earlier) == 0 || r.restorable())
	}
	// An agent that cannot key a hash must not be sent repairs for ever.
	return r.exposed() && len(r.earlier) == 0 && !r.group.underWay() && r.repair.pause <= 2*firstRepairPause
}

// repairable reports whether the object has drifted from a manifest that the worker still has. A repair sends only what was
// last applied, and that is gone once the cluster has been rendered again with another manifest for the object.
func (o *object) repairable() bool { return o.drift != "" && o.receipt.Hash == o.hash }

// restorable reports whether a repair may put back the earlier revision that the cluster has. Once a plan has
// begun there, a hook may have changed those objects on purpose, so only what has been deleted is put back.
func (r *resource) restorable() bool {
	begun := r.group.lastApplied.Rendered != "" && !r.group.lastApplied.Settled
	return !begun || !slices.ContainsFunc(r.present(), func(o *object) bool { return o.drift == appcontext.Changed })
}

// repairTask names the earlier revision from which the cluster has what has drifted, if it is from one.
func (r *resource) repairTask() store.Task {
	task := store.Task{Kind: store.TaskRepair, Path: r.path}
	if i := slices.IndexFunc(r.earlier, func(o *object) bool { return o.drift != "" }); i >= 0 {
		task.Earlier = r.earlier[i].of.context
	}
	return task
}

// repairs returns a task for each of the resources that are to be applied again now.
func (b *batch) repairs() (due []store.Task) {
	var visit func(g *group)
	visit = func(g *group) {
		if g.sum.counts.Drifted == 0 && !g.sum.exposed || g.hold.HandsOff {
			return
		}
		for _, child := range g.children {
			visit(child)
		}
		for _, r := range slices.Concat(g.resources, g.dropped) {
			if r.repair == nil || !r.needsRepair() {
				continue
			}
			if next := r.repair.last.Add(r.repair.pause); b.now.Before(next) || len(due) == maxRepairs {
				b.tree.flushBy(later(next, b.now.Add(firstRepairPause/2)))
				continue
			}
			due = append(due, r.repairTask())
			b.noteRepair(r)
		}
	}
	if !b.tree.claim.Stopped {
		visit(b.tree.root)
	}
	return due
}

func (b *batch) noteRepair(r *resource) {
	pause := min(2*r.repair.pause, maxRepairPause)
	if b.now.Sub(r.repair.last) > 2*maxRepairPause {
		pause = firstRepairPause
	}
	switch {
	case !r.drifted():
		b.event(r.path, "Rehashing", false, "its annotation mcsync.io/hash is replaced by a keyed hash")
	case pause == firstRepairPause:
		b.event(r.path, "Correcting", false, "it is applied again")
	default:
		b.event(r.path, "Correcting", true, fmt.Sprintf("it keeps drifting; it is applied again, and then not for %v", pause))
	}
	b.onceAsked = append(b.onceAsked, func() { *r.repair = backoff{b.now, pause} })
}
