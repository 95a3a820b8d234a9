package kube

import (
	"math/rand/v2"
	"time"
)

const (
	// A cluster that is down is tried this often at least; one that refuses, or lacks the kind, less often.
	maxFeedPause, maxRefusedPause = 10 * time.Second, time.Minute
	// A watch that ends within briefWatch is renewed after a pause that grows to maxBriefPause.
	// That is less than flapGrace, because such a watch still shows every change.
	briefWatch, maxBriefPause = 10 * time.Second, 2 * time.Second
	// A watch that ends within futileWatch, and has brought no event, has shown nothing.
	futileWatch = time.Second
	// maxFutile of those in a row are no accident.
	maxFutile = 5
)

// rewatch paces one feed's attempts to watch. Each counter is the number of such attempts in a row.
type rewatch struct {
	// failed attempts have opened no watch.
	failed        int
	brief, futile int
}

// watchEnded notes a watch that was open. advanced is set if it brought an event or a bookmark,
// and failed if the server ended it with an error.
func (r *rewatch) watchEnded(lasted time.Duration, advanced, failed bool) {
	before := *r
	*r = rewatch{}
	if lasted >= briefWatch {
		return
	}
	r.brief = before.brief + 1
	// After an error from the server the objects are listed again, which must not happen in a loop.
	if lasted < futileWatch && !advanced || failed {
		r.futile = before.futile + 1
	}
}

// distrustful reports whether a watch that opens must also last, before readers hear that it is back.
func (r *rewatch) distrustful() bool { return r.futile >= maxFutile }

// pause is the time until the next attempt. why is nil after a watch that has ended in good order.
func (r *rewatch) pause(why *apiFault) time.Duration {
	longest, asked := maxFeedPause, time.Duration(0)
	if why != nil {
		asked = why.RetryAfter
		if !why.Transient || why.sign == noPath {
			longest = maxRefusedPause
		}
	}
	delay := max(doubled(r.failed, longest), doubled(r.brief, maxBriefPause), doubled(r.futile, maxFeedPause))
	return max(delay/2+rand.N(delay/2), asked)
}

func doubled(times int, limit time.Duration) time.Duration {
	return min(refreshGap<<min(times, 16), limit)
}
