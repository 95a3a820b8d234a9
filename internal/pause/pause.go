// Package pause sleeps for no longer than a context lasts.
package pause

import (
	"context"
	"time"
)

// For waits until d has passed or ctx ends. It returns ctx's error, even if both have happened.
func For(ctx context.Context, d time.Duration) error {
	if d > 0 {
		select {
		case <-ctx.Done():
		case <-time.After(d):
		}
	}
	return ctx.Err()
}
