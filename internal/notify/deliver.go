// Package notify delivers notices: to webhooks, to Slack, and as commit statuses.
//
// Whoever makes a change stores its notice in the same transaction, in one log. One server holds the role of
// delivering them. Each receiver has a goroutine and a stored place in that log, so none waits for another, and no run waits for any.
package notify

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/sirupsen/logrus"
	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/internal/model/notice"
	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/telemetry"
)

const (
	// MaxNotices is how many the log keeps. A receiver that falls further behind loses the oldest.
	MaxNotices = 1000
	// maxDrop is how many are deleted at once.
	maxDrop = 500

	sendTimeout           = 10 * time.Second
	firstRetry, lastRetry = time.Second, time.Minute
)

// These are how a notice ends for a receiver.
const delivered, rejected, dropped = "delivered", "rejected", "dropped"

// ErrRejected reports that a receiver will never take a notice, which must not hold up the next.
var ErrRejected = errors.New("it is not sent again")

// Receiver gets notices in order, each at least once.
type Receiver struct {
	// Name is a DNS label. Its place in the log is stored under it.
	Name string
	// Wants chooses its notices. If it is nil, it gets all.
	Wants func(notice.Notice) bool
	// Send gets ten seconds. Its errors are logged, and must hold no secret.
	Send func(context.Context, notice.Notice) error
}

func (r Receiver) wants(n notice.Notice) bool { return n.Kind != "" && (r.Wants == nil || r.Wants(n)) }

func (r Receiver) send(ctx context.Context, n notice.Notice) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("the receiver has panicked: %v; %w", p, ErrRejected)
		}
	}()
	ctx, cancel := context.WithTimeout(ctx, sendTimeout)
	defer cancel()
	return r.Send(ctx, n)
}

// Test sends each of some receivers a notice that is not stored, and returns what came of each.
func Test(ctx context.Context, receivers []Receiver) []error {
	errs, n := make([]error, len(receivers)), notice.Notice{ID: "test-" + store.RandomName(), Time: time.Now().UTC(), Kind: notice.Test}
	var sends sync.WaitGroup
	for i, r := range receivers {
		sends.Go(func() { errs[i] = r.send(ctx, n) })
	}
	sends.Wait()
	return errs
}

// Notifier delivers to some receivers.
type Notifier struct {
	Receivers []Receiver
	Meters    *telemetry.Notices
	Log       logrus.FieldLogger
}

// delivery is one claim's copy of the log.
type delivery struct {
	*Notifier
	stored store.NoticeLog

	mu sync.Mutex
	// changed is closed and replaced with each change to what follows.
	changed chan struct{}
	notices []store.Logged
	// delivered is how far each receiver has got. It is nil until the log has been read.
	delivered map[string]store.Position
	losses    losses
}

// Deliver delivers until ctx ends, or etcd fails. The caller should then release the role.
func (n *Notifier) Deliver(ctx context.Context, stored store.NoticeLog) error {
	defer n.Meters.Pending.Reset()
	d := &delivery{Notifier: n, stored: stored, changed: make(chan struct{})}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return stored.Follow(ctx, d.take) })
	group.Go(func() error { return d.keepHouse(ctx) })
	for _, r := range n.Receivers {
		for _, outcome := range []string{delivered, rejected, dropped} {
			n.Meters.Ended.WithLabelValues(r.Name, outcome)
		}
		group.Go(func() error { return d.serve(ctx, r) })
	}
	return group.Wait()
}

func (d *delivery) take(c store.NoticeChanges) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.delivered == nil {
		d.delivered, d.losses = c.Delivered, newLosses(c.Lost)
	}
	d.notices = append(d.notices, c.Added...)
	d.losses.take(c.Told)
	close(d.changed)
	d.changed = make(chan struct{})
}

// pending returns the notices that a receiver has yet to take, and a channel that is closed when there may be others.
func (d *delivery) pending(r Receiver) (queue []store.Logged, changed <-chan struct{}) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, n := range d.notices {
		if n.Compare(d.delivered[r.Name]) > 0 && r.wants(n.Notice) {
			queue = append(queue, n)
		}
	}
	d.Meters.Pending.WithLabelValues(r.Name).Set(float64(len(queue)))
	return queue, d.changed
}

func (d *delivery) serve(ctx context.Context, r Receiver) error {
	for retry := time.Duration(0); ctx.Err() == nil; {
		queue, changed := d.pending(r)
		if queue == nil {
			select {
			case <-changed:
			case <-ctx.Done():
			}
			continue
		}
		next, outcome := queue[0], delivered
		log := d.Log.WithFields(logrus.Fields{"receiver": r.Name, "notice": next.ID, "kind": next.Notice.Kind})
		switch err := r.send(ctx, next.Notice); {
		case errors.Is(err, ErrRejected):
			outcome = rejected
			log.WithError(err).Error("a receiver has rejected a notice")
		case err != nil:
			if retry == 0 && ctx.Err() == nil {
				log.WithError(err).Warn("a receiver does not take its notices, which wait for it")
			}
			retry = min(max(2*retry, firstRetry), lastRetry)
			_ = pause.For(ctx, retry) // The loop ends with ctx.
			continue
		}
		if err := d.stored.Delivered(ctx, r.Name, next.Position); err != nil {
			return err
		}
		retry = 0
		d.Meters.Ended.WithLabelValues(r.Name, outcome).Inc()
		d.mu.Lock()
		d.delivered[r.Name] = next.Position
		d.mu.Unlock()
	}
	return ctx.Err()
}

// keepHouse keeps the log within its bound, and tells of lost clusters.
func (d *delivery) keepHouse(ctx context.Context) error {
	for {
		d.mu.Lock()
		changed, oldest, report := d.changed, d.dropOldest(), d.losses.report(time.Now())
		d.mu.Unlock()
		if len(oldest) > 0 {
			if err := d.stored.Drop(ctx, oldest); err != nil {
				return err
			}
		}
		if report.changed {
			if err := d.stored.TellLost(ctx, report.told, report.news); err != nil {
				return err
			}
		}
		var due <-chan time.Time
		if !report.due.IsZero() {
			due = time.After(time.Until(report.due))
		}
		select {
		case <-changed:
		case <-due:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// dropOldest takes what is past the bound out of the copy, and returns it. The caller holds mu.
func (d *delivery) dropOldest() []store.Logged {
	oldest := slices.Clone(d.notices[:min(max(0, len(d.notices)-MaxNotices), maxDrop)])
	d.notices = slices.Delete(d.notices, 0, len(oldest))
	for _, n := range oldest {
		for _, r := range d.Receivers {
			if n.Compare(d.delivered[r.Name]) > 0 && r.wants(n.Notice) {
				d.Meters.Ended.WithLabelValues(r.Name, dropped).Inc()
				d.Log.WithField("receiver", r.Name).Error("a receiver's queue is full, and has lost the notice: " + n.Notice.Title())
			}
		}
	}
	return oldest
}
