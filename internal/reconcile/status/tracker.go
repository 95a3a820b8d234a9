package status

import (
	"slices"
	"unique"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
)

// Note is a reason and its message, redacted already.
type Note struct {
	Reason  appcontext.Reason
	Message string
}

// On returns the status that has the note.
func (n Note) On(state appcontext.State) appcontext.Status {
	return appcontext.Status{State: state, Reason: n.Reason, Message: n.Message}
}

// Work is a set of things that a run has yet to begin for a resource.
type Work uint8

// A resource awaits both if it keeps one object and loses another.
const (
	Applying Work = 1 << iota
	Pruning
	// Proving is what keeps an applied target from being done, such as its stage's soak.
	Proving
)

// item is one resource, or what else counts for a target: its steps, its dependencies, its turn.
type item struct {
	plan.Item
	parent *group
	// awaits is the work that no plan has taken up yet, and open counts the nodes of plans that have not ended.
	awaits Work
	open   int
	// trouble is its first failure or, without one, what blocked it. It stands until the item has new work.
	trouble *appcontext.Status
	// delays are why its nodes are retrying or waiting, oldest first.
	delays []delay
	// left notes an object of its own that stays on the cluster.
	left Note
	// written is the status that etcd has, or will with the next batch. Most are alike.
	written unique.Handle[appcontext.Status]
}

// delay is one node's or, with no pass, why a target's work has not begun.
type delay struct {
	pass   *Pass
	node   graph.ID
	status appcontext.Status
}

func (it *item) unfinished() bool { return it.open > 0 || it.awaits != 0 }

func (it *item) status() appcontext.Status {
	switch {
	case it.trouble != nil:
		return *it.trouble
	case it.unfinished() && len(it.delays) > 0:
		return it.delays[0].status
	case it.unfinished():
		return appcontext.Status{State: appcontext.Pending}
	case it.Wanted:
		return it.left.On(appcontext.Applied)
	default:
		return it.left.On(appcontext.Deleted)
	}
}

// own reports whether the item is no resource. It then has no key, and shows only in roll-ups.
func (it *item) own() bool { return it.Path.Resource == "" }

func (it *item) delay(d delay) {
	i := slices.IndexFunc(it.delays, func(old delay) bool { return old.pass == d.pass && old.node == d.node })
	switch {
	case i < 0:
		it.delays = append(it.delays, d)
	case !SameRetry(it.delays[i].status, d.status):
		it.delays[i] = d
	}
}

func (it *item) undelay(pass *Pass, node graph.ID) {
	it.delays = slices.DeleteFunc(it.delays, func(d delay) bool { return d.pass == pass && d.node == node })
}

// SameRetry reports whether a status is no news. A network error's text differs on each attempt.
func SameRetry(before, now appcontext.Status) bool {
	return now.State == appcontext.Retrying && before.Reason == now.Reason
}

// Tracker is the statuses of one run. It is not safe for concurrent use.
type Tracker struct {
	working appcontext.Status
	root    *group
	groups  map[appcontext.Path]*group
	// stored has the statuses from etcd, by target, until [Tracker.Adopt].
	stored map[appcontext.Path][]appcontext.Entry
	// leftovers are the clusters whose trouble does not keep the context from being Instantiated.
	leftovers map[string]bool
	// excused is set once one of those has been in trouble. It stays set,
	// so that the context does not go back to Instantiating when that cluster returns.
	excused bool
}

// New begins with nothing to do. working is the context's status during the run, and stored is what etcd holds.
func New(working appcontext.Status, stored []appcontext.Entry) *Tracker {
	t := &Tracker{working: working, root: &group{dirty: true}, stored: map[appcontext.Path][]appcontext.Entry{}, leftovers: map[string]bool{}}
	t.groups = map[appcontext.Path]*group{{}: t.root}
	for _, entry := range stored {
		t.stored[targetOf(entry.Path)] = append(t.stored[targetOf(entry.Path)], entry)
	}
	return t
}

func targetOf(path appcontext.Path) appcontext.Path {
	return appcontext.Path{App: path.App, Cluster: path.Cluster}
}

