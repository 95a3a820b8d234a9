package telemetry

import (
	"context"
	"net/http"
	"testing"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/kube"
)

// instant is a cluster whose API server answers from memory.
type instant struct {
	cluster.Connector
	cluster.Conn
	send    kube.Sender
	request *http.Request
}

func (i *instant) Connect(cluster.Target) (cluster.Conn, error) { return i, nil }

func (*instant) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusCreated, Body: http.NoBody}, nil
}

func (i *instant) Apply(context.Context, cluster.ApplyRequest) (cluster.Result, error) {
	resp, err := i.send(&http.Client{Transport: i}, i.request)
	if err != nil {
		return cluster.Result{}, err
	}
	return cluster.Result{}, resp.Body.Close()
}

// BenchmarkApply gives, as a difference, what the metrics add to each object of an install.
func BenchmarkApply(b *testing.B) {
	request, err := http.NewRequestWithContext(b.Context(), http.MethodPatch, "https://127.0.0.1/api?fieldManager=mcsync&timeout=15s", nil)
	if err != nil {
		b.Fatal(err)
	}
	for name, clusters := range map[string]cluster.Connector{
		"bare":     &instant{send: (*http.Client).Do, request: request},
		"measured": NewCalls().Around(&instant{send: NewAPI().Send, request: request}),
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				conn, err := clusters.Connect(cluster.Target{Name: "c1"})
				if err == nil {
					_, err = conn.Apply(b.Context(), cluster.ApplyRequest{})
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
