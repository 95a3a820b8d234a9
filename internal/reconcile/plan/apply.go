package plan

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
)

// applier orders one branch's wanted objects.
type applier struct {
	builder
	head graph.ID
	// lifted has the Namespaces and CRDs, which go ahead of their places. What
	// belongs in one waits for it, by namespaces and kinds.
	lifted      map[*Task]graph.ID
	namespaces  map[string]graph.ID
	kinds       map[schema.GroupKind]graph.ID
	definitions map[schema.GroupKind]*manifest.Definition
}

// applies returns nodes that all succeed only if every app has, on this cluster.
//
// Namespaces and CRDs go first, across apps. Then each app goes on by itself.
// Those of an app with a rollout wait for its turn, and hold up only their own contents.
func (b builder) applies(head graph.ID, working []*stage) (ends []graph.ID) {
	a := applier{b, head, map[*Task]graph.ID{}, map[string]graph.ID{}, map[schema.GroupKind]graph.ID{}, map[schema.GroupKind]*manifest.Definition{}}
	var early []chain
	ahead, runs := map[*stage][]graph.ID{}, map[*stage]*Run{}
	for _, s := range working {
		var repaired []graph.ID
		if len(s.repairs) > 0 {
			start := head
			if t := a.namespace(s); t != nil {
				start = b.add(Ensure, t, head)
			}
			repaired = a.sequence(start, s.repairs, plainly)
		}
		if !s.applies() {
			ends = append(ends, repaired...)
			continue
		}
		open := head
		if s.member != nil {
			open = graph.None
		}
		open = b.all(without(graph.None, open, s.gate, b.afterAll(head, repaired))...)
		if s.mode == plays {
			runs[s] = b.mainRun(s)
			open = b.begin(s, runs[s], open)
		}
		ahead[s] = []graph.ID{open}
		if s.member == nil {
			open = head
		}
		for _, c := range a.lift(s, runs[s], open) {
			if ahead[s] = append(ahead[s], c.effect); s.member == nil {
				early = append(early, c)
			}
		}
	}

	// One that fails stops its own app and what belongs in it, and no other.
	start := b.over(head, early)
	for _, s := range working {
		queue := head
		if s.applies() {
			gate := b.all(without(head, append(ahead[s], start)...)...)
			if run := runs[s]; run != nil {
				s.done, queue = a.play(s, run, gate)
			} else {
				s.done = b.all(a.sequence(gate, s.todo, plainly)...)
				queue = s.done
			}
		}
		for _, e := range s.triggered {
			queue = a.playTriggered(s, e, queue)
		}
	}
	for _, s := range b.sites[b.Branches[b.lane].Cluster] {
		if s.mode == refused {
			b.outcome(s)
		}
		if s.done != graph.None {
			ends = append(ends, s.done)
		}
	}
	return ends
}

// afterAll succeeds once the nodes have ended, well or not. With none it is None.
func (b builder) afterAll(head graph.ID, nodes []graph.ID) graph.ID {
	if len(nodes) == 0 {
		return graph.None
	}
	over, _ := b.settled(b.all(nodes...), nodes)
	return b.join(head, over)
}

// without drops a node from a list, unless that would leave none.
func without(drop graph.ID, nodes ...graph.ID) []graph.ID {
	if rest := slices.DeleteFunc(slices.Clone(nodes), func(id graph.ID) bool { return id == drop }); len(rest) > 0 {
		return rest
	}
	return nodes[:1]
}

// lift adds a stage's Namespaces and CRDs. run is nil unless the stage plays a plan.
func (a applier) lift(s *stage, run *Run, after graph.ID) (lifted []chain) {
	if t := a.namespace(s); t != nil {
		id, ensured := a.namespaces[t.Ref.Name]
		if !ensured || s.member != nil {
			id = a.addStep(Step{Action: Ensure, Task: t, Items: []int{a.own(s)}}, after)
		}
		if lifted = append(lifted, chain{id, id}); s.member == nil {
			a.namespaces[t.Ref.Name] = id
		}
	}
	for _, t := range s.todo {
		if !holdsOthers(t) || t.waitOn != "" {
			continue
		}
		if a.followsHooks(s, run, t) {
			def := t.Object.Defines
			a.definitions[schema.GroupKind{Group: def.Group, Kind: def.Kind}] = def
			continue
		}
		id := a.add(Apply, t, after)
		c := chain{id, id}
		if t.Ref.IsCRD() {
			c.effect = a.add(Establish, t, id)
		}
		// The first app to declare it is the one whose manifest counts.
		if def := t.Object.Defines; def != nil {
			if kind := (schema.GroupKind{Group: def.Group, Kind: def.Kind}); a.definitions[kind] == nil {
				a.kinds[kind], a.definitions[kind] = c.effect, def
			}
		} else if _, declared := a.namespaces[t.Ref.Name]; t.Ref.IsNamespace() && !declared {
			a.namespaces[t.Ref.Name] = id
		}
		a.lifted[t], lifted = c.effect, append(lifted, c)
	}
	return lifted
}

