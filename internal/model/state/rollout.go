package state

import (
	"cmp"
	"reflect"
	"slices"
	"time"

	"github.com/mcsync/mcsync/internal/model/spec"
)

// Position is one step of one of a rollout's groups.
type Position struct {
	spec.GroupID
	// Step counts from 0.
	Step int
}

// Compare orders positions as a rollout reaches them.
func (p Position) Compare(other Position) int {
	return cmp.Or(p.GroupID.Compare(other.GroupID), cmp.Compare(p.Step, other.Step))
}

// RolloutStatus is how far one revision has got through a rollout.
type RolloutStatus struct {
	Position
	RolloutCounts
	// Passed is set once the last gate has opened.
	Passed bool `json:",omitempty"`
	// Stopped is why it failed, in the request that Run names.
	Stopped string `json:",omitempty"`
	Run     int64
	// Wave counts how often it has gone back, to take a changed output or stored secret to its clusters.
	// Began is the wave in which it last did so after it had passed. What was rendered before that is no part of the change.
	Wave, Began int `json:",omitempty"`
	// Groups are in order. A rollout with no stages lists none.
	Groups []GroupStatus `json:",omitempty"`
}

// Equal reports whether two statuses say the same.
func (s RolloutStatus) Equal(other RolloutStatus) bool { return reflect.DeepEqual(s, other) }

// RolloutCounts are of the clusters that the revision changes. Those that are held are in no other count.
type RolloutCounts struct {
	Total, Admitted, Ready, Failed, Deferred int
	Closed, Held                             int `json:",omitempty"`
}

// GroupStatus is how one group of a stage stands.
type GroupStatus struct {
	spec.GroupID
	State StageState
	RolloutCounts
	// Promoted is set if it has been passed by a promotion, and not by its gates.
	Promoted bool `json:",omitempty"`
	// Message says what it waits for. Until is when that is expected to end, if that is known.
	Message string    `json:",omitempty"`
	Until   time.Time `json:",omitzero"`
}

// StageState is where a stage stands.
type StageState string

// The states.
const (
	// StagePending waits for the stages before it.
	StagePending          StageState = "Pending"
	StageAwaitingApproval StageState = "AwaitingApproval"
	// StageWaiting has its turn, and cannot go on: it is paused, or its clusters are offline, closed or held.
	StageWaiting    StageState = "Waiting"
	StageInProgress StageState = "InProgress"
	StageSoaking    StageState = "Soaking"
	StageChecking   StageState = "Checking"
	StagePassed     StageState = "Passed"
	StageFailed     StageState = "Failed"
)

// Steering is what people have asked of a rollout.
type Steering struct {
	Paused bool `json:",omitempty"`
	// Position is open whatever the gates before it say, but for approvals. That holds for one [RolloutStatus.Wave].
	Position
	Wave int `json:",omitempty"`
}

// In returns what holds of it for a rollout that stands so.
func (s Steering) In(status RolloutStatus) Steering {
	if s.Wave != status.Wave {
		return Steering{Paused: s.Paused, Wave: status.Wave}
	}
	return s
}

// Approval lets one revision begin one stage.
type Approval struct {
	By   string `json:",omitempty"`
	Time time.Time
}

// Gated returns a revision's apps with the rollouts that they go by. What a rollback returns goes to all clusters at once, and
// waits for no health. But a revision that was never good still has its stages to pass, or a rollback would be a way round them.
// One app that returns stays in the stages that it shares, where it needs no turn, so that they keep their clusters.
func (r RevisionInfo) Gated(apps []spec.App) []spec.App {
	apps = slices.Clone(apps)
	for i, a := range apps {
		if a.Rollout == nil || !r.Returns(a.Name) {
			continue
		}
		if a.Rollout.Stages == nil || !r.Unproven && (r.RollbackApp == "" || !a.Rollout.Shared) {
			apps[i].Rollout = &spec.Rollout{
				Steps: []spec.Amount{{N: 100, Percent: true}}, WaitForOffline: a.Rollout.WaitForOffline, Timeout: a.Rollout.Timeout,
				Shared: a.Rollout.Shared && r.RollbackApp == "",
			}
		}
	}
	return apps
}
