package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/internal/server"
	"github.com/mcsync/mcsync/internal/telemetry"
	"github.com/mcsync/mcsync/rsync"
)

type sandboxCommand struct {
	Process
	clusters clusterNames
	pull     countOrNone
	dir      string
	listen   address
	http     httpAddress
	logs     logFlags
	// prometheus has URLs by name.
	prometheus map[string]string
	// repository is the folder of a local one, and gitURL is where it is served.
	repository, gitURL string
	notices            notifyFile
	receivers          []rsync.Receiver
}

func newSandbox(p Process) *cobra.Command {
	s := sandboxCommand{Process: p, clusters: numberedClusters(3), listen: defaultAddress}
	cmd := &cobra.Command{
		Use:   "sandbox",
		Short: "Run local clusters and a server, to try things out",
		Long: `Run local clusters, and a server for them, until Ctrl-C. Unless --clusters names
them, they are c1, c2 and so on.

Each cluster is a real kube-apiserver and kube-controller-manager. Pods are
simulated: they are reported as running, but no container starts. "make kube" in
a checkout installs the two programs, or MCSYNC_KUBE_BIN names their folder.

Load balancers and Ingresses get an address that leads nowhere, and volume claims
are bound. No operator runs, so what waits for one does not become ready.

With --pull, the server has no kubeconfig for the last few clusters. Each of those
is served by an agent in this process, as a site behind NAT would be.

With --repository, a source can follow a Git repository on this machine, whose URL
is in $SANDBOX_GIT. The server's notices are then printed here.

Once everything is ready, the file "env" appears in the sandbox's folder. Source
it to point mcsync, kubectl and etcdctl at the sandbox, and add them to the PATH.`,
		Example: `  # Three clusters, thrown away at the end.
  mcsync sandbox

  # Two with names of your own.
  mcsync sandbox --clusters paris,tokyo

  # Reach c3 through an agent.
  mcsync sandbox --pull 1

  # From a script, on a free port.
  mcsync sandbox --clusters 2 --dir box --listen 127.0.0.1:0 &
  until [ -e box/env ]; do sleep 1; done
  . box/env`,
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if int(s.pull) > len(s.clusters) {
				return usageError(cmd, fmt.Errorf("--pull %d is more than the number of clusters, which is %d", s.pull, len(s.clusters)))
			}
			ctx, stop := catchEverySignal(cmd.Context())
			defer stop()
			return s.run(ctx)
		},
	}
	cmd.Flags().Var(&s.clusters, "clusters", "how many clusters to start, or their names with commas between")
	cmd.Flags().Var(&s.pull, "pull", "how many of the clusters, from the last, to reach through agents")
	cmd.Flags().StringVar(&s.dir, "dir", "", "`folder` to keep data and logs in (default a temporary one, removed at the end)")
	cmd.Flags().Var(&s.listen, "listen", "loopback address of the server; port 0 picks a free one")
	s.http.add(cmd.Flags())
	addPrometheus(cmd.Flags(), &s.prometheus)
	cmd.Flags().StringVar(&s.repository, "repository", "", "`folder` with a Git repository to serve on loopback, for \"mcsync source add\"")
	s.notices.add(cmd.Flags())
	s.logs.add(cmd)
	return cmd
}

func (s sandboxCommand) run(ctx context.Context) (err error) {
	if err := checkFree(ctx, "--listen", string(s.listen), defaultAddress); err != nil {
		return err
	}
	if http := s.http.beside(string(s.listen)); http.Listen != "" && !http.OrFreePort {
		if err := checkFree(ctx, "--http-listen", http.Listen, defaultHTTPAddress); err != nil {
			return err
		}
	}
	if s.receivers, err = s.notices.read(); err != nil {
		return err
	}
	if s.repository != "" {
		var stop func()
		if s.gitURL, stop, err = serveRepository(ctx, s.repository); err != nil {
			return fmt.Errorf("--repository: %w", err)
		}
		defer stop()
		s.receivers = append(s.receivers, s.printer())
	}
	if s.dir == "" {
		if s.dir, err = os.MkdirTemp("", "mcsync-sandbox-"); err != nil {
			return err
		}
		defer func(dir string) { err = errors.Join(err, failed(os.RemoveAll(dir))) }(s.dir)
	}
	// The paths that are printed must work from any folder.
	if s.dir, err = filepath.Abs(s.dir); err != nil {
		return err
	}

	say(s.Stdout, "Starting "+describeClusters(s.clusters)+" and a server...\n")
	box, err := sandbox.Start(ctx, sandbox.Options{Dir: s.dir, Clusters: s.clusters, Pulled: int(s.pull), Cloud: true})
	if err != nil {
		return unlessStopped(ctx, err)
	}
	defer func() { err = errors.Join(err, failed(box.Close())) }()
	return s.serve(ctx, box)
}

// serve runs a server for the clusters until ctx ends.
func (s sandboxCommand) serve(ctx context.Context, box *sandbox.Sandbox) (err error) {
	log, err := os.OpenFile(filepath.Join(s.dir, sandboxLog), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, failed(log.Close())) }()

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	g := guide{dir: s.dir, clusters: box.Clusters, git: s.gitURL}
	// A sandbox that was killed has left its own.
	if err := g.removeEnv(); err != nil {
		return err
	}
	logger := s.logs.logger(log)
	traces, flush, err := telemetry.Export(ctx, buildVersion(), logger)
	if err != nil {
		return err
	}
	defer flush()
	srv, err := server.Start(ctx, server.Config{
		Listen:         string(s.listen),
		HTTP:           s.http.beside(string(s.listen)),
		DataDir:        filepath.Join(s.dir, "server"),
		EtcdListen:     "127.0.0.1:0",
		KubeconfigDir:  box.KubeconfigDir,
		Prometheus:     s.prometheus,
		Receivers:      s.receivers,
		Log:            logger,
		Version:        buildVersion(),
		TracerProvider: traces,
	})
	if err != nil {
		return unlessStopped(ctx, err)
	}

	g.server, g.url, g.etcd = srv.Addr(), srv.URL(), srv.EtcdEndpoints()
	agents, serving := errgroup.WithContext(ctx)
	if err = startAgents(serving, agents, srv.Addr(), box, logger); err == nil {
		err = g.writeEnv()
	}
	if err != nil {
		err = unlessStopped(serving, err) // If an agent has failed, its own error says why.
		stop()
		return errors.Join(err, agents.Wait(), srv.Wait())
	}
	say(s.Stdout, g.String())
	err = srv.Wait()
	stop()
	return failed(errors.Join(err, agents.Wait(), g.removeEnv()))
}

// checkFree finds out now what the server would only after the clusters' long start.
func checkFree(ctx context.Context, flag, listen, usual string) error {
	if host, _, _ := net.SplitHostPort(listen); host != "localhost" && !net.ParseIP(host).IsLoopback() {
		return fmt.Errorf("address %s: a sandbox listens on loopback only; use one such as %s", listen, usual)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", listen)
	if err != nil {
		return fmt.Errorf("%w; choose another address with %s, or 127.0.0.1:0 for any free port", err, flag)
	}
	return listener.Close()
}
