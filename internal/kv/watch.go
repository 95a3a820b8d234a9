package kv

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"

	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
)

// Watch yields the changes made after a revision, whole transactions at a time.
// It never ends without an error, which is ctx's own once ctx has ended.
func Watch(ctx context.Context, etcd clientv3.Watcher, key string, after int64, opts ...clientv3.OpOption) iter.Seq2[[]*clientv3.Event, error] {
	return func(yield func([]*clientv3.Event, error) bool) {
		// A member cut off from its leader would otherwise stay silent for ever.
		ctx, cancel := context.WithCancel(clientv3.WithRequireLeader(ctx))
		defer cancel()
		cause := errors.New("the watch was closed")
		for resp := range etcd.Watch(ctx, key, append(slices.Clip(opts), clientv3.WithRev(after+1))...) {
			if err := resp.Err(); err != nil {
				cause = err
				break
			}
			if len(resp.Events) > 0 && !yield(resp.Events, nil) {
				return
			}
		}
		// A watch may be quiet for any time, so a deadline says nothing about etcd.
		yield(nil, cmp.Or[error](ctx.Err(), &Error{cause}))
	}
}

// IsMissingRevision reports whether etcd does not have the revision that was asked for.
func IsMissingRevision(err error) bool {
	return errors.Is(err, rpctypes.ErrCompacted) || errors.Is(err, rpctypes.ErrFutureRev)
}
