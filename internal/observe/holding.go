package observe

import (
	"cmp"
	"context"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
)

// A cluster that has not been given the head revision still runs an earlier one. This file finds out
// which, from the inventory's receipts and the journal's record of what was last applied, and has that revision's objects
// judged beside the head's. The head's own objects stay NotApplied meanwhile, so whatever asks
// whether the head is Ready gets no help from the earlier revision.

// arrival is how far the head revision has got, for an app on a cluster.
type arrival uint8

const (
	// arrived means that the cluster has the head. It also stands for a cluster of which nothing else can be said.
	arrived arrival = iota
	// empty means that the cluster has nothing of any revision.
	empty
	// waiting means that it has only earlier revisions, and halfway that it has some of the head too.
	waiting
	halfway
)

// holding is what a cluster has of an app.
type holding struct {
	arrival arrival
	// revision is the oldest that it has objects of. partial is set unless it has just that one, and all of it.
	revision int64
	partial  bool
}

// untouched reports whether the head has changed nothing there.
func (h holding) untouched() bool { return h.arrival == empty || h.arrival == waiting }

// mark says in a record that it speaks of what the cluster has, and not of the head.
func (h holding) mark(o *appcontext.Observed) {
	o.Behind, o.Revision, o.Partial = h.arrival != arrived, h.revision, h.partial
}

// common is what all of an app's clusters have, if the head has touched none of them.
func common(targets []*group) (h holding) {
	for i, g := range targets {
		switch {
		case !g.holding.untouched():
			return holding{}
		case i == 0:
			h = g.holding
		case g.holding != h:
			h = holding{waiting, min(cmp.Or(h.revision, g.holding.revision), cmp.Or(g.holding.revision, h.revision)), true}
		}
	}
	return h
}

// stray is an entry of the inventory that is none of the head's objects.
type stray struct {
	receipt cluster.Receipt
	// app is empty for what is not expected to go with its revision: a hook's object, or one whose pruning is put off.
	app string
}

// earlierObject is an earlier revision's object that a cluster still has.
type earlierObject struct {
	listed
	of      *earlierRevision
	receipt cluster.Receipt
}

// findRevisions brings each cluster's holdings up to date with the receipts and the journal's records that have come.
func (s *observedTree) findRevisions(ctx context.Context) error {
	for _, watched := range s.clusters {
		if !watched.stale {
			continue
		}
		for _, g := range watched.targets {
			h, kept, err := g.find(ctx)
			if err != nil {
				return err
			}
			if h != g.holding {
				g.holding = h
				g.touchAll()
			}
			g.keep(kept)
		}
		watched.stale = false
	}
	for _, watched := range s.clusters {
		if watched.resubscribe {
			watched.watch()
		}
	}
	return nil
}

// find works out what the group's cluster has of its app.
func (g *group) find(ctx context.Context) (holding, []earlierObject, error) {
	s, lastApplied := g.cluster, g.lastApplied
	target, fromBundle := s.spec.Target(g.path)
	switch {
	case target.Interim != 0 && lastApplied.Rendered != "":
		return holding{arrival: waiting, revision: target.Interim, partial: !lastApplied.Settled}, nil, nil
	case s.compatOnly, target.Stranded, target.Leaving && lastApplied.Rendered == "", target.Rendered != nil && lastApplied.Holds(target.Rendered):
		return holding{}, nil, nil
	}
	var total, current, older int
	for _, r := range g.resources {
		for _, o := range r.objects {
			total++
			if o.receipt.Hash == o.hash {
				current++
			} else if o.applied() {
				older++
			}
		}
	}
	begun := target.Rendered != nil && lastApplied.Rendered == target.Rendered.ID
	if current == total && (begun || !fromBundle) {
		return holding{}, nil, nil
	}
	var kept []earlierObject
	whole := false
	// Where the head has been completed once, whatever differs from it is of no earlier revision.
	completed := s.claim.Lineage.Head.Outcome.State == appcontext.Instantiated || lastApplied.Held == s.id
	if !completed && (older > 0 || !lastApplied.First() || lastApplied.Rendered != "" && !begun || s.hasStrays(g.path.App)) {
		var err error
		kept, whole, err = g.search(ctx, target)
		if err != nil {
			return holding{}, nil, err
		}
	}
	if len(kept) == 0 {
		// Once the run has ended, only the journal tells a cluster that it left alone from one on which it failed.
		if total > 0 && current+older == 0 && (g.underWay() || fromBundle && !begun && !completed) {
			return holding{arrival: empty}, nil, nil
		}
		return holding{}, nil, nil
	}

	h := holding{arrival: waiting, revision: kept[0].of.number, partial: !whole}
	unchanged := 0
	for _, r := range kept {
		h.partial = h.partial || r.of.number != h.revision
		h.revision = min(h.revision, r.of.number)
		if o := g.object(r.ref.Identity); o != nil && o.hash == r.hash {
			unchanged++
		}
	}
	switch {
	case current <= unchanged:
	case current == total:
		return holding{}, nil, nil // The journal's record is on its way.
	default:
		h.arrival, h.partial = halfway, true
	}
	return h, kept, nil
}

