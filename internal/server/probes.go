package server

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"

	healthpb "google.golang.org/grpc/health/grpc_health_v1"
)

// mountProbes answers anyone, and from memory. Liveness leaves etcd out, since a restart would not mend it.
func mountProbes(mux *http.ServeMux, state *readiness, whyNot func() error) {
	mux.HandleFunc("GET /healthz", alive)
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		if answer, _ := state.health.Check(r.Context(), &healthpb.HealthCheckRequest{}); answer.GetStatus() != healthpb.HealthCheckResponse_SERVING {
			reason := cmp.Or(whyNot(), errors.New("the server is starting or shutting down"))
			http.Error(w, reason.Error(), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
}

func alive(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") }

// startingHandler answers until the store is open. Waiting for older servers, or migrating, may outlast any startup probe.
func startingHandler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", alive)
	mux.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, "the server is opening its store", http.StatusServiceUnavailable)
	})
	return mux
}
