package kube

import (
	"context"
	"encoding/json"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
)

// feedLinger keeps a watch that has lost its last reader, for the one that usually follows.
const feedLinger = 2 * time.Second

// feeds holds a cluster's watches and the objects that they have seen. All lineages share it.
type feeds struct {
	pump  func(context.Context, *feed)
	life  context.Context
	end   context.CancelFunc
	pumps sync.WaitGroup

	mu    sync.Mutex // also guards every feed and subscription
	byKey map[feedKey]*feed
}

func newFeeds(pump func(context.Context, *feed)) *feeds {
	h := &feeds{pump: pump, byKey: map[feedKey]*feed{}}
	h.life, h.end = context.WithCancel(context.Background())
	return h
}

// feed is one watch on the API server, with a cache of its objects and the subscriptions that listen to it.
type feed struct {
	key  feedKey
	stop context.CancelFunc
	poke chan struct{} // ends a pause between attempts
	// expectations is used by the pump alone, without the lock.
	expectations *expectations

	// objects is nil until the first list. Pods are in byLabel too.
	objects       map[place]cached
	byLabel       map[topic]map[string]json.RawMessage
	clusterScoped bool
	listeners     map[topic][]listener
	linger        *time.Timer

	// trouble is why the watch is down. Readers hear of it as fault, once the grace timer has fired.
	trouble, fault *apiFault
	// noticed is when the trouble was found. lastSeen is earlier if the cluster had been silent before that.
	noticed, lastSeen time.Time
	grace             *time.Timer
}

// topic is what a listener wants from a feed: one object, the objects with one label or, if it is zero, all objects.
type topic struct {
	place
	label string
}

// listener is one subject of one subscription.
type listener struct {
	*subscription
	subject int
}

func (f *feed) topic(s cluster.Subject) topic {
	if f.key.fields != "" || s.Selector != "" {
		return topic{}
	}
	if f.clusterScoped {
		s.Namespace = ""
	}
	return topic{place{s.Namespace, s.Name}, s.Label}
}

// listen starts the feed if need be. The lock is held.
func (h *feeds) listen(key feedKey, l listener) *feed {
	f := h.byKey[key]
	if f == nil {
		ctx, stop := context.WithCancel(h.life)
		f = &feed{key: key, stop: stop, poke: make(chan struct{}, 1), listeners: map[topic][]listener{}}
		h.byKey[key] = f
		h.pumps.Go(func() { h.pump(ctx, f) })
	}
	t := f.topic(l.subjects[l.subject])
	f.listeners[t] = append(f.listeners[t], l)
	l.mark(nil)
	if f.fault != nil && !f.fault.Transient {
		f.wake()
	}
	return f
}

// leave ends the feed soon after its last listener. The lock is held.
func (h *feeds) leave(f *feed, l listener) {
	t := f.topic(l.subjects[l.subject])
	if f.listeners[t] = slices.DeleteFunc(f.listeners[t], func(o listener) bool { return o == l }); len(f.listeners[t]) == 0 {
		delete(f.listeners, t)
	}
	if len(f.listeners) > 0 {
		return
	}
	if f.linger != nil {
		f.linger.Stop()
	}
	f.linger = time.AfterFunc(feedLinger, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if len(f.listeners) == 0 && h.byKey[f.key] == f {
			delete(h.byKey, f.key)
			f.stop()
		}
	})
}

func (h *feeds) close() {
	h.mu.Lock()
	h.end()
	h.mu.Unlock()
	h.pumps.Wait()
}

func (f *feed) markAll() {
	for _, listeners := range f.listeners {
		for _, l := range listeners {
			l.mark(nil)
		}
	}
}

// setScope records whether the feed's kind has namespaces. If that changes, it indexes the listeners again, since they
// may have named a namespace for a cluster-scoped kind.
func (h *feeds) setScope(f *feed, namespaced bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if f.clusterScoped != namespaced {
		return
	}
	f.clusterScoped = !namespaced
	old := f.listeners
	f.listeners = map[topic][]listener{}
	for _, listeners := range old {
		for _, l := range listeners {
			t := f.topic(l.subjects[l.subject])
			f.listeners[t] = append(f.listeners[t], l)
		}
	}
}

