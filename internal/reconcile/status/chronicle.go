package status

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/store"
)

// Chronicle turns what happens to a plan's nodes into the journal's executions,
// snapshots and events. A nil Chronicle does nothing. It is not safe for concurrent use.
type Chronicle struct {
	plan    *plan.Plan
	journal *store.Journal
	context appcontext.ID
	now     func() time.Time
	parts   map[*plan.Part]*tally
	// queued has, by cluster, the runs that a node ahead of them speaks for.
	queued map[string][]*plan.Run
}

// tally is one step, or a whole run.
type tally struct {
	// work counts its nodes that act, those inside it included, and done those that have ended well.
	work, done    int
	begun, closed bool
	// speaker is the node whose words the message has. failure is a run's, until all its nodes have ended.
	speaker graph.ID
	failure string
}

// NewChronicle puts the plan's runs in the journal, and returns nil if there is none.
func NewChronicle(p *plan.Plan, journal *store.Journal, context appcontext.ID, now func() time.Time) *Chronicle {
	if journal == nil {
		return nil
	}
	c := &Chronicle{plan: p, journal: journal, context: context, now: now, parts: map[*plan.Part]*tally{}, queued: map[string][]*plan.Run{}}
	for _, run := range p.Overtaken {
		c.close(run, state.Skipped, "a later request took its place")
	}
	for _, run := range p.Runs {
		journal.Put(run.Path, run.Record)
		c.queued[run.Path.Cluster] = append(c.queued[run.Path.Cluster], run)
		for _, part := range run.Parts {
			c.parts[part] = &tally{speaker: graph.None}
		}
	}
	for _, run := range p.Runs {
		c.credit(run)
	}
	for id, step := range p.Steps {
		if step.Terms != nil && step.Awaits != "" {
			c.Waiting(graph.ID(id), state.InProgress, step.Awaits)
		}
		for part := acting(step); part != nil; part = above(part) {
			c.parts[part].work++
		}
	}
	return c
}

// credit counts the steps that had completed before the run was taken up again, which have no nodes now.
func (c *Chronicle) credit(run *plan.Run) {
	for _, part := range run.Parts[1:] {
		if step := run.Record.Steps[part.Index]; step.State != state.Complete || step.Verb == "steps" || step.Verb == "onError" {
			continue
		}
		for ; part != nil; part = above(part) {
			c.parts[part].work++
			c.parts[part].done++
		}
	}
}

// share writes how much of a step is done.
func (c *Chronicle) share(part *plan.Part) {
	t := c.parts[part]
	c.edit(part, func(p *state.Progress) { p.Share = math.Floor(100*float64(t.done)/float64(t.work)) / 100 })
}

// acting returns the step for which a node acts on an object, if it does.
func acting(step plan.Step) *plan.Part {
	if step.Terms == nil || step.Task == nil {
		return nil
	}
	return step.Part
}

// above is the step to whose progress a step adds. A handler adds to none.
func above(part *plan.Part) *plan.Part {
	if part.Index >= 0 && part.Run.Record.Steps[part.Index].Verb == "onError" {
		return nil
	}
	return part.Parent
}

// edit changes a step's record, or the run's own.
func (c *Chronicle) edit(part *plan.Part, change func(*state.Progress)) {
	if part.Over {
		return
	}
	c.journal.Edit(part.Run.Path, part.Run.Record.Number, func(e *state.Execution) {
		if part.Index >= 0 {
			change(&e.Steps[part.Index])
			return
		}
		whole := state.Progress{State: e.State, Message: e.Message, Share: e.Share}
		change(&whole)
		e.State, e.Message, e.Share = whole.State, whole.Message, whole.Share
	})
}

// Waiting records what a node waits for or, with [state.Error], why it is retried.
func (c *Chronicle) Waiting(id graph.ID, to state.State, message string) {
	if c == nil {
		return
	}
	step := c.plan.Steps[id]
	if part := acting(step); part != nil {
		c.parts[part].speaker = id
		var before state.State
		c.edit(part, func(p *state.Progress) { before, p.State, p.Message = p.State, to, message })
		if to == state.Error && before != to {
			c.tell(part, "StepError", true, message)
		}
		return
	}
	for _, run := range c.queued[c.plan.Branches[step.Branch].Cluster] {
		if whole := c.parts[run.Parts[0]]; !whole.begun && (step.Terms == nil && step.Action == plan.Open || step.Terms != nil && step.Path == run.Path) {
			c.edit(run.Parts[0], func(p *state.Progress) { p.Message = message })
		}
	}
}

