package rsync

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/inspect"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/revise"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/text/spell"
)

// PodScope chooses among the pods that an application's objects own on one cluster, however many owners lie between.
type PodScope struct {
	Cluster string
	// Each of these narrows the choice, unless it is empty. A Resource is such as "web+Deployment", and may be a hook.
	App, Resource, Pod string
}

type (
	// PodReport is what a cluster says of an application's pods.
	PodReport = inspect.Report
	// Pod is one that an application's resource owns.
	Pod = inspect.Pod
	// Container is one of a pod's.
	Container = inspect.Container
	// KubernetesEvent is one about an application's object, or about what that owns.
	KubernetesEvent = inspect.Event
	// LogOptions say which lines to read. Tail is 200 by default, and 10,000 at most.
	LogOptions = inspect.LogOptions
	// LogPart is the next part of one container's log.
	LogPart = inspect.LogPart
)

// Pods asks a cluster for an application's pods and Kubernetes events.
func (s *Synchronizer) Pods(ctx context.Context, ref string, scope PodScope) (PodReport, error) {
	site, err := s.site(ctx, ref, scope)
	if err != nil {
		return PodReport{}, err
	}
	report, err := site.Report(ctx)
	return report, scope.explain(ctx, err)
}

// Logs reads those pods' logs and passes them to emit, with the application's secret values hidden. It stores nothing.
// With Follow it returns only when ctx ends or emit fails, or when the application is no longer there for the caller.
func (s *Synchronizer) Logs(ctx context.Context, ref string, scope PodScope, options LogOptions, emit func(LogPart) error) error {
	switch {
	case options.Tail < 0 || options.Tail > inspect.MaxTail:
		return invalidError(fmt.Sprintf("the tail must be from 1 to %d lines", inspect.MaxTail))
	case options.Follow && options.Previous:
		return invalidError("a container's previous run has ended, so it cannot be followed")
	}
	options.Tail = cmp.Or(options.Tail, inspect.DefaultTail)
	err := inspect.Logs(ctx, func() (inspect.Site, error) { return s.site(ctx, ref, scope) }, options, emit)
	if !errors.Is(err, inspect.ErrNoPods) {
		return scope.explain(ctx, err)
	}
	what := "no pod"
	if scope.Pod != "" {
		what += fmt.Sprintf(" %.80q", scope.Pod)
	}
	if options.Container != "" {
		what += fmt.Sprintf(" with a container %.80q", options.Container)
	}
	return refusedError(fmt.Sprintf("%s has %s on %s; `mcsync pods %s --cluster %[3]s` shows its pods and their events", cmp.Or(scope.Resource, scope.App, ref), what, scope.Cluster, ref))
}

// explain names the cluster in a fault of its own.
func (scope PodScope) explain(ctx context.Context, err error) error {
	if fault, ok := errors.AsType[*cluster.Fault](err); ok {
		return cmp.Or(ctx.Err(), refusedError(fmt.Sprintf("cluster %s: %s: %s", scope.Cluster, fault.Reason, manifest.NewRedactor(nil).Redact(manifest.Identity{}, fault.Message))))
	}
	return err
}

func (s *Synchronizer) site(ctx context.Context, ref string, scope PodScope) (inspect.Site, error) {
	if err := appcontext.CheckName(scope.Cluster); err != nil {
		return inspect.Site{}, invalidError("cluster: " + err.Error())
	}
	st, err := s.find(ctx, ref)
	if err != nil {
		return inspect.Site{}, err
	}
	all, err := s.store.EntriesOn(ctx, st.Lineage.ID, scope.Cluster)
	if err != nil {
		return inspect.Site{}, err
	}
	site := inspect.Site{Pod: scope.Pod, Owner: s.store.Owner(st.Lineage.ID)}
	if site.Entries, err = scope.choose(st, all); err != nil {
		return site, err
	}
	if site.Redactor, err = s.redactorOn(ctx, st.Lineage, scope.Cluster, all); err != nil {
		return site, err
	}
	site.Conn, err = s.reviser.Clusters.Connect(cluster.Target{Name: scope.Cluster, Account: st.Lineage.Account})
	return site, scope.explain(ctx, err)
}

// choose takes a resource by its name alone too, as in "web".
func (scope PodScope) choose(st store.LineageSnapshot, all []state.Entry) (chosen []state.Entry, _ error) {
	var apps, resources []string
	for _, e := range all {
		apps = append(apps, e.App)
		if cmp.Or(scope.App, e.App) != e.App {
			continue
		}
		resources = append(resources, e.Resource)
		if scope.Resource == "" || scope.Resource == e.Resource || scope.Resource == e.Name {
			chosen = append(chosen, e)
		}
	}
	set := func(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }
	switch {
	case len(all) == 0:
		return nil, revise.Refuse(st, fmt.Sprintf("has no objects on cluster %.80q", scope.Cluster))
	case resources == nil:
		return nil, revise.Refuse(st, fmt.Sprintf("has no app %.80q on %s%s", scope.App, scope.Cluster, spell.Hint(scope.App, set(apps))))
	case chosen == nil:
		return nil, revise.Refuse(st, fmt.Sprintf("has no resource %.80q on %s%s", scope.Resource, scope.Cluster, spell.Hint(scope.Resource, set(resources))))
	}
	return chosen, nil
}

// redactorOn knows the secret values that any kept revision has for a cluster. A pod may be older than the revision that it has now.
func (s *Synchronizer) redactorOn(ctx context.Context, lineage state.Lineage, name string, entries []state.Entry) (*manifest.Redactor, error) {
	history, err := s.store.History(ctx, lineage)
	if err != nil {
		return nil, err
	}
	paths := map[appcontext.Path]bool{}
	for _, e := range entries {
		paths[appcontext.Path{App: e.App, Cluster: name}] = true
	}
	var revisions []*inspect.Revision
	for _, r := range history {
		content, err := s.store.LoadTargets(ctx, lineage, r.Context, slices.Collect(maps.Keys(paths))...)
		if errors.Is(err, appcontext.ErrNotFound) && r.Number != lineage.Head.Number {
			continue // It has just been trimmed, or its orchestrator has deleted it.
		} else if err != nil {
			return nil, err
		}
		revisions = append(revisions, inspect.Parse(content))
	}
	return inspect.Redactor(revisions), nil
}
