package auth

import (
	"cmp"
	"context"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// The defaults of [Limits].
const (
	DefaultCalls   = 1024
	DefaultWatches = 4096
	DefaultUploads = 256

	maxHealthWatches = 256
	maxAgents        = 16384
)

// Limits bound the calls in progress on one listener. Zero stands for the default.
type Limits struct {
	// Uploads are applies, diffs and renders. Calls are all that are neither these nor Watches.
	Calls, Watches, Uploads int
}

// pool is a kind of call. Each has slots of its own, so that none crowds out another.
type pool int

const (
	calls pool = iota + 1
	watches
	uploads
	healthWatches
	agents
)

type slots struct {
	taken      chan struct{}
	what, flag string
}

func (l Limits) pools() map[pool]slots {
	return map[pool]slots{
		calls:         {make(chan struct{}, cmp.Or(l.Calls, DefaultCalls)), "calls", ""},
		watches:       {make(chan struct{}, cmp.Or(l.Watches, DefaultWatches)), "watches", ", or raise its --max-watches"},
		uploads:       {make(chan struct{}, cmp.Or(l.Uploads, DefaultUploads)), "applies, diffs and renders", ", or raise its --max-uploads"},
		healthWatches: {make(chan struct{}, maxHealthWatches), "watches of its health", ""},
		agents:        {make(chan struct{}, maxAgents), "agents", ", or add a replica"},
	}
}

// take holds a slot until ctx ends. It never waits for one.
func (s slots) take(ctx context.Context) error {
	select {
	case s.taken <- struct{}{}:
		context.AfterFunc(ctx, func() { <-s.taken })
		return nil
	default:
		return status.Errorf(codes.ResourceExhausted, "the server is at its limit of %d %s at once; try again%s", cap(s.taken), s.what, s.flag)
	}
}
