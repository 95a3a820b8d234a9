package ledger

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/internal/kv"
	"github.com/mcsync/mcsync/internal/pause"
)

const (
	leaseTTL   = 5 * time.Second
	renewEvery = time.Second
	// The lease is given up this long before etcd could let it expire.
	leaseMargin = time.Second
)

// ErrLeaseLost reports that another server may hold the session's lineages by now.
var ErrLeaseLost = errors.New("the lease was not renewed in time")

// Session is one etcd lease, under which a server holds any number of lineages.
type Session struct {
	ledger *Ledger
	holder string
	lease  clientv3.LeaseID
	// validUntil is counted from the sending of the last renewal that succeeded,
	// on the monotonic clock, so it is earlier than etcd's own deadline.
	validUntil atomic.Pointer[time.Time]
}

// WithSession calls work with a new lease, and revokes it afterwards, so that
// others take over at once. The context that work gets ends when the lease is in
// doubt, and not with ctx: work may want to wind down first.
func (l *Ledger) WithSession(ctx context.Context, holder string, work func(context.Context, *Session) error) error {
	grantCtx, cancel := context.WithTimeout(ctx, leaseTTL-leaseMargin)
	defer cancel()
	sent := time.Now()
	granted, err := l.etcd.Grant(grantCtx, int64(leaseTTL/time.Second))
	if err != nil {
		return &kv.Error{Err: err}
	}
	s := &Session{ledger: l, holder: holder, lease: granted.ID}
	s.renewed(sent)

	life, end := context.WithCancel(context.WithoutCancel(ctx))
	defer end()
	group, life := errgroup.WithContext(life)
	group.Go(func() error { return s.keepAlive(life) })
	group.Go(func() error {
		err := work(life, s)
		end()
		return err
	})
	err = group.Wait()

	// If this fails, the lease expires by itself.
	revokeCtx, cancel := context.WithTimeout(context.WithoutCancel(ctx), renewEvery)
	defer cancel()
	_, _ = l.etcd.Revoke(revokeCtx, s.lease)
	return err
}

// Valid reads the clock, so it is right even just after the process was frozen.
func (s *Session) Valid() error {
	if time.Now().After(*s.validUntil.Load()) {
		return ErrLeaseLost
	}
	return nil
}

func (s *Session) renewed(sent time.Time) {
	until := sent.Add(leaseTTL - leaseMargin)
	s.validUntil.Store(&until)
}

func (s *Session) keepAlive(ctx context.Context) error {
	for wait := renewEvery; pause.For(ctx, wait) == nil; {
		sent := time.Now()
		attempt, cancel := context.WithDeadline(ctx, *s.validUntil.Load())
		_, err := s.ledger.etcd.KeepAliveOnce(attempt, s.lease)
		cancel()
		switch {
		case s.Valid() != nil, errors.Is(err, rpctypes.ErrLeaseNotFound):
			return ErrLeaseLost
		case err != nil:
			wait = renewEvery / 10
		default:
			s.renewed(sent)
			wait = renewEvery
		}
	}
	return nil
}
