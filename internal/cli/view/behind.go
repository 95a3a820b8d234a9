package view

import (
	"fmt"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
)

// atRevision adds to a health which revision it is about, if that is not the current one: "Ready at revision 1".
func atRevision(health string, o *appcontext.Observed) string {
	switch {
	case !o.Behind:
		return health
	case o.Revision == 0 && o.Health == appcontext.Progressing:
		return "no revision yet"
	case o.Revision == 0:
		return health
	case o.Partial:
		return fmt.Sprintf("%s, partly at revision %d", health, o.Revision)
	default:
		return fmt.Sprintf("%s at revision %d", health, o.Revision)
	}
}

// notReached is shown in place of Failed where a failure elsewhere has kept a run from an app or a cluster.
// The stored state stays Failed, since an orchestrator knows no other word for a run that has not succeeded.
var notReached = span{"NotReached", yellow}

// leftAlone reports whether an app, or an app on a cluster, is Failed only because the run has ended without touching it.
// A run that was cancelled or timed out does not count, since it may have been in the middle of a hook there.
func leftAlone(level appcontext.Level, status appcontext.Status, o *appcontext.Observed) bool {
	if status.State != appcontext.Failed || level != appcontext.LevelApp && level != appcontext.LevelCluster {
		return false
	}
	untouched := o != nil && o.Behind && !o.Partial
	switch status.Reason {
	case appcontext.ReasonRolloutStopped:
		return untouched || level == appcontext.LevelCluster
	case appcontext.ReasonDependencyFailed:
		return untouched
	default:
		return false
	}
}

// shownState is the word for a state at any level of a tree.
func shownState(level appcontext.Level, status appcontext.Status, o *appcontext.Observed) span {
	if leftAlone(level, status, o) {
		return notReached
	}
	return stateSpan(status)
}

// behindTally says how many resources are still at an earlier revision, unless the health says that of them all.
func behindTally(o *appcontext.Observed) string {
	if o == nil || o.Behind || o.Counts == nil || o.Counts.Behind == 0 {
		return ""
	}
	return fmt.Sprintf("%d at an earlier revision", o.Counts.Behind)
}

// behindSymptoms say which revision each app has on the clusters that the current one has not reached.
func (s *Snapshot) behindSymptoms() []symptom {
	var found []symptom
	for _, e := range s.Entries() {
		if o := e.Observed; e.Path.Level() == appcontext.LevelCluster && o != nil && o.Revision > 0 {
			text := atRevision(string(o.Health), o)
			found = append(found, symptom{troubleBehind, e.Path, appcontext.Reason(text), Clean(text)})
		}
	}
	return found
}

// earlierSymptom is what is wrong with the earlier revision of a resource. The resource's
// state cannot explain that, since it is about the current one.
func earlierSymptom(e appcontext.Entry) (_ symptom, troubled bool) {
	o := e.Observed
	if o == nil || o.Revision == 0 || o.Health == appcontext.Ready || o.Reason == appcontext.ReasonNotApplied {
		return symptom{}, false
	}
	// The state does say that a cluster cannot be reached.
	if o.Health == appcontext.Unknown && slices.Contains([]appcontext.Reason{o.Reason, appcontext.ReasonDeferred}, e.Status.Reason) {
		return symptom{}, false
	}
	return symptom{healthTrouble(o.Health), e.Path, o.Reason, fmt.Sprintf("at revision %d, %s", o.Revision, whyUnready(o))}, true
}

// waitsCalmly reports whether a node has an earlier revision that works, or none.
func (n *node) waitsCalmly() bool {
	o := n.observed
	return o != nil && o.Behind && drift(o) == "" && (o.Health == appcontext.Ready || o.Revision == 0 && o.Health == appcontext.Progressing) &&
		(n.status == nil || n.status.State != appcontext.Failed || slices.Contains(wholesale, n.status.Reason) || leftAlone(appcontext.LevelCluster, *n.status, o))
}
