// Package rollout decides which clusters a revision may go to next. It is a
// state machine with no I/O and no clock: a cluster that runs out of time
// reports a failure itself.
package rollout

import (
	"fmt"
	"slices"

	"github.com/mcsync/mcsync/internal/script"
)

// Phase is how far one cluster has got.
type Phase uint8

const (
	// Waiting clusters have not been touched.
	Waiting Phase = iota
	// Admitted clusters have had their turn, and end Ready or Failed.
	Admitted
	Ready
	Failed
	// Out is a cluster that cannot take part, for no fault of the revision's.
	Out
	// Unchanged clusters have nothing new in this revision. They neither wait nor count.
	Unchanged
)

// Member is one cluster.
type Member struct {
	Cluster string
	Phase   Phase
	// asking is set once it has answered, and waits only for its turn.
	asking, offline bool
}

// Config is a rollout, and where it stands.
type Config struct {
	script.Rollout
	Steering script.Steering
	Status   script.RolloutStatus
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
	m.Members[i].offline = offline
	return m.advance()
}

// End says that a member is Ready or, with a cause, that it will not be.
func (m *Machine) End(i int, cause string) []int {
	switch member := &m.Members[i]; {
	case member.Phase == Admitted && cause == "":
		member.Phase = Ready
	case member.Phase == Admitted, member.Phase == Waiting && member.offline && m.WaitForOffline:
		if member.Phase = Failed; m.failure == "" {
			m.failure = member.Cluster + ": " + cause
		}
	case member.Phase == Waiting:
		member.Phase = Out
	}
	return m.advance()
}

// Gate says what the clusters that are not admitted wait for.
func (m *Machine) Gate() string {
	return fmt.Sprintf("waiting for its turn; the rollout is at step %d of %d", m.Status.Step+1, len(m.Steps))
}

func (m *Machine) deferred(member Member) bool {
	return member.offline && !m.WaitForOffline && (member.Phase == Waiting || member.Phase == Admitted)
}

func (m *Machine) advance() (admitted []int) {
	s := &m.Status
	for m.count(); s.Stopped == ""; s.Step++ {
		last := s.Step == len(m.Steps)-1
		// A cluster that has not been heard from keeps its place, so that the order holds.
		taking, quota := m.taking(), m.Steps[s.Step].Of(s.Total)
		for i := range m.Members {
			member := &m.Members[i]
			if member.Phase != Waiting || m.deferred(*member) || taking >= quota && !last {
				continue
			}
			if taking++; member.asking && !member.offline && !m.Steering.Paused {
				member.Phase, admitted = Admitted, append(admitted, i)
			}
		}
		m.count()
		need := (m.Need*taking + 99) / 100
		s.Good = s.Passed || taking == 0
		switch {
		case s.Passed:
		case s.Failed > taking-need:
			s.Stopped = fmt.Sprintf("%d of %d clusters failed at step %d of %d", s.Failed, taking, s.Step+1, len(m.Steps))
			if m.failure != "" {
				s.Stopped += ", first " + m.failure
			}
		case s.Ready < need, taking == 0 && s.Total > 0:
			// With nobody to vouch for it, no gate opens.
		case last:
			s.Passed, s.Good = true, true
		default:
			continue
		}
		break
	}
	return admitted
}

// taking counts the members that a gate judges by.
func (m *Machine) taking() (n int) {
	for _, member := range m.Members {
		if (member.Phase == Admitted || member.Phase == Ready || member.Phase == Failed) && !m.deferred(member) {
			n++
		}
	}
	return n
}

func (m *Machine) count() {
	var phases [Unchanged + 1]int
	s := &m.Status
	s.Deferred = 0
	for _, member := range m.Members {
		if phases[member.Phase]++; m.deferred(member) {
			s.Deferred++
		}
	}
	s.Total, s.Admitted = len(m.Members)-phases[Unchanged], phases[Admitted]+phases[Ready]+phases[Failed]
	s.Ready, s.Failed = phases[Ready], phases[Failed]
}
