package cluster

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"net/http"
	"sync/atomic"
	"time"
)

// Permit returns once a write may be sent, or its context ends.
type Permit func(context.Context) (Grant, error)

// Grant is how long a permit holds, for a write that has further to go than this process.
// A zero time sets no limit.
type Grant struct{ StartBy, EndBy time.Time }

type permitKey struct{}

type permission struct {
	wanted context.Context
	permit Permit
}

// WithPermit makes each write under ctx ask permit just before it is sent, and lets none
// start once wanted has ended. Unlike cancelling ctx, that lets the writes in flight
// finish, so that their outcome is known; and unlike a timer, it cannot be late after a pause.
func WithPermit(ctx, wanted context.Context, permit Permit) context.Context {
	return context.WithValue(ctx, permitKey{}, permission{wanted, permit})
}

// Permitted asks the permit of ctx, if it has one.
func Permitted(ctx context.Context) (Grant, error) {
	p, ok := ctx.Value(permitKey{}).(permission)
	if !ok {
		return Grant{}, nil
	}
	grant, err := p.permit(p.wanted)
	return grant, cmp.Or(err, context.Cause(p.wanted))
}

// Withdrawn is closed once no more writes may start under ctx.
func Withdrawn(ctx context.Context) <-chan struct{} {
	if p, ok := ctx.Value(permitKey{}).(permission); ok {
		return p.wanted.Done()
	}
	return nil
}

// guardBody asks for the permit again as a write's body leaves, since connecting
// may take longer than a lease, and so may a freeze. A server does nothing with
// part of a body. The function that it returns tells why the rest was withheld, if it was.
func guardBody(req *http.Request, r request) (withheld func() error) {
	var refusal atomic.Pointer[error]
	if r.changes() && len(r.body) > 0 {
		open := func() io.ReadCloser {
			rest := bytes.NewReader(r.body)
			return io.NopCloser(readerFunc(func(p []byte) (int, error) {
				if _, err := Permitted(req.Context()); err != nil && rest.Len() > 0 {
					refusal.Store(&err)
					return 0, err
				}
				return rest.Read(p)
			}))
		}
		req.Body, req.GetBody = open(), func() (io.ReadCloser, error) { return open(), nil }
	}
	return func() error {
		if err := refusal.Load(); err != nil {
			return *err
		}
		return nil
	}
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }
