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
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/health"
	"github.com/mcsync/mcsync/internal/pause"
)

const (
	// watchLife bounds a watch, so that one that a proxy has silently dropped is replaced.
	watchLife = 5 * time.Minute
	// flapGrace is how long a broken watch has to come back before anyone hears of it.
	flapGrace = 3 * time.Second
	// A cluster that is down is tried this often at least; one that refuses, or lacks the kind, less often.
	maxFeedPause, maxRefusedPause = 10 * time.Second, time.Minute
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
	// expected is what the cluster says is still to come for the object.
	expected health.Expectation
}

type place struct{ namespace, name string }

// pump lists and watches for a feed until ctx ends.
func (d *Direct) pump(ctx context.Context, f *feed) {
	for delay := refreshGap; ; {
		began := time.Now()
		watched, err := d.follow(ctx, f)
		if ctx.Err() != nil {
			return
		}
		fault, longest := AsFault(err), maxFeedPause
		if !fault.Transient || fault.sign == noPath {
			longest = maxRefusedPause
		}
		// A server that ends each watch at once with an error must not be listed in a loop.
		if delay = min(2*delay, longest); watched && (fault != errWatchFailed || time.Since(began) > longest) {
			delay = refreshGap
		}
		d.feeds.broke(f, fault)
		select {
		case <-time.After(max(delay/2+rand.N(delay/2), fault.RetryAfter)):
		case <-f.poke:
		case <-ctx.Done():
			return
		}
	}
}

// follow lists once, and then watches for as long as no event can have been missed.
func (d *Direct) follow(ctx context.Context, f *feed) (watched bool, err error) {
	defer Survive(&err)
	r, served, err := d.discovery.findAnyVersion(ctx, f.key.kind)
	if err != nil {
		return false, err
	}
	if !served {
		d.feeds.replace(f, nil)
		return false, errNotServed
	}
	d.feeds.setScope(f, r.Namespaced)
	req := request{method: http.MethodGet, path: r.collection(f.key.namespace), query: url.Values{}}
	for name, selector := range map[string]string{"labelSelector": f.key.labels, "fieldSelector": f.key.fields} {
		if selector != "" {
			req.query.Set(name, selector)
		}
	}
	objects, version, err := d.list(ctx, r, req)
	f.expectations = &expectations{Direct: d, resource: r, namespace: f.key.namespace}
	if err == nil {
		err = f.expectations.fill(ctx, objects)
	}
	for listed := true; err == nil; listed = false {
		connected := func() {
			// Credentials that may list and not watch must not show a list that never changes.
			if watched = true; listed {
				d.feeds.replace(f, objects)
				objects = nil
			}
			d.feeds.mended(f)
		}
		if version, err = d.stream(ctx, f, req, version, connected); err == nil {
			d.feeds.broke(f, errWatchLost)
			err = pause.For(ctx, refreshGap)
		}
	}
	if signOf(err) == noPath {
		d.discovery.forget(r.version)
	}
	return watched, err
}

var (
	errNotServed   = transient(appcontext.ReasonUnknownKind, "the cluster does not serve the kind").signed(noPath)
	errWatchFailed = transient(appcontext.ReasonServerError, "the server ended the watch with an error")
	errWatchLost   = transient(appcontext.ReasonUnreachable, "the watch was lost")
)

func (d *Direct) list(ctx context.Context, r resource, req request) (objects []liveObject, version string, err error) {
	req.query = with(req.query, "limit", "500")
	for {
		resp, err := d.do(ctx, req)
		if err != nil {
			return nil, "", err
		}
		var list struct {
			Metadata metav1.ListMeta   `json:"metadata"`
			Items    []json.RawMessage `json:"items"`
		}
		if err := json.Unmarshal(resp.body, &list); err != nil {
			return nil, "", unreadable(err)
		}
		for _, raw := range list.Items {
			object, err := file(raw, r.version.WithKind(r.Kind))
			if err != nil {
				return nil, "", err
			}
			objects = append(objects, object)
		}
		if list.Metadata.Continue == "" {
			return objects, list.Metadata.ResourceVersion, nil
		}
		req.query.Set("continue", list.Metadata.Continue)
	}
}

// stream returns the version to go on from, and no error, when the server ends the watch in good order.
func (d *Direct) stream(ctx context.Context, f *feed, req request, version string, connected func()) (string, error) {
	// Spread out, so that watches that began together do not return together.
	life := watchLife + rand.N(watchLife)
	req.query = with(req.query, "watch", "true")
	req.query.Set("allowWatchBookmarks", "true")
	req.query.Set("resourceVersion", version)
	req.query.Set("timeoutSeconds", strconv.Itoa(int(life/time.Second)))
	ctx, cancel := context.WithTimeout(ctx, life+d.timeout)
	defer cancel()
	unanswered := time.AfterFunc(d.timeout, cancel)
	resp, err := d.send(ctx, req)
	if !unanswered.Stop() && err != nil {
		err = classifyTransport(context.DeadlineExceeded, true)
	}
	if err != nil {
		return "", err
	}
	defer func() { _ = resp.Body.Close() }()
	connected()

	for decoder := json.NewDecoder(resp.Body); ; {
		var event struct {
			Type   watch.EventType `json:"type"`
			Object json.RawMessage `json:"object"`
		}
		if err := decoder.Decode(&event); errors.Is(err, io.EOF) {
			return version, nil
		} else if err != nil {
			return "", errWatchLost
		}
		if event.Type == watch.Error {
			// The usual error is that our version was compacted. A new list mends any.
			return "", errWatchFailed
		}
		object, err := file(event.Object, f.key.kind)
		if err == nil && (event.Type == watch.Added || event.Type == watch.Modified) {
			object.expected, err = f.expectations.of(ctx, object.raw)
		}
		if err != nil {
			return "", err
		}
		if version = object.version; event.Type != watch.Bookmark {
			d.feeds.update(f, object, event.Type == watch.Deleted)
		}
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
