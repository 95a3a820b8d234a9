package plan

import (
	"fmt"
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
)

// maxNameRunes keeps a record of [spec.MaxSteps] steps small.
const maxNameRunes = 80

// Run is one plan on one cluster.
type Run struct {
	Path appcontext.Path
	// Record is how it stands when the graph starts.
	Record state.Execution
	// Branch is nil unless the plan is the one that brings the cluster to that branch.
	Branch *spec.Rendered
	// Plain is set if it only applies, so that it needs no events, and loses nothing when repeated.
	Plain bool
	// PreInstall is set if it has pre-install hooks to run, until which its release is not installed.
	PreInstall bool
	Parts      []*Part

	// stored is its steps as an interrupted or failed run left them.
	stored []state.Progress
	// again is set if a new request has taken it up, which gives what failed another chance.
	again bool
}

// Part is one step of a run.
type Part struct {
	Run    *Run
	Parent *Part
	// Index is its place in the record, or -1 for the run as a whole.
	Index int
	// Name is its path, for people.
	Name string
	Item *spec.Item
	// Over is set if it had completed before, or is skipped. Its record then stays as it is.
	Over bool
	// Ignored is set if its failure does not count.
	Ignored bool
}

func (c *compiler) newRun(s *stage, record state.Execution) *Run {
	lineage := c.in.Lineage
	run := &Run{Path: s.path, stored: record.Steps, again: record.Run != lineage.Request.Run}
	if record.Number == 0 {
		record.Number = state.NextNumber(c.in.Executions[s.path], c.in.Now)
	}
	record.Revision, record.Run, record.Steps = lineage.Head.Number, lineage.Request.Run, nil
	if record.State != state.Complete {
		record.State, record.Share, record.Message, record.Ended = state.Pending, 0, "", time.Time{}
	}
	run.Record = record
	run.Parts = []*Part{{Run: run, Index: -1, Name: record.Plan, Over: record.State == state.Complete}}
	c.Runs = append(c.Runs, run)
	return run
}

// mainRun is the execution that brings a cluster to its branch: one that was begun, or a new one.
func (c *compiler) mainRun(s *stage) *Run {
	executions := c.in.Executions[s.path]
	record := state.Latest(executions)
	begun := slices.IndexFunc(executions, func(e state.Execution) bool { return e.Number == s.snapshot.Execution })
	if begun >= 0 && s.snapshot.Rendered == s.branch.ID {
		record = executions[begun]
	} else if record.Rendered != s.branch.ID || record.Plan != s.branch.Plan || !record.Started.IsZero() {
		record = state.Execution{Plan: s.branch.Plan, Rendered: s.branch.ID, Occasion: spec.Upgrade}
		if !s.snapshot.Installed(s.branch.Release) && !s.branch.Adopts {
			record.Occasion = spec.Install
		} else if c.in.Lineage.Head.RollbackTo != 0 {
			record.Occasion = spec.Rollback
		}
	}
	run := c.newRun(s, record)
	steps := s.branch.Steps
	run.Branch, run.Plain = s.branch, s.member == nil && len(steps) == 1 && steps[0].Apply != nil && !steps[0].Ready && steps[0].OnError == nil
	return run
}

// leaveRun is the execution around an app's removal.
func (c *compiler) leaveRun(s *stage) *Run {
	record := state.Latest(c.in.Executions[s.path])
	if record.Plan != state.Uninstall || record.State == state.Skipped || record.State == state.Complete && s.snapshot.Rendered != "" {
		record = state.Execution{Plan: state.Uninstall, Rendered: s.branch.ID}
	}
	return c.newRun(s, record)
}

// queue finds the plans that were triggered for a stage, and have not ended.
func (c *compiler) queue(s *stage) {
	if s.branch == nil || !s.placed() {
		return
	}
	for _, e := range c.in.Executions[s.path] {
		if _, known := s.branch.Manual[e.Plan]; known && e.Manual && !e.State.Ended() && (e.Started.IsZero() || e.Rendered == s.branch.ID) {
			e.Rendered = s.branch.ID
			s.triggered = append(s.triggered, e)
		}
	}
}

