package render

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/spec"
)

func (c *Composer) isDependentChart(name string) bool {
	app := c.Definition.App(name)
	return app.HasChart() && len(app.DependsOn) > 0
}

// prerequisites returns the apps that an app depends on, directly or through others, nearest first.
func (c *Composer) prerequisites(name string) []string {
	apps := []string{name}
	for i := 0; i < len(apps); i++ {
		for _, dependency := range c.Definition.App(apps[i]).DependsOn {
			if !slices.Contains(apps, dependency.App) {
				apps = append(apps, dependency.App)
			}
		}
	}
	return apps[1:]
}

// KnownInTurn returns the targets for which [Composer.Compose] could not tell what they will get, each with a
// sentence that says why. Those are the provisional charts that consult a cluster which a dependency is about to
// change, the charts that are pending because they fail without what a dependency has yet to make, and what reads an output that is to come.
func (c *Composer) KnownInTurn() map[appcontext.Path]string {
	c.mu.Lock()
	defer c.mu.Unlock()
	unknown := map[appcontext.Path]string{}
	for path, o := range c.outcomes {
		if o.unknown != "" {
			unknown[path] = o.unknown
		}
	}
	return unknown
}

// changes tells which dependencies of a new revision have yet to be applied.
type changes struct {
	revision *spec.Revision
	// targets are those whose clusters have not completed their renderings, and apps are the apps of those.
	targets map[appcontext.Path]bool
	apps    map[string]bool
}

func (c *Composer) changesOf(revision *spec.Revision) changes {
	all := changes{revision: revision, targets: map[appcontext.Path]bool{}, apps: map[string]bool{}}
	for path, target := range revision.Targets {
		last := c.LastApplied[c.outcome(path).from]
		if target.Wanted() && (target.Rendered == nil || !last.Holds(target.Rendered)) {
			all.targets[path] = true
			all.apps[path.App] = true
		}
	}
	return all
}

// before returns those of the apps that change on a cluster or, if they do not go to it, anywhere.
func (ch changes) before(apps []string, name string) (changing []string) {
	for _, app := range apps {
		path := appcontext.Path{App: app, Cluster: name}
		target, known := ch.revision.Target(path)
		if here := known && target.Wanted(); ch.targets[path] || !here && ch.apps[app] {
			changing = append(changing, app)
		}
	}
	return changing
}

// awaitDependencies looks again at the charts of a new revision whose dependencies are yet to be applied. One that
// fails only for want of what those will make becomes pending, and so escapes [Composer.Check].
func (c *Composer) awaitDependencies(ctx context.Context, revision *spec.Revision) error {
	changes := c.changesOf(revision)
	trials := &trials{}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(width)
	for path := range revision.Targets {
		o := c.outcome(path)
		if o.resolved == nil || !c.isDependentChart(path.App) {
			continue
		}
		apps := c.prerequisites(path.App)
		awaited := changes.before(apps, path.Cluster)
		if old, known := c.Previous.Target(o.from); len(awaited) == 0 && o.rendering == nil && known && old.Pending() {
			// Its turn has not come, so a dependency that is applied may still be at work.
			awaited = apps[:len(c.Definition.App(path.App).DependsOn)]
		}
		if len(awaited) == 0 {
			continue
		}
		group.Go(func() (err error) {
			defer cluster.Survive(&err)
			return c.await(ctx, o, strings.Join(awaited, ", "), c.forecastFor(revision, path), trials)
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	for path, o := range c.outcomes {
		if o.rendering == nil {
			revision.Targets[path] = c.targetOf(o)
		}
	}
	return nil
}

// await revises the outcome of a chart whose dependencies, which awaited names, are yet to be applied.
func (c *Composer) await(ctx context.Context, o outcome, awaited string, coming forecast, trials *trials) error {
	if o.rendering != nil {
		if o.provisional && (len(o.asked) > 0 || o.readsAPIs) {
			o.unknown = fmt.Sprintf("what its chart looks up is known only in its turn, after %s; it is shown as the cluster is now", awaited)
			c.record(o)
		}
		return nil
	}

	j := c.offlineJob(o)
	failed := o.result
	if o.problem != nil {
		j.view = o.view
		j.key.cluster = o.view.facts
	} else {
		// The cluster has not answered. Check would go by how the chart renders without one.
		var err error
		if failed, err = c.Cache.get(ctx, j); err != nil || failed.problem == nil {
			return err
		}
	}
	mistake, err := trials.findMistake(ctx, c.Cache, j, failed, coming)
	switch {
	case isClusterFault(ctx, err):
		o.result = result{}
		o.unreached = err
	case err != nil:
		return err
	case mistake == nil:
		o.unknown = fmt.Sprintf("its chart can be rendered only in its turn, after %s; until then it fails: %v", awaited, failed.problem)
		o.result = result{}
		if o.unreached == nil {
			o.unreached = &cluster.Fault{Reason: appcontext.ReasonWaiting, Transient: true, Message: o.unknown}
		}
	default:
		o.mistake = mistake
	}
	c.record(o)
	return nil
}
