package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strconv"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/pause"
)

const (
	// watchLife bounds a watch, and the server then ends it in good order.
	watchLife = 5 * time.Minute
	// A watch that brings not even a bookmark for watchSilence, or up to half as long again, is renewed.
	// A proxy may have lost that one watch while the cluster answers every probe.
	watchSilence = 2 * time.Minute
	// flapGrace is how long a broken watch has to come back before anyone hears of it.
	flapGrace = 3 * time.Second
)

// feedKey is what one watch on the API server covers.
type feedKey struct {
	kind                      schema.GroupVersionKind
	namespace, labels, fields string
}

// liveObject is an object as a watch gave it, with what is needed to file it.
// JSON is a fraction of the size of decoded maps.
type liveObject struct {
	place
	version string
	cached
}

// cached is what a feed keeps of an object.
type cached struct {
	// label is set for a pod.
	label string
	raw   json.RawMessage
}

type place struct{ namespace, name string }

// pump lists and watches for a feed until ctx ends.
func (d *Direct) pump(ctx context.Context, f *feed) {
	var pace rewatch
	for {
		err := d.follow(ctx, f, &pace)
		if ctx.Err() != nil {
			return
		}
		fault := AsFault(err)
		if fault != errWatchLost && fault != errWatchFailed && fault != errWatchFutile {
			pace.failed++
		}
		d.feeds.broke(f, fault)
		select {
		case <-time.After(pace.pause(fault)):
		case <-f.poke:
		case <-ctx.Done():
			return
		}
	}
}

// follow lists once, and then watches for as long as no event can have been missed.
func (d *Direct) follow(ctx context.Context, f *feed, pace *rewatch) (err error) {
	defer Survive(&err)
	r, served, err := d.discovery.findAnyVersion(ctx, f.key.kind)
	if err != nil {
		return err
	}
	if !served {
		d.feeds.replace(f, nil)
		return errNotServed
	}
	d.feeds.setScope(f, r.Namespaced)
	req := request{method: http.MethodGet, path: r.collection(f.key.namespace), query: url.Values{}}
	for name, selector := range map[string]string{"labelSelector": f.key.labels, "fieldSelector": f.key.fields} {
		if selector != "" {
			req.query.Set(name, selector)
		}
	}
	objects, version, err := d.list(ctx, r, req)
	unshown := true
	established := func() {
		// Credentials that may list and not watch must not show a list that never changes.
		if unshown {
			d.feeds.replace(f, objects)
			objects, unshown = nil, false
		}
		d.feeds.mended(f)
	}
	for err == nil {
		version, err = d.stream(ctx, f, req, version, pace, established)
		lost := errWatchLost
		if pace.distrustful() {
			lost = errWatchFutile
		}
		if errors.Is(err, errWatchLost) {
			return lost
		}
		if err == nil {
			d.feeds.broke(f, lost)
			err = pause.For(ctx, pace.pause(nil))
		}
	}
	if signOf(err) == noPath {
		d.discovery.forget(r.version)
	}
	return err
}

var (
	errNotServed   = transient(appcontext.ReasonUnknownKind, "the cluster does not serve the kind").signed(noPath)
	errWatchFailed = transient(appcontext.ReasonServerError, "the server ended the watch with an error")
	errWatchLost   = transient(appcontext.ReasonUnreachable, "the watch was lost")
	errWatchFutile = transient(appcontext.ReasonServerError,
		"each watch ends as soon as it begins; check that the proxy or load balancer in front of the API server allows long requests")
)

func (d *Direct) list(ctx context.Context, r resource, req request) (objects []liveObject, version string, err error) {
	list, err := readList[json.RawMessage](ctx, d, req, nil)
	if err != nil {
		return nil, "", err
	}
	for _, raw := range list.Items {
		object, err := file(raw, r.version.WithKind(r.Kind))
		if err != nil {
			return nil, "", err
		}
		objects = append(objects, object)
	}
	return objects, list.Metadata.ResourceVersion, nil
}

// errSilent ends a watch that is to be renewed.
var errSilent = errors.New("the watch is silent")

