package observe

import (
	"context"
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/health"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/store"
)

// scene is one context's tree, and what has been seen of it.
type scene struct {
	*observer
	id appcontext.ID
	// number counts the observer's scenes, and run is the request that this one was read for.
	number int
	run    int64
	// amended is the revision's count when it was read. script is nil unless it has one.
	amended int64
	script  *spec.Revision
	began   time.Time
	life    context.Context
	end     context.CancelFunc

	owner string
	keyed cluster.Keyer
	// kinds are the tree's own rules, and rules are those and the server's.
	kinds []appcontext.KindRule
	rules *health.Rules
	// redactor hides secretValues and the Secrets among declared, which are the head's and those of the revisions in past.
	redactor     *manifest.Redactor
	declared     []*manifest.Object
	secretValues []string
	past         past
	// results and told are what [scene.inherit] has taken over. The earlier revisions' objects, which come later, look here.
	results map[sameObject]*health.Verdict
	told    map[appcontext.Path]trouble
	// recalled has an earlier server's records of resources at earlier revisions, by key.
	recalled map[string]appcontext.Observed
	// compat lists the contexts that get an orchestrator's status keys.
	compat []appcontext.ID
	// compatOnly is set when those are all that is written: see [terminating].
	compatOnly bool

	root  *group
	sites map[string]*site
	// wanters is filled as [scene.wanting] needs it, which for most scenes is never.
	wanters map[manifest.Identity]map[string][]*object
	// unseen counts the objects of which nothing has been heard yet.
	unseen int
	// present is set once readers have been told that the context is observed,
	// and stored once the scene has had its first flush.
	present, stored bool
	// settling is set from a change of post until its first flush, which holds nothing back.
	settling bool
	endedRun int64
}

// group is the context, an app, or an app on a cluster.
type group struct {
	path      appcontext.Path
	parent    *group
	children  []*group
	site      *site
	resources []*resource
	// hooks are only listed for an orchestrator. The run has judged them, and they have no health.
	hooks []*resource
	// dropped are the resources that only an earlier revision has.
	dropped []*resource
	// leaving is set if the head takes the app off the cluster, or off all. It has a record only until that begins.
	leaving bool
	// snapshot is what the cluster has run of the app, and holding what it has.
	snapshot state.LastApplied
	holding  holding
	// rolling is set for an app with a rollout, and corrects for one that corrects drift.
	// unrendered stands in for the resources of a cluster that has none yet.
	rolling    bool
	corrects   bool
	unrendered appcontext.Observed
	dirty      bool
	// sum is how the head revision stands, and has how what is there does, if the head has not touched that.
	sum, has summary
}

func (g *group) touch() {
	for ; g != nil; g = g.parent {
		g.dirty = true
	}
}

func (g *group) add(path appcontext.Path) *group {
	child := &group{path: path, parent: g, dirty: true}
	g.children = append(g.children, child)
	return child
}

// resource is one status key's objects.
type resource struct {
	path    appcontext.Path
	group   *group
	objects []*object
	// earlier are the objects of earlier revisions that the cluster has instead.
	earlier []*object
	// unparsable resources have no objects, and will never be applied.
	unparsable bool
	hook       bool
	// dropped is set if only an earlier revision has it.
	dropped bool
	dirty   bool
	// shown is what etcd has, if anything, without the objects' statuses.
	shown appcontext.Observed
	// driftUnsure is set while a write of its status's drift may or may not have landed.
	driftUnsure bool
	// told is the trouble that the last event about it spoke of.
	told trouble
	// repair is nil if it is never applied again unasked. corrects is set if drift is a reason to.
	repair   *backoff
	corrects bool
}

