package notice

import (
	"slices"
	"time"
)

const (
	// recoveryTime is how long an application must stay Ready to have recovered. A pod that crashes in a loop is Ready now and then.
	recoveryTime = 30 * time.Second
	// gatherTime lets the clusters that one cause has hit be counted together.
	gatherTime = 5 * time.Second
	// verdictTime is how long Degraded waits when another notice is likely to tell of the same cause.
	verdictTime = time.Minute
	// driftQuiet is how long nothing may drift before more of it is news. A controller that fights over a field would otherwise never stop.
	driftQuiet = 5 * time.Minute
	// LostTime is how long a cluster must stay lost to be news. Those that follow it meanwhile share its notice.
	LostTime = 30 * time.Second
)

// Told is what people have been told of an application's health. It is stored with each notice, so
// whoever observes the application next neither repeats nor misses one.
type Told struct {
	Application string
	// Ready is the last revision that was.
	Ready             int64 `json:",omitempty"`
	Degraded, Drifted bool  `json:",omitempty"`
	// Lost are the clusters that it cannot be seen on, sorted. The notice about those is for all applications together.
	Lost []string `json:",omitempty"`
}

// Equal reports whether two records say the same.
func (t Told) Equal(other Told) bool {
	return t.Ready == other.Ready && t.Degraded == other.Degraded && t.Drifted == other.Drifted && slices.Equal(t.Lost, other.Lost)
}

// Run is how far an application's last request has got.
type Run int

// The stages of a request.
const (
	Running Run = iota
	Succeeded
	Unsuccessful
)

// Sight is how an application stands now.
type Sight struct {
	Revision int64
	Run      Run
	// Ready is set if every resource of the revision is, on every cluster.
	Ready, Degraded, Drifted bool
	// Working is set if all that is Degraded is what a run has failed to apply, and nothing is out of sight.
	Working bool
	// Missing is set if the reason of Degraded is a deleted object, which is drift too.
	Missing bool
}

// Judge decides what is news about one application. It only remembers since when things have been so, and a new one waits anew.
type Judge struct{ ready, degraded, inSync, failed time.Time }

// News updates a record, and returns the notices that go with that. It must be asked again at due, unless that is zero.
func (j *Judge) News(told *Told, s Sight, now time.Time) (kinds []Kind, due time.Time) {
	note := func(since *time.Time, holds bool) {
		if !holds {
			*since = time.Time{}
		} else if since.IsZero() {
			*since = now
		}
	}
	note(&j.ready, s.Ready || s.Working)
	note(&j.degraded, s.Degraded)
	note(&j.inSync, !s.Drifted)
	note(&j.failed, s.Run == Unsuccessful)
	lasted := func(since time.Time, d time.Duration) bool {
		at := since.Add(d)
		if now.Before(at) && (due.IsZero() || at.Before(due)) {
			due = at
		}
		return !now.Before(at)
	}
	if s.Run == Unsuccessful {
		// The run's own notice has told of what was wrong by then. If a retry succeeds, that is news again.
		told.Ready, told.Degraded = 0, told.Degraded || s.Degraded && !j.degraded.After(j.failed)
	}
	firstReady := s.Ready && s.Run == Succeeded && told.Ready != s.Revision
	if told.Degraded && (s.Ready || s.Working) && (firstReady || lasted(j.ready, recoveryTime)) {
		told.Degraded, kinds = false, append(kinds, Recovered)
	}
	if firstReady {
		told.Ready, kinds = s.Revision, append(kinds, Ready)
	}
	wait := verdictTime
	if s.Run == Succeeded && !s.Missing {
		wait = gatherTime
	}
	if s.Degraded && !told.Degraded && lasted(j.degraded, wait) {
		told.Degraded, kinds = true, append(kinds, Degraded)
	}
	if s.Drifted && !told.Drifted {
		told.Drifted, kinds = true, append(kinds, Drifted)
	} else if !s.Drifted && told.Drifted && lasted(j.inSync, driftQuiet) {
		told.Drifted = false
	}
	return kinds, due
}
