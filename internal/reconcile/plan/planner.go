package plan

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/render/patch"
)

// Planner compiles plans for one revision. It is not safe for concurrent use.
type Planner struct {
	lineage state.Lineage
	tree    *appcontext.Tree
	// fromBundle is set if the revision was rendered from a bundle. Its clusters then have a journal.
	fromBundle bool
	apps       []*app
	// placements has each cluster's, in the order of the apps.
	placements map[string][]*placement
	parser     parser
	// secrets are the values of the secret parameters, and holders the objects whose hashes are keyed.
	secrets []string
	holders manifest.SecretHolders
	// hider is nil, or knows the first so many of the parser's objects.
	hider  *manifest.Redactor
	hidden int
	// wanters is nil until a prune needs it.
	wanters map[manifest.Identity][]string
}

// app is what an app's targets share.
type app struct {
	spec.App
	tree *appcontext.App
	// index is its place among the apps.
	index int
	// ignored is App.Ignore, compiled.
	ignored patch.Ignored
	// depth is the length of its longest chain of dependencies.
	depth int
	// needed is set if another app depends on it, and awaited if one waits for its health.
	needed, awaited bool
}

// placement is what the revision says of one app on one cluster.
type placement struct {
	*app
	// listed has its resources and, in an orchestrator's tree, its hooks.
	listed appcontext.Cluster
	// target is zero unless the revision is from a bundle.
	target spec.Target
}

// Cluster is what is known of one at the moment when a plan is compiled.
type Cluster struct {
	Name string
	// Inventory is what may be on it.
	Inventory []state.Entry
	// LastApplied and Executions are its part of the journal, by app.
	LastApplied map[string]state.LastApplied
	Executions  map[string][]state.Execution
	// Gone is set if it was removed by force. What is not wanted on it is given up.
	Gone bool
	// KeepOrphans spares the objects of apps that the revision does not place here. A
	// rollback may have left them behind, and a target that is not rendered yet may want them under a new name.
	KeepOrphans bool
	// KeepLeaving spares the apps that the revision takes off the cluster, once the request that should have done so has ended.
	KeepLeaving bool
	Now         time.Time
}

// New returns a planner for a lineage's request. revision is nil unless the tree was rendered from a bundle.
// In an uninstall the tree only says whose status an object is.
func New(lineage state.Lineage, tree *appcontext.Tree, revision *spec.Revision) (*Planner, error) {
	p := &Planner{
		lineage: lineage, tree: tree, fromBundle: revision != nil, placements: map[string][]*placement{},
		parser: parser{reinstalls: lineage.Reinstalls}, secrets: revision.Secrets(),
	}
	p.holders = manifest.NewSecretHolders(p.secrets)
	for i := range tree.Apps {
		a := p.addApp(&tree.Apps[i], revision)
		for _, listed := range a.tree.Clusters {
			target, _ := revision.Target(appcontext.Path{App: a.Name, Cluster: listed.Name})
			p.placements[listed.Name] = append(p.placements[listed.Name], &placement{a, listed, target})
		}
	}
	for _, path := range revision.Paths() {
		if target := revision.Targets[path]; target.Leaving {
			if p.app(path.App) == nil {
				p.addApp(&appcontext.App{Name: path.App, Namespace: revision.App(path.App).Namespace}, revision)
			}
			p.Replace(path, &target)
		}
	}
	if err := cmp.Or(p.compileIgnored(), p.rank()); err != nil {
		return nil, &appcontext.MalformedError{Key: tree.ID.Key(), Err: err}
	}
	return p, nil
}

func (p *Planner) addApp(tree *appcontext.App, revision *spec.Revision) *app {
	a := &app{App: revision.App(tree.Name), tree: tree, index: len(p.apps)}
	a.Name = tree.Name
	a.DependsOn = append(Dependencies(*tree), a.DependsOn...)
	p.apps = append(p.apps, a)
	return a
}

func (p *Planner) app(name string) *app {
	if i := slices.IndexFunc(p.apps, func(a *app) bool { return a.Name == name }); i >= 0 {
		return p.apps[i]
	}
	return nil
}

func (p *Planner) uninstalls() bool { return p.lineage.Request.Operation == appcontext.Uninstall }

