package server

import (
	"net/http"
	"net/http/pprof"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"google.golang.org/grpc"

	"github.com/mcsync/mcsync/internal/server/auth"
	"github.com/mcsync/mcsync/internal/store/etcd"
	"github.com/mcsync/mcsync/internal/telemetry"
)

// maxScrapes is how many are served at once.
const maxScrapes = 8

// metrics has a registry of its own, since the embedded etcd fills the process's.
type metrics struct {
	registry *prometheus.Registry
	// rpc is for each gRPC server, and etcd for the client.
	rpc  grpc.ServerOption
	etcd grpc.DialOption
}

func newMetrics(config Config, gate *auth.Gate) metrics {
	describe := func(name string) telemetry.Method {
		return telemetry.Method{Served: auth.HasRule(name), Work: auth.IsWork(name)}
	}
	rpcs, requests := telemetry.NewRPCs(describe, config.TracerProvider), telemetry.NewEtcd()
	registry := prometheus.NewRegistry()
	registry.MustRegister(rpcs, requests, telemetry.Slots(gate.Slots), telemetry.Build(config.Version),
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return metrics{registry: registry, rpc: grpc.StatsHandler(rpcs), etcd: requests.DialOption()}
}

// spaceMetrics describe the embedded etcd.
func spaceMetrics(space func() etcd.Space) []prometheus.Collector {
	gauge := func(name, help string, read func() int64) prometheus.Collector {
		return prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	return []prometheus.Collector{
		gauge("mcsync_etcd_quota_bytes", "The embedded etcd's quota.", func() int64 { return space().Quota }),
		gauge("mcsync_etcd_size_bytes", "The size of the embedded etcd's database, with its free pages.", func() int64 { return space().Size }),
		gauge("mcsync_etcd_used_bytes", "The live data and the history in the embedded etcd.", func() int64 { return space().Used }),
		prometheus.NewCounterFunc(
			prometheus.CounterOpts{Name: "mcsync_etcd_quota_refusals_total", Help: "Writes that the embedded etcd refused because it was full."},
			func() float64 { return float64(space().Refusals) }),
	}
}

func (m metrics) mount(mux *http.ServeMux, gate *auth.Gate) {
	mux.Handle("GET /metrics", gate.Require(auth.Viewer, promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{MaxRequestsInFlight: maxScrapes})))
}

// mountProfiles leaves out cmdline, which may hold --etcd-password.
func mountProfiles(mux *http.ServeMux, gate *auth.Gate) {
	for path, page := range map[string]http.HandlerFunc{"": pprof.Index, "profile": pprof.Profile, "trace": pprof.Trace} {
		mux.Handle("GET /debug/pprof/"+path, gate.Require(auth.Admin, page))
	}
}
