package sandbox

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"k8s.io/client-go/rest"
)

// Cluster is one running cluster.
type Cluster struct {
	Name string
	// Pulled is set if its kubeconfig is in [Sandbox.AgentDir].
	Pulled bool
	// Kubeconfig is the path of a self-contained kubeconfig, with Config's token.
	Kubeconfig string
	// Config has the token of a ServiceAccount that RBAC binds to cluster-admin,
	// and no client-side rate limit. Copy it to change it.
	Config *rest.Config

	dir            string
	processes      []*process // in the order of their start, so the API server is first
	stopSimulators context.CancelFunc
	simulators     sync.WaitGroup
}

const (
	// readyTimeout is far above the usual few seconds, for many clusters on few cores.
	readyTimeout = 5 * time.Minute
	// A server that is not up yet cannot be watched, so the start is polled.
	readyInterval = 100 * time.Millisecond
	probeTimeout  = 10 * time.Second
)

// await returns once probe succeeds, or with an error as soon as a process has died.
func (c *Cluster) await(ctx context.Context, what string, probe func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, readyTimeout)
	defer cancel()
	tick := time.NewTicker(readyInterval)
	defer tick.Stop()
	for {
		attempt, cancel := context.WithTimeout(ctx, probeTimeout)
		err := probe(attempt)
		cancel()
		for _, p := range c.processes {
			if err := p.died(); err != nil {
				return err
			}
		}
		if err == nil {
			return nil
		}
		select {
		case <-tick.C:
		case <-ctx.Done():
			return fmt.Errorf("waiting for %s: %w (last seen: %w; logs are in %s)", what, context.Cause(ctx), err, c.dir)
		}
	}
}

// RestartAPIServer kills the API server, starts it again on the same port, and returns
// once it is ready. Call it from one goroutine, and not while the sandbox is being closed.
func (c *Cluster) RestartAPIServer(ctx context.Context) error {
	// Another process may borrow the port while nobody listens on it.
	for attempt := 1; ; attempt++ {
		old := c.processes[0]
		old.kill()
		next, err := startProcess(old.cmd.Path, old.cmd.Args[1:], old.log)
		if err != nil {
			return err
		}
		c.processes[0] = next
		if err := c.awaitAccount(ctx); !lostPort(err) || attempt == portAttempts {
			return err
		}
	}
}

// stop ends whatever has been started, clients before their server, and
// reports the processes that were dead already.
func (c *Cluster) stop() error {
	// This goes first, since the controller manager may not survive the end of its proxy.
	var errs []error
	for _, p := range slices.Backward(c.processes) {
		errs = append(errs, p.died())
	}
	if c.stopSimulators != nil {
		c.stopSimulators()
		c.simulators.Wait()
	}
	for _, p := range slices.Backward(c.processes) {
		p.kill()
	}
	c.processes = nil
	return errors.Join(errs...)
}
