package execute

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kjson "k8s.io/apimachinery/pkg/util/json"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/health"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
)

var errAbsent = errors.New("the object is not there")

// wait is a wait for one object's health.
type wait struct {
	ref cluster.Ref
	// hash is what the object must carry: the health of an earlier manifest's says nothing.
	hash string
	// anyHash lifts that, for an object that is left as it is.
	anyHash bool
	keyed   cluster.Keyer
	// finish is set if it must have run to its end, and expires if it may be cleared away then.
	finish, expires bool
	need            int
	// repairable is set if its absence is for a repair to end.
	repairable bool
	// expected is what the watch last said is still to come for the object.
	expected health.Expectation
	// timeout is counted from since.
	timeout time.Duration
	since   time.Time
}

// decode also reports whether an object was last applied from the manifest that is waited for.
func (w wait) decode(object json.RawMessage) (live *unstructured.Unstructured, carried bool, _ error) {
	live = &unstructured.Unstructured{}
	err := kjson.Unmarshal(object, &live.Object)
	return live, err == nil && (w.anyHash || cluster.Carries(live, w.hash, w.keyed)), err
}

// carriedBy is false for an object that is nil.
func (w wait) carriedBy(object json.RawMessage) bool {
	_, carried, _ := w.decode(object)
	return carried
}

// orchestrated reports whether the run is for an orchestrator's context. Only mcsync's own applications have names.
func (s attempt) orchestrated() bool { return s.Lineage.Name == "" }

// ready carries out a Ready node. Its attempts only lengthen the wait, as nothing is sent again.
func (s attempt) ready(ctx context.Context, step plan.Step, waiting waiter) error {
	t := step.Task
	if kind := t.Ref.GroupKind(); s.Rules.Inert(kind) || t.IfAbsent || s.orchestrated() && !s.Rules.OrchestratorAwaits(kind, t.Extra) {
		return nil
	}
	w, err := s.waitFor(ctx, step)
	if err != nil {
		return err
	}
	receipt := s.Inventory.Receipt(s.name, w.ref.Identity)
	if w.expires && receipt.Completed && receipt.Hash == w.hash {
		return nil
	}
	// A handler may have run on a failure, which therefore stands until the next request.
	if p := s.progress(step); p.Failures > 0 && p.Object == t.Placement.Resource {
		return &cluster.Fault{Reason: p.Reason, Message: p.Failure}
	}
	w.repairable = t.Policy.CorrectDrift && step.Part == nil
	err = s.timed(ctx, step, w, waiting)
	if err == nil && w.expires {
		receipt.Completed = true
		s.Inventory.SetReceipt(s.name, w.ref.Identity, receipt)
	}
	if err != nil && ctx.Err() == nil && !cluster.AsFault(err).Transient {
		s.advance(step, func(p *state.Progress) { s.noteFailure(p, t, cluster.AsFault(err), max(step.Attempts, 1)) })
	}
	return err
}

// waitFor returns what a node's object must be to count as Ready.
func (s attempt) waitFor(ctx context.Context, step plan.Step) (wait, error) {
	t := step.Task
	w := wait{ref: t.Ref, hash: t.Object.Hash, keyed: s.Keyed, expires: cluster.Expires(t.Ref, t.Object.JSON), need: step.Need}
	w.timeout = step.Timeout * time.Duration(max(step.Attempts, 1))
	// An orchestrator's hook is waited for as Helm waits for one.
	w.finish = health.Finishes(t.Ref.GroupKind()) && t.Extra && s.Journal == nil
	if state := s.state(t); state.first != nil {
		w.ref = state.ref(t)
	} else if namespaced, err := s.conn.Namespaced(ctx, t.Ref.GroupVersionKind()); err != nil {
		return w, err
	} else if !namespaced {
		w.ref.Namespace = ""
	}
	w.anyHash = s.Inventory.Receipt(s.name, w.ref.Identity).AsIs
	return w, nil
}

// timed is healthy, with a clock that the step's record keeps. An outage starts
// it again, as that is no fault of the object's.
func (s attempt) timed(ctx context.Context, step plan.Step, w wait, waiting waiter) error {
	now := time.Now().UTC()
	if w.timeout > 0 {
		w.since = cmp.Or(s.advance(step, func(p *state.Progress) { p.Since = cmp.Or(p.Since, now) }).Since, step.Since, now)
	}
	err := s.healthy(ctx, w, waiting)
	if err != nil && ctx.Err() == nil && cluster.AsFault(err).Outage() {
		s.advance(step, func(p *state.Progress) { p.Since = time.Time{} })
	}
	return err
}

