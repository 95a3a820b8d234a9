package registry

import (
	"context"
	"maps"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// missGap is how long an answer about an unknown name holds.
	missGap = 3 * time.Second
	// missTimeout bounds a Connect, which has no context.
	missTimeout = 2 * time.Second
)

// misses decides when an unknown name is worth a read of etcd, in case another
// server has just added it.
type misses struct {
	// watched is set while a watch keeps the view current.
	watched atomic.Bool

	mu           sync.Mutex
	asked        map[string]time.Time
	began, ended time.Time // of the last read
	err          error
}

// confirm calls catchUp unless a recent call will do. An observer asks for a missing
// cluster every second; after the first read, that is left to the watch.
func (m *misses) confirm(name string, catchUp func(context.Context) error) error {
	now := time.Now()
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.err != nil && now.Sub(m.ended) < troublePause {
		return m.err
	}
	if m.err == nil && now.Sub(m.asked[name]) < missGap {
		if m.watched.Load() {
			m.asked[name] = now
		}
		return nil
	}
	if !m.began.After(now) {
		ctx, cancel := context.WithTimeout(context.Background(), missTimeout)
		defer cancel()
		m.began = time.Now()
		m.err = catchUp(ctx)
		m.ended = time.Now()
		maps.DeleteFunc(m.asked, func(_ string, at time.Time) bool { return now.Sub(at) >= missGap })
	}
	if m.asked == nil {
		m.asked = map[string]time.Time{}
	}
	if m.err == nil {
		m.asked[name] = now
	}
	return m.err
}
