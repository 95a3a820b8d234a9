package reconcile

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/external"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/coordinate"
	"github.com/mcsync/mcsync/internal/reconcile/execute"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/reconcile/promquery"
	"github.com/mcsync/mcsync/internal/reconcile/status"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/store"
)

// run is the work on one request, and on the tasks that follow it.
type run struct {
	input
	hooks
	planner     *plan.Planner
	coordinator *coordinate.Coordinator
	apps        map[string]*app
	// rollouts are in the order of the apps.
	rollouts []*rollout
	sites    map[string]*site
	// dirty has the clusters to look at, and busy those with work that the run must wait for.
	dirty, busy map[*site]bool
	// unidentified counts the new targets that may be earlier ones under another name.
	// hadUnidentified is whether there were any when the clusters were last outlined.
	unidentified    int
	hadUnidentified bool
	// postponed are changes to the targets themselves. They wait until no pass is in the middle of reporting.
	postponed []func() error
	// renameDue is set if one of those has found a target to be another under a new name. All such are then followed at once.
	renameDue bool
	// moved is set once the inventory has followed a rename. Its changes must then not be stored without the journal's.
	moved bool

	// external is what was last read of outputs, stored secrets and other applications, and unfollow ends the wait for
	// the next change to those. values answers from it. It is nil if the revision needs none, and is read by renderings.
	external store.External
	unfollow context.CancelFunc
	values   atomic.Pointer[external.Values]
	// finishing are the targets that become outdated once they have done what they have begun.
	finishing map[*target]bool
	// valuesMoved is set when a target has become outdated or has ceased to be, and valuesReturned for the latter.
	valuesMoved, valuesReturned bool
	// successors has what [run.withFormerSecrets] has made, so that targets go on sharing their renderings.
	successors map[succession]*spec.Rendered
	// lagging is set until a task has been left for the targets that a rollback has left with earlier values.
	lagging bool
	// parked is set while the context's status says that only offline, closed or held clusters are left.
	parked bool

	// These are set while it is being carried out.
	executor *execute.Executor
	stop     context.CancelCauseFunc
	alarm    *time.Timer

	// mu is held by the goroutine that carries the run out, except while that waits. Others need it only for tracker and out.
	mu      sync.Mutex
	tracker *status.Tracker
	out     outbox
}

// input is what a run begins from.
type input struct {
	lineage   state.Lineage
	content   store.Content
	fleet     spec.Fleet
	inventory *store.Inventory
	// journal is nil unless the content has a spec.
	journal *store.Journal
	// records are the stored ones, until their targets have been entered.
	records  map[appcontext.Path]state.Target
	statuses appcontext.Report
	// lastGood is the revision that a failed rollout returns to. It is zero if there is none, or no rollout.
	// good says which contexts are. The rollouts of the others may have been cut short.
	lastGood     state.RevisionInfo
	lastGoodSpec *spec.Revision
	good         map[appcontext.ID]bool
	// restored is the context that a rollback returns to, if that was applied on all its clusters. undone has those that it returns from.
	restored   appcontext.ID
	undone     map[appcontext.ID]bool
	prometheus promquery.Endpoints
	// finished is set once the request has ended. What it has left undone then stays so, until someone asks again.
	finished bool
	dryRun   bool
	log      logrus.FieldLogger
}

// hooks are what a run asks of whoever carries it out. They are called with mu held.
type hooks struct {
	// changed says that there is something to write.
	changed func()
	// renderer returns the function that renders a target in its turn.
	renderer func(appcontext.Path) (renderFunc, error)
	// definition returns the revision's app file, which has the stages' checks.
	definition func() (*appfile.Definition, error)
	// placedInLastGood reports whether the last good revision would have a target, on today's fleet.
	placedInLastGood func(appcontext.Path) (bool, error)
	// renamed follows when a target has turned out to be another under a new name.
	renamed func() error
	// followValues follows when valuesMoved is set.
	followValues func() error
	// stopped hears of a rollout that has stopped, and is to be rolled back.
	stopped func(subject, why string)
	// observer is nil but in a dry run.
	observer Observer
}

// renderFunc makes one attempt at rendering a target.
type renderFunc func(context.Context) (spec.Target, error)

// app is what an app's targets share.
type app struct {
	spec.App
	// rollout is nil if it has none.
	rollout *rollout
	// changing has the inputs of the renderings that the revision brings to some cluster.
	changing map[string]bool
	// declared is a digest of its outputs' declarations.
	declared string
	// moves is set if the revision changes it on some cluster, or an app whose outputs it reads.
	moves bool
	// repeats is as in [coordinate.Target].
	repeats bool
	// unready are its targets that a health check waits for, oldest first. told are the
	// dependents that wait for all its clusters, and whose statuses name the first of those.
	unready, told []*target
}

