package execute

import (
	"cmp"
	"context"
	"encoding/json"
	"strings"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
)

// schemaPatience covers an API server that still judges by a CRD's old schema.
// Nothing shows when it has the new one: the CRD stays Established throughout.
const schemaPatience = 5 * time.Second

// waiter tells the observer what a node waits for.
type waiter func(reason appcontext.Reason, message string)

func (p *Pass) attempt(ctx context.Context, step plan.Step, waiting waiter) (cluster.Result, error) {
	if p.DryRun && step.Action.OnlyWaits() {
		return cluster.Result{}, nil
	}
	switch step.Action {
	case plan.Reject:
		return cluster.Result{}, &cluster.Fault{Reason: appcontext.ReasonInvalid, Message: step.Task.Err.Error()}
	case plan.Abandon:
		if step.Task.Placement.Abandoned {
			return cluster.Result{Outcome: cluster.Kept, Note: "it is on the cluster that had this name before"}, nil
		}
		return cluster.Result{Outcome: cluster.Kept, Note: "its cluster was removed by force"}, nil
	case plan.Begin:
		return cluster.Result{}, p.begin(ctx, step.Part.Run)
	case plan.Vanish:
		if deleted := p.deletion(step.Task); deleted.Outcome != cluster.Going {
			return deleted, nil
		}
	case plan.Delete:
		if step.Task.Stays != "" {
			held := cluster.Result{Outcome: cluster.Spared, Note: step.Task.Stays}
			p.change(step.Task, func(state *taskState) { state.deleted = &held })
			return held, nil
		}
	}
	conn, err := p.connect(p.Plan.Cluster)
	switch {
	case err != nil, step.Action == plan.Open:
	case step.Action == plan.Reach || step.Action == plan.Render:
		err = p.greet(ctx, conn)
	default:
		err = p.recognise(ctx, conn)
	}
	if err != nil {
		return cluster.Result{}, err
	}
	s := attempt{Pass: p, name: p.Plan.Cluster, conn: paced{Conn: conn, share: p.cluster.share}}
	if !step.Action.Sends() {
		s.conn.window = p.window
	}
	return s.act(ctx, step, waiting)
}

// act carries out a node whose cluster is at hand.
func (s attempt) act(ctx context.Context, step plan.Step, waiting waiter) (cluster.Result, error) {
	switch step.Action {
	case plan.Reach:
		return cluster.Result{}, nil
	case plan.Render:
		// A chart's lookups must see all that an earlier run's writes create.
		if err := s.drain(ctx, waiting); err != nil {
			return cluster.Result{}, err
		}
		return cluster.Result{}, s.Render(ctx)
	case plan.Open:
		return cluster.Result{}, s.open(ctx, step.Greets, waiting)
	case plan.Apply:
		return s.apply(ctx, step.Task)
	case plan.Ensure:
		return s.ensure(ctx, step.Task)
	case plan.Ready:
		return cluster.Result{}, s.ready(ctx, step, waiting)
	case plan.Watch:
		return cluster.Result{}, s.followHealth(ctx, step, waiting)
	case plan.Launch:
		return s.launch(ctx, step, waiting)
	case plan.Remove:
		return s.remove(ctx, step.Task, waiting)
	case plan.Read:
		return s.read(ctx, step.Task)
	case plan.Establish:
		return cluster.Result{}, s.await(ctx, step.Task.Ref, cluster.Established, waiting)
	case plan.Delete:
		return s.delete(ctx, step.Task, waiting)
	default:
		going := s.deletion(step.Task)
		return cluster.Result{Outcome: cluster.Gone, Note: going.Note}, s.await(ctx, step.Task.Ref, cluster.Vanished(going.Receipt.UID), waiting)
	}
}

// begin notes in the journal that the cluster may hold parts of the run's rendering.
func (p *Pass) begin(ctx context.Context, run *plan.Run) error {
	if run.Record.Manual && p.Journal.LastApplied(run.Path).Rendered != run.Record.Rendered {
		// Its steps are this revision's, and would carry it past a gate.
		return &cluster.Fault{Reason: appcontext.ReasonDependencyFailed, Message: "the current revision has not reached this cluster"}
	}
	if p.Journal == nil || run.Rendered == nil {
		return nil
	}
	p.editLastApplied(run.Path, func(last *state.LastApplied) {
		if last.Rendered == "" {
			last.Since = run.Record.Revision
		}
		last.Rendered, last.Settled, last.Interim, last.Execution = run.Rendered.ID, false, false, run.Record.Number
		if !run.PreInstall {
			last.Release = cmp.Or(run.Rendered.Release, last.Release)
		}
	})
	if run.Plain {
		return nil
	}
	return p.Sync(ctx)
}

