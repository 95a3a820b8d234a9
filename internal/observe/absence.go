package observe

import (
	"encoding/json"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/identity"
)

const (
	// watchLag is how long an object that was applied may take to show in a watch.
	watchLag = 2 * time.Second
	// maxQuestions is how many reads a cluster has in flight. With its run's share, that leaves room for other lineages.
	maxQuestions = (cluster.MaxInFlight - cluster.Share) / 2
)

// pendingChecks is what a cluster has yet to check. It has one timer for all of it: an observer
// that is behind must not have a goroutine for each object queue ahead of the news that would settle it.
type pendingChecks struct {
	// delayed is work that is not due yet. alarm rings at the earliest.
	delayed []delayedWork
	alarm   *time.Timer
	ringsAt time.Time
	// unasked are due, and wait until fewer than maxQuestions are in flight.
	unasked  []question
	inFlight int
}

type delayedWork struct {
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
func (s *watchedCluster) later(after time.Duration, do func()) {
	s.schedule(delayedWork{time.Now().Add(after), do})
}

func (s *watchedCluster) schedule(e delayedWork) {
	s.delayed = append(s.delayed, e)
	if len(s.delayed) > 1 && !e.due.Before(s.ringsAt) {
		return
	}
	if s.alarm != nil {
		s.alarm.Stop()
	}
	s.ringsAt, s.alarm = e.due, time.AfterFunc(time.Until(e.due), func() { s.send(s.life, s.runDelayed) })
}

func (s *watchedCluster) runDelayed() {
	now, delayed := time.Now(), s.delayed
	s.delayed = nil
	for _, e := range delayed {
		if e.due.After(now) {
			s.schedule(e)
		} else {
			e.do()
		}
	}
}

// confirmAbsence follows a change to an object that may leave it missing from the watch.
// That is asked of the cluster, since a watch cannot tell a deletion from the
// removal of our label. With no sign of either, the watch gets time to catch up.
func (s *watchedCluster) confirmAbsence(o *object, delay time.Duration) {
	o.absence, o.unanswered = unconfirmed, nil
	o.question++
	if s.compatOnly || o.resource.hook {
		return // Its absence is not judged.
	}
	if o.of != nil && s.running {
		// The run may have deleted it, and its word of that takes longer than the watch's.
		delay = max(delay, watchLag)
	}
	if o.seen && o.fault == nil && o.raw == nil && (o.receipt.Hash == o.hash || o.held()) {
		s.ask(question{o, o.question, delay})
	}
}

func (s *watchedCluster) ask(q question) {
	s.later(q.after, func() {
		s.unasked = append(s.unasked, q)
		s.askNext()
	})
}

func (s *watchedCluster) askNext() {
	for ; len(s.unasked) > 0 && s.inFlight < maxQuestions; s.unasked = s.unasked[1:] {
		if q := s.unasked[0]; !q.moot() {
			s.inFlight++
			identified := s.sentTo != identity.Unknown
			s.spawn(func() { s.get(q, identified) })
		}
	}
}

// get runs on a goroutine of its own, so it must not touch the observer's state.
func (s *watchedCluster) get(q question, identified bool) {
	var raw json.RawMessage
	conn, err := s.Clusters.Connect(s.access)
	if err == nil {
		raw, err = conn.Get(s.life, q.about.ref)
		if raw == nil && err == nil && identified {
			err = s.readIdentity(conn) // All objects are missing from a cluster that was rebuilt.
		}
	}
	s.send(s.life, func() {
		if !q.moot() {
			q.about.answer(raw, err)
			if err != nil {
				q.after = min(2*q.after+time.Second, time.Minute)
				s.ask(q)
			}
		}
		s.inFlight--
		s.askNext()
	})
}

// awaitWatch gives a watch time to show an apply. If it does not, it is the cluster
// that is behind, as after a restore from a backup.
func (s *watchedCluster) awaitWatch(o *object) {
	receipt := o.receipt
	s.later(5*watchLag, func() {
		if o.receipt == receipt && o.lagging {
			o.lagging = false
			o.touch()
		}
	})
}

// awaitsReceipt gives the worker time to record an apply that the watch has shown first. Within a revision, a changed
// value or label gives an object another manifest, and the observer hears of that only from etcd.
func (s *watchedCluster) awaitsReceipt(o *object, live *unstructured.Unstructured) bool {
	if hash := cluster.HashOn(live); hash != o.stranger {
		o.stranger, o.strangerSince = hash, time.Now()
		s.later(2*watchLag, o.touch)
	}
	return o.stranger != "" && time.Since(o.strangerSince) < 2*watchLag
}
