package execute

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/mcsync/mcsync/internal/cluster"
)

// recognitionLife bounds the trust in one connection. Behind an agent's, or a proxy's, the cluster can change unseen.
const recognitionLife = 10 * time.Second

// recognition is when a branch's cluster was last found to be the right one.
type recognition struct {
	asking singleflight.Group
	// last is nil at first, and after an outage.
	last atomic.Pointer[recognised]
}

type recognised struct {
	conn cluster.Conn
	at   time.Time
}

func (e *Execution) connect(name string) (cluster.Conn, error) {
	return e.Clusters.Connect(cluster.Target{Name: name, Account: e.Account})
}

// greet returns nil if a branch's cluster answers now, and is the right one.
func (e *Execution) greet(ctx context.Context, lane int) error {
	conn, err := e.connect(e.Plan.Branches[lane].Cluster)
	if err != nil {
		return err
	}
	return e.ask(ctx, lane, conn)
}

// ask is greet, for a connection.
func (e *Execution) ask(ctx context.Context, lane int, conn cluster.Conn) error {
	err := e.Recognise(ctx, e.Plan.Branches[lane].Cluster, conn)
	if err == nil {
		e.branches[lane].last.Store(&recognised{conn, time.Now()})
	}
	return err
}

// recognise is ask, unless that has just been done. Nodes that come together share one question.
func (e *Execution) recognise(ctx context.Context, lane int, conn cluster.Conn) error {
	r := &e.branches[lane].recognition
	for {
		if last := r.last.Load(); last != nil && last.conn == conn && time.Since(last.at) < recognitionLife {
			return nil
		}
		asked, err, _ := r.asking.Do("", func() (any, error) { return conn, e.ask(ctx, lane, conn) })
		if err != nil || asked == conn {
			return err
		}
	}
}
