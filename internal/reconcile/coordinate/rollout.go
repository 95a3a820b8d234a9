package coordinate

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

// rollout is the way of one app through its clusters or, if it is shared, of several apps together.
type rollout struct {
	spec.NamedRollout
	apps []*app
	// groups are in order. They must be made again if stale is set.
	groups []*group
	stale  bool

	steering state.Steering
	status   state.RolloutStatus
	// promoted has the groups that were left before their gates had opened.
	promoted map[spec.GroupID]bool
	// reopening are the targets for which it may have to go back.
	reopening []appcontext.Path
	// changed is set if it must be advanced.
	changed bool
	// unconfirmed is how many more health checks must end, at the least, before its gate can open.
	unconfirmed int
	// round is the one since which the gate has had enough Ready clusters, and has been asking them again. It is 0 otherwise.
	round Round
	// entered is set once the current step may admit clusters. The gate that led to the step may have opened
	// long ago, so this is false at first and after any wait, until the clusters so far have been asked again.
	entered bool
	// activity is what the current group is at.
	activity activity
	// shown is what its targets' verdicts were last worked out from.
	shown outlook
}

// outlook is all that a verdict depends on of a rollout, besides the target's own [cue].
type outlook struct {
	position         state.Position
	stopped, stalled string
	paused, entered  bool
	passed, awaiting bool
}

func (r *rollout) over() bool   { return r.status.Passed || r.status.Stopped != "" }
func (r *rollout) staged() bool { return r.Stages != nil }

// advance opens each gate of a rollout that it can, and gives out the turns.
func (c *Coordinator) advance(r *rollout) {
	if r.stale {
		c.regroup(r)
	}
	for _, g := range r.groups {
		c.tally(g)
	}
	before := r.status
	c.goBackForValues(r)
	r.steering = r.steering.In(r.status)
	r.changed, r.unconfirmed = false, 0
	if !r.over() && !r.anyInStage(r.status.Stage, func(g *group) bool { return g.admitted > 0 }) {
		// Every cluster that vouched has left, so the stage needs a new canary.
		r.status.Position = state.Position{GroupID: spec.GroupID{Stage: r.status.Stage}}
	}
	for moved := true; moved; {
		moved = c.step(r)
	}
	r.entered = (r.entered || r.status.Passed) && !r.steering.Paused

	c.cue(r)
	s := &r.status
	now := outlook{s.Position, s.Stopped, r.activity.stalled, r.steering.Paused, r.entered, s.Passed, r.activity.state == state.StageAwaitingApproval}
	if now != r.shown {
		r.shown = now
		c.touchEverything()
	}
	if r.report(); !s.Equal(before) {
		put(&c.out.Rollouts, r.Name, *s)
	}
}

// current returns the index of the group that has its turn. If that group is gone it is the next one's, or len(r.groups).
func (r *rollout) current() int {
	i, found := slices.BinarySearchFunc(r.groups, r.status.GroupID, func(g *group, id spec.GroupID) int { return g.id.Compare(id) })
	if !found && i < len(r.groups) {
		r.status.Position = state.Position{GroupID: r.groups[i].id}
	}
	return i
}

// step moves a rollout past one gate if it can, and reports whether it has.
func (c *Coordinator) step(r *rollout) (moved bool) {
	i, s := r.current(), &r.status
	r.activity = activity{state: state.StageInProgress}
	if i == len(r.groups) {
		s.Passed = s.Stopped == ""
		return false
	}
	g := r.groups[i]
	if r.steering.GroupID == g.id {
		s.Step = max(s.Step, r.steering.Step)
	}
	s.Step = min(s.Step, len(g.Steps)-1)

	switch {
	case r.over():
		return false
	case c.awaitsApproval(r, i):
		r.entered, r.round, r.activity.state = false, 0, state.StageAwaitingApproval
		return false
	case r.needless(i):
		r.leave(i)
		return true
	case r.steering.GroupID.Compare(g.id) > 0:
		r.promoted[g.id] = true
		r.leave(i)
		return true
	case !c.judge(r, i):
		return false
	case s.Step < len(g.Steps)-1:
		s.Step++
	default:
		r.leave(i)
	}
	r.entered = true
	return true
}

// leave moves on to the group after one.
func (r *rollout) leave(i int) {
	if i+1 < len(r.groups) {
		r.status.Position = state.Position{GroupID: r.groups[i+1].id}
	} else {
		r.status.Passed, r.status.Step = true, len(r.groups[i].Steps)-1
	}
}

