package rsync

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/text/spell"
)

// drawing is a graph in the making.
type drawing struct {
	Graph
	store.Progress
	query GraphQuery
	hide  func(string) string
}

func (d *drawing) add(n Node) string {
	n.ID, n.Label = "n"+strconv.Itoa(len(d.Nodes)+1), d.hide(n.Label)
	d.Nodes = append(d.Nodes, n)
	return n.ID
}

func (d *drawing) follow(from, to string) {
	if from != "" {
		d.Edges = append(d.Edges, Edge{From: from, To: to, Kind: EdgeOrder})
	}
}

func (d *drawing) apps() error {
	ids := map[string]string{}
	for _, app := range d.Spec.Apps {
		if cmp.Or(d.query.App, app.Name) != app.Name {
			continue
		}
		clusters := clustersOf(d.Spec, app.Name)
		detail := fmt.Sprintf("on %d clusters", len(clusters))
		if len(clusters) == 1 {
			detail = "on " + clusters[0]
		}
		last := d.add(Node{Kind: NodeApp, Label: app.Name, Detail: detail})
		ids[app.Name] = last
		if app.Rollout != nil && d.query.Plan == "" {
			last = d.rollout(app, last)
		}
		// Those that the app file names go first in a rollout too.
		for _, name := range slices.Concat(app.Clusters, clusters) {
			if cmp.Or(d.query.Cluster, name) == name {
				if err := d.place(appcontext.Path{App: app.Name, Cluster: name}, last); err != nil {
					return err
				}
				break
			}
		}
	}
	for _, app := range d.Spec.Apps {
		for _, dep := range app.DependsOn {
			if ids[dep.App] != "" && ids[app.Name] != "" {
				d.Edges = append(d.Edges, Edge{ids[dep.App], ids[app.Name], EdgeDependency, d.terms(app.Name, dep)})
			}
		}
	}
	return nil
}

// terms says what a dependency waits for, and where.
func (d *drawing) terms(app string, dep spec.Dependency) string {
	same, elsewhere := false, false
	for _, name := range clustersOf(d.Spec, app) {
		_, there := d.Spec.Targets[appcontext.Path{App: dep.App, Cluster: name}]
		same, elsewhere = same || there, elsewhere || !there
	}
	text := "Applied"
	if dep.Ready {
		text = "Ready"
	}
	switch {
	case dep.All || !same:
		text += " on all its clusters"
	case elsewhere:
		text += " on the same cluster, or else on all"
	default:
		text += " on the same cluster"
	}
	if dep.Wait > 0 {
		text += ", then " + dep.Wait.String()
	}
	return text
}

func (d *drawing) rollout(app spec.App, after string) string {
	rollouts := rolloutsOf(d.Lineage, d.Spec)
	named := rollouts[slices.IndexFunc(rollouts, func(r spec.NamedRollout) bool {
		return slices.ContainsFunc(r.Apps, func(a spec.App) bool { return a.Name == app.Name })
	})]
	n := Node{Kind: NodeRollout, Label: "rollout " + describeSteps(app.Rollout.Steps)}
	if stages := app.Rollout.Stages; stages != nil {
		n.Label = "rollout " + stages[0].Name
		for _, stage := range stages[1:] {
			n.Label += ", " + stage.Name
		}
	}
	if r := newCourse(d.Lineage, named, d.Rollouts[named.Name]).shown(); d.Lineage.Installed() {
		n.State, n.Detail = PlanInProgress, fmt.Sprintf("step %d of %d, %d of %d ready", r.Step, r.StepCount, r.Ready, r.Total)
		switch {
		case r.StopMessage != "":
			n.State = PlanFatalError
		case r.Passed:
			n.State = PlanComplete
		}
		if r.Paused {
			n.Detail += ", paused"
		}
	}
	id := d.add(n)
	d.follow(after, id)
	return id
}

// place draws one app's plan on one cluster.
func (d *drawing) place(path appcontext.Path, after string) error {
	place, placed := d.Spec.Targets[path]
	why, name := unplayable(place), d.query.Plan
	switch {
	case why != "" && name != "":
		return refusedError(fmt.Sprintf("%s on %s has no plan to draw: %s", path.App, path.Cluster, d.hide(why)))
	case !placed || why == "" && place.Rendered.Plan == "":
		return nil
	case why != "":
		d.follow(after, d.add(Node{Kind: NodeStep, Label: "no plan on " + path.Cluster, Detail: d.hide(why)}))
		return nil
	}
	b := place.Rendered
	name = cmp.Or(name, b.Plan)
	steps, known := b.Manual[name]
	if name == b.Plan {
		if steps = b.Steps; d.Spec.App(path.App).Rollout != nil {
			steps = append(slices.Clip(steps), spec.Step{Name: "ready", Await: []string{}})
		}
	} else if !known {
		return invalidError(fmt.Sprintf("app %s has no plan %.80q%s", path.App, name, spell.Hint(name, plansOf(d.Spec, path.App))))
	}
	sketch := planSketch{drawing: d, run: state.Execution{Occasion: spec.Install}}
	for _, e := range d.Executions[path] {
		if e.Plan == name && e.Rendered == b.ID && e.Manual == (name != b.Plan) && d.Lineage.Installed() {
			sketch.run = e
		}
	}
	sketch.plan(name, path.Cluster, steps, after)
	return nil
}
