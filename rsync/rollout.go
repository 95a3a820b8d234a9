package rsync

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

// Rollout is how far the current revision of an app has got through its clusters.
type Rollout struct {
	// App is empty for the rollout that all apps share.
	App string
	// Step counts from 1, up to StepCount, through all stages.
	Step, StepCount int
	// Total counts the clusters that the revision changes, and Admitted those that have had their turn.
	Total, Admitted, Ready, Failed, Deferred int
	// Paused is set while no more clusters get their turn.
	Paused bool
	// Passed is set once the last gate has opened. Deferred clusters may still be behind.
	Passed bool
	// StopMessage is why it failed, or why its run has ended before it passed, if either is so.
	StopMessage string
	// NextStep is the step that a promotion opens unless it names one. It is the one after
	// Step, or Step itself if that is the last or a pause has kept it from beginning.
	NextStep int
	// Stage is the current one's [Stage.Title], and StageState its state. They are empty if it has no stages.
	Stage      string
	StageState StageState
	// Closed counts the clusters that wait for a window. Held ones are in no other count.
	Closed, Held int
}

// StageState is where a stage stands.
type StageState string

// The states.
const (
	// StagePending waits for the stages before it.
	StagePending          = StageState(state.StagePending)
	StageAwaitingApproval = StageState(state.StageAwaitingApproval)
	// StageWaiting has its turn, and cannot go on: it is paused, or its clusters are offline, closed or held.
	StageWaiting    = StageState(state.StageWaiting)
	StageInProgress = StageState(state.StageInProgress)
	StageSoaking    = StageState(state.StageSoaking)
	StageChecking   = StageState(state.StageChecking)
	StagePassed     = StageState(state.StagePassed)
	StageFailed     = StageState(state.StageFailed)
)

// Stage is one of a rollout's. One that goes by a label comes once for each value.
type Stage struct {
	// App is as in [Rollout].
	App string
	// Title is Name with the label's value, if it goes by one, as in "stores (region=eu)".
	Name, Title string
	State       StageState
	// Message says what it waits for. UntilTime is when that is expected to end, if that is known.
	Message   string
	UntilTime time.Time
	// These are as in [Rollout].
	Total, Ready, Failed, Deferred, Closed, Held int
	// ApprovedBy and ApproveTime are set once the current revision has been approved for it.
	ApprovedBy  string
	ApproveTime time.Time
	// Terms says what its clusters go through, as in "needs approval; soaks for 10m0s; checks smoke".
	Terms string
}

// course is a rollout of a lineage's current revision, with its stored status. That may be older than what people have asked.
type course struct {
	spec.NamedRollout
	lineage state.Lineage
	status  state.RolloutStatus
}

// rolloutsOf returns those that a lineage's current revision goes by.
func rolloutsOf(lineage state.Lineage, current *spec.Revision) []spec.NamedRollout {
	return spec.Rollouts(lineage.Head.Gated(current.Apps))
}

func newCourse(lineage state.Lineage, rollout spec.NamedRollout, status state.RolloutStatus) course {
	if status.Run != lineage.Request.Run {
		status.Stopped = ""
	}
	// A status lists no groups until its run has begun, nor if there are no stages.
	if status.Groups == nil {
		for i := range max(len(rollout.Stages), 1) {
			status.Groups = append(status.Groups, state.GroupStatus{GroupID: spec.GroupID{Stage: i}, State: state.StagePending, RolloutCounts: status.RolloutCounts})
		}
	}
	return course{rollout, lineage, status}
}

func (c course) app() string {
	if c.Shared {
		return ""
	}
	return c.Name
}

// failed reports whether the run has ended in failure, as it does when it is cancelled, before the rollout had passed.
func (c course) failed() bool {
	outcome := c.lineage.Head.Outcome
	return outcome.Run == c.lineage.Request.Run && outcome.State == appcontext.Failed && !c.status.Passed
}

func (c course) steering() state.Steering { return c.lineage.Head.Steering[c.Name].In(c.status) }

// steps returns every step of every group, in order. A step's number is its index plus 1.
func (c course) steps() (all []state.Position) {
	for _, g := range c.status.Groups {
		for step := range c.Stage(g.Stage).Steps {
			all = append(all, state.Position{GroupID: g.GroupID, Step: step})
		}
	}
	return all
}

func (c course) number(p state.Position) int {
	steps := c.steps()
	i, _ := slices.BinarySearchFunc(steps, p, state.Position.Compare)
	return min(i+1, len(steps))
}

func (c course) unapproved(g state.GroupStatus) bool {
	stage := c.Stage(g.Stage)
	_, approved := c.lineage.Head.Approvals[stage.Name]
	return stage.Approval && !approved && g.State != state.StagePassed
}

