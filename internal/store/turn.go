package store

import (
	"context"
	"sync"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/store/kv"
)

const (
	// maxTurns is how many holders of a role are between a read and the watches that continue from it.
	// etcd's client opens watches one at a time, and etcd reads all of its history since the oldest
	// one's revision for each batch. Without a limit a burst of lineages costs its square.
	maxTurns = 8
	// longestTurn keeps one that is slow to prepare from holding up the others.
	longestTurn = time.Second
)

// turn is a watcher that makes way for the next holder once it has opened a watch.
type turn struct {
	clientv3.Watcher
	end     func()
	overdue *time.Timer
}

func (t turn) Watch(ctx context.Context, key string, opts ...clientv3.OpOption) clientv3.WatchChan {
	t.overdue.Stop()
	defer t.end()
	return t.Watcher.Watch(ctx, key, opts...)
}

// EndTurn is for a holder that will not watch from what it last read.
func (t *Claim) EndTurn() {
	if t.turn.end != nil {
		t.turn.end()
	}
}

// nextTurn ends the claim's last turn, and waits for another.
func (t *Claim) nextTurn(ctx context.Context) error {
	t.EndTurn()
	select {
	case t.turns <- struct{}{}:
	case <-ctx.Done():
		return &kv.Error{Err: ctx.Err()}
	}
	end := sync.OnceFunc(func() { <-t.turns })
	t.turn = turn{t.store.etcd, end, time.AfterFunc(longestTurn, end)}
	return nil
}
