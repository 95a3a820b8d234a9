package faults

import (
	"fmt"
	"math"
	"syscall"
	"time"
)

// atTask strikes as a task that may write passes a balancer. The sender is the replica that holds its lineage.
func (i *injection) atTask(strike func(c *circuit, sender *replica)) {
	type target struct {
		circuit *circuit
		sender  *replica
	}
	c := i.agents[i.intN(len(i.agents))].balancer.newest.Load()
	_, disarm := ambush(i, target{c, c.replica}, func(spring func(target) bool) func() {
		return i.aimAtTask[i.lane].set(func(c *circuit, sender *replica) { spring(target{c, sender}) })
	}, func(t target) { strike(t.circuit, t.sender) })
	disarm()
}

// atAgentWork strikes an agent's link as a task is on its way, or as a write reaches its cluster.
func (i *injection) atAgentWork(strike func(*circuit)) (victim *circuit) {
	checked := func(c *circuit) {
		victim = c
		i.check(c.agent.died())
		strike(c)
	}
	if i.intN(2) == 0 {
		i.atTask(func(c *circuit, _ *replica) { checked(c) })
		return victim
	}
	_, disarm := ambush(i, i.agents[i.intN(len(i.agents))], func(spring func(*agent) bool) func() {
		return i.aimAtAgent.set(func(a *agent) { spring(a) })
	}, func(a *agent) { checked(a.balancer.newest.Load()) })
	disarm()
	return victim
}

func (i *injection) killAgent() error {
	a := i.atAgentWork(func(c *circuit) { c.agent.kill() }).agent
	i.hold(0, 5*time.Second)
	return a.start(i.world)
}

// freezeAgent sometimes outlasts the ten seconds for which a replica bears with a silent link.
func (i *injection) freezeAgent() error {
	a := i.atAgentWork(func(c *circuit) { c.agent.signal(syscall.SIGSTOP) }).agent
	i.hold(pastLease, pastLease+3*time.Second)
	a.signal(syscall.SIGCONT)
	return nil
}

func (i *injection) resetLink() error {
	i.atAgentWork((*circuit).reset)
	return nil
}

// blackHole lets nothing through ever again, not even that an end has hung up.
func (i *injection) blackHole() error {
	return i.awaitLeaving(i.atAgentWork(func(c *circuit) {
		c.down.set(math.MaxInt64)
		c.up.set(math.MaxInt64)
	}))
}

func (i *injection) rotateToken() error {
	c := i.atAgentWork(func(*circuit) {})
	if err := c.agent.enrol(i.world); err != nil {
		return err
	}
	return i.awaitLeaving(c)
}

func (i *injection) awaitLeaving(c *circuit) error {
	select {
	case <-c.left:
		return nil
	case <-time.After(giveUp):
		return fmt.Errorf("%s keeps its link to %s after a %s", c.agent.name, c.replica.name, i.record.Kind)
	}
}

// lateTasks has a task reach its agent after its sender has lost its lease, and before any word of that.
// The delay is short of the silence at which the agent would hang up.
func (i *injection) lateTasks() error {
	const delay = pastLease - time.Second
	freeze := i.intN(2) == 0
	var late *circuit
	var mend func()
	i.atTask(func(c *circuit, sender *replica) {
		late = c
		if c.down.set(delay); freeze {
			sender.signal(syscall.SIGSTOP)
			mend = func() { sender.signal(syscall.SIGCONT) }
		} else {
			mend = sender.link.cut()
		}
	})
	i.hold(pastLease, pastLease+time.Second)
	late.down.set(0)
	mend()
	return nil
}

// atLink strikes the replica that has an agent's link, whoever holds the lineage.
func (i *injection) atLink(strike func(*replica)) (victim *replica) {
	i.atTask(func(c *circuit, _ *replica) {
		victim = c.replica
		i.check(victim.died())
		strike(victim)
	})
	return victim
}
