package observe

import (
	"fmt"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/store"
)

// maxEvents bounds one flush's, so that one bad moment does not fill the log.
const maxEvents = store.ObservedSlots / 8

const reasonDrifted appcontext.Reason = "Drifted"

// trouble is what about a resource is worth an event.
type trouble struct {
	// degraded is the reason of a Degraded health.
	degraded appcontext.Reason
	drift    appcontext.Drift
}

// troubleOf keeps to what was known while the resource cannot be seen, or is on its way.
func troubleOf(o appcontext.Observed, before trouble) trouble {
	switch {
	case o.Reason == appcontext.ReasonNotApplied:
		// The run's own event says why.
	case o.Health == appcontext.Degraded:
		return trouble{o.Reason, o.Drift}
	case o.Health == appcontext.Ready:
		return trouble{"", o.Drift}
	}
	if o.Drift != "" {
		before.drift = o.Drift
	}
	return before
}

func (b *batch) event(path appcontext.Path, reason appcontext.Reason, warning bool, message string) {
	b.events = append(b.events, store.Event{Time: b.now.UTC(), Reason: reason, Message: message, Warning: warning, Path: path})
}

func (b *batch) tell(r *resource, o appcontext.Observed) {
	was, now := r.told, troubleOf(o, r.told)
	if now == was {
		return
	}
	switch now.drift {
	case was.drift:
	case appcontext.Missing:
		b.event(r.path, reasonDrifted, true, o.Message)
	case appcontext.Changed:
		b.event(r.path, reasonDrifted, true, "someone has changed a field that its manifest sets")
	default:
		b.event(r.path, "InSync", false, "it matches its manifest again")
	}
	switch {
	case now.degraded == was.degraded, now.degraded == appcontext.ReasonMissing:
	case now.degraded != "":
		b.event(r.path, "Degraded", true, fmt.Sprintf("%s: %s", o.Reason, o.Message))
	case was.degraded != appcontext.ReasonMissing:
		b.event(r.path, "Ready", false, "it has recovered")
	}
	b.commits = append(b.commits, func() { r.told = now })
}

// tellCluster gives a cluster that cannot be seen one event, and not one for each resource.
func (b *batch) tellCluster(s *watchedCluster) {
	down := s.down()
	switch path := (appcontext.Path{Cluster: s.name}); {
	case down != nil && !s.toldDown:
		b.event(path, "Lost", true, fmt.Sprintf("%s: %s", down.Reason, s.hide(down.Message)))
	case down == nil && s.toldDown && s.unseen == 0:
		b.event(path, "Reached", false, "the cluster can be seen again")
	default:
		return
	}
	b.commits = append(b.commits, func() { s.toldDown = down != nil })
}

// boundedEvents is the events of the flush, and of what an earlier one sent ahead.
func (b *batch) boundedEvents() []store.Event {
	b.events = slices.Concat(b.tree.untold, b.events)
	if more := len(b.events) - maxEvents; more > 0 {
		b.events = b.events[:maxEvents]
		b.event(appcontext.Path{}, "More", false, fmt.Sprintf("%d more events of the same moment are left out", more))
	}
	return b.events
}
