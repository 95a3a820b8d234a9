package coordinate

import (
	"reflect"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/hold"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

// Revision is what the coordinator needs to know of the request.
type Revision struct {
	// Apps have no cycle among their dependencies, and name no app that is not listed.
	Apps []spec.App
	// Head says which of them a rollback returns. Those keep their order, wait for no health, and go to all clusters at once.
	Head    state.RevisionInfo
	Request state.Request
	// Rollouts are how far each has got in this request, by [spec.App.RolloutName].
	Rollouts map[string]state.RolloutStatus
}

// Orders are what people have asked of an application since its request.
type Orders struct {
	// Steering is by [spec.App.RolloutName], and Approvals are by stage.
	Steering  map[string]state.Steering
	Approvals map[string]state.Approval
	Holds     []hold.Hold
}

// OrdersOf returns those that a lineage's record has.
func OrdersOf(l state.Lineage) Orders { return Orders{l.Head.Steering, l.Head.Approvals, l.Holds} }

// Target is all that is true of one app on one cluster.
type Target struct {
	Role  Role
	Phase state.Phase
	// Failure is why it has failed or is blocked, if it is.
	Failure string
	// Sent is set once all that is left of its plan is to wait for health, and from the start if a rollback does not change it.
	Sent     bool
	Progress Progress
	// Carried is set if it has completed its plan in an earlier revision, whose rollout was cut short.
	Carried bool
	// Moved is set if a rollback takes it back from a later revision. No window holds that up.
	Moved bool
	// Repeats is set if the revision leaves its app as the last good one has it. A cluster may still have to catch up with that.
	Repeats bool
	// Newcomer is set if its cluster has nothing of the app, and could be given the last good revision.
	// Interim is set once it is to have that one. Its other facts are then about that revision.
	Newcomer, Interim bool
	// Published is set once its outputs have been read on what it is to have. Installed is set
	// once its cluster has had the revision, so that all it can be due for is a changed value.
	Published, Installed bool

	Reach  Reach
	Health Health
	// Checked is the last round in which a check found it Ready without having to wait.
	Checked Round
	state.Clocks
	Watch  Watch
	Checks Checks
	// Needs are the apps with a rollout, on the same cluster, whose Namespaces or CRDs its objects belong in.
	Needs []string
	// MayContinue is set for a new target that is not rendered yet. It has the apps
	// of which this may be an installation under a new name, its own app included.
	MayContinue []string
}

// passesCheck reports whether all that is new about some facts is a health check that has found no trouble.
func (t Target) passesCheck(now Target) bool {
	if now.Checked <= t.Checked || t.Health > Healthy {
		return false
	}
	t.Checked, t.Health, t.ReadySince = now.Checked, Healthy, now.ReadySince
	return reflect.DeepEqual(t, now)
}

// Watch is what a soak has seen of a target. None of it is stored, so time that nobody has watched never counts.
type Watch struct {
	// Since is since when it has been watched with no trouble. It is zero while it is not.
	Since time.Time
	// Broken is when trouble was last seen, and Trouble what that was.
	Broken  time.Time
	Trouble string
}

// Checks is how far a cluster has got with its stage's checks. One that fails, fails the target.
type Checks struct {
	Passed bool
	// Waiting says what they wait for, and Until when that ends, if that is known.
	Waiting string
	Until   time.Time
}

// Role is what the revision says of a target.
type Role uint8

const (
	// Wanted targets are to match the revision.
	Wanted Role = iota
	// Stranded targets are on a cluster that no longer matches. They keep what they have.
	Stranded
	// Leaving targets are to be removed.
	Leaving
)

// Progress is how much of the revision a cluster has.
type Progress uint8

const (
	// Unchanged targets get nothing new. They neither wait for a turn nor count.
	Unchanged Progress = iota
	// Due targets have not been touched.
	Due
	// Begun targets may have parts of it. One that goes offline keeps its place, since the revision may be why.
	Begun
	// Completed targets have run their plan to its end, and were Ready then.
	Completed
)

// Reach is whether a target's cluster answers.
type Reach uint8

// The values of Reach.
const (
	Untried Reach = iota
	Online
	Offline
)

// Health is what the last check of an applied target has shown.
type Health uint8

const (
	// Unchecked targets have had no check.
	Unchecked Health = iota
	// Healthy targets were Ready when the check ended.
	Healthy
	// Unready targets have a check that is waiting for them.
	Unready
	// Hopeless targets will not be Ready.
	Hopeless
)

// Round numbers the calls of [Coordinator.Decide], from 1. A gate notes the round in which it became
// ready to open, and then counts only the checks that were asked for in that round or a later one.
type Round int64

// Action is what to do about a target.
type Action uint8

const (
	// None is for a target that is under way or has ended.
	None Action = iota
	// Go applies the target, or removes it.
	Go
	// Wait leaves it as it is for now. An applied target that waits is not done yet.
	Wait
	// Block gives it up, because of something else.
	Block
	// Fail gives it up, because its cluster has been unreachable for too long, or it does not stay Ready.
	Fail
	// Recall stops its apply. That takes back a turn which has not been used yet, or makes way for a hold.
	Recall
	// GiveInterim has it rendered from the last good revision.
	GiveInterim
	// GiveCurrent has it rendered from the current one again.
	GiveCurrent
)

// Gate is what holds a target back.
type Gate uint8

// The gates.
const (
	NoGate Gate = iota
	// GateDependency is another app that must be applied or Ready first, and GateDependents those that must be gone first.
	GateDependency
	GateDependents
	// GateValue is an output or a stored secret that is not known yet, or another application.
	GateValue
	// GateRename is a new target that may turn out to be this one under another name.
	GateRename
	// GateOffline is a cluster that must answer first, and GateDeferred one that the rollout goes on without.
	GateOffline
	GateDeferred
	GateTurn
	GatePause
	// GateStage is a stage that is not open yet, and GateApproval one that would be if it were approved.
	GateStage
	GateApproval
	// GateHold is a hold or a cordon. With [None], it says that an applied target's health does not count.
	GateHold
	GateWindow
	// GateSoak and GateCheck keep an applied target from being done.
	GateSoak
	GateCheck
)

// StopsClock reports whether the time that a target spends at the gate counts towards no timeout.
func (g Gate) StopsClock() bool {
	return g == GateStage || g == GateApproval || g == GateHold || g == GateWindow
}

// Verdict is what to do about a target, and why.
type Verdict struct {
	Action Action
	Gate   Gate
	// Message says what it waits for, or why a rollout has stopped. It is empty where the cluster's own fault says it.
	Message string
	// Cause is the target whose failure blocks this one.
	Cause appcontext.Path
	// Stage names the one to approve.
	Stage string
	// Vouches is set for a target that the revision does not change, while its rollout goes by its health.
	Vouches bool
	// Watch asks for [Target.Watch] to be kept up, and Verify for [Target.Checks], unless it is zero.
	Watch  bool
	Verify Verification
}

// Verification asks for a stage's checks on one cluster.
type Verification struct {
	// Stage is its index in the rollout.
	Stage int
	// Since is when the last of the group's clusters got the revision. A query must not read further back.
	Since time.Time
}

// Decisions are what has changed since the last [Coordinator.Decide].
type Decisions struct {
	Verdicts map[appcontext.Path]Verdict
	// Checks are the targets whose health is to be checked, until [Target.Checked] is the round or the health is Hopeless.
	Checks map[appcontext.Path]Round
	// Rollouts are by [spec.App.RolloutName].
	Rollouts map[string]state.RolloutStatus
	// Reconsidered is set if a hold or a window may have begun or ended, so that [Coordinator.PruneGate] may answer differently.
	Reconsidered bool
	// Wake is when to decide again although nothing has changed. It is zero if time changes nothing.
	Wake time.Time
}
