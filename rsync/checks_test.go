package rsync

import (
	"strings"
	"sync/atomic"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestARealPrometheusHoldsFailsAndPassesAStage(t *testing.T) {
	t.Parallel()
	var metrics atomic.Value
	metrics.Store(`errors{site="c1"} 0`)
	address := te.Prometheus(t, func() string { return metrics.Load().(string) })
	w := newWorld(t, func(c *Config) {
		c.Prometheus = map[string]string{"main": address, "wrong": strings.Replace(address, "//", "//ann:hunter2@", 1) + "/nothing"}
	})
	w.label("c1", "env=production")
	w.label("c2", "env=staging")
	files := staged(`{stages: [{name: staging, clusters: [c2], checks: [
  {name: errors, prometheus: main, query: 'max_over_time(errors{site="${{ cluster.name }}"}[2s])', pass: result < 1}]}]}`)
	w.deployed(staged("{}"))

	w.deploy(files.replacing("[2s]", "[1h]"), "v=v2")
	if s := w.stageIs("staging", StageChecking, "waits until the 1h0m0s that its query reads"); s.UntilTime.IsZero() {
		t.Errorf("the stage does not say until when: %+v", s)
	}
	w.deploy(files.replacing("main", "wrong"), "v=v2")
	if s := w.stageIs("staging", StageChecking, "holds the gate"); !strings.Contains(s.Message, "404") || strings.Contains(s.Message, "hunter2") {
		t.Errorf("the stage says %q", s.Message)
	}
	run := w.deploy(files, "v=v2")
	w.stageIs("staging", StageChecking, "the query gives no data")
	metrics.Store(`errors{site="c2"} 3`)
	w.expect(w.ends(run, ac.Failed), "web/c2", ac.Failed, ac.ReasonCheckFailed, "result < 1 is false for the result 3")
	w.holds("c1", "a=v1")

	// The samples of the revision before are still within two seconds of this apply.
	metrics.Store(`errors{site="c2"} 0`)
	te.Eventually(t, "Prometheus to see the fix", func() error {
		samples, err := w.prometheus.Query(t.Context(), "main", "errors == 0")
		if err == nil && len(samples) == 0 {
			return errNotYet
		}
		return err
	})
	w.deployed(files, "v=v3")
	w.holds("c1", "a=v3")
}
