package reconcile

import (
	"cmp"
	"slices"

	"github.com/sirupsen/logrus"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/health"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/execute"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/reconcile/status"
)

// pass is a plan that may write, while it runs. It turns the news of its nodes into statuses and phases.
type pass struct {
	*execute.Pass
	run  *run
	site *site
	// targets are those that it applies or removes, and repairs those that it carries out.
	targets []*target
	repairs []repair

	statuses *status.Pass
	// steps is nil if there is no journal, and observer but in a dry run.
	steps    *status.StepRecorder
	observer execute.Listener
	// faults holds the last fault of each node that has had one.
	faults map[graph.ID]*cluster.Fault
	// failure is the first fault that has failed a node.
	failure *cluster.Fault
	// waits has the nodes that have said what they wait for, and have not ended.
	waits map[graph.ID]bool
	// then, if it is set, is called once the pass has ended.
	then func()
	// left holds, by resource, the objects that stay on the cluster.
	left map[int][]manifest.Identity
}

func (r *run) newPass(s *site, planned *plan.Plan) *pass {
	p := &pass{
		Pass: r.executor.NewPass(planned), run: r, site: s, statuses: r.tracker.Follow(planned),
		faults: map[graph.ID]*cluster.Fault{}, left: map[int][]manifest.Identity{}, waits: map[graph.ID]bool{},
	}
	if r.journal != nil {
		p.steps = status.NewStepRecorder(planned, r.journal, r.content.Tree.ID)
	}
	if r.observer != nil {
		p.observer = r.observer.Follow(p.Pass)
	}
	s.passes[p], s.opened = true, true
	return p
}

func (p *pass) start() { p.Start(p) }

// interrupt stops a pass, if it is running. What it has not ended waits for another.
func (r *run) interrupt(p *pass) {
	if p == nil || !p.site.passes[p] {
		return
	}
	p.Stop()
	p.statuses.Interrupt()
	s := p.site
	s.repairs.queued = append(s.repairs.queued, p.repairs...)
	if p == s.pruning.pass || p == s.abandoning {
		r.markStale(s)
	}
	if p == s.pruning.pass {
		s.pruning.expected = append(s.pruning.expected, s.pruning.taken...) // What is wanted again by then must wait no more.
	}
	for _, t := range p.targets {
		if t.pass == p {
			t.pass, t.facts.Phase, t.facts.Sent = nil, state.TargetWaiting, r.keepsInRollback(t)
			if t.waiting = (waiting{}); r.content.Spec != nil {
				t.facts.Progress, t.facts.Carried = r.progressOf(t)
			}
			r.tracker.Explain(t.item(""), status.Applying, appcontext.Status{})
			r.noteReach(t)
			r.publish(t)
		}
	}
	p.detach()
}

// Ended implements [execute.Listener].
func (p *pass) Ended() {
	r := p.run
	for _, t := range p.targets {
		switch {
		case t.pass == p:
			t.pass = nil
			r.publish(t)
		case !t.facts.Phase.Ended():
			r.succeed(t) // It had nothing to remove after all.
		}
	}
	for _, each := range p.repairs {
		r.out.done = append(r.out.done, each.task)
	}
	p.detach()
	if p.then != nil {
		p.then()
	}
}

func (p *pass) detach() {
	s := p.site
	delete(s.passes, p)
	p.run.dirty[s] = true
	for _, each := range p.repairs {
		delete(s.repairs.running, each.Path)
	}
	for _, t := range s.targets {
		if t.trigger == p {
			t.trigger = nil
		}
	}
	for _, held := range []**pass{&s.pruning.pass, &s.abandoning} {
		if *held == p {
			*held = nil
		}
	}
}

// Waiting implements [execute.Listener].
func (p *pass) Waiting(node graph.ID, reason appcontext.Reason, message string) {
	p.waits[node] = true
	p.statuses.Waiting(node, status.Note{Reason: reason, Message: p.inStep(node, message)})
	if p.steps != nil {
		p.steps.Waiting(node, state.InProgress, message)
	}
	p.run.answered(p.site, nil)
	p.run.changed()
}

// onlyAwaitsHealth reports whether the pass waits for an object of a target to be Ready, and for none of its Jobs.
func (p *pass) onlyAwaitsHealth(target appcontext.Path) (awaits bool) {
	for node := range p.waits {
		switch step := p.Plan.Steps[node]; {
		case step.Terms == nil || step.Path != target:
		case step.Action != plan.Ready || health.Finishes(step.Task.Ref.GroupKind()):
			return false
		default:
			awaits = true
		}
	}
	return awaits
}