// stream makes one watch, and calls established once that can be relied on. It returns the
// version to go on from, and no error, when the watch ends in good order.
func (d *Direct) stream(ctx context.Context, f *feed, req request, from string, pace *rewatch, established func()) (string, error) {
	// Spread out, so that watches that began together do not return together.
	life, silence := watchLife+rand.N(watchLife), watchSilence+rand.N(watchSilence/2)
	req.query = with(req.query, "watch", "true")
	req.query.Set("allowWatchBookmarks", "true")
	req.query.Set("resourceVersion", from)
	req.query.Set("timeoutSeconds", strconv.Itoa(int(life/time.Second)))
	ctx, cancel := context.WithTimeout(ctx, life+d.timeout)
	defer cancel()
	ctx, cut := context.WithCancelCause(ctx)
	defer cut(nil)
	// The heartbeat also covers the wait for the watch's first answer.
	defer d.guard(f, cut)()
	unanswered := time.AfterFunc(d.timeout, func() { cut(classifyTransport(context.DeadlineExceeded, true)) })
	resp, err := d.send(ctx, req)
	unanswered.Stop()
	if err != nil {
		return "", causeOr(ctx, err)
	}
	defer func() { _ = resp.Body.Close() }()

	established = sync.OnceFunc(established)
	if pace.distrustful() {
		// Otherwise each attempt would make the objects Ready for a moment, on the strength of an old list.
		probation := time.AfterFunc(futileWatch, established)
		defer func() {
			if !probation.Stop() {
				established() // waits for the timer's call, which must not follow the news of the watch's end
			}
		}()
	} else {
		established()
	}
	silent := time.AfterFunc(silence, func() { cut(errSilent) })
	defer silent.Stop()
	began, version := time.Now(), from
	err = readEvents(resp.Body, f.key.kind, func(event watch.EventType, object liveObject) {
		d.liveness.heard.mark()
		silent.Reset(silence)
		if event != watch.Bookmark || object.version != version {
			established()
		}
		if version = object.version; event != watch.Bookmark {
			d.feeds.update(f, object, event == watch.Deleted)
		}
	})
	pace.watchEnded(time.Since(began), version != from, errors.Is(err, errWatchFailed))
	if errors.Is(context.Cause(ctx), errSilent) && errors.Is(err, errWatchLost) {
		return version, nil
	}
	return version, causeOr(ctx, err)
}

// causeOr returns the fault for which a watch was cut, if it was.
func causeOr(ctx context.Context, err error) error {
	if fault, ok := errors.AsType[*Fault](context.Cause(ctx)); ok {
		return fault
	}
	return err
}

// readEvents returns nil when the server ends the watch in good order.
func readEvents(body io.Reader, kind schema.GroupVersionKind, handle func(watch.EventType, liveObject)) error {
	for decoder := json.NewDecoder(body); ; {
		var event struct {
			Type   watch.EventType `json:"type"`
			Object json.RawMessage `json:"object"`
		}
		if err := decoder.Decode(&event); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return errWatchLost
		}
		if event.Type == watch.Error {
			// The usual error is that our version was compacted. A new list mends any.
			return errWatchFailed
		}
		object, err := file(event.Object, kind)
		if err != nil {
			return err
		}
		handle(event.Type, object)
	}
}

func file(raw json.RawMessage, kind schema.GroupVersionKind) (liveObject, error) {
	var head struct {
		Kind     string `json:"kind"`
		Metadata struct {
			Namespace       string            `json:"namespace"`
			Name            string            `json:"name"`
			ResourceVersion string            `json:"resourceVersion"`
			Labels          map[string]string `json:"labels"`
		} `json:"metadata"`
	}
	if err := json.Unmarshal(raw, &head); err != nil {
		return liveObject{}, unreadable(err)
	}
	m := head.Metadata
	if head.Kind == "" && m.Name != "" {
		// The items of a built-in kind's list leave their type out.
		raw = fmt.Appendf(nil, `{"apiVersion":%q,"kind":%q,%s`, kind.GroupVersion(), kind.Kind, raw[1:])
	}
	object := liveObject{place{m.Namespace, m.Name}, m.ResourceVersion, cached{raw: raw}}
	if kind == PodKind {
		object.label = m.Labels[TrackingLabel]
	}
	return object, nil
}
