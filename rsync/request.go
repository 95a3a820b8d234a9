package rsync

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/compat/emco/succession"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/reconcile/revise"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/text/spell"
)

// Context is a context's place in its lineage, and its status.
type Context struct {
	ID appcontext.ID
	// Name is empty for a context that an orchestrator wrote.
	Name string
	// Revision counts from 1. It is 0 if the context is not current.
	Revision int64
	// Status.Run, in the answer to a request, names the run that carries it out.
	Status appcontext.Status
	// Unchanged is set in the answer to an apply or a rollback that made no revision,
	// because the installed one has that content. It is applied again all the same.
	Unchanged bool
	// Paused is set in the answer to a request if one of the revision's rollouts is paused.
	Paused bool
	// Notice is set in the answer to an apply or a rollback that does something which its caller may
	// not expect: it drops an earlier --set, or gives secret parameters their earlier values.
	Notice string
	// HasOutputs is set if [Synchronizer.Outputs] has any to give.
	HasOutputs bool
}

func contextOf(s store.LineageSnapshot) Context {
	c := Context{ID: s.Context, Name: s.Lineage.Name, Status: s.Status, Unchanged: s.Repeated, Paused: s.Paused()}
	if s.Current() {
		c.Revision, c.HasOutputs = s.Lineage.Head.Number, s.Lineage.Head.HasOutputs && s.Lineage.Installed()
	}
	return c
}

// decide repeats a decision until it is stored on the state that it was made on.
// Each repeat means that another call got through, or that etcd was compacted, so it ends.
func decide(ctx context.Context, f func() (store.LineageSnapshot, error)) (Context, error) {
	for spread := time.Millisecond; ; spread = min(2*spread, 100*time.Millisecond) {
		s, err := f()
		if err == nil {
			return contextOf(s), nil
		}
		if !errors.Is(err, kv.ErrGuard) && !kv.IsCompacted(err) {
			return Context{}, err
		}
		_ = pause.For(ctx, rand.N(spread))
	}
}

// on is decide for a request about one context.
func (s *Synchronizer) on(ctx context.Context, ref string, f func(store.LineageSnapshot) (store.LineageSnapshot, error)) (Context, error) {
	return decide(ctx, func() (store.LineageSnapshot, error) {
		snapshot, err := s.find(ctx, ref)
		if err != nil {
			return snapshot, err
		}
		return s.decideOn(ctx, snapshot, f)
	})
}

// decideOn has a decision made again if what it needed was deleted while it read.
func (s *Synchronizer) decideOn(ctx context.Context, st store.LineageSnapshot, f func(store.LineageSnapshot) (store.LineageSnapshot, error)) (store.LineageSnapshot, error) {
	next, err := f(st)
	if errors.Is(err, appcontext.ErrNotFound) || errors.Is(err, ErrRefused) {
		err = cmp.Or(s.store.Holds(ctx, st), err)
	}
	return next, err
}

func notCurrent(s store.LineageSnapshot) error {
	if name := s.Lineage.Name; name != "" {
		return refusedError(fmt.Sprintf("%s is an earlier revision of %s, which is at revision %d; give the name %s instead", s.Context, name, s.Lineage.Head.Number, name))
	}
	return refusedError(fmt.Sprintf("context %s is not current: its lineage is at context %s", s.Context, s.Lineage.Head.Context))
}

// acceptLinked stores a request that needs no tree. The original rsync, or a release that did not link deployments,
// may have installed the context, so it also records the deployment, for the next context to find.
func (s *Synchronizer) acceptLinked(ctx context.Context, st store.LineageSnapshot, ask store.Ask) (store.LineageSnapshot, error) {
	if st.Lineage.Name == "" && st.Lineage.Deployment.Key == "" && ask.Operation != appcontext.Read {
		metas, err := s.store.Metas(ctx, st.Context)
		if err != nil {
			return st, err
		}
		ask.Deployment = succession.DeploymentOf(metas[0], st.Lineage)
	}
	return s.store.Accept(ctx, st, ask)
}

