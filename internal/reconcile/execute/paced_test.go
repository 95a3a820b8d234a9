package execute

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mcsync/mcsync/internal/cluster"
)

func TestARunKeepsToItsWindowButNotForStragglers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		slots := make(window, windowSize)
		wanted, withdraw := context.WithCancel(t.Context())
		ctx := cluster.WithPermit(t.Context(), wanted, nil)
		var calls sync.WaitGroup
		var begun, stopped atomic.Int64
		for range 3 * windowSize / cluster.Share {
			p := paced{share: make(chan struct{}, cluster.Share), window: slots}
			for range cluster.Share {
				calls.Go(func() {
					_, err := inTurn(ctx, p, func() (struct{}, error) {
						begun.Add(1)
						time.Sleep(time.Minute)
						return struct{}{}, nil
					})
					if err != nil {
						stopped.Add(1)
					}
				})
			}
		}
		for _, want := range []int{windowSize, 2 * windowSize} {
			if synctest.Wait(); int(begun.Load()) != want {
				t.Errorf("%d calls have begun, want %d", begun.Load(), want)
			}
			if want == windowSize {
				time.Sleep(straggling)
			}
		}
		// Those that still wait do not hold up the end of the run.
		withdraw()
		if synctest.Wait(); int(stopped.Load()) != windowSize {
			t.Errorf("%d calls were stopped, want %d", stopped.Load(), windowSize)
		}
		if calls.Wait(); len(slots) > 0 {
			t.Errorf("%d slots are still taken", len(slots))
		}
	})
}
