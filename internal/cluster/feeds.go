package cluster

import (
	"context"
	"encoding/json"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
)

// feedLinger keeps a watch that has lost its last reader, for the one that usually follows.
const feedLinger = 2 * time.Second

// feeds is a cluster's watches and what they have seen, shared by all lineages.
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

// feed is one watch.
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
	trouble, fault *Fault
	// noticed is when the trouble was found. lastSeen is earlier if the cluster had been silent before that.
	noticed, lastSeen time.Time
	grace             *time.Timer
}

// topic is an object, or the objects with one label, or with neither, all.
type topic struct {
	place
	label string
}

// listener is one subject of one subscription.
type listener struct {
	*subscription
	subject int
}

func (f *feed) topic(s Subject) topic {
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

// setScope files the listeners anew for a kind without namespaces: they may not have known.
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
	if t := o.labelTopic(); f.key.kind == PodKind {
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
func (h *feeds) broke(f *feed, why *Fault) { h.brokeAfter(f, why, time.Now()) }

// brokeAfter notes that the watch is down, and was last known to work at lastSeen.
func (h *feeds) brokeAfter(f *feed, why *Fault, lastSeen time.Time) {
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

// tooWide reports whether each reader should turn to its own namespace.
func (f *feed) tooWide() bool {
	return f.fault != nil && f.fault.Reason == appcontext.ReasonDenied && f.key.namespace == "" && !f.clusterScoped
}

// publish keeps a fault's first wording, since a network error's differs on each attempt.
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

// poke tells a kind's feeds that are waiting to try again that the cluster serves it.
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

// tracking is the feeds that can hold a labelled object. The lock is held.
func (h *feeds) tracking(kind schema.GroupVersionKind, namespace string) []*feed {
	var found []*feed
	for _, ns := range []string{"", namespace} {
		if f := h.byKey[feedKey{kind: kind, namespace: ns, labels: TrackingLabel}]; f != nil {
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
