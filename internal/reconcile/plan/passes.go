package plan

import (
	"cmp"
	"maps"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
)

// Batch is the targets on one cluster whose turn has come together.
type Batch struct {
	Apps []string
	// Guests are other apps on the cluster. Only their Namespaces and CRDs are applied, since those go first across apps.
	Guests []string
	// Applied, unless it is nil, reports whether this run has applied a resource already.
	Applied func(appcontext.Path) bool
	// Ensured are the Namespaces that this run has made sure of already.
	Ensured map[string]bool
}

// Apply makes some targets match the revision. It deletes nothing but what their steps do.
func (p *Planner) Apply(on Cluster, batch Batch) *Plan {
	c := p.compile(on)
	var working, guests []*stage
	for _, s := range c.stages {
		isGuest := slices.Contains(batch.Guests, s.Name)
		if !s.applies() || !isGuest && !slices.Contains(batch.Apps, s.Name) {
			continue
		}
		s.todo = slices.DeleteFunc(slices.Clone(s.tasks), func(t *Task) bool {
			return t.Err == nil && batch.Applied != nil && batch.Applied(c.Items[t.Items[0]].Path)
		})
		if isGuest {
			s.todo = holdersOf(s.todo)
			guests = append(guests, s)
		} else {
			s.inTurn = true
			working = append(working, s)
		}
	}
	for _, s := range c.stages {
		if s.premature() {
			s.todo = slices.DeleteFunc(s.todo, func(t *Task) bool { return !c.indispensable(t, working) })
		}
		c.Wanted = append(c.Wanted, parsable(s.todo)...)
	}
	c.Pruned = c.doomed()

	var head graph.ID
	if slices.ContainsFunc(working, func(s *stage) bool { return s.mode == Plays || len(s.todo) > 0 }) {
		// A rollout must not count a cluster as begun that has gone offline since it last answered.
		head = c.addStep(Step{Action: Open, Greets: slices.ContainsFunc(working, func(s *stage) bool { return s.Rollout != nil })})
	} else {
		head, guests = c.join(), nil
	}
	newApplier(c, head).applies(working, guests, batch.Ensured)
	c.findRivals()
	return c.finish()
}

// holdersOf returns the Namespaces and CRDs among some tasks. One whose resource has other objects too does not complete that resource.
func holdersOf(tasks []*Task) (holders []*Task) {
	mixed := map[int]bool{}
	for _, t := range tasks {
		if goesFirst(t) {
			holders = append(holders, t)
		} else {
			mixed[t.Items[0]] = true
		}
	}
	for _, t := range holders {
		if mixed[t.Items[0]] {
			t.Items = nil
		}
	}
	return holders
}

// indispensable reports whether a Namespace or a CRD holds objects of some targets, and no final rendering declares it.
// Only such a one is taken from a provisional rendering, since the final one may do without it.
func (c *compiler) indispensable(holder *Task, working []*stage) bool {
	held := heldBy(holder)
	declares := func(s *stage) bool {
		return !s.premature() && slices.ContainsFunc(s.tasks, func(t *Task) bool { return goesFirst(t) && heldBy(t) == held })
	}
	uses := func(s *stage) bool {
		return slices.ContainsFunc(c.everything(s), func(t *Task) bool { return slices.Contains(holdersNeededBy(t), held) })
	}
	return slices.ContainsFunc(working, uses) && !slices.ContainsFunc(c.stages, declares)
}

func parsable(tasks []*Task) []*Task {
	return slices.DeleteFunc(slices.Clone(tasks), func(t *Task) bool { return t.Err != nil })
}

// Prune deletes the cluster's inventory minus what is wanted, with the delete hooks of the apps that leave it.
// It must follow the success of every target there: what a failed resource replaces may be all that works.
func (p *Planner) Prune(on Cluster) *Plan {
	c := p.compile(on)
	doomed := slices.DeleteFunc(c.doomed(), c.givesUp)
	if len(doomed) > 0 || slices.ContainsFunc(c.stages, c.removes) {
		c.prunes(c.add(Open, nil), doomed)
	}
	return c.finish()
}

// Abandon gives up what is no longer wanted and is out of reach. It sends no request.
func (p *Planner) Abandon(on Cluster) *Plan {
	c := p.compile(on)
	for _, t := range c.doomed() {
		if c.givesUp(t) {
			c.add(Abandon, t)
		}
	}
	for _, app := range slices.Sorted(maps.Keys(on.LastApplied)) {
		if s := c.stage(app); on.Gone && (s == nil || s.mode == Left) {
			c.addStep(Step{Terms: &Terms{Path: appcontext.Path{App: app, Cluster: on.Name}, Mark: Leaving}})
		}
	}
	return c.finish()
}

// Repair is a resource that has drifted.
type Repair struct {
	Path appcontext.Path
	// Earlier is the earlier revision that the cluster has the resource from, if it is not from this one.
	Earlier *appcontext.Tree
}

