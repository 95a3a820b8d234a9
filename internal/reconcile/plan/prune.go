package plan

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
)

// definedKind is the kind of a CRD, whose name is "<plural>.<group>".
func definedKind(name, kind string) schema.GroupKind {
	_, group, _ := strings.Cut(name, ".")
	return schema.GroupKind{Group: group, Kind: kind}
}

// pruner orders a cluster's deletions. They carry on past errors.
type pruner struct {
	*compiler
	inNamespace map[string][]chain
	ofKind      map[schema.GroupKind][]chain
}

// removal is one app's share of them.
type removal struct {
	// stage is nil unless the whole app leaves the cluster, and hooks unless it has some for that.
	stage *stage
	hooks *walker
	// start is when it may begin, and emptied when its instances are gone, or have failed to go.
	start, emptied   graph.ID
	instances, plain []*Task
	chains           []chain
	// nodes are those of the hooks that go before, and first is where the hooks' nodes begin.
	nodes []graph.ID
	first int
}

// prunes adds them all.
//
// The instances of our own CRDs go first, while their operator is there to clear
// their finalizers. Each app then goes in reverse, without waiting for one object
// to be gone before the next: a volume claim goes only after its pods. Last come
// the CRDs and then the Namespaces, each once our objects in it are gone.
func (c *compiler) prunes(gate graph.ID, tasks []*Task) {
	p := pruner{c, map[string][]chain{}, map[schema.GroupKind][]chain{}}
	own := map[schema.GroupKind]bool{}
	for _, e := range c.on.Inventory {
		if e.IsCRD() {
			own[definedKind(e.Name, e.Defines)] = true
		}
	}
	var removals []*removal
	byApp := map[string]*removal{}
	of := func(app string) *removal {
		if byApp[app] == nil {
			byApp[app] = p.newRemoval(c.stage(app), gate)
			removals = append(removals, byApp[app])
		}
		return byApp[app]
	}
	var crds, namespaces []*Task
	for _, t := range tasks {
		switch r := of(t.Placement.App); {
		case t.Ref.IsNamespace():
			namespaces = append(namespaces, t)
		case t.Ref.IsCRD():
			crds = append(crds, t)
		case own[t.Ref.GroupKind()] && (!t.Placement.Lasting || r.hooks == nil):
			r.instances = append(r.instances, t)
		default:
			r.plain = append(r.plain, t)
		}
	}
	for _, s := range c.stages {
		if c.removes(s) {
			of(s.Name)
		}
	}

	var holders []*removal
	for _, r := range removals {
		for _, t := range r.instances {
			r.chains = append(r.chains, p.remove(t, r.start))
		}
		if r.emptied = c.over(r.start, r.chains); len(r.instances) > 0 {
			holders = append(holders, r)
		}
	}
	sent := []graph.ID{gate}
	for _, r := range removals {
		after := []graph.ID{r.start}
		for _, other := range holders {
			if !other.mayWaitFor(r) {
				after = append(after, other.emptied)
			}
		}
		sent = append(sent, p.rest(r, c.all(after...)))
	}
	if len(crds)+len(namespaces) > 0 {
		p.holders(c.join(sent...), crds, namespaces)
	}
}

// mayWaitFor reports whether the other may be among those that r waits for, as its dependents.
func (r *removal) mayWaitFor(other *removal) bool {
	return r.stage != nil && other.stage != nil && r.stage.needed && r.stage.depth < other.stage.depth
}

// newRemoval adds what precedes the removal of a whole app: its dependents' removal, and its hooks.
func (p pruner) newRemoval(s *stage, gate graph.ID) *removal {
	r := &removal{start: gate, first: len(p.Steps)}
	if !p.removes(s) {
		return r
	}
	r.stage = s
	r.start = p.addStep(Step{Action: Admit, Items: []int{p.own(s)}, Terms: &Terms{Path: s.path}}, gate)
	if p.hasDeleteHooks(s) {
		r.hooks = &walker{applier: newApplier(p.compiler, gate), stage: s, run: p.newRun(s, leaveRecord(s))}
		before := r.hooks.group(r.hooks.run.Parts[0], s.rendered.BeforeDelete, 1, p.begin(s, r.hooks.run, r.start))
		r.start, r.nodes = before.end, before.nodes
	}
	if p.fromBundle {
		r.start = p.addStep(Step{Terms: &Terms{Path: s.path, Mark: Leaving}}, r.start)
	}
	return r
}

// hasDeleteHooks reports whether steps go around a leaving app's removal.
func (c *compiler) hasDeleteHooks(s *stage) bool {
	if s.rendered == nil || len(s.rendered.BeforeDelete)+len(s.rendered.AfterDelete) == 0 || c.lineage.Request.Force {
		return false
	}
	return !c.fromBundle || state.Present(s.last, s.executions) && !c.renamed(s)
}

