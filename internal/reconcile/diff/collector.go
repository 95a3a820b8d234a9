package diff

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/reconcile/execute"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
)

// Collector observes a dry run.
type Collector struct {
	run      *execute.Execution
	script   *spec.Revision
	clusters *Clusters
	// ends has the nodes that have something to show.
	ends map[graph.ID]end

	mu sync.Mutex
	// remarks are by cluster, and do not belong to a node.
	remarks map[string][]finding
	// released are the Secrets of the Helm releases that are taken over.
	released []*manifest.Object
}

// end is how a node has ended. cause is the node whose failure has kept it from running, or [graph.None].
type end struct {
	execute.Report
	cause graph.ID
}

// NewCollector returns the observer for a run of a script, which may be nil, on these clusters.
func NewCollector(run *execute.Execution, s *spec.Revision, clusters *Clusters) *Collector {
	return &Collector{run: run, script: s, clusters: clusters, ends: map[graph.ID]end{}, remarks: map[string][]finding{}}
}

// Waiting implements [execute.Observer]. A dry run waits for nothing.
func (*Collector) Waiting(graph.ID, appcontext.Reason, string) {}

// Decided implements [execute.Observer].
func (c *Collector) Decided(a graph.Action, report execute.Report) {
	step := c.run.Plan.Steps[a.Node]
	switch {
	case a.Verb == graph.Retry, step.Action.OnlyWaits(), report.Fault == nil && report.Result.Outcome == cluster.Unchanged:
	case a.Verb == graph.Skip:
		if a.Cause != graph.None && step.Task != nil {
			c.ends[a.Node] = end{cause: a.Cause}
		}
	case step.Action != plan.Join || a.Verb == graph.Succeed && step.Terms != nil && step.Mark == plan.PartBegun:
		c.ends[a.Node] = end{report, graph.None}
	}
}

// Warn is the engine's OnWarning.
func (c *Collector) Warn(w execute.Warning) {
	c.remark(w.Path.Cluster, finding{section: warning, Difference: Difference{Change: Warning, App: w.Path.App, Object: w.Object, Reason: w.Reason, Message: w.Text}})
}

// Doubt adds something about a cluster that the run cannot show. It may be called from any goroutine.
func (c *Collector) Doubt(name, message string) {
	c.remark(name, finding{Difference: Difference{Change: Unknown, Message: message}})
}

func (c *Collector) remark(name string, f finding) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.remarks[name] = append(c.remarks[name], f)
}

// Differences returns them in the order of the graph, with prunes, warnings and errors last.
func (c *Collector) Differences() []Difference {
	p := c.run.Plan
	nodes := make([][]graph.ID, len(p.Branches))
	for _, id := range c.inOrder() {
		nodes[p.Steps[id].Branch] = append(nodes[p.Steps[id].Branch], id)
	}
	patches, all := &patcher{redactor: c.redactor(), cache: map[comparison]patch{}, hidden: map[string]string{}}, findings{index: map[likeness]int{}}
	for lane, branch := range p.Branches {
		w := walk{
			Collector: c, patches: patches, cluster: branch.Cluster, outage: c.clusters.Outage(branch.Cluster),
			forgotten: c.clusters.earlier.forgotten(branch.Cluster), shown: map[manifest.Identity]string{},
		}
		remarks := c.remarks[branch.Cluster]
		slices.SortStableFunc(remarks, func(a, b finding) int { return cmp.Or(cmp.Compare(a.App, b.App), cmp.Compare(a.Object, b.Object)) })
		for _, f := range slices.Concat(w.findings(nodes[lane]), remarks) {
			f.Object = patches.redactor.HideInName(f.Object)
			for _, text := range []*string{&f.Step, &f.Message} {
				*text = patches.hideText(*text)
			}
			if f.Change != Error {
				f.Offline = w.outage != nil
			}
			all.add(branch.Cluster, f)
		}
	}
	for _, path := range c.script.Paths() {
		if f := c.unplanned(path); f.Change != "" {
			all.add(path.Cluster, f)
		}
	}
	return all.differences()
}

// inOrder returns the nodes app by app, each after those that it depends on, and otherwise in the order of the graph.
func (c *Collector) inOrder() []graph.ID {
	places := map[string]int{}
	var place func(app string)
	place = func(app string) {
		if places[app] == 0 {
			for _, d := range c.script.App(app).DependsOn {
				place(d.App)
			}
			places[app] = len(places) + 1
		}
	}
	for i := 0; c.script != nil && i < len(c.script.Apps); i++ {
		place(c.script.Apps[i].Name)
	}
	placeOf := func(id graph.ID) int {
		switch step := c.run.Plan.Steps[id]; {
		case step.Terms != nil:
			return places[step.Path.App]
		case step.Task != nil:
			return places[step.Task.Placement.App]
		default:
			return 0
		}
	}
	return slices.SortedFunc(maps.Keys(c.ends), func(a, b graph.ID) int { return cmp.Or(cmp.Compare(placeOf(a), placeOf(b)), cmp.Compare(a, b)) })
}

// unplanned is what there is to say of an app on a cluster that has no nodes in the graph.
func (c *Collector) unplanned(path appcontext.Path) finding {
	switch place := c.script.Targets[path]; {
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
	p, earlier := c.run.Plan, c.clusters.earlier
	objects := slices.AppendSeq(slices.Concat(p.Objects, c.released), maps.Values(earlier.objects))
	for id, e := range c.ends {
		t := p.Steps[id].Task
		if t == nil || !t.Ref.IsSecret() {
			continue
		}
		for _, live := range [][]byte{e.Result.Before, e.Result.After} {
			if live != nil {
				objects = append(objects, &manifest.Object{Identity: t.Ref.Identity, JSON: live})
			}
		}
	}
	return manifest.NewRedactor(objects, slices.Concat(earlier.secrets, c.script.Secrets())...)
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
