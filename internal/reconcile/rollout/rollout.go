// Package rollout decides which clusters a revision may go to next. It is a
// state machine with no I/O and no clock: a cluster that runs out of time
// reports a failure itself.
package rollout

import (
	"fmt"
	"slices"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

// Phase is how far one cluster has got.
type Phase uint8

const (
	// Waiting clusters have not been touched.
	Waiting Phase = iota
	// Admitted clusters have their turn, and lose it if they go offline before they begin.
	Admitted
	// Begun clusters end Ready or Failed. One that goes offline keeps its place: the revision may be why.
	Begun
	// Ready clusters vouch for the revision.
	Ready
	// Failed clusters count against it.
	Failed
	// Out is a cluster that cannot take part, for no fault of the revision's.
	Out
	// Unchanged clusters have nothing new in this revision. They neither wait nor count.
	Unchanged
)

// Untouched reports whether the revision has yet to reach a cluster that it is for.
func (p Phase) Untouched() bool { return p == Waiting || p == Admitted }

// Member is one cluster.
type Member struct {
	Cluster string
	Phase   Phase
	// asking is set once it has answered, and waits only for its turn.
	asking, offline bool
}

// Config is a rollout, and where it stands.
type Config struct {
	spec.Rollout
	Steering state.Steering
	Status   state.RolloutStatus
	// Members are in the order in which they get their turn, if they can be reached.
	Members []Member
}

// Machine is one rollout. Each method returns the members that it admits. It is not safe for concurrent use.
type Machine struct {
	Config
	// failure is the first failed member's cause.
	failure string
}

// New resumes a rollout.
func New(config Config) *Machine {
	config.Members = slices.Clone(config.Members)
	config.Status.Step = min(max(config.Status.Step, config.Steering.Step), len(config.Steps)-1)
	m := &Machine{Config: config}
	m.advance()
	return m
}

// Ask says that a member has answered, and would like its turn.
func (m *Machine) Ask(i int) []int {
	m.Members[i].asking, m.Members[i].offline = true, false
	return m.advance()
}

// SetOffline says whether a member's cluster can be reached.
func (m *Machine) SetOffline(i int, offline bool) []int {
	if m.Members[i].offline == offline {
		return nil
	}
	if m.Members[i].offline = offline; offline && m.Members[i].Phase == Admitted {
		m.Members[i].Phase = Waiting
	}
	return m.advance()
}

// Begin reports whether a member may be touched now, and then takes it that it is.
func (m *Machine) Begin(i int) bool {
	if m.Members[i].Phase == Admitted && m.Status.Stopped == "" {
		m.Members[i].Phase = Begun
	}
	return !m.Members[i].Phase.Untouched()
}

// End says that a member is Ready or, with a cause, that it will not be.
func (m *Machine) End(i int, cause string) []int {
	switch member := &m.Members[i]; {
	case cause == "":
		member.Phase = Ready
	case member.Phase == Begun, member.Phase == Waiting && member.offline && m.WaitForOffline:
		if member.Phase = Failed; m.failure == "" {
			m.failure = member.Cluster + ": " + cause
		}
	case member.Phase.Untouched():
		member.Phase = Out
	}
	return m.advance()
}

// Gate says what the clusters that are not admitted wait for.
func (m *Machine) Gate() string {
	return fmt.Sprintf("waiting for its turn; the rollout is at step %d of %d", m.Status.Step+1, len(m.Steps))
}

func (m *Machine) deferred(member Member) bool {
	return member.offline && !m.WaitForOffline && member.Phase == Waiting
}

// advance fills the current step, and opens each gate that it can.
func (m *Machine) advance() (admitted []int) {
	s := &m.Status
	defer m.count()
	for s.Stopped == "" {
		m.count()
		more, taking := m.fill()
		admitted = append(admitted, more...)
		need := (m.Need*taking + 99) / 100
		switch {
		case s.Passed:
			return admitted
		case s.Failed > taking-need:
			s.Stopped = fmt.Sprintf("%d of %d clusters failed at step %d of %d", s.Failed, taking, s.Step+1, len(m.Steps))
			if m.failure != "" {
				s.Stopped += ", first " + m.failure
			}
		case s.Ready < need, taking == 0 && s.Total > 0:
			// With nobody to vouch for it, no gate opens.
			return admitted
		case m.last():
			s.Passed = true
		default:
			s.Step++
		}
	}
	return admitted
}

func (m *Machine) last() bool { return m.Status.Step == len(m.Steps)-1 }

// fill admits members up to the step's total, and counts those that its gate judges
// by. One that has not been heard from keeps its place, so that the order holds.
func (m *Machine) fill() (admitted []int, taking int) {
	taking, quota := m.Status.Admitted, m.Steps[m.Status.Step].Of(m.Status.Total)
	for i := range m.Members {
		member := &m.Members[i]
		if member.Phase != Waiting || m.deferred(*member) || taking >= quota && !m.last() {
			continue
		}
		taking++
		if member.asking && !member.offline && !m.Steering.Paused {
			member.Phase, admitted = Admitted, append(admitted, i)
		}
	}
	return admitted, taking
}

func (m *Machine) count() {
	var phases [Unchanged + 1]int
	s := &m.Status
	s.Deferred = 0
	for _, member := range m.Members {
		phases[member.Phase]++
		if m.deferred(member) {
			s.Deferred++
		}
	}
	s.Total, s.Admitted = len(m.Members)-phases[Unchanged], phases[Admitted]+phases[Begun]+phases[Ready]+phases[Failed]
	s.Ready, s.Failed = phases[Ready], phases[Failed]
}
