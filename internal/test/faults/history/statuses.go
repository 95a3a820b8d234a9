package history

import (
	"fmt"
	"slices"
)

// statuses checks each context status that speaks of a run, and each end of a request.
func (c *checker) statuses() {
	for _, r := range c.revisions {
		var ended []string
		for _, change := range r.changes {
			context, s := idIn(statusPattern, change.Key), status{}
			if context != "" {
				s = parse[status](change.Value)
			}
			if s.Run == 0 {
				continue
			}
			record, _ := c.at(lineageKey(c.lineageOf(context, r.number)), r.number)
			l := parse[lineage](record.Value)
			what := fmt.Sprintf("context %s was %s for run %d at revision %d (%v)", context, s.Status, s.Run, r.number, r.latest)
			switch {
			case s.Status == "Failed" && s.Reason != "Cancelled" && c.specs[context].Breaks:
				// Its rollout may be rolled back in this very revision, so the request is the one before.
				record, _ = c.at(lineageKey(l.ID), r.number-1)
				if last := parse[lineage](record.Value); last.Head.Context != context || last.Request.Run != s.Run {
					c.report(LastWins, "%s, when the last request was run %d of context %s", what, last.Request.Run, last.Head.Context)
				}
			case l.Head.Context != context || l.Request.Run != s.Run:
				c.report(LastWins, "%s, when the last request was run %d of context %s", what, l.Request.Run, l.Head.Context)
			case s.Status == "Failed":
				// Every fault passes, and every other manifest is good.
				if flag, _ := c.at(stopFlagKey(context), r.number); flag.Value != "true" || s.Reason != "Cancelled" {
					c.report(StatusTrue, "%s, and not for a cancel: %s: %s", what, s.Reason, s.Message)
				}
			case s.Status != "Instantiated" && s.Status != "Terminated":
				continue
			case l.applies() != (s.Status == "Instantiated"):
				c.report(LastWins, "%s, when the request was %s", what, l.Request.Operation)
			default:
				c.outcome(what, l, r)
			}
			ended = append(ended, l.ID)
		}
		for _, change := range r.changes {
			if id := idIn(requestPattern, change.Key); id != "" && change.Deleted && !slices.Contains(ended, id) {
				c.report(LastWins, "lineage %s lost its request at revision %d, with no final status", id, r.number)
			}
		}
	}
}

// outcome checks a success: it is true when it is written, and no replica makes it false before the next request.
func (c *checker) outcome(what string, l lineage, r *revision) {
	accepted, next := forever, forever
	for _, v := range c.keys[lineageKey(l.ID)] {
		switch run := parse[lineage](v.Value).Request.Run; {
		case run == l.Request.Run:
			accepted = min(accepted, v.from.earliest)
		case v.Revision > r.number:
			next = min(next, v.from.earliest)
		}
	}
	var spec Spec
	if l.applies() {
		if spec = c.specs[l.Head.Context]; spec.Name == "" {
			c.report(StatusTrue, "%s, with a tree that no client asked for", what)
		}
	}
	judge := func(o Object, right func(*State) bool) {
		writes := c.writes[o]
		if state, ok := held(writes, right, accepted, r); !ok {
			c.report(StatusTrue, "%s, when %s was %s", what, o, state)
		}
		for _, w := range writes {
			if w.By != Someone && w.Start > r.latest && w.End < next && right(w.Before) && !right(w.After) {
				c.report(StatusTrue, "%s, and then %s left it %s", what, w, w.After)
			}
		}
	}
	for _, w := range spec.Objects {
		judge(w.Object, func(s *State) bool { return s.ownedBy(l.ID) && (s.Value == w.Value || w.Role.generated()) })
	}
	for o, writes := range c.writes {
		// What a hook or an interrupted step made lasts as long as its app.
		lasting := l.applies() && (o.Kind == "Job" && !c.roles[o].hook() || c.roles[o].hook() && spec.hasChartOn(o.Cluster))
		// A rollback leaves CRDs as they are. It also leaves data, with its Secrets and its Namespace, for the next revision to prune.
		spared := slices.Contains([]string{"CustomResourceDefinition", "PersistentVolumeClaim", "PersistentVolume", "Namespace"}, o.Kind) || c.roles[o].generated()
		lasting = lasting || l.applies() && l.Head.RollbackTo != 0 && spared
		if !spec.wants(o) && !lasting && slices.ContainsFunc(writes, func(w Write) bool { return w.After.ownedBy(l.ID) }) {
			judge(o, func(s *State) bool { return !s.ownedBy(l.ID) })
		}
	}
	for _, job := range spec.Jobs {
		if !slices.ContainsFunc(c.writes[job], func(w Write) bool { return w.creates() && w.Start <= r.latest }) {
			c.report(StatusTrue, "%s, when %s had never run", what, job)
		}
	}
}

// held reports whether an object can have been right when a revision was committed.
// It also passes if it was right during the run, and someone else then spoilt it.
func held(writes []Write, right func(*State) bool, accepted Time, r *revision) (state *State, ok bool) {
	ok = right(nil)
	for _, w := range writes {
		if w.Start > r.latest || ok && w.End >= r.earliest {
			break
		}
		if right(state) || right(w.After) {
			ok = right(w.After) || w.By == Someone && w.End >= accepted
		}
		state = w.After
	}
	return state, ok
}