// item makes one on first use. The caller is taken to change it.
func (t *Tracker) item(planned plan.Item) *item {
	g := t.groupAt(targetOf(planned.Path))
	g.touch()
	it := g.byName[planned.Path.Resource]
	if it == nil {
		it = &item{parent: g}
		g.add(planned.Path.Resource, it)
	}
	it.Item = planned
	return it
}

// List gives an app or a target a status, and each of some resources, even if there is nothing to do for them.
func (t *Tracker) List(path appcontext.Path, resources []string, wanted bool) {
	t.groupAt(path)
	for _, path.Resource = range resources {
		t.item(plan.Item{Path: path, Wanted: wanted})
	}
}

// Expect makes an item Pending until a plan takes its work up.
func (t *Tracker) Expect(planned plan.Item, work Work) {
	it := t.item(planned)
	it.renew()
	it.awaits |= work
}

// Explain says why a target's work has not begun, or has to be waited for after all. A zero status takes that back.
func (t *Tracker) Explain(target plan.Item, work Work, why appcontext.Status) {
	it := t.item(target)
	it.awaits |= work
	it.trouble = nil
	if why.State == "" {
		it.undelay(nil, graph.None)
	} else {
		it.delay(delay{nil, graph.None, why})
	}
}

// Fix gives an item a status that no plan will change.
func (t *Tracker) Fix(planned plan.Item, status appcontext.Status) {
	it := t.item(planned)
	it.trouble, it.awaits = &status, 0
}

// Release ends the wait of a target's items for some work. What no plan has taken up by then has nothing to do.
func (t *Tracker) Release(target appcontext.Path, work Work) {
	t.settle(target, work, func(it *item) { it.undelay(nil, graph.None) })
}

// Block gives up the work that a target's items wait for. They stay Pending, and say why.
func (t *Tracker) Block(target appcontext.Path, work Work, why Note) {
	t.settle(target, work, func(it *item) {
		it.undelay(nil, graph.None)
		if it.trouble == nil {
			it.trouble = new(why.On(appcontext.Pending))
		}
	})
}

func (t *Tracker) settle(target appcontext.Path, work Work, change func(*item)) {
	g := t.groups[target]
	for i := 0; g != nil && i < len(g.items); i++ {
		if it := g.items[i]; it.awaits&work != 0 {
			it.awaits &^= work
			change(it)
			g.touch()
		}
	}
}

// Applied reports whether a resource has nothing more to be applied in this run.
func (t *Tracker) Applied(path appcontext.Path) bool {
	g := t.groups[targetOf(path)]
	if g == nil {
		return false
	}
	it := g.byName[path.Resource]
	return it != nil && it.awaits&Applying == 0 && it.open == 0 && it.trouble == nil
}

// Forget drops a target whose statuses are deleted from etcd. What a pass still says of its items is lost.
func (t *Tracker) Forget(target appcontext.Path) {
	delete(t.stored, target)
	if g := t.groups[target]; g != nil {
		delete(t.groups, target)
		g.parent.children = slices.DeleteFunc(g.parent.children, func(child *group) bool { return child == g })
		g.parent.touch()
	}
}

// Excuse keeps a cluster's trouble from failing the context. See [plan.Outline.Leftover].
func (t *Tracker) Excuse(cluster string) { t.leftovers[cluster] = true }

// Halt ends the run early. Its unfinished resources stay Pending, and say what they were at.
func (t *Tracker) Halt(why Note) {
	for it := range t.root.all {
		if !it.unfinished() {
			continue
		}
		if it.trouble == nil {
			note := why
			if was := it.status().Message; was != "" {
				note.Message += "; before that: " + was
			}
			it.trouble = new(note.On(appcontext.Pending))
		}
		it.open, it.awaits, it.delays = 0, 0, nil
		it.parent.touch()
	}
}

// Has reports whether a path has a status.
func (t *Tracker) Has(path appcontext.Path) bool {
	g := t.groups[targetOf(path)]
	return g != nil && (path.Resource == "" || g.byName[path.Resource] != nil)
}