// healthy blocks until the object is, or never will be, or the time is up.
func (s attempt) healthy(ctx context.Context, w wait, waiting waiter) error {
	condition := func(object json.RawMessage) (string, error) {
		if object == nil {
			return "", errAbsent
		}
		return s.judge(w, object)
	}
	// Until the watch has shown the object, a missing status may be one that is still to come.
	w.expected = health.SomeStatus
	after := func(seen cluster.Sighting) cluster.Condition {
		if seen.Objects[w.ref.Name] != nil {
			w.expected = seen.Expected
		} else if seen.Fault != nil && seen.Fault.Reason == appcontext.ReasonServerError && health.DependsOnColumns(w.ref.GroupKind()) {
			// A read does not tell what the kind's CRD expects, so only a Ready condition will do.
			w.expected = health.Expectation(appcontext.Ready)
		}
		return condition
	}
	limited := ctx
	if w.timeout > 0 {
		var cancel context.CancelFunc
		limited, cancel = context.WithDeadline(ctx, w.since.Add(w.timeout))
		defer cancel()
	}
	// The watch from before the object was sent may be lost, or have been another server's.
	err := s.watchJob(limited, w, false)
	if err == nil {
		err = s.awaitSighted(limited, w.ref, after, waiting)
	}
	if err != nil && limited.Err() != nil && ctx.Err() == nil {
		err = s.lastLook(ctx, w, condition)
	}
	if errors.Is(err, errAbsent) {
		err = s.absent(ctx, w)
	}
	if ctx.Err() == nil && (err == nil || !cluster.AsFault(err).Transient) {
		s.JobWatches.end(s.name, w)
	}
	return err
}

// lastLook concludes a wait whose time is up. The watch may only have lagged, or its link died in silence.
func (s attempt) lastLook(ctx context.Context, w wait, condition cluster.Condition) error {
	object, err := s.conn.Get(ctx, w.ref)
	if err != nil {
		return err
	}
	awaited, err := condition(object)
	if awaited == "" {
		return err
	}
	return &cluster.Fault{Reason: appcontext.ReasonNotReady, Message: fmt.Sprintf("not ready after %v: %s%s", w.timeout, awaited, s.podTrouble(ctx, object))}
}

// podTrouble is what a workload's pods add to its verdict, if they can be listed.
// A rollback would otherwise clear the cause away before anyone had seen it.
func (s attempt) podTrouble(ctx context.Context, object json.RawMessage) string {
	live, pods := &unstructured.Unstructured{}, &unstructured.UnstructuredList{}
	if kjson.Unmarshal(object, &live.Object) != nil {
		return ""
	}
	selector, ok := health.PodSelector(live)
	if !ok || !cluster.HasPods(live.GroupVersionKind().GroupKind()) {
		return ""
	}
	list, err := s.conn.List(ctx, cluster.ListRequest{Kind: cluster.PodKind, Namespace: live.GetNamespace(), LabelSelector: selector.String()})
	if err != nil || pods.UnmarshalJSON(list) != nil {
		return ""
	}
	each := make([]*unstructured.Unstructured, len(pods.Items))
	for i := range pods.Items {
		each[i] = &pods.Items[i]
	}
	own := s.Rules.Judge(live)
	if v := health.Explain(own, live, each); v != own {
		return fmt.Sprintf("; %s: %s", v.Reason, v.Message)
	}
	return ""
}

// absent concludes a wait for an object that has been applied, and is not there.
func (s attempt) absent(ctx context.Context, w wait) error {
	if !w.expires {
		return &cluster.Fault{Reason: appcontext.ReasonMissing, Message: "someone deleted it before it was ready", Transient: w.repairable}
	}
	object, err := s.JobWatches.of(s.name, w).lastState(ctx)
	if err != nil {
		return err
	}
	if object != nil {
		if awaited, err := s.judge(w, object); awaited == "" {
			return err
		}
	}
	return &cluster.Fault{Reason: appcontext.ReasonResultMissed, Message: "it was cleared away before its result was seen"}
}

// judge is a [cluster.Condition].
func (s attempt) judge(w wait, object json.RawMessage) (awaited string, err error) {
	live, carried, err := w.decode(object)
	if err != nil {
		return "", err
	}
	if !carried {
		return "it does not have this revision's manifest", nil
	}
	v := s.Rules.JudgeExpecting(live, w.expected)
	if health.Finishes(w.ref.GroupKind()) && (w.expires || w.finish) {
		v = s.Rules.Outcome(live)
	}
	switch {
	case v.Health == appcontext.Ready && w.finish && v.Reason != health.Completed:
		return "it has not completed yet", nil
	case v.Health == appcontext.Ready, w.need > 0 && health.Enough(live, w.need):
		return "", nil
	case s.orchestrated() && s.Rules.SatisfiesOrchestrator(w.ref.GroupKind(), v):
		return "", nil
	case health.Hopeless(live, v):
		return "", &cluster.Fault{Reason: appcontext.ReasonUnhealthy, Message: fmt.Sprintf("%s: %s", v.Reason, v.Message)}
	default:
		return cmp.Or(v.Message, string(v.Reason), "not ready"), nil
	}
}
