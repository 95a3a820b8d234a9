package cli

import (
	"context"
	"sync"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

// planWatch follows a report for as long as a command cares.
type planWatch struct {
	*output
	client  *client
	request *mcsyncv1.WatchPlansRequest
	// timeout is 0 for none.
	timeout time.Duration
	// changed is called with each report, and ends the watch by returning true or an error.
	changed func(rsync.PlanReport) (bool, error)
	// live redraws a terminal. With none, tick is called once in a while, if it is set.
	live *liveDisplay
	tick func(rsync.PlanReport)
}

// planMoment is a whole report, or why the stream broke.
type planMoment struct {
	report rsync.PlanReport
	err    error
}

// newLivePlans returns nil unless people are looking at a terminal.
func newLivePlans(o *output) *liveDisplay {
	fd, ok := o.terminal(o.people())
	if !ok {
		return nil
	}
	return &liveDisplay{w: o.people(), size: func() view.Size { return terminalSize(fd) }}
}

// run returns the last report that it saw, also with an error. It leaves a terminal clear.
func (w planWatch) run(ctx context.Context) (last rsync.PlanReport, err error) {
	var receiver sync.WaitGroup
	defer receiver.Wait()
	streaming, stop := context.WithCancel(ctx)
	defer stop()
	moments := make(chan planMoment)
	receiver.Go(func() { w.receive(streaming, moments) })

	note, interval := func(line string) { say(w.Stderr, line+"\n") }, new(logDisplay).interval()
	if w.live != nil {
		note = w.live.note
		defer w.live.draw(nil)
	}
	var timeout <-chan time.Time
	if w.timeout > 0 {
		timeout = w.After(w.timeout)
	}
	for tick, broken := w.After(interval), false; ; {
		select {
		case <-ctx.Done():
			return last, errInterrupted
		case <-timeout:
			return last, errTimedOut
		case <-tick:
			if tick = w.After(interval); w.live == nil && w.tick != nil {
				w.tick(last)
			}
		case m := <-moments:
			switch code := status.Code(m.err); {
			case m.err == nil:
				if broken {
					note("Reconnected.")
				}
				broken, last = false, m.report
				if done, err := w.changed(last); done || err != nil {
					return last, err
				}
				w.draw(last)
			case code == codes.NotFound:
				return last, errDeleted
			case !transient(code):
				return last, serverError{status.Convert(m.err)}
			case !broken:
				broken = true
				note("Lost the status from " + string(w.client.address) + " (" + rootCause(m.err) + "); reconnecting...")
			}
		}
	}
}

// draw needs no clock of its own, since the server spaces its reports.
func (w planWatch) draw(report rsync.PlanReport) {
	if w.live != nil {
		size := w.live.size()
		size = view.Size{Width: max(size.Width-1, 1), Height: max(size.Height-2, 1)}
		w.live.draw(w.style().Plans(report, view.PlanLayout{Size: size}))
	}
}

// receive opens one stream after another until ctx ends.
func (w planWatch) receive(ctx context.Context, moments chan<- planMoment) {
	send := func(m planMoment) {
		if ctx.Err() != nil {
			return // The stream broke because we ended it.
		}
		select {
		case moments <- m:
		case <-ctx.Done():
		}
	}
	for {
		var report rsync.PlanReport
		stream, err := w.client.plans().WatchPlans(ctx, w.request)
		for err == nil {
			var message *mcsyncv1.WatchPlansResponse
			if message, err = stream.Recv(); err == nil && wire.JoinPlanReport(&report, message.GetReport()) {
				send(planMoment{report: report})
				report = rsync.PlanReport{}
			}
		}
		send(planMoment{err: err})
		select {
		case <-w.After(reconnectPause):
		case <-ctx.Done():
			return
		}
	}
}
