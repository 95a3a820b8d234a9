package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"iter"
	"net/http"
	"net/url"
	"strconv"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/watch"
)

// watchLife bounds a watch, so that one that a proxy has silently dropped is replaced.
const watchLife = 5 * time.Minute

var errReaderLeft = errors.New("the reader left")

// Watch implements [Conn].
func (d *Direct) Watch(ctx context.Context, ref Ref) iter.Seq2[json.RawMessage, error] {
	return func(yield func(json.RawMessage, error) bool) {
		emit := func(object json.RawMessage) bool { return yield(object, nil) }
		for {
			err := d.listAndWatch(ctx, ref, emit)
			if errors.Is(err, errReaderLeft) {
				return
			}
			if err == nil {
				err = pause(ctx, refreshGap)
			}
			if err != nil {
				yield(nil, err)
				return
			}
		}
	}
}

// listAndWatch returns nil when the server ends the watch, or has lost its revision.
func (d *Direct) listAndWatch(ctx context.Context, ref Ref, emit func(json.RawMessage) bool) error {
	o, possible, err := d.locate(ctx, ref)
	if err != nil {
		return err
	}
	if !possible {
		if !emit(nil) {
			return errReaderLeft
		}
		return unknownKind(ref.GroupVersionKind().GroupVersion().String(), ref.Kind)
	}

	// Unlike a read of the object, a list gives a revision that is fresh enough to watch from.
	r := request{
		method: http.MethodGet, path: o.resource.collection(o.namespace),
		query: url.Values{"fieldSelector": {fields.OneTermEqualSelector("metadata.name", o.name).String()}},
	}
	resp, err := d.do(ctx, r)
	if signOf(err) == noPath {
		d.discovery.forget(o.resource.version)
	}
	if err != nil {
		return err
	}
	var list struct {
		Metadata metav1.ListMeta   `json:"metadata"`
		Items    []json.RawMessage `json:"items"`
	}
	if err := json.Unmarshal(resp.body, &list); err != nil {
		return unreadable(err)
	}
	if !emit(append(list.Items, nil)[0]) {
		return errReaderLeft
	}

	r.query.Set("watch", "true")
	r.query.Set("resourceVersion", list.Metadata.ResourceVersion)
	r.query.Set("timeoutSeconds", strconv.Itoa(int(watchLife/time.Second)))
	ctx, cancel := context.WithTimeout(ctx, watchLife+d.timeout)
	defer cancel()
	stream, fault := d.send(ctx, r)
	if fault != nil {
		fault.Unsure = false
		return fault
	}
	defer func() { _ = stream.Body.Close() }()
	for decoder := json.NewDecoder(stream.Body); ; {
		var event struct {
			Type   watch.EventType `json:"type"`
			Object json.RawMessage `json:"object"`
		}
		if decoder.Decode(&event) != nil || event.Type == watch.Error {
			return nil // the next list tells a closed watch from a lost cluster
		}
		if event.Type == watch.Deleted {
			event.Object = nil
		}
		if !emit(event.Object) {
			return errReaderLeft
		}
	}
}