// search goes back through the revisions to the last one that the cluster was given in full, and returns
// the objects that it has of that one and of those after it. whole is set if none of that one's has been replaced.
func (g *group) search(ctx context.Context, target spec.Target) (kept []earlierObject, whole bool, _ error) {
	s, lastApplied := g.cluster, g.lastApplied
	found := map[manifest.Identity]int{}
	for r, err := range s.earlierRevisions(ctx) {
		if err != nil {
			return nil, false, err
		}
		rendered, placed := r.at(g.path, target.From, lastApplied.Formerly)
		var matches []earlierObject
		given := placed
		for _, l := range rendered.objects {
			receipt, isHead := s.receiptOf(l.ref.Identity)
			if _, newer := found[l.ref.Identity]; receipt.Hash == l.hash {
				matches = append(matches, earlierObject{l, r, receipt})
			} else if !isHead && !newer {
				given = false
			}
		}
		// A revision that only drops objects, or changes a hook, matches the receipts without having arrived.
		if lastApplied.Settled {
			given = placed && rendered.id == lastApplied.Rendered
		}
		given = given || r.context == lastApplied.Held
		for _, m := range matches {
			if i, newer := found[m.ref.Identity]; !newer {
				found[m.ref.Identity], kept = len(kept), append(kept, m)
			} else if given {
				kept[i] = m
			}
		}
		if given {
			return kept, len(matches) == len(rendered.objects), nil
		}
	}
	return kept, false, nil
}

// at returns the first of these targets that the revision has. An app or a cluster may have been renamed since.
func (r *earlierRevision) at(paths ...appcontext.Path) (rendering, bool) {
	for _, path := range paths {
		if rendered, ok := r.targets[path]; ok {
			return rendered, true
		}
	}
	return rendering{}, false
}

// receiptOf also reports whether the receipt is of the head's manifest.
func (s *watchedCluster) receiptOf(id manifest.Identity) (_ cluster.Receipt, isHead bool) {
	for o := range s.named(id) {
		// A receipt has no namespace if the kind has none.
		if o.ref.Namespace == id.Namespace || o.clusterScoped {
			return o.receipt, o.receipt.Hash == o.hash
		}
	}
	if st, ok := s.strays[id]; ok {
		return st.receipt, false
	}
	id.Namespace = ""
	return s.strays[id].receipt, false
}

func (s *watchedCluster) hasStrays(app string) bool {
	for _, st := range s.strays {
		if st.app == app {
			return true
		}
	}
	return false
}

// object returns the head's object of this group with an identity, or nil.
func (g *group) object(id manifest.Identity) *object {
	for o := range g.cluster.named(id) {
		if o.resource.group == g && !o.resource.hook && (o.ref.Namespace == id.Namespace || o.clusterScoped) {
			return o
		}
	}
	return nil
}