// renamed reports whether another app on the cluster wants most of what a leaving
// one had. Its delete hooks would then act on what stays.
func (c *compiler) renamed(s *stage) bool {
	if c.uninstalls() {
		return false
	}
	had := map[string]bool{}
	var note func([]spec.Step)
	note = func(steps []spec.Step) {
		for _, step := range steps {
			for _, name := range step.Apply {
				had[name] = true
			}
			note(step.Steps)
		}
	}
	note(s.rendered.Steps)
	return slices.ContainsFunc(c.stages, func(successor *stage) bool {
		shared := slices.DeleteFunc(slices.Clone(successor.tasks), func(t *Task) bool { return !had[t.Placement.Resource] })
		return successor.Namespace == s.Namespace && 2*len(shared) > len(had)
	})
}

// rest deletes what is left of an app but for CRDs and Namespaces, and returns when all that is sent.
func (p pruner) rest(r *removal, gate graph.ID) graph.ID {
	lasting := func(t *Task) bool { return r.hooks != nil && t.Placement.Lasting }
	sent := p.inTurn(r, slices.DeleteFunc(slices.Clone(r.plain), lasting), gate)
	if s := r.stage; r.hooks != nil {
		after := r.hooks.group(r.hooks.run.Parts[0], s.rendered.AfterDelete, 1, p.gone(sent, r.chains))
		after.nodes = append(after.nodes, r.nodes...)
		end := r.hooks.finish(after)
		sent = p.inTurn(r, p.withHookObjects(r, slices.DeleteFunc(r.plain, func(t *Task) bool { return !lasting(t) })), end)
	}
	// A forced removal has no failure to record, so its end matters only to the apps that it depends on.
	if s := r.stage; s != nil && (!p.lineage.Request.Force || len(s.DependsOn) > 0) {
		p.addStep(Step{Terms: &Terms{Path: s.path, Mark: TargetEnded}}, p.gone(sent, r.chains))
	}
	return sent
}

// withHookObjects adds what the hooks are about to make, which the inventory cannot have yet.
func (p pruner) withHookObjects(r *removal, tasks []*Task) []*Task {
	for _, step := range p.Steps[r.first:] {
		t := step.Task
		if step.Terms == nil || step.Part == nil || step.Part.Run != r.hooks.run || step.Action != Apply && step.Action != Launch {
			continue
		}
		known := slices.ContainsFunc(tasks, func(other *Task) bool { return slices.Contains(spellings(t.Ref.Identity), other.Ref.Identity) })
		if !known {
			path := r.stage.path
			path.Resource = t.Placement.Resource
			tasks = slices.Insert(tasks, 0, &Task{Ref: t.Ref, Placement: t.Placement, Items: []int{p.itemAt(path)}})
		}
	}
	return tasks
}

func (p pruner) inTurn(r *removal, tasks []*Task, gate graph.ID) graph.ID {
	for _, group := range neighbours(tasks) {
		var requests []chain
		for _, t := range group {
			c := p.remove(t, gate)
			r.chains, requests = append(r.chains, c), append(requests, chain{c.request, c.request})
		}
		gate = p.over(gate, requests)
	}
	return gate
}

func (p pruner) remove(t *Task, after graph.ID) chain {
	id := p.add(Delete, t, after)
	c := chain{id, p.add(Vanish, t, id)}
	p.inNamespace[t.Ref.Namespace] = append(p.inNamespace[t.Ref.Namespace], c)
	p.ofKind[t.Ref.GroupKind()] = append(p.ofKind[t.Ref.GroupKind()], c)
	return c
}

// gone succeeds when the objects are. One of ours that failed to go would have
// its holder kept for good; left pending, the holder goes with the retry.
func (p pruner) gone(gate graph.ID, contents []chain) graph.ID {
	if p.lineage.Request.Force || len(contents) == 0 {
		return p.over(gate, contents)
	}
	gone := []graph.ID{gate}
	for _, c := range contents {
		gone = append(gone, c.effect)
	}
	return p.join(gone...)
}

func (p pruner) holders(gate graph.ID, crds, namespaces []*Task) {
	// A CRD that goes while a namespace is being listed would spoil the listing.
	// Each is waited for through a join, which ends even if the CRD is skipped.
	var ended []chain
	for _, t := range crds {
		id := p.join(p.remove(t, p.gone(gate, p.ofKind[definedKind(t.Ref.Name, t.Placement.Defines)])).effect)
		ended = append(ended, chain{id, id})
	}
	gate = p.over(gate, ended)
	for _, t := range namespaces {
		p.remove(t, p.gone(gate, p.inNamespace[t.Ref.Name]))
	}
}
