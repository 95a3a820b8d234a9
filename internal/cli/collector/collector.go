// Package collector paces Go's garbage collector for a server, whose heap may be
// a few megabytes or a fleet's worth. Go's default lets any heap double, so it
// collects a small one many times a second, and doubles the cost of a large one.
package collector

import (
	"context"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// The heap grows by headroom between collections, but by no less and no more than these shares of itself.
const (
	headroom               = 128 << 20
	minPercent, maxPercent = 20, 400
)

// Pace sets the percentage anew after each collection, until ctx ends.
func Pace(ctx context.Context) {
	if ctx.Err() != nil {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(int(min(max(100*headroom/(live[0].Value.Uint64()+1), minPercent), maxPercent)))
	// A pointer is never batched with other small objects, so the next collection frees it.
	runtime.AddCleanup(new(*byte), Pace, ctx)
}
