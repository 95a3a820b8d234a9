package render

import (
	"context"
	"testing"
	"testing/synctest"
	"time"
)

func TestASilentClusterDoesNotUseUpTheCallersDeadline(t *testing.T) {
	for deadline, want := range map[time.Duration]time.Duration{time.Minute: 3 * time.Second, 3 * time.Second: time.Second} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), deadline)
			defer cancel()
			began := time.Now()
			_, err := ask(ctx, 3*time.Second, func(ctx context.Context) (int, error) {
				<-ctx.Done()
				return 0, ctx.Err()
			})
			if took := time.Since(began); err == nil || took != want {
				t.Errorf("with a deadline of %v it waited %v: %v", deadline, took, err)
			}
		})
	}
}