// editLastApplied does nothing once the pass is stopped, since another may have taken the target up.
func (p *Pass) editLastApplied(path appcontext.Path, change func(*state.LastApplied)) {
	p.Journal.EditLastApplied(path, func(last *state.LastApplied) {
		if !p.detached.Load() {
			change(last)
		}
	})
}

// attempt is a pass with a connection to its cluster, for one attempt.
type attempt struct {
	*Pass
	name string
	conn paced
}

// write makes a call that may change the cluster, and accounts for it.
func (s attempt) write(ctx context.Context, call func(context.Context) (cluster.Result, error)) (cluster.Result, error) {
	if s.DryRun {
		return call(ctx)
	}
	unsure := true // if the call panics
	done := s.Inventory.Call(s.name)
	defer func() { done(unsure) }()
	result, err := call(cluster.WithPermit(s.CallContext, ctx, s.Permit))
	unsure = err != nil && cluster.AsFault(err).Unsure
	return result, err
}

func (s attempt) apply(ctx context.Context, t *plan.Task) (cluster.Result, error) {
	state, err := s.recorded(ctx, t)
	if err != nil {
		return cluster.Result{}, err
	}
	if t.Awaited {
		if err := s.watchJob(ctx, wait{ref: state.ref(t), hash: t.Object.Hash, keyed: s.Keyed, expires: cluster.Expires(t.Ref, t.Object.JSON)}, false); err != nil {
			return cluster.Result{}, err
		}
	}
	result, err := s.send(ctx, t, t.Object.JSON, t.Object.Hash)
	if err != nil && cluster.AsFault(err).Taken() {
		return s.makeWay(ctx, t, cluster.AsFault(err))
	}
	switch {
	case !result.Receipt.AsIs || !t.Ref.IsCRD() || t.Extra:
	case t.IfAbsent:
		result.Note = plan.RollbackNote
	case t.IfOurs:
		result.Note = "it is in the chart's crds/ folder, and someone else has installed it"
	}
	return result, err
}

// ensure creates a Namespace that is missing. It is not recorded, since it is never deleted.
func (s attempt) ensure(ctx context.Context, t *plan.Task) (cluster.Result, error) {
	result, err := s.write(ctx, func(ctx context.Context) (cluster.Result, error) {
		return s.conn.Apply(ctx, cluster.ApplyRequest{Ref: t.Ref, Manifest: t.Object.JSON, IfAbsent: true, DryRun: s.DryRun})
	})
	if err != nil && cluster.AsFault(err).Reason == appcontext.ReasonDenied {
		// Credentials for one namespace may not even look at it. If it is missing, its objects say so.
		return cluster.Result{Outcome: cluster.Unchanged}, nil
	}
	return result, err
}

func (s attempt) request(t *plan.Task, object json.RawMessage, hash string) cluster.ApplyRequest {
	state := s.state(t)
	// Where two apps declare one object, the first one's label and policy count.
	first := state.first
	req := cluster.ApplyRequest{
		Ref: state.ref(t), Manifest: object, Hash: hash, IfAbsent: t.IfAbsent, IfOurs: t.IfOurs,
		TakeOver: first.Policy.TakeOver, Recreate: first.Policy.Recreate, Approval: t.Approval, DryRun: s.DryRun,
		Release: first.Release, Ignore: first.Ignore, HoldsSecrets: t.HoldsSecrets,
	}
	if s.Keyed != nil {
		req.KeyedHash = s.Keyed(hash)
	}
	return req
}

