package observe

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/telemetry"
)

const (
	// maxObjectsBytes bounds the statuses of one resource's objects together.
	maxObjectsBytes = 48 << 10
	// maxNamedDrifts bounds the resources that a target's record names.
	maxNamedDrifts = 20
	// maxPending is how many writes a flush gathers before it sends them ahead, so that it never holds a fleet's worth.
	maxPending = 2000
)

// flush writes what has changed, each roll-up after what it sums up.
func (o *observer) flush(ctx context.Context) error {
	s := o.tree
	o.due = time.Time{}
	if err := s.findRevisions(ctx); err != nil {
		return err
	}
	b := &batch{keys: o.keys, tree: s, now: time.Now(), pods: podCache{}, podsBefore: map[*watchedCluster]map[cluster.Subject]bool{}}
	b.fleet, b.fleetChanged = o.Fleet()
	b.noteHolds()
	err := b.group(ctx, s.root)
	for watched, before := range b.podsBefore {
		if !maps.Equal(before, watched.podSubjects()) {
			watched.watch()
		}
	}
	if err != nil {
		return err
	}

	var last []kv.Op
	if err := b.publish(ctx); err != nil {
		return err
	}
	if !s.stored {
		b.dropUnknown()
	}
	b.dropObsolete()
	if !s.present {
		last = append(last, o.claim.Present())
	}
	last = append(last, o.notices(b)...)
	tasks := b.tasks()
	events, err := o.claim.EventOps(ctx, b.boundedEvents())
	if err != nil {
		return err
	}
	b.ops = slices.Concat(b.ops, events, o.pins)
	b.commits = append(b.commits, func() { o.pins = nil })
	if err := b.send(ctx, last...); err != nil {
		return err
	}
	s.present, s.stored, s.settling, o.untold = true, true, false, nil
	o.report()
	return b.ask(ctx, o.claim, tasks)
}

// tasks returns what the worker is to be asked for now.
func (b *batch) tasks() []store.Task {
	tasks := slices.Concat(b.repairs(), b.released())
	if b.fleetMoved() {
		tasks = append(tasks, store.Task{Kind: store.TaskPlace})
	}
	return tasks
}

// taskQueue stores tasks for the worker. A [store.ObserveClaim] is one.
type taskQueue interface {
	Ask(ctx context.Context, tasks []store.Task) error
}

// ask stores the tasks. If that fails they do not count as asked for, so the next claim asks again at once.
func (b *batch) ask(ctx context.Context, queue taskQueue, tasks []store.Task) error {
	if err := queue.Ask(ctx, tasks); err != nil {
		return err
	}
	for _, commit := range b.onceAsked {
		commit()
	}
	return nil
}

// report tells the metrics how the lineage stands.
func (o *observer) report() {
	outcome := o.claim.Lineage.Head.Outcome
	sight := telemetry.Sight{Failed: outcome.State == appcontext.Failed && outcome.Reason != appcontext.ReasonCancelled}
	if o.tree != nil {
		sight.Counts = o.tree.root.sum.counts
		for name, watched := range o.tree.clusters {
			if watched.toldDown {
				sight.Unreachable = append(sight.Unreachable, name)
			}
		}
	}
	o.measured.Set(sight)
}

// send writes what the batch has gathered.
func (b *batch) send(ctx context.Context, last ...kv.Op) error {
	if len(b.ops)+len(last) > 0 {
		if err := b.tree.claim.Write(ctx, b.ops, last...); err != nil {
			b.abandon()
			return err
		}
		b.tree.flushed = time.Now()
	}
	for _, commit := range b.commits {
		commit()
	}
	b.tree.untold = append(b.tree.untold, b.events...)
	b.ops, b.commits, b.sent, b.events, b.pods = b.ops[:0], nil, nil, nil, podCache{}
	return nil
}

