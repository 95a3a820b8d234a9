package reconcile

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/coordinate"
	"github.com/mcsync/mcsync/internal/reconcile/execute"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
	"github.com/mcsync/mcsync/internal/reconcile/status"
)

// check is how an applied target's health is found out, for a dependency or for a rollout's gate.
type check struct {
	// wanted is the last round in which the coordinator has asked for one.
	wanted coordinate.Round
	// pass is the one that is running. It is timed if a rollout goes by it, and then fails its target after the rollout's timeout.
	pass  *execute.Pass
	timed bool
	// troubles are the objects that it waits for, oldest first.
	troubles []trouble
}

type trouble struct {
	node graph.ID
	why  appcontext.Status
}

// quiet is the part of a listener that a pass which writes nothing has no use for.
type quiet struct{}

func (quiet) Warned(execute.Warning)  {}
func (quiet) Removed(execute.Removal) {}

func (r *run) startCheck(t *target) {
	if t.verdict.Vouches && !t.check.timed {
		r.stopCheck(t) // It was for a dependency, and has no timeout.
	}
	if t.check.pass != nil || t.check.wanted <= t.facts.Checked || t.facts.Phase != state.TargetApplied || t.facts.Health == coordinate.Hopeless {
		return
	}
	if t.verdict.Gate == coordinate.GateHold {
		return
	}
	c := &checker{run: r, target: t, round: t.check.wanted, since: cmp.Or(t.facts.UnreadySince, time.Now().UTC())}
	rolling := t.verdict.Vouches || t.facts.Progress == coordinate.Completed && t.app.rollout != nil && !t.app.rollout.over()
	t.check.timed = rolling || !t.facts.UnreadySince.IsZero()
	var timeout time.Duration
	if t.check.timed {
		timeout = t.app.Rollout.Timeout
	}
	t.check.pass = r.executor.NewPass(r.planner.Check(r.view(t.site), t.path.App, c.since, timeout))
	t.check.pass.Start(c)
}

func (r *run) stopCheck(t *target) {
	if t.check.pass == nil {
		return
	}
	t.check.pass.Stop()
	if t.check.timed {
		r.tracker.Release(t.path, status.Applying)
		t.shown = appcontext.Status{}
	}
	t.check.pass, t.check.troubles = nil, nil
	r.tellDependents(t)
}

// tellDependents follows a change to what holds a target up.
func (r *run) tellDependents(t *target) {
	r.dirty[t.site] = true
	for _, dependent := range t.app.told {
		r.dirty[dependent.site] = true
	}
}

// checker listens to one check.
type checker struct {
	quiet
	run    *run
	target *target
	round  coordinate.Round
	// since is when its timeout began.
	since time.Time
	// waited is set once an object was not Ready. Others that were by then may not be any more, so the check proves nothing.
	waited bool
}

func (c *checker) Waiting(node graph.ID, reason appcontext.Reason, message string) {
	c.run.answered(c.target.site, nil)
	c.unready(node, status.Note{Reason: reason, Message: message}.On(appcontext.Pending))
}

func (c *checker) Decided(a graph.Action, report execute.Report) {
	r, t := c.run, c.target
	r.answered(t.site, report.Fault)
	switch a.Verb {
	case graph.Retry:
		c.unready(a.Node, noteOf(report.Fault).On(appcontext.Retrying))
	case graph.Succeed:
		t.check.troubles = slices.DeleteFunc(t.check.troubles, func(old trouble) bool { return old.node == a.Node })
		c.show()
	case graph.Fail:
		if t.check.timed {
			r.fail(t, noteOf(report.Fault))
			return
		}
		r.stopCheck(t)
		t.facts.Health, t.facts.Failure = coordinate.Hopeless, report.Fault.Message
		t.blame.Message = fmt.Sprintf("%s on %s will not be Ready: %s", t.path.App, t.path.Cluster, report.Fault.Message)
		r.publish(t)
	}
}

func (c *checker) unready(node graph.ID, why appcontext.Status) {
	t := c.target
	switch i := slices.IndexFunc(t.check.troubles, func(old trouble) bool { return old.node == node }); {
	case i < 0:
		t.check.troubles = append(t.check.troubles, trouble{node, why})
	case !status.SameRetry(t.check.troubles[i].why, why):
		t.check.troubles[i].why = why
	}
	if len(t.check.troubles) == 1 && !slices.Contains(t.app.unready, t) {
		t.app.unready = append(t.app.unready, t)
	}
	if !c.waited {
		c.waited = true
		t.facts.Health, t.facts.ReadySince = coordinate.Unready, time.Time{}
		if t.check.timed {
			t.facts.UnreadySince = c.since
		}
		c.run.publish(t)
	}
	c.show()
}

