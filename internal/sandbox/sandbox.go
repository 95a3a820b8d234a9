// Package sandbox runs local Kubernetes clusters for demos and tests.
//
// Each cluster is a real kube-apiserver and a real kube-controller-manager on
// loopback. No container runs: a simulated kubelet reports pods as running,
// finished or failed, and makes up their logs. A simulated cloud can hand out addresses, volumes and metrics.
package sandbox

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/internal/store/etcd"
)

// Options describes a sandbox.
type Options struct {
	// Dir holds the clusters' data, credentials and logs, and outlives the
	// sandbox. Starting on it again keeps the objects, with new ports and credentials.
	Dir string
	// Clusters names the clusters.
	Clusters []string
	// Pulled is how many of them, from the last, are left for agents to reach.
	Pulled int
	// BinDir holds the Kubernetes programs. See [FindProgram] for the default.
	BinDir string
	// NoControllers starts API servers only, for benchmarks. Pods are then
	// refused, and a namespace never finishes deleting.
	NoControllers bool
	// Cloud simulates what a cloud adds to a cluster: load balancers and Ingresses
	// get an address, volume claims get a volume, and autoscalers get metrics. It needs the controllers.
	Cloud bool

	// freePort is replaced by a test, to lose the race for a port.
	freePort func(context.Context) (int, error)
}

// Sandbox is a set of running clusters.
type Sandbox struct {
	// Clusters are in the order of [Options.Clusters].
	Clusters []*Cluster
	// KubeconfigDir holds one <name>.yaml for each cluster that is not pulled, and AgentDir for each that is.
	KubeconfigDir, AgentDir string

	etcd     *etcd.Embedded
	close    sync.Once
	closeErr error
}

// Start starts the clusters and returns once all are ready. ctx bounds only
// the start. After an error, nothing is left running.
func Start(ctx context.Context, opts Options) (*Sandbox, error) {
	s, err := start(ctx, opts)
	if err != nil {
		return nil, fmt.Errorf("sandbox: %w", err)
	}
	return s, nil
}

func start(ctx context.Context, opts Options) (*Sandbox, error) {
	if err := opts.validate(); err != nil {
		return nil, err
	}
	l, err := newLauncher(opts)
	if err != nil {
		return nil, err
	}
	// etcd goes first because it locks the folder against a second sandbox.
	store, err := etcd.Embed(ctx, etcd.EmbedConfig{Dir: filepath.Join(opts.Dir, "etcd"), Listen: loopback + ":0", NoSync: true})
	if err != nil {
		return nil, err
	}
	l.etcdURL = store.Endpoint()

	s := &Sandbox{KubeconfigDir: filepath.Join(opts.Dir, "kubeconfigs"), AgentDir: filepath.Join(opts.Dir, "agents"), etcd: store}
	// A server needs the folder, even with every cluster pulled.
	if err := os.MkdirAll(s.KubeconfigDir, 0o700); err != nil {
		store.Close()
		return nil, err
	}
	g, ctx := errgroup.WithContext(ctx)
	for i, name := range opts.Clusters {
		c := &Cluster{Name: name, Pulled: i >= len(opts.Clusters)-opts.Pulled, dir: filepath.Join(opts.Dir, "clusters", name)}
		own, other := s.KubeconfigDir, s.AgentDir
		if c.Pulled {
			own, other = other, own
		}
		c.Kubeconfig = filepath.Join(own, name+".yaml")
		s.Clusters = append(s.Clusters, c)
		g.Go(func() error {
			// A sandbox that was killed has left its kubeconfigs.
			err := os.Remove(filepath.Join(other, name+".yaml"))
			if err == nil || errors.Is(err, os.ErrNotExist) {
				err = l.start(ctx, c)
			}
			if err != nil {
				return fmt.Errorf("cluster %s: %w", name, err)
			}
			return nil
		})
	}
	if err := g.Wait(); err != nil {
		_ = s.Close() // It could only repeat err.
		return nil, err
	}
	return s, nil
}

// Close ends every process and removes the kubeconfigs, which no longer lead
// anywhere. Its error reports any process that had died by itself.
func (s *Sandbox) Close() error {
	s.close.Do(func() {
		var errs []error
		for _, c := range s.Clusters {
			err := c.stop()
			if gone := os.Remove(c.Kubeconfig); !errors.Is(gone, os.ErrNotExist) {
				err = errors.Join(err, gone)
			}
			if err != nil {
				errs = append(errs, fmt.Errorf("sandbox: cluster %s: %w", c.Name, err))
			}
		}
		s.etcd.Close()
		s.closeErr = errors.Join(errs...)
	})
	return s.closeErr
}

// clusterName admits what is safe as a file name and as an etcd prefix.
// Orchestrators name clusters provider+cluster.
var clusterName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9+._-]*$`)

func (o Options) validate() error {
	if o.Dir == "" {
		return errors.New("no folder given")
	}
	if len(o.Clusters) == 0 {
		return errors.New("no clusters given")
	}
	if o.Pulled < 0 || o.Pulled > len(o.Clusters) {
		return fmt.Errorf("%d of %d clusters cannot be pulled", o.Pulled, len(o.Clusters))
	}
	for i, name := range o.Clusters {
		if !clusterName.MatchString(name) {
			return fmt.Errorf("cluster name %q must start with a letter or digit, and hold only those and + . _ -", name)
		}
		if slices.Contains(o.Clusters[:i], name) {
			return fmt.Errorf("cluster name %q is given twice", name)
		}
	}
	return nil
}
