package reconcile

import (
	"context"
	"fmt"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/reconcile/coordinate"
	"github.com/mcsync/mcsync/internal/reconcile/status"
	"github.com/mcsync/mcsync/internal/render/appfile"
)

// These are the pauses before a check is tried again that has neither passed nor failed.
const queryPause, jobPause = 5 * time.Second, time.Minute

// verification takes one cluster through its stage's checks, in order. Its results are not stored, so another server begins again.
type verification struct {
	run    *run
	target *target
	// since is as in [coordinate.Verification].
	since time.Time
	// left are the checks that have not passed. The first is under way, as pass or until cancel is called.
	left   []appfile.Check
	pass   *pass
	cancel context.CancelFunc
}

// verify starts and stops a target's verification, as its verdict says.
func (r *run) verify(t *target) {
	switch wanted := t.verdict.Verify != (coordinate.Verification{}) && t.facts.Phase == state.TargetApplied; {
	case wanted && t.verification == nil:
		definition, err := r.definition()
		if err != nil {
			r.stop(err)
			return
		}
		v := &verification{run: r, target: t, since: t.verdict.Verify.Since, cancel: func() {}}
		t.verification = v
		if v.left, err = definition.App(t.path.App).Checks(t.verdict.Verify.Stage, r.siteOf(t)); err != nil {
			v.waitFor(err.Error(), time.Time{})
		} else {
			v.next()
		}
	case !wanted && t.verification != nil:
		r.stopVerification(t)
		r.publish(t)
	}
}

func (r *run) stopVerification(t *target) {
	v := t.verification
	if v == nil {
		return
	}
	t.verification, t.facts.Checks = nil, coordinate.Checks{}
	if v.cancel(); v.pass != nil {
		r.interrupt(v.pass)
		number := v.pass.Plan.Runs[0].Record.Number
		r.endExecutions(t.path, state.Skipped, "its stage is no longer at its checks", func(e state.Execution) bool { return e.Number == number })
	}
}

// next begins the first of the checks that are left.
func (v *verification) next() {
	switch {
	case len(v.left) == 0:
		v.target.facts.Checks = coordinate.Checks{Passed: true}
		v.run.publish(v.target)
	case v.left[0].Prometheus != "":
		v.query(v.left[0])
	default:
		v.waitFor("check "+v.left[0].Name+" is running", time.Time{})
		v.job(v.left[0])
	}
}

func (v *verification) waitFor(what string, until time.Time) {
	if now := (coordinate.Checks{Waiting: what, Until: until}); now != v.target.facts.Checks {
		v.target.facts.Checks = now
		v.run.publish(v.target)
	}
}

// conclude ends the first check. failure is empty if it has passed.
func (v *verification) conclude(failure string) {
	if failure != "" {
		v.run.fail(v.target, status.Note{Reason: appcontext.ReasonCheckFailed, Message: "check " + v.left[0].Name + ": " + failure})
		return
	}
	v.left = v.left[1:]
	v.next()
}

// aside does slow work off the run's goroutine. What that posts is dropped once the verification has stopped.
func (v *verification) aside(work func(ctx context.Context, post func(func()))) {
	executor := v.run.executor
	v.cancel = executor.Go(func(ctx context.Context) {
		work(ctx, func(change func()) {
			executor.Post(func() {
				if v.target.verification == v {
					change()
				}
			})
		})
	})
}

// query asks until it has a result to judge.
func (v *verification) query(check appfile.Check) {
	endpoints, covered := v.run.prometheus, v.since.Add(check.Range)
	if time.Now().Before(covered) {
		v.waitFor(fmt.Sprintf("check %s waits until the %v that its query reads are all of this revision", check.Name, check.Range), covered)
	}
	v.aside(func(ctx context.Context, post func(func())) {
		for wait := time.Until(covered); pause.For(ctx, wait) == nil; wait = queryPause {
			samples, err := endpoints.Query(ctx, check.Prometheus, check.Query)
			failure := ""
			if err == nil {
				failure, err = check.Condition.Judge(samples)
			}
			if err == nil {
				post(func() { v.conclude(failure) })
				return
			}
			post(func() { v.waitFor(fmt.Sprintf("check %s holds the gate: %v", check.Name, err), time.Time{}) })
		}
	})
}

// job fails its check only if a Job or a Pod fails, or takes too long. One that cannot be run says nothing of the revision, and is tried again.
func (v *verification) job(check appfile.Check) {
	r, t := v.run, v.target
	p := r.newPass(t.site, r.planner.Verify(r.view(t.site), t.path.App, state.Execution{Plan: "check " + check.Name, Manual: true}, check.Objects))
	v.pass = p
	p.then = func() {
		v.pass = nil
		switch fault := p.failure; {
		case fault == nil:
			v.conclude("")
		case fault.Reason == appcontext.ReasonUnhealthy || fault.Reason == appcontext.ReasonNotReady:
			v.conclude(fault.Message)
		default:
			v.waitFor(fmt.Sprintf("check %s holds the gate: %s", check.Name, fault.Message), time.Time{})
			v.aside(func(ctx context.Context, post func(func())) {
				if pause.For(ctx, jobPause) == nil {
					post(func() { v.job(check) })
				}
			})
		}
	}
	p.start()
}
