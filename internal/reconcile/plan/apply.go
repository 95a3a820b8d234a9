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

// applier orders a cluster's wanted objects.
type applier struct {
	*compiler
	head graph.ID
	// lifted has the Namespaces and CRDs, which go ahead of their places. What
	// belongs in one waits for it, by namespaces and kinds.
	lifted      map[*Task]graph.ID
	namespaces  map[string]graph.ID
	kinds       map[schema.GroupKind]graph.ID
	definitions map[schema.GroupKind]*manifest.Definition
}

func newApplier(c *compiler, head graph.ID) applier {
	return applier{c, head, map[*Task]graph.ID{}, map[string]graph.ID{}, map[schema.GroupKind]graph.ID{}, map[schema.GroupKind]*manifest.Definition{}}
}

// applies adds the nodes of some stages. Namespaces and CRDs go first, across apps, and then each app goes on by itself.
// Those of an app with a rollout wait until it is noted that the cluster has begun.
func (a applier) applies(working, guests []*stage, ensured map[string]bool) {
	var early []chain
	ahead, runs := map[*stage][]graph.ID{}, map[*stage]*Run{}
	for _, s := range a.stages {
		isGuest := slices.Contains(guests, s)
		if !isGuest && !slices.Contains(working, s) {
			a.noteDefinitions(s)
			continue
		}
		begun := a.head
		if s.mode == Plays && !isGuest {
			runs[s] = a.mainRun(s)
			begun = a.begin(s, runs[s], a.head)
		}
		ahead[s] = []graph.ID{begun}
		after := a.head
		if s.Rollout != nil {
			after = begun
		}
		var lifted []chain
		if t := a.namespace(s); t != nil && !ensured[t.Ref.Name] && (s.mode == Plays || len(s.todo) > 0 || isGuest) {
			lifted = append(lifted, a.ensure(s, t, after, isGuest))
		}
		for _, c := range append(lifted, a.lift(s, after)...) {
			ahead[s] = append(ahead[s], c.effect)
			early = append(early, c)
		}
		a.noteDefinitions(s)
	}
	// One that fails stops its own app and what belongs in it, and no other.
	start := a.over(a.head, early)
	for _, s := range working {
		gate := a.all(without(a.head, append(ahead[s], start)...)...)
		var end graph.ID
		if run := runs[s]; run != nil {
			end = a.play(s, run, gate)
		} else {
			end = a.all(a.sequence(gate, s.todo, plainly)...)
		}
		a.addStep(Step{Terms: &Terms{Path: s.path, Mark: TargetEnded}}, end)
	}
}

// without drops a node from a list, unless that would leave none.
func without(drop graph.ID, nodes ...graph.ID) []graph.ID {
	if rest := slices.DeleteFunc(slices.Clone(nodes), func(id graph.ID) bool { return id == drop }); len(rest) > 0 {
		return rest
	}
	return nodes[:1]
}

// ensure adds the node that creates a stage's namespace, unless another stage has.
func (a applier) ensure(s *stage, t *Task, after graph.ID, isGuest bool) chain {
	id, known := a.namespaces[t.Ref.Name]
	if !known {
		step := Step{Action: Ensure, Task: t}
		if !isGuest {
			step.Items = []int{a.own(s)}
		}
		id = a.addStep(step, after)
		a.namespaces[t.Ref.Name] = id
	}
	return chain{id, id}
}

// goesFirst reports whether a task is applied ahead of its place.
func goesFirst(t *Task) bool { return holdsOthers(t) && t.waitOn == "" }

// lift adds a stage's Namespaces and CRDs.
func (a applier) lift(s *stage, after graph.ID) (lifted []chain) {
	for _, t := range s.todo {
		if !goesFirst(t) || a.followsHooks(s, t) {
			continue
		}
		id := a.add(Apply, t, after)
		c := chain{id, id}
		if t.Ref.IsCRD() {
			c.effect = a.add(Establish, t, id)
		}
		// The first app to declare it is the one whose manifest counts.
		if def := t.Object.Defines; def != nil {
			kind := schema.GroupKind{Group: def.Group, Kind: def.Kind}
			if _, declared := a.kinds[kind]; !declared {
				a.kinds[kind] = c.effect
			}
		} else if _, declared := a.namespaces[t.Ref.Name]; t.Ref.IsNamespace() && !declared {
			a.namespaces[t.Ref.Name] = id
		}
		a.lifted[t], lifted = c.effect, append(lifted, c)
	}
	return lifted
}

// noteDefinitions learns the kinds that a stage's CRDs add. An earlier plan may have applied those only a moment ago.
func (a applier) noteDefinitions(s *stage) {
	for _, t := range s.tasks {
		if !s.applies() || !goesFirst(t) || t.Object.Defines == nil {
			continue
		}
		if kind := (schema.GroupKind{Group: t.Object.Defines.Group, Kind: t.Object.Defines.Kind}); a.definitions[kind] == nil {
			a.definitions[kind] = t.Object.Defines
		}
	}
}

// followsHooks reports whether a task is a CRD among a chart's templates that stays behind the chart's
// pre hooks, as under Helm. Such a hook may back up or convert the instances, and no rollback would take the
// CRD back if the hook failed. The CRD still goes first if a hook or another app needs it.
func (a applier) followsHooks(s *stage, t *Task) bool {
	def := t.Object.Defines
	if s.mode != Plays || def == nil || slices.Contains(s.rendered.CRDs, t.Placement.Resource) {
		return false
	}
	occasion := a.mainRecord(s).Occasion
	hooks := slices.DeleteFunc(slices.Clone(s.rendered.Steps), func(step spec.Step) bool {
		return step.On != occasion || step.Name != "pre-"+string(occasion)
	})
	needsIt := func(other *Task) bool {
		return other.Ref.GroupKind() == schema.GroupKind{Group: def.Group, Kind: def.Kind} || other.Ref.Identity == t.Ref.Identity
	}
	appNeedsIt := func(other *stage) bool {
		return other != s && (slices.ContainsFunc(other.tasks, needsIt) || other.rendered != nil && slices.ContainsFunc(a.made(other, other.rendered.Steps), needsIt))
	}
	return len(hooks) > 0 && !slices.ContainsFunc(a.made(s, hooks), needsIt) && !slices.ContainsFunc(a.stages, appNeedsIt)
}

// namespace is the one to create for a stage, or nil if there is none, or a manifest declares it.
func (a applier) namespace(s *stage) *Task {
	declares := func(other *stage) bool {
		return slices.ContainsFunc(other.tasks, func(t *Task) bool { return t.Ref.IsNamespace() && t.Ref.Name == s.Namespace })
	}
	if s.Namespace == "" || slices.ContainsFunc(a.stages, declares) {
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
				ends = append(ends, a.addStep(step(Reject, t), a.head), gate)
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
