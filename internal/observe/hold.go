package observe

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/mcsync/mcsync/internal/model/hold"
)

// noteHolds gives each target the hold or the cordon that is in force for it, and the context a summary of those.
// It looks only at the clusters that those name, and at the ones that were held until now.
func (b *batch) noteHolds() {
	s := b.tree
	holds := hold.Set{Holds: s.claim.Lineage.Holds, Cordons: b.fleet.Cordons}
	names := slices.AppendSeq(s.held, maps.Keys(holds.Cordons))
	for _, h := range holds.Holds {
		names = append(names, h.Clusters...)
	}
	slices.Sort(names)
	s.held = nil
	var first *group
	clusters := map[string]bool{}
	for _, name := range slices.Compact(names) {
		for i := 0; s.clusters[name] != nil && i < len(s.clusters[name].targets); i++ {
			g := s.clusters[name].targets[i]
			if g.setHold(holds.Find(g.path.App, name, b.now)); g.hold.Message == "" {
				continue
			}
			if s.held = append(s.held, name); !g.hold.Until.IsZero() {
				s.flushBy(g.hold.Until)
			}
			if !g.leaving {
				first, clusters[name] = cmp.Or(first, g), true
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
