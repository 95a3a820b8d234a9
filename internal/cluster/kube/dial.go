package kube

import (
	"net/http"
	"net/http/httptrace"
	"sync"
)

// oneDial has requests that come together wait until the first has a connection. Left alone,
// net/http makes a handshake for each and keeps one. Over a fleet those can take all of a
// processor's time, until they time out and are all made again.
type oneDial struct {
	next http.RoundTripper

	mu      sync.Mutex
	pending *dial
}

// dial is one request's search for a connection. It has neither result if that request gave up.
type dial struct {
	done      chan struct{}
	connected bool
	err       error
}

func (t *oneDial) RoundTrip(req *http.Request) (*http.Response, error) {
	for {
		d, first := t.join()
		if first {
			return t.lead(d, req)
		}
		var err error
		select {
		case <-d.done:
			if d.connected {
				return t.next.RoundTrip(req)
			}
			err = d.err
		case <-req.Context().Done():
			err = req.Context().Err()
		}
		if err != nil {
			if req.Body != nil {
				_ = req.Body.Close()
			}
			return nil, err
		}
	}
}

func (t *oneDial) join() (_ *dial, first bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if first = t.pending == nil; first {
		t.pending = &dial{done: make(chan struct{})}
	}
	return t.pending, first
}

func (t *oneDial) lead(d *dial, req *http.Request) (_ *http.Response, err error) {
	end := func(connected bool, err error) {
		t.mu.Lock()
		defer t.mu.Unlock()
		if t.pending == d {
			d.connected, d.err, t.pending = connected, err, nil
			close(d.done)
		}
	}
	defer func() {
		if req.Context().Err() != nil {
			end(false, nil)
		} else {
			end(false, err)
		}
	}()
	trace := &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { end(true, nil) }}
	return t.next.RoundTrip(req.WithContext(httptrace.WithClientTrace(req.Context(), trace)))
}

// WrappedRoundTripper lets client-go find the connections to close.
func (t *oneDial) WrappedRoundTripper() http.RoundTripper { return t.next }
