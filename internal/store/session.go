package store

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/store/kv"
)

const (
	leaseTTL   = 5 * time.Second
	renewEvery = time.Second
	// A term ends a second before etcd could let the lease expire.
	termLength = leaseTTL - time.Second
	// renewalGrace is how long a session outlives its term. That covers an election,
	// after which etcd counts every lease anew. To end it sooner would have every lineage
	// resumed and observed afresh, just when etcd or this server is overloaded.
	renewalGrace = 4 * time.Second
)

// ErrLeaseLost reports that another server may hold the session's lineages by now.
var ErrLeaseLost = errors.New("the lease was not renewed in time")

// Session is one etcd lease, under which a server holds any number of lineages.
type Session struct {
	store  *Store
	holder string
	lease  clientv3.LeaseID
	term   atomic.Pointer[term]
	// claims counts them, and round the times that one got no answer.
	claims, round atomic.Int64
	// turns has a token for each [turn].
	turns map[Role]chan struct{}
}

// term is the time for which the lease is sure to stand.
type term struct {
	// until is counted from the sending of the last renewal that succeeded,
	// on the monotonic clock, so it is earlier than etcd's own deadline.
	until time.Time
	// extended is closed when there is a later term.
	extended chan struct{}
}

// WithSession calls work with a new lease, and revokes it afterwards, so that
// others take over at once. The context that work gets ends when the lease is
// lost, and not with ctx: work may want to wind down first.
func (l *Store) WithSession(ctx context.Context, holder string, work func(context.Context, *Session) error) error {
	grantCtx, cancel := context.WithTimeout(ctx, termLength)
	defer cancel()
	sent := time.Now()
	granted, err := l.etcd.Grant(grantCtx, int64(leaseTTL/time.Second))
	if err != nil {
		return &kv.Error{Err: err}
	}
	s := &Session{store: l, holder: holder, lease: granted.ID}
	s.turns = map[Role]chan struct{}{Work: make(chan struct{}, maxTurns), Observe: make(chan struct{}, maxTurns)}
	s.term.Store(termFrom(sent))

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

// Permit returns once no other server can hold the session's lineages, which is at
// once unless a renewal is late. It reads the clock, so it is right even just after the
// process was frozen. ctx must end with the session.
func (s *Session) Permit(ctx context.Context) (cluster.Grant, error) {
	for {
		term := s.term.Load()
		if time.Now().Before(term.until) {
			return cluster.Grant{StartBy: term.until}, nil
		}
		select {
		case <-term.extended:
		case <-ctx.Done():
			return cluster.Grant{}, context.Cause(ctx)
		}
	}
}

// Lease is for keys that are to go when the session does.
func (s *Session) Lease() clientv3.LeaseID { return s.lease }

func termFrom(sent time.Time) *term {
	return &term{until: sent.Add(termLength), extended: make(chan struct{})}
}

// keepAlive sends each renewal without waiting for the one before, which may have
// gone to a member that is frozen. etcd renews no lease that has expired, so even
// after a term has run out, a renewal shows that every claim has stood throughout.
func (s *Session) keepAlive(ctx context.Context) error {
	renewals, ctx := errgroup.WithContext(ctx)
	renewed := make(chan time.Time)
	renew := func() error {
		sent := time.Now()
		attempt, cancel := context.WithTimeout(ctx, termLength)
		defer cancel()
		_, err := s.store.etcd.KeepAliveOnce(attempt, s.lease)
		if errors.Is(err, rpctypes.ErrLeaseNotFound) {
			return ErrLeaseLost
		}
		if err == nil {
			select {
			case renewed <- sent:
			case <-ctx.Done():
			}
		}
		return nil
	}
	renewals.Go(func() error {
		ticker := time.NewTicker(renewEvery)
		defer ticker.Stop()
		for {
			select {
			case <-ctx.Done():
				return nil
			case <-ticker.C:
				renewals.Go(renew)
			case sent := <-renewed:
				if next := termFrom(sent); next.until.After(s.term.Load().until) {
					close(s.term.Swap(next).extended)
				}
			case <-time.After(time.Until(s.term.Load().until) + renewalGrace):
				return ErrLeaseLost
			}
		}
	})
	return renewals.Wait()
}
