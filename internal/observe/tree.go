package observe

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/health"
	"github.com/mcsync/mcsync/internal/model/hold"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/store"
)

// observedTree is one context's tree, and what has been seen of it.
type observedTree struct {
	*observer
	id appcontext.ID
	// number counts the observer's trees, and run is the request that this one was read for.
	number int
	run    int64
	// spec is nil unless the tree was rendered from a bundle. placedAt is the revision of etcd up to which its targets are known.
	spec     *spec.Revision
	placedAt int64
	// held has the clusters on which a target was held at the last flush.
	held    []string
	account cluster.Account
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
	declared     map[declaration]*manifest.Object
	secretValues map[string]bool
	past         past
	// results and told are what [observedTree.inherit] has taken over. The earlier revisions' objects, which come later, look here.
	results map[sameObject]*health.Verdict
	told    map[appcontext.Path]trouble
	// recalled has an earlier server's records of resources at earlier revisions, by key.
	recalled map[string]appcontext.Observed
	// compat lists the contexts that get an orchestrator's status keys.
	compat []appcontext.ID
	// compatOnly is set when those are all that is written: see [terminating].
	compatOnly bool

	// published are the targets' outputs as etcd has them.
	published map[appcontext.Path]state.Outputs

	root *group
	// clusters also has the clusters that only the inventory knows, since a target's receipts may arrive before the target.
	clusters map[string]*watchedCluster
	// shared has each distinct object of the head once.
	shared map[wanted]*wanted
	// progress is by target, and also has those that are yet to arrive.
	progress map[appcontext.Path]*progress
	// running is set while the lineage has an unfinished request, or tasks. worked has the clusters that those have touched.
	running bool
	worked  map[*watchedCluster]bool
	// claims counts those under which the tree has been observed. Each begins with no graces.
	claims int
	// obsolete are the keys of targets that were replaced or dropped since the last flush.
	obsolete []string
	// byHash is filled as [observedTree.objectsWithHash] needs it, which for most trees is never.
	byHash map[manifest.Identity]map[string][]*object
	// unseen counts the objects of which nothing has been heard yet.
	unseen int
	// present is set once readers have been told that the context is observed,
	// and stored once the tree has had its first flush.
	present, stored bool
	// settling is set from a change of claim until its first flush, which holds nothing back.
	settling bool
	endedRun int64
}

