package execute

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"sync/atomic"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
)

const (
	minBackoff = 200 * time.Millisecond
	maxBackoff = 10 * time.Second
)

// Listener hears of a pass. Unless it says otherwise, a method is called on the goroutine that called [Executor.Run].
type Listener interface {
	// Waiting is a running node saying what it waits for.
	Waiting(node graph.ID, reason appcontext.Reason, message string)
	// Decided is each of the scheduler's actions but Start, unless the end of the run has caused it. The
	// report is that of the node's last attempt, and zero for a node that made none.
	Decided(action graph.Action, report Report)
	// Ended follows the end of the last node. It is not called if the pass or the run was stopped.
	Ended()
	// Warned hears of something about a resource that does not fail it. It may be called from any goroutine, and must not block.
	Warned(Warning)
	// Removed hears of each object that is pruned or recreated, and of each with data that is deleted. It is called as Warned is.
	Removed(Removal)
}

// Report is how an attempt at a node ended. Its fault is redacted, and names the object.
type Report struct {
	Result cluster.Result
	Fault  *cluster.Fault
}

// Pass is one plan that is being run.
type Pass struct {
	*Executor
	Plan *plan.Plan
	// Render makes one attempt at rendering the target of a Render node.
	Render func(context.Context) error

	listener  Listener
	cluster   *clusterState
	scheduler *graph.Scheduler
	// gates are the Admit nodes that wait for [Pass.Admit], by app.
	gates map[string]graph.ID
	// retry is the timer for the scheduler's next tick, at retryAt.
	retry   *time.Timer
	retryAt time.Time
	ctx     context.Context
	cancel  context.CancelFunc
	// detached is set once the pass has ended or is stopped. Attempts that are still in flight then change no journal.
	detached atomic.Bool
	taskStates
}

// NewPass prepares a plan to be run. It must be called on the goroutine that called [Executor.Run].
func (e *Executor) NewPass(p *plan.Plan) *Pass {
	if e.clusters[p.Cluster] == nil {
		e.clusters[p.Cluster] = newClusterState(len(e.clusters))
	}
	ctx, cancel := context.WithCancel(e.life)
	return &Pass{Executor: e, Plan: p, cluster: e.clusters[p.Cluster], gates: map[string]graph.ID{}, ctx: ctx, cancel: cancel}
}

// Start begins the pass. The listener may hear of its end before Start returns.
func (p *Pass) Start(listener Listener) {
	p.listener, p.passes[p] = listener, true
	var first []graph.Action
	policy := graph.Policy{Width: cluster.Share, MinBackoff: minBackoff, MaxBackoff: maxBackoff, Seed: rand.Uint64() | 1}
	p.scheduler, first = graph.NewScheduler(&p.Plan.Graph, policy)
	p.perform(first, graph.None, Report{})
}

// Stop ends the pass at once, and its listener hears no more of its nodes. Writes
// in flight still get their answers, which go into the inventory.
func (p *Pass) Stop() {
	p.detached.Store(true)
	p.cancel()
	if p.retry != nil {
		p.retry.Stop()
	}
	delete(p.passes, p)
}

// Gated returns the apps whose removals wait for [Pass.Admit].
func (p *Pass) Gated() []string { return slices.Sorted(maps.Keys(p.gates)) }

// Admit lets an app's removal begin or, with a fault, gives it up.
func (p *Pass) Admit(app string, refusal *cluster.Fault) {
	id := p.gates[app]
	delete(p.gates, app)
	p.finish(id, Report{Fault: refusal})
}

// perform carries out the scheduler's actions. The report is that of the node which has just been finished, if any.
func (p *Pass) perform(actions []graph.Action, reported graph.ID, report Report) {
	for _, a := range actions {
		switch step := p.Plan.Steps[a.Node]; {
		case p.detached.Load():
			return // The listener has stopped it.
		case a.Verb == graph.Skip && a.Cause == graph.None && p.halted:
		case a.Verb != graph.Start && a.Node == reported:
			p.listener.Decided(a, report)
		case a.Verb != graph.Start:
			p.listener.Decided(a, Report{})
		case step.Action == plan.Admit:
			p.gates[step.Path.App] = a.Node
		case step.Action.Sends():
			p.backlog.push(p.cluster.index, node{p, a.Node})
		default:
			p.launch(a.Node, func() {})
		}
	}
	if p.detached.Load() {
		return
	}
	if p.scheduler.Done() {
		p.Stop()
		if !p.halted {
			p.listener.Ended()
		}
	} else if at, ok := p.scheduler.NextTick(); ok && !at.Equal(p.retryAt) {
		p.tickAt(at)
	}
}

