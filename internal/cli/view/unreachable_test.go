package view

import (
	"testing"

	"github.com/mcsync/mcsync/appcontext"
)

func TestAnUnreachableClusterIsRetryingOnlyUntilItHasFailed(t *testing.T) {
	for state, want := range map[appcontext.State]appcontext.State{appcontext.Instantiating: appcontext.Retrying, appcontext.Failed: appcontext.Failed} {
		if got := asResource(appcontext.Status{State: state, Reason: appcontext.ReasonUnreachable}); got != want {
			t.Errorf("one that is %s is shown as %s, want %s", state, got, want)
		}
	}
}
