package view

import (
	"fmt"
	"math"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
)

// Judged reports whether everything is applied, and the health speaks of that
// and not of what an earlier run left.
func (c Context) Judged() bool {
	return c.Status.State == appcontext.Instantiated && c.Observed != nil && c.Observed.Run == c.Status.Run
}

// Ready reports whether everything is applied, and works.
func (c Context) Ready() bool { return c.Judged() && c.Observed.Health == appcontext.Ready }

// Shortfall says in a few words how far a context is from ready.
func Shortfall(c Context) string {
	if !c.Judged() || c.Observed.Counts == nil {
		return "its health not known yet"
	}
	return readyTally(c.Observed)
}

func healthPhase(h appcontext.Health) phase {
	switch h {
	case appcontext.Degraded:
		return failing
	case appcontext.Progressing:
		return working
	case appcontext.Ready:
		return done
	default:
		return retrying
	}
}

func healthColour(h appcontext.Health) colour { return healthPhase(h).colour() }

// shownHealth is nil for what has failed and is Ready, as after a failed hook. That
// speaks only of the objects that were applied, and would read as a contradiction.
// An earlier revision's health is shown, since it names that revision.
func shownHealth(status appcontext.Status, o *appcontext.Observed) *appcontext.Observed {
	if o != nil && !o.Behind && o.Health == appcontext.Ready && status.State == appcontext.Failed {
		return nil
	}
	return o
}

// healthSpan is such as "Ready", "Degraded 50%" or "Ready at revision 1". What cannot be seen has no progress.
func healthSpan(status appcontext.Status, o *appcontext.Observed) span {
	if shownHealth(status, o) == nil {
		return span{}
	}
	text := string(o.Health)
	if o.Health == appcontext.Progressing || o.Health == appcontext.Degraded {
		text += fmt.Sprintf(" %.0f%%", math.Round(100*o.Progress))
	}
	return span{atRevision(text, o), healthColour(o.Health)}
}

func readyTally(o *appcontext.Observed) string {
	if o == nil || o.Counts == nil {
		return ""
	}
	return fmt.Sprintf("%d/%d ready", o.Counts.Ready, o.Counts.Total())
}

// drift is how a resource has drifted, or how many have below a higher level.
func drift(o *appcontext.Observed) string {
	switch {
	case o == nil:
		return ""
	case o.Drift != "":
		return "drifted (" + string(o.Drift) + ")"
	case o.Counts != nil && o.Counts.Drifted > 0:
		return fmt.Sprintf("%d drifted", o.Counts.Drifted)
	default:
		return ""
	}
}

// whyUnready is the reason, the message and the time last seen, as far as there are any.
func whyUnready(o *appcontext.Observed) string {
	if o == nil {
		return ""
	}
	why := Clean(join(": ", string(o.Reason), o.Message))
	if strings.HasSuffix(why, lastSeen(o)) {
		return why // as for an agent that is offline
	}
	return join("; ", why, lastSeen(o))
}

func lastSeen(o *appcontext.Observed) string {
	if o.LastSeenTime.IsZero() {
		return ""
	}
	return "last seen " + timestamp(o.LastSeenTime)
}

// place is such as "web on c2: web+Deployment".
func place(p appcontext.Path) string {
	return Clean(join(": ", join(" on ", p.App, p.Cluster), p.Resource))
}
