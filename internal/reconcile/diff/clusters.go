package diff

import (
	"context"
	"fmt"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
)

// pingsAtOnce is high because most of a ping's time is the network's, and all of it for a cluster that is silent.
const pingsAtOnce = 512

// Clusters is the [cluster.Connector] of one dry run.
type Clusters struct {
	cluster.Connector
	earlier *Earlier

	mu      sync.Mutex
	offline map[string]*offlineConn
	conns   map[string]*dryRunConn
}

// NewClusters asks each of the targets whether it answers within the timeout. One that does not is offline for the whole dry run.
func NewClusters(ctx context.Context, connector cluster.Connector, earlier *Earlier, targets []cluster.Target, timeout time.Duration) (*Clusters, error) {
	c := &Clusters{Connector: connector, earlier: earlier, offline: map[string]*offlineConn{}, conns: map[string]*dryRunConn{}}
	var pings errgroup.Group
	pings.SetLimit(pingsAtOnce)
	for _, target := range targets {
		pings.Go(func() (err error) {
			defer cluster.Survive(&err)
			if outage := outageOf(ctx, connector, target, timeout); outage != nil {
				conn := newOfflineConn(outage, earlier.sent(target.Name))
				c.mu.Lock()
				defer c.mu.Unlock()
				c.offline[target.Name] = conn
			}
			return nil
		})
	}
	if err := pings.Wait(); err != nil {
		return nil, err
	}
	return c, ctx.Err()
}

// outageOf is nil for a cluster that answers, even if it refuses, and for one that is not known. The run reports those.
func outageOf(ctx context.Context, connector cluster.Connector, target cluster.Target, timeout time.Duration) *cluster.Fault {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	conn, err := connector.Connect(target)
	if err == nil {
		err = conn.Ping(ctx)
	}
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return &cluster.Fault{Reason: appcontext.ReasonUnreachable, Message: fmt.Sprintf("it did not answer within %v", timeout), Transient: true}
	case cluster.AsFault(err).Outage():
		return cluster.AsFault(err)
	default:
		return nil
	}
}

// IsOffline reports whether a cluster is compared by its manifests.
func (c *Clusters) IsOffline(name string) bool { return c.offline[name] != nil }

// Outage returns why a cluster is offline, or nil if it is not.
func (c *Clusters) Outage(name string) *cluster.Fault {
	if conn := c.offline[name]; conn != nil {
		return conn.outage
	}
	return nil
}

// Unchanged returns a cluster as it is before the run, which is how a chart sees it.
func (c *Clusters) Unchanged(target cluster.Target) (cluster.Conn, error) {
	if conn := c.offline[target.Name]; conn != nil {
		return conn, nil
	}
	return c.Connector.Connect(target)
}

// Connect returns a cluster as the dry run's requests so far would have left it.
func (c *Clusters) Connect(target cluster.Target) (cluster.Conn, error) {
	c.mu.Lock()
	known := c.conns[target.Name]
	c.mu.Unlock()
	if known != nil {
		return known, nil
	}
	conn, err := c.Unchanged(target)
	if err != nil {
		return nil, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.conns[target.Name] == nil {
		c.conns[target.Name] = newDryRunConn(conn, c.earlier, target.Name)
	}
	return c.conns[target.Name], nil
}