// show has the target's status, or else its dependents', say what is waited for.
func (c *checker) show() {
	t := c.target
	if !c.waited {
		return
	}
	if t.check.timed && len(t.check.troubles) > 0 {
		why := t.check.troubles[0].why
		why.Message = "it was Ready, and no longer is: " + why.Message
		c.run.tracker.Explain(t.item(""), status.Applying, why)
	}
	c.run.tellDependents(t)
}

func (c *checker) Ended() {
	t := c.target
	c.run.stopCheck(t)
	t.facts.Health, t.facts.ReadySince = coordinate.Healthy, cmp.Or(t.facts.ReadySince, time.Now().UTC())
	if !c.waited {
		t.facts.Checked = c.round
	}
	t.facts.UnreadySince = time.Time{}
	c.run.publish(t)
}

func noteOf(f *cluster.Fault) status.Note { return status.Note{Reason: f.Reason, Message: f.Message} }

// reach is whether a cluster answers, as far as the run's last calls to it show.
type reach struct {
	reached coordinate.Reach
	// outage is the last fault that showed it to be offline.
	outage status.Note
	// probe is the pass that waits for it to answer, and delay why that is tried again.
	probe *execute.Pass
	delay appcontext.Status
}

// answered takes in what a call to a cluster has shown of its reach. The fault is nil if the call has worked.
func (r *run) answered(s *site, fault *cluster.Fault) {
	now := coordinate.Online
	switch {
	case fault != nil && fault.Outage():
		now, s.outage = coordinate.Offline, noteOf(fault)
	case fault != nil:
		return
	}
	if now == s.reached {
		return
	}
	s.reached = now
	for _, t := range s.targets {
		if t.app.tracksReach() && !t.facts.Phase.Unsuccessful() {
			r.noteReach(t)
			r.publish(t)
		}
	}
}

func (r *run) noteReach(t *target) {
	if !t.app.tracksReach() || t.facts.Phase.Unsuccessful() {
		return
	}
	t.facts.Reach = t.site.reached
	switch {
	case t.facts.Reach == coordinate.Online, t.verdict.Gate.StopsClock():
		t.facts.OfflineSince = time.Time{}
	case t.facts.Reach == coordinate.Offline:
		t.facts.OfflineSince = cmp.Or(t.facts.OfflineSince, time.Now().UTC())
	}
}

// awaitsAnswer reports whether a target's rollout must hear from its cluster before it can go on.
func (t *target) awaitsAnswer() bool {
	waits := t.facts.Phase == state.TargetWaiting && t.facts.Role == coordinate.Wanted && t.verdict.Gate != coordinate.GateHold
	return t.app.Rollout != nil && waits && t.facts.Reach != coordinate.Online
}

// startProbe keeps trying a cluster for as long as a rollout waits for it to answer.
func (r *run) startProbe(s *site) {
	needed := slices.ContainsFunc(s.targets, (*target).awaitsAnswer)
	switch {
	case needed && s.probe == nil:
		s.probe = r.executor.NewPass(r.planner.Reach(s.name))
		s.probe.Start(prober{run: r, site: s})
	case !needed && s.probe != nil:
		s.probe.Stop()
		s.probe, s.delay = nil, appcontext.Status{}
	}
}

// prober listens to a probe.
type prober struct {
	quiet
	run  *run
	site *site
}

func (prober) Waiting(graph.ID, appcontext.Reason, string) {}

func (p prober) Decided(a graph.Action, report execute.Report) {
	r, s := p.run, p.site
	r.dirty[s] = true
	r.logFault(s, a, report.Fault, s.delay.Reason)
	switch a.Verb {
	case graph.Retry:
		s.delay = noteOf(report.Fault).On(appcontext.Retrying)
	case graph.Fail:
		for _, t := range s.targets {
			if t.awaitsAnswer() {
				r.fail(t, noteOf(report.Fault))
			}
		}
	}
	r.answered(s, report.Fault)
}

func (p prober) Ended() { p.site.probe, p.site.delay = nil, appcontext.Status{} }
