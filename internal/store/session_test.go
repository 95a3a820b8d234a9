package store

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/pause"
)

// scriptedLease answers a renewal by the second in which it was sent.
type scriptedLease struct {
	clientv3.Lease
	began  time.Time
	answer func(second int) (after time.Duration, _ error)
}

func (scriptedLease) Grant(context.Context, int64) (*clientv3.LeaseGrantResponse, error) {
	return &clientv3.LeaseGrantResponse{ID: 1}, nil
}

func (scriptedLease) Revoke(context.Context, clientv3.LeaseID) (*clientv3.LeaseRevokeResponse, error) {
	return nil, nil
}

func (l scriptedLease) KeepAliveOnce(ctx context.Context, _ clientv3.LeaseID) (*clientv3.LeaseKeepAliveResponse, error) {
	after, err := l.answer(int(time.Since(l.began) / time.Second))
	return nil, errors.Join(pause.For(ctx, after), err)
}

func TestLateRenewals(t *testing.T) {
	const never, asked = time.Hour, 4500 * time.Millisecond
	silentUntil := func(second int, then error) func(int) (time.Duration, error) {
		return func(now int) (time.Duration, error) {
			if now < second {
				return never, nil
			}
			return 0, then
		}
	}
	for name, c := range map[string]struct {
		answer func(int) (time.Duration, error)
		// answered is when a write that asks for its permit just after the first term gets its answer.
		answered time.Duration
		err      error
	}{
		"one is lost":          {silentUntil(2, nil), asked, nil},
		"all are slow":         {func(int) (time.Duration, error) { return 2500 * time.Millisecond, nil }, asked, nil},
		"an election":          {silentUntil(7, nil), 7 * time.Second, nil},
		"the lease expired":    {silentUntil(6, rpctypes.ErrLeaseNotFound), 6 * time.Second, ErrLeaseLost},
		"none is answered":     {silentUntil(100, nil), 8 * time.Second, ErrLeaseLost},
		"all come too late":    {func(int) (time.Duration, error) { return termLength + time.Millisecond, nil }, 8 * time.Second, ErrLeaseLost},
		"one overtakes others": {func(now int) (time.Duration, error) { return time.Duration(max(0, 7-2*now)) * time.Second / 2, nil }, asked, nil},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				began := time.Now()
				l := &Store{etcd: &clientv3.Client{Lease: scriptedLease{began: began, answer: c.answer}}}
				err := l.WithSession(t.Context(), "test", func(ctx context.Context, s *Session) error {
					time.Sleep(asked)
					if _, err := s.Permit(ctx); !errors.Is(err, c.err) || time.Since(began) != c.answered {
						t.Errorf("the permit gave %v at %v, want %v at %v", err, time.Since(began), c.err, c.answered)
					}
					return pause.For(ctx, time.Minute)
				})
				if !errors.Is(err, c.err) {
					t.Errorf("the session ended with %v, want %v", err, c.err)
				}
			})
		})
	}
}