// group brings a dirty group's summary up to date. It stays dirty while anything below is held back.
func (b *batch) group(ctx context.Context, g *group) error {
	if !g.dirty {
		return nil
	}
	if len(b.ops) >= maxPending {
		if err := b.send(ctx); err != nil {
			return err
		}
		// A long flush must not go on to write what is out of date already.
		b.tree.catchUp()
		b.now = time.Now()
	}
	if g.cluster != nil && b.podsBefore[g.cluster] == nil {
		b.podsBefore[g.cluster] = g.cluster.podSubjects()
		b.tellCluster(g.cluster)
	}
	var sum, has summary
	for _, child := range g.children {
		if err := b.group(ctx, child); err != nil {
			return err
		}
		sum.add(child.sum)
		has.add(child.has)
	}
	g.sum, g.has = sum, has
	if g.path.Level() == appcontext.LevelApp {
		g.holding = common(g.children)
	}
	held := false
	if !b.tree.compatOnly {
		held = b.health(g)
	}
	if g.cluster != nil {
		held = b.clusterCompat(g) || held
		held = b.outputs(g) || held
	}
	b.commits = append(b.commits, func() {
		// A child that was sent ahead may have changed again.
		g.dirty = held || slices.ContainsFunc(g.children, func(child *group) bool { return child.dirty })
	})
	return nil
}

// health adds a group's own resources to its summary, and writes it. It reports whether it held anything back.
func (b *batch) health(g *group) (held bool) {
	sum, has := g.sum, g.has
	var drifts map[string]appcontext.Drift
	for _, r := range slices.Concat(g.resources, g.dropped) {
		shown := r.shown
		if r.dirty {
			var late bool
			shown, late = b.resource(r)
			held = held || late
		}
		if shown.Health == "" {
			continue // It is pruned, or about to be.
		}
		if shown.Drift != "" && len(drifts) < maxNamedDrifts {
			if drifts == nil {
				drifts = map[string]appcontext.Drift{}
			}
			drifts[r.path.Resource] = shown.Drift
		}
		sum.add(r.towardsHead(shown))
		sum.exposed = sum.exposed || r.exposed()
		switch {
		case !r.unbegun():
			has.add(summarise(r.path, shown))
		case g.holding.arrival == empty:
			has.add(summarise(r.path, appcontext.Observed{Health: appcontext.Progressing, Reason: appcontext.ReasonNotApplied, Message: "it has no revision yet"}))
		}
	}
	if g.cluster != nil && g.holding.arrival != arrived && sum.worst.Health == "" {
		// The head may differ in its hooks or steps alone, and then all its resources are Ready.
		sum.add(summary{worst: g.notApplied(), where: g.path})
	}
	if g.unrendered.Health != "" {
		sum.worst, sum.where = g.unrendered, g.path
	}
	g.sum, g.has = sum, has

	observed := sum.observed()
	if g.holding.untouched() {
		observed = has.observed()
	}
	g.holding.mark(&observed)
	observed.Hold = g.hold.Message
	if g.cluster != nil {
		observed.Chart, observed.Images, observed.Drifts = g.chart(), g.images(), drifts
	}
	if g == b.tree.root {
		observed.Run = b.tree.endedRun
	}
	if key := g.path.ObservedKey(b.tree.id); g.leaving && !observed.Behind {
		b.drop(key)
	} else if b.follows(key, timeless(observed)) {
		observed.ChangeTime = b.now.UTC()
		b.ops = append(b.ops, store.PutObserved(key, observed.Encode()))
	}
	return held
}

