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
	// Rendered is nil unless the plan is the one that brings the cluster to that rendering.
	Rendered *spec.Rendered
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
	lineage := c.lineage
	run := &Run{Path: s.path, stored: record.Steps, again: record.Run != lineage.Request.Run}
	if record.Number == 0 {
		record.Number = state.NextNumber(s.executions, c.on.Now)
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

// mainRecord is that of the execution which brings a cluster to its rendering: one that was begun or announced, or a new one.
func (c *compiler) mainRecord(s *stage) state.Execution {
	begun := slices.IndexFunc(s.executions, func(e state.Execution) bool { return e.Number == s.last.Execution })
	if begun >= 0 && s.last.Rendered == s.rendered.ID {
		return s.executions[begun]
	}
	latest := state.Latest(s.executions)
	if latest.Rendered == s.rendered.ID && latest.Plan == s.rendered.Plan && latest.Started.IsZero() {
		return latest
	}
	record := state.Execution{Plan: s.rendered.Plan, Rendered: s.rendered.ID, Occasion: spec.Upgrade}
	if latest.Revision == c.lineage.Head.Number && latest.State == state.Pending && latest.Started.IsZero() {
		record.Number = latest.Number // It was announced, and the target has been rendered again since.
	}
	if !s.last.Installed(s.rendered.Release) && !s.rendered.Adopts {
		record.Occasion = spec.Install
	} else if c.lineage.Head.Returns(s.Name) {
		record.Occasion = spec.Rollback
	}
	return record
}

func (c *compiler) mainRun(s *stage) *Run {
	run, steps := c.newRun(s, c.mainRecord(s)), s.rendered.Steps
	run.Rendered = s.rendered
	run.Plain = s.Rollout == nil && len(steps) == 1 && steps[0].Apply != nil && !steps[0].Ready && steps[0].OnError == nil
	return run
}

// leaveRecord is that of the execution around an app's removal.
func leaveRecord(s *stage) state.Execution {
	record := state.Latest(s.executions)
	if record.Plan != state.Uninstall || record.State == state.Skipped || record.State == state.Complete && s.last.Rendered != "" {
		return state.Execution{Plan: state.Uninstall, Rendered: s.rendered.ID}
	}
	return record
}

// CanRun reports whether a triggered plan has not ended, and can go on with what its target is rendered as.
func CanRun(e state.Execution, target spec.Target) bool {
	if !e.Manual || e.State.Ended() || target.Rendered == nil || !target.Wanted() {
		return false
	}
	_, known := target.Rendered.Manual[e.Plan]
	return known && (e.Started.IsZero() || e.Rendered == target.Rendered.ID)
}

// overtaken lists the executions that have not ended, and that no plan will take up.
func (c *compiler) overtaken() (runs []*Run) {
	for app, executions := range c.on.Executions {
		s := c.stage(app)
		var taken int64
		switch {
		case s != nil && s.mode == Plays:
			taken = c.mainRecord(s).Number
		case c.removes(s) && c.hasDeleteHooks(s):
			taken = leaveRecord(s).Number
		}
		for _, e := range executions {
			// What a removal that failed had done is no longer of use once the app is wanted again.
			open := !e.State.Ended() || e.Plan == state.Uninstall && e.State == state.FatalError && !c.uninstalls() && !c.on.KeepLeaving
			if open && e.Number != taken && (s == nil || c.uninstalls() || !CanRun(e, s.target)) {
				runs = append(runs, &Run{Path: appcontext.Path{App: app, Cluster: c.Cluster}, Record: e})
			}
		}
	}
	return runs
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
func (c *compiler) begin(s *stage, run *Run, after graph.ID) graph.ID {
	return c.addStep(Step{Action: Begin, Terms: &Terms{Path: s.path, Part: run.Parts[0], Mark: PartBegun}}, after)
}

// play compiles the plan that brings a cluster to its rendering, and returns its outcome.
// Under a rollout, that has a last step which waits until every object is Ready.
func (a applier) play(s *stage, run *Run, gate graph.ID) graph.ID {
	w := walker{applier: a, stage: s, run: run, todo: map[*Task]bool{}}
	for _, t := range s.todo {
		w.todo[t] = true
	}
	steps := s.rendered.Steps
	if s.Rollout != nil {
		w.timeout = s.Rollout.Timeout
		ready := spec.Step{Name: "ready"}
		for _, t := range s.tasks {
			ready.Await = append(ready.Await, t.Placement.Resource)
		}
		steps = append(slices.Clip(steps), ready)
	}
	all := w.group(run.Parts[0], steps, 1, gate)
	if s.needed && a.lineage.Head.Returns(s.Name) {
		a.addStep(Step{Terms: &Terms{Path: s.path, Mark: TargetSent}}, append(s.sent, gate)...)
	}
	return w.finish(all)
}

// finish marks the end of the walker's run, and returns its outcome.
func (w walker) finish(last span) graph.ID {
	whole := w.run.Parts[0]
	end := w.addStep(Step{Items: w.ownItems(), Terms: &Terms{Path: w.path, Part: whole, Mark: RunEnded}}, last.end)
	over, _ := w.settled(end, last.nodes)
	w.addStep(Step{Terms: &Terms{Path: w.path, Part: whole, Mark: RunOver}}, over)
	return end
}