// followsHooks reports whether a task is a CRD among a chart's templates that stays behind the chart's
// pre hooks, as under Helm. Such a hook may back up or convert the instances, and no rollback would take the
// CRD back if the hook failed. The CRD still goes first if a hook or another app needs it.
func (a applier) followsHooks(s *stage, run *Run, t *Task) bool {
	def := t.Object.Defines
	if run == nil || def == nil || s.branch == nil || slices.Contains(s.branch.CRDs, t.Placement.Resource) {
		return false
	}
	occasion := run.Record.Occasion
	hooks := slices.DeleteFunc(slices.Clone(s.branch.Steps), func(step spec.Step) bool {
		return step.On != occasion || step.Name != "pre-"+string(occasion)
	})
	needsIt := func(other *Task) bool {
		return other.Ref.GroupKind() == schema.GroupKind{Group: def.Group, Kind: def.Kind} || other.Ref.Identity == t.Ref.Identity
	}
	appNeedsIt := func(other *stage) bool {
		return other != s && (slices.ContainsFunc(other.tasks, needsIt) || other.branch != nil && slices.ContainsFunc(a.made(other, other.branch.Steps), needsIt))
	}
	return len(hooks) > 0 && !slices.ContainsFunc(a.made(s, hooks), needsIt) && !slices.ContainsFunc(a.sites[s.path.Cluster], appNeedsIt)
}

// namespace is the one to create for a stage, or nil if there is none, or a manifest declares it.
func (a applier) namespace(s *stage) *Task {
	declares := func(other *stage) bool {
		return slices.ContainsFunc(other.tasks, func(t *Task) bool { return t.Ref.IsNamespace() && t.Ref.Name == s.Namespace })
	}
	if s.Namespace == "" || slices.ContainsFunc(a.sites[s.path.Cluster], declares) {
		return nil
	}
	id := manifest.Identity{Kind: "Namespace", Name: s.Namespace}
	object := &manifest.Object{Identity: id, JSON: fmt.Appendf(nil, `{"apiVersion":"v1","kind":"Namespace","metadata":{"name":%q}}`, id.Name)}
	return &Task{Ref: cluster.Ref{Identity: id, Version: "v1"}, Object: object, Placement: state.Placement{App: s.Name, Resource: id.Name + "+Namespace"}}
}

// stepFor gives the meaning of a node about a task.
type stepFor func(Action, *Task) Step

func plainly(action Action, t *Task) Step { return Step{Action: action, Task: t, Items: t.Items} }

// sequence applies one app's tasks in order, with neighbours of one kind at once.
// It returns nodes that all succeed only if each of the tasks is applied.
func (a applier) sequence(gate graph.ID, tasks []*Task, step stepFor) []graph.ID {
	ends := []graph.ID{gate}
	sent := map[string][]graph.ID{}
	for _, group := range neighbours(slices.DeleteFunc(slices.Clone(tasks), func(t *Task) bool { _, ok := a.lifted[t]; return ok })) {
		gate, ends = a.all(ends...), nil
		for _, t := range group {
			if t.Err != nil {
				// It fails even if an earlier resource does, so that one run shows both.
				ends = append(ends, a.addStep(step(Reject, t), without(graph.None, a.head, gate)[0]), gate)
				continue
			}
			after := append([]graph.ID{gate}, sent[t.waitOn]...)
			if id, ok := a.namespaces[t.Ref.Namespace]; ok {
				after = append(after, id)
			}
			if id, ok := a.kinds[t.Ref.GroupKind()]; ok {
				after = append(after, id)
			}
			t.Defined = a.definitions[t.Ref.GroupKind()]
			id := a.addStep(step(Apply, t), after...)
			if t.Ref.IsCRD() {
				id = a.addStep(step(Establish, t), id)
			}
			ends, sent[t.Placement.Resource] = append(ends, id), append(sent[t.Placement.Resource], id)
		}
	}
	return ends
}
