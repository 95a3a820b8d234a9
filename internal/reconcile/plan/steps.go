package plan

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/health"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
)

// walker compiles the steps of one run.
type walker struct {
	applier
	*stage
	run *Run
	// todo has the wanted tasks that are still to apply. With none, all are.
	todo map[*Task]bool
	// quiet is set where a failure is not the app's: in a handler, an ignored step, a triggered plan.
	quiet, handling bool
	// timeout is for steps that have none.
	timeout time.Duration
}

// span is compiled steps. end succeeds or fails with them, and may fail before
// all of nodes have ended.
type span struct {
	end   graph.ID
	nodes []graph.ID
}

func (w walker) ownItems() []int {
	if w.quiet {
		return nil
	}
	return []int{w.own(w.stage)}
}

// group runs steps in so many serial queues.
func (w walker) group(parent *Part, steps []spec.Step, width int, start graph.ID) span {
	var all span
	queues := slices.Repeat([]graph.ID{start}, min(max(width, 1), max(len(steps), 1)))
	for i, step := range slices.DeleteFunc(slices.Clone(steps), func(s spec.Step) bool { return s.On != "" && s.On != w.run.Record.Occasion }) {
		queue := &queues[i%len(queues)]
		end, over := w.step(parent, step, *queue)
		*queue, all.nodes = end, append(all.nodes, end, over)
	}
	all.end = w.all(queues...)
	return all
}

func verb(step spec.Step) string {
	switch {
	case step.Apply != nil:
		return "apply"
	case step.Run != nil:
		return "run"
	case step.Delete != nil:
		return "delete"
	case step.Await != nil:
		return "wait"
	default:
		return "steps"
	}
}

// step returns its outcome, and a node that succeeds once its handler too is over.
func (w walker) step(parent *Part, step spec.Step, start graph.ID) (end, over graph.ID) {
	return w.bracket(w.run.part(parent, step, verb(step), w.handling), step, start)
}

func (w walker) bracket(part *Part, step spec.Step, start graph.ID) (end, over graph.ID) {
	begun := w.addStep(Step{Terms: &Terms{Path: w.path, Part: part, Mark: PartBegun}}, start)
	w.quiet = w.quiet || step.Ignore
	var body span
	if verb(step) == "steps" {
		body = w.group(part, step.Steps, step.Parallel, begun)
	} else {
		first := graph.ID(w.Graph.Len())
		body.end = w.leaf(part, step, begun)
		for id := first; int(id) < w.Graph.Len(); id++ {
			body.nodes = append(body.nodes, id)
		}
	}
	end = w.addStep(Step{Terms: &Terms{Path: w.path, Part: part, Mark: PartEnded}}, body.end)
	over, failed := w.settled(end, body.nodes)

	if len(step.OnError) > 0 {
		// A join also fails for a failure ahead of it, so the handler needs the step to have begun.
		alarm := w.join(begun)
		w.Graph.Connect(failed, alarm, graph.OnFailure)
		w.quiet, w.handling, w.todo = true, true, nil
		handler := spec.Step{Name: "onError", Steps: step.OnError}
		_, handled := w.bracket(w.run.part(part, handler, handler.Name, true), handler, alarm)
		over = w.addNeeding(1, Step{}, end, handled)
	}
	if step.Ignore {
		end = w.join(begun, over)
	}
	return end, over
}

// leaf compiles a step that acts on objects.
func (w walker) leaf(part *Part, step spec.Step, start graph.ID) graph.ID {
	terms := &Terms{Path: w.path, Part: part, Timeout: cmp.Or(step.Timeout, w.timeout), Attempts: step.Attempts, Need: step.Need, Health: step.Ready}
	about := func(action Action, t *Task) Step {
		if !t.Extra && !w.quiet && (action == Apply || action == Establish || action == Reject) {
			return Step{Action: action, Task: t, Items: t.Items, Terms: terms}
		}
		if t.Extra && !w.fromBundle {
			return Step{Action: action, Task: t, Items: []int{w.hookItem(w.stage, t)}, Terms: terms}
		}
		return Step{Action: action, Task: t, Items: w.ownItems(), Terms: terms}
	}
	if step.Run != nil && !part.Over {
		return w.sends(w.launches(step, start, about))
	}

	tasks := w.resolve(slices.Concat(step.Apply, step.Await, step.Delete)...)
	if step.Apply != nil {
		// Of a step that has completed, only what is wanted goes again.
		start = w.all(w.sequence(start, slices.DeleteFunc(slices.Clone(tasks), func(t *Task) bool {
			return t.Extra && part.Over || !t.Extra && w.todo != nil && !w.todo[t]
		}), about)...)
		w.sends(start)
	}
	ends := []graph.ID{start}
	for _, t := range tasks {
		switch {
		case part.Over || t.Err != nil:
		case step.Delete != nil:
			ends = append(ends, w.sends(w.addStep(about(Remove, t), start)))
		case step.Ready || step.Await != nil:
			t.Awaited, ends = true, append(ends, w.addStep(about(Ready, t), start))
		}
	}
	return w.all(ends...)
}

