package registry

import (
	"context"
	"time"

	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// tokenReadGap is the least time between the reads that bad tokens cause, however many there are.
const tokenReadGap = 200 * time.Millisecond

// sharedReads shares reads of etcd among callers whose tokens the view does not have. Unlike
// [misses], it keeps nothing by name, since a stranger chooses the names, and it never goes
// by an earlier read, since a refused agent stays away for long.
type sharedReads struct {
	// turn has room for one, who may use the other fields.
	turn  chan struct{}
	began time.Time // of the last read
	err   error
}

// settle returns what came of a catchUp that began after the call.
func (d *sharedReads) settle(ctx context.Context, catchUp func(context.Context) error) error {
	now := time.Now()
	select {
	case d.turn <- struct{}{}:
		defer func() { <-d.turn }()
	case <-ctx.Done():
		return &kv.Error{Err: ctx.Err()}
	}
	if d.began.After(now) {
		return d.err
	}
	if err := pause.For(ctx, time.Until(d.began.Add(tokenReadGap))); err != nil {
		return &kv.Error{Err: err}
	}
	// The result is others' too, so this caller's leaving must not spoil it.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), missTimeout)
	defer cancel()
	d.began = time.Now()
	d.err = catchUp(ctx)
	return d.err
}