// judge stops the rollout if too many have failed, and reports whether the gate behind a group's current step is open.
func (c *Coordinator) judge(r *rollout, i int) (opened bool) {
	g, step := r.groups[i], r.status.Step
	taking, stalled := g.admitted+g.turns(step), c.stall(r, g)
	if stalled {
		r.entered, r.round = false, 0
	} else if !r.entered && !r.steering.Paused {
		r.entered = r.steering.Compare(r.status.Position) >= 0 || c.reopen(r, i)
	}
	for _, earlier := range r.groups[:i] {
		r.stopUnless(earlier, earlier.admitted-len(earlier.failed) >= earlier.need(earlier.admitted), earlier.admitted)
	}
	need := g.need(taking)
	r.stopUnless(g, taking-len(g.failed) >= need, taking)
	if r.over() || stalled || !r.entered && !r.steering.Paused {
		return false
	}

	vouching := g.ready
	if len(vouching) < need {
		r.activity = g.unready(r)
	} else if step == len(g.Steps)-1 {
		if r.staged() && c.untried(r, i, true) {
			return false
		}
		vouching = c.proven(r, g, need)
	}
	return c.confirm(r, i, quorum{vouching, need})
}

// reopen asks the gate ahead of the current step again, and reports whether it is open. A cluster
// that has failed since still counts against it, and the rollout stops if too few are left.
func (c *Coordinator) reopen(r *rollout, i int) bool {
	g, own := r.groups[i], quorum{}
	if step := r.status.Step; step > 0 {
		need := g.need(min(g.admitted, g.Steps[step-1].Of(g.total)))
		r.stopUnless(g, g.admitted-len(g.failed) >= need, g.admitted)
		own = quorum{g.ready, max(need, g.need(g.completed))}
	}
	return !r.over() && c.confirm(r, i, own)
}

// stopUnless stops the rollout, because of a group's failures among so many clusters, unless enough are left.
func (r *rollout) stopUnless(g *group, enough bool, of int) {
	if !enough && !r.over() {
		r.stop(g, g.failed, of)
	}
}

func (r *rollout) stop(g *group, failed []*member, of int) {
	where := fmt.Sprintf("at step %d of %d", r.status.Step+1, len(g.Steps))
	if r.staged() {
		where = "in stage " + r.Title(g.id)
	}
	first := failed[0].culprit
	culprit := first.path.Cluster
	if r.Shared {
		culprit = first.path.App + " on " + culprit
	}
	r.status.Stopped = fmt.Sprintf("%d of %d clusters failed %s, first %s: %s", len(failed), of, where, culprit, cmp.Or(first.Failure, lostMessage(r)))
}

// quorum is some clusters, of which so many must be Ready.
type quorum struct {
	members []*member
	need    int
}

// confirm reports whether enough clusters are Ready now, in the group with an index and in each before it. It asks each that was Ready, however recently.
func (c *Coordinator) confirm(r *rollout, i int, own quorum) bool {
	if r.staged() && c.untried(r, i, false) {
		return false
	}
	quorums := []quorum{own}
	for _, g := range r.groups[:i] {
		quorums = append(quorums, quorum{g.ready, g.need(g.completed)})
	}
	if short := slices.IndexFunc(quorums, func(q quorum) bool { return len(q.members) < q.need }); short >= 0 {
		r.round = 0
		if short > 0 {
			r.activity = activity{state: state.StageWaiting, message: r.groups[short-1].awaited() + " again"}
		}
		return false
	}
	r.unconfirmed = 0
	for _, q := range quorums {
		if q.need == 0 {
			continue
		}
		r.round = cmp.Or(r.round, c.round)
		for _, m := range q.members {
			for _, t := range m.counted {
				c.ask(t, r.round)
			}
			if !slices.ContainsFunc(m.counted, func(t *target) bool { return t.Checked < r.round }) {
				q.need--
			}
		}
		r.unconfirmed += max(0, q.need)
	}
	return r.unconfirmed == 0
}

// lost reports whether a target's cluster has been unreachable for its rollout's timeout.
func (c *Coordinator) lost(t *target) bool {
	return t.Reach == Offline && !t.OfflineSince.IsZero() && c.due(t, t.OfflineSince.Add(t.app.rollout.Timeout))
}

func lostMessage(r *rollout) string {
	return fmt.Sprintf("it has not answered for %v, since it got the revision", r.Timeout)
}
