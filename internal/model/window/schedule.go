package window

import (
	"fmt"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/labels"
)

// maxEdges bounds the search for the next change, since weekly periods may cancel each other out for ever.
const maxEdges = 5000

// Schedule is all of a server's windows. It is not safe for concurrent use.
type Schedule struct {
	windows []compiled
	zones   map[string]*time.Location
	// known has the last state that was worked out for each combination of windows and zones. Most clusters share one.
	known map[string]stateSince
}

type stateSince struct {
	State
	since time.Time
}

// State is whether a cluster may be changed at some moment.
type State struct {
	Closed bool
	// Until is when that ends, in the site's time zone. It is zero if no end is in sight.
	Until time.Time
	// Cause names the window that closes it.
	Cause string
}

// String says why the cluster is closed, and when it opens. It is empty for one that is open.
func (s State) String() string {
	switch {
	case !s.Closed:
		return ""
	case s.Until.IsZero():
		return "closed by " + s.Cause + ", with no opening in sight"
	default:
		return "closed by " + s.Cause + " until " + s.Until.Format("Mon 2006-01-02 15:04 MST")
	}
}

// NewSchedule parses windows.
func NewSchedule(windows []Window) *Schedule {
	s := &Schedule{zones: map[string]*time.Location{}, known: map[string]stateSince{}}
	for _, w := range windows {
		s.windows = append(s.windows, compile(w))
	}
	return s
}

// Names returns those of the windows that are for a cluster with some labels.
func (s *Schedule) Names(set map[string]string) (names []string) {
	for _, w := range s.windows {
		if w.selector.Matches(labels.Set(set)) {
			names = append(names, w.Name)
		}
	}
	return names
}

// local is a window in one cluster's time zone.
type local struct {
	*compiled
	zone *time.Location
}

// At returns the state of a cluster with some labels. It is closed while any of its windows denies.
// Otherwise it is open if one of them allows, or if none has a period to allow.
func (s *Schedule) At(set map[string]string, now time.Time) State {
	var own []local
	var key strings.Builder
	for i := range s.windows {
		w := &s.windows[i]
		if !w.selector.Matches(labels.Set(set)) {
			continue
		}
		if w.err != nil {
			return State{Closed: true, Cause: fmt.Sprintf("window %s (%v)", w.Name, w.err)}
		}
		zone, err := s.zoneOf(*w, set)
		if err != nil {
			return State{Closed: true, Cause: fmt.Sprintf("window %s (%v)", w.Name, err)}
		}
		own = append(own, local{w, zone})
		fmt.Fprint(&key, w.Name, " ", zone, " ")
	}
	known, ok := s.known[key.String()]
	if !ok || now.Before(known.since) || !known.Until.IsZero() && !now.Before(known.Until) {
		known = stateSince{stateOf(own, now), now}
		s.known[key.String()] = known
	}
	return known.State
}

func stateOf(windows []local, now time.Time) State {
	closer, next := closedAt(windows, now)
	state := State{Closed: closer != nil}
	if state.Closed {
		state.Cause = "window " + closer.Name
	}
	for range maxEdges {
		if next.IsZero() {
			break
		}
		then, after := closedAt(windows, next)
		if (then != nil) != state.Closed {
			state.Until = next.In(windows[0].zone)
			break
		}
		next = after
	}
	return state
}

// closedAt returns the window that closes a cluster at a moment, or nil, and the next moment at which that may change.
func closedAt(windows []local, moment time.Time) (closer *compiled, next time.Time) {
	var denier, unmet *compiled
	allowed := false
	for _, w := range windows {
		denies, denyEdge := anyAt(w.deny, moment, w.zone)
		allows, allowEdge := anyAt(w.allow, moment, w.zone)
		next, allowed = Earliest(next, Earliest(denyEdge, allowEdge)), allowed || allows
		if denies && denier == nil {
			denier = w.compiled
		}
		if len(w.allow) > 0 && unmet == nil {
			unmet = w.compiled
		}
	}
	if denier != nil || allowed {
		return denier, next
	}
	return unmet, next
}
