package link

import (
	"context"
	"slices"
	"sync"
	"time"

	"google.golang.org/protobuf/proto"
)

// A batch holds up to this much, or one larger item.
const (
	batchBytes = 1 << 20
	batchItems = 1024
)

type queued[T proto.Message] struct {
	item T
	size int
	at   time.Time
}

// outbox gathers items into batches, and keeps their order.
type outbox[T proto.Message] struct {
	// due says when a queue that is neither empty nor full is to go.
	due  func(queue []queued[T], lastSent time.Time) time.Time
	wake chan struct{}

	mu       sync.Mutex
	queue    []queued[T]
	bytes    int
	lastSent time.Time
	// taken is closed when a batch goes.
	taken chan struct{}
}

func newOutbox[T proto.Message](due func([]queued[T], time.Time) time.Time) *outbox[T] {
	return &outbox[T]{due: due, wake: make(chan struct{}, 1), taken: make(chan struct{})}
}

func (o *outbox[T]) put(items ...T) {
	o.mu.Lock()
	for _, item := range items {
		size := proto.Size(item)
		o.queue, o.bytes = append(o.queue, queued[T]{item, size, time.Now()}), o.bytes+size
	}
	o.mu.Unlock()
	o.reconsider()
}

// reconsider is called when due may have another answer.
func (o *outbox[T]) reconsider() {
	select {
	case o.wake <- struct{}{}:
	default:
	}
}

func (o *outbox[T]) full() bool { return o.bytes >= batchBytes || len(o.queue) >= batchItems }

// awaitRoom holds back what can wait, so that a slow link fills no memory, and results get through.
func (o *outbox[T]) awaitRoom(ctx context.Context) {
	for ctx.Err() == nil {
		o.mu.Lock()
		full, taken := o.full(), o.taken
		o.mu.Unlock()
		if !full {
			return
		}
		select {
		case <-taken:
		case <-ctx.Done():
		}
	}
}

// next returns a batch when one is due, and whatever there is after limit.
func (o *outbox[T]) next(ctx context.Context, limit time.Duration) []T {
	latest := time.Now().Add(limit)
	for ctx.Err() == nil {
		batch, wait := o.take(latest)
		if wait <= 0 {
			return batch
		}
		select {
		case <-o.wake:
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
	return nil
}

func (o *outbox[T]) take(latest time.Time) (batch []T, wait time.Duration) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if len(o.queue) > 0 {
		latest = earlier(latest, o.due(o.queue, o.lastSent))
	}
	if wait = time.Until(latest); wait > 0 && !o.full() {
		return nil, wait
	}
	size := 0
	for _, q := range o.queue {
		if len(batch) == batchItems || len(batch) > 0 && size+q.size > batchBytes {
			break
		}
		batch, size = append(batch, q.item), size+q.size
	}
	if len(batch) > 0 {
		o.queue, o.bytes, o.lastSent = slices.Delete(o.queue, 0, len(batch)), o.bytes-size, time.Now()
		close(o.taken)
		o.taken = make(chan struct{})
	}
	return batch, 0
}
