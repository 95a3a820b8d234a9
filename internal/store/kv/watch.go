package kv

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
	"google.golang.org/grpc/metadata"
)

// streamNumber chooses the gRPC stream for new watches: etcd's client has one for each set of metadata.
//
// etcd checks a new watch against the login token that its stream was opened with. Once that token is out
// of date the stream keeps serving its watches, and refuses any more. The first watch that is
// refused raises the number, so that all later ones share a new stream, which has a new token.
// The number is kept here, and not with a client, so that it also serves clients that other programs pass in.
var streamNumber atomic.Int64

// maxRefusals in a row mean that a permission is missing. One is too few, because
// the stream that a watch moves to may have been open for long, too.
const maxRefusals = 3

// Watch yields the changes made after a revision, whole transactions at a time.
// It never ends without an error, which is ctx's own once ctx has ended.
func Watch(ctx context.Context, etcd clientv3.Watcher, key string, after int64, opts ...clientv3.OpOption) iter.Seq2[[]*clientv3.Event, error] {
	return func(yield func([]*clientv3.Event, error) bool) {
		err := watch(ctx, etcd, key, after+1, opts, func(events []*clientv3.Event) bool {
			return len(events) == 0 || yield(events, nil)
		})
		if err != nil {
			// A watch may be quiet for any time, so a deadline says nothing about etcd.
			yield(nil, cmp.Or[error](ctx.Err(), &Error{err}))
		}
	}
}

// TryWatch opens a watch and closes it again, to learn whether etcd allows it.
func TryWatch(ctx context.Context, etcd clientv3.Watcher, key string, opts ...clientv3.OpOption) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	if err := watch(ctx, etcd, key, 0, opts, func([]*clientv3.Event) bool { return false }); err != nil {
		return &Error{cmp.Or(ctx.Err(), err)}
	}
	return nil
}

// watch passes on the events of each answer from etcd, of which the first has none. It
// returns nil once deliver returns false. With from at 0 it starts at the current revision.
func watch(ctx context.Context, etcd clientv3.Watcher, key string, from int64, opts []clientv3.OpOption, deliver func([]*clientv3.Event) bool) error {
	// A member cut off from its leader would otherwise stay silent for ever.
	ctx, cancel := context.WithCancel(clientv3.WithRequireLeader(ctx))
	defer cancel()
	for refusals := 0; ; {
		number := streamNumber.Load()
		onStream := metadata.AppendToOutgoingContext(ctx, "mcsync-stream", strconv.FormatInt(number, 10))
		cause := errors.New("the watch was closed")
		for resp := range open(onStream, etcd, key, append(slices.Clip(opts), clientv3.WithRev(from), clientv3.WithCreatedNotify())) {
			if err := resp.Err(); err != nil {
				cause = err
				break
			}
			refusals = 0
			if len(resp.Events) > 0 {
				from = resp.Events[len(resp.Events)-1].Kv.ModRevision + 1
			}
			if !deliver(resp.Events) {
				return nil
			}
		}
		refusals++
		if !IsDenied(cause) || refusals == maxRefusals {
			return cause
		}
		streamNumber.CompareAndSwap(number, number+1)
	}
}

// open starts a watch that ends with ctx.
//
// etcd's client can cancel a watch only once etcd has confirmed it. If it is cancelled before that,
// etcd keeps it until its key next changes, which for a deleted application is never. So the
// cancellation waits for the confirmation, for one request's timeout at most. The caller does not wait.
func open(ctx context.Context, etcd clientv3.Watcher, key string, opts []clientv3.OpOption) clientv3.WatchChan {
	detached, cancel := context.WithCancel(context.WithoutCancel(ctx))
	confirmed := make(chan struct{})
	context.AfterFunc(ctx, func() {
		defer cancel()
		select {
		case <-confirmed:
		case <-time.After(requestTimeout):
		}
	})
	var answers clientv3.WatchChan
	go func() {
		defer close(confirmed)
		answers = etcd.Watch(detached, key, opts...)
	}()
	select {
	case <-confirmed:
		return answers
	case <-ctx.Done():
		none := make(chan clientv3.WatchResponse)
		close(none)
		return none
	}
}

// ThroughCompactions calls follow, which reads keys and then watches them, again whenever a
// compaction overtakes it. That can befall any watch that is behind, as one is when it begins or reconnects.
func ThroughCompactions(follow func() error) error {
	for {
		if err := follow(); !IsCompacted(err) {
			return err
		}
	}
}

// Reread calls read again whenever a compaction overtakes it. That can befall a [Snapshot]
// between any two of its requests, so read must make its own, at the current revision.
func Reread[T any](read func() (T, error)) (T, error) {
	for {
		if result, err := read(); !IsCompacted(err) {
			return result, err
		}
	}
}

// IsCompacted reports whether a read or a watch asked for a revision that etcd has dropped.
func IsCompacted(err error) bool { return errors.Is(err, rpctypes.ErrCompacted) }

// IsMissingRevision reports whether etcd does not have the revision that was asked for.
func IsMissingRevision(err error) bool {
	return IsCompacted(err) || errors.Is(err, rpctypes.ErrFutureRev)
}
