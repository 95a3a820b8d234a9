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
		if err != nil && (ref != "" || !errors.Is(err, appcontext.ErrNotFound)) {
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
	stranded, err := s.strandedRevisions(ctx, c, report.Entries)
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
			if number, isStranded := stranded[e.Path]; isStranded {
				v.Revision = number
			} else if !o.Behind {
				v.Revision = c.Revision
			}
		}
		key := strings.Join(append([]string{v.App, fmt.Sprint(v.Revision, v.Partial), v.Chart, string(v.Health), string(v.Reason), v.Hold}, v.Images...), "\x00")
		if _, seen := groups[key]; !seen {
			groups[key], all = len(all), append(all, v)
		}
		all[groups[key]].Clusters = append(all[groups[key]].Clusters, e.Path.Cluster)
	}
	return all, nil
}

// strandedRevisions returns what the clusters that no longer match were last given. They wait for nothing, and so do not count as behind.
func (s *Synchronizer) strandedRevisions(ctx context.Context, c Context, entries []appcontext.Entry) (map[appcontext.Path]int64, error) {
	isStranded := func(e appcontext.Entry) bool {
		return e.Path.Cluster != "" && e.Status.Reason == appcontext.ReasonUnselected
	}
	if !slices.ContainsFunc(entries, isStranded) {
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
	journal, err := s.store.Journal(ctx, st.Lineage, nil)
	if err != nil {
		return nil, err
	}
	numbers := map[appcontext.Path]int64{}
	for _, e := range entries {
		if !isStranded(e) {
			continue
		}
		numbers[e.Path] = 0
		if i := slices.IndexFunc(history, func(r state.RevisionInfo) bool { return r.Context == journal.LastApplied(e.Path).Held }); i >= 0 {
			numbers[e.Path] = history[i].Number
		}
	}
	return numbers, nil
}