func (p *Pass) tickAt(at time.Time) {
	if p.retry != nil {
		p.retry.Stop()
	}
	p.retryAt = at
	p.retry = time.AfterFunc(time.Until(at), func() {
		p.Post(func() {
			if !p.detached.Load() {
				p.retryAt = time.Time{}
				p.perform(p.scheduler.Tick(time.Now()), graph.None, Report{})
			}
		})
	})
}

// launch makes an attempt at a node. leave frees its slot in the window. That
// comes after the report, so that the nodes which it releases can have the slot.
func (p *Pass) launch(id graph.ID, leave func()) {
	p.Calls.Go(func() error {
		began := time.Now()
		report := p.guarded(id)
		took := time.Since(began)
		p.Post(func() {
			if p.Plan.Steps[id].Action.Sends() {
				p.backlog.ended(p.cluster.index, node{p, id}, standingOf(report, took))
			}
			p.finish(id, report)
			leave()
		})
		return nil
	})
}

func (p *Pass) finish(id graph.ID, report Report) {
	if !p.detached.Load() {
		p.perform(p.scheduler.Finish(time.Now(), id, p.outcome(p.Plan.Steps[id], report.Fault)), id, report)
	}
}

func standingOf(report Report, took time.Duration) standing {
	switch {
	case report.Fault != nil && report.Fault.Transient:
		return failing
	case took >= straggling:
		return slow
	default:
		return prompt
	}
}

func (p *Pass) outcome(step plan.Step, f *cluster.Fault) graph.Outcome {
	if f == nil {
		return graph.Outcome{}
	}
	// Someone is waiting for a dry run, so it retries only what passes in a moment.
	if p.DryRun && f.Reason != appcontext.ReasonThrottled && f.Reason != appcontext.ReasonConflict {
		return graph.Outcome{Failed: step.Task == nil}
	}
	outcome := graph.Outcome{Failed: true, Transient: f.Transient, RetryFor: f.RetryFor, RetryAfter: f.RetryAfter}
	// A step's time bounds its retries too, but for an outage, and for its own attempts.
	own := f.Reason == appcontext.ReasonUnhealthy || f.Reason == appcontext.ReasonNotReady
	if step.Terms != nil && f.RetryFor == 0 && !f.Outage() && !own {
		outcome.RetryFor = step.Timeout * time.Duration(max(step.Attempts, 1))
	}
	if p.RetryLimit > 0 {
		outcome.RetryFor = p.RetryLimit
	}
	return outcome
}

// guarded makes one attempt. A panic fails its node, and no other.
func (p *Pass) guarded(id graph.ID) (report Report) {
	step := p.Plan.Steps[id]
	if p.ctx.Err() != nil {
		return Report{Fault: stopped()}
	}
	defer func() {
		if cause := recover(); cause != nil {
			p.Log.WithFields(logrus.Fields{"node": p.Plan.Name(id), "stack": string(debug.Stack())}).Error(p.Describe(step, fmt.Sprint("panic: ", cause)))
			report = Report{Fault: &cluster.Fault{Reason: appcontext.ReasonInternal, Message: p.Describe(step, "the server hit a bug; its log has the details")}}
		}
	}()
	waiting := func(reason appcontext.Reason, message string) {
		message = p.Describe(step, message)
		p.Post(func() {
			if !p.detached.Load() {
				p.listener.Waiting(id, reason, message)
			}
		})
	}
	result, err := p.attempt(p.ctx, step, waiting)
	if err == nil {
		return Report{Result: result}
	}
	fault := *cluster.AsFault(err)
	if p.ctx.Err() != nil && fault.Reason == appcontext.ReasonInternal {
		fault = *stopped()
	}
	if fault.Reason == appcontext.ReasonUnreachable {
		p.cluster.recognised.Store(nil) // What comes back may be another cluster.
	}
	fault.Message = p.Describe(step, fault.Message)
	return Report{Fault: &fault}
}
