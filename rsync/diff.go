package rsync

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/diff"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/reconcile/revise"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/store"
)

const (
	// offlineAfter is how long a cluster may stay silent before a diff goes on without it.
	offlineAfter = 10 * time.Second
)

// Change is what an apply would do.
type Change string

// The changes.
const (
	ChangeCreate   = Change(diff.Create)
	ChangeUpdate   = Change(diff.Update)
	ChangeRecreate = Change(diff.Recreate)
	ChangePrune    = Change(diff.Prune)
	// ChangeRun is a Job or a Pod that a hook or a step creates afresh, and waits for.
	// Its patch is against the manifest that the cluster's last revision had for it.
	ChangeRun = Change(diff.Run)
	// ChangeDelete is an object that a step, or a hook's delete policy, deletes.
	ChangeDelete = Change(diff.Delete)
	// ChangeKeep is an object that is no longer wanted, and stays on the cluster.
	ChangeKeep = Change(diff.Keep)
	// ChangePlan is a plan that an app runs. Its message names the steps, and it has no object.
	ChangePlan = Change(diff.Plan)
	// ChangeUnknown is what cannot be known before the apply. Its message says why.
	ChangeUnknown = Change(diff.Unknown)
	// ChangeWarning is a warning that the apply would give, such as the API server's. It is no change of its own.
	ChangeWarning = Change(diff.Warning)
	// ChangeOrder says when some clusters get their changes: their stage, or what holds or closes them.
	// These come in the order of the stages, and are no changes of their own.
	ChangeOrder Change = "Order"
	// ChangeError is an apply that would fail, or a cluster that could not be asked.
	ChangeError = Change(diff.Error)
)

// Difference is one change, and all the clusters that have it.
type Difference struct {
	Change   Change
	Clusters []string
	// App and Object, such as "Deployment shop/web", are empty for an error that
	// concerns a whole cluster.
	App, Object string
	// Patch is the hunks of a unified diff of the object's YAML, with Secret values masked.
	Patch string
	// Reason is set for an error, a warning, and a difference that changes nothing of the application's.
	// Message is the error, or a remark on the change.
	Reason  appcontext.Reason
	Message string
	// Step is the hook or the step that makes the change, for an object that only steps name.
	Step string
	// Restarts is set if the change replaces a workload's running pods.
	Restarts bool
	// Offline is set if the clusters cannot be reached, so that the manifests were compared with those
	// that they were last sent. Each such cluster also has an error with Offline set, which says why.
	Offline bool
}

func differencesOf(all []diff.Difference) (differences []Difference) {
	for _, d := range all {
		differences = append(differences, Difference{Change(d.Change), d.Clusters, d.App, d.Object, d.Patch, d.Reason, d.Message, d.Step, d.Restarts, d.Offline})
	}
	return differences
}

// DiffTree tells what [Synchronizer.ApplyTree] would do, by running the same plan with
// dry-run requests. It changes nothing, in etcd or on a cluster.
func (s *Synchronizer) DiffTree(ctx context.Context, name string, tree *appcontext.Tree) ([]Difference, error) {
	if err := checkNamed(name, tree); err != nil {
		return nil, err
	}
	st, err := s.findName(ctx, name, store.Content{Tree: tree}.Reach())
	if err != nil {
		return nil, err
	}
	return s.diffTree(ctx, st, tree, state.Rollback{})
}

func (s *Synchronizer) diffTree(ctx context.Context, st store.LineageSnapshot, tree *appcontext.Tree, back state.Rollback) ([]Difference, error) {
	if err := s.store.CheckUses(ctx, st.Lineage, store.Intent{Applies: true}); err != nil {
		return nil, err
	}
	var names []string
	for _, app := range tree.Apps {
		for _, c := range app.Clusters {
			names = append(names, c.Name)
		}
	}
	d, err := s.newDryRun(ctx, st, plan.Account(st.Lineage, tree), names)
	if err != nil {
		return nil, err
	}
	content := store.Content{Tree: tree}
	d.back = back
	return d.run(ctx, content, st.Context != "" && s.store.IsHead(st.Lineage, content), nil)
}

