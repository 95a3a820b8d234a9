package observe

import (
	"cmp"
	"maps"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/store"
)

// addTargets adds a group for each target of a tree, with its resources and their objects. The tree may be a part of the context's.
func (s *observedTree) addTargets(tree *appcontext.Tree) {
	groups, resources := map[appcontext.Path]*group{}, map[appcontext.Path]*resource{}
	for _, app := range tree.Apps {
		parent := s.root.child(appcontext.Path{App: app.Name})
		if parent == nil {
			parent = s.root.add(appcontext.Path{App: app.Name})
		}
		for _, c := range app.Clusters {
			g := s.clusterNamed(c.Name).addGroup(parent)
			g.describe(app.Policy, c.Resources)
			groups[g.path] = g
			for _, r := range g.resources {
				resources[r.path] = r
			}
		}
	}

	tasks, objects := plan.Listed(tree)
	secrets := s.spec.Secrets()
	s.learnSecrets(objects, secrets)
	holders := manifest.NewSecretHolders(secrets)
	for name, listed := range tasks {
		watched := s.clusters[name]
		for _, t := range listed {
			if t.Extra && len(s.compat) == 0 {
				continue
			}
			path := appcontext.Path{App: t.Placement.App, Cluster: name, Resource: t.Placement.Resource}
			r := resources[path]
			if t.Extra {
				g := groups[appcontext.Path{App: path.App, Cluster: name}]
				r = &resource{path: path, group: g, hook: true}
				g.hooks = append(g.hooks, r)
			}
			r.unparsable = t.Err != nil
			if r.unparsable {
				continue
			}
			w := wanted{t.Ref, t.Object.Hash, cluster.Expires(t.Ref, t.Object.JSON), holders.Include(t.Object)}
			if s.shared[w] == nil {
				s.shared[w] = new(w)
			}
			watched.add(r, s.shared[w])
		}
		watched.index()
	}
}

// index sorts the head's objects into byName.
func (s *watchedCluster) index() {
	s.byName = slices.DeleteFunc(slices.Clone(s.objects), func(o *object) bool { return o.of != nil })
	slices.SortFunc(s.byName, func(a, b *object) int { return compareName(a, b.ref.Identity) })
}

// addGroup adds an app's target on the cluster.
func (s *watchedCluster) addGroup(app *group) *group {
	g := app.add(appcontext.Path{App: app.path.App, Cluster: s.name})
	g.cluster, g.progress = s, s.progressOf(g.path)
	s.targets = append(s.targets, g)
	return g
}

// groupOf returns one of the cluster's targets, or nil.
func (s *watchedCluster) groupOf(path appcontext.Path) *group {
	if i := slices.IndexFunc(s.targets, func(g *group) bool { return g.path == path }); i >= 0 {
		return s.targets[i]
	}
	return nil
}

// describe gives a new target its resources, and what the revision says of it.
func (g *group) describe(policy appcontext.Policy, resources []appcontext.Resource) {
	revision := g.cluster.spec
	g.rolling, g.corrects = revision.App(g.path.App).Rollout != nil, policy.CorrectDrift
	target, known := revision.Target(g.path)
	g.interim = target.Interim
	switch {
	case !known || target.Rendered != nil || target.Stranded:
	case target.Error != "":
		g.unrendered = appcontext.Observed{Health: appcontext.Degraded, Reason: appcontext.ReasonRenderFailed, Message: target.Error}
	default:
		g.unrendered = appcontext.Observed{Health: appcontext.Unknown, Reason: appcontext.ReasonNotApplied, Message: "it is not rendered until the cluster answers"}
	}
	for _, listed := range resources {
		r := &resource{path: appcontext.Path{App: g.path.App, Cluster: g.path.Cluster, Resource: listed.Name}, group: g, dirty: true}
		if !target.Stranded {
			r.repair, r.corrects = &backoff{}, policy.CorrectDrift
		}
		g.resources = append(g.resources, r)
	}
}

// listLeaving adds the apps that the head removes from the cluster, since their removal waits for its other
// apps. A cluster that the head leaves altogether waits for none, and is not watched.
func (s *watchedCluster) listLeaving() {
	if s.spec == nil {
		return
	}
	if !slices.ContainsFunc(s.targets, func(g *group) bool { return !g.leaving }) {
		for _, g := range slices.Clone(s.targets) {
			s.removeGroup(g)
		}
		s.toldDown = false
		return
	}
	for _, app := range s.spec.Apps {
		path := appcontext.Path{App: app.Name, Cluster: s.name}
		if !s.spec.Targets[path].Leaving || s.groupOf(path) != nil {
			continue
		}
		parent := s.root.child(appcontext.Path{App: app.Name})
		if parent == nil {
			parent = s.root.add(appcontext.Path{App: app.Name})
			parent.leaving = true
		}
		s.addGroup(parent).leaving = true
	}
}