// send applies a task that is recorded.
func (s attempt) send(ctx context.Context, t *plan.Task, object json.RawMessage, hash string) (cluster.Result, error) {
	if t.Unbound != "" && !s.DryRun {
		return cluster.Result{}, &cluster.Fault{Reason: appcontext.ReasonRenderFailed, Message: t.Unbound}
	}
	req := s.request(t, object, hash)
	unlock, err := s.cluster.lock(ctx, req.Identity)
	if err != nil {
		return cluster.Result{}, err
	}
	defer unlock()
	if t.Restores && (s.Inventory.Receipt(s.name, req.Identity).Hash != hash || s.cluster.marked(s.cluster.deleted, req.Identity)) {
		return cluster.Result{Outcome: cluster.Unchanged}, nil // Another pass has moved the object on since the repair was planned.
	}
	s.cluster.mark(s.cluster.deleted, req.Identity, false)
	defer s.Inventory.Applying(s.name, req.Identity)()
	return s.write(ctx, func(ctx context.Context) (cluster.Result, error) {
		refused := s.Inventory.Sending(s.name, req.Identity)
		result, err := s.applyClaimed(ctx, s.state(t).first.Placement.App, req, func(req cluster.ApplyRequest) (cluster.Result, error) {
			if err := s.discountReceipt(ctx, t, &req); err != nil {
				return cluster.Result{}, err
			}
			return s.deliver(ctx, t, req)
		})
		if err != nil && cluster.AsFault(err).Refusal() {
			refused()
		}
		result.Outcome = s.noteRecreation(t, result.Outcome, err)
		if err == nil {
			// What the original rsync made for a hook is known by having no receipt.
			if !t.Extra || !t.IfAbsent || !result.Receipt.AsIs {
				s.Inventory.SetReceipt(s.name, req.Identity, result.Receipt)
			}
			for _, warning := range result.Warnings {
				s.warn(t, req.Identity, appcontext.ReasonAppliedWithWarning, warning)
			}
			if req.IsCRD() && result.Outcome == cluster.Configured {
				s.cluster.redefined.Store(true)
			}
		} else if f := *cluster.AsFault(err); f.Reason == appcontext.ReasonInvalid && t.Defined != nil && s.cluster.redefined.Load() {
			f.Transient, f.RetryFor = true, schemaPatience
			return result, &f
		}
		return result, err
	})
}

// noteRecreation returns an apply's outcome, given that a recreation may take several attempts.
func (s attempt) noteRecreation(t *plan.Task, outcome cluster.Outcome, err error) cluster.Outcome {
	if outcome == cluster.Recreated || err != nil && cluster.AsFault(err).Removed {
		s.change(t, func(state *taskState) { state.recreating = true })
		s.removed(t, appcontext.ReasonRecreated, cluster.Result{})
	}
	if outcome == cluster.Created && s.state(t).recreating {
		return cluster.Recreated
	}
	return outcome
}

// deliver holds our own applications to their kinds' schemas. The original rsync asked for no
// validation, and EMCO's charts and the manifests that its controllers generate count on that.
func (s attempt) deliver(ctx context.Context, t *plan.Task, req cluster.ApplyRequest) (cluster.Result, error) {
	if !s.orchestrated() || s.DryRun {
		result, err := s.conn.Apply(ctx, req)
		if err != nil && t.Unbound != "" && cluster.AsFault(err).Reason == appcontext.ReasonInvalid {
			return cluster.Result{Outcome: cluster.Unchanged}, nil // A dry run has sent a token where an output will be.
		}
		return result, err
	}
	result, dropped, err := cluster.ApplyDroppingUnknown(ctx, s.conn, req)
	if err == nil && len(dropped) > 0 {
		s.warn(t, req.Identity, appcontext.ReasonUnknownFields, "its kind has no such fields, so it was applied without "+strings.Join(dropped, ", "))
	}
	return result, err
}

// maxDefinitionBytes leaves room in one etcd request for the escaping of double JSON.
const maxDefinitionBytes = 1200 << 10

func (s attempt) read(ctx context.Context, t *plan.Task) (cluster.Result, error) {
	object, err := s.conn.Get(ctx, t.Ref)
	switch {
	case err != nil:
		return cluster.Result{}, err
	case object == nil:
		return cluster.Result{}, &cluster.Fault{Reason: appcontext.ReasonNotFound, Message: "the cluster has no such object"}
	}
	quoted, err := json.Marshal(string(object))
	if err != nil || len(quoted) > maxDefinitionBytes {
		return cluster.Result{}, &cluster.Fault{Reason: appcontext.ReasonInvalid, Message: "it is too large to store in etcd"}
	}
	return cluster.Result{Outcome: cluster.Unchanged, After: quoted}, nil
}

// Identity is a task's object, without a namespace if the kind is known to have none.
func (p *Pass) Identity(step plan.Step) manifest.Identity {
	return p.state(step.Task).ref(step.Task).Identity
}

// Describe is the one way from a cluster's words to a status or a log: it names
// the step's object, and hides Secret values.
func (p *Pass) Describe(step plan.Step, message string) string {
	switch {
	case step.Task == nil:
		return p.Plan.Redactor.Redact(manifest.Identity{}, message)
	case step.Action == plan.Reject:
		return step.Task.Placement.Resource + ": " + p.Plan.Redactor.Redact(manifest.Identity{}, message)
	}
	id := p.Identity(step)
	return p.nameOf(id) + ": " + p.Plan.Redactor.Redact(id, message)
}

// nameOf hides a secret parameter, which may be in a name too.
func (p *Pass) nameOf(id manifest.Identity) string {
	return p.Plan.Redactor.HideInName(id.String())
}
