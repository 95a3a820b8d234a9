package diff

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/reconcile/execute"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
)

// Collector observes a dry run. It is a [reconcile.Observer].
type Collector struct {
	revision *spec.Revision
	account  cluster.Account
	clusters *Clusters
	// passes are in the order in which they began.
	passes []*recordedPass
	// blocked has, for each target that is not applied or removed because of another, that other one.
	blocked map[appcontext.Path]appcontext.Path
	// unpruned has, by cluster, what is not pruned because of a target.
	unpruned map[string]unpruned

	mu sync.Mutex
	// remarks are by cluster, and do not belong to a node.
	remarks map[string][]finding
	// released are the Secrets of the Helm releases that are taken over.
	released []*manifest.Object
}

type unpruned struct {
	doomed []*plan.Task
	cause  appcontext.Path
}

// recordedPass listens to one of the dry run's.
type recordedPass struct {
	*execute.Pass
	collector *Collector
	// ends are of the nodes that have something to show, in no order.
	ends []end
}

// end is how a node has ended. cause is the node whose failure has kept it from running, or [graph.None].
type end struct {
	pass *recordedPass
	id   graph.ID
	execute.Report
	cause graph.ID
}

func (e end) step() plan.Step { return e.pass.Plan.Steps[e.id] }

// NewCollector returns the observer for a run of a revision, which may be nil, on these clusters.
func NewCollector(revision *spec.Revision, account cluster.Account, clusters *Clusters) *Collector {
	return &Collector{
		revision: revision, account: account, clusters: clusters,
		blocked: map[appcontext.Path]appcontext.Path{}, unpruned: map[string]unpruned{}, remarks: map[string][]finding{},
	}
}

// Follow implements [reconcile.Observer].
func (c *Collector) Follow(p *execute.Pass) execute.Listener {
	c.passes = append(c.passes, &recordedPass{Pass: p, collector: c})
	return c.passes[len(c.passes)-1]
}

// Blocked implements [reconcile.Observer].
func (c *Collector) Blocked(target, cause appcontext.Path) { c.blocked[target] = cause }

// Unpruned implements [reconcile.Observer].
func (c *Collector) Unpruned(name string, doomed []*plan.Task, cause appcontext.Path) {
	c.unpruned[name] = unpruned{doomed, cause}
}

// Moved implements [reconcile.Observer].
func (c *Collector) Moved(name string) {
	c.Doubt(appcontext.Path{Cluster: name}, "it has been accepted in another cluster's place, so it gets a first install, whose hooks and steps may differ from those shown")
}

func (*recordedPass) Waiting(graph.ID, appcontext.Reason, string) {}
func (*recordedPass) Removed(execute.Removal)                     {}
func (*recordedPass) Ended()                                      {}

func (p *recordedPass) Decided(a graph.Action, report execute.Report) {
	switch step := p.Plan.Steps[a.Node]; {
	case a.Verb == graph.Retry, step.Action.OnlyWaits(), step.Action == plan.Admit, report.Fault == nil && report.Result.Outcome == cluster.Unchanged:
	case a.Verb == graph.Skip:
		if a.Cause != graph.None && step.Task != nil {
			p.ends = append(p.ends, end{pass: p, id: a.Node, cause: a.Cause})
		}
	case step.Action != plan.Join || a.Verb == graph.Succeed && step.Terms != nil && step.Mark == plan.PartBegun:
		p.ends = append(p.ends, end{p, a.Node, report, graph.None})
	}
}

func (p *recordedPass) Warned(w execute.Warning) {
	p.collector.remark(w.Path.Cluster, finding{section: warning, Difference: Difference{Change: Warning, App: w.Path.App, Object: w.Object, Reason: w.Reason, Message: w.Text}})
}

// Doubt adds something about a cluster, or about an app on it, that the run cannot show. It may be called from any goroutine.
func (c *Collector) Doubt(path appcontext.Path, message string) {
	c.remark(path.Cluster, finding{Difference: Difference{Change: Unknown, App: path.App, Message: message}})
}

func (c *Collector) remark(name string, f finding) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.remarks[name] = append(c.remarks[name], f)
}

