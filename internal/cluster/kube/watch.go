package kube

import (
	"context"
	"encoding/json"
	"iter"
	"maps"

	"k8s.io/apimachinery/pkg/fields"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
)

func feedKeyOf(s cluster.Subject) feedKey {
	key := feedKey{kind: s.GroupVersionKind(), labels: cluster.TrackingLabel}
	switch {
	case s.Selector != "":
		key.namespace, key.labels = s.Namespace, s.Selector
	case s.Unlabelled:
		key.namespace, key.labels, key.fields = s.Namespace, "", fields.OneTermEqualSelector("metadata.name", s.Name).String()
	}
	return key
}

// subscription is one call of Watch. It holds only which subjects have changed,
// so a slow reader costs no memory and delays no other.
type subscription struct {
	subjects []cluster.Subject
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

// Watch implements [cluster.Conn].
func (d *Direct) Watch(ctx context.Context, subjects []cluster.Subject) iter.Seq2[[]cluster.Sighting, error] {
	return func(yield func([]cluster.Sighting, error) bool) {
		s := d.feeds.subscribe(subjects)
		defer d.feeds.unsubscribe(s)
		for {
			select {
			case <-s.wake:
				if sightings := d.feeds.take(s); len(sightings) > 0 && !yield(sightings, nil) {
					return
				}
			case <-ctx.Done():
				yield(nil, stopped(ctx.Err()))
				return
			case <-d.feeds.life.Done():
				yield(nil, transient(appcontext.ReasonUnreachable, "the connection was replaced"))
				return
			}
		}
	}
}

func (h *feeds) subscribe(subjects []cluster.Subject) *subscription {
	h.mu.Lock()
	defer h.mu.Unlock()
	s := &subscription{subjects: subjects, dirty: map[int]json.RawMessage{}, wake: make(chan struct{}, 1)}
	for i := 0; i < len(subjects) && h.life.Err() == nil; i++ {
		s.feeds = append(s.feeds, h.listen(feedKeyOf(subjects[i]), listener{s, i}))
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

func (h *feeds) take(s *subscription) []cluster.Sighting {
	h.mu.Lock()
	defer h.mu.Unlock()
	dirty := s.dirty
	s.dirty = map[int]json.RawMessage{}
	var sightings []cluster.Sighting
	for i, last := range dirty {
		switch f, subject := s.feeds[i], s.subjects[i]; {
		case f.tooWide() && subject.Namespace != "" && h.life.Err() == nil:
			// The credentials may be limited to some namespaces.
			key := f.key
			key.namespace = subject.Namespace
			h.leave(f, listener{s, i})
			s.feeds[i] = h.listen(key, listener{s, i})
		case f.fault != nil:
			sightings = append(sightings, cluster.Sighting{Subject: i, Fault: f.fault.Fault, LastSeen: f.lastSeen})
		case f.objects != nil:
			sightings = append(sightings, cluster.Sighting{Subject: i, Objects: f.under(f.topic(subject)), Expected: f.expected(subject), Last: last})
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
