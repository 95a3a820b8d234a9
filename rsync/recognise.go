package rsync

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/identity"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/execute"
	"github.com/mcsync/mcsync/internal/store"
)

// examine finds out which cluster answers to a name, and what that means for an execution. It fails for one that is refused.
func (s *Synchronizer) examine(ctx context.Context, e *execute.Execution, name string, conn cluster.Conn) (_ identity.Evidence, moved bool, _ error) {
	live, err := identity.Of(ctx, conn)
	known, holds := e.Inventory.Whereabouts(name)
	request := e.Lineage.Request
	evidence := identity.Evidence{
		Live: live, Pin: s.clusters.Pin(name), Holds: holds, Recorded: known.Cluster, Confirmed: known.Confirmed == request.Run, Acceptance: known.Acceptance,
		Rerouted:     known.Endpoint != "" && known.Endpoint != conn.Endpoint(),
		Orchestrated: e.Lineage.Name == "", Unasked: request.Reopened, Uninstalling: request.Operation == appcontext.Uninstall,
	}
	for fresh := false; err == nil; {
		switch verdict := evidence.Judge(); {
		case verdict == identity.AskWitnesses:
			witnesses, found := e.Inventory.Witnesses(appcontext.Path{Cluster: name}), false
			if found, err = (&identity.Hearing{Conn: conn, Owner: e.Owner}).HasAny(ctx, witnesses); found || len(witnesses) == 0 {
				return evidence, false, nil
			}
			evidence.Unwitnessed = true
		case verdict != identity.Refused:
			return evidence, verdict == identity.Moved, nil
		case !fresh:
			// It may have been accepted a moment ago, through another server.
			if evidence.Pin, err = s.clusters.PinNow(ctx, name); err != nil {
				err = storeTrouble(err)
			}
			fresh = true
		default:
			err = identity.Changed(name)
		}
	}
	return evidence, false, err
}

// recognise is the engine's Recognise.
func (r *recorder) recognise(ctx context.Context, name string, conn cluster.Conn) error {
	evidence, moved, err := r.placer.examine(ctx, r.Execution, name, conn)
	if err != nil {
		return err
	}
	if ops := r.placer.clusters.FirstPin(name, evidence.Live); ops != nil && !evidence.Orchestrated {
		r.mu.Lock()
		r.pins[name] = ops
		r.mu.Unlock()
	}
	now := store.Recognition{Cluster: evidence.Live, Confirmed: r.Lineage.Request.Run, Acceptance: evidence.Pin.Accepted}
	if !moved {
		// Credentials that cannot tell must not erase what earlier ones could.
		now.Cluster = cmp.Or(now.Cluster, evidence.Recorded)
	}
	if now.Cluster == identity.Unknown {
		now.Endpoint = conn.Endpoint()
	}
	if !moved {
		r.Inventory.Confirm(name, now)
		return nil
	}
	installed, err := r.installedOn(ctx, name, conn, evidence.Live)
	if err != nil {
		return err
	}
	return r.placer.arrive(ctx, r.stop, func() { r.placer.moved[name] = successor{now, installed} })
}

// successor is a cluster that has taken over a name.
type successor struct {
	store.Recognition
	// installed are the apps whose objects it has from an earlier time, as when a mistaken acceptance is undone.
	installed map[string]bool
}

// installedOn finds [successor.installed]. It has none where the apps go on from another name of that cluster.
func (r *recorder) installedOn(ctx context.Context, name string, conn cluster.Conn, live identity.ID) (map[string]bool, error) {
	installed, hearing := map[string]bool{}, identity.Hearing{Conn: conn, Owner: r.Owner}
	if r.Inventory.Knows(live) {
		return installed, nil
	}
	for _, entry := range r.Inventory.Entries()[name] {
		if _, asked := installed[entry.App]; asked {
			continue
		}
		witnesses := r.Inventory.Witnesses(appcontext.Path{App: entry.App, Cluster: name})
		// Another app may have made a Namespace or a CRD.
		witnesses = slices.DeleteFunc(witnesses, func(w identity.Witness) bool { return w.IsNamespace() || w.IsCRD() })
		for i := range witnesses {
			witnesses[i].UID = "" // It is of the other cluster's object, so our mark must tell.
		}
		var err error
		if installed[entry.App], err = hearing.HasAny(ctx, witnesses); err != nil {
			return nil, err
		}
	}
	return installed, nil
}

// startAfresh makes the next pass a first install on the clusters that have taken over a name, or an upgrade of what they have.
// next is nil for a tree. The inventory is written last: until then, a run that is resumed comes to this again.
func (p *placer) startAfresh(ctx context.Context, next *spec.Revision) error {
	for _, path := range next.Paths() {
		heir, moved := p.moved[path.Cluster]
		if !moved {
			continue
		}
		had := p.journal.LastApplied(path)
		p.journal.Drop(path)
		if !next.Targets[path].Wanted() || !p.job.Lineage.Request.Applies() {
			continue
		}
		next.Targets[path] = spec.Target{}
		if heir.installed[path.App] && had.Rendered != "" {
			p.journal.EditLastApplied(path, func(s *state.LastApplied) { *s = had.OnAnotherCluster(p.job.Lineage.Head.Number) })
		}
	}
	if err := p.job.Store(ctx, p.inventory.Changes(), p.journal.Changes(), nil); err != nil {
		return err
	}
	if next != nil {
		p.late.forget()
		if err := p.job.Amend(ctx, p.content, next); err != nil {
			return err
		}
	}
	var events []store.Event
	for name, heir := range p.moved {
		message := fmt.Sprintf("another cluster answers to the name now; %d objects are left on the earlier one", p.inventory.Abandon(name, heir.Recognition))
		events = append(events, store.Event{Time: time.Now().UTC(), Reason: appcontext.ReasonAbandoned, Message: message, Warning: true, Path: appcontext.Path{Cluster: name}})
	}
	return p.job.Store(ctx, p.inventory.Changes(), nil, events)
}