// newRun prepares a run. Its targets can still be replaced, until begin.
func newRun(in input) (*run, error) {
	r := &run{
		input: in, apps: map[string]*app{}, sites: map[string]*site{}, dirty: map[*site]bool{}, busy: map[*site]bool{}, finishing: map[*target]bool{},
		successors: map[succession]*spec.Rendered{},
		tracker:    status.New(in.lineage.Request.Working(), in.statuses.Entries), out: newOutbox(),
	}
	r.changed, r.parked = func() {}, status.Parked(in.statuses.Status.Reason)
	var err error
	if r.planner, err = plan.New(in.lineage, in.content.Tree, in.content.Spec); err != nil {
		return nil, err
	}
	request := in.lineage.Request
	revision := coordinate.Revision{Head: in.lineage.Head, Request: request, Rollouts: map[string]state.RolloutStatus{}}
	for _, declared := range in.lineage.Head.Gated(r.planner.Apps()) {
		r.apps[declared.Name] = &app{App: r.gatesOf(declared), declared: spec.Digest(declared.Outputs)}
		revision.Apps = append(revision.Apps, r.apps[declared.Name].App)
	}
	stored := in.journal.Rollouts()
	for _, named := range spec.Rollouts(revision.Apps) {
		ro := &rollout{named, stored[named.Name]}
		if ro.status.Run != request.Run {
			ro.status.Run, ro.status.Stopped = request.Run, ""
		}
		for _, a := range named.Apps {
			r.apps[a.Name].rollout = ro
		}
		r.rollouts, revision.Rollouts[named.Name] = append(r.rollouts, ro), ro.status
	}
	r.coordinator = coordinate.New(revision)
	r.steer(in.lineage)
	for _, listed := range in.content.Tree.Apps {
		r.tracker.List(appcontext.Path{App: listed.Name}, nil, false)
	}
	return r, nil
}

// gatesOf returns an app with only those gates that count for the request.
func (r *run) gatesOf(a spec.App) spec.App {
	if r.dryRun || !r.lineage.Request.Applies() {
		a.Rollout = nil
	}
	if r.reads() {
		a.DependsOn = nil
	}
	a.DependsOn = slices.Clone(a.DependsOn)
	for i := 0; r.dryRun && i < len(a.DependsOn); i++ {
		a.DependsOn[i].Ready, a.DependsOn[i].Wait = false, 0
	}
	return a
}

// tracksReach reports whether any gate goes by whether the app's clusters answer.
func (a *app) tracksReach() bool { return a.Rollout != nil || a.Outputs != nil }

func (r *run) reads() bool { return r.lineage.Request.Operation == appcontext.Read }

// steer and setFleet tell the coordinator what people have asked for. A run that writes nothing waits for none of that.
func (r *run) steer(lineage state.Lineage) {
	if !r.dryRun && !r.reads() {
		r.coordinator.Steer(coordinate.OrdersOf(lineage))
	}
}

func (r *run) setFleet(fleet spec.Fleet) {
	if !r.dryRun && !r.reads() {
		r.coordinator.SetFleet(fleet)
	}
}

// begin enters every target, and takes the stored statuses over.
func (r *run) begin() {
	for name := range r.planner.Clusters() {
		r.site(name)
	}
	if !r.reads() {
		for _, name := range r.inventory.Clusters() {
			r.site(name)
		}
	}
	for _, path := range r.journal.Paths() {
		s := r.site(path.Cluster)
		s.journalled = append(s.journalled, path.App)
	}
	r.noteChanges()
	if r.lineage.Head.RollsBack() && r.content.Spec != nil {
		r.beginTrials()
	}
	r.outlineStale()
	for path := range r.records {
		r.out.targets[path] = state.Target{} // The revision no longer has it.
	}
	clear(r.records)

	resumed := r.statuses.Status.Run == r.lineage.Request.Run && r.statuses.Status.Counts != nil
	if !resumed && !r.finished && r.lineage.Name != "" {
		r.out.outdated = r.tracker.DropOutdated()
	}
	r.tracker.Adopt(func(path appcontext.Path) bool {
		t := r.target(path)
		return r.finished || t != nil && t.facts.Phase.Unsuccessful()
	})
	r.statuses.Entries = nil
}