func (o *observer) newScene(ctx context.Context, id appcontext.ID) (*scene, error) {
	lineage := o.post.Lineage
	content, err := o.Store.Load(ctx, lineage, id)
	if err != nil {
		return nil, err
	}
	tree := content.Tree
	if o.scene != nil && o.scene.id == id && o.scene.amended != o.post.Placed {
		o.keys = newKeys() // An amendment deletes some of them.
	}
	s := &scene{observer: o, id: id, began: time.Now(), owner: o.Store.Owner(lineage.ID), root: &group{dirty: true}, sites: map[string]*site{}}
	s.keyed, s.kinds, s.past.source = o.Store.Keyed, tree.Kinds, o.Store
	o.scenes++
	s.number, s.run, s.amended, s.script = o.scenes, lineage.Request.Run, o.post.Placed, content.Spec
	if s.rules, err = health.Compile(o.Kinds, tree.Kinds); err != nil {
		return nil, &appcontext.MalformedError{Key: id.Key() + "kinds/", Err: err}
	}
	if lineage.Name == "" {
		s.compat = append([]appcontext.ID{id}, o.post.StatusContexts...)
		s.compatOnly = terminating(o.post)
	}
	if err := o.keys.load(ctx, o.post); err != nil {
		return nil, err
	}
	s.build(tree)
	s.inherit(o.scene)
	s.life, s.end = context.WithCancel(ctx)
	for _, site := range s.sites {
		site.watch()
	}
	return s, nil
}

func (s *scene) build(tree *appcontext.Tree) {
	groups, resources := map[appcontext.Path]*group{}, map[appcontext.Path]*resource{}
	for _, app := range tree.Apps {
		appGroup := s.root.add(appcontext.Path{App: app.Name})
		groups[appGroup.path] = appGroup
		for _, c := range app.Clusters {
			g := appGroup.add(appcontext.Path{App: app.Name, Cluster: c.Name})
			groups[g.path] = g
			if s.sites[c.Name] == nil {
				target := cluster.Target{Name: c.Name, Account: plan.Account(s.post.Lineage, tree)}
				s.sites[c.Name] = &site{scene: s, target: target}
			}
			g.site, g.rolling = s.sites[c.Name], s.script.App(app.Name).Rollout != nil
			g.corrects = app.Policy.CorrectDrift
			g.site.places = append(g.site.places, g)
			place, scripted := s.script.Target(g.path)
			if scripted && place.Rendered == nil && !place.Stranded {
				g.unrendered = appcontext.Observed{Health: appcontext.Unknown, Reason: appcontext.ReasonNotApplied, Message: "it is not rendered until the cluster answers"}
				if place.Error != "" {
					g.unrendered = appcontext.Observed{Health: appcontext.Degraded, Reason: appcontext.ReasonRenderFailed, Message: place.Error}
				}
			}
			for _, listed := range c.Resources {
				r := &resource{path: appcontext.Path{App: app.Name, Cluster: c.Name, Resource: listed.Name}, group: g, dirty: true}
				if !place.Stranded {
					r.repair, r.corrects = &backoff{}, app.Policy.CorrectDrift
				}
				g.resources, resources[r.path] = append(g.resources, r), r
			}
		}
	}

	s.addLeaving(groups)

	tasks, objects := plan.Listed(tree)
	s.learnSecrets(objects, s.script.Secrets())
	holders := manifest.NewSecretHolders(s.script.Secrets())
	shared := map[wanted]*wanted{}
	for name, listed := range tasks {
		site := s.sites[name]
		for _, t := range listed {
			path := appcontext.Path{App: t.Placement.App, Cluster: name, Resource: t.Placement.Resource}
			r := resources[path]
			if t.Extra && len(s.compat) == 0 {
				continue
			} else if t.Extra {
				g := groups[appcontext.Path{App: path.App, Cluster: name}]
				r = &resource{path: path, group: g, hook: true}
				g.hooks = append(g.hooks, r)
			}
			if r.unparsable = t.Err != nil; r.unparsable {
				continue
			}
			w := wanted{t.Ref, t.Object.Hash, cluster.Expires(t.Ref, t.Object.JSON), holders.Include(t.Object)}
			if shared[w] == nil {
				shared[w] = new(w)
			}
			site.add(r, shared[w])
			s.unseen++
		}
		site.byName = slices.SortedFunc(slices.Values(site.objects), func(a, b *object) int { return compareName(a, b.ref.Identity) })
	}
}

