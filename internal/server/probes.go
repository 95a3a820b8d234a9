package server

import (
	"fmt"
	"net/http"

	healthpb "google.golang.org/grpc/health/grpc_health_v1"
)

// mountProbes answers anyone, and from memory. Liveness leaves etcd out, since a restart would not mend it.
func mountProbes(mux *http.ServeMux, state *readiness) {
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		if answer, _ := state.health.Check(r.Context(), &healthpb.HealthCheckRequest{}); answer.GetStatus() != healthpb.HealthCheckResponse_SERVING {
			http.Error(w, "the server has no lease in etcd", http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
}
