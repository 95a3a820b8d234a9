package execute

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/reconcile/rollout"
)

// turns feeds the plan's rollouts, and wakes the nodes that wait for them.
type turns struct {
	mu       sync.Mutex
	machines map[*plan.Rollout]*rollout.Machine
	// members are by cluster, and wake has each one's signal that its rollout has news for it.
	members map[string][]plan.Member
	wake    map[plan.Member]chan struct{}

	// Only the goroutine that runs the scheduler uses these. failures are the failed nodes' messages.
	failures     map[graph.ID]string
	offlineSince map[string]time.Time
}

func (e *Execution) startTurns() {
	if e.DryRun {
		return // Every cluster has its turn at once.
	}
	t := &e.turns
	t.machines, t.members, t.wake = map[*plan.Rollout]*rollout.Machine{}, map[string][]plan.Member{}, map[plan.Member]chan struct{}{}
	t.failures, t.offlineSince = map[graph.ID]string{}, map[string]time.Time{}
	for _, r := range e.Plan.Rollouts {
		t.machines[r] = rollout.New(r.Config)
		for i, member := range r.Members {
			m := plan.Member{Rollout: r, Index: i}
			t.members[member.Cluster], t.wake[m] = append(t.members[member.Cluster], m), make(chan struct{}, 1)
		}
		e.OnRollout(r, r.Status, t.machines[r].Status)
	}
}

// turn gives a member's rollout an event, and returns how both then stand.
func (e *Execution) turn(m plan.Member, event func(*rollout.Machine) []int) (rollout.Phase, state.RolloutStatus, string) {
	t := &e.turns
	t.mu.Lock()
	defer t.mu.Unlock()
	machine := t.machines[m.Rollout]
	before := machine.Status
	woken := event(machine)
	if now := machine.Status; now.Step != before.Step || now.Stopped != before.Stopped {
		for i := range machine.Members {
			woken = append(woken, i)
		}
	}
	for _, i := range woken {
		select {
		case t.wake[plan.Member{Rollout: m.Rollout, Index: i}] <- struct{}{}:
		default:
		}
	}
	if machine.Status != before {
		e.OnRollout(m.Rollout, before, machine.Status)
	}
	return machine.Members[m.Index].Phase, machine.Status, machine.Gate()
}

func noNews(*rollout.Machine) []int { return nil }

// tellTurns passes on what the scheduler has decided.
func (e *Execution) tellTurns(a graph.Action, report Report) {
	if len(e.turns.machines) == 0 || report.Stopped {
		return
	}
	step := e.Plan.Steps[a.Node]
	if a.Verb == graph.Fail && report.Fault != nil {
		e.turns.failures[a.Node] = report.Fault.Message
	}
	if offline := a.Verb == graph.Retry && unreachable(report.Fault); offline || a.Verb == graph.Succeed && step.Task != nil {
		e.setOffline(step, offline)
	}
	if step.Terms == nil || step.Member == nil || a.Verb == graph.Retry || a.Verb == graph.Succeed && step.Mark != plan.RunEnded {
		return
	}
	var cause string
	if a.Verb != graph.Succeed {
		cause = cmp.Or(e.turns.failures[a.Cause], "it failed")
	}
	e.turn(*step.Member, func(m *rollout.Machine) []int { return m.End(step.Member.Index, cause) })
}

func (e *Execution) setOffline(step plan.Step, offline bool) {
	name := e.Plan.Branches[step.Branch].Cluster
	if _, known := e.turns.offlineSince[name]; !offline {
		delete(e.turns.offlineSince, name)
	} else if !known {
		e.turns.offlineSince[name] = time.Now()
	}
	for _, m := range e.turns.members[name] {
		e.turn(m, func(machine *rollout.Machine) []int {
			// Its own nodes go on trying, so that it catches up or is rolled back.
			if offline && machine.Members[m.Index].Phase == rollout.Begun && time.Since(e.turns.offlineSince[name]) >= machine.Timeout {
				return machine.End(m.Index, fmt.Sprintf("it has not answered for %v, since it got the revision", machine.Timeout))
			}
			return machine.SetOffline(m.Index, offline)
		})
	}
}

func unreachable(f *cluster.Fault) bool {
	return f != nil && (f.Outage() || f.Reason == appcontext.ReasonDeferred)
}

// halted fails a node of a cluster that a stopped rollout has not reached.
func halted(phase rollout.Phase, status state.RolloutStatus) error {
	if !phase.Untouched() || status.Stopped == "" {
		return nil
	}
	return &cluster.Fault{Reason: appcontext.ReasonRolloutStopped, Message: "the rollout has stopped: " + status.Stopped}
}

// reach makes a call for which a member's cluster must answer, and defers one that does not.
func (e *Execution) reach(m *plan.Member, call func() error) error {
	if m == nil || e.DryRun {
		return call()
	}
	phase, status, _ := e.turn(*m, noNews)
	if err := halted(phase, status); err != nil {
		return err
	}
	err := call()
	if err == nil || !unreachable(cluster.AsFault(err)) || phase == rollout.Begun {
		return err
	}
	f := *cluster.AsFault(err)
	if m.Rollout.WaitForOffline {
		f.Patience = m.Rollout.Timeout
	} else {
		f.Reason, f.Message = appcontext.ReasonDeferred, "it catches up when it can be reached: "+f.Message
	}
	return &f
}

// admit blocks until a cluster has answered, and it is its turn.
func (e *Execution) admit(ctx context.Context, step plan.Step, waiting waiter) error {
	if err := e.reach(step.Member, func() error { return e.greet(ctx, step.Branch) }); err != nil {
		return err
	}
	return e.awaitTurn(ctx, *step.Member, false, waiting)
}

// awaitTurn is for a cluster that has just answered. With begin, it counts as touched from then on.
func (e *Execution) awaitTurn(ctx context.Context, m plan.Member, begin bool, waiting waiter) error {
	e.turn(m, func(machine *rollout.Machine) []int { return machine.Ask(m.Index) })
	for {
		phase, status, gate := e.turn(m, func(machine *rollout.Machine) []int {
			if begin {
				machine.Begin(m.Index)
			}
			return nil
		})
		switch {
		case phase.Untouched() && status.Stopped != "":
			return halted(phase, status)
		case phase != rollout.Waiting:
			return nil
		case m.Rollout.Steering.Paused:
			waiting(appcontext.ReasonPaused, "the rollout is paused")
		default:
			waiting(appcontext.ReasonRollout, gate)
		}
		select {
		case <-e.turns.wake[m]:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
