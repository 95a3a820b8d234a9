package plan

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/reconcile/rollout"
)

// Rollout is where one app's rollout stands when the run begins.
type Rollout struct {
	App string
	rollout.Config
	// Proven is set if the clusters that it changes only catch up with others, which have the same already.
	Proven bool
}

// Member is one cluster of a rollout.
type Member struct {
	Rollout *Rollout
	Index   int
}

// enrol makes each cluster of an app with a rollout one of its members.
func (c *compiler) enrol() {
	for _, a := range c.apps {
		if a.Rollout == nil || c.in.Uninstall {
			continue
		}
		r := &Rollout{App: a.Name, Config: rollout.Config{Rollout: *a.Rollout, Steering: c.in.Lineage.Head.Steering[a.Name], Status: c.in.Rollouts[a.Name]}}
		if run := c.in.Lineage.Request.Run; r.Status.Run != run {
			r.Status.Run, r.Status.Stopped = run, ""
		}
		if c.in.Lineage.Head.RollbackTo != 0 {
			// A way back is not held up, and has nothing to fall back on.
			r.Steps, r.Need, r.Rollback = []spec.Amount{{N: 100, Percent: true}}, 0, false
		}
		// A run that has ended has had its verdict.
		r.Rollback = r.Rollback && !c.in.Reopened
		listed := map[string]int{}
		for i, name := range a.Clusters {
			listed[name] = i - len(a.Clusters)
		}
		for _, s := range slices.SortedStableFunc(slices.Values(a.stages), func(x, y *stage) int {
			return cmp.Compare(listed[x.path.Cluster], listed[y.path.Cluster])
		}) {
			if s.placed() && s.mode != refused {
				s.member = &Member{r, len(r.Members)}
				r.Members = append(r.Members, rollout.Member{Cluster: s.path.Cluster, Phase: c.phase(s)})
			}
		}
		r.Proven = proven(a)
		c.Rollouts = append(c.Rollouts, r)
	}
}

func proven(a *app) bool {
	inputs := func(b *spec.Rendered) string { return fmt.Sprint(b.Source, b.Params) }
	held := map[string]bool{}
	for _, s := range a.stages {
		if s.member != nil && s.member.Rollout.Members[s.member.Index].Phase == rollout.Unchanged {
			held[inputs(s.branch)] = true
		}
	}
	return !slices.ContainsFunc(a.stages, func(s *stage) bool { return s.member != nil && (s.branch == nil || !held[inputs(s.branch)]) })
}

func (c *compiler) phase(s *stage) rollout.Phase {
	begun := s.branch != nil && s.snapshot.Rendered == s.branch.ID
	switch {
	case begun && s.snapshot.Settled && s.snapshot.Held != c.in.Tree.ID:
		return rollout.Unchanged
	case begun && s.snapshot.Settled:
		return rollout.Ready
	case begun && s.mode == rests:
		return rollout.Failed
	case begun:
		return rollout.Begun
	case s.mode == rests:
		return rollout.Out
	default:
		return rollout.Waiting
	}
}