// overtake lists the executions that have not ended, and that this plan does not take up.
func (c *compiler) overtake() {
	type key struct {
		path   appcontext.Path
		number int64
	}
	taken := map[key]bool{}
	for _, run := range c.Runs {
		taken[key{run.Path, run.Record.Number}] = true
	}
	for path, executions := range c.in.Executions {
		for _, e := range executions {
			// What a removal that failed had done is no longer of use once the app is wanted again.
			open := !e.State.Ended() || e.Plan == state.Uninstall && e.State == state.FatalError && !c.in.Uninstall && !c.in.Reopened
			if open && !taken[key{path, e.Number}] {
				c.Overtaken = append(c.Overtaken, &Run{Path: path, Record: e})
			}
		}
	}
}

// part adds a step to the run's record, with what is stored of it.
func (run *Run) part(parent *Part, step spec.Step, verb string, afresh bool) *Part {
	p := &Part{Run: run, Parent: parent, Index: len(run.Record.Steps), Name: step.Name, Item: step.Item, Ignored: step.Ignore}
	progress := state.Progress{Name: fmt.Sprintf("%.*s", maxNameRunes, step.Name), Verb: verb}
	if parent.Index >= 0 {
		p.Name, progress.Depth = parent.Name+"/"+step.Name, run.Record.Steps[parent.Index].Depth+1
	}
	if p.Index < len(run.stored) && run.stored[p.Index].Name == progress.Name {
		progress = run.stored[p.Index]
	}
	if run.again {
		progress.Since = time.Time{}
		if afresh || progress.State != state.Complete && progress.Failures >= max(step.Attempts, 1) {
			progress = state.Progress{Name: progress.Name, Verb: verb, Depth: progress.Depth, Round: progress.Round + 1}
		}
	}
	switch {
	case step.Skipped:
		progress.State, progress.Share, progress.Message, p.Over = state.Skipped, 1, "its condition is false", true
	case progress.State == state.Complete:
		p.Over = true
	default:
		progress.State, progress.Share, progress.Message = state.Pending, 0, ""
	}
	run.Record.Steps, run.Parts = append(run.Record.Steps, progress), append(run.Parts, p)
	return p
}

// begin adds the node after which a cluster counts as touched by the run.
func (b builder) begin(s *stage, run *Run, after graph.ID) graph.ID {
	step := Step{Action: Begin, Terms: &Terms{Path: s.path, Part: run.Parts[0], Mark: PartBegun}}
	if run.Branch != nil && s.member != nil {
		step.Items, step.Member = []int{b.own(s)}, s.member
	}
	return b.addStep(step, after)
}

// play compiles the plan that brings a cluster to its branch.
func (a applier) play(s *stage, run *Run, gate graph.ID) (end, over graph.ID) {
	w := walker{applier: a, stage: s, run: run, todo: map[*Task]bool{}}
	for _, t := range s.todo {
		w.todo[t] = true
	}
	steps := s.branch.Steps
	if s.member != nil {
		w.timeout = s.Rollout.Timeout
		ready := spec.Step{Name: "ready"}
		for _, t := range s.tasks {
			ready.Await = append(ready.Await, t.Placement.Resource)
		}
		steps = append(slices.Clip(steps), ready)
	}
	return w.finish(w.group(run.Parts[0], steps, 1, gate))
}

// playTriggered compiles a plan that runs once what is before it is over, however that ended.
func (a applier) playTriggered(s *stage, record state.Execution, before graph.ID) (over graph.ID) {
	run := a.newRun(s, record)
	// It applies all that it names, in place.
	w := walker{applier: applier{builder: a.builder, head: a.head}, stage: s, run: run, quiet: true}
	gate := a.join(a.head)
	a.Graph.Connect(a.join(before), gate, graph.OnEither)
	_, over = w.finish(w.group(run.Parts[0], s.branch.Manual[record.Plan], 1, a.begin(s, run, gate)))
	return over
}

// finish marks the end of the walker's run.
func (w walker) finish(last span) (end, over graph.ID) {
	terms := Terms{Path: w.path, Part: w.run.Parts[0], Mark: RunEnded}
	if w.run.Branch != nil {
		terms.Member = w.member
	}
	end = w.addStep(Step{Items: w.ownItems(), Terms: &terms}, last.end)
	over, _ = w.settled(end, last.nodes)
	return end, w.addStep(Step{Terms: &Terms{Path: w.path, Part: w.run.Parts[0], Mark: RunOver}}, over)
}