// carryOut works until nothing is left to do, and reports whether that is so, or ctx has ended first.
// grace is as for [execute.Executor.Run].
func (r *run) carryOut(ctx context.Context, grace func() time.Duration) (finished bool) {
	executor := r.executor
	r.alarm = time.AfterFunc(math.MaxInt64, func() { executor.Post(func() {}) })
	defer r.alarm.Stop()
	r.postpone(func() error {
		for _, ro := range r.rollouts {
			r.rolloutMoved(ro, ro.status) // It may have stopped before the run was resumed.
		}
		return nil
	})
	return executor.Run(ctx, func() bool { return r.settle(ctx) }, grace)
}

// attach gives the run an executor. The configuration lacks what the run knows itself. stop ends the context that it is carried out under.
func (r *run) attach(config execute.Config, stop context.CancelCauseFunc) {
	config.Lineage, config.Account = r.lineage, plan.Account(r.lineage, r.content.Tree)
	config.Inventory, config.Journal = r.inventory, r.journal
	config.DryRun, config.Log, config.Lock = r.dryRun, r.log, &r.mu
	r.executor, r.stop = execute.New(config), stop
}

// settle does all that follows from what has happened, and reports whether the run is over.
func (r *run) settle(ctx context.Context) (done bool) {
	touched := map[*site]bool{}
	for ctx.Err() == nil {
		if len(r.postponed) > 0 {
			change := r.postponed[0]
			r.postponed = r.postponed[1:]
			if err := change(); err != nil {
				r.stop(err)
			}
			continue
		}
		if r.renameDue {
			r.renameDue = false
			r.postpone(r.renamed)
			continue
		}
		for t := range r.finishing {
			if !t.mustFinish() {
				r.review(t)
			}
		}
		r.outlineStale()
		if r.valuesMoved {
			r.postpone(r.followValues)
		}
		if len(r.postponed) > 0 {
			continue
		}
		r.decide()
		if len(r.dirty) == 0 {
			break
		}
		for _, s := range r.takeDirty() {
			if ctx.Err() == nil {
				touched[s] = true
				r.work(s)
			}
		}
	}
	for s := range touched {
		r.rest(s)
	}
	if len(touched) > 0 {
		r.changed()
	}
	return len(r.busy) == 0
}

// takeDirty returns the clusters to look at, by name, so that a large fleet is worked on in a steady order.
func (r *run) takeDirty() []*site {
	sites := byName(r.dirty)
	r.dirty = map[*site]bool{}
	return sites
}

func byName(sites map[*site]bool) []*site {
	return slices.SortedFunc(maps.Keys(sites), func(a, b *site) int { return cmp.Compare(a.name, b.name) })
}

// postpone has a change made before anything else is started.
func (r *run) postpone(change func() error) { r.postponed = append(r.postponed, change) }

// decide asks the coordinator, and notes its answers for [run.work] to act on.
func (r *run) decide() {
	decisions := r.coordinator.Decide(time.Now())
	for path, verdict := range decisions.Verdicts {
		t := r.target(path)
		t.verdict, r.dirty[t.site] = verdict, true
	}
	for path, round := range decisions.Checks {
		t := r.target(path)
		t.check.wanted, r.dirty[t.site] = round, true
	}
	for _, ro := range r.rollouts {
		if now, moved := decisions.Rollouts[ro.Name]; moved {
			r.rolloutMoved(ro, now)
		}
	}
	if decisions.Reconsidered {
		maps.Copy(r.dirty, r.busy)
	}
	if !decisions.Wake.IsZero() {
		r.alarm.Reset(time.Until(decisions.Wake))
	}
}

// halt ends whatever the run has not, once it has been cut short.
func (r *run) halt(why status.Note) {
	r.tracker.Halt(why)
	r.endPlans(why.Message)
	for _, s := range r.sites {
		for _, t := range s.targets {
			if !t.done() {
				t.facts.Phase, t.note = state.TargetBlocked, why
			}
			t.pass = nil
			r.save(t)
		}
	}
}

// endPlans ends every execution that is under way or to come.
func (r *run) endPlans(message string) {
	for _, s := range r.sites {
		for p := range s.passes {
			if p.steps != nil {
				p.steps.Halt(message)
			}
		}
		for _, t := range s.targets {
			r.endExecutions(t.path, state.FatalError, message, func(state.Execution) bool { return true })
		}
	}
}

// endExecutions ends some of those that a target has not ended.
func (r *run) endExecutions(path appcontext.Path, to state.State, message string, which func(state.Execution) bool) {
	for _, e := range r.journal.ExecutionsOf(path) {
		if !e.State.Ended() && which(e) {
			r.journal.Edit(path, e.Number, func(e *state.Execution) { e.End(to, message, time.Now()) })
		}
	}
}
