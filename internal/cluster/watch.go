package cluster

import (
	"context"
	"encoding/json"
	"iter"
	"maps"
	"time"

	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/health"
)

// PodKind is the one kind that can be watched by label.
var PodKind = schema.GroupVersionKind{Version: "v1", Kind: "Pod"}

// Subject is something to watch: the object that Ref names or, without a name,
// a namespace's pods by Label or by Selector.
//
// Subjects share one watch for each kind, which sees only objects that have
// [TrackingLabel]. A Selector, or Unlabelled, costs a watch of its own.
type Subject struct {
	Ref
	// Label is a value of TrackingLabel.
	Label      string
	Selector   string
	Unlabelled bool
}

func (s Subject) feedKey() feedKey {
	key := feedKey{kind: s.GroupVersionKind(), labels: TrackingLabel}
	switch {
	case s.Selector != "":
		key.namespace, key.labels = s.Namespace, s.Selector
	case s.Unlabelled:
		key.namespace, key.labels, key.fields = s.Namespace, "", fields.OneTermEqualSelector("metadata.name", s.Name).String()
	}
	return key
}

// Sighting is how a subject stands. The JSON is shared, and must not be changed.
type Sighting struct {
	// Subject is its index in the request.
	Subject int
	// Objects are by name. One that is absent may only have lost our label.
	Objects map[string]json.RawMessage
	// Expected is for judging the object that the subject names, if that is among Objects.
	Expected health.Expectation
	// Last is the last state of an object that has just left the watch.
	Last json.RawMessage
	// Fault is set while the subject cannot be seen, as it could until LastSeen, if ever.
	Fault    *Fault
	LastSeen time.Time
}

// subscription is one call of Watch. It holds only which subjects have changed,
// so a slow reader costs no memory and delays no other.
type subscription struct {
	subjects []Subject
	feeds    []*feed
	// dirty has each changed subject, with the last state of what left it.
	dirty map[int]json.RawMessage
	wake  chan struct{}
}

func (l listener) mark(last json.RawMessage) {
	if _, marked := l.dirty[l.subject]; !marked || last != nil {
		l.dirty[l.subject] = last
	}
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

// Watch implements [Conn].
func (d *Direct) Watch(ctx context.Context, subjects []Subject) iter.Seq2[[]Sighting, error] {
	return func(yield func([]Sighting, error) bool) {
		s := d.feeds.subscribe(subjects)
		defer d.feeds.unsubscribe(s)
		for {
			select {
			case <-s.wake:
				if sightings := d.feeds.take(s); len(sightings) > 0 && !yield(sightings, nil) {
					return
				}
			case <-ctx.Done():
				yield(nil, Stopped(ctx.Err()))
				return
			case <-d.feeds.life.Done():
				yield(nil, transient(appcontext.ReasonUnreachable, "the connection was replaced"))
				return
			}
		}
	}
}

func (h *feeds) subscribe(subjects []Subject) *subscription {
	h.mu.Lock()
	defer h.mu.Unlock()
	s := &subscription{subjects: subjects, dirty: map[int]json.RawMessage{}, wake: make(chan struct{}, 1)}
	for i := 0; i < len(subjects) && h.life.Err() == nil; i++ {
		s.feeds = append(s.feeds, h.listen(subjects[i].feedKey(), listener{s, i}))
	}
	return s
}

func (h *feeds) unsubscribe(s *subscription) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for i, f := range s.feeds {
		h.leave(f, listener{s, i})
	}
}

func (h *feeds) take(s *subscription) []Sighting {
	h.mu.Lock()
	defer h.mu.Unlock()
	dirty := s.dirty
	s.dirty = map[int]json.RawMessage{}
	var sightings []Sighting
	for i, last := range dirty {
		switch f, subject := s.feeds[i], s.subjects[i]; {
		case f.tooWide() && subject.Namespace != "" && h.life.Err() == nil:
			// The credentials may be limited to some namespaces.
			key := f.key
			key.namespace = subject.Namespace
			h.leave(f, listener{s, i})
			s.feeds[i] = h.listen(key, listener{s, i})
		case f.fault != nil:
			sightings = append(sightings, Sighting{Subject: i, Fault: f.fault, LastSeen: f.lastSeen})
		case f.objects != nil:
			sightings = append(sightings, Sighting{Subject: i, Objects: f.under(f.topic(subject)), Expected: f.expected(subject), Last: last})
		}
	}
	return sightings
}

func (f *feed) under(t topic) map[string]json.RawMessage {
	if t.label != "" {
		return maps.Clone(f.byLabel[t])
	}
	found := map[string]json.RawMessage{}
	if o, ok := f.objects[t.place]; ok {
		found[t.name] = o.raw
	} else if t == (topic{}) {
		for at, o := range f.objects {
			found[at.name] = o.raw
		}
	}
	return found
}

// Get implements [Conn].
func (d *Direct) Get(ctx context.Context, ref Ref) (raw json.RawMessage, err error) {
	// After noPath the cached discovery is dropped, and the second round asks anew.
	for range 2 {
		o, possible, err := d.locate(ctx, ref)
		if err != nil || !possible {
			return nil, err
		}
		live, err := o.get(ctx)
		if live != nil {
			return encode(live), nil
		}
		if signOf(err) != noPath {
			return nil, err
		}
	}
	return nil, unknownKind(ref.GroupVersionKind().GroupVersion().String(), ref.Kind)
}
