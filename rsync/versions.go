package rsync

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
)

// versionsPage is how many applications are listed at a time.
const versionsPage = 500

// Version is what some clusters run of one app.
type Version struct {
	// Application is its name, or the id of an orchestrator's context.
	Application, App string
	Clusters         []string
	// Revision is 0 if they have none yet, or if it is not known. Partial is set if they have only a part of it.
	Revision int64
	Partial  bool
	// Chart and the rest are as in [appcontext.Observed].
	Chart  string
	Images []string
	Health appcontext.Health
	Reason appcontext.Reason
	Hold   string
	// Behind is set if they do not have the current revision, RunFailed if the last run has failed on them, and Drifted if an object is not as it was applied.
	Behind, RunFailed, Drifted bool
}

// Versions tells what an application runs where, or with "" what every one does. cluster, unless it is empty, is the only
// one to tell of. Equal clusters are together. The answer is sorted by application and app, and then has the newest revision first.
func (s *Synchronizer) Versions(ctx context.Context, ref, cluster string) (all []Version, _ error) {
	contexts, err := s.currentContexts(ctx, ref)
	if err != nil {
		return nil, err
	}
	for _, c := range contexts {
		versions, err := s.versionsOf(ctx, c, cluster)
		if _, malformed := errors.AsType[*appcontext.MalformedError](err); malformed && ref == "" {
			// It may be on any cluster, and must not keep the others from being told.
			versions = []Version{{Application: cmp.Or(c.Name, string(c.ID)), Health: appcontext.Unknown, Reason: appcontext.ReasonMalformed}}
		} else if err != nil && (ref != "" || !errors.Is(err, appcontext.ErrNotFound)) {
			return nil, err
		}
		all = append(all, versions...)
	}
	slices.SortStableFunc(all, func(a, b Version) int {
		return cmp.Or(cmp.Compare(a.Application, b.Application), cmp.Compare(a.App, b.App), cmp.Compare(b.Revision, a.Revision), len(b.Clusters)-len(a.Clusters))
	})
	return all, nil
}

// currentContexts returns that of one lineage, or with "" of all that the caller may see.
func (s *Synchronizer) currentContexts(ctx context.Context, ref string) (all []Context, _ error) {
	if ref != "" {
		st, err := s.find(ctx, ref)
		head := st.Lineage.Head
		return []Context{{ID: cmp.Or(head.Context, st.Context), Name: st.Lineage.Name, Revision: head.Number}}, err
	}
	for page, more := "", true; more; more = page != "" {
		listed, next, err := s.List(ctx, page, versionsPage)
		if err != nil {
			return nil, err
		}
		all, page = append(all, listed...), next
	}
	return all, nil
}

func (s *Synchronizer) versionsOf(ctx context.Context, c Context, cluster string) (all []Version, _ error) {
	report, err := s.contexts.Query(ctx, c.ID, appcontext.Query{Cluster: cluster, Depth: appcontext.LevelCluster, Observed: true})
	if err != nil || report.Status.Operation == appcontext.Read {
		return nil, err
	}
	held, err := s.heldRevisions(ctx, c, report.Entries)
	if err != nil {
		return nil, err
	}
	groups := map[string]int{}
	for _, e := range report.Entries {
		if e.Path.Cluster == "" || e.Status.State == appcontext.Terminated {
			continue
		}
		v := Version{Application: cmp.Or(c.Name, string(c.ID)), App: e.Path.App, Health: appcontext.Unknown, Reason: appcontext.ReasonNotObserved}
		if o := e.Observed; o != nil {
			v.Revision, v.Partial, v.Chart, v.Images, v.Health, v.Reason, v.Hold = o.Revision, o.Partial, o.Chart, o.Images, o.Health, o.Reason, o.Hold
			v.Drifted = o.Counts != nil && o.Counts.Drifted > 0
		}
		if number, known := held[e.Path]; known {
			v.Revision = number
		} else if !isBehind(e) {
			v.Revision, v.Partial = c.Revision, e.Status.State != appcontext.Instantiated && e.Status.Counts.Applied < e.Status.Counts.Total()
		}
		if v.Revision == 0 {
			v.Chart = ""
		}
		v.Behind, v.RunFailed = v.Revision != c.Revision, e.Status.State == appcontext.Failed && e.Status.Reason != appcontext.ReasonRolloutStopped
		key := strings.Join(append([]string{v.App, fmt.Sprint(v.Revision, v.Partial, v.RunFailed, v.Drifted), v.Chart, string(v.Health), string(v.Reason), v.Hold}, v.Images...), "\x00")
		if _, seen := groups[key]; !seen {
			groups[key], all = len(all), append(all, v)
		}
		all[groups[key]].Clusters = append(all[groups[key]].Clusters, e.Path.Cluster)
	}
	return all, nil
}

func isBehind(e appcontext.Entry) bool { return e.Observed != nil && e.Observed.Behind }

// heldRevisions returns what was last given in full to the clusters of which neither the status nor what is observed says it: those
// on which the run has applied nothing so far, and those that no longer match. It is 0 for one that has never had anything.
func (s *Synchronizer) heldRevisions(ctx context.Context, c Context, entries []appcontext.Entry) (map[appcontext.Path]int64, error) {
	var paths []appcontext.Path
	for _, e := range entries {
		reached := e.Status.State == appcontext.Instantiated || e.Status.Counts != nil && e.Status.Counts.Applied > 0
		if e.Path.Cluster != "" && (e.Status.Reason == appcontext.ReasonUnselected || !reached && !isBehind(e)) {
			paths = append(paths, e.Path)
		}
	}
	if paths == nil {
		return nil, nil
	}
	st, err := s.store.Find(ctx, string(c.ID))
	if err != nil {
		return nil, err
	}
	history, err := s.store.History(ctx, st.Lineage)
	if err != nil {
		return nil, err
	}
	held, err := s.store.Held(ctx, st.Lineage.ID, paths)
	numbers := map[appcontext.Path]int64{}
	for _, path := range paths {
		numbers[path] = 0
		if i := slices.IndexFunc(history, func(r state.RevisionInfo) bool { return r.Context == held[path] }); i >= 0 {
			numbers[path] = history[i].Number
		}
	}
	return numbers, err
}
