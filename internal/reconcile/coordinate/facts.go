package coordinate

import (
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

// Revision is what the coordinator needs to know of the request.
type Revision struct {
	// Apps have no cycle among their dependencies, and name no app that is not listed.
	Apps []spec.App
	// Rollback keeps the order of the apps, waits for no health, and goes to all clusters at once.
	Rollback bool
	// Force lets a removal go ahead although one that it waits for has failed.
	Force bool
	// Rollouts are how far each app's has got in this request.
	Rollouts map[string]state.RolloutStatus
}

// Target is all that is true of one app on one cluster.
type Target struct {
	Role  Role
	Phase state.Phase
	// Failure is why it has failed or is blocked, if it is.
	Failure string
	// Sent is set once all that is left of its plan is to wait for health, and from the start if a rollback does not change it.
	Sent     bool
	Progress Progress
	Reach    Reach
	Health   Health
	// Checked is the last round in which a check found it Ready without having to wait.
	Checked Round
	state.Clocks
	// Needs are the apps with a rollout, on the same cluster, whose Namespaces or CRDs its objects belong in.
	Needs []string
	// MayContinue is set for a new target that is not rendered yet. It has the apps
	// of which this may be an installation under a new name, its own app included.
	MayContinue []string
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

// Progress is how much of the revision a cluster has, as a rollout counts it.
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
	// Wait leaves it as it is for now.
	Wait
	// Block gives it up, because of something else.
	Block
	// Fail gives it up, because its cluster has been unreachable for too long.
	Fail
	// Recall takes back a turn that has not been used yet.
	Recall
)

// Gate is what holds a target back.
type Gate uint8

// The gates.
const (
	NoGate Gate = iota
	// GateDependency is another app that must be applied or Ready first, and GateDependents those that must be gone first.
	GateDependency
	GateDependents
	// GateRename is a new target that may turn out to be this one under another name.
	GateRename
	// GateOffline is a cluster that must answer first, and GateDeferred one that the rollout goes on without.
	GateOffline
	GateDeferred
	GateTurn
	GatePause
)

// Verdict is what to do about a target, and why.
type Verdict struct {
	Action Action
	Gate   Gate
	// Message says what it waits for, or why a rollout has stopped. It is empty where the cluster's own fault says it.
	Message string
	// Cause is the target whose failure blocks this one.
	Cause appcontext.Path
}

// Decisions are what has changed since the last [Coordinator.Decide].
type Decisions struct {
	Verdicts map[appcontext.Path]Verdict
	// Checks are the targets whose health is to be checked, until [Target.Checked] is the round or the health is Hopeless.
	Checks map[appcontext.Path]Round
	// Rollouts are by app.
	Rollouts map[string]state.RolloutStatus
	// Wake is when to decide again although nothing has changed. It is zero if time changes nothing.
	Wake time.Time
}
