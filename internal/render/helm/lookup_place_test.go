package helm

import (
	"context"
	"encoding/json"
	"testing"
	"time"
)

func TestALookupOverALimitHasItsLine(t *testing.T) {
	r := newRenderer(t, Limits{Lookups: 1, Output: 20})
	job := jobOf("{{ lookup \"v1\" \"Pod\" \"\" \"a\" }}\n{{ lookup \"v1\" \"Pod\" \"\" \"b\" }}")
	job.Lookup = func(context.Context, Query) (json.RawMessage, error) { return nil, nil }
	wantFault(t, r, job, `:2:3: executing`)

	// With another job waiting, the run has given up its child by the time that the answer comes.
	r.waiting.Add(1)
	job.Lookup = func(context.Context, Query) (json.RawMessage, error) {
		for len(r.slots) > 0 {
			time.Sleep(time.Millisecond)
		}
		return json.RawMessage(`{"a": "more than twenty bytes"}`), nil
	}
	wantFault(t, r, job, `"a">: error calling lookup: the chart's lookups return more than the limit of 20 bytes`)
}
