package coordinate

import (
	"fmt"
	"slices"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

// cue is what a rollout says of one target.
type cue struct {
	group spec.GroupID
	turn  turn
	// watched is set while its stage soaks it, and verify while it is to run its cluster's checks.
	watched bool
	verify  Verification
	vouches bool
}

// turn is where a cluster is in its rollout's order.
type turn uint8

const (
	// laterStage clusters are in a group that is not open yet.
	laterStage turn = iota
	// laterStep ones are in the current group, and its step has no room for them.
	laterStep
	// passedOver ones are in the current group, and could not take a turn now.
	passedOver
	// thisStep ones go once the step is entered.
	thisStep
	// overdue ones were passed over by a group that has passed. They go as soon as they can.
	overdue
	// begunTurn ones have some of the revision, and get the rest even during a pause.
	begunTurn
)

// cue gives each of a rollout's targets its cue, and has those looked at whose cue has changed.
func (c *Coordinator) cue(r *rollout) {
	current := r.current()
	checked := make(map[*member]bool, len(r.activity.checked))
	for _, m := range r.activity.checked {
		checked[m] = true
	}
	for i, g := range r.groups {
		passed := r.status.Passed || i < current
		open := !passed && i == current && r.activity.state != state.StageAwaitingApproval
		room := 0
		if open {
			room = g.turns(r.status.Step)
		}
		for _, m := range g.members {
			shared := cue{group: g.id}
			switch {
			case !passed && !open:
			case m.begun:
				shared.turn = begunTurn
			case passed:
				shared.turn = overdue
			case m.standing.admitted():
				shared.turn = thisStep
			case m.standing != waiting:
				shared.turn = passedOver
			case room > 0:
				shared.turn, room = thisStep, room-1
			default:
				shared.turn = laterStep
			}
			for _, t := range m.targets {
				own := shared
				counts := !r.over() && t.Phase == state.TargetApplied && m.standing.admitted() && slices.Contains(m.counted, t)
				tried := counts && open
				own.vouches = counts && t.Progress == Unchanged
				own.watched = tried && g.Soak > 0
				if tried && checked[m] && t == m.counted[0] {
					own.verify = Verification{Stage: g.id.Stage, Since: r.activity.since}
				}
				if own != t.cue {
					t.cue = own
					c.touchAll(c.byCluster[m.cluster])
				}
			}
		}
	}
}

// needsTurn reports whether a target's rollout has a say in when it goes.
func (t *target) needsTurn() bool { return t.needsStage() && !t.Interim }

// needsStage reports whether a target has yet to get any of the revision through its rollout.
func (t *target) needsStage() bool {
	return t.app.rollout != nil && (t.Progress == Due || t.Interim) && !t.app.exempt()
}

// stageGate is open once a target's stage is.
func (c *Coordinator) stageGate(t *target) Verdict {
	if !t.needsStage() {
		return open
	}
	return c.stageOpen(t.app.rollout, t.cue)
}

func (c *Coordinator) stageOpen(r *rollout, own cue) Verdict {
	if own.turn != laterStage || own.group == r.status.GroupID {
		// A stage that had nothing to change has passed with no approval, and may have got a cluster since.
		return c.approvalGate(r, own.group.Stage)
	}
	v := Verdict{Action: Wait, Gate: GateStage, Message: "waiting for stage " + r.Title(own.group) + " to open"}
	if r.activity.stalled != "" {
		v.Message += fmt.Sprintf("; stage %s comes first, and %s", r.Title(r.status.GroupID), r.activity.stalled)
	}
	return v
}

// reachGate has a rollout's cluster answer before it is admitted, so that one which is away takes nobody's turn.
func (c *Coordinator) reachGate(t *target) Verdict {
	r := t.app.rollout
	switch {
	case r == nil || t.Reach == Online:
		return open
	case t.Reach == Untried, t.Progress == Begun:
		return Verdict{Action: Wait, Gate: GateOffline}
	case !r.WaitForOffline:
		return Verdict{Action: Wait, Gate: GateDeferred}
	case c.lost(t):
		return Verdict{Action: Fail, Gate: GateOffline}
	default:
		return Verdict{Action: Wait, Gate: GateOffline}
	}
}

// turnGate is open for the clusters that the current step is for, and for those that need no turn.
func (c *Coordinator) turnGate(t *target) Verdict {
	r := t.app.rollout
	switch {
	case !t.needsTurn():
		return open
	case r.status.Stopped != "":
		return Verdict{Action: Block, Gate: GateTurn, Message: "the rollout has stopped: " + r.status.Stopped}
	case r.steering.Paused && t.cue.turn != begunTurn:
		return Verdict{Action: Wait, Gate: GatePause, Message: "the rollout is paused"}
	case t.Reach != Offline && (t.cue.turn > thisStep || t.cue.turn == thisStep && r.entered):
		return open
	}
	where := "the rollout"
	if r.staged() {
		where = "stage " + r.Title(r.status.GroupID)
	}
	steps := len(r.Stage(r.status.Stage).Steps)
	return Verdict{Action: Wait, Gate: GateTurn, Message: fmt.Sprintf("waiting for its turn; %s is at step %d of %d", where, r.status.Step+1, steps)}
}

// supervise is the verdict on a target that has had its turn. One that is lost in the middle of its
// plan counts against the rollout and is still not given up, so that it catches up or is rolled back.
func (c *Coordinator) supervise(t *target) Verdict {
	r := t.app.rollout
	switch {
	case t.Role != Wanted || t.Phase.Unsuccessful():
	case t.Phase == state.TargetApplying && c.recalled(t):
		return Verdict{Action: Recall}
	case t.Phase == state.TargetApplying:
	case t.Interim && r.status.Stopped == "":
		return c.interimGate(t)
	case c.holdOn(t) != "":
		return Verdict{Gate: GateHold}
	case r == nil:
	case !t.UnreadySince.IsZero() && c.lost(t):
		return Verdict{Action: Fail, Gate: GateOffline, Message: lostMessage(r)}
	case t.cue.watched || t.cue.verify != Verification{}:
		return c.trial(t)
	}
	return Verdict{}
}

// recalled reports whether a target that is being applied must stop. Only a hold stops one that has begun.
func (c *Coordinator) recalled(t *target) bool {
	if c.holdOn(t) != "" || c.windowGate(t) != open {
		return true
	}
	turn := c.turnGate(t)
	return t.needsTurn() && (t.Reach == Offline || c.stageGate(t) != open || turn.Action == Block || turn.Gate == GatePause)
}
