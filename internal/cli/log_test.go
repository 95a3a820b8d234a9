package cli

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/test/testenv"
)

func TestAServerLogsJSONThatNamesItsTraces(t *testing.T) {
	collector := testenv.CollectTraces(t)
	own := &transcript{t: t, env: map[string]string{"MCSYNC_ETCD_ENDPOINTS": testenv.Etcd(t).Endpoint()}}
	serve := own.start("mcsync serve --listen 127.0.0.1:0 --log-format json --log-level debug")
	serve.await("serving")
	client := &transcript{t: t, env: map[string]string{"MCSYNC_SERVER": regexp.MustCompile(`"listen":"(.+?)"`).FindStringSubmatch(own.text.String())[1]}}
	client.run("mcsync history nothing")
	client.run(applyHello)
	serve.interrupt()
	serve.wait()

	type line struct {
		Time, Level, Msg, Code, Application string
		Took                                float64
		Trace                               string `json:"trace_id"`
	}
	last := map[string]line{}
	for text := range strings.Lines(own.text.String()) {
		// The transcript marks the standard error so.
		if text, logged := strings.CutPrefix(text, "! "); logged {
			var l line
			if err := json.Unmarshal([]byte(text), &l); err != nil || l.Time == "" || l.Level == "" {
				t.Errorf("%v: %s", err, text)
			}
			last[l.Msg] = l
		}
	}
	if got := last["call failed"]; got.Code != "NotFound" {
		t.Errorf("a failed call is logged as %+v", got)
	}
	run := last["run finished"]
	if run.Application != "hello" || run.Took > 3600 {
		t.Errorf("a run is logged as %+v", run)
	}
	// The server has stopped, so it has sent all that it had.
	if !slices.ContainsFunc(collector.Spans(), func(s testenv.Span) bool { return s.Trace == run.Trace && s.Name == "mcsync.v1.BundleService/Apply" }) {
		t.Errorf("the run's trace %q lacks the call", run.Trace)
	}
}
