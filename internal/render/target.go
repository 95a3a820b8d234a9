package render

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/render/appfile"
)

// Target renders one app for one cluster. If the cluster has to be asked and does not
// answer, the target is pending, and the error is a [cluster.Fault].
func (c *Composer) Target(ctx context.Context, path appcontext.Path) (spec.Target, error) {
	old, _ := c.Previous.Target(path)
	_, listed := c.Fleet.Labels[path.Cluster]
	// A cluster's kubeconfig may be away for a moment, and its labels with it. That must not change what it gets.
	unlisted := !listed && old.Rendered != nil
	awaits := (c.Mode == Refit || unlisted) && c.awaitsValues(path, old)
	if c.Mode == Refit && (unlisted || awaits) || c.Mode == InTurn && unlisted && !old.Provisional && !awaits {
		return old, nil
	}
	o := c.renderTarget(ctx, path)
	if unlisted && c.Mode == InTurn && (o.resolved == nil || o.resolved.All != old.Rendered.All) {
		o.result = result{}
		o.unreached = &cluster.Fault{Reason: appcontext.ReasonUnknownCluster, Transient: true, Message: "the cluster is no longer listed, and its labels are needed to render it"}
	}
	c.record(o)
	return c.targetOf(o), o.unreached
}

// targetOf gives an outcome the form in which it is stored.
func (c *Composer) targetOf(o outcome) spec.Target {
	target := spec.Target{Provisional: o.provisional && o.rendering != nil, Withheld: o.withheld}
	target.Rendered = Bind(o.rendering, c.LastApplied[o.from].Outputs, c.Cache.keyed)
	if o.from != o.path {
		target.From = o.from
	} else if !o.identified {
		target.MayContinue = c.mayContinue(o.path)
	}
	if o.rendering == nil {
		// A renamed target may be renamed again before it is rendered, and must still be recognised then.
		old, _ := c.Previous.Target(o.path)
		former, _ := c.Previous.Target(o.from)
		target.Last = cmp.Or(old.Rendered, old.Last, former.Rendered, former.Last)
	}
	if o.problem != nil {
		target.Error = manifest.NewRedactor(nil).Redact(manifest.Identity{}, o.problem.Error())
		target.Run = c.Run
	}
	return target
}

// renderTarget resolves the app for the cluster, finds out whose past the target has, and then reuses or makes a rendering.
func (c *Composer) renderTarget(ctx context.Context, path appcontext.Path) outcome {
	o := outcome{path: path, from: path}
	app := c.Definition.App(path.App)
	site := c.siteOf(path.Cluster)
	site.As = c.LastApplied[path].As
	if o.withheld, site.Pins, o.unreached = c.withhold(ctx, path); o.unreached != nil {
		return o
	}
	resolved, err := app.Resolve(site)
	if unknown, waits := errors.AsType[*appfile.Unknown](err); waits {
		o.unknown = fmt.Sprintf("what it gets is known after apply: %v", unknown)
		o.unreached = &cluster.Fault{Reason: appcontext.ReasonWaiting, Transient: true, Message: o.unknown}
		return o
	} else if err != nil {
		return o.refused(err)
	}
	o.resolved = resolved
	o.from, o.identified, o.unreached = c.predecessor(ctx, path, resolved)
	if !o.identified {
		return o
	}

	last := c.LastApplied[o.from]
	if as := cmp.Or(last.As, o.from.App); as != cmp.Or(site.As, path.App) {
		site.As = as
		if o.resolved, err = app.Resolve(site); err != nil {
			return o.refused(err)
		}
	}
	if err := o.resolved.CheckImmutable(last); err != nil {
		return o.refused(err)
	}

	o.unreached = c.reuseOrRender(ctx, &o)
	if err := c.checkTwins(path, o.from, o.result); err != nil {
		return o.refused(err)
	}
	if old, known := c.Previous.Target(o.from); o.random && (len(o.asked) > 0 || known && old.Pending()) && c.mayBeOutrun(o.from) {
		o.result = result{}
		o.unreached = &cluster.Fault{Reason: appcontext.ReasonWaiting, Transient: true, Message: "the revision before is still being applied"}
	}
	if c.Mode == Apply && o.rendering != nil && c.isDependentChart(path.App) {
		o.provisional = o.rendering.ID != last.Rendered
	}
	return o
}

// refused returns the outcome with a problem that is the app file's, and no chart's.
func (o outcome) refused(problem error) outcome {
	o.resolved = nil
	o.result = result{problem: problem}
	return o
}

// mayBeOutrun reports whether the earlier run may yet create a password that a chart has just found missing, or draw its own values.
// Such a target is left for the next run to render, which begins when the earlier one has stopped.
func (c *Composer) mayBeOutrun(from appcontext.Path) bool {
	underWay := func(at appcontext.Path) bool {
		old, known := c.Previous.Target(at)
		return known && old.Wanted() && (old.Rendered == nil || !c.LastApplied[at].Holds(old.Rendered))
	}
	// A new target may be any of the earlier ones under another name.
	old, known := c.Previous.Target(from)
	return c.Running && (underWay(from) || (!known || !old.Wanted()) && slices.ContainsFunc(c.Previous.Paths(), underWay))
}

// reuseOrRender gives the outcome its result. It leaves that empty for a chart whose cluster is not asked, or does not answer.
func (c *Composer) reuseOrRender(ctx context.Context, o *outcome) error {
	last := c.LastApplied[o.from]
	j := job{key: cacheKey{app: o.path.App, inputs: o.resolved.All}, resolved: o.resolved, last: last, onlyChecked: c.Mode == trial}
	reused, err := c.reusable(ctx, o.path, o.from, o.resolved)
	if err != nil {
		return err
	}
	if reused.Rendered != nil && c.Return.covers(o.path.App) {
		if reused.Rendered, err = c.returnTo(ctx, reused.Rendered, o.from, j); err != nil {
			return err
		}
	}
	if reused.Rendered != nil {
		o.provisional = reused.Provisional
		o.rendering, err = c.Cache.withGeneratedKeys(ctx, reused.Rendered, j)
		return err
	}

	if o.resolved.NeedsBasis() {
		j.key.basis = last.Digest()
	}
	if o.resolved.Chart != nil && !c.Mode.isOffline() {
		if !c.Mode.asksClusters() {
			return nil
		}
		if j.view, err = c.visit(ctx, o.path, o.from, o.resolved.Chart, last.Installed(o.resolved.Release())); err != nil {
			return err
		}
		j.key.cluster = j.view.facts
	}
	o.result, err = c.Cache.getWithMissing(ctx, j)
	if o.problem != nil {
		o.view = j.view
	}
	return err
}
