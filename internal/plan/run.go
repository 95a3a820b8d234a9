package plan

import (
	"fmt"
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/graph"
	"github.com/mcsync/mcsync/internal/script"
)

// maxNameRunes keeps a record of [script.MaxSteps] steps small.
const maxNameRunes = 80

// Run is one plan on one cluster.
type Run struct {
	Path appcontext.Path
	// Record is how it stands when the graph starts.
	Record script.Execution
	// Branch is nil unless the plan is the one that brings the cluster to that branch.
	Branch *script.Branch
	// Plain is set if it only applies, so that it needs no events, and loses nothing when repeated.
	Plain bool
	// PreInstall is set if it has pre-install hooks to run, until which its release is not installed.
	PreInstall bool
	Parts      []*Part

	// stored is its steps as an interrupted or failed run left them.
	stored []script.Progress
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
	Item *script.Item
	// Over is set if it had completed before, or is skipped. Its record then stays as it is.
	Over bool
	// Ignored is set if its failure does not count.
	Ignored bool
}

func (c *compiler) newRun(s *stage, record script.Execution) *Run {
	lineage := c.in.Lineage
	run := &Run{Path: s.path, stored: record.Steps, again: record.Run != lineage.Request.Run}
	if record.Number == 0 {
		record.Number = script.NextNumber(c.in.Executions[s.path], c.in.Now)
	}
	record.Revision, record.Run, record.Steps = lineage.Head.Number, lineage.Request.Run, nil
	if record.State != script.Complete {
		record.State, record.Share, record.Message, record.Ended = script.Pending, 0, "", time.Time{}
	}
	run.Record = record
	run.Parts = []*Part{{Run: run, Index: -1, Name: record.Plan, Over: record.State == script.Complete}}
	c.Runs = append(c.Runs, run)
	return run
}

// mainRun is the execution that brings a cluster to its branch: one that was begun, or a new one.
func (c *compiler) mainRun(s *stage) *Run {
	executions := c.in.Executions[s.path]
	record := script.Latest(executions)
	begun := slices.IndexFunc(executions, func(e script.Execution) bool { return e.Number == s.snapshot.Execution })
	if begun >= 0 && s.snapshot.Branch == s.branch.ID {
		record = executions[begun]
	} else if record.Branch != s.branch.ID || record.Plan != s.branch.Plan || !record.Started.IsZero() {
		record = script.Execution{Plan: s.branch.Plan, Branch: s.branch.ID, Occasion: script.Upgrade}
		if !s.snapshot.Installed(s.branch.Release) && !s.branch.Adopts {
			record.Occasion = script.Install
		} else if c.in.Lineage.Head.RollbackTo != 0 {
			record.Occasion = script.Rollback
		}
	}
	run := c.newRun(s, record)
	steps := s.branch.Steps
	run.Branch, run.Plain = s.branch, s.member == nil && len(steps) == 1 && steps[0].Apply != nil && !steps[0].Ready && steps[0].OnError == nil
	return run
}

// leaveRun is the execution around an app's removal.
func (c *compiler) leaveRun(s *stage) *Run {
	record := script.Latest(c.in.Executions[s.path])
	if record.Plan != script.Uninstall || record.State == script.Skipped || record.State == script.Complete && s.snapshot.Branch != "" {
		record = script.Execution{Plan: script.Uninstall, Branch: s.branch.ID}
	}
	return c.newRun(s, record)
}

// queue finds the plans that were triggered for a stage, and have not ended.
func (c *compiler) queue(s *stage) {
	if s.branch == nil || !s.placed() {
		return
	}
	for _, e := range c.in.Executions[s.path] {
		if _, known := s.branch.Manual[e.Plan]; known && e.Manual && !e.State.Ended() && (e.Started.IsZero() || e.Branch == s.branch.ID) {
			e.Branch = s.branch.ID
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
			open := !e.State.Ended() || e.Plan == script.Uninstall && e.State == script.FatalError && !c.in.Uninstall && !c.in.Reopened
			if open && !taken[key{path, e.Number}] {
				c.Overtaken = append(c.Overtaken, &Run{Path: path, Record: e})
			}
		}
	}
}

// part adds a step to the run's record, with what is stored of it.
func (run *Run) part(parent *Part, step script.Step, verb string, afresh bool) *Part {
	p := &Part{Run: run, Parent: parent, Index: len(run.Record.Steps), Name: step.Name, Item: step.Item, Ignored: step.Ignore}
	progress := script.Progress{Name: fmt.Sprintf("%.*s", maxNameRunes, step.Name), Verb: verb}
	if parent.Index >= 0 {
		p.Name, progress.Depth = parent.Name+"/"+step.Name, run.Record.Steps[parent.Index].Depth+1
	}
	if p.Index < len(run.stored) && run.stored[p.Index].Name == progress.Name {
		progress = run.stored[p.Index]
	}
	if run.again {
		progress.Since = time.Time{}
		if afresh || progress.State != script.Complete && progress.Failures >= max(step.Attempts, 1) {
			progress = script.Progress{Name: progress.Name, Verb: verb, Depth: progress.Depth, Round: progress.Round + 1}
		}
	}
	switch {
	case step.Skipped:
		progress.State, progress.Share, progress.Message, p.Over = script.Skipped, 1, "its condition is false", true
	case progress.State == script.Complete:
		p.Over = true
	default:
		progress.State, progress.Share, progress.Message = script.Pending, 0, ""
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
		ready := script.Step{Name: "ready"}
		for _, t := range s.tasks {
			ready.Await = append(ready.Await, t.Placement.Resource)
		}
		steps = append(slices.Clip(steps), ready)
	}
	return w.finish(w.group(run.Parts[0], steps, 1, gate))
}

// playTriggered compiles a plan that runs once what is before it is over, however that ended.
func (a applier) playTriggered(s *stage, record script.Execution, before graph.ID) (over graph.ID) {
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
