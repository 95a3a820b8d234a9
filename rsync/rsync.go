// Package rsync is the synchronizer: it accepts requests for AppContexts, and
// installs or removes their resources on Kubernetes clusters.
//
// A request is validated and stored in etcd, and its method returns. Whichever
// [Synchronizer.Run] on that etcd holds the lineage's lease does the work, and
// writes the statuses that package appcontext reads. So one process and many
// behave alike, and an accepted request outlives the process that accepted it.
//
// A parameter named ref takes a context's id, or the name of an application.
package rsync

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/sirupsen/logrus"
	clientv3 "go.etcd.io/etcd/client/v3"
	"go.opentelemetry.io/otel/trace"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster/registry"
	"github.com/mcsync/mcsync/internal/compat/emco/succession"
	"github.com/mcsync/mcsync/internal/follow"
	"github.com/mcsync/mcsync/internal/model/errclass"
	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/model/health"
	"github.com/mcsync/mcsync/internal/reconcile"
	"github.com/mcsync/mcsync/internal/reconcile/promquery"
	"github.com/mcsync/mcsync/internal/reconcile/revise"
	"github.com/mcsync/mcsync/internal/render/helm"
	"github.com/mcsync/mcsync/internal/replica"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/store/seal"
	"github.com/mcsync/mcsync/internal/telemetry"
	agentv1 "github.com/mcsync/mcsync/proto/mcsync/agent/v1"
)

// Defaults for [Config].
const (
	DefaultRequestTimeout = 15 * time.Second
	DefaultKeepRevisions  = 10
)

// Besides these, a method may return [appcontext.ErrNotFound] or an
// [appcontext.MalformedError].
var (
	// ErrInvalid is an argument that is wrong in any state.
	ErrInvalid = errclass.ErrInvalid
	// ErrRefused is a request that does not fit the context's present state.
	ErrRefused = errclass.ErrRefused
)

// invalidError and refusedError return errors of those classes, with their own words.
func invalidError(message string) error {
	return errclass.Invalid(message)
}

func refusedError(message string) error {
	return errclass.Refused(message)
}

// Config sets up a [Synchronizer]. Only Etcd is required.
type Config struct {
	// Etcd stays the caller's to close. If it has a login, etcd must be newer than 3.4, on
	// which etcd's own client does not recover from a token that has expired.
	Etcd *clientv3.Client
	// KubeconfigDir has a file for each cluster, named as the cluster, or with
	// ".yaml" or ".kubeconfig" added. Files may appear and change at any time.
	KubeconfigDir string
	// Kubeconfigs, unless it is nil, is asked for every tenant's kubeconfig, and for the
	// clusters that neither the folder nor the registry has. It returns nil if there is
	// none. An error that wraps [ErrInvalid] or [errors.ErrUnsupported] fails the cluster,
	// and any other is retried; its text shows in statuses. Answers are vetted as the
	// registry's are, and kept until the next run at the longest. Calls may be concurrent.
	Kubeconfigs func(context.Context, KubeconfigQuery) ([]byte, error)
	// Keys encrypt the kubeconfigs, bundles and Secrets that are stored. Each has 32
	// bytes. The first encrypts, and all decrypt. With none, kubeconfigs are
	// refused, and the rest is stored as it is. Once every running synchronizer has the
	// same new key first, Run encrypts everything with it, and logs when the others may go.
	Keys [][]byte
	// AllowExec has the programs that a kubeconfig given to the registry may run for
	// its credentials, spelt as the kubeconfig must spell them. Words after a program
	// are the only arguments that it may get, and "*" stands for any one name.
	AllowExec []string
	// PeerListen is the address, such as ":0", on which other synchronizers on this etcd reach
	// the agents that are connected to this one. It is opened for the first agent. With "" they
	// cannot, which is right for a synchronizer that is alone.
	PeerListen string
	Dialect    appcontext.Dialect
	// RequestTimeout bounds each request to a cluster. It is also about how long a
	// run waits for an earlier one's unanswered requests, so all synchronizers on
	// one etcd need the same.
	RequestTimeout time.Duration
	// RunDeadline fails a run this long after its request. With 0, an unreachable
	// cluster is retried without limit.
	RunDeadline time.Duration
	// KeepRevisions is how many revisions a lineage keeps, the current one included. Besides
	// those, it keeps its last good revision and each that a cluster still has.
	KeepRevisions int
	// Kinds are the rules for the kinds that a tree has none for.
	Kinds []appcontext.KindRule
	// Prometheus has the URLs that stages' checks may query, by the names that app files know them by.
	// All synchronizers on one etcd need the same. A URL may hold a user and a password.
	Prometheus map[string]string
	// SourceHosts may be reached by any source, for its repository and its charts. Each is a name such as git.example.com,
	// which may begin with "*." and end in a port. A source that an admin has added may also reach the hosts that it names.
	SourceHosts []string
	// Subjects gives the grants of whoever has added a source, by [SourceOptions.Subject]. It is asked before each poll and each
	// apply, and fails for one that is no longer known. If it is nil, every source may do anything.
	Subjects func(name string) (Subject, error)
	// Receivers get the notices. All synchronizers on one etcd need the same. With none, no notice is stored.
	Receivers []Receiver
	// Log is logrus's standard logger by default.
	Log logrus.FieldLogger
	// Metrics, unless it is nil, is given the synchronizer's metrics. It can hold only one synchronizer's.
	Metrics prometheus.Registerer
	// TracerProvider, unless it is nil, gets a span for each run and for what that does. They
	// belong to the trace of the request's context, whichever synchronizer accepted it.
	TracerProvider trace.TracerProvider
	// OnReady is called when [Synchronizer.Ready] changes between nil and an error, and with false again after
	// each try that etcd does not answer. It must not block.
	OnReady func(ready bool)
}

