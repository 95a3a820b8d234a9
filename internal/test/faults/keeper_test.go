package faults

import (
	"context"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"

	"google.golang.org/grpc"

	"github.com/mcsync/mcsync/internal/test/faults/history"
)

// edit is what a keeper changes in its app file before an apply.
type edit int

const (
	upgrade edit = iota
	breakUpgrade
	renameApp
	renameCluster
	renameBoth
	move
)

// These repeat each entry as often as it should come.
var (
	edits       = []edit{upgrade, upgrade, upgrade, breakUpgrade, renameApp, renameApp, renameCluster, renameCluster, renameCluster, renameBoth, move}
	keeperVerbs = slices.Concat(slices.Repeat([]history.Verb{history.Apply}, 12),
		[]history.Verb{history.Rollback, history.Rollback, history.Rollback, history.Retry, history.Cancel, history.Uninstall, history.Uninstall, history.Delete})
)

// keeper works on one chart's release until ctx ends.
func (w *world) keeper(ctx context.Context, rng *rand.Rand, name string, sheltered bool) {
	r := release{name: name, base: w.namespace, home: pick(rng, w.sites...).name, app: "web", sheltered: sheltered, rollout: rng.IntN(3) > 0}
	r.change(move, rng, w.sites)
	for n, verb := 1, history.Apply; ctx.Err() == nil; n, verb = n+1, pick(rng, keeperVerbs...) {
		server := pick(rng, w.replicas...)
		if verb == history.Apply {
			r.change(pick(rng, edits...), rng, w.sites)
			r.revision = fmt.Sprintf("%s-v%d", name, n)
			b, err := r.bundle(w.Context(), filepath.Join(w.dir, r.revision))
			if err != nil {
				w.check(err)
				return
			}
			w.edit(func(h *history.History) { h.Specs = append(h.Specs, r.spec()) })
			_ = w.call(ctx, server, history.Call{Verb: verb, Target: name, Spec: r.revision}, func(ctx context.Context, conn *grpc.ClientConn) (answer, error) {
				return upload(ctx, conn, b)
			})
		} else {
			_ = w.steer(ctx, server, verb, name)
		}
		// After these the clusters may have other values, so the next apply is no mere rename.
		if r.breaks || verb == history.Rollback || verb == history.Uninstall {
			r.change(upgrade, rng, w.sites)
		}
		w.dawdle(ctx, rng, name)
	}
}

// change leaves the chart's values alone for a rename, which therefore must change nothing on a cluster.
func (r *release) change(e edit, rng *rand.Rand, sites []*site) {
	switch e {
	case move:
		r.placements = nil
		for _, i := range rng.Perm(len(sites))[:1+rng.IntN(2)] {
			r.placements = append(r.placements, placement{sites[i].name, rng.IntN(3) == 0})
		}
		r.change(upgrade, rng, sites)
	case upgrade, breakUpgrade:
		r.version++
		r.breaks = e == breakUpgrade
		r.extra = rng.IntN(2) == 0
		r.scratchMode = pick(rng, readWriteOnce, readWriteOnce, "ReadWriteMany")
	case renameBoth:
		r.change(renameApp, rng, sites)
		r.change(renameCluster, rng, sites)
	case renameApp:
		r.app = map[string]string{"web": "site", "site": "web"}[r.app]
	case renameCluster:
		p := &r.placements[rng.IntN(len(r.placements))]
		p.renamed = !p.renamed
	}
}
