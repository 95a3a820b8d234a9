package store

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"
)

// slowWatcher opens one watch for each token.
type slowWatcher struct {
	clientv3.Watcher
	open chan struct{}
}

func (w slowWatcher) Watch(context.Context, string, ...clientv3.OpOption) clientv3.WatchChan {
	<-w.open
	return nil
}

func TestATurnLastsUntilItsWatchIsOpenUnlessItAsksForNone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		watcher := slowWatcher{open: make(chan struct{})}
		l, turns := &Store{etcd: &clientv3.Client{Watcher: watcher}}, make(chan struct{}, maxTurns)
		var holders sync.WaitGroup
		var admitted atomic.Int64
		arrive := func(n int, watches bool) {
			for range n {
				holders.Go(func() {
					claim := &Claim{store: l, turns: turns}
					if err := claim.nextTurn(t.Context()); err != nil {
						t.Error(err)
					} else if admitted.Add(1); watches {
						claim.turn.Watch(t.Context(), "key")
					}
				})
			}
			synctest.Wait()
		}
		expect := func(when string, want int64) {
			if synctest.Wait(); admitted.Load() != want {
				t.Errorf("%s: %d have had a turn, want %d", when, admitted.Load(), want)
			}
		}
		arrive(maxTurns, false)
		arrive(2*maxTurns, true)
		expect("at first", maxTurns)
		time.Sleep(time.Hour)
		expect("while etcd opens no watch", 2*maxTurns)
		watcher.open <- struct{}{}
		expect("once it has opened one", 2*maxTurns+1)
		close(watcher.open)
		if holders.Wait(); len(turns) > 0 {
			t.Errorf("%d turns have not ended", len(turns))
		}
	})
}

func TestAHolderThatIsDoneMakesWayAtOnce(t *testing.T) {
	claim := &Claim{store: &Store{}, turns: make(chan struct{}, 1)}
	claim.EndTurn() // It may never have read anything.
	if err := claim.nextTurn(t.Context()); err != nil {
		t.Fatal(err)
	}
	if claim.EndTurn(); len(claim.turns) > 0 {
		t.Error("its turn has not ended")
	}
}
