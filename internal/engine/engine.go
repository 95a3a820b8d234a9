// Package engine runs plans: it feeds the scheduler, makes the calls that its
// nodes stand for, and keeps the inventory ahead of them.
package engine

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"time"

	"github.com/sirupsen/logrus"
	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/graph"
	"github.com/mcsync/mcsync/internal/ledger"
	"github.com/mcsync/mcsync/internal/plan"
)

const (
	minBackoff = 200 * time.Millisecond
	maxBackoff = 10 * time.Second
)

// Execution is one pass over a plan.
type Execution struct {
	Plan      *plan.Plan
	Lineage   ledger.Lineage
	Owner     string
	Tenant    bool
	Clusters  cluster.Connector
	Inventory *ledger.Inventory
	Log       logrus.FieldLogger

	// Sync returns once the inventory is in etcd.
	Sync func(context.Context) error
	// Exists tells whether another owner of an object is still there.
	Exists func(ctx context.Context, owner string) (bool, error)
	// Calls owns the goroutines, which may outlive [Execution.Run].
	Calls *errgroup.Group
	// CallContext is for calls that write. It outlasts the run's own, so that a
	// write in flight gets its answer.
	CallContext context.Context
	// Permit refuses a write when the lease is in doubt.
	Permit func() error
	// Patience, if set, bounds every retry, and WaitLimit every wait.
	Patience, WaitLimit time.Duration
	// DryRun changes nothing, and goes on past an object's failure.
	DryRun bool

	branches []branch
	aliases  aliases
}

// Report is how an attempt at a node ended. Its fault is redacted, and names the object.
type Report struct {
	Result cluster.Result
	Fault  *cluster.Fault
}

// Observer hears of a run, on the goroutine that called [Execution.Run].
type Observer interface {
	// Waiting is a running node saying what it waits for.
	Waiting(node graph.ID, reason appcontext.Reason, message string)
	// Decided is each of the scheduler's actions but Start. The report is that
	// of the node's last attempt, and zero for a node that made none.
	Decided(action graph.Action, report Report)
}

// event is a report or, with a reason, news of a wait.
type event struct {
	node    graph.ID
	report  Report
	reason  appcontext.Reason
	message string
}

// Run returns true when every node has ended. Once ctx ends it starts nothing
// more, and waits for the attempts in flight for as long as grace says.
func (e *Execution) Run(ctx context.Context, observer Observer, grace func() time.Duration) (finished bool) {
	e.branches = make([]branch, len(e.Plan.Branches))
	events, left := make(chan event), make(chan struct{})
	defer close(left)
	send := func(ev event) {
		select {
		case events <- ev:
		case <-left:
		}
	}
	perform := func(actions []graph.Action, last event) {
		for _, a := range actions {
			switch {
			case a.Verb == graph.Start:
				e.Calls.Go(func() error {
					send(event{node: a.Node, report: e.guarded(ctx, a.Node, send)})
					return nil
				})
			case a.Node == last.node:
				observer.Decided(a, last.report)
			default:
				observer.Decided(a, Report{})
			}
		}
	}
	none := event{node: graph.None}

	policy := graph.Policy{Width: cluster.MaxInFlight, MinBackoff: minBackoff, MaxBackoff: maxBackoff, Seed: rand.Uint64() | 1}
	scheduler, first := graph.NewScheduler(&e.Plan.Graph, policy)
	perform(first, none)

	stop := ctx.Done()
	var giveUp <-chan time.Time
	halt := func() {
		stop, giveUp = nil, time.After(grace())
		perform(scheduler.Stop(), none)
	}
	for !scheduler.Done() {
		var tick <-chan time.Time
		if at, ok := scheduler.NextTick(); ok {
			tick = time.After(time.Until(at))
		}
		select {
		case <-stop:
			halt()
		case <-giveUp:
			return false
		case now := <-tick:
			perform(scheduler.Tick(now), none)
		case ev := <-events:
			if stop != nil && ctx.Err() != nil {
				halt() // the event may be the stop's own doing
			}
			if ev.reason != "" {
				observer.Waiting(ev.node, ev.reason, ev.message)
			} else {
				perform(scheduler.Finish(time.Now(), ev.node, e.outcome(ev)), ev)
			}
		}
	}
	return giveUp == nil
}

func (e *Execution) outcome(ev event) graph.Outcome {
	f := ev.report.Fault
	if f == nil {
		return graph.Outcome{}
	}
	// Someone is waiting for a dry run, so it retries only what passes in a moment.
	if e.DryRun && f.Reason != appcontext.ReasonThrottled && f.Reason != appcontext.ReasonConflict {
		return graph.Outcome{Failed: e.Plan.Steps[ev.node].Task == nil}
	}
	outcome := graph.Outcome{Failed: true, Transient: f.Transient, Patience: f.Patience, RetryAfter: f.RetryAfter}
	if e.Patience > 0 {
		outcome.Patience = e.Patience
	}
	return outcome
}

// guarded makes one attempt. A panic fails its node, and no other.
func (e *Execution) guarded(ctx context.Context, id graph.ID, send func(event)) (report Report) {
	step := e.Plan.Steps[id]
	defer func() {
		if p := recover(); p != nil {
			e.Log.WithFields(logrus.Fields{"node": e.Plan.Name(id), "stack": string(debug.Stack())}).Error(e.Describe(step, fmt.Sprint("panic: ", p)))
			report = Report{Fault: &cluster.Fault{Reason: appcontext.ReasonInternal, Message: e.Describe(step, "the server hit a bug; its log has the details")}}
		}
	}()
	waiting := func(reason appcontext.Reason, message string) {
		send(event{node: id, reason: reason, message: e.Describe(step, message)})
	}
	result, err := e.attempt(ctx, step, waiting)
	if err == nil {
		return Report{Result: result}
	}
	fault := *cluster.AsFault(err)
	if ctx.Err() != nil && fault.Reason == appcontext.ReasonInternal {
		fault = cluster.Fault{Reason: appcontext.ReasonCancelled, Message: "stopped", Transient: true}
	}
	fault.Message = e.Describe(step, fault.Message)
	return Report{Fault: &fault}
}
