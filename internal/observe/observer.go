// Package observe keeps a lineage's live status in etcd: each object's health,
// its own .status and its drift, from watches alone. It is apart from the runs
// that apply, and they never wait for it.
package observe

import (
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
	// Live hears of what is stored.
	Live *telemetry.Live
	Log  logrus.FieldLogger
}

// observer is one tenure. Its state belongs to the goroutine that runs it.
type observer struct {
	Config
	post     *store.ObserveClaim
	measured *telemetry.Post
	// scene is nil while the current tree cannot be observed.
	scene  *scene
	keys   *keys
	scenes int

	// inbox carries work from the goroutines in helpers to the observer's own.
	inbox chan func()
	// receipts is the present post's. They wait here, and not in etcd's client, where they are far larger.
	receipts chan []store.Delivery
	helpers  sync.WaitGroup
	life     context.Context
	fail     context.CancelCauseFunc

	// fleetChanged is closed when the fleet needs another look. asked is the
	// fingerprint for which the run was last reopened.
	fleetChanged <-chan struct{}
	asked        string

	// vouched has the clusters that the inventory has no identity for, once their objects have shown who they are. pins are yet to be written.
	vouched map[string]identity.ID
	pins    []kv.Op
	// untold are the events of changes that were sent ahead. They go with a flush's last write.
	untold []store.Event

	// due is when to flush next, or zero.
	due, flushed, delivered time.Time
}

// Run observes a lineage until nothing of it is wanted any more, the duty is
// lost, or ctx ends. After an error the caller should release the duty.
func Run(ctx context.Context, config Config, tenure *store.Claim) error {
	ctx, fail := context.WithCancelCause(ctx)
	o := &observer{Config: config, inbox: make(chan func()), keys: newKeys(), vouched: map[string]identity.ID{}, life: ctx, fail: fail, measured: config.Live.Post()}
	defer o.helpers.Wait()
	defer fail(nil)
	defer o.measured.Close()
	for {
		var err error
		if o.post, err = tenure.Observe(ctx); o.post == nil {
			return err
		}
		if o.post.Orphaned || !o.post.Lineage.Request.Applies() && !terminating(o.post) {
			tenure.EndTurn()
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
func terminating(post *store.ObserveClaim) bool {
	return post.Lineage.Name == "" && (post.Running || post.Failed) && post.Lineage.Request.Operation == appcontext.Uninstall
}

// leave takes away everything that was observed, since nothing will keep it true.
func (o *observer) leave(ctx context.Context) error {
	o.scene.close()
	o.scene = nil
	// If this is cut short, some keys are gone, and what is left must be read anew.
	keys := o.keys
	o.keys = newKeys()
	if err := keys.load(ctx, o.post); err != nil {
		return err
	}
	return o.post.Leave(ctx, keys.deleteAll())
}

// keepUp observes under one post, and returns when that is out of date.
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
	post := o.post
	o.spawn(func() { stop(post.Follow(ctx, follower)) })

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
			// The write gets its answer even if the post ends meanwhile.
			if err := o.flush(life); err != nil {
				return err
			}
		}
	}
}

// follower passes what the worker does to the observer's goroutine, until ctx ends.
func (o *observer) follower(ctx context.Context, changes chan<- func()) store.Follower {
	receipts, s := o.receipts, o.scene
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
	if o.scene.running {
		o.delivered = time.Now()
	}
	o.do(func() { o.scene.deliver(deliveries) })
}

// catchUp takes in the news that is waiting, up to about one piece from each source.
func (o *observer) catchUp() {
	for range len(o.scene.sites) + receiptsAhead {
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
	s, lineage := o.scene, o.post.Lineage
	switch {
	case s == nil || s.id != lineage.Head.Context:
		return true, nil
	case s.script == nil:
		// An orchestrator may have edited its tree before it asked again.
		return lineage.Name == "" && s.run != lineage.Request.Run, nil
	}
	missed, err := o.post.PlacedSince(ctx, s.placedAt, len(s.script.Targets))
	if missed {
		o.keys = newKeys() // The worker deletes what was observed of a target that it replaces.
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
		next, err := o.newScene(ctx, o.post.Lineage.Head.Context)
		if _, malformed := errors.AsType[*appcontext.MalformedError](err); malformed || errors.Is(err, seal.ErrKey) {
			o.Log.WithError(err).Warn("the context cannot be observed")
		} else if errors.Is(err, appcontext.ErrNotFound) {
			return store.ErrSuperseded
		} else if err != nil {
			return err
		}
		o.scene.close()
		o.scene = next
	}
	if o.scene == nil {
		o.report()
		return nil
	}
	deliveries, err := o.post.Deliveries(ctx)
	if err != nil {
		return err
	}
	o.scene.redeliver(deliveries)
	if err := o.scene.trace(ctx); err != nil {
		return err
	}
	o.delivered = time.Time{}
	if o.post.Requested {
		o.delivered = time.Now()
	}
	o.due, o.fleetChanged = time.Time{}, nil
	o.flushBy(time.Now().Add(gather))
	return nil
}

// spawn starts a helper. Its panic ends this observer, and nothing else.
func (o *observer) spawn(f func()) {
	o.helpers.Go(func() {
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
	if o.due.IsZero() || o.scene == nil {
		return time.Time{}
	}
	earliest := o.flushed.Add(flushGap)
	if time.Since(o.delivered) < applyingGap {
		earliest = later(o.flushed, o.scene.began).Add(applyingGap)
	}
	// What an earlier observer stored is better than "unknown" for a moment.
	if o.scene.unseen > 0 {
		earliest = later(earliest, o.scene.began.Add(warmUp))
	}
	return later(o.due, earliest)
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