// Install applies a context that is in etcd. While the same is being done
// already, it returns that run. A context of a deployment that has had others
// succeeds the last of them: what that one left is applied or pruned.
func (s *Synchronizer) Install(ctx context.Context, id appcontext.ID) (Context, error) {
	return s.on(ctx, string(id), func(st store.LineageSnapshot) (store.LineageSnapshot, error) {
		if st.Lineage.Name != "" && !st.Current() {
			return st, notCurrent(st)
		}
		tree, err := s.admit(ctx, st)
		if err != nil {
			return st, err
		}
		ask := store.Ask{Operation: appcontext.Install}
		if st.Lineage.Name == "" {
			if st, ask.Deployment, err = s.deployments.Identify(ctx, st, tree); err != nil {
				return st, err
			}
		}
		if st, err = withAccount(st, tree); err != nil {
			return st, err
		}
		return s.store.Accept(ctx, st, ask)
	})
}

// Update makes the context to, which is in etcd, the next revision of from's
// lineage: it applies what has changed, and prunes what is no longer wanted. A
// rollback is an update to an earlier context, and installs its child contexts again.
func (s *Synchronizer) Update(ctx context.Context, from, to appcontext.ID) (Context, error) {
	var lineage appcontext.ID
	updated, err := s.on(ctx, string(from), func(old store.LineageSnapshot) (store.LineageSnapshot, error) {
		next, err := s.find(ctx, string(to))
		switch {
		case err != nil:
			return old, err
		case old.Lineage.Name != "":
			return old, revise.Refuse(old, "keeps its own revisions; apply or roll back by that name")
		case next.Lineage.ID != old.Lineage.ID && (next.Member || next.Lineage.ID != next.Context || next.Inheritable()):
			return old, refusedError(fmt.Sprintf("context %s belongs to lineage %s, and context %s to lineage %s",
				next.Context, next.Lineage.ID, old.Context, old.Lineage.ID))
		}
		tree, err := s.admit(ctx, next)
		if err != nil {
			return old, err
		}
		if old.Inheritable() {
			// With no inventory, its tree is the only list of what to prune.
			before, err := s.contexts.Load(ctx, old.Context)
			if err != nil {
				return old, err
			}
			old.Lineage.Account = plan.Account(old.Lineage, before)
		}
		if old, err = withAccount(old, tree); err != nil {
			return old, err
		}
		lineage = old.Lineage.ID
		return s.store.Accept(ctx, old.Inherit().Then(next), store.Ask{Operation: appcontext.Update, Deployment: succession.DeploymentOf(tree.Meta, old.Lineage)})
	})
	if err == nil {
		s.restoreChildren(ctx, lineage, to)
	}
	return updated, err
}

// UninstallOptions are the options of [Synchronizer.Uninstall].
type UninstallOptions struct {
	// Force gives up on what cannot be deleted, such as the objects of a cluster
	// that is gone. Their statuses get the reason [appcontext.ReasonAbandoned]. It also lifts the application's holds.
	Force bool
}