// inStep says which step a message about a node comes from, if the app has steps worth naming.
func (p *pass) inStep(node graph.ID, message string) string {
	if step := p.Plan.Steps[node]; step.Terms != nil && step.Part != nil && step.Part.Index >= 0 && !step.Part.Run.Plain && (step.Action != plan.Apply || step.Task.Extra) {
		return "step " + step.Part.Name + ": " + message
	}
	return message
}

// logFault logs a node's fault, unless it is tried again for the same reason as before.
func (r *run) logFault(s *site, a graph.Action, f *cluster.Fault, before appcontext.Reason) {
	if f != nil && (f.Reason != before || a.Verb == graph.Fail) && !r.dryRun {
		r.log.WithFields(logrus.Fields{"cluster": s.name, "reason": f.Reason, "retrying": a.Verb == graph.Retry}).Warn(f.Message)
	}
}

// Decided implements [execute.Listener].
func (p *pass) Decided(a graph.Action, report execute.Report) {
	defer p.run.changed()
	if p.observer != nil {
		p.observer.Decided(a, report)
	}
	step := p.Plan.Steps[a.Node]
	delete(p.waits, a.Node)
	if report.Fault != nil || a.Verb == graph.Succeed && step.Task != nil {
		p.run.answered(p.site, report.Fault)
	}
	if p.resumesAfterOutage(a) {
		// The gates opened before the outage, which may be days ago. Nothing is sent yet, so they are asked again.
		p.run.answered(p.site, nil)
		p.run.interrupt(p)
		return
	}
	why := p.noteFault(a, report.Fault)
	if a.Verb == graph.Retry {
		p.statuses.Retrying(a.Node, why)
		return
	}
	var cause string
	if a.Cause != graph.None {
		cause, p.failure = p.faults[a.Cause].Message, cmp.Or(p.failure, p.faults[a.Cause])
	}
	if p.steps != nil {
		p.steps.Ended(a, cause)
	}
	switch {
	case step.Action == plan.Abandon:
		p.done(a.Node, status.Note{Reason: appcontext.ReasonAbandoned, Message: p.Describe(step, report.Result.Note)})
	case a.Cause == graph.None && report.Result.Outcome == cluster.Spared:
		p.statuses.Succeeded(a.Node, p.remark(step, report.Result)) // It stays in the inventory.
	case a.Cause == graph.None:
		p.done(a.Node, p.remark(step, report.Result)) // or it was not needed
	case p.Lineage.Request.Force:
		if step.Terms != nil && step.Mark == plan.Leaving {
			p.steps.Ended(graph.Action{Verb: graph.Succeed, Node: a.Node}, "")
		}
		p.done(a.Node, p.abandonment(a))
	case a.Cause == a.Node:
		p.statuses.Failed(a.Node, why)
	default:
		p.statuses.Blocked(a.Node, a.Cause)
	}
	switch {
	case step.Action == plan.Read && a.Verb != graph.Skip:
		p.run.out.definitions[p.Plan.Items[step.Items[0]].Path] = report.Result.After
	case step.Action == plan.Open:
		p.run.dirty[p.site] = true // Removals now wait to be admitted.
		for i := 0; a.Verb == graph.Succeed && p.steps == nil && i < len(p.targets); i++ {
			p.targets[i].begin() // With no journal, no node marks that.
			p.run.publish(p.targets[i])
		}
	case step.Action == plan.Ensure && a.Verb == graph.Succeed:
		p.site.ensured[step.Task.Ref.Name] = true
	case step.Terms != nil && step.Outputs != nil && a.Verb == graph.Succeed:
		if p.run.bind(p.run.target(step.Path)) {
			p.run.interrupt(p)
		}
	case step.Terms != nil && step.Mark != 0:
		p.reached(a, step)
	}
}

// resumesAfterOutage reports whether an action is the first answer from a cluster that was offline when an apply began.
func (p *pass) resumesAfterOutage(a graph.Action) bool {
	fault := p.faults[a.Node]
	applies := len(p.targets) > 0 && p.targets[0].pass == p
	return applies && p.Plan.Steps[a.Node].Action == plan.Open && a.Verb == graph.Succeed && fault != nil && fault.Outage()
}

// noteFault keeps and logs a node's fault, if it has one, and returns it as its status is to show it.
func (p *pass) noteFault(a graph.Action, f *cluster.Fault) status.Note {
	if f == nil {
		return status.Note{}
	}
	before := cmp.Or(p.faults[a.Node], &cluster.Fault{}).Reason
	p.faults[a.Node] = f
	p.run.logFault(p.site, a, f, before)
	// A network error's text differs on each attempt, and that is no news.
	if p.steps != nil && a.Verb == graph.Retry && (before != f.Reason || p.Plan.Steps[a.Node].Action == plan.Launch) {
		p.steps.Waiting(a.Node, state.Error, f.Message)
	}
	return status.Note{Reason: f.Reason, Message: p.inStep(a.Node, f.Message)}
}

