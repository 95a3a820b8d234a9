package telemetry

import (
	"github.com/prometheus/client_golang/prometheus"
	"go.opentelemetry.io/otel/trace"
	"go.opentelemetry.io/otel/trace/noop"
)

// Meters is all that a synchronizer measures.
type Meters struct {
	API     *API
	Calls   *Calls
	Runs    *Runs
	Live    *Live
	Notices *Notices

	Ready                      prometheus.Gauge
	LeaseLosses, Interruptions prometheus.Counter
}

// Census counts the clusters that a server knows, and the agents of those that are pulled.
type Census struct{ Clusters, Online, Offline, Revoked int }

// NewMeters traces nothing if provider is nil.
func NewMeters(provider trace.TracerProvider) *Meters {
	if provider == nil {
		provider = noop.NewTracerProvider()
	}
	return &Meters{
		API: NewAPI(), Calls: NewCalls(), Runs: NewRuns(provider), Live: NewLive(), Notices: NewNotices(),
		Ready: prometheus.NewGauge(prometheus.GaugeOpts{Name: "mcsync_ready", Help: "1 while this server has its lease in etcd, and can do its work there."}),
		LeaseLosses: prometheus.NewCounter(prometheus.CounterOpts{
			Name: "mcsync_lease_losses_total", Help: "Times that this server lost its lease, and with it all of its work.",
		}),
		Interruptions: prometheus.NewCounter(prometheus.CounterOpts{
			Name: "mcsync_interruptions_total", Help: "Times that an error made this server give back one lineage, to be resumed.",
		}),
	}
}

// Collector has every metric. census must read only memory.
func (m *Meters) Collector(census func() Census) prometheus.Collector {
	return group{
		m.API, m.Calls, m.Runs, m.Live, m.Notices, m.Ready, m.LeaseLosses, m.Interruptions,
		gauge("mcsync_clusters", "Clusters in the kubeconfig folder and the registry.", func() float64 { return float64(census().Clusters) }),
		gaugesBy("mcsync_agents", "Pull clusters, by the state of their agents on any server.", "state", func() map[string]float64 {
			c := census()
			return map[string]float64{"online": float64(c.Online), "offline": float64(c.Offline), "revoked": float64(c.Revoked)}
		}),
	}
}
