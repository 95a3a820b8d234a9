package kube

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/health"
	"github.com/mcsync/mcsync/internal/pause"
)

// flapGrace is how long a broken watch has to come back before anyone hears of it.
const flapGrace = 3 * time.Second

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
	var pace rewatch
	for {
		err := d.follow(ctx, f, &pace)
		if ctx.Err() != nil {
			return
		}
		fault := asFault(err)
		if fault != errWatchLost && fault != errWatchFailed && fault != errWatchFutile {
			pace.failed++
		}
		d.feeds.brokeAfter(f, fault, d.liveness.lastAlive())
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
	defer cluster.Survive(&err)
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
	f.expectations = &expectations{Direct: d, resource: r, namespace: f.key.namespace}
	if err == nil {
		err = f.expectations.fill(ctx, objects)
	}
	unshown := true
	established := func() {
		// Credentials that may list and not watch must not show a list that never changes.
		if unshown {
			d.feeds.replace(f, objects)
			objects, unshown = nil, false
		}
		d.feeds.mended(f)
	}
	for mode := d.nextWatch(false); err == nil; {
		version, err = d.stream(ctx, f, watchRequest{req, version, mode}, pace, established)
		lost := errWatchLost
		if pace.distrustful() {
			lost = errWatchFutile
		}
		if errors.Is(err, errWatchLost) {
			return lost
		}
		if err == nil {
			if mode = d.nextWatch(pace.futile == 0); mode != trustedWatch {
				d.feeds.broke(f, lost)
			}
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
	if kind == cluster.PodKind {
		object.label = m.Labels[cluster.TrackingLabel]
	}
	return object, nil
}
