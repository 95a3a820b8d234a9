package observe

import (
	"encoding/json"
	"time"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/identity"
)

const (
	// watchLag is how long an object that was applied may take to show in a watch.
	watchLag = 2 * time.Second
	// maxQuestions is how many reads a site has in flight. With its run's share, that leaves room for other lineages.
	maxQuestions = (cluster.MaxInFlight - cluster.Share) / 2
)

// doubts is what a site has yet to check. It has one timer for all of it: an observer
// that is behind must not have a goroutine for each object queue ahead of the news that would settle it.
type doubts struct {
	// errands are not due yet. alarm rings at the earliest.
	errands []errand
	alarm   *time.Timer
	ringsAt time.Time
	// unasked are due, and wait until fewer than maxQuestions are in flight.
	unasked  []question
	inFlight int
}

type errand struct {
	due time.Time
	do  func()
}

// question is whether an object is there.
type question struct {
	about  *object
	number int
	// after is how long to wait before asking.
	after time.Duration
}

func (q question) moot() bool { return q.about.question != q.number }

// later runs do on the observer's goroutine.
func (s *site) later(after time.Duration, do func()) {
	s.note(errand{time.Now().Add(after), do})
}

func (s *site) note(e errand) {
	if s.errands = append(s.errands, e); len(s.errands) > 1 && !e.due.Before(s.ringsAt) {
		return
	}
	if s.alarm != nil {
		s.alarm.Stop()
	}
	s.ringsAt, s.alarm = e.due, time.AfterFunc(time.Until(e.due), func() { s.send(s.life, s.runErrands) })
}

func (s *site) runErrands() {
	now, errands := time.Now(), s.errands
	s.errands = nil
	for _, e := range errands {
		if e.due.After(now) {
			s.note(e)
		} else {
			e.do()
		}
	}
}

// doubt follows a change to an object that may leave it missing from the watch.
// That is asked of the cluster, since a watch cannot tell a deletion from the
// removal of our label. With no sign of either, the watch gets time to catch up.
func (s *site) doubt(o *object, patience time.Duration) {
	o.absence, o.question, o.unanswered = unconfirmed, o.question+1, nil
	if s.compatOnly || o.resource.hook {
		return // Its absence is not judged.
	}
	if o.of != nil && s.running {
		// The run may have deleted it, and its word of that takes longer than the watch's.
		patience = max(patience, watchLag)
	}
	if o.seen && o.fault == nil && o.raw == nil && (o.receipt.Hash == o.hash || o.held()) {
		s.ask(question{o, o.question, patience})
	}
}

func (s *site) ask(q question) {
	s.later(q.after, func() {
		s.unasked = append(s.unasked, q)
		s.askNext()
	})
}

func (s *site) askNext() {
	for ; len(s.unasked) > 0 && s.inFlight < maxQuestions; s.unasked = s.unasked[1:] {
		if q := s.unasked[0]; !q.moot() {
			s.inFlight++
			identified := s.sentTo != identity.Unknown
			s.spawn(func() { s.get(q, identified) })
		}
	}
}

// get runs on a helper's goroutine.
func (s *site) get(q question, identified bool) {
	var raw json.RawMessage
	conn, err := s.Clusters.Connect(s.target)
	if err == nil {
		if raw, err = conn.Get(s.life, q.about.ref); raw == nil && err == nil && identified {
			err = s.recognise(conn) // All objects are missing from a cluster that was rebuilt.
		}
	}
	s.send(s.life, func() {
		if !q.moot() {
			if q.about.answer(raw, err); err != nil {
				q.after = min(2*q.after+time.Second, time.Minute)
				s.ask(q)
			}
		}
		s.inFlight--
		s.askNext()
	})
}

// outwait gives a watch time to show an apply. If it does not, it is the cluster
// that is behind, as after a restore from a backup.
func (s *site) outwait(o *object) {
	receipt := o.receipt
	s.later(5*watchLag, func() {
		if o.receipt == receipt && o.lagging {
			o.lagging = false
			o.touch()
		}
	})
}
