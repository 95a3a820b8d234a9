package observe

import (
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store"
)

// progress is what the worker has recorded of one target, besides its receipts.
type progress struct {
	// lastApplied is what the cluster has run of the app.
	lastApplied state.LastApplied
	// phase is empty if the current request has no record of the target.
	phase state.Phase
	// graces counts the changes that were heard of within the last [watchLag]. Phases, renderings and receipts
	// come through separate watches, so a target that seems to have ended may still have receipts on their way.
	graces int
}

func (s *observedTree) progressOf(path appcontext.Path) *progress {
	if s.progress[path] == nil {
		s.progress[path] = &progress{}
	}
	return s.progress[path]
}

// underWay reports whether the worker may still apply something to a target.
func (g *group) underWay() bool {
	switch s := g.cluster.observedTree; {
	case g.graces > 0:
		return true
	case g.phase.Unsuccessful():
		return false
	case s.claim.Requested:
		// A target that waits has no record. The receipts of one that is applied are read again when the request ends.
		return true
	default:
		return s.running && g.phase != "" && !g.phase.Ended()
	}
}

// grace has a target count as under way for a moment, whatever its record says.
func (s *watchedCluster) grace(path appcontext.Path) {
	p := s.progressOf(path)
	p.graces++
	s.targetMoved(path)
	claim := s.claims
	s.later(watchLag, func() {
		if s.claims == claim {
			p.graces--
			s.targetMoved(path)
		}
	})
}

// targetMoved has whatever depends on [group.underWay] judged again.
func (s *watchedCluster) targetMoved(path appcontext.Path) {
	g := s.groupOf(path)
	if g == nil {
		return
	}
	s.stale = true
	if g.holding.arrival != arrived {
		g.touchAll()
	}
	for _, r := range g.resources {
		for _, o := range r.objects {
			if o.verdict.Reason == appcontext.ReasonNotApplied {
				o.touch()
			}
		}
	}
}

// deliver notes what the worker has just recorded.
func (s *observedTree) deliver(deliveries []store.Delivery) {
	for _, d := range deliveries {
		watched, path := s.clusterNamed(d.Cluster), appcontext.Path{App: d.App, Cluster: d.Cluster}
		if d.Phase != nil && *d.Phase != s.progressOf(path).phase {
			if !s.claim.Requested || d.Phase.Unsuccessful() || s.progressOf(path).phase.Unsuccessful() {
				watched.grace(path)
			}
		}
		watched.deliver(d)
		if s.running {
			s.worked[watched] = true
		} else {
			watched.restoreDrift() // The end of the tasks was heard of first.
		}
	}
}

// setRunning notes that a lineage whose request has ended has got tasks, or has none left.
func (s *observedTree) setRunning(running bool) {
	s.running = running
	for path, p := range s.progress {
		if p.phase != "" && !p.phase.Ended() {
			s.clusterNamed(path.Cluster).grace(path)
		}
	}
	if running {
		return
	}
	s.delivered = time.Time{}
	for watched := range s.worked {
		watched.restoreDrift()
	}
	clear(s.worked)
}

// restoreDrift has the drift put back into the statuses of a cluster's resources, which the worker may have written without it.
func (s *watchedCluster) restoreDrift() {
	for _, g := range s.targets {
		for _, r := range slices.Concat(g.resources, g.dropped) {
			if r.shown.Drift != "" {
				r.driftUnsure, r.dirty = true, true
				g.touch()
			}
		}
	}
}

// redeliver begins a new claim, with all that the worker has recorded as of one moment.
func (s *observedTree) redeliver(deliveries []store.Delivery) {
	s.forgetUnlisted(deliveries)
	if s.claim.Lineage.Head.Outcome.State == appcontext.Instantiated {
		s.past = past{source: s.past.source} // No cluster needs the earlier revisions any more.
	}
	s.running, s.settling = s.claim.Running, true
	if !s.claim.Requested {
		s.endedRun = s.claim.Lineage.Request.Run
	}
	s.claims++
	for _, p := range s.progress {
		*p = progress{}
	}
	for _, watched := range s.clusters {
		watched.strays = nil
		for _, g := range watched.targets {
			watched.targetMoved(g.path)
			if len(s.compat) > 0 {
				g.touch() // Its collected status names the run that has ended.
			}
		}
		watched.restoreDrift()
	}
	for _, d := range deliveries {
		s.clusterNamed(d.Cluster).deliver(d)
	}
	s.root.touch()
}
