package reconcile

import (
	"context"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/execute"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/store"
)

// dryRunRetryLimit is how long a dry run bears with a cluster that throttles it.
const dryRunRetryLimit = 5 * time.Second

// Observer hears of a dry run. Its methods are called on the goroutine that called [DryRun.Run], but for Moved.
type Observer interface {
	// Follow returns the listener for a pass that is about to start.
	Follow(*execute.Pass) execute.Listener
	// Blocked says that a target is not applied or removed, because of another.
	Blocked(target, cause appcontext.Path)
	// Unpruned says that some objects on a cluster are not pruned, because of a target.
	Unpruned(cluster string, doomed []*plan.Task, cause appcontext.Path)
	// Moved says that another cluster has taken over a name.
	Moved(cluster string)
}

// DryRun does what a worker would do for a request, with dry-run requests, and stores nothing.
type DryRun struct {
	// Config has the clusters as the dry run would leave them.
	Config
	// Lineage is as the request would leave it for its worker, and Content is its revision.
	Lineage state.Lineage
	Content store.Content
	// Inventory and Journal are copies, which the dry run changes. Journal is nil unless the content has a spec.
	Inventory *store.Inventory
	Journal   *store.Journal
	// Offline reports whether a cluster is known not to answer, so that it cannot be asked who it is.
	Offline func(cluster string) bool
	// Unrendered is why a target that is pending has not been rendered.
	Unrendered func(appcontext.Path) error
	// Renamed is called once the journal has followed the revision's renames.
	Renamed func()
}

// Run returns an error only if ctx ends or the content is malformed.
func (d DryRun) Run(ctx context.Context, observer Observer) error {
	clusters, _ := d.Registry.Seen()
	r, err := newRun(input{
		lineage: d.Lineage, content: d.Content, fleet: spec.Fleet(clusters), inventory: d.Inventory, journal: d.Journal,
		records: map[appcontext.Path]state.Target{}, dryRun: true, log: d.Log.WithField("diff", d.Lineage.Name),
	})
	if err != nil {
		return err
	}
	if d.Content.Spec != nil {
		r.followRenames()
		d.Renamed()
	}
	r.begin()
	r.observer = observer
	r.renderer = func(path appcontext.Path) (renderFunc, error) {
		return func(context.Context) (spec.Target, error) { return spec.Target{}, d.Unrendered(path) }, nil
	}

	var calls errgroup.Group
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	config, asker := d.execution(r), d.asker(r)
	config.RetryLimit, config.Calls, config.JobWatches = dryRunRetryLimit, &calls, &execute.JobWatches{}
	config.Sync = func(context.Context) error { return nil }
	config.Recognise = func(ctx context.Context, name string, conn cluster.Conn) error {
		if d.Offline(name) {
			return nil
		}
		_, moved, err := d.Examine(ctx, asker, name, conn)
		if moved {
			observer.Moved(name)
		}
		return err
	}
	r.attach(config, stop)
	finished := r.carryOut(ctx, func() time.Duration { return 0 })
	_ = calls.Wait() // They report through their passes.
	if !finished {
		return ctx.Err()
	}
	return nil
}