// Synchronizer accepts requests and carries them out. It is safe for concurrent use.
type Synchronizer struct {
	finder
	config     Config
	contexts   *appcontext.Store
	store      *store.Store
	clusters   *registry.Registry
	meters     *telemetry.Meters
	reviser    *revise.Reviser
	renderer   *helm.Renderer
	replica    *replica.Replica
	prometheus promquery.Endpoints
	// deployments links the contexts that an orchestrator writes.
	deployments succession.Linker
}

// New checks that etcd holds no newer format than this version reads, and nothing
// that was encrypted with a key which is not in Config.Keys. It migrates an older format,
// after which older versions refuse the store.
func New(ctx context.Context, config Config) (*Synchronizer, error) {
	switch {
	case config.Etcd == nil:
		return nil, invalidError("Config.Etcd is nil")
	case config.Dialect != appcontext.DialectDefault && config.Dialect != appcontext.DialectEMCO:
		return nil, invalidError(fmt.Sprintf("there is no status dialect %q", config.Dialect))
	case config.RequestTimeout < 0 || config.RunDeadline < 0 || config.KeepRevisions < 0:
		return nil, invalidError("the request timeout, the run deadline and the revisions to keep must not be negative")
	}
	if _, _, err := net.SplitHostPort(config.PeerListen); err != nil && config.PeerListen != "" {
		return nil, invalidError("Config.PeerListen: " + err.Error())
	}
	if _, err := health.Compile(config.Kinds); err != nil {
		return nil, invalidError(err.Error())
	}
	if err := gitops.Hosts(config.SourceHosts).Check(); err != nil {
		return nil, invalidError(err.Error())
	}
	endpoints, err := promquery.New(config.Prometheus)
	if err != nil {
		return nil, invalidError(err.Error())
	}
	config.RequestTimeout = cmp.Or(config.RequestTimeout, DefaultRequestTimeout)
	config.KeepRevisions = cmp.Or(config.KeepRevisions, DefaultKeepRevisions)
	if config.Log == nil {
		config.Log = logrus.StandardLogger()
	}
	if config.OnReady == nil {
		config.OnReady = func(bool) {}
	}
	keys, err := seal.New(config.Keys...)
	if err != nil {
		return nil, invalidError(err.Error())
	}
	stored, err := store.Open(ctx, config.Etcd, config.Dialect, keys, config.Log)
	if err != nil {
		return nil, err
	}
	meters := telemetry.NewMeters(config.TracerProvider)
	clusters, err := registry.Open(ctx, registry.Config{
		Etcd: config.Etcd, Guard: stored.SameFormat(), Dir: config.KubeconfigDir, Keys: keys, Lookup: lookup(config.Kubeconfigs),
		AllowExec: config.AllowExec, RequestTimeout: config.RequestTimeout, PeerListen: config.PeerListen, Send: meters.API.Send, Log: config.Log,
	})
	if err != nil {
		return nil, err
	}
	if config.Metrics != nil {
		if err := config.Metrics.Register(meters.Collector(clusters.Census)); err != nil {
			return nil, invalidError("Config.Metrics: " + err.Error())
		}
	}
	renderer := helm.NewRenderer(helm.Limits{})
	s := &Synchronizer{
		finder:     finder{stored},
		renderer:   renderer,
		config:     config,
		contexts:   appcontext.NewStore(config.Etcd),
		store:      stored,
		clusters:   clusters,
		meters:     meters,
		prometheus: endpoints,
		reviser:    &revise.Reviser{Store: stored, Registry: clusters, Clusters: meters.Calls.Around(clusters), Charts: renderer, Timeout: askTimeout},
	}
	s.replica = &replica.Replica{Config: s.controller(), OnReady: config.OnReady, Followers: follow.New(unattended{s}, stored)}
	if err := s.enableNotices(ctx); err != nil {
		return nil, err
	}
	s.deployments = succession.Linker{Store: stored, Contexts: s.contexts, Allow: s.allow}
	return s, nil
}

// Run carries out requests until ctx ends, and rides out any trouble with etcd.
// It then stops sending, stores what it has learnt, and gives up its lineages,
// for the next Run on this etcd to resume.
func (s *Synchronizer) Run(ctx context.Context) {
	defer s.clusters.Close()
	defer s.renderer.StopIdle()
	s.replica.Run(ctx)
}

// Ready returns nil while [Synchronizer.Run] has its lease in etcd and can do its work there. Otherwise
// it says why not, in words that anyone may be shown; the log has the cause. It answers from memory.
func (s *Synchronizer) Ready() error { return s.replica.Ready() }

// AgentService is what the agents of pull clusters connect to, while [Synchronizer.Run] runs.
// It checks their tokens itself. Its gRPC server needs TLS, and room for messages of 20 MiB.
func (s *Synchronizer) AgentService() agentv1.AgentServiceServer { return s.clusters.Agents }

// controller is the configuration of the controller, which carries requests out.
func (s *Synchronizer) controller() reconcile.Config {
	return reconcile.Config{
		Reviser: s.reviser, Contexts: s.contexts, Meters: s.meters, Kinds: s.config.Kinds, Prometheus: s.prometheus, Log: s.config.Log,
		RequestTimeout: s.config.RequestTimeout, RunDeadline: s.config.RunDeadline, KeepRevisions: s.config.KeepRevisions,
	}
}
