package observe

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/identity"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/seal"
	"github.com/mcsync/mcsync/internal/telemetry"
)

const (
	// gather lets the events of one change arrive, so that they cost one write.
	gather = 30 * time.Millisecond
	// Flushes are at least this far apart, and further while a run is applying,
	// since everything then changes anyway.
	flushGap, applyingGap = 100 * time.Millisecond, 2 * time.Second
	// producingGap is in place of applyingGap where there are outputs, which the run may be waiting for.
	producingGap = 250 * time.Millisecond
	// warmUp is how long the first flush waits to hear from every cluster.
	warmUp = 3 * time.Second
	// receiptsAhead is how many batches of receipts may wait for the observer.
	receiptsAhead = 64
)

// Config is what all of a server's observers share.
type Config struct {
	Store    *store.Store
	Clusters cluster.Connector
	// Fleet gives the clusters that are known now, and a channel that is closed when they change.
	Fleet func() (spec.Fleet, <-chan struct{})
	// Pin returns the writes that make a name mean a cluster, which are none if it means one already.
	Pin func(name string, id identity.ID) []kv.Op
	// Kinds are the rules for kinds that a tree has none for.
	Kinds []appcontext.KindRule
	// Live turns what is stored into metrics.
	Live *telemetry.Live
	Log  logrus.FieldLogger
}

// observer observes one lineage, for as long as this server holds that role. Its state belongs to the goroutine that runs it.
type observer struct {
	Config
	claim    *store.ObserveClaim
	measured *telemetry.Post
	// tree is nil while the current tree cannot be observed.
	tree  *observedTree
	keys  *keys
	trees int

	// inbox carries work to the observer's goroutine from those that it has started.
	inbox chan func()
	// receipts carries the present claim's deliveries. They wait here, and not in etcd's client, where they are far larger.
	receipts   chan []store.Delivery
	goroutines sync.WaitGroup
	life       context.Context
	fail       context.CancelCauseFunc

	// fleetChanged is closed when the fleet needs another look. asked is the
	// change of the fleet for which a placement was last asked.
	fleetChanged <-chan struct{}
	asked        string

	// identified has the clusters that the inventory has no identity for, once their objects have shown who they are. pins are yet to be written.
	identified map[string]identity.ID
	pins       []kv.Op
	// changes says when each output last changed, and how long its next change must hold.
	changes map[outputName]backoff

	// untold are the events of changes that were sent ahead. They go with a flush's last write.
	untold []store.Event

	teller teller

	// due is when to flush next, or zero.
	due, flushed, delivered time.Time
}

// Run observes a lineage until nothing of it is wanted any more, the role is
// lost, or ctx ends. After an error the caller should release the role.
func Run(ctx context.Context, config Config, role *store.Claim) error {
	ctx, fail := context.WithCancelCause(ctx)
	o := &observer{Config: config, inbox: make(chan func()), keys: newKeys(), identified: map[string]identity.ID{}, life: ctx, fail: fail, measured: config.Live.Post()}
	o.changes = map[outputName]backoff{}
	defer o.goroutines.Wait()
	defer fail(nil)
	defer o.measured.Close()
	defer func() { o.tree.close() }()
	for {
		claim, err := role.Observe(ctx)
		if claim == nil {
			return err
		}
		o.claim = claim
		if o.claim.Orphaned || !o.claim.Lineage.Request.Applies() && !terminating(o.claim) {
			role.EndTurn()
			err = o.leave(ctx)
		} else {
			err = o.keepUp(ctx)
		}
		if !errors.Is(err, store.ErrSuperseded) {
			return err
		}
	}
}

// terminating reports whether an orchestrator's context is being uninstalled, or has failed to be. It then has
// no health, but the orchestrator still shows which objects are left, and which clusters are offline.
func terminating(claim *store.ObserveClaim) bool {
	return claim.Lineage.Name == "" && (claim.Running || claim.Failed) && claim.Lineage.Request.Operation == appcontext.Uninstall
}

// leave takes away everything that was observed, since nothing will keep it true.
func (o *observer) leave(ctx context.Context) error {
	o.tree.close()
	o.tree = nil
	return o.erase(ctx, o.claim.Leave)
}

// erase deletes all of the observer's keys, by means of write.
func (o *observer) erase(ctx context.Context, write func(context.Context, []kv.Op) error) error {
	if err := o.keys.load(ctx, o.claim); err != nil {
		return err
	}
	if err := write(ctx, o.keys.deleteAll()); err != nil {
		o.keys.invalidate() // Some of the keys may be gone.
		return err
	}
	o.keys = newKeys()
	return nil
}

// keepUp observes under one claim, and returns when that is out of date.
func (o *observer) keepUp(life context.Context) error {
	if err := o.prepare(life); err != nil {
		return err
	}
	ctx, stop := context.WithCancelCause(life)
	defer stop(nil)
	o.receipts = make(chan []store.Delivery, receiptsAhead)
	// changes are taken only between flushes, since they add and remove the groups that a flush walks.
	changes := make(chan func())
	follower := o.follower(ctx, changes)
	claim := o.claim
	o.spawn(func() { stop(claim.Follow(ctx, follower)) })

	for {
		var flush <-chan time.Time
		if at := o.nextFlush(); !at.IsZero() {
			flush = time.After(time.Until(at))
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-o.fleetChanged:
			o.fleetChanged = nil
			o.flushBy(time.Now().Add(gather))
		case work := <-o.inbox:
			o.do(work)
		case change := <-changes:
			o.do(change)
		case deliveries := <-o.receipts:
			o.receive(deliveries)
		case <-flush:
			// The write gets its answer even if the claim ends meanwhile.
			if err := o.flush(life); err != nil {
				return err
			}
		}
	}
}

