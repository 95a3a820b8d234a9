package graph

import (
	"container/heap"
	"fmt"
	"time"
)

// Outcome is how one attempt at a node ended.
type Outcome struct {
	Failed bool
	// Transient failures are tried again.
	Transient bool
	// RetryFor ends the retries once the node has failed with some patience for
	// this long in a row. 0 means no limit.
	RetryFor time.Duration
	// RetryAfter is the least delay before the next attempt.
	RetryAfter time.Duration
}

// Verb is what an [Action] asks for or announces.
type Verb uint8

// Succeed, Fail and Skip announce a node's end. Each node gets exactly one of them.
const (
	// Start asks the caller to attempt the node, and to report with [Scheduler.Finish].
	Start Verb = iota
	// Retry announces that the node will be started again.
	Retry
	Succeed
	Fail
	Skip
)

// Action is the scheduler's output.
type Action struct {
	Verb Verb
	Node ID
	// Cause is the node whose failure this Fail or Skip goes back to. It is None
	// when nothing failed: the node was an unused handler, or the run was stopped.
	Cause ID
}

type phase uint8

const (
	blocked phase = iota // edges are missing
	queued               // in its lane's queue
	running              // started, and not yet reported
	resting              // in timers, between attempts
	ended
)

type state struct {
	phase phase
	// Each edge into the node is counted in seen once its source has ended, and
	// at most in one of fired and blamed.
	seen, fired, blamed int
	cause               ID // of the first blamed edge
	attempts            int
	impatientSince      time.Time
}

type lane struct {
	running int // at most Policy.Width, and exactly that while queue is not empty
	queue   []ID
}

// Scheduler decides what to do next in one run of a graph. It is a pure state
// machine: each method takes an event and returns the actions that follow.
// The same events give the same actions. It is not safe for concurrent use.
type Scheduler struct {
	graph   *Graph
	policy  Policy
	nodes   []state
	lanes   []lane
	timers  timers
	open    int // nodes that have not ended
	stopped bool

	actions []Action // those of the event in hand
}

// NewScheduler begins a run of a graph that has passed [Graph.Check], and returns its first actions.
func NewScheduler(g *Graph, policy Policy) (*Scheduler, []Action) {
	s := &Scheduler{graph: g, policy: policy, nodes: make([]state, g.Len()), open: g.Len()}
	lanes := 0
	for id, node := range g.nodes {
		s.nodes[id].cause = None
		lanes = max(lanes, node.Lane+1)
	}
	s.lanes = make([]lane, lanes)
	for id := range s.nodes {
		s.decide(ID(id))
	}
	return s, s.settle()
}

// Done reports whether every node has ended.
func (s *Scheduler) Done() bool { return s.open == 0 }

// NextTick is when [Scheduler.Tick] next has something to do.
func (s *Scheduler) NextTick() (time.Time, bool) {
	if len(s.timers) == 0 {
		return time.Time{}, false
	}
	return s.timers[0].at, true
}

// Tick releases the nodes whose backoff has passed.
func (s *Scheduler) Tick(now time.Time) []Action {
	for len(s.timers) > 0 && !s.timers[0].at.After(now) {
		s.release(heap.Pop(&s.timers).(timer).node)
	}
	return s.settle()
}

// Finish reports the attempt that a Start asked for.
func (s *Scheduler) Finish(now time.Time, id ID, outcome Outcome) []Action {
	n := &s.nodes[id]
	if n.phase != running {
		panic(fmt.Sprintf("graph: node %d finished, but is not running", id))
	}
	if outcome.RetryFor == 0 {
		n.impatientSince = time.Time{}
	} else if n.impatientSince.IsZero() {
		n.impatientSince = now
	}

	switch {
	case !outcome.Failed:
		s.end(id, Succeed, None)
	case !outcome.Transient || outcome.RetryFor > 0 && now.Sub(n.impatientSince) >= outcome.RetryFor:
		s.end(id, Fail, id)
	case s.stopped:
		s.end(id, Skip, None)
	default:
		n.phase = resting
		delay := max(outcome.RetryAfter, s.policy.backoff(id, n.attempts))
		heap.Push(&s.timers, timer{now.Add(delay), id})
		s.actions = append(s.actions, Action{Retry, id, None})
	}

	if node := s.graph.nodes[id]; node.Kind != Wait {
		l := &s.lanes[node.Lane]
		l.running--
		if len(l.queue) > 0 {
			next := l.queue[0]
			l.queue = l.queue[1:]
			s.release(next)
		}
	}
	return s.settle()
}

// Stop skips every node that is not running. Those that are still need their
// Finish, and are not tried again.
func (s *Scheduler) Stop() []Action {
	s.stopped = true
	s.timers = nil
	for i := range s.lanes {
		s.lanes[i].queue = nil
	}
	for id, n := range s.nodes {
		if n.phase != running && n.phase != ended {
			s.end(ID(id), Skip, None)
		}
	}
	return s.settle()
}

// decide looks at a blocked node's edges. Whether it runs, fails or is skipped
// depends only on how its sources end, never on the order in which they do.
func (s *Scheduler) decide(id ID) {
	n := &s.nodes[id]
	edges, need := s.graph.in[id], s.graph.need(id)
	isJoin := s.graph.nodes[id].Kind == Join
	switch {
	case n.phase != blocked:
	case n.fired >= need && isJoin:
		s.end(id, Succeed, None)
	case n.fired >= need:
		s.release(id)
	case n.seen < edges && (n.blamed == 0 || edges-n.blamed >= need):
		// It may yet run, or at least a failure may yet turn out to be why not.
	case isJoin && n.blamed > 0:
		// A join fails, so that a group of nodes can have a handler.
		s.end(id, Fail, n.cause)
	default:
		s.end(id, Skip, n.cause)
	}
}

func (s *Scheduler) release(id ID) {
	n := &s.nodes[id]
	if node := s.graph.nodes[id]; node.Kind != Wait {
		l := &s.lanes[node.Lane]
		if s.policy.Width > 0 && l.running == s.policy.Width {
			n.phase = queued
			l.queue = append(l.queue, id)
			return
		}
		l.running++
	}
	n.phase = running
	n.attempts++
	s.actions = append(s.actions, Action{Start, id, None})
}

func (s *Scheduler) end(id ID, verb Verb, cause ID) {
	s.nodes[id].phase = ended
	s.open--
	s.actions = append(s.actions, Action{verb, id, cause})
}

// settle passes each end along its edges, and hands over the event's actions.
// The actions are their own work list, so a long chain needs no deep stack.
func (s *Scheduler) settle() []Action {
	for i := 0; i < len(s.actions); i++ {
		a := s.actions[i]
		if a.Verb == Start || a.Verb == Retry {
			continue
		}
		for _, e := range s.graph.out[a.Node] {
			n := &s.nodes[e.to]
			n.seen++
			if a.Verb == Succeed && e.on&OnSuccess != 0 || a.Verb == Fail && e.on&OnFailure != 0 {
				n.fired++
			} else if a.Cause != None {
				if n.blamed++; n.cause == None {
					n.cause = a.Cause
				}
			}
			s.decide(e.to)
		}
	}
	actions := s.actions
	s.actions = nil
	return actions
}
