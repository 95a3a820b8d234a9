package observe

import (
	"fmt"

	"github.com/mcsync/mcsync/internal/model/hold"
)

// noteHolds gives each target the hold or the cordon that is in force for it, and the context a summary of those.
func (b *batch) noteHolds() {
	s := b.tree
	holds := hold.Set{Holds: s.claim.Lineage.Holds, Cordons: b.fleet.Cordons}
	if holds.Empty() && s.root.hold.Message == "" {
		return
	}
	var first *group
	clusters := map[string]bool{}
	for _, app := range s.root.children {
		for _, g := range app.children {
			g.setHold(holds.Find(g.path.App, g.path.Cluster, b.now))
			if !g.hold.Until.IsZero() {
				s.flushBy(g.hold.Until)
			}
			if g.hold.Message != "" && !g.leaving {
				if clusters[g.path.Cluster] = true; first == nil {
					first = g
				}
			}
		}
	}
	var summary hold.Found
	if first != nil {
		summary.Message = fmt.Sprintf("%s on %s is %s", first.path.App, first.path.Cluster, first.hold.Message)
	}
	if len(clusters) > 1 {
		summary.Message = fmt.Sprintf("%d clusters are held or cordoned; %s", len(clusters), summary.Message)
	}
	s.root.setHold(summary)
}

func (g *group) setHold(found hold.Found) {
	if found != g.hold {
		g.hold = found
		g.touch()
	}
}