// rank sets each app's depth. It drops the dependencies on apps that are gone already.
func (p *Planner) rank() error {
	names, needs := make([]string, len(p.apps)), map[string][]string{}
	for i, a := range p.apps {
		names[i] = a.Name
		a.DependsOn = slices.DeleteFunc(a.DependsOn, func(d spec.Dependency) bool { return p.app(d.App) == nil })
		for _, d := range a.DependsOn {
			needs[a.Name] = append(needs[a.Name], d.App)
		}
	}
	order, err := inOrder(names, needs)
	if err != nil && p.uninstalls() {
		// A tree that was broken after its install must not stand in the way.
		for _, a := range p.apps {
			a.DependsOn = nil
		}
		return nil
	}
	for _, i := range order {
		for _, d := range p.apps[i].DependsOn {
			other := p.app(d.App)
			p.apps[i].depth = max(p.apps[i].depth, other.depth+1)
			other.needed = true
			other.awaited = other.awaited || d.Ready
		}
	}
	return err
}

// Apps returns the revision's, with a tree's own dependencies among theirs.
func (p *Planner) Apps() []spec.App {
	apps := make([]spec.App, len(p.apps))
	for i, a := range p.apps {
		apps[i] = a.App
	}
	return apps
}

// Clusters returns the names of those on which the revision has a target, in no order.
func (p *Planner) Clusters() iter.Seq[string] { return maps.Keys(p.placements) }

// AppsOn yields the apps that have a target on a cluster.
func (p *Planner) AppsOn(cluster string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, placed := range p.placements[cluster] {
			if !yield(placed.Name) {
				return
			}
		}
	}
}

// Replace takes in a target that has been rendered anew, or with nil, one that the revision no longer has.
func (p *Planner) Replace(path appcontext.Path, target *spec.Target) {
	if p.wanters != nil {
		defer p.reindex(path.Cluster, p.wantedBy(path.Cluster))
	}
	all := slices.DeleteFunc(p.placements[path.Cluster], func(old *placement) bool { return old.Name == path.App })
	if target != nil {
		next := &placement{p.app(path.App), appcontext.Cluster{Name: path.Cluster}, *target}
		if rendered := target.Rendered; rendered != nil {
			next.listed.Resources = rendered.Resources
			p.learnSecrets(slices.Concat(rendered.Secrets, rendered.Derived))
		}
		all = append(all, next)
		slices.SortFunc(all, func(a, b *placement) int { return cmp.Compare(a.index, b.index) })
	}
	p.placements[path.Cluster] = all
}

func (p *Planner) learnSecrets(values []string) {
	if fresh := sets.New(values...).Delete(p.secrets...); fresh.Len() > 0 {
		p.secrets = slices.Concat(p.secrets, sets.List(fresh))
		p.holders, p.hider = manifest.NewSecretHolders(p.secrets), nil
	}
}

// redactor knows the Secrets of every cluster that has been outlined, since a value that one of them gets may be quoted by another.
func (p *Planner) redactor() *manifest.Redactor {
	if objects := p.parser.distinct; p.hider == nil || p.hidden < len(objects) {
		p.hider, p.hidden = manifest.NewRedactor(objects, p.secrets...), len(objects)
	}
	return p.hider
}

// wantedOn returns the clusters that want an object, by name. One with no namespace stands for that object in any.
func (p *Planner) wantedOn(id manifest.Identity) []string {
	if p.wanters == nil {
		p.wanters = map[manifest.Identity][]string{}
		for _, name := range slices.Sorted(p.Clusters()) {
			for id := range p.wantedBy(name) {
				p.wanters[id] = append(p.wanters[id], name)
			}
		}
	}
	return p.wanters[id]
}

func (p *Planner) wantedBy(cluster string) sets.Set[manifest.Identity] {
	wanted := sets.New[manifest.Identity]()
	for _, placed := range p.placements[cluster] {
		for _, resource := range placed.listed.Resources {
			for _, t := range p.parser.tasks(p.tree, placed.tree, cluster, resource) {
				wanted.Insert(spellings(t.Ref.Identity)...)
			}
		}
	}
	return wanted
}

// reindex follows a change to what a cluster wants. Running plans share the lists, so each is replaced and not edited.
func (p *Planner) reindex(cluster string, before sets.Set[manifest.Identity]) {
	for id := range p.wantedBy(cluster).SymmetricDifference(before) {
		on := p.wanters[id]
		if i, listed := slices.BinarySearch(on, cluster); listed {
			p.wanters[id] = slices.Concat(on[:i], on[i+1:])
		} else {
			p.wanters[id] = slices.Concat(on[:i], []string{cluster}, on[i:])
		}
	}
}
