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
func (s *scene) addTargets(tree *appcontext.Tree) {
	groups, resources := map[appcontext.Path]*group{}, map[appcontext.Path]*resource{}
	for _, app := range tree.Apps {
		parent := s.root.child(appcontext.Path{App: app.Name})
		if parent == nil {
			parent = s.root.add(appcontext.Path{App: app.Name})
		}
		for _, c := range app.Clusters {
			g := s.site(c.Name).addGroup(parent)
			g.describe(app.Policy, c.Resources)
			groups[g.path] = g
			for _, r := range g.resources {
				resources[r.path] = r
			}
		}
	}

	tasks, objects := plan.Listed(tree)
	secrets := s.script.Secrets()
	s.learnSecrets(objects, secrets)
	holders := manifest.NewSecretHolders(secrets)
	for name, listed := range tasks {
		site := s.sites[name]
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
			site.add(r, s.shared[w])
		}
		site.index()
	}
}

// index sorts the head's objects into byName.
func (s *site) index() {
	s.byName = slices.DeleteFunc(slices.Clone(s.objects), func(o *object) bool { return o.of != nil })
	slices.SortFunc(s.byName, func(a, b *object) int { return compareName(a, b.ref.Identity) })
}

// addGroup adds an app's target on the cluster.
func (s *site) addGroup(app *group) *group {
	g := app.add(appcontext.Path{App: app.path.App, Cluster: s.target.Name})
	g.site, g.progress = s, s.progressOf(g.path)
	s.places = append(s.places, g)
	return g
}

// groupOf returns one of the cluster's targets, or nil.
func (s *site) groupOf(path appcontext.Path) *group {
	if i := slices.IndexFunc(s.places, func(g *group) bool { return g.path == path }); i >= 0 {
		return s.places[i]
	}
	return nil
}

// describe gives a new target its resources, and what the revision says of it.
func (g *group) describe(policy appcontext.Policy, resources []appcontext.Resource) {
	revision := g.site.script
	g.rolling, g.corrects = revision.App(g.path.App).Rollout != nil, policy.CorrectDrift
	target, known := revision.Target(g.path)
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
func (s *site) listLeaving() {
	if s.script == nil {
		return
	}
	if !slices.ContainsFunc(s.places, func(g *group) bool { return !g.leaving }) {
		for _, g := range slices.Clone(s.places) {
			s.removeGroup(g)
		}
		s.toldDown = false
		return
	}
	for _, app := range s.script.Apps {
		path := appcontext.Path{App: app.Name, Cluster: s.target.Name}
		if !s.script.Targets[path].Leaving || s.groupOf(path) != nil {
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
func (s *scene) place(placed store.Placed) {
	s.placedAt, s.script.Fleet = placed.Revision, cmp.Or(placed.Fleet, s.script.Fleet)
	s.fleetChanged = nil // The fleet may have changed again meanwhile.
	if len(placed.Paths) == 0 {
		return
	}
	receipts, replaced := map[*site][]store.Delivery{}, map[appcontext.Path]*group{}
	for _, path := range placed.Paths {
		site := s.site(path.Cluster)
		if _, taken := receipts[site]; !taken {
			receipts[site] = site.takeReceipts()
		}
		if g := site.groupOf(path); g != nil {
			replaced[path] = g
			site.removeGroup(g)
		}
		delete(s.script.Targets, path)
	}
	maps.Copy(s.script.Targets, placed.Spec.Targets)
	s.addTargets(placed.Tree)
	s.wanters = nil
	for _, app := range s.root.children {
		// The first of the worst clusters speaks for an app, and that must not depend on when each has joined.
		slices.SortStableFunc(app.children, func(a, b *group) int { return cmp.Compare(a.path.Cluster, b.path.Cluster) })
	}

	for site, all := range receipts {
		site.listLeaving()
		for _, d := range all {
			site.fileReceipt(d)
		}
	}
	for _, path := range placed.Paths {
		site := s.sites[path.Cluster]
		if g := site.groupOf(path); g != nil {
			g.succeed(replaced[path])
			site.grace(path)
		}
	}
	for site := range receipts {
		site.unsubscribe()
		site.watch()
	}
}

// takeReceipts returns all that the cluster has, so that they can be filed again once its objects have changed.
func (s *site) takeReceipts() (all []store.Delivery) {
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
func (s *site) removeGroup(g *group) {
	s.forget(g.path)
	for _, r := range slices.Concat(g.resources, g.dropped) {
		s.forget(r.path)
		s.told[r.path] = r.told
		for _, o := range slices.Concat(r.objects, r.earlier) {
			if o.result != nil {
				s.results[sameObject{s.target.Name, o.hash, o.ref.Identity}] = o.result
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
	s.places = slices.DeleteFunc(s.places, isIt)
	g.parent.children = slices.DeleteFunc(g.parent.children, isIt)
	g.parent.touch()
}

// forget notes that a path's record may or may not be in etcd, since the worker deletes it along with a rendering.
func (s *scene) forget(path appcontext.Path) {
	if key := path.ObservedKey(s.id); s.keys.has(key) {
		s.keys.written[key] = written{}
		s.obsolete = append(s.obsolete, key)
	}
}

// succeed gives a target that has just been placed what was seen of the one that it replaces, which may be nil.
// So an object that is in both does not read as unknown while the new subscription starts.
func (g *group) succeed(replaced *group) {
	s := g.site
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
			o.result = s.results[sameObject{s.target.Name, o.hash, o.ref.Identity}]
			if old := seen[o.ref]; old != nil && old.seen {
				o.seeAs(old)
				s.unseen--
				s.doubt(o, watchLag)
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
