package store

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// Events go round fixed slots, which bounds them with no trimming. Requests and
// observations have a ring each, so that a flapping object cannot push out who asked for what.
const (
	requestSlots  = 100
	ObservedSlots = 400
)

// Event is one thing that happened to a lineage.
type Event struct {
	Time     time.Time
	Reason   appcontext.Reason
	Message  string
	Warning  bool `json:",omitempty"`
	Revision int64
	Path     appcontext.Path `json:",omitzero"`
	// Number counts the events of its ring.
	Number int64
	// Run is set on what a run has warned of or deleted.
	Run int64 `json:",omitempty"`
}

func requestEvent(lineage state.Lineage, number int64, e Event) clientv3.Op {
	e.Time, e.Revision, e.Number = time.Now().UTC(), lineage.Head.Number, number
	return put(fmt.Sprintf("%srequest/%03d", eventPrefix(lineage.ID), number%requestSlots), e)
}

// acceptedEvent takes the origin of the revision that the request has made. It is zero if it has made none.
func acceptedEvent(lineage state.Lineage, made state.Origin) clientv3.Op {
	r := lineage.Request
	message := fmt.Sprintf("%s of %s, run %d", r.Operation, lineage.HeadTitle(), r.Run)
	if r.Force {
		message += ", forced"
	} else if to := lineage.Head.RollbackTo; to > 0 && r.Applies() {
		message += fmt.Sprintf(", a rollback to revision %d", to)
	}
	if commit := lineage.Head.Origin.Commit; commit != "" && r.Applies() {
		message += ", from commit " + gitops.Short(commit)
	}
	return requestEvent(lineage, 2*r.Run, Event{Reason: "Accepted", Message: message + made.Credit()})
}

func endedEvent(lineage state.Lineage, final appcontext.Status) clientv3.Op {
	message := fmt.Sprintf("run %d ended", final.Run)
	if final.Reason != "" {
		message += fmt.Sprintf(": %s: %s", final.Reason, final.Message)
	}
	warning := final.State == appcontext.Failed || final.Reason == appcontext.ReasonAbandoned
	return requestEvent(lineage, 2*final.Run+1, Event{Reason: appcontext.Reason(final.State), Message: message, Warning: warning})
}

// Events returns a lineage's events in the order of their writing.
func (l *Store) Events(ctx context.Context, lineage appcontext.ID) ([]Event, error) {
	return l.events(ctx, eventPrefix(lineage))
}

func (l *Store) events(ctx context.Context, prefix string) ([]Event, error) {
	var events []Event
	written := map[Event]int64{}
	for pair, err := range kv.At(l.etcd, 0).Scan(ctx, kv.Range{Prefix: prefix}) {
		if err != nil {
			return nil, err
		}
		event, err := parse[Event](pair)
		if err != nil {
			return nil, err
		}
		events, written[event] = append(events, event), pair.ModRevision
	}
	slices.SortFunc(events, func(a, b Event) int {
		return cmp.Or(cmp.Compare(written[a], written[b]), a.Time.Compare(b.Time), cmp.Compare(a.Number, b.Number))
	})
	return events, nil
}

// EventOps numbers an observer's events, of which there may be [ObservedSlots] at most.
func (p *ObserveClaim) EventOps(ctx context.Context, events []Event) ([]clientv3.Op, error) {
	return p.claim.eventOps(ctx, p.Lineage, "observed/", events)
}

// warningOps numbers a run's warnings. Of more than a ring holds, it keeps the last.
func (wc *WorkClaim) warningOps(ctx context.Context, events []Event) ([]clientv3.Op, error) {
	for i := range events {
		events[i].Run = wc.Lineage.Request.Run
	}
	return wc.claim.eventOps(ctx, wc.Lineage, "warning/", events[max(0, len(events)-ObservedSlots):])
}

// eventOps is for the one ring that the holder of a role numbers by itself.
func (t *Claim) eventOps(ctx context.Context, lineage state.Lineage, ring string, events []Event) ([]clientv3.Op, error) {
	if len(events) == 0 {
		return nil, nil
	}
	prefix := eventPrefix(lineage.ID) + ring
	if t.lastEvent == 0 {
		earlier, err := t.store.events(ctx, prefix)
		if err != nil {
			return nil, err
		}
		for _, e := range earlier {
			t.lastEvent = max(t.lastEvent, e.Number)
		}
	}
	ops := make([]clientv3.Op, len(events))
	for i, e := range events {
		t.lastEvent++
		e.Revision, e.Number = lineage.Head.Number, t.lastEvent
		ops[i] = put(fmt.Sprintf("%s%03d", prefix, e.Number%ObservedSlots), e)
	}
	return ops, nil
}