// Differences returns them in the order of the graph, with prunes, warnings and errors last.
func (c *Collector) Differences() []Difference {
	ends := c.inOrder()
	names := sets.KeySet(ends).Union(sets.KeySet(c.remarks)).Union(sets.KeySet(c.unpruned))
	waiting := map[string][]string{}
	for _, path := range c.revision.Paths() {
		if _, blocked := c.blocked[path]; blocked && c.revision.Targets[path].Wanted() {
			names.Insert(path.Cluster)
			waiting[path.Cluster] = append(waiting[path.Cluster], path.App)
		}
	}
	patches, all := newPatcher(c.redactor()), findings{index: map[likeness]int{}}
	for _, name := range sets.List(names) {
		w := walk{
			Collector: c, patches: patches, cluster: name, outage: c.clusters.Outage(name),
			forgotten: c.clusters.earlier.forgotten(name), shown: map[manifest.Identity]string{},
		}
		remarks := c.remarks[name]
		slices.SortStableFunc(remarks, func(a, b finding) int { return cmp.Or(cmp.Compare(a.App, b.App), cmp.Compare(a.Object, b.Object)) })
		for _, f := range slices.Concat(w.findings(ends[name], waiting[name]), remarks) {
			f.Object = patches.redactor.HideInName(f.Object)
			for _, text := range []*string{&f.Step, &f.Message} {
				*text = patches.hideText(*text)
			}
			if f.Change != Error {
				f.Offline = w.outage != nil
			}
			all.add(name, f)
		}
	}
	for _, path := range c.revision.Paths() {
		if f := c.unplanned(path); f.Change != "" {
			all.add(path.Cluster, f)
		}
	}
	return all.differences()
}

// inOrder returns each cluster's nodes app by app, each after those that it depends on, and otherwise in the order of their plans.
func (c *Collector) inOrder() map[string][]end {
	places := map[string]int{}
	var place func(app string)
	place = func(app string) {
		if places[app] == 0 {
			for _, d := range c.revision.App(app).DependsOn {
				place(d.App)
			}
			places[app] = len(places) + 1
		}
	}
	for i := 0; c.revision != nil && i < len(c.revision.Apps); i++ {
		place(c.revision.Apps[i].Name)
	}
	placeOf := func(e end) int {
		switch step := e.step(); {
		case step.Terms != nil:
			return places[step.Path.App]
		case step.Task != nil:
			return places[step.Task.Placement.App]
		default:
			return 0
		}
	}
	byCluster := map[string][]end{}
	for _, p := range c.passes {
		slices.SortFunc(p.ends, func(a, b end) int { return cmp.Compare(a.id, b.id) })
		byCluster[p.Plan.Cluster] = append(byCluster[p.Plan.Cluster], p.ends...)
	}
	for _, ends := range byCluster {
		slices.SortStableFunc(ends, func(a, b end) int { return cmp.Compare(placeOf(a), placeOf(b)) })
	}
	return byCluster
}

// unplanned is what there is to say of an app on a cluster that has no nodes in the graph.
func (c *Collector) unplanned(path appcontext.Path) finding {
	switch place := c.revision.Targets[path]; {
	case place.Error != "":
		return finding{section: failing, Difference: Difference{Change: Error, App: path.App, Reason: appcontext.ReasonRenderFailed, Message: place.Error}}
	case place.Stranded:
		const message = "the cluster no longer matches, and keeps the app unless --prune-clusters is given"
		return finding{section: removing, Difference: Difference{Change: Keep, App: path.App, Reason: appcontext.ReasonUnselected, Message: message}}
	default:
		return finding{}
	}
}

// redactor knows the Secrets of this revision and of the earlier ones, and the live ones that the run has seen.
func (c *Collector) redactor() *manifest.Redactor {
	earlier, seen := c.clusters.earlier, sets.New[*manifest.Object]()
	objects := slices.AppendSeq(slices.Clone(c.released), maps.Values(earlier.objects))
	for _, p := range c.passes {
		seen.Insert(p.Plan.Objects...)
		for _, e := range p.ends {
			t := e.step().Task
			for _, live := range [][]byte{e.Result.Before, e.Result.After} {
				if live != nil && t != nil && t.Ref.IsSecret() {
					objects = append(objects, &manifest.Object{Identity: t.Ref.Identity, JSON: live})
				}
			}
		}
	}
	objects = append(objects, seen.UnsortedList()...)
	return manifest.NewRedactor(objects, slices.Concat(earlier.secrets, c.revision.Secrets())...)
}

// objectName is as a reader should see it. A generated name is not known before the apply.
func objectName(id manifest.Identity, t *plan.Task, created bool) string {
	if created && t.Object.GenerateName != "" {
		id.Name = t.Object.GenerateName + "*"
	}
	return id.String()
}

// isCustom reports whether something outside Kubernetes defines the kinds of an API group.
func isCustom(group string) bool { return strings.Contains(group, ".") }