// sends notes a node that changes the cluster, and whose failure is the app's.
func (w walker) sends(id graph.ID) graph.ID {
	if !w.quiet {
		w.sent = append(w.sent, id)
	}
	return id
}

// launches runs objects one after another. They are cleared away only at the
// end, since a later one may need an earlier one, as a Job does its account.
func (w walker) launches(run spec.Step, start graph.ID, about stepFor) graph.ID {
	var nodes []graph.ID
	var policies []spec.Launch
	var reporter *Task
	last := start
	for _, launch := range run.Run {
		for _, t := range w.launched(launch.Name) {
			step := about(Launch, t)
			if t.Err != nil {
				step.Action = Reject
			} else if health.Finishes(t.Ref.GroupKind()) {
				reporter = t
			}
			terms := *step.Terms
			terms.Index, terms.Reuse, terms.Generated, terms.Framed, step.Terms = len(nodes), launch.Reuse, launch.Generated, launch.Framed, &terms
			last = w.addStep(step, last)
			nodes, policies = append(nodes, last), append(policies, launch)
		}
	}
	if reporter != nil {
		w.Steps[last].Outputs, w.Steps[last].Reporter = run.Outputs, reporter
	}
	if run.On == spec.Install && run.Name == spec.PreInstall && w.run.Rendered != nil && len(nodes) > 0 {
		w.run.PreInstall, w.Steps[last].Installs = true, true
	}
	over, _ := w.settled(w.join(last), slices.Clip(nodes))
	ends := []graph.ID{last}
	for i, id := range nodes {
		t := w.Steps[id].Task
		if t.Err != nil || t.Ref.IsCRD() {
			continue // A CRD would take its instances with it.
		}
		if policies[i].CleanOnSuccess {
			ends = append(ends, w.addStep(about(Remove, t), id, over))
		}
		if policies[i].CleanOnFailure {
			w.Graph.Connect(id, w.addStep(about(Remove, t), over), graph.OnFailure)
			w.Steps[id].Fleeting = true
		}
	}
	return w.all(ends...)
}

// launched is resolve for a run step. An object with no name gets one for this execution.
func (w walker) launched(name string) (tasks []*Task) {
	for i, t := range w.resolve(name) {
		own := *t
		if t.Err == nil && t.Object.GenerateName != "" {
			own.Ref.Name = generatedName(t.Object.GenerateName, appcontext.ID(fmt.Sprint(w.run.Record.Number, "-", len(w.run.Parts))), w.path, i)
		}
		own.Extra, tasks = true, append(tasks, &own)
	}
	return tasks
}

// resolve returns the tasks of a stage's resources and extras.
func (w walker) resolve(names ...string) (tasks []*Task) {
	for _, name := range names {
		tasks = append(tasks, w.names(w.stage)[name]...)
	}
	return tasks
}

func (c *compiler) names(s *stage) map[string][]*Task {
	if s.named != nil {
		return s.named
	}
	s.named = map[string][]*Task{}
	for _, t := range s.tasks {
		s.named[t.Placement.Resource] = append(s.named[t.Placement.Resource], t)
	}
	for _, extra := range s.rendered.Extras {
		if s.named[extra.Name] != nil {
			continue
		}
		s.named[extra.Name] = c.tasks(s, c.tree, extra)
		for _, t := range s.named[extra.Name] {
			// The order puts it behind the app's own objects, when they are deleted.
			t.Extra, t.Placement.Lasting, t.Placement.Order = true, true, len(s.named)-len(s.tasks)-len(s.rendered.Extras)-1
			c.setFieldRules(s, t)
			t.IfAbsent = slices.ContainsFunc(s.listed.Hooks[crdInstall], func(r appcontext.Resource) bool { return r.Name == extra.Name }) ||
				t.Ref.IsCRD() && c.lineage.Head.GoesBack(s.Name)
			if !c.fromBundle {
				// An orchestrator's hook that has changed is to run again.
				t.Policy.Recreate = true
			}
			if at := slices.IndexFunc(s.tasks, func(wanted *Task) bool { return wanted.Ref.Identity == t.Ref.Identity }); at >= 0 {
				t.Placement = s.tasks[at].Placement
			}
		}
	}
	return s.named
}

// made returns the tasks that steps may put on the cluster.
func (c *compiler) made(s *stage, steps []spec.Step) (tasks []*Task) {
	for _, step := range steps {
		for _, name := range step.Apply {
			tasks = append(tasks, c.names(s)[name]...)
		}
		for _, launch := range step.Run {
			tasks = append(tasks, c.names(s)[launch.Name]...)
		}
		tasks = append(append(tasks, c.made(s, step.Steps)...), c.made(s, step.OnError)...)
	}
	return tasks
}