// Repair applies objects again as they were last applied, from this revision or an earlier one.
// So it never carries a revision past a gate, and waits for none.
func (p *Planner) Repair(on Cluster, repairs []Repair) *Plan {
	c := p.compile(on)
	entries := c.entries()
	var a applier
	for _, s := range c.stages {
		var tasks []*Task
		for _, repair := range repairs {
			if repair.Path.App == s.Name && s.mode != Stranded {
				tasks = append(tasks, c.versionsOf(s, repair)...)
			}
		}
		tasks = restorable(tasks, entries)
		if len(tasks) == 0 {
			continue
		}
		if c.Graph.Len() == 0 {
			a = newApplier(c, c.add(Open, nil))
		}
		start := a.head
		if t := a.namespace(s); t != nil {
			start = c.add(Ensure, t, start)
		}
		slices.SortStableFunc(tasks, func(x, y *Task) int { return cmp.Compare(x.Placement.Order, y.Placement.Order) })
		a.sequence(start, tasks, plainly)
	}
	return c.finish()
}

// versionsOf returns a resource's tasks in this revision, and those that differ from them in the earlier one.
func (c *compiler) versionsOf(s *stage, repair Repair) []*Task {
	tasks := slices.DeleteFunc(slices.Clone(s.tasks), func(t *Task) bool { return t.Placement.Resource != repair.Path.Resource })
	if repair.Earlier == nil {
		return tasks
	}
	for path, resource := range repair.Earlier.Resources() {
		if path != repair.Path {
			continue
		}
		for _, old := range parsable(c.tasks(s, repair.Earlier, *resource)) {
			same := func(t *Task) bool { return t.Err == nil && t.Ref == old.Ref && t.Object.Hash == old.Object.Hash }
			if !slices.ContainsFunc(tasks, same) {
				c.setFieldRules(s, old)
				tasks = append(tasks, old)
			}
		}
	}
	return tasks
}

func (c *compiler) entries() map[manifest.Identity]state.Entry {
	entries := make(map[manifest.Identity]state.Entry, len(c.on.Inventory))
	for _, e := range c.on.Inventory {
		entries[e.Identity] = e
	}
	return entries
}

// arrived returns the object's entry, if its last apply was of this very manifest.
func arrived(t *Task, entries map[manifest.Identity]state.Entry) (state.Entry, bool) {
	for _, id := range spellings(t.Ref.Identity) {
		if e, known := entries[id]; known && t.Err == nil && e.Hash == t.Object.Hash {
			return e, true
		}
	}
	return state.Entry{}, false
}

// restorable returns the tasks that a repair can send. They speak for their resource only if none of its objects is left out.
func restorable(tasks []*Task, entries map[manifest.Identity]state.Entry) (sent []*Task) {
	incomplete := map[string]bool{}
	for _, t := range tasks {
		if restore(t, entries) {
			sent = append(sent, t)
		} else if t.Items != nil {
			incomplete[t.Placement.Resource] = true
		}
	}
	for _, t := range sent {
		if incomplete[t.Placement.Resource] {
			t.Items = nil
		}
	}
	return sent
}

// restore makes a task one that puts back what was last applied. It reports false if that was another manifest.
func restore(t *Task, entries map[manifest.Identity]state.Entry) bool {
	e, ok := arrived(t, entries)
	if ok {
		t.Restores, t.Ref.Identity, t.Placement = true, e.Identity, e.Placement
	}
	return ok
}

// Trigger runs a plan that someone has asked for. It applies all that the plan names, in place.
// The steps and the extras are taken from a rendering, which is the target's own unless the trigger has given parameters.
func (p *Planner) Trigger(on Cluster, app string, record state.Execution, from *spec.Rendered) *Plan {
	c := p.compile(on)
	s := c.stage(app)
	rendered := *s.rendered
	rendered.Extras, s.rendered = from.Extras, &rendered
	if from.Late != nil {
		rendered.Late = from.Late
	}
	p.learnSecrets(from.Secrets)
	return c.playQuietly(s, record, from.Manual[record.Plan])
}

// playQuietly compiles steps whose failure is not the app's.
func (c *compiler) playQuietly(s *stage, record state.Execution, steps []spec.Step) *Plan {
	record.Rendered = s.rendered.ID
	run := c.newRun(s, record)
	w := walker{applier: newApplier(c, c.add(Open, nil)), stage: s, run: run, quiet: true}
	w.finish(w.group(run.Parts[0], steps, 1, c.begin(s, run, w.head)))
	c.findRivals()
	return c.finish()
}

// Reach waits until a cluster answers.
func (p *Planner) Reach(name string) *Plan { return p.single(name, Step{Action: Reach}) }

// Render waits until a target's cluster answers, and has the target rendered for it.
func (p *Planner) Render(path appcontext.Path) *Plan {
	return p.single(path.Cluster, Step{Action: Render, Terms: &Terms{Path: path}})
}

func (p *Planner) single(name string, step Step) *Plan {
	c := &compiler{Planner: p, Plan: &Plan{Cluster: name}}
	c.addStep(step)
	return c.finish()
}
