package rsync

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	sdk "go.opentelemetry.io/otel/sdk/trace"
	"go.opentelemetry.io/otel/sdk/trace/tracetest"

	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// counts waits until so many runs have ended so.
func counts(t *testing.T, registry *prometheus.Registry, want float64, operation, result string) {
	t.Helper()
	te.Eventually(t, fmt.Sprint(want, " runs to be ", operation, " and ", result), func() error {
		for _, family := range must(registry.Gather())(t) {
			for _, m := range family.GetMetric() {
				if l := m.GetLabel(); family.GetName() == "mcsync_runs_total" && l[0].GetValue() == operation && l[1].GetValue() == result && m.GetCounter().GetValue() == want {
					return nil
				}
			}
		}
		return errors.New("they are not")
	})
}

func TestARollbackCountsAsAFailedRunAndAGoodOne(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		registry := prometheus.NewRegistry()
		w := newVirtualWorld(t, func(c *Config) { c.Metrics = registry })
		w.sitsThrough(5 * time.Minute)
		files := rolling("{steps: [1], timeout: 5m, onFailure: rollback}")
		w.deployed(files)
		w.deploy(files, "v=bad")
		time.Sleep(5 * time.Minute) // The waits below are too short for the rollout's timeout.
		counts(t, registry, 1, "update", "succeeded")
		counts(t, registry, 1, "update", "failed")

		if _, err := New(t.Context(), Config{Etcd: w.etcd.Client, Metrics: registry}); !errors.Is(err, ErrInvalid) {
			t.Errorf("a second synchronizer on the registry: %v", err)
		}
	})
}

func TestARepairBeginsATraceOfItsOwn(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		spans := tracetest.NewSpanRecorder()
		provider := sdk.NewTracerProvider(sdk.WithSpanProcessor(spans))
		w := newVirtualWorld(t, func(c *Config) { c.TracerProvider = provider })
		w.ready(w.apply("shop", correcting(web("c1", "a=1"))))
		ctx, call := provider.Tracer("test").Start(t.Context(), "call")
		defer call.End()
		w.ready(must(w.Retry(ctx, "shop"))(t))
		w.kube.Delete("ConfigMap", "a")

		want := []string{"run install", "run install, below the call", "run reopen"}
		te.Eventually(t, "three runs", func() error {
			var got []string
			for _, s := range spans.Ended() {
				if s.Parent().SpanID() == call.SpanContext().SpanID() {
					got = append(got, s.Name()+", below the call")
				} else if !s.Parent().IsValid() {
					got = append(got, s.Name())
				}
			}
			if !slices.Equal(slices.Compact(got), want) {
				return fmt.Errorf("they are %q", got)
			}
			return nil
		})
	})
}
