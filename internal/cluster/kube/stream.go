package kube

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"strconv"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
)

// The server ends a watch after watchLife, or up to half as long again. That bounds how long a change stays
// unseen if a proxy buffers the events, or has lost this one watch while the cluster answers every probe.
const watchLife = 2 * time.Minute

// watchMode is how a watch shows that it works.
//
// Some proxies, such as nginx over HTTP/2, hold a response's headers back until there is a body. A quiet
// watch then looks like one that hangs. So once a watch has gone unanswered, a connection makes its watches
// prove themselves by ending: first one of a second, and then longer ones, which are trusted meanwhile.
type watchMode uint8

const (
	// A plainWatch works once its headers have come.
	plainWatch watchMode = iota
	trialWatch
	trustedWatch
)

// nextWatch chooses a mode. proven is set if the watch before has lasted, and ended in good order.
func (d *Direct) nextWatch(proven bool) watchMode {
	switch {
	case !d.headersLag.Load():
		return plainWatch
	case proven:
		return trustedWatch
	}
	return trialWatch
}

// watchRequest is a list's request, and the version after which to watch.
type watchRequest struct {
	request
	from string
	mode watchMode
}

// life is how long the server is asked to keep a watch open. It is random, so that watches that began together do not
// all end together.
func (m watchMode) life() time.Duration {
	if m == trialWatch {
		return futileWatch
	}
	return watchLife + rand.N(watchLife/2)
}

// stream makes one watch, and calls established once that can be relied on. It returns the
// version to go on from, and no error, when the watch ends in good order.
func (d *Direct) stream(ctx context.Context, f *feed, req watchRequest, pace *rewatch, established func()) (string, error) {
	life := req.mode.life()
	req.query = with(req.query, "watch", "true")
	req.query.Set("allowWatchBookmarks", "true")
	req.query.Set("resourceVersion", req.from)
	req.query.Set("timeoutSeconds", strconv.Itoa(int(life/time.Second)))
	ctx, cancel := context.WithTimeout(ctx, life+d.timeout)
	defer cancel()
	ctx, cut := context.WithCancelCause(ctx)
	defer cut(nil)
	// The heartbeat also covers the wait for the watch's first answer.
	defer d.guard(f, cut)()

	unanswered := time.AfterFunc(d.timeout, func() {
		d.headersLag.Store(true)
		cut(classifyTransport(context.DeadlineExceeded, true))
	})
	if req.mode != plainWatch {
		unanswered.Stop()
	}
	began := time.Now()
	resp, err := d.send(ctx, req.request)
	unanswered.Stop()
	if err != nil {
		if req.mode == trustedWatch {
			pace.watchEnded(time.Since(began), false, false)
		}
		return "", causeOr(ctx, err)
	}
	defer func() { _ = resp.Body.Close() }()
	if req.mode == plainWatch {
		began = time.Now()
	}

	established = sync.OnceFunc(established)
	if pace.distrustful() {
		// Otherwise each attempt would make the objects Ready for a moment, on the strength of an old list.
		probation := time.AfterFunc(futileWatch, established)
		defer func() {
			// If the timer has fired, this call waits for the timer's own call to finish. That one must not come after
			// the watch has been reported as broken.
			if !probation.Stop() || !pace.distrustful() {
				established()
			}
		}()
	} else {
		established()
	}
	version := req.from
	err = readEvents(resp.Body, f.key.kind, func(event watch.EventType, object liveObject) (err error) {
		d.liveness.heard.mark()
		if event == watch.Added || event == watch.Modified {
			if object.expected, err = f.expectations.of(ctx, object.raw); err != nil {
				return err
			}
		}
		if event != watch.Bookmark || object.version != version {
			established()
		}
		if version = object.version; event != watch.Bookmark {
			d.feeds.update(f, object, event == watch.Deleted)
		}
		return nil
	})
	pace.watchEnded(time.Since(began), version != req.from, errors.Is(err, errWatchFailed))
	return version, causeOr(ctx, err)
}

// causeOr returns the fault for which a watch was cut, if it was.
func causeOr(ctx context.Context, err error) error {
	if fault, ok := errors.AsType[*apiFault](context.Cause(ctx)); ok {
		return fault
	}
	return err
}

// readEvents returns nil when the server ends the watch in good order.
func readEvents(body io.Reader, kind schema.GroupVersionKind, handle func(watch.EventType, liveObject) error) error {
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
		if err == nil {
			err = handle(event.Type, object)
		}
		if err != nil {
			return err
		}
	}
}
