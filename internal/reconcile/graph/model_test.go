package graph_test

import (
	"math/bits"
	"time"

	"github.com/mcsync/mcsync/internal/reconcile/graph"
)

type link struct {
	from, to graph.ID
	on       graph.On
}

// fate is what has become of a node. Only its verb and whether a failure is to
// blame are modelled: which failure is blamed depends on the order of events.
type fate struct {
	verb   graph.Verb // Start while it may run, and has not ended
	blamed bool
}

// model is a naive scheduler. It keeps only the history, and works out every
// answer from scratch.
type model struct {
	nodes   []graph.Node
	links   []link
	policy  graph.Policy
	history map[graph.ID][]attempt
	// cut holds the nodes that a stop skipped, and is nil before one.
	cut map[graph.ID]bool
}

type attempt struct {
	at      time.Time
	outcome graph.Outcome
	stopped bool
}

// fate returns false for a node whose edges have not decided yet.
func (m *model) fate(id graph.ID) (fate, bool) {
	if m.cut[id] {
		return fate{verb: graph.Skip}, true
	}
	var edges, fired, blamed, open int
	for _, l := range m.links {
		if l.to != id {
			continue
		}
		edges++
		switch source, decided := m.fate(l.from); {
		case !decided || source.verb == graph.Start:
			open++
		case source.verb == graph.Succeed && l.on != graph.OnFailure, source.verb == graph.Fail && l.on != graph.OnSuccess:
			fired++
		case source.blamed:
			blamed++
		}
	}
	node, need := m.nodes[id], edges
	if node.Kind == graph.Join && node.Need > 0 {
		need = node.Need
	}
	switch {
	case fired >= need && node.Kind == graph.Join:
		return fate{verb: graph.Succeed}, true
	case fired >= need:
		return m.afterAttempts(id), true
	case blamed > 0 && (open == 0 || edges-blamed < need):
		if node.Kind == graph.Join {
			return fate{graph.Fail, true}, true
		}
		return fate{graph.Skip, true}, true
	default:
		return fate{verb: graph.Skip}, open == 0
	}
}

func (m *model) afterAttempts(id graph.ID) fate {
	attempts := m.history[id]
	if len(attempts) == 0 {
		return fate{verb: graph.Start}
	}
	last := attempts[len(attempts)-1]
	since := last.at
	for i := len(attempts) - 1; i >= 0 && attempts[i].outcome.RetryFor > 0; i-- {
		since = attempts[i].at
	}
	switch o := last.outcome; {
	case !o.Failed:
		return fate{verb: graph.Succeed}
	case !o.Transient, o.RetryFor > 0 && last.at.Sub(since) >= o.RetryFor:
		return fate{graph.Fail, true}
	case last.stopped:
		return fate{verb: graph.Skip}
	default:
		return fate{verb: graph.Start}
	}
}

// due is the span in which a node's backoff may end. Without jitter it is one moment.
func (m *model) due(id graph.ID) (earliest, latest time.Time) {
	attempts := m.history[id]
	if len(attempts) == 0 {
		return epoch, epoch
	}
	last := attempts[len(attempts)-1]
	doublings := min(len(attempts)-1, bits.Len64(uint64(m.policy.MaxBackoff/m.policy.MinBackoff)))
	longest := min(m.policy.MinBackoff<<doublings, m.policy.MaxBackoff)
	shortest := longest
	if m.policy.Seed != 0 {
		shortest /= 2
	}
	return last.at.Add(max(shortest, last.outcome.RetryAfter)), last.at.Add(max(longest, last.outcome.RetryAfter))
}

// reaches reports whether edges lead from one node to the other, or they are the same.
func (m *model) reaches(from, to graph.ID) bool {
	for _, l := range m.links {
		if l.to == to && m.reaches(from, l.from) {
			return true
		}
	}
	return from == to
}