// follower passes what the worker does to the observer's goroutine, until ctx ends.
func (o *observer) follower(ctx context.Context, changes chan<- func()) store.Follower {
	receipts, s := o.receipts, o.tree
	if s == nil {
		return store.Follower{Deliver: func([]store.Delivery) {}, Place: func(store.Placed) {}, Tasks: func(bool) {}}
	}
	return store.Follower{
		Deliver: func(deliveries []store.Delivery) { pass(ctx, receipts, deliveries) },
		Place:   func(placed store.Placed) { pass(ctx, changes, func() { s.place(placed) }) },
		Tasks:   func(running bool) { pass(ctx, changes, func() { s.setRunning(running) }) },
	}
}

// pass sends a value, unless ctx ends first.
func pass[T any](ctx context.Context, to chan<- T, value T) {
	if ctx.Err() != nil {
		return
	}
	select {
	case to <- value:
	case <-ctx.Done():
	}
}

func (o *observer) do(work func()) {
	work()
	o.flushBy(time.Now().Add(gather))
}

func (o *observer) receive(deliveries []store.Delivery) {
	if o.tree.running {
		o.delivered = time.Now()
	}
	o.do(func() { o.tree.deliver(deliveries) })
}

// catchUp takes in the news that is waiting, up to about one piece from each source.
func (o *observer) catchUp() {
	for range len(o.tree.clusters) + receiptsAhead {
		select {
		case work := <-o.inbox:
			o.do(work)
		case deliveries := <-o.receipts:
			o.receive(deliveries)
		default:
			return
		}
	}
}

// outdated reports whether the tree must be read for the present claim.
func (o *observer) outdated(ctx context.Context) (bool, error) {
	s, lineage := o.tree, o.claim.Lineage
	switch {
	case s == nil || s.id != lineage.Head.Context:
		return true, nil
	case s.spec == nil:
		// An orchestrator may have edited its tree before it asked again.
		return lineage.Name == "" && s.run != lineage.Request.Run, nil
	}
	missed, err := o.claim.PlacedSince(ctx, s.placedAt, len(s.spec.Targets))
	if missed {
		o.keys.invalidate() // The worker deletes what was observed of a target that it replaces.
	}
	return missed, err
}

// prepare reads the tree if it is another than before, and the receipts in any case.
func (o *observer) prepare(ctx context.Context) error {
	outdated, err := o.outdated(ctx)
	if err != nil {
		return err
	}
	if outdated {
		next, err := o.readTree(ctx, o.claim.Lineage.Head.Context)
		if _, malformed := errors.AsType[*appcontext.MalformedError](err); malformed || errors.Is(err, seal.ErrKey) {
			o.Log.WithError(err).Warn("the context cannot be observed")
		} else if errors.Is(err, appcontext.ErrNotFound) {
			return store.ErrSuperseded
		} else if err != nil {
			return err
		}
		o.tree.close()
		o.tree = next
	}
	if o.tree == nil {
		o.report()
		// Nothing keeps the records true any more, so readers must not take them for current.
		return o.erase(ctx, func(ctx context.Context, ops []kv.Op) error { return o.claim.Write(ctx, ops) })
	}
	deliveries, err := o.claim.Deliveries(ctx)
	if err != nil {
		return err
	}
	if err := cmp.Or(o.tree.loadOutputs(ctx), o.recallTold(ctx)); err != nil {
		return err
	}
	o.tree.redeliver(deliveries)
	if err := o.tree.findRevisions(ctx); err != nil {
		return err
	}
	o.delivered = time.Time{}
	if o.claim.Requested {
		o.delivered = time.Now()
	}
	o.due, o.fleetChanged = time.Time{}, nil
	o.flushBy(time.Now().Add(gather))
	return nil
}

// spawn starts a goroutine that [Run] waits for. A panic in it ends this observer, and nothing else.
func (o *observer) spawn(f func()) {
	o.goroutines.Go(func() {
		defer func() {
			if p := recover(); p != nil {
				o.fail(fmt.Errorf("panic: %v\n%s", p, debug.Stack()))
			}
		}()
		f()
	})
}

// send runs work on the observer's goroutine, unless ctx ends first.
func (o *observer) send(ctx context.Context, work func()) { pass(ctx, o.inbox, work) }

func (o *observer) flushBy(at time.Time) {
	if o.due.IsZero() || at.Before(o.due) {
		o.due = at
	}
}

func (o *observer) nextFlush() time.Time {
	if o.due.IsZero() || o.tree == nil {
		return time.Time{}
	}
	earliest := o.flushed.Add(flushGap)
	if gap := applyingGap; time.Since(o.delivered) < gap {
		if o.claim.Lineage.Head.HasOutputs {
			gap = producingGap
		}
		earliest = later(o.flushed, o.tree.began).Add(gap)
	}
	// What an earlier observer stored is better than "unknown" for a moment.
	if o.tree.unseen > 0 {
		earliest = later(earliest, o.tree.began.Add(warmUp))
	}
	return later(o.due, earliest)
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