// place adds, replaces and drops the targets that the worker has. It leaves the other clusters and their watches alone.
func (s *observedTree) place(placed store.Placed) {
	s.placedAt, s.spec.Fleet = placed.Revision, cmp.Or(placed.Fleet, s.spec.Fleet)
	s.fleetChanged = nil // The fleet may have changed again meanwhile.
	if len(placed.Paths) == 0 {
		return
	}
	receipts, replaced := map[*watchedCluster][]store.Delivery{}, map[appcontext.Path]*group{}
	for _, path := range placed.Paths {
		watched := s.clusterNamed(path.Cluster)
		if _, taken := receipts[watched]; !taken {
			receipts[watched] = watched.takeReceipts()
		}
		if g := watched.groupOf(path); g != nil {
			replaced[path] = g
			watched.removeGroup(g)
		}
		delete(s.spec.Targets, path)
	}
	maps.Copy(s.spec.Targets, placed.Spec.Targets)
	s.addTargets(placed.Tree)
	s.byHash = nil
	for _, app := range s.root.children {
		// The first of the worst clusters speaks for an app, and that must not depend on when each has joined.
		slices.SortStableFunc(app.children, func(a, b *group) int { return cmp.Compare(a.path.Cluster, b.path.Cluster) })
	}

	for watched, all := range receipts {
		watched.listLeaving()
		for _, d := range all {
			watched.fileReceipt(d)
		}
	}
	for _, path := range placed.Paths {
		watched := s.clusters[path.Cluster]
		if g := watched.groupOf(path); g != nil {
			g.takeOver(replaced[path])
			watched.grace(path)
		}
	}
	for watched := range receipts {
		watched.unsubscribe()
		watched.watch()
	}
}

// takeReceipts returns all that the cluster has, so that they can be filed again once its objects have changed.
func (s *watchedCluster) takeReceipts() (all []store.Delivery) {
	for id, st := range s.strays {
		all = append(all, store.Delivery{Object: id, Receipt: st.receipt, App: st.app})
	}
	s.strays = nil
	for _, o := range s.byName {
		if o.receipt != (cluster.Receipt{}) {
			all = append(all, store.Delivery{Object: o.identity(), Receipt: o.receipt, App: o.sentFor})
		}
	}
	return all
}

// removeGroup takes a target out of the tree. The next flush deletes its keys, unless a successor writes them again.
func (s *watchedCluster) removeGroup(g *group) {
	s.forget(g.path)
	g.stopReading()
	for _, r := range slices.Concat(g.resources, g.dropped) {
		s.forget(r.path)
		s.told[r.path] = r.told
		for _, o := range slices.Concat(r.objects, r.earlier) {
			if o.result != nil {
				s.results[sameObject{s.name, o.hash, o.ref.Identity}] = o.result
			}
			if !o.seen {
				s.unseen--
			}
			o.question++
		}
	}
	s.objects = slices.DeleteFunc(s.objects, func(o *object) bool { return o.resource.group == g })
	s.index()
	isIt := func(other *group) bool { return other == g }
	s.targets = slices.DeleteFunc(s.targets, isIt)
	g.parent.children = slices.DeleteFunc(g.parent.children, isIt)
	g.parent.touch()
}

// forget notes that a path's record may or may not be in etcd, since the worker deletes it along with a rendering.
func (s *observedTree) forget(path appcontext.Path) {
	if key := path.ObservedKey(s.id); s.keys.has(key) {
		s.keys.written[key] = written{}
		s.obsolete = append(s.obsolete, key)
	}
}

// takeOver gives a target that has just been placed what was seen of the one that it replaces, which may be nil.
// So an object that is in both does not read as unknown while the new subscription starts.
func (g *group) takeOver(replaced *group) {
	s := g.cluster
	before, seen := map[appcontext.Path]*resource{}, map[cluster.Ref]*object{}
	for i := 0; replaced != nil && i < len(replaced.resources); i++ {
		r := replaced.resources[i]
		before[r.path] = r
		for _, o := range r.objects {
			seen[o.ref] = o
		}
	}
	for _, r := range g.resources {
		r.told = s.told[r.path]
		if old := before[r.path]; old != nil {
			r.driftUnsure = old.shown.Drift != ""
			if r.repair != nil && old.repair != nil {
				r.repair = old.repair
			}
		}
		for _, o := range r.objects {
			o.result = s.results[sameObject{s.name, o.hash, o.ref.Identity}]
			if old := seen[o.ref]; old != nil && old.seen {
				o.seeAs(old)
				s.unseen--
				s.confirmAbsence(o, watchLag)
			}
		}
	}
	g.warming = true
	s.later(warmUp, func() {
		g.warming = false
		for _, o := range s.objects {
			if !o.seen {
				o.touch()
			}
		}
	})
}
