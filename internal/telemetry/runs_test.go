package telemetry

import (
	"testing"

	"go.opentelemetry.io/otel/trace/noop"

	ac "github.com/mcsync/mcsync/appcontext"
)

func TestARunIsInOneStateUntilItIsClosed(t *testing.T) {
	runs := NewRuns(noop.NewTracerProvider())
	run := runs.Start(Request{Operation: ac.Install})
	for want, status := range map[string]ac.Status{
		"working":  {Counts: &ac.Counts{Pending: 3}},
		"waiting":  {Reason: ac.ReasonDependency},
		"paused":   {Reason: ac.ReasonPaused},
		"gated":    {Reason: ac.ReasonApproval},
		"retrying": {Reason: ac.ReasonInvalid, Counts: &ac.Counts{Failed: 1, Retrying: 1}},
		"deferred": {Reason: ac.ReasonDeferred, Counts: &ac.Counts{Retrying: 1}},
	} {
		run.Shows(status)
		for state, n := range runs.fold(func(n float64, _ *Run) float64 { return n + 1 }) {
			if (n == 1) != (state == want) {
				t.Errorf("%+v counts %v as %s", status, n, state)
			}
		}
	}
	run.Close()
	if run.Shows(ac.Status{}); len(runs.states) > 0 {
		t.Error("a closed run is in progress")
	}
}