// position is where the rollout is, or will be in a moment because of a promotion.
func (c course) position() state.Position {
	at, promoted := c.status.Position, c.steering().Position
	for _, g := range c.status.Groups {
		if c.unapproved(g) && g.Compare(at.GroupID) >= 0 && g.Compare(promoted.GroupID) <= 0 {
			promoted = state.Position{GroupID: g.GroupID}
		}
	}
	if promoted.Compare(at) > 0 {
		at = promoted
	}
	return c.steps()[c.number(at)-1]
}

// group returns the one that has its turn.
func (c course) group() state.GroupStatus {
	at := c.position()
	return c.status.Groups[slices.IndexFunc(c.status.Groups, func(g state.GroupStatus) bool { return g.GroupID == at.GroupID })]
}

func (c course) rollout() Rollout {
	s, at, g := c.status, c.position(), c.group()
	r := Rollout{
		App: c.app(), Step: c.number(at), StepCount: len(c.steps()),
		Total: s.Total, Admitted: s.Admitted, Ready: s.Ready, Failed: s.Failed, Deferred: s.Deferred, Closed: s.Closed, Held: s.Held,
		Paused: c.steering().Paused, Passed: s.Passed, StopMessage: s.Stopped,
	}
	if c.Stages != nil {
		r.Stage, r.StageState = c.Title(g.GroupID), StageState(g.State)
	}
	admittedBefore := 0
	if at.Step > 0 {
		admittedBefore = c.Stage(g.Stage).Steps[at.Step-1].Of(g.Total)
	}
	r.NextStep = min(r.Step+1, r.StepCount)
	if r.Paused && g.Admitted <= admittedBefore {
		r.NextStep = r.Step
	}
	return r
}

// shown is the rollout for a reader. To whoever steers it, one whose run has failed has not stopped, since a retry goes on with it.
func (c course) shown() Rollout {
	r := c.rollout()
	if outcome := c.lineage.Head.Outcome; r.StopMessage == "" && c.failed() {
		r.StopMessage = "its run has ended (" + string(outcome.Reason) + ")"
	}
	return r
}

func (c course) stages() (all []Stage) {
	for i := 0; c.Stages != nil && i < len(c.status.Groups); i++ {
		g := c.status.Groups[i]
		declared := c.Stage(g.Stage)
		approval := c.lineage.Head.Approvals[declared.Name]
		s := Stage{
			App: c.app(), Name: declared.Name, Title: c.Title(g.GroupID), State: StageState(g.State), Message: g.Message, UntilTime: g.Until,
			Total: g.Total, Ready: g.Ready, Failed: g.Failed, Deferred: g.Deferred, Closed: g.Closed, Held: g.Held,
			ApprovedBy: approval.By, ApproveTime: approval.Time, Terms: describeStage(declared, declared.Approval),
		}
		switch ended := c.lineage.Head.Outcome.Run == c.lineage.Request.Run && c.lineage.Head.Outcome.State.Final(); {
		case g.State == state.StagePassed || g.State == state.StageFailed:
		case ended || c.status.Stopped != "":
			s.Message, s.UntilTime = "the run has ended before it passed", time.Time{}
		case g.State == state.StageAwaitingApproval:
			s.Message = fmt.Sprintf("give it with `mcsync approve %s --stage %s --revision %d`", c.lineage.Name, declared.Name, c.lineage.Head.Number)
		case g.State == state.StagePending && i > 0:
			s.Message = "it follows " + all[i-1].Title
			if terms := describeStage(declared, c.unapproved(g)); terms != "" {
				s.Message += "; " + terms
			}
		}
		all = append(all, s)
	}
	return all
}

// describeStage says what a stage's clusters go through, as in "needs approval; soaks for 10m0s". It is empty for a plain one.
func describeStage(s spec.Stage, needsApproval bool) string {
	var parts, checks []string
	if needsApproval {
		parts = append(parts, "needs approval")
	}
	if len(s.Steps) > 1 {
		parts = append(parts, "in steps of "+describeSteps(s.Steps))
	}
	if s.Soak > 0 {
		parts = append(parts, "soaks for "+s.Soak.String())
	}
	for _, check := range s.Checks {
		checks = append(checks, check.Name)
	}
	if checks != nil {
		parts = append(parts, "checks "+strings.Join(checks, " and "))
	}
	return strings.Join(parts, "; ")
}

func describeSteps(steps []spec.Amount) string {
	texts := make([]string, len(steps))
	for i, step := range steps {
		texts[i] = step.String()
	}
	return strings.Join(texts, ", ")
}
