package execute

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

// recognitionLife bounds the trust in one connection. Behind an agent's, or a proxy's, the cluster can change unseen.
const recognitionLife = 10 * time.Second

// clusterState is what all the passes on one cluster share.
type clusterState struct {
	// index is its place in the backlog.
	index int
	// share has a token for each call in flight.
	share chan struct{}
	// opened is set while etcd says that requests may be on their way to it.
	opened atomic.Bool
	// redefined is set once the run has changed a CRD.
	redefined atomic.Bool

	asking singleflight.Group
	// recognised is when it was last found to be the right one. It is nil at first, and after an outage.
	recognised atomic.Pointer[recognition]

	mu sync.Mutex
	// writing has a channel for each object with a write in flight, which is closed when that ends.
	writing map[manifest.Identity]chan struct{}
	// deleted has the objects whose last write was a delete, and madeWay those that were pruned early.
	deleted, madeWay map[manifest.Identity]bool
}

type recognition struct {
	conn cluster.Conn
	at   time.Time
}

func newClusterState(index int) *clusterState {
	return &clusterState{
		index: index, share: make(chan struct{}, cluster.Share),
		writing: map[manifest.Identity]chan struct{}{}, deleted: map[manifest.Identity]bool{}, madeWay: map[manifest.Identity]bool{},
	}
}

// lock waits until no other write to an object is in flight. A repair
// runs beside the other passes, and must not undo what one of them has just done.
func (c *clusterState) lock(ctx context.Context, id manifest.Identity) (unlock func(), _ error) {
	for {
		c.mu.Lock()
		busy, taken := c.writing[id]
		if !taken {
			busy = make(chan struct{})
			c.writing[id] = busy
		}
		c.mu.Unlock()
		if !taken {
			return func() {
				c.mu.Lock()
				defer c.mu.Unlock()
				delete(c.writing, id)
				close(busy)
			}, nil
		}
		select {
		case <-busy:
		case <-ctx.Done():
			return nil, stopped()
		}
	}
}

// mark sets an object's entry in deleted or in madeWay.
func (c *clusterState) mark(set map[manifest.Identity]bool, id manifest.Identity, value bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if value {
		set[id] = true
	} else {
		delete(set, id)
	}
}

func (c *clusterState) marked(set map[manifest.Identity]bool, id manifest.Identity) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return set[id]
}

func (e *Executor) connect(name string) (cluster.Conn, error) {
	return e.Clusters.Connect(cluster.Target{Name: name, Account: e.Account})
}

// greet returns nil if the cluster answers now, and is the right one.
func (p *Pass) greet(ctx context.Context, conn cluster.Conn) error {
	err := p.Recognise(ctx, p.Plan.Cluster, conn)
	if err == nil {
		p.cluster.recognised.Store(&recognition{conn, time.Now()})
	}
	return shareable(ctx, err)
}

// recognise is greet, unless that has just been done. Nodes that come together share one question.
func (p *Pass) recognise(ctx context.Context, conn cluster.Conn) error {
	for {
		if last := p.cluster.recognised.Load(); last != nil && last.conn == conn && time.Since(last.at) < recognitionLife {
			return nil
		}
		asked, err, _ := p.cluster.asking.Do("", func() (any, error) { return conn, p.greet(ctx, conn) })
		if err != nil || asked == conn {
			return err
		}
	}
}

// shareable is for an error that nodes of other passes may get too. They must try again if only the asker's pass has been stopped.
func shareable(ctx context.Context, err error) error {
	if err != nil && ctx.Err() != nil {
		return stopped()
	}
	return err
}
