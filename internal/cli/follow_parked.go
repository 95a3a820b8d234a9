package cli

import (
	"fmt"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cli/view"
)

// parked reports whether this run is left with clusters that are offline, closed or held, which may stay so for days.
func (r runNumber) parked(s *view.Snapshot) bool {
	return runNumber(s.Status.Run) == r && s.OnlyParked()
}

// spared reports whether this run has applied everything but what is held, which is a success.
func (r runNumber) spared(s *view.Snapshot) bool { return runNumber(s.Status.Run) == r && s.OnlyHeld() }

// readyButForHolds reports whether this run has got as far as it can, and all that is not held works.
func (r runNumber) readyButForHolds(s *view.Snapshot) bool {
	observed := r.installed(s.Status) && s.Observed != nil && runNumber(s.Observed.Run) == r
	return (observed || r.spared(s)) && s.ReadyButForHolds()
}

// describeParked says which clusters are left, and when they catch up.
func describeParked(last *view.Snapshot) string {
	var parts []string
	for _, kind := range []struct {
		reason    appcontext.Reason
		one, many string
	}{
		{appcontext.ReasonDeferred, "is offline, and catches up unasked when it is back", "are offline, and catch up unasked when they are back"},
		{appcontext.ReasonClosed, "is closed, and catches up unasked when it opens", "are closed, and catch up unasked when they open"},
		{appcontext.ReasonHeld, "is held or cordoned, and stays as it is until that is lifted", "are held or cordoned, and stay as they are until that is lifted"},
	} {
		if names, n := last.ClustersWith(kind.reason); n == 1 {
			parts = append(parts, names+" "+kind.one)
		} else if n > 1 {
			parts = append(parts, names+" "+kind.many)
		}
	}
	return strings.Join(parts, "; ")
}

func leftParked(last *view.Snapshot, watchCommand string) error {
	rest := describeParked(last)
	if !view.Parked(last.Status.Reason) {
		return failed(fmt.Errorf("%s: %s\nThe run goes on only because %s", last.Title(), view.Failure(last.Context), rest))
	}
	return unfinished(fmt.Errorf("%s: nothing else is left to do, but %s; follow it with `%s`", last.Title(), rest, watchCommand))
}
