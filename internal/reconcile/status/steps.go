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
)

// Journal is where executions, and what clusters have last applied, are kept.
type Journal interface {
	Put(appcontext.Path, state.Execution)
	Edit(path appcontext.Path, number int64, change func(*state.Execution))
	EditLastApplied(appcontext.Path, func(*state.LastApplied))
	Tell(path appcontext.Path, reason appcontext.Reason, warning bool, message string)
}

// StepRecorder turns what happens to a plan's nodes into the journal's executions, its
// events, and what the cluster has last applied. It is not safe for concurrent use.
type StepRecorder struct {
	plan    *plan.Plan
	journal Journal
	context appcontext.ID
	parts   map[*plan.Part]*tally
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

// NewStepRecorder puts the plan's runs in the journal.
func NewStepRecorder(p *plan.Plan, journal Journal, context appcontext.ID) *StepRecorder {
	r := &StepRecorder{plan: p, journal: journal, context: context, parts: map[*plan.Part]*tally{}}
	for _, run := range p.Runs {
		journal.Put(run.Path, run.Record)
		for _, part := range run.Parts {
			r.parts[part] = &tally{speaker: graph.None}
		}
		r.credit(run)
	}
	for _, step := range p.Steps {
		for part := acting(step); part != nil; part = above(part) {
			r.parts[part].work++
		}
	}
	return r
}

// credit counts the steps that had completed before the run was taken up again, which have no nodes now.
func (r *StepRecorder) credit(run *plan.Run) {
	for _, part := range run.Parts[1:] {
		if step := run.Record.Steps[part.Index]; step.State != state.Complete || step.Verb == "steps" || step.Verb == "onError" {
			continue
		}
		for ; part != nil; part = above(part) {
			r.parts[part].work++
			r.parts[part].done++
		}
	}
}

// share writes how much of a step is done.
func (r *StepRecorder) share(part *plan.Part) {
	t := r.parts[part]
	r.edit(part, func(p *state.Progress) { p.Share = math.Floor(100*float64(t.done)/float64(t.work)) / 100 })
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
func (r *StepRecorder) edit(part *plan.Part, change func(*state.Progress)) {
	if part.Over {
		return
	}
	r.journal.Edit(part.Run.Path, part.Run.Record.Number, func(e *state.Execution) {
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
func (r *StepRecorder) Waiting(id graph.ID, to state.State, message string) {
	step := r.plan.Steps[id]
	if part := acting(step); part != nil {
		r.parts[part].speaker = id
		var before state.State
		r.edit(part, func(p *state.Progress) { before, p.State, p.Message = p.State, to, message })
		if to == state.Error && before != to {
			r.tell(part, "StepError", true, message)
		}
		return
	}
	for _, run := range r.plan.Runs {
		if whole := r.parts[run.Parts[0]]; !whole.begun && (step.Terms == nil && step.Action == plan.Open || step.Terms != nil && step.Path == run.Path) {
			r.edit(run.Parts[0], func(p *state.Progress) { p.Message = message })
		}
	}
}

// Ended records a node's end. why is empty for a success, and for a node that was not needed.
func (r *StepRecorder) Ended(a graph.Action, why string) {
	if r.plan.Steps[a.Node].Terms == nil {
		return
	}
	step, well := r.plan.Steps[a.Node], a.Verb == graph.Succeed
	switch part := step.Part; {
	case step.Mark == plan.Leaving && well:
		r.journal.EditLastApplied(step.Path, func(s *state.LastApplied) { *s = state.LastApplied{} })
	case step.Mark == plan.PartBegun && well:
		r.begin(part)
	case step.Mark == plan.PartEnded:
		r.end(part, well, why)
	case step.Mark == plan.RunEnded && well:
		r.complete(part.Run)
	case step.Mark == plan.RunEnded:
		r.parts[part].failure = why
	case step.Mark == plan.RunOver && r.parts[part].failure != "" && !part.Over:
		to := state.FatalError
		if !r.parts[part].begun {
			to = state.Skipped
		}
		r.close(part.Run, to, r.parts[part].failure)
	case acting(step) != nil && why == "":
		if r.parts[part].speaker == a.Node {
			r.edit(part, func(p *state.Progress) { p.State, p.Message = state.InProgress, "" })
		}
		for ; part != nil; part = above(part) {
			r.parts[part].done++
			r.share(part)
		}
	}
}

func (r *StepRecorder) begin(part *plan.Part) {
	r.parts[part].begun = true
	r.edit(part, func(p *state.Progress) { p.State, p.Message = state.InProgress, "" })
	if r.parts[part].done > 0 {
		r.share(part)
	}
	if part.Index >= 0 {
		r.tell(part, "StepStarted", false, "")
		return
	}
	fresh := false
	r.journal.Edit(part.Run.Path, part.Run.Record.Number, func(e *state.Execution) {
		if fresh = e.Started.IsZero(); fresh {
			e.Started = time.Now().UTC()
		}
	})
	if fresh {
		r.tell(part, "PlanStarted", false, "")
	}
}

func (r *StepRecorder) end(part *plan.Part, well bool, why string) {
	to := state.Complete
	switch {
	case !r.parts[part].begun:
		to, why = state.Skipped, ""
	case !well && part.Ignored:
		why = "ignored: " + why
		r.tell(part, "StepFailed", true, why)
	case !well:
		to = state.FatalError
		r.tell(part, "StepFailed", true, why)
	default:
		r.tell(part, "StepComplete", false, "")
	}
	r.edit(part, func(p *state.Progress) {
		if p.State, p.Message = to, why; to == state.Complete {
			p.Share = 1
		}
	})
	if item := part.Item; well && item != nil && part.Run.Rendered != nil {
		r.journal.EditLastApplied(part.Run.Path, func(s *state.LastApplied) { *s = s.With(*item) })
	}
}

func (r *StepRecorder) complete(run *plan.Run) {
	if b := run.Rendered; b != nil {
		r.journal.EditLastApplied(run.Path, func(s *state.LastApplied) {
			s.Inputs, s.Held, s.Rendered, s.Settled, s.Release = b.Inputs, r.context, b.ID, true, cmp.Or(b.Release, s.Release)
		})
	}
	if !run.Parts[0].Over {
		r.close(run, state.Complete, "")
	}
}

// close ends a run's record.
func (r *StepRecorder) close(run *plan.Run, to state.State, message string) {
	r.journal.Edit(run.Path, run.Record.Number, func(e *state.Execution) { e.End(to, message, time.Now()) })
	if r.parts[run.Parts[0]].begun {
		r.parts[run.Parts[0]].closed = true
		reason := appcontext.Reason("PlanComplete")
		if to != state.Complete {
			reason = "PlanFailed"
		}
		r.tell(run.Parts[0], reason, to != state.Complete, message)
	}
}

// Halt ends the runs that a stop has cut short.
func (r *StepRecorder) Halt(message string) {
	for _, run := range r.plan.Runs {
		if whole := r.parts[run.Parts[0]]; !whole.closed && !run.Parts[0].Over && (whole.begun || whole.failure == "") {
			r.close(run, state.FatalError, message)
		}
	}
}

// tell adds an event for a run, or for a step that acts. Groups, and plans that only apply, would say nothing new.
func (r *StepRecorder) tell(part *plan.Part, reason appcontext.Reason, warning bool, detail string) {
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
	r.journal.Tell(part.Run.Path, reason, warning, message)
}