// reached follows the end of a node that marks a moment in a target's apply or removal.
func (p *pass) reached(a graph.Action, step plan.Step) {
	i := slices.IndexFunc(p.targets, func(t *target) bool { return t.path == step.Path })
	if i < 0 {
		return
	}
	r, t, well := p.run, p.targets[i], a.Verb == graph.Succeed
	switch {
	case step.Action == plan.Begin && well:
		t.begin()
	case step.Mark == plan.TargetSent && well:
		t.facts.Sent = true
	case step.Mark == plan.TargetEnded && well:
		r.succeed(t)
		return
	case step.Mark == plan.TargetEnded:
		p.failed(t, a.Cause)
	case step.Mark == plan.RunOver && t.facts.Phase.Ended():
		t.pass = nil
	default:
		return
	}
	r.publish(t)
}

// failed ends a target that a node's failure has stopped.
func (p *pass) failed(t *target, cause graph.ID) {
	t.facts.Phase, t.facts.Failure = state.TargetFailed, p.faults[cause].Message
	t.note, t.blame = p.statuses.Failure(cause), p.statuses.Blame(cause)
	if step := p.Plan.Steps[cause]; step.Action == plan.Admit || step.Task != nil && step.Task.Placement.App != t.path.App {
		t.facts.Phase, t.note = state.TargetBlocked, t.blame
	}
}

// remark is what a resource's status says of a node that has ended well. It is mostly zero.
func (p *pass) remark(step plan.Step, result cluster.Result) status.Note {
	note := func(reason appcontext.Reason) status.Note {
		return status.Note{Reason: reason, Message: p.Describe(step, result.Note)}
	}
	switch applies := step.Action == plan.Apply && !step.Task.Extra; {
	case applies && result.Outcome == cluster.Recreated:
		return status.Note{Reason: appcontext.ReasonRecreated}
	case applies && result.Outcome == cluster.Unchanged && result.Note != "":
		return note(appcontext.ReasonLeftAsIs)
	case step.Action != plan.Vanish:
		return status.Note{}
	case result.Outcome == cluster.Spared && step.Task.Stays == "" && result.Note != step.Task.Safeguard:
		return note(appcontext.ReasonInUse)
	case result.Outcome == cluster.Spared, result.Outcome == cluster.Kept:
		return note(appcontext.ReasonKept)
	case result.Note == cluster.ClaimsNote:
		return note("")
	default:
		return status.Note{}
	}
}

// abandonment is the note on an object that a forced uninstall gives up.
func (p *pass) abandonment(a graph.Action) status.Note {
	step := p.Plan.Steps[a.Node]
	if step.Action != plan.Vanish {
		return status.Note{}
	}
	message := p.faults[a.Cause].Message
	if p.Plan.Steps[a.Cause].Task == nil {
		message = p.Describe(step, message)
	}
	p.Log.WithField("cluster", p.site.name).Warn("abandoned " + message)
	return status.Note{Reason: appcontext.ReasonAbandoned, Message: message}
}

// done ends a node that counts as a success. left is zero unless there is more to say of its object.
func (p *pass) done(node graph.ID, left status.Note) {
	p.statuses.Succeeded(node, left)
	step := p.Plan.Steps[node]
	if step.Action != plan.Abandon && (step.Action != plan.Vanish || step.Task.Stays != "") {
		return
	}
	if first := step.Task.Items[0]; left.Reason == "" {
		p.forget(step.Task.Ref.Identity)
	} else {
		p.left[first] = append(p.left[first], step.Task.Ref.Identity)
	}
	// An object that stays is listed only in its resource's last status. Until
	// then the inventory keeps it, so that a retry lists it too.
	for _, item := range step.Task.Items {
		if p.statuses.Complete(item) {
			for _, id := range p.left[item] {
				p.forget(id)
			}
		}
	}
}

// forget is for an object that may have been named before its kind's scope was known.
func (p *pass) forget(id manifest.Identity) {
	p.Inventory.Forget(p.site.name, id)
	p.Inventory.ForgetLasting(p.site.name, manifest.Identity{Group: id.Group, Kind: id.Kind, Name: id.Name})
}

// Warned implements [execute.Listener].
func (p *pass) Warned(w execute.Warning) {
	if p.observer != nil {
		p.observer.Warned(w)
		return
	}
	p.run.mu.Lock()
	defer p.run.mu.Unlock()
	p.run.warn(w)
}

// Removed implements [execute.Listener].
func (p *pass) Removed(removal execute.Removal) {
	p.run.mu.Lock()
	defer p.run.mu.Unlock()
	p.run.out.removals = append(p.run.out.removals, removal)
	p.run.changed()
}