func (h *feeds) replace(f *feed, objects []liveObject) {
	h.mu.Lock()
	defer h.mu.Unlock()
	f.objects, f.byLabel = make(map[place]cached, len(objects)), map[topic]map[string]json.RawMessage{}
	for _, o := range objects {
		f.put(o)
	}
	f.mend()
	f.markAll()
}

func (f *feed) put(o liveObject) {
	f.objects[o.place] = o.cached
	if t := o.labelTopic(); f.key.kind == cluster.PodKind {
		if f.byLabel[t] == nil {
			f.byLabel[t] = map[string]json.RawMessage{}
		}
		f.byLabel[t][o.name] = o.raw
	}
}

func (o liveObject) labelTopic() topic { return topic{place{namespace: o.namespace}, o.label} }

func (h *feeds) update(f *feed, o liveObject, deleted bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	before := liveObject{place: o.place, cached: f.objects[o.place]}.labelTopic()
	delete(f.objects, o.place)
	if delete(f.byLabel[before], o.name); len(f.byLabel[before]) == 0 {
		delete(f.byLabel, before)
	}
	var last json.RawMessage
	if deleted {
		last = o.raw
	} else {
		f.put(o)
	}
	for _, t := range []topic{{place: o.place}, o.labelTopic(), before, {}} {
		for _, l := range f.listeners[t] {
			l.mark(last)
		}
	}
}

// broke notes that the watch has just gone down.
func (h *feeds) broke(f *feed, why *apiFault) { h.brokeAfter(f, why, time.Now()) }

// brokeAfter notes that the watch is down, and was last known to work at lastSeen.
func (h *feeds) brokeAfter(f *feed, why *apiFault, lastSeen time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if why == errNotServed {
		return // there are no such objects, and that is known
	}
	if f.trouble == nil && f.objects != nil {
		f.noticed, f.lastSeen = time.Now(), lastSeen
		f.grace = time.AfterFunc(flapGrace, func() {
			h.mu.Lock()
			defer h.mu.Unlock()
			if f.trouble != nil && time.Since(f.noticed) >= flapGrace {
				f.publish()
			}
		})
	}
	f.trouble = why
	if f.objects == nil || f.fault != nil || !why.Transient {
		f.publish()
	}
}

// tooWide reports whether a cluster-wide watch was denied, so that each reader should watch its own namespace instead.
func (f *feed) tooWide() bool {
	return f.fault != nil && f.fault.Reason == appcontext.ReasonDenied && f.key.namespace == "" && !f.clusterScoped
}

// publish tells the listeners that the watch is down. It keeps the first wording of a fault, since a network error's
// differs on each attempt.
func (f *feed) publish() {
	if f.fault == nil || f.fault == errWatchLost || f.fault.Reason != f.trouble.Reason {
		f.fault = f.trouble
		f.markAll()
	}
}

func (h *feeds) mended(f *feed) {
	h.mu.Lock()
	defer h.mu.Unlock()
	f.mend()
}

func (f *feed) mend() {
	if f.grace != nil {
		f.grace.Stop()
	}
	if f.fault != nil {
		f.markAll()
	}
	f.trouble, f.fault = nil, nil
}

// poke wakes a kind's feeds that are waiting to try again. It is called once an apply has shown that the cluster
// serves the kind.
func (h *feeds) poke(kind schema.GroupVersionKind, namespace string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, f := range h.tracking(kind, namespace) {
		if f.fault == nil || f.fault.Transient {
			f.wake()
		}
	}
}

func (f *feed) wake() {
	select {
	case f.poke <- struct{}{}:
	default:
	}
}

// tracking returns the feeds that may hold an object with our label. The lock is held.
func (h *feeds) tracking(kind schema.GroupVersionKind, namespace string) []*feed {
	var found []*feed
	for _, ns := range []string{"", namespace} {
		if f := h.byKey[feedKey{kind: kind, namespace: ns, labels: cluster.TrackingLabel}]; f != nil {
			found = append(found, f)
		}
	}
	return found
}

// cached returns an object as it was last seen, or nil. It may be out of date,
// so it is good only for a write that carries it as a precondition.
func (h *feeds) cached(kind schema.GroupVersionKind, at place) json.RawMessage {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, f := range h.tracking(kind, at.namespace) {
		if o, ok := f.objects[at]; ok && f.trouble == nil {
			return o.raw
		}
	}
	return nil
}
