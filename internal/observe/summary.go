package observe

import (
	"fmt"
	"math"

	"github.com/mcsync/mcsync/appcontext"
)

var severity = map[appcontext.Health]int{appcontext.Progressing: 1, appcontext.Unknown: 2, appcontext.Degraded: 3}

// share rounds down, so that only the whole is 1.
func share(sum float64, n int) float64 { return math.Floor(100*sum/float64(n)+1e-9) / 100 }

// summary is what lies below a group. Its size does not grow with the tree.
type summary struct {
	counts   appcontext.HealthCounts
	progress float64
	// exposed is set if some object shows a plain hash that is to be replaced.
	exposed bool
	// worst is the first of the worst resources, at where.
	worst appcontext.Observed
	where appcontext.Path
}

func summarise(path appcontext.Path, o appcontext.Observed) summary {
	s := summary{progress: o.Progress, worst: o, where: path}
	switch o.Health {
	case appcontext.Ready:
		s.counts.Ready = 1
	case appcontext.Degraded:
		s.counts.Degraded = 1
	case appcontext.Unknown:
		s.counts.Unknown = 1
	default:
		s.counts.Progressing = 1
	}
	if o.Drift != "" {
		s.counts.Drifted = 1
	}
	if o.Behind {
		s.counts.Behind = 1
	}
	return s
}

// towardsHead is what a resource adds to the head's summary. An earlier revision's trouble
// shows there, and its health does not: while it works, the head is merely not applied.
func (r *resource) towardsHead(shown appcontext.Observed) summary {
	g := r.group
	s, inHead := summarise(r.path, shown), !r.dropped
	switch {
	case r.unbegun() && shown.Health != appcontext.Unknown:
		return summary{counts: appcontext.HealthCounts{Progressing: 1}, worst: g.notApplied(), where: r.path}
	case !shown.Behind:
	case shown.Health == appcontext.Degraded && shown.Reason != appcontext.ReasonNotApplied, shown.Health == appcontext.Unknown && inHead:
		s.progress, s.worst.Message = 0, fmt.Sprintf("revision %d: %s", shown.Revision, shown.Message)
	default:
		s = summary{counts: appcontext.HealthCounts{Drifted: s.counts.Drifted, Behind: 1}, worst: g.notApplied(), where: r.path}
		if inHead {
			s.counts.Progressing = 1
		}
	}
	return s
}

// notApplied is how the head stands on a cluster that it has not reached.
func (g *group) notApplied() appcontext.Observed {
	v := g.unapplied()
	has := "it has no revision yet"
	if g.holding.revision > 0 {
		has = fmt.Sprintf("it has revision %d", g.holding.revision)
	}
	if g.holding.partial {
		has += " in part"
	}
	if v.Health == appcontext.Degraded {
		has += ", and the run has ended without applying this one"
	}
	return appcontext.Observed{Health: v.Health, Reason: v.Reason, Message: has}
}

// weight orders troubles. That a revision is not applied mostly follows from another one, which says more.
func weight(o appcontext.Observed) int {
	if o.Reason == appcontext.ReasonNotApplied {
		return 2*severity[o.Health] - 1
	}
	return 2 * severity[o.Health]
}

func (s *summary) add(o summary) {
	s.counts.Ready += o.counts.Ready
	s.counts.Progressing += o.counts.Progressing
	s.counts.Degraded += o.counts.Degraded
	s.counts.Unknown += o.counts.Unknown
	s.counts.Drifted += o.counts.Drifted
	s.counts.Behind += o.counts.Behind
	s.progress += o.progress
	s.exposed = s.exposed || o.exposed
	if weight(o.worst) > weight(s.worst) {
		s.worst, s.where = o.worst, o.where
	}
}

func (s summary) observed() appcontext.Observed {
	o := appcontext.Observed{Health: appcontext.Ready, Progress: 1, Counts: &s.counts}
	if s.worst.Health != "" {
		o.Health, o.Reason, o.LastSeenTime, o.Progress = s.worst.Health, s.worst.Reason, s.worst.LastSeenTime, min(share(s.progress, max(s.counts.Total(), 1)), 0.99)
		o.Message = fmt.Sprintf("%s on %s: %s", s.where.App, s.where.Cluster, s.worst.Message)
	}
	return o
}
