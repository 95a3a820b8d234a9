package cli

import (
	"errors"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cli/collector"
	"github.com/mcsync/mcsync/internal/server"
	"github.com/mcsync/mcsync/internal/source"
	"github.com/mcsync/mcsync/internal/telemetry"
	"github.com/mcsync/mcsync/rsync"
)

func newServe(p Process) *cobra.Command {
	config := server.Config{Listen: defaultAddress, RequestTimeout: rsync.DefaultRequestTimeout, KeepRevisions: rsync.DefaultKeepRevisions}
	dialect := appcontext.Dialect("default")
	var logs logFlags
	var pprof bool
	var kindsFile string
	var notices notifyFile
	var original dropIn
	var httpListen httpAddress
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the server",
		Long: `Run the server, which accepts requests over gRPC and carries them out.

Its state is in etcd: an embedded one in --data-dir, unless --etcd-endpoints
names another. Each file in --kubeconfig-dir is a cluster, named after the file
less .yaml or .kubeconfig. Files may come and go while the server runs. Other
clusters are given to it with "mcsync cluster add", and are stored encrypted.

Metrics are at /metrics on --http-listen, and probes at /healthz and /readyz.
A forge's webhook for a source goes to /hooks/NAME there.
OTEL_EXPORTER_OTLP_ENDPOINT names a collector for traces.

SIGINT or SIGTERM stops it gracefully, and a second signal at once. Either way,
unfinished runs resume at the next start.`,
		Example: `  # Serve the clusters whose kubeconfigs are in a folder.
  mcsync serve --kubeconfig-dir ~/.kube/clusters

  # Serve other machines.
  mcsync serve --listen :9031 --tls-cert-file tls.crt --tls-key-file tls.key --access-file access.yaml

  # Let EKS and GKE clusters be added.
  mcsync serve --allow-exec aws --allow-exec gke-gcloud-auth-plugin

  # Take the place of ONAP's or EMCO's rsync.
  mcsync serve --rsync-config config.json`,
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if err := original.load(cmd.Flags(), p.Getenv, &config); err != nil {
				return err
			}
			defer original.close(cmd.Context())
			if config.EtcdQuota != 0 && len(config.Etcd.Endpoints) > 0 {
				return usageError(cmd, errors.New("--etcd-quota is for the embedded etcd; give an outside one its own --quota-backend-bytes"))
			}
			config.HTTP = httpListen.beside(config.Listen)
			if config.HTTP.Pprof = pprof; pprof && config.HTTP.Listen == "" {
				return usageError(cmd, errors.New("--pprof needs --http-listen, which is off"))
			}
			if kindsFile != "" {
				if config.Kinds, err = source.LoadKinds(kindsFile); err != nil {
					return err
				}
			}
			if config.Receivers, err = notices.read(); err != nil {
				return err
			}
			config.Log, config.Version = logs.logger(p.Stderr), buildVersion()
			original.warn(config.Log)
			if dialect == appcontext.DialectEMCO {
				config.Dialect = dialect
			}
			ctx, stop := catchFirstSignal(cmd.Context())
			defer stop()
			if p.Getenv("GOGC") == "" {
				collector.Pace(ctx)
			}
			traces, flush, err := telemetry.Export(ctx, config.Version, config.Log)
			if err != nil {
				return err
			}
			defer flush()
			config.TracerProvider = traces
			s, err := server.Start(ctx, config)
			if err != nil {
				return unlessStopped(ctx, err)
			}
			return failed(s.Wait())
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.Var((*address)(&config.Listen), "listen", "address to serve gRPC on")
	httpListen.add(flags)
	flags.Var((*address)(&config.PeerListen), "peer-listen", "address on which other replicas reach this one's agents (default, with an outside etcd, a free port on the host of --listen)")
	flags.BoolVar(&config.Insecure, "insecure", false, "allow an address beyond loopback without both TLS and an access file")
	addAccessFlags(flags, &config.Access)
	flags.StringVar(&config.KubeconfigDir, "kubeconfig-dir", "", "`folder` with a kubeconfig for each cluster")
	flags.StringSliceVar(&config.AllowExec, "allow-exec", nil, "`program` that an added kubeconfig may run for its credentials; may be repeated")
	flags.StringVar(&config.KeyFile, "key-file", "", "`file` with the keys that encrypt what is stored (default, with the embedded etcd, one made in --data-dir)")
	flags.StringSliceVar(&config.ForgetKeys, "forget-key", nil, "`id` of a key to start without, giving up what it encrypted")
	flags.StringVar(&config.DataDir, "data-dir", defaultDataDir(p.Getenv), "`folder` for the embedded etcd")
	flags.Var((*address)(&config.EtcdListen), "etcd-listen", "address of the embedded etcd (default, with --access-file, a socket in --data-dir; otherwise 127.0.0.1:2379 or, if busy, a free port)")
	flags.Var((*etcdQuota)(&config.EtcdQuota), "etcd-quota", "size within which the embedded etcd is kept, of which live data may take 80% (default 2Gi)")
	addEtcdFlags(flags, &config.Etcd)
	original.addFlags(flags)
	addChoice(cmd, &dialect, "status-dialect", "", "emco spells failures in etcd as ONAP and EMCO expect", dialect, appcontext.DialectEMCO)
	flags.Var((*duration)(&config.RequestTimeout), "request-timeout", "how long a cluster may take to answer one request")
	flags.Var((*duration)(&config.RunDeadline), "run-deadline", "fail a run that takes longer (default no limit)")
	flags.Var((*count)(&config.KeepRevisions), "keep-revisions", "how many revisions of an application to keep, with the current one")
	flags.StringVar(&kindsFile, "kinds", "", "`file` with health rules for every application, as under kinds: in an app file")
	addPrometheus(flags, &config.Prometheus)
	flags.StringSliceVar(&config.SourceHosts, "source-hosts", nil, "`hosts` that any source may reach, for its repository and its charts, such as git.example.com or *.example.com")
	notices.add(flags)
	logs.add(cmd)
	flags.BoolVar(&pprof, "pprof", false, "serve Go's profiles at /debug/pprof/ on --http-listen")
	return cmd
}

// defaultDataDir follows the XDG convention. It is empty for a user with no home.
func defaultDataDir(getenv func(string) string) string {
	if dir := getenv("XDG_DATA_HOME"); dir != "" {
		return filepath.Join(dir, "mcsync")
	}
	if home := getenv("HOME"); home != "" {
		return filepath.Join(home, ".local", "share", "mcsync")
	}
	return ""
}
