package appcontext_test

import (
	"encoding/json"
	"testing"

	"github.com/mcsync/mcsync/appcontext"
)

func TestDialects(t *testing.T) {
	failed := func(op appcontext.Operation) appcontext.Status {
		return appcontext.Status{State: appcontext.Failed, Operation: op}
	}
	for _, c := range []struct {
		status      appcontext.Status
		plain, emco string // emco is empty where it is the same
	}{
		{failed(appcontext.Install), `{"Status":"Failed","Operation":"Install"}`, `{"Status":"InstantiateFailed","Operation":"Install"}`},
		{failed(appcontext.Uninstall), `{"Status":"Failed","Operation":"Uninstall"}`, `{"Status":"TerminateFailed","Operation":"Uninstall"}`},
		{failed(appcontext.Update), `{"Status":"Failed","Operation":"Update"}`, `{"Status":"InstantiateFailed","Operation":"Update"}`},
		{
			appcontext.Status{State: appcontext.Failed, Reason: appcontext.ReasonReplaced, Operation: appcontext.Update},
			`{"Status":"Failed","Reason":"Replaced","Operation":"Update"}`, `{"Status":"UpdatedFailed","Reason":"Replaced","Operation":"Update"}`,
		},
		{
			status: appcontext.Status{State: appcontext.Failed, Reason: appcontext.ReasonInvalid, Message: "must be >= 0"},
			plain:  `{"Status":"Failed","Reason":"Invalid","Message":"must be >= 0"}`,
		},
		{
			status: appcontext.Status{State: appcontext.Instantiated, Operation: appcontext.Install, Run: 2, Counts: &appcontext.Counts{}},
			plain:  `{"Status":"Instantiated","Operation":"Install","Run":2,"Counts":{}}`,
		},
	} {
		if c.emco == "" {
			c.emco = c.plain
		}
		for dialect, want := range map[appcontext.Dialect]string{appcontext.DialectDefault: c.plain, appcontext.DialectEMCO: c.emco} {
			equal(t, "encoded", c.status.Encode(dialect), want)
			equal(t, want, parse(t, want), c.status)
		}
	}
	equal(t, "as EMCO writes it", parse(t, `{"Status":"TerminateFailed"}`), failed(appcontext.Uninstall))
}

func parse(t *testing.T, value string) (status appcontext.Status) {
	t.Helper()
	if err := json.Unmarshal([]byte(value), &status); err != nil {
		t.Fatal(err)
	}
	return status
}