// keep makes these the earlier objects that are judged in the group.
func (g *group) keep(kept []earlierObject) {
	before := map[*wanted]*object{}
	for _, r := range slices.Concat(g.resources, g.dropped) {
		for _, o := range r.earlier {
			before[o.wanted] = o
		}
	}
	var added []earlierObject
	for _, r := range kept {
		successor := g.object(r.ref.Identity)
		if successor != nil && successor.hash == r.hash && r.of.rules == g.cluster.rules {
			continue // The head's object is the same, and is judged the same.
		}
		o := before[r.wanted]
		if o == nil {
			added = append(added, r)
			continue
		}
		delete(before, r.wanted)
		if o.receipt != r.receipt {
			g.cluster.receive(o, r.receipt)
		}
	}
	for _, o := range before {
		g.cluster.removeEarlier(o)
	}
	for _, r := range added {
		g.addEarlier(r)
	}
}

func (g *group) addEarlier(from earlierObject) {
	s := g.cluster
	o := &object{wanted: from.wanted, of: from.of, receipt: from.receipt, lagging: true, successor: g.object(from.ref.Identity)}
	o.result = s.results[sameObject{s.name, o.hash, o.ref.Identity}]
	if o.successor != nil {
		o.successor.earlier, o.resource, o.clusterScoped = o, o.successor.resource, o.successor.clusterScoped
		o.successor.touch()
	} else {
		o.resource = g.resource(from.resource)
		_, o.clusterScoped = s.strays[manifest.Identity{Group: o.ref.Group, Kind: o.ref.Kind, Name: o.ref.Name}]
	}
	o.resource.earlier = append(o.resource.earlier, o)
	s.recallEarlier(o)
	if cluster.HasPods(o.ref.GroupKind()) {
		o.pods = podsByLabel(o.ref.Namespace, cluster.Label(string(s.claim.Lineage.First()), g.path.App))
	}
	if next := o.successor; o.sharesWatch() {
		o.seeAs(next)
		s.confirmAbsence(o, watchLag)
	} else {
		s.objects = append(s.objects, o)
		s.unsubscribe()
	}
	if !o.seen {
		s.unseen++
	}
	o.touch()
}

func (s *watchedCluster) removeEarlier(o *object) {
	isIt := func(other *object) bool { return other == o }
	o.resource.earlier = slices.DeleteFunc(o.resource.earlier, isIt)
	o.question++
	o.touch()
	if !o.seen {
		s.unseen--
	}
	if !o.sharesWatch() {
		s.objects = slices.DeleteFunc(s.objects, isIt)
		s.unsubscribe()
	}
	if next := o.successor; next != nil {
		next.earlier = nil
		s.confirmAbsence(next, watchLag)
		next.touch()
	}
}

// resource returns the one with a name, which is made if the head has none.
func (g *group) resource(name string) *resource {
	for _, all := range [][]*resource{g.resources, g.dropped} {
		if i := slices.IndexFunc(all, func(r *resource) bool { return r.path.Resource == name }); i >= 0 {
			return all[i]
		}
	}
	r := &resource{path: appcontext.Path{App: g.path.App, Cluster: g.path.Cluster, Resource: name}, group: g, dropped: true}
	r.told, r.repair, r.corrects = g.cluster.told[r.path], &backoff{}, g.corrects
	g.dropped = append(g.dropped, r)
	return r
}

// mayHaveMadeWay reports whether the run may have deleted an object ahead of its pruning, since another of its
// kind needs its port or its host. The inventory shows nothing of that. Workloads and their configuration hold neither.
func (o *object) mayHaveMadeWay() bool {
	g := o.resource.group
	if o.of == nil || o.successor != nil || !g.underWay() || g.lastApplied.Settled || cluster.IsConfiguration(o.ref.Identity) || cluster.RunsPods(o.ref.Identity) {
		return false
	}
	return slices.ContainsFunc(g.resources, func(r *resource) bool {
		return slices.ContainsFunc(r.objects, func(other *object) bool { return other.ref.GroupKind() == o.ref.GroupKind() })
	})
}

// touchAll has all of a group's records looked at again.
func (g *group) touchAll() {
	for _, r := range slices.Concat(g.resources, g.dropped) {
		for _, o := range r.earlier {
			o.dirty = true
		}
		r.dirty = true
	}
	g.touch()
}
