package reconcile

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/identity"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/coordinate"
	"github.com/mcsync/mcsync/internal/reconcile/execute"
	"github.com/mcsync/mcsync/internal/reconcile/revise"
	"github.com/mcsync/mcsync/internal/store"
)

// recogniser finds out, for one executor, whether each cluster is the one that its name means.
type recogniser struct {
	worker   *worker
	run      *run
	executor *execute.Executor
	sync     func() error
	asker    revise.Asker
}

func (c Config) asker(r *run) revise.Asker {
	return revise.Asker{Lineage: r.lineage, Inventory: r.inventory, Unasked: r.finished}
}

// recognise is the executor's Recognise. If another cluster has taken the name over, the run starts afresh there, which ends ctx.
func (g *recogniser) recognise(ctx context.Context, name string, conn cluster.Conn) error {
	r, inventory := g.run, g.asker.Inventory
	evidence, moved, err := g.worker.Examine(ctx, g.asker, name, conn)
	if err != nil {
		return err
	}
	if ops := g.worker.Registry.FirstPin(name, evidence.Live); ops != nil && !evidence.Orchestrated {
		r.mu.Lock()
		r.out.pins[name] = ops
		r.mu.Unlock()
	}
	now := store.Recognition{Cluster: evidence.Live, Confirmed: g.asker.Lineage.Request.Run, Acceptance: evidence.Pin.Accepted}
	if !moved {
		// Credentials that cannot tell must not erase what earlier ones could.
		now.Cluster = cmp.Or(now.Cluster, evidence.Recorded)
	}
	if now.Cluster == identity.Unknown {
		now.Endpoint = conn.Endpoint()
	}
	if !moved {
		inventory.Confirm(name, now)
		return nil
	}
	installed, err := g.installedOn(ctx, name, conn, evidence.Live)
	if err != nil {
		return err
	}
	g.executor.Post(func() {
		r.postpone(func() error {
			select {
			case <-ctx.Done():
				return nil // Another pass has found the same.
			default:
				return g.startAfresh(r.sites[name], now, installed)
			}
		})
	})
	<-ctx.Done()
	return ctx.Err()
}

// installedOn finds the apps whose objects a cluster has from an earlier time, as when a mistaken
// acceptance is undone. It finds none where the apps go on from another name of that cluster.
func (g *recogniser) installedOn(ctx context.Context, name string, conn cluster.Conn, live identity.ID) (map[string]bool, error) {
	inventory := g.asker.Inventory
	installed, hearing := map[string]bool{}, identity.Hearing{Conn: conn, Owner: g.executor.Owner}
	if inventory.Knows(live) {
		return installed, nil
	}
	for _, entry := range inventory.On(name) {
		if _, asked := installed[entry.App]; asked {
			continue
		}
		witnesses := inventory.Witnesses(appcontext.Path{App: entry.App, Cluster: name})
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

// startAfresh gives a cluster that has taken over a name a first install, or an upgrade of the apps that it has.
// The inventory is written last: until then, a run that is resumed comes to this again.
func (g *recogniser) startAfresh(s *site, now store.Recognition, installed map[string]bool) error {
	r := g.run
	targets := slices.Clone(s.targets)
	r.restart(s)
	if s.probe != nil {
		s.probe.Stop()
	}
	s.reach = reach{}
	var wanted []appcontext.Path
	for _, t := range targets {
		again := t.facts.Role == coordinate.Wanted && r.lineage.Request.Applies()
		if again {
			wanted = append(wanted, t.path)
			r.records[t.path] = state.Target{Run: r.lineage.Request.Run, Phase: state.TargetWaiting}
			r.out.targets[t.path] = r.records[t.path]
		}
		if r.journal == nil {
			continue
		}
		had := r.journal.LastApplied(t.path)
		r.journal.Drop(t.path)
		if again && installed[t.path.App] && had.Rendered != "" {
			r.journal.EditLastApplied(t.path, func(last *state.LastApplied) { *last = had.OnAnotherCluster(r.lineage.Head.Number) })
		}
	}
	if err := g.store(); err != nil {
		return err
	}
	for i := 0; r.journal != nil && i < len(wanted); i++ {
		r.replace(wanted[i], &spec.Target{})
	}
	g.worker.renewComposer(r)
	g.executor.ForgetAliases()
	if err := g.store(); err != nil {
		return err
	}
	message := fmt.Sprintf("another cluster answers to the name now; %d objects are left on the earlier one", r.inventory.Abandon(s.name, now))
	r.tell(store.Event{Reason: appcontext.ReasonAbandoned, Message: message, Warning: true, Path: appcontext.Path{Cluster: s.name}})
	return nil
}

// store waits until all that the run has changed is in etcd. The writer needs the run's lock for that.
func (g *recogniser) store() error {
	g.run.mu.Unlock()
	defer g.run.mu.Lock()
	return g.sync()
}
