package cli

import (
	"context"
	"errors"
	"sync"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

const reconnectPause = 500 * time.Millisecond

// Why a watch ends early.
var (
	errTimedOut    = errors.New("timed out")
	errInterrupted = errors.New("interrupted")
	errDeleted     = errors.New("deleted")
)

// watch shows a context's progress for as long as a command cares.
type watch struct {
	client *client
	output *output
	// until ends the watch.
	until func(view.Context) bool
	// idle, if set, ends it too.
	idle func(*view.Snapshot) bool
	// health keeps what is observed. It lags a run, and would mislead in the
	// summary of one that did not wait for it.
	health bool
	// objects asks for each object's own .status.
	objects bool
	// resumed is as in [view.Lines].
	resumed bool
	// timeout is 0 for none.
	timeout time.Duration
}

// moment is what a stream has to tell: a change, or why it broke.
type moment struct {
	context view.Context
	entries []appcontext.Entry
	// snapshot marks a moment that holds every entry.
	snapshot bool
	err      error
}

// run shows a run's progress. It starts from what is known already, and returns
// the last that it saw, also with an error.
func (w watch) run(ctx context.Context, from *view.Snapshot) (*view.Snapshot, error) {
	display := newDisplay(w.output, w.resumed)
	last, err := w.feed(ctx, from, display)
	display.close(last)
	return last, err
}

// feed is run for a display that its caller owns.
func (w watch) feed(ctx context.Context, snapshot *view.Snapshot, display display) (*view.Snapshot, error) {
	var receiver sync.WaitGroup
	defer receiver.Wait()
	streaming, stop := context.WithCancel(ctx)
	defer stop()
	id, moments := snapshot.ID, make(chan moment)
	receiver.Go(func() { w.receive(streaming, id, moments) })

	var timeout <-chan time.Time
	if w.timeout > 0 {
		timeout = w.output.After(w.timeout)
	}
	tick := w.output.After(display.interval())
	broken := false
	for {
		select {
		case <-ctx.Done():
			return snapshot, errInterrupted
		case <-timeout:
			return snapshot, errTimedOut
		case <-tick:
			display.tick(snapshot)
			tick = w.output.After(display.interval())
		case m := <-moments:
			switch code := status.Code(m.err); {
			case m.err == nil:
				if broken {
					display.note("Reconnected.")
				}
				broken, snapshot = false, w.merge(snapshot, m)
				if w.until(snapshot.Context) || w.idle != nil && w.idle(snapshot) {
					return snapshot, nil
				}
				if err := display.update(snapshot); err != nil {
					return snapshot, err
				}
			case code == codes.NotFound:
				return snapshot, errDeleted
			case !transient(code):
				return snapshot, serverError{status.Convert(m.err)}
			case !broken:
				broken = true
				display.note("Lost the status from " + string(w.client.address) + " (" + rootCause(m.err) + "); reconnecting...")
			}
		}
	}
}

func (w watch) merge(snapshot *view.Snapshot, m moment) *view.Snapshot {
	if m.snapshot {
		snapshot = &view.Snapshot{}
	}
	snapshot.Context = m.context
	if !w.health {
		snapshot.Observed = nil
	}
	for _, entry := range m.entries {
		if !w.health {
			entry.Observed = nil
		}
		snapshot.Put(entry)
	}
	return snapshot
}

// transient reports whether a stream may have ended for the state of the server,
// of its etcd or of the network, rather than for what was asked.
func transient(code codes.Code) bool {
	switch code {
	case codes.Unavailable, codes.Canceled, codes.DeadlineExceeded, codes.Aborted, codes.Internal, codes.Unknown:
		return true
	default:
		return false
	}
}

// receive opens one stream after another until ctx ends.
func (w watch) receive(ctx context.Context, id string, moments chan<- moment) {
	send := func(m moment) {
		if ctx.Err() != nil {
			return // The stream broke because we ended it.
		}
		select {
		case moments <- m:
		case <-ctx.Done():
		}
	}
	request := &mcsyncv1.WatchStatusRequest{Context: id, Objects: w.objects}
	for {
		send(moment{err: w.stream(ctx, request, send)})
		select {
		case <-w.output.After(reconnectPause):
		case <-ctx.Done():
			return
		}
	}
}

// stream always ends in an error. It takes the resources too, so that a summary
// describes the moment at which the run ended, whatever is asked next. It
// leaves in request the revision after which the next stream resumes.
func (w watch) stream(ctx context.Context, request *mcsyncv1.WatchStatusRequest, send func(moment)) error {
	stream, err := w.client.WatchStatus(ctx, proto.CloneOf(request))
	if err != nil {
		return err
	}
	var m moment
	for {
		message, err := stream.Recv()
		if err != nil {
			return err
		}
		m.snapshot = m.snapshot || message.GetSnapshot()
		for _, entry := range message.GetEntries() {
			m.entries = append(m.entries, wire.ToEntry(entry))
		}
		if message.GetContext() != nil {
			m.context = toContext(message.GetContext())
			send(m)
			m, request.AfterStoreRevision = moment{}, message.GetStoreRevision()
		}
	}
}