// addLeaving adds the apps that the head removes from a cluster, since their removal waits for the cluster's other
// apps. A cluster that the head leaves altogether waits for none, and is not watched.
func (s *scene) addLeaving(groups map[appcontext.Path]*group) {
	for _, path := range s.script.Paths() {
		site := s.sites[path.Cluster]
		if site == nil || !s.script.Targets[path].Leaving {
			continue
		}
		app := appcontext.Path{App: path.App}
		if groups[app] == nil {
			groups[app] = s.root.add(app)
			groups[app].leaving = true
		}
		g := groups[app].add(path)
		g.site, g.leaving = site, true
		site.places = append(site.places, g)
	}
}

// sameObject is one manifest on one cluster, in any revision.
type sameObject struct {
	cluster, hash string
	id            manifest.Identity
}

// inherit takes over what only an earlier scene, or an earlier server, has seen:
// how a Job ended that is gone by now, and which troubles have had their event.
func (s *scene) inherit(earlier *scene) {
	before := map[appcontext.Path]*resource{}
	s.results, s.told, s.recalled = map[sameObject]*health.Verdict{}, map[appcontext.Path]trouble{}, map[string]appcontext.Observed{}
	if earlier != nil {
		if earlier.id == s.id {
			s.present, s.endedRun = earlier.present, earlier.endedRun
		}
		for name, site := range earlier.sites {
			s.sites[name].inherit(site)
			for _, o := range site.objects {
				before[o.resource.path] = o.resource
				if o.resource.told != (trouble{}) {
					s.told[o.resource.path] = o.resource.told
				}
				for _, each := range []*object{o, o.earlier} {
					if each != nil && each.result != nil {
						s.results[sameObject{name, each.hash, each.ref.Identity}] = each.result
					}
				}
			}
		}
	}
	for name, site := range s.sites {
		for _, o := range site.objects {
			r := o.resource
			o.result = s.results[sameObject{name, o.hash, o.ref.Identity}]
			if was := before[r.path]; was != nil {
				if r.told = was.told; earlier.id == s.id {
					r.shown = was.shown
				}
			}
			if stored, ok := s.keys.found[r.path.ObservedKey(s.id)]; ok {
				r.shown, r.told = stored, troubleOf(stored, trouble{})
				o.recall(stored)
			}
		}
	}
	for key, stored := range s.keys.found {
		if stored.Behind && stored.Counts == nil {
			s.recalled[key] = stored
		}
	}
	s.keys.found = nil
}

// recallEarlier is [scene.inherit] for an earlier revision's object, when there is an earlier server's record of it.
func (s *scene) recallEarlier(o *object) {
	key := o.resource.path.ObservedKey(s.id)
	if stored, ok := s.recalled[key]; ok && stored.Revision == o.of.number {
		o.resource.told = troubleOf(stored, trouble{})
		o.recall(stored)
	}
	delete(s.recalled, key)
}

func (s *scene) close() {
	if s != nil {
		s.end()
	}
}

// deliver notes receipts.
func (s *scene) deliver(deliveries []store.Delivery) {
	if s == nil {
		return
	}
	for _, d := range deliveries {
		s.sites[d.Cluster].deliver(d)
	}
}

// redeliver begins a new post, with the whole inventory.
func (s *scene) redeliver(deliveries []store.Delivery) {
	s.forgetUnlisted(deliveries)
	if s.post.Lineage.Head.Outcome.State == appcontext.Instantiated {
		s.past = past{source: s.past.source} // No cluster needs them any more.
	}
	for _, site := range s.sites {
		site.strays, site.stale = nil, true
		for _, g := range site.places {
			g.snapshot = state.LastApplied{}
			if g.holding.arrival != arrived {
				g.touchAll() // What is said of the head depends on whether the run has ended.
			}
		}
	}
	s.deliver(deliveries)
	s.settling = true
	if !s.post.Running {
		s.endedRun = s.post.Lineage.Request.Run
	}
	for _, site := range s.sites {
		for _, o := range site.objects {
			if len(s.compat) > 0 {
				o.resource.group.touch() // Its collected status names the run that has ended.
			}
			// A run rewrites the resource's status, and the drift in it must be put back.
			if o.drift != "" || o.verdict.Reason == appcontext.ReasonNotApplied {
				o.touch()
			}
		}
	}
	s.root.touch()
}