// resource returns what etcd will show after this batch.
func (b *batch) resource(r *resource) (shown appcontext.Observed, held bool) {
	now := r.observe(b.pods)
	key := r.path.ObservedKey(b.tree.id)
	// Its status says Pending. To say so again would be a quarter of a large install's writes.
	pending := now.Reason == appcontext.ReasonNotApplied && now.Health == appcontext.Progressing && now.Objects == nil && now.Drift == ""
	if pending && !b.has(key) || r.unbegun() || now.Health == "" {
		b.drop(key)
		if !pending && !r.dropped {
			b.resourceCompat(r, false)
		}
		now.Objects = nil
		b.commits = append(b.commits, func() { r.shown, r.dirty = now, false })
		return now, false
	}
	urgent := now.Health != r.shown.Health || now.Reason != r.shown.Reason || now.Drift != r.shown.Drift
	write, held := b.wants(key, timeless(now), urgent)
	if held {
		return r.shown, true
	}
	if write {
		now.ChangeTime = b.now.UTC()
		b.ops = append(b.ops, store.PutObserved(key, now.Encode()))
	}
	if now.Drift != r.shown.Drift || now.Drift != "" && b.tree.settling || r.driftUnsure {
		r.driftUnsure = true
		b.ops = append(b.ops, store.SetDrift(r.path.StatusKey(b.tree.id), now.Drift))
	}
	if !r.dropped {
		b.resourceCompat(r, now.Health == appcontext.Ready && !now.Behind)
	}
	b.tell(r, now)
	now.Objects = nil
	b.commits = append(b.commits, func() { r.shown, r.dirty, r.driftUnsure = now, false, false })
	return now, false
}

// present returns the objects that tell how the resource is. While the cluster has
// some of an earlier revision's, those stand in for the head's that are not applied.
func (r *resource) present() []*object {
	if len(r.earlier) == 0 {
		return r.objects
	}
	objects := slices.Clone(r.earlier)
	for _, o := range r.objects {
		if o.earlier == nil && o.applied() {
			objects = append(objects, o)
		}
	}
	return objects
}

// unbegun reports whether the resource is new in the head, on a cluster that the head has not touched. It then has no
// health, and no record. On a cluster that has nothing else, its objects still tell if the cluster cannot be seen.
func (r *resource) unbegun() bool {
	h := r.group.holding
	if !h.untouched() || len(r.earlier) > 0 || len(r.objects) == 0 {
		return false
	}
	return !slices.ContainsFunc(r.objects, func(o *object) bool {
		return o.applied() || h.arrival == empty && o.verdict.Health == appcontext.Unknown
	})
}

// observe sums up a resource's objects. It is zero for a dropped resource that has none left.
func (r *resource) observe(pods podCache) appcontext.Observed {
	watched := r.group.cluster
	for _, objects := range [][]*object{r.objects, r.earlier} {
		for _, o := range objects {
			if o.dirty {
				o.judge(watched, pods)
			}
		}
	}
	switch {
	case len(r.earlier) > 0:
	case r.dropped:
		return appcontext.Observed{}
	case r.unparsable:
		return appcontext.Observed{Health: appcontext.Degraded, Reason: appcontext.ReasonInvalid, Message: r.path.Resource + ": its manifest cannot be parsed"}
	}
	objects := r.present()
	now, room := appcontext.Observed{Health: appcontext.Ready, Progress: 1}, maxObjectsBytes
	now.Behind, now.Revision = r.group.interim != 0, r.group.interim
	progress := 0.0
	for _, o := range objects {
		if o.of != nil {
			now.Behind, now.Revision = true, min(cmp.Or(now.Revision, o.of.number), o.of.number)
		}
		id, v := o.identity(), o.verdict
		if severity[v.Health] > severity[now.Health] || now.Health == appcontext.Ready && v.Reason != "" {
			now.Health, now.Reason, now.Message, now.LastSeenTime = v.Health, appcontext.Reason(watched.hide(string(v.Reason))), "", time.Time{}
			if v.Health != appcontext.Ready {
				now.Message = id.String() + ": " + watched.redactor.Redact(id, v.Message)
			}
			if v.Health == appcontext.Unknown {
				now.LastSeenTime = o.lastSeen
			}
		}
		if o.drift != "" && now.Drift != appcontext.Missing {
			now.Drift = o.drift
		}
		progress += v.Progress
		if status := (appcontext.ObjectStatus{Object: id.String(), Status: o.status, Truncated: o.truncated}); o.status != nil && room > 0 {
			room -= len(status.Object) + len(status.Status)
			if room < 0 {
				status.Status, status.Truncated = []byte("{}"), true
			}
			now.Objects = append(now.Objects, status)
		}
	}
	if len(objects) > 0 {
		now.Progress = share(progress, len(objects))
	}
	return now
}
