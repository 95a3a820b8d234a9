package plan

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/graph"
	"github.com/mcsync/mcsync/internal/ledger"
	"github.com/mcsync/mcsync/internal/manifest"
)

// doomed is a cluster's inventory minus what is wanted, each app's in reverse order.
func (p *Plan) doomed(in Input, name string, listed []*Task, items map[appcontext.Path]int) []*Task {
	// An entry without a namespace is of a kind that has none, so it is the same
	// object as a listed one in any namespace.
	matching := map[manifest.Identity][]int{}
	for _, t := range listed {
		id := t.Ref.Identity
		matching[id] = append(matching[id], t.Items...)
		if id.Namespace != "" {
			id.Namespace = ""
			matching[id] = append(matching[id], t.Items...)
		}
	}

	entries := slices.SortedFunc(slices.Values(in.Inventory[name]), func(a, b ledger.Entry) int {
		return cmp.Or(strings.Compare(a.App, b.App), cmp.Compare(b.Order, a.Order),
			// Entries of different revisions can hold the same place.
			strings.Compare(a.Group, b.Group), strings.Compare(a.Kind, b.Kind),
			strings.Compare(a.Namespace, b.Namespace), strings.Compare(a.Name, b.Name))
	})
	var tasks []*Task
	for _, e := range entries {
		t := &Task{Ref: cluster.Ref{Identity: e.Identity, Version: e.Version}, Placement: e.Placement, Items: matching[e.Identity]}
		if t.Items != nil && !in.Uninstall {
			continue
		}
		if t.Items == nil {
			t.Items = []int{p.itemAt(appcontext.Path{App: e.App, Cluster: name, Resource: e.Resource}, items)}
		}
		e.Namespace = ""
		t.Namesake = e.Unresolved && !in.Uninstall && matching[e.Identity] != nil
		tasks = append(tasks, t)
	}
	return tasks
}

func (p *Plan) itemAt(path appcontext.Path, items map[appcontext.Path]int) int {
	if _, ok := items[path]; !ok {
		items[path] = len(p.Items)
		p.Items = append(p.Items, Item{Path: path})
	}
	return items[path]
}

// definedKind is the kind of a CRD, whose name is "<plural>.<group>".
func definedKind(name, kind string) schema.GroupKind {
	_, group, _ := strings.Cut(name, ".")
	return schema.GroupKind{Group: group, Kind: kind}
}

// prunes orders a branch's deletions. They carry on past errors.
//
// The instances of our own CRDs go first, while their operator is there to clear
// their finalizers. Each app then goes in reverse, without waiting for one object
// to be gone before the next: a volume claim goes only after its pods. Last come
// the CRDs and then the Namespaces, each once our objects in it are gone.
func (b builder) prunes(gate graph.ID, tasks []*Task, in Input) {
	own := map[schema.GroupKind]bool{}
	for _, e := range in.Inventory[b.Branches[b.lane].Cluster] {
		if e.IsCRD() {
			own[definedKind(e.Name, e.Defines)] = true
		}
	}
	var instances, plain, crds, namespaces []*Task
	for _, t := range tasks {
		switch {
		case t.Ref.IsNamespace():
			namespaces = append(namespaces, t)
		case t.Ref.IsCRD():
			crds = append(crds, t)
		case own[t.Ref.GroupKind()]:
			instances = append(instances, t)
		default:
			plain = append(plain, t)
		}
	}

	inNamespace, ofKind := map[string][]chain{}, map[schema.GroupKind][]chain{}
	remove := func(t *Task, after graph.ID) chain {
		id := b.add(Delete, t, after)
		c := chain{id, b.add(Vanish, t, id)}
		inNamespace[t.Ref.Namespace] = append(inNamespace[t.Ref.Namespace], c)
		ofKind[t.Ref.GroupKind()] = append(ofKind[t.Ref.GroupKind()], c)
		return c
	}
	// An object of ours that failed to go would have its holder kept for good;
	// left pending, the holder goes with the retry.
	emptied := func(gate graph.ID, contents []chain) graph.ID {
		if in.Force || len(contents) == 0 {
			return b.over(gate, contents)
		}
		gone := []graph.ID{gate}
		for _, c := range contents {
			gone = append(gone, c.effect)
		}
		return b.join(gone...)
	}

	var stage []chain
	for _, t := range instances {
		stage = append(stage, remove(t, gate))
	}
	gate = b.over(gate, stage)

	sent := []graph.ID{gate} // the last element is the present app's
	groups := neighbours(plain)
	for i, group := range groups {
		if i == 0 || group[0].Placement.App != groups[i-1][0].Placement.App {
			sent = append(sent, gate)
		}
		before := &sent[len(sent)-1]
		stage = stage[:0]
		for _, t := range group {
			id := remove(t, *before).request
			stage = append(stage, chain{id, id})
		}
		*before = b.over(*before, stage)
	}
	if len(crds)+len(namespaces) == 0 {
		return
	}
	gate = b.join(sent...)

	// A CRD that goes while a namespace is being listed would spoil the listing.
	// Each is waited for through a join, which ends even if the CRD is skipped.
	stage = stage[:0]
	for _, t := range crds {
		c := remove(t, emptied(gate, ofKind[definedKind(t.Ref.Name, t.Placement.Defines)]))
		id := b.join(c.effect)
		stage = append(stage, chain{id, id})
	}
	gate = b.over(gate, stage)
	for _, t := range namespaces {
		remove(t, emptied(gate, inNamespace[t.Ref.Name]))
	}
}
