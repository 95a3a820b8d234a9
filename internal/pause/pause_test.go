package pause

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

func TestFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		for _, step := range []struct {
			ask, takes time.Duration
			err        error
		}{
			{-time.Second, 0, nil},
			{time.Second, time.Second, nil},
			{time.Hour, 59 * time.Second, context.DeadlineExceeded},
			{0, 0, context.DeadlineExceeded},
		} {
			began := time.Now()
			if err := For(ctx, step.ask); !errors.Is(err, step.err) || time.Since(began) != step.takes {
				t.Errorf("For(%v) = %v after %v, want %v after %v", step.ask, err, time.Since(began), step.err, step.takes)
			}
		}
	})
}