// Uninstall deletes what was created for a context, and keeps the context. For
// one that an update has replaced, it deletes nothing. It uninstalls the child
// contexts of all the lineage's revisions too.
func (s *Synchronizer) Uninstall(ctx context.Context, ref string, options UninstallOptions) (Context, error) {
	var lineage state.Lineage
	uninstalled, err := s.on(ctx, ref, func(st store.LineageSnapshot) (store.LineageSnapshot, error) {
		lineage = state.Lineage{}
		st, err := s.store.WithSource(ctx, st)
		if err == nil && st.Current() {
			err = checkUnfollowed(st)
		}
		if err != nil {
			return st, err
		}
		switch held := inForce(st.Lineage.Holds); {
		case st.Current() && len(held) > 0 && !options.Force:
			return st, revise.Refuse(st, fmt.Sprintf("is %s; lift the hold on %s first, with `mcsync unhold %s`", held[0], spell.Some(held[0].Clusters, 10), st.Lineage.Name))
		case st.Current():
		case st.Inheritable():
			// With no inventory, the tree is the only list of what to delete.
			tree, err := s.contexts.Load(ctx, st.Context)
			if err == nil {
				st.Lineage.Account = plan.Account(st.Lineage, tree)
			} else if !options.Force || !revise.IsMalformed(err) {
				return st, err
			}
		case st.Lineage.Head.Number > 0, st.Lineage.ID != st.Context,
			st.Status.State == appcontext.Updated, st.Status.Reason == appcontext.ReasonReplaced:
			return s.store.Dismiss(ctx, st)
		}
		st, err = s.acceptLinked(ctx, st, store.Ask{Operation: appcontext.Uninstall, Force: options.Force})
		lineage = st.Lineage
		return st, err
	})
	if err != nil || lineage.Deployment.Key == "" {
		return uninstalled, err
	}
	return uninstalled, s.uninstallChildren(ctx, lineage.ID, options)
}

// Read takes each of a context's resources for the name of an object, and stores
// the live object under the resource's definition/ key, a Secret's values too.
func (s *Synchronizer) Read(ctx context.Context, id appcontext.ID) (Context, error) {
	return s.on(ctx, string(id), func(st store.LineageSnapshot) (store.LineageSnapshot, error) {
		if st.Lineage.ID != st.Context || st.Lineage.Name != "" || st.Lineage.Head.Number > 1 {
			return st, revise.Refuse(st, "is part of a deployment; a read needs a context of its own")
		}
		tree, err := s.admit(ctx, st)
		if err != nil {
			return st, err
		}
		if err := plan.CheckRead(tree); err != nil {
			return st, err
		}
		if st, err = withAccount(st, tree); err != nil {
			return st, err
		}
		return s.store.Accept(ctx, st, store.Ask{Operation: appcontext.Read})
	})
}

// Retry runs a context's last request again. What is in place already is not sent again.
func (s *Synchronizer) Retry(ctx context.Context, ref string) (Context, error) {
	return s.on(ctx, ref, func(st store.LineageSnapshot) (store.LineageSnapshot, error) {
		switch {
		case st.Lineage.Head.Number == 0:
			return st, revise.Refuse(st, "has had no request to retry; its orchestrator must call InstallApp first")
		case !st.Current():
			return st, notCurrent(st)
		}
		return s.acceptLinked(ctx, st, store.Ask{Operation: st.Lineage.Request.Operation, Force: st.Lineage.Request.Force})
	})
}

// Cancel sets a context's stop flag. Its run then halts and fails, and what was applied stays.
func (s *Synchronizer) Cancel(ctx context.Context, ref string) (Context, error) {
	return s.on(ctx, ref, func(st store.LineageSnapshot) (store.LineageSnapshot, error) {
		if !st.Current() || !st.Running {
			return st, revise.Refuse(st, fmt.Sprintf("has no run to cancel: it is %s", st.Status.State))
		}
		return st, s.store.Stop(ctx, st)
	})
}

// Delete removes a context from etcd, with its lineage's other revisions. It
// refuses while anything of it may be on a cluster.
func (s *Synchronizer) Delete(ctx context.Context, ref string) error {
	_, err := s.on(ctx, ref, func(st store.LineageSnapshot) (store.LineageSnapshot, error) {
		switch {
		case st.Member && !st.Current() && st.Lineage.Head.Number > 0:
			return st, notCurrent(st)
		case st.Current() && st.Running:
			return st, revise.Refuse(st, fmt.Sprintf("is %s; wait for the run to end, or cancel it", st.Status.State))
		}
		holds := st.Inheritable()
		if st.Current() {
			var err error
			if holds, err = s.store.HoldsObjects(ctx, st.Lineage); err != nil {
				return st, err
			}
		}
		if holds {
			return st, revise.Refuse(st, "may still have objects on its clusters; uninstall it first")
		}
		return st, s.store.Remove(ctx, st)
	})
	return err
}