// group is one level of the roll-up: the context, an app, or a target.
type group struct {
	path      appcontext.Path
	parent    *group
	children  []*group
	cluster   *watchedCluster
	resources []*resource
	// hooks are only listed for an orchestrator. The run has judged them, and they have no health.
	hooks []*resource
	// dropped are the resources that only an earlier revision has.
	dropped []*resource
	// leaving is set if the head takes the app off the cluster, or off all. It has a record only until that begins.
	leaving bool
	// progress is what the worker has recorded of a target, and holding is which revision its cluster has.
	*progress
	holding holding
	// hold is what holds a target. The context's sums those up.
	hold hold.Found
	// producer is nil until a target with outputs has been Ready.
	producer *producer
	// interim is as in [spec.Target].
	interim int64
	// warming is set while a target that has just been placed waits to hear from its cluster.
	warming bool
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

// child returns the one with a path, or nil.
func (g *group) child(path appcontext.Path) *group {
	if i := slices.IndexFunc(g.children, func(child *group) bool { return child.path == path }); i >= 0 {
		return g.children[i]
	}
	return nil
}

func (g *group) add(path appcontext.Path) *group {
	child := &group{path: path, parent: g}
	g.children = append(g.children, child)
	child.touch()
	return child
}

// resource is one entry of a target, with the objects in its manifest. It has one status, and one observed record.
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

// readTree reads a context, and begins to watch its clusters.
func (o *observer) readTree(ctx context.Context, id appcontext.ID) (*observedTree, error) {
	content, err := o.Store.Load(ctx, o.claim.Lineage, id)
	if err != nil {
		return nil, err
	}
	if err := o.keys.load(ctx, o.claim); err != nil {
		return nil, err
	}
	s, err := o.buildTree(content, o.Store.Owner(o.claim.Lineage.ID), o.Store)
	if err != nil {
		return nil, err
	}
	s.keyed, s.placedAt = o.Store.Keyed, o.claim.Revision()
	for _, watched := range s.clusters {
		watched.watch()
	}
	return s, nil
}

// buildTree builds the groups of a context, and takes over what the observer has seen before. It does no I/O.
func (o *observer) buildTree(content store.Content, owner string, earlier archive) (*observedTree, error) {
	lineage, tree := o.claim.Lineage, content.Tree
	rules, err := health.Compile(o.Kinds, tree.Kinds)
	if err != nil {
		return nil, &appcontext.MalformedError{Key: tree.ID.Key() + "kinds/", Err: err}
	}
	o.trees++
	s := &observedTree{
		observer: o, id: tree.ID, number: o.trees, run: lineage.Request.Run, spec: content.Spec, began: time.Now(),
		owner: owner, account: plan.Account(lineage, tree), kinds: tree.Kinds, rules: rules, past: past{source: earlier},
		declared: map[declaration]*manifest.Object{}, secretValues: map[string]bool{},
		root: &group{dirty: true}, clusters: map[string]*watchedCluster{}, shared: map[wanted]*wanted{},
		progress: map[appcontext.Path]*progress{}, worked: map[*watchedCluster]bool{},
	}
	if lineage.Name == "" {
		s.compat = append([]appcontext.ID{s.id}, o.claim.StatusContexts...)
		s.compatOnly = terminating(o.claim)
	}
	s.addTargets(tree)
	for _, name := range slices.Sorted(maps.Keys(s.clusters)) {
		s.clusters[name].listLeaving()
	}
	s.inherit(o.tree)
	s.life, s.end = context.WithCancel(o.life)
	return s, nil
}

// clusterNamed returns the one with a name, which is made if there is none.
func (s *observedTree) clusterNamed(name string) *watchedCluster {
	if s.clusters[name] == nil {
		s.clusters[name] = &watchedCluster{observedTree: s, name: name, access: cluster.Target{Name: name, Account: s.account}}
	}
	return s.clusters[name]
}

// sameObject is one manifest on one cluster, in any revision.
type sameObject struct {
	cluster, hash string
	id            manifest.Identity
}

// inherit takes over what only an earlier tree, or an earlier server, has seen:
// how a Job ended that is gone by now, and which troubles have had their event.
func (s *observedTree) inherit(earlier *observedTree) {
	before := map[appcontext.Path]*resource{}
	s.results, s.told, s.recalled = map[sameObject]*health.Verdict{}, map[appcontext.Path]trouble{}, map[string]appcontext.Observed{}
	if earlier != nil {
		if earlier.id == s.id {
			s.present, s.endedRun = earlier.present, earlier.endedRun
		}
		for name, watched := range earlier.clusters {
			s.clusters[name].inherit(watched)
			for _, o := range watched.objects {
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
	for name, watched := range s.clusters {
		for _, o := range watched.objects {
			r := o.resource
			o.result = s.results[sameObject{name, o.hash, o.ref.Identity}]
			if was := before[r.path]; was != nil {
				r.told = was.told
				if earlier.id == s.id {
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

// recallEarlier is [observedTree.inherit] for an earlier revision's object, when there is an earlier server's record of it.
func (s *observedTree) recallEarlier(o *object) {
	key := o.resource.path.ObservedKey(s.id)
	if stored, ok := s.recalled[key]; ok && stored.Revision == o.of.number {
		o.resource.told = troubleOf(stored, trouble{})
		o.recall(stored)
	}
	delete(s.recalled, key)
}

// close also stops the alarms, which would keep the tree and its manifests in memory until they ring.
func (s *observedTree) close() {
	if s == nil {
		return
	}
	s.end()
	for _, watched := range s.clusters {
		if watched.alarm != nil {
			watched.alarm.Stop()
		}
	}
}
