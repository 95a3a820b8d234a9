package kube

import (
	"context"
	"sync"

	"golang.org/x/sync/semaphore"

	"github.com/mcsync/mcsync/internal/cluster"
)

// limiter bounds the requests in flight. A 429 takes its request's slot out of
// use, and each window's worth of other answers gives one back.
type limiter struct {
	slots *semaphore.Weighted

	mu       sync.Mutex
	withheld int // slots that are acquired, and belong to no request; below MaxInFlight
	calm     int // answers since the last 429 or returned slot
}

func newLimiter() *limiter { return &limiter{slots: semaphore.NewWeighted(cluster.MaxInFlight)} }

func (l *limiter) acquire(ctx context.Context) error { return l.slots.Acquire(ctx, 1) }

func (l *limiter) release(throttled bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if throttled {
		l.calm = 0
		if l.withheld < cluster.MaxInFlight-1 {
			l.withheld++
			return
		}
	} else if l.calm++; l.withheld > 0 && l.calm >= cluster.MaxInFlight-l.withheld {
		l.calm = 0
		l.withheld--
		l.slots.Release(1)
	}
	l.slots.Release(1)
}