// Ended records a node's end. why is empty for a success, and for a node that was not needed.
func (c *Chronicle) Ended(a graph.Action, why string) {
	if c == nil || c.plan.Steps[a.Node].Terms == nil {
		return
	}
	step, well := c.plan.Steps[a.Node], a.Verb == graph.Succeed
	switch part := step.Part; {
	case step.Mark == plan.Leaving && well:
		c.journal.EditLastApplied(step.Path, func(s *state.LastApplied) { *s = state.LastApplied{} })
	case step.Mark == plan.PartBegun && well:
		c.begin(part)
	case step.Mark == plan.PartEnded:
		c.end(part, well, why)
	case step.Mark == plan.RunEnded && well:
		c.complete(part.Run)
	case step.Mark == plan.RunEnded:
		c.parts[part].failure = why
	case step.Mark == plan.RunOver && c.parts[part].failure != "" && !part.Over:
		to := state.FatalError
		if !c.parts[part].begun {
			to = state.Skipped
		}
		c.close(part.Run, to, c.parts[part].failure)
	case acting(step) != nil && why == "":
		if c.parts[part].speaker == a.Node {
			c.edit(part, func(p *state.Progress) { p.State, p.Message = state.InProgress, "" })
		}
		for ; part != nil; part = above(part) {
			c.parts[part].done++
			c.share(part)
		}
	}
}

func (c *Chronicle) begin(part *plan.Part) {
	c.parts[part].begun = true
	c.edit(part, func(p *state.Progress) { p.State, p.Message = state.InProgress, "" })
	if c.parts[part].done > 0 {
		c.share(part)
	}
	if part.Index >= 0 {
		c.tell(part, "StepStarted", false, "")
		return
	}
	fresh := false
	c.journal.Edit(part.Run.Path, part.Run.Record.Number, func(e *state.Execution) {
		if fresh = e.Started.IsZero(); fresh {
			e.Started = c.now().UTC()
		}
	})
	if fresh {
		c.tell(part, "PlanStarted", false, "")
	}
}

func (c *Chronicle) end(part *plan.Part, well bool, why string) {
	to := state.Complete
	switch {
	case !c.parts[part].begun:
		to, why = state.Skipped, ""
	case !well && part.Ignored:
		why = "ignored: " + why
		c.tell(part, "StepFailed", true, why)
	case !well:
		to = state.FatalError
		c.tell(part, "StepFailed", true, why)
	default:
		c.tell(part, "StepComplete", false, "")
	}
	c.edit(part, func(p *state.Progress) {
		if p.State, p.Message = to, why; to == state.Complete {
			p.Share = 1
		}
	})
	if item := part.Item; well && item != nil && part.Run.Branch != nil {
		c.journal.EditLastApplied(part.Run.Path, func(s *state.LastApplied) { *s = s.With(*item) })
	}
}

func (c *Chronicle) complete(run *plan.Run) {
	if b := run.Branch; b != nil {
		c.journal.EditLastApplied(run.Path, func(s *state.LastApplied) {
			s.Inputs, s.Held, s.Rendered, s.Settled, s.Release = b.Inputs, c.context, b.ID, true, cmp.Or(b.Release, s.Release)
		})
	}
	if !run.Parts[0].Over {
		c.close(run, state.Complete, "")
	}
}

// close ends a run's record.
func (c *Chronicle) close(run *plan.Run, to state.State, message string) {
	c.journal.Edit(run.Path, run.Record.Number, func(e *state.Execution) {
		if e.State, e.Message, e.Ended = to, message, c.now().UTC(); to == state.Complete {
			e.Share = 1
		}
		for i := range e.Steps {
			if step := &e.Steps[i]; !step.State.Ended() {
				step.State, step.Message = state.Skipped, ""
			}
		}
	})
	if len(run.Parts) > 0 && c.parts[run.Parts[0]].begun {
		c.parts[run.Parts[0]].closed = true
		reason := appcontext.Reason("PlanComplete")
		if to != state.Complete {
			reason = "PlanFailed"
		}
		c.tell(run.Parts[0], reason, to != state.Complete, message)
	}
}

// Halt ends the runs that a stop has cut short.
func (c *Chronicle) Halt(message string) {
	if c == nil {
		return
	}
	for _, run := range c.plan.Runs {
		if whole := c.parts[run.Parts[0]]; !whole.closed && !run.Parts[0].Over && (whole.begun || whole.failure == "") {
			c.close(run, state.FatalError, message)
		}
	}
}

// tell adds an event for a run, or for a step that acts. Groups, and plans that only apply, would say nothing new.
func (c *Chronicle) tell(part *plan.Part, reason appcontext.Reason, warning bool, detail string) {
	record := part.Run.Record
	if part.Over || part.Run.Plain || part.Index >= 0 && (record.Steps[part.Index].Verb == "steps" || record.Steps[part.Index].Verb == "onError") {
		return
	}
	message := "plan " + record.Plan
	if part.Index >= 0 {
		message += ", step " + part.Name
	}
	if detail != "" {
		message = fmt.Sprintf("%s: %s", message, detail)
	}
	c.journal.Tell(part.Run.Path, reason, warning, message)
}
