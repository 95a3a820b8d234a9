package coordinate

import (
	"slices"
	"time"

	"github.com/mcsync/mcsync/internal/model/state"
)

// activity is what a rollout's current group is at.
type activity struct {
	state   state.StageState
	message string
	until   time.Time
	// stalled is the message if no cluster can take a turn. It changes so seldom that the later stages' targets can repeat it.
	stalled string
	// checked are the clusters whose checks are due. since is when the last of the group's got the revision.
	checked []*member
	since   time.Time
}

func (r *rollout) anyInStage(stage int, is func(*group) bool) bool {
	return slices.ContainsFunc(r.groups, func(g *group) bool { return g.id.Stage == stage && is(g) })
}

// dueFrom reports whether any cluster has yet to get the revision, in the group with an index or in a later one.
func (r *rollout) dueFrom(i int) bool {
	for _, g := range r.groups[i:] {
		for _, m := range g.members {
			if slices.ContainsFunc(m.targets, (*target).needsStage) {
				return true
			}
		}
	}
	return false
}

// removesFrom is [rollout.dueFrom] for the clusters that have yet to lose an app.
func (c *Coordinator) removesFrom(r *rollout, i int) bool {
	for _, a := range c.apps {
		for j := 0; a.leaving > 0 && c.rolloutOver(a) == r && j < len(a.targets); j++ {
			t := a.targets[j]
			if t.Role != Leaving || t.Phase != state.TargetWaiting || c.fleet.Drained(t.path.Cluster) {
				continue
			}
			if stays := c.staying(t); stays == nil || stays.cue.group.Compare(r.groups[i].id) >= 0 {
				return true
			}
		}
	}
	return false
}

// awaitsApproval is also true of a stage that the revision does not change, since its approval guards those after
// it too. And it is true of one that has no cluster just now, or the revision would pass for good without it.
func (c *Coordinator) awaitsApproval(r *rollout, i int) bool {
	g := r.groups[i]
	_, approved := c.orders.Approvals[g.Name]
	return g.Approval && !approved && (len(g.members) == 0 || r.dueFrom(i) || c.removesFrom(r, i))
}

// approvalGate is open once a stage, which is given by its index, and those before it have the approvals that they ask for.
func (c *Coordinator) approvalGate(r *rollout, stage int) Verdict {
	for _, s := range r.Stages[:min(stage+1, len(r.Stages))] {
		if _, approved := c.orders.Approvals[s.Name]; s.Approval && !approved {
			return Verdict{Action: Wait, Gate: GateApproval, Message: "stage " + s.Name + " waits for approval", Stage: s.Name}
		}
	}
	return open
}

// needless reports whether a group is passed over, because the revision changes none of its clusters that count.
// A stage that has lost its clusters, or whose clusters are all held, is not: nothing there has vouched for the revision.
func (r *rollout) needless(i int) bool {
	switch g := r.groups[i]; {
	case g.total > 0:
		return false
	case len(g.held) > 0:
		return r.anyInStage(g.id.Stage, func(other *group) bool { return other.total > 0 })
	default:
		return len(g.members) > 0 || !r.dueFrom(i)
	}
}

// stall reports whether the current step waits for a cluster that can take a turn, and notes why none can.
//
// Closed clusters are passed over, as offline ones are, but a step before the last is not left short for them.
// They open together, and would otherwise all get the revision at once.
func (c *Coordinator) stall(r *rollout, g *group) bool {
	step := r.status.Step
	short := step < len(g.Steps)-1 && len(g.closed) > 0 && g.admitted < g.Steps[step].Of(g.total)
	if g.turns(step) > 0 || g.admitted > 0 && !short {
		return false
	}
	a := activity{state: state.StageWaiting}
	switch {
	case len(g.closed) > 0:
		first := c.closure(g.closed[0].counted[0].path)
		for _, m := range g.closed {
			if closure := c.closure(m.counted[0].path); first.Until.IsZero() || !closure.Until.IsZero() && closure.Until.Before(first.Until) {
				first = closure
			}
		}
		a.message, a.until = "its next cluster is "+first.String(), first.Until.UTC()
	case len(g.deferred) > 0:
		a.message = "none of its clusters answers"
	case len(g.refused) > 0:
		if r.staged() {
			r.stop(g, g.refused, g.total)
		}
	case len(g.held) > 0:
		a.message = "its clusters are all held or cordoned"
	default:
		a.message = "no cluster is in it any more"
	}
	a.stalled = a.message
	r.activity = a
	return true
}

// report sums a rollout's groups up in its status.
func (r *rollout) report() {
	s, current := &r.status, r.current()
	s.RolloutCounts, s.Groups = state.RolloutCounts{}, nil
	for i, g := range r.groups {
		n := g.counts()
		s.Total, s.Admitted, s.Ready, s.Failed = s.Total+n.Total, s.Admitted+n.Admitted, s.Ready+n.Ready, s.Failed+n.Failed
		s.Deferred, s.Closed, s.Held = s.Deferred+n.Deferred, s.Closed+n.Closed, s.Held+n.Held
		if !r.staged() {
			continue
		}
		shown := state.GroupStatus{GroupID: g.id, State: state.StagePending, RolloutCounts: n}
		switch a := r.activity; {
		case s.Stopped != "" && i <= current && (i == current && s.Failed == 0 || n.Failed > 0):
			shown.State = state.StageFailed
		case s.Passed || i < current:
			if shown.State, shown.Promoted = state.StagePassed, r.promoted[g.id]; shown.Promoted {
				shown.Message = "it was promoted before its gates had opened"
			}
		case i > current:
		case s.Stopped != "":
			shown.State, shown.Message = state.StageWaiting, "the rollout has stopped"
		case r.steering.Paused && a.state == state.StageInProgress:
			shown.State, shown.Message = state.StageWaiting, "the rollout is paused"
		default:
			shown.State, shown.Message, shown.Until = a.state, a.message, a.until
		}
		s.Groups = append(s.Groups, shown)
	}
}
