// Package execute runs plans: it feeds the scheduler, makes the calls that its
// nodes stand for, and keeps the inventory ahead of them.
package execute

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
	"github.com/mcsync/mcsync/internal/model/health"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/store"
)

const (
	minBackoff = 200 * time.Millisecond
	maxBackoff = 10 * time.Second
)

// Execution is one pass over a plan.
type Execution struct {
	Plan      *plan.Plan
	Lineage   state.Lineage
	Owner     string
	Account   cluster.Account
	Clusters  cluster.Connector
	Inventory *store.Inventory
	// Journal is nil for a tree with no script.
	Journal *store.Journal
	Vigils  *Vigils
	Rules   *health.Rules
	Log     logrus.FieldLogger

	// Sync returns once the inventory and the journal are in etcd.
	Sync func(context.Context) error
	// Recognise returns nil if a cluster answers, and is the one that its name means.
	Recognise func(ctx context.Context, name string, conn cluster.Conn) error
	// Render makes one attempt at a place that waits for its cluster. What follows
	// from that needs a new plan, so it returns only with an error.
	Render func(context.Context, appcontext.Path) error
	// OnRollout hears of each change to a rollout. It may be called from any goroutine, and must not block.
	OnRollout func(r *plan.Rollout, before, now state.RolloutStatus)
	// OnWarning hears of something about a resource that does not fail it. It is called as OnRollout is.
	OnWarning func(Warning)
	// OnRemoval hears of each object that is pruned or recreated, and of each with data that is deleted. It is called likewise.
	OnRemoval func(Removal)
	// Keyed makes the hash for an object that holds secrets. Without it, such an object gets the plain one.
	Keyed cluster.Keyer
	// OwnerState looks up another owner of an object.
	OwnerState func(ctx context.Context, asker state.Lineage, owner string) (store.OtherOwner, error)
	// Calls owns the goroutines, which may outlive [Execution.Run].
	Calls *errgroup.Group
	// CallContext is for calls that write. It outlasts the run's own, so that a
	// write in flight gets its answer.
	CallContext context.Context
	// Permit holds a write back while the lease is in doubt.
	Permit cluster.Permit
	// Patience, if set, bounds every retry, and WaitLimit every wait.
	Patience, WaitLimit time.Duration
	// DryRun sends each write as a dry run, takes each wait to end well at once, and goes on past an object's failure.
	// It edits the inventory and the journal as any run does, so they must be copies that nobody stores.
	DryRun bool

	branches []branch
	window   window
	aliases  aliases
	turns    turns
}

// Report is how an attempt at a node ended. Its fault is redacted, and names the object.
type Report struct {
	Result cluster.Result
	Fault  *cluster.Fault
	// Stopped is set on a Skip that the end of the run has caused.
	Stopped bool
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
	// took is how long the attempt lasted.
	took time.Duration
	// leave frees its slot. That comes after the report, so that the nodes it releases can have the slot.
	leave func()
}

func (ev event) standing() standing {
	switch f := ev.report.Fault; {
	case f != nil && f.Transient:
		return failing
	case ev.took >= straggling:
		return slow
	default:
		return prompt
	}
}

// Run returns true when every node has ended. Once ctx ends it starts nothing
// more, and waits for the attempts in flight for as long as grace says.
func (e *Execution) Run(ctx context.Context, observer Observer, grace func() time.Duration) (finished bool) {
	e.branches, e.window = make([]branch, len(e.Plan.Branches)), make(window, windowSize)
	for i := range e.branches {
		e.branches[i].share = make(chan struct{}, cluster.Share)
	}
	events, left := make(chan event), make(chan struct{})
	defer close(left)
	send := func(ev event) {
		select {
		case events <- ev:
		case <-left:
		}
	}
	var giveUp <-chan time.Time
	queued := newBacklog()
	start := func(id graph.ID, leave func()) {
		e.Calls.Go(func() error {
			began := time.Now()
			report := e.guarded(ctx, id, send)
			send(event{node: id, report: report, took: time.Since(began), leave: leave})
			return nil
		})
	}
	perform := func(actions []graph.Action, last event) {
		for _, a := range actions {
			if a.Verb == graph.Start {
				if step := e.Plan.Steps[a.Node]; step.Action.Sends() {
					queued.push(step.Branch, a.Node)
				} else {
					start(a.Node, func() {})
				}
				continue
			}
			var report Report
			if a.Node == last.node {
				report = last.report
			}
			report.Stopped = giveUp != nil && a.Verb == graph.Skip && a.Cause == graph.None
			observer.Decided(a, report)
			e.tellTurns(a, report)
		}
	}
	e.startTurns()
	none := event{node: graph.None}

	policy := graph.Policy{Width: cluster.Share, MinBackoff: minBackoff, MaxBackoff: maxBackoff, Seed: rand.Uint64() | 1}
	scheduler, first := graph.NewScheduler(&e.Plan.Graph, policy)
	perform(first, none)

	stop := ctx.Done()
	halt := func() {
		stop, giveUp = nil, time.After(grace())
		perform(scheduler.Stop(), none)
		for _, id := range queued.clear() {
			perform(scheduler.Finish(time.Now(), id, graph.Outcome{Failed: true, Transient: true}), none)
		}
	}
	for !scheduler.Done() {
		var tick <-chan time.Time
		if at, ok := scheduler.NextTick(); ok {
			tick = time.After(time.Until(at))
		}
		var room window
		if queued.next() != nil {
			room = e.window
		}
		select {
		case room <- struct{}{}:
			start(queued.pop(), room.hold())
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
				continue
			}
			if step := e.Plan.Steps[ev.node]; step.Action.Sends() {
				queued.ended(step.Branch, ev.node, ev.standing())
			}
			perform(scheduler.Finish(time.Now(), ev.node, e.outcome(ev)), ev)
			ev.leave()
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
	// A step's time bounds its retries too, but for an outage, and for its own attempts.
	own := f.Reason == appcontext.ReasonUnhealthy || f.Reason == appcontext.ReasonNotReady
	if step := e.Plan.Steps[ev.node]; step.Terms != nil && f.Patience == 0 && !unreachable(f) && !own {
		outcome.Patience = step.Timeout * time.Duration(max(step.Attempts, 1))
	}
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
		fault = *stopped()
	}
	if fault.Reason == appcontext.ReasonUnreachable {
		e.branches[step.Branch].last.Store(nil) // What comes back may be another cluster.
	}
	fault.Message = e.Describe(step, fault.Message)
	return Report{Fault: &fault}
}
