package store

import (
	"cmp"
	"context"
	"slices"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/telemetry"
)

// Ask is a request, before it has a number.
type Ask struct {
	Operation appcontext.Operation
	Force     bool
	// Draft is the context to make current. Without one it is the snapshot's.
	Draft *Draft
	// Outcome, if set, is how the revision that the draft replaces has ended.
	Outcome appcontext.Status
	// Deployment, if set, replaces the lineage's.
	Deployment *state.Deployment
	// Origin is the draft's. Source, if set, is the status of the source that has made it, less what is known of the new revision only here.
	Origin state.Origin
	Source *gitops.Status
}

// Accept stores a request and its context's new status in one transaction, and
// returns how things then stand. If the same is being done already it stores
// nothing, so that two equal calls share one run.
func (l *Store) Accept(ctx context.Context, s LineageSnapshot, ask Ask) (LineageSnapshot, error) {
	now := time.Now().UTC()
	old, next := s.Lineage, s.Lineage
	next.Request = state.Request{Run: old.Request.Run + 1, Operation: ask.Operation, Force: ask.Force, Accepted: now, Trace: telemetry.Parent(ctx)}
	// The original may have been back since our last run. Its statuses have no reason.
	returned := old.Name == "" && s.leftBehind() && s.Status.Reason == ""
	if s.Context != "" && (s.Inheritable() || returned) {
		next.Inherited = s.Context
	}

	if ask.Deployment != nil {
		next.Deployment = *ask.Deployment
	}
	if old.Request.Operation == appcontext.Uninstall && next.Request.Applies() {
		next.Reinstalls++
	}

	guards, head := s.guards, state.RevisionInfo{Context: s.Context, Parent: s.parent}
	var first, last []clientv3.Op
	if d := ask.Draft; d != nil {
		head, next.ID, next.Holds, first = d.revision, d.lineage, d.holds, d.reuse
		guards = append(guards, kv.Exists(draftKey(head.Context)))
		last = append(last, clientv3.OpDelete(draftKey(head.Context)), put(nameKey(next.Name), next.ID))
		var err error
		if next.RolledBack, err = l.rolledBack(ctx, old, head); err != nil {
			return LineageSnapshot{}, err
		}
	}
	if head.Context != old.Head.Context {
		if ask.Outcome.State != "" {
			old.Head.Outcome = ask.Outcome
			last = append(last, endedEvent(old, ask.Outcome))
		} else if outcome := &old.Head.Outcome; outcome.State == appcontext.Instantiated && s.degraded != nil && s.degraded.Run == outcome.Run {
			// Its health goes with it, and whoever chooses a revision to return to needs to know.
			outcome.Reason, outcome.Message = appcontext.ReasonLeftDegraded, string(s.degraded.Reason)+": "+s.degraded.Message
		}
		head.Number, head.Created, head.Origin = old.Head.Number+1, now, ask.Origin
		if head.RollbackTo != 0 {
			last = append(last, l.notifyRollback(old, head, ask.Outcome.Message)...)
		}
		if ask.Source != nil {
			last = append(last, applied(next.Name, *ask.Source, head))
		}
		head.Returned = ask.Draft == nil && ask.Operation == appcontext.Update && s.Member
		next.Head = head
		last = append(last, put(memberKey(head.Context), next.ID))
		if next.Name == "" && ask.Operation == appcontext.Install && s.statusID == "" {
			next.Instantiated = head.Context
		}
		last = append(last, l.retire(old, s.unfinished, &next)...)
		reach, err := l.recordReach(ctx, old, next, ask.Draft)
		if err != nil {
			return LineageSnapshot{}, err
		}
		last = append(last, reach...)
	} else if s.underWay() && old.Intent() == next.Intent() && old.Request.Force == ask.Force {
		return s, nil
	}

	if !next.Request.Applies() {
		next.Head.Steering, next.Head.Approvals, next.Holds = nil, nil, nil
	}
	status := next.Request.Working()
	status.Reason = appcontext.ReasonQueued
	last = slices.Concat(last, refile(old, next), dropTasks(next.ID))
	last = append(last,
		put(lineageKey(next.ID), next),
		put(requestKey(next.ID), next.Request),
		l.putStatus(head.Context, status),
		put(head.Context.StopFlagKey(), false),
		acceptedEvent(next, head.Origin),
	)
	// An orchestrator reads its clusters' statuses during an uninstall too.
	if next.Request.Applies() || next.Name == "" && ask.Operation == appcontext.Uninstall {
		last = append(last, put(Observe.requestKey(next.ID), true))
	} else if next.Name != "" {
		// If it is installed again, it passes its gates again.
		last = append(last, deletePrefix(rolloutPrefix(head.Context)))
	}
	if next.Name != "" && old.Head.HasOutputs && (!next.Request.Applies() || !next.Head.HasOutputs) {
		last = append(last, deletePrefix(outputPrefix(next.ID)))
	}
	intent := Intent{}
	if next.Request.Applies() {
		intent = Intent{Applies: true, Uses: next.Head.Uses, Same: ask.Draft == nil, Apps: cmp.Or(ask.Draft, &Draft{}).apps}
	}
	before := s.Lineage
	before.ID = next.ID
	if err := l.writeAdmitted(ctx, before, intent, guards, first, last); err != nil {
		return LineageSnapshot{}, err
	}
	return LineageSnapshot{Context: head.Context, Status: status, Member: true, Lineage: next, Running: true, unfinished: true}, nil
}

// underWay reports whether a run is going well enough for an equal request to join
// it. One that is held up, or has a failure behind it, is better begun again.
func (s LineageSnapshot) underWay() bool {
	untroubled := s.Status.Reason == "" || s.Status.Reason == appcontext.ReasonQueued
	return s.unfinished && untroubled && !s.Stopped && !s.unpaused
}

// Inherit makes a context that no request has named yet the first revision of
// its lineage, for an update from it to follow in the same write.
func (s LineageSnapshot) Inherit() LineageSnapshot {
	if s.Lineage.Head.Number > 0 {
		return s
	}
	first := state.RevisionInfo{Number: 1, Context: s.Context, Created: time.Now().UTC()}
	if s.Inheritable() {
		s.Lineage.Inherited = s.Context
		first.Outcome = s.Status
	}
	s.Lineage.Head = first
	return s
}

// Stop sets the context's stop flag, as an orchestrator would.
func (l *Store) Stop(ctx context.Context, s LineageSnapshot) error {
	_, err := kv.Write(ctx, l.etcd, append(s.guards, hasWork(s.Lineage.ID)), nil, put(s.Context.StopFlagKey(), true))
	return err
}
