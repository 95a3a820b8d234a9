package cluster

import (
	"cmp"
	"context"
	"errors"
	"time"
)

// Permit returns once a write may be sent, or its context ends.
type Permit func(context.Context) (Grant, error)

// Grant says by when a permitted write must start and end. An agent or a relay needs that, since it cannot ask the
// permit itself. A zero time sets no limit.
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

var errNoPermit = errors.New("the caller has no permit to write")

// Permitted asks the permit of ctx. Without one it refuses, so code that is
// only meant to read, as a diff is, cannot change a cluster even by mistake.
func Permitted(ctx context.Context) (Grant, error) {
	p, ok := ctx.Value(permitKey{}).(permission)
	if !ok {
		return Grant{}, errNoPermit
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