// DiffBundle is [Synchronizer.DiffTree] for [Synchronizer.ApplyBundle], with the hooks
// and the steps that would run. It refuses what that would refuse.
func (s *Synchronizer) DiffBundle(ctx context.Context, b Bundle, options ApplyOptions) ([]Difference, error) {
	src, err := s.acceptBundle(ctx, (*bundle.Bundle)(&b))
	if err != nil {
		return nil, err
	}
	st, err := s.findName(ctx, src.Definition.Name, reachOf(src))
	if err != nil {
		return nil, err
	}
	c, current, err := s.reviser.Next(ctx, st, src)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(checkRevision(st, options.IfRevision), c.CheckPlacement(s.prometheus.Names())); err != nil {
		return nil, invalidIfRefused(err)
	}
	c.Prune, c.Timeout = options.PruneClusters, 0
	if err := s.reviser.CheckMistakes(ctx, st, current, src, c); err != nil {
		return nil, err
	}
	differences, err := s.diffComposed(ctx, st, current, src, c, state.Rollback{})
	return withNotice(differences, s.applyNotice(ctx, st, current, src, c)), err
}

// withNotice adds a [Context.Notice] to a diff, as a warning.
func withNotice(differences []Difference, notice string) []Difference {
	if notice == "" || differences == nil {
		return differences
	}
	return append(differences, Difference{Change: ChangeWarning, Message: notice})
}

// diffComposed tells what the revision that a composer makes would do. back is set if that is a rollback.
func (s *Synchronizer) diffComposed(ctx context.Context, st store.LineageSnapshot, current store.Content, src revise.Source, c *render.Composer, back state.Rollback) ([]Difference, error) {
	if err := s.store.CheckUses(ctx, st.Lineage, store.Intent{Applies: true, Apps: src.Definition.Specs(), Uses: src.Uses()}); err != nil {
		return nil, err
	}
	var names []string
	selected := map[appcontext.Path]bool{}
	for _, app := range c.Definition.Apps {
		for _, name := range app.Select(c.Fleet) {
			names = append(names, name)
			selected[appcontext.Path{App: app.Name, Cluster: name}] = true
		}
	}
	d, err := s.newDryRun(ctx, st, st.Lineage.Account, names)
	if err != nil {
		return nil, err
	}
	drops := slices.ContainsFunc(current.Spec.Paths(), func(path appcontext.Path) bool { return !selected[path] })
	d.back, c.Timeout = back, 0
	c.Past = offlinePast{c.Past, d.clusters, drops}
	c.Connect = func(name string) (cluster.Conn, error) {
		return d.clusters.Unchanged(cluster.Target{Name: name, Account: st.Lineage.Account})
	}
	repeated := unchanged(st, current, src, c)
	if repeated {
		// The worker would render a rollback's pending targets from the revision that it returns to.
		if c.Return, err = s.reviser.ReturnOf(ctx, st.Lineage); err != nil {
			return nil, err
		}
		// Whatever the rollback has withheld is on its way.
		c.Follows = func(spec.Target, spec.Reading) bool { return true }
	}
	next, err := compose(ctx, src, c)
	if err != nil {
		return nil, err
	}
	return d.run(ctx, next, repeated, c)
}

// offlinePast lets a chart be rendered for a cluster that is offline.
type offlinePast struct {
	render.Past
	clusters *diff.Clusters
	// drops is set if the revision takes an app off a cluster. A new cluster may be that one under another name.
	drops bool
}

func (p offlinePast) Vouch(ctx context.Context, name string) error {
	if p.clusters.IsOffline(name) {
		return nil
	}
	return p.Past.Vouch(ctx, name)
}

func (p offlinePast) SameCluster(ctx context.Context, name string, others []string) (int, error) {
	switch outage := p.clusters.Outage(name); {
	case outage == nil:
		return p.Past.SameCluster(ctx, name, others)
	case p.drops:
		return -1, outage
	default:
		return -1, nil
	}
}
