package rsync

import (
	"context"
	"iter"
	"reflect"
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/store"
)

// watchPause lets changes gather between the reports of a watch.
const watchPause = 100 * time.Millisecond

// PlanState is where a plan or a step stands.
type PlanState string

// The states.
const (
	PlanPending    PlanState = "Pending"
	PlanInProgress PlanState = "InProgress"
	// PlanError will be retried, and PlanFatalError only on request.
	PlanError      PlanState = "Error"
	PlanFatalError PlanState = "FatalError"
	PlanComplete   PlanState = "Complete"
	PlanSkipped    PlanState = "Skipped"
)

// Ended reports whether the state stays until the next request.
func (s PlanState) Ended() bool { return s == PlanFatalError || s == PlanComplete || s == PlanSkipped }

// PlanQuery selects executions. The zero one selects what is current on each cluster:
// the last plan that a revision began, and those triggered that are unfinished or the latest.
type PlanQuery struct {
	App, Cluster string
	// History selects all that are kept, without their steps: ten for each app on each cluster.
	History bool
	// Trigger selects those of one [Trigger], by its number.
	Trigger int64
}

// PlanReport is where a lineage's plans and rollouts stand.
type PlanReport struct {
	// Context is the current one. In a watch, its status is that of the last request or end of a run.
	Context Context
	// Apps are in the app file's order.
	Apps     []AppPlans
	Rollouts []Rollout
	// Executions are by app, and then oldest first.
	Executions []Execution
	// Stages are by rollout, and then in the order of their turns.
	Stages []Stage
	// Holds are those in force, with the cordons of the revision's clusters.
	Holds []Hold
}

// AppPlans names an app, and the plans of it that can be triggered.
type AppPlans struct {
	Name  string
	Plans []string
}

// Execution is one plan's run on the clusters where it stands alike.
type Execution struct {
	App      string
	Clusters []string
	// Plan is empty for clusters that have none to run. Message then says why.
	Plan     string
	Revision int64
	// Triggered is set if [Synchronizer.TriggerPlan] began it, and not a revision.
	Triggered bool
	State     PlanState
	// Progress goes from 0 to 1.
	Progress float64
	// Message says what it waits for, or why it failed.
	Message string
	// StartTime is the first cluster's start, and EndTime the last one's end.
	StartTime, EndTime time.Time
	// Steps has each step before those inside it.
	Steps []Step
}

// Step is one step of an [Execution].
type Step struct {
	Name string
	// Verb is "apply", "run", "delete", "wait", "steps" or, for the group of a step's handlers, "onError".
	Verb string
	// Depth counts the steps that it is inside.
	Depth    int
	State    PlanState
	Progress float64
	Message  string
}

// Plans tells where the plans and rollouts of a context's lineage stand. Only an
// app file has any. The values of secret parameters are hidden.
func (s *Synchronizer) Plans(ctx context.Context, ref string, query PlanQuery) (PlanReport, error) {
	st, err := s.find(ctx, ref)
	if err != nil {
		return PlanReport{}, err
	}
	p, err := s.store.Progress(ctx, st.Lineage.ID, query.path())
	if err == nil {
		err = query.check(p)
	}
	if err != nil {
		return PlanReport{}, err
	}
	clusters, _ := s.clusters.Seen()
	return query.report(p, clusters.Cordons), nil
}

// WatchPlans yields what [Synchronizer.Plans] returns, and again whenever that
// changes, through later revisions too. A slow reader skips to the newest.
//
// The sequence ends after an error: [appcontext.ErrNotFound] once the lineage is
// deleted, or ctx's own. Leave the loop to stop watching.
func (s *Synchronizer) WatchPlans(ctx context.Context, ref string, query PlanQuery) iter.Seq2[PlanReport, error] {
	return func(yield func(PlanReport, error) bool) {
		st, err := s.find(ctx, ref)
		if err != nil {
			yield(PlanReport{}, err)
			return
		}
		var last PlanReport
		for p, err := range s.store.WatchProgress(ctx, st.Lineage.ID, query.path()) {
			// A later revision may drop what the query names, which is no fault of the caller's.
			if err == nil && last.Context.ID == "" {
				err = query.check(p)
			}
			if err != nil {
				yield(PlanReport{}, err)
				return
			}
			began := time.Now()
			clusters, _ := s.clusters.Seen()
			next := query.report(p, clusters.Cordons)
			took := time.Since(began)
			if !reflect.DeepEqual(next, last) && !yield(next, nil) {
				return
			}
			last = next
			// However large the fleet, making reports takes a fifth of a core at most.
			_ = pause.For(ctx, max(watchPause, 4*took))
		}
	}
}

func (q PlanQuery) path() appcontext.Path { return appcontext.Path{App: q.App, Cluster: q.Cluster} }

func (q PlanQuery) check(p store.Progress) error {
	if p.Spec == nil {
		return unscripted(p.LineageSnapshot, "plans")
	}
	subject := p.Lineage.Name
	if q.App != "" {
		// An app or a cluster that has gone may still have a history.
		if err := checkApp(p.LineageSnapshot, p.Spec, q.App); err != nil && len(p.Executions) == 0 {
			return err
		}
		subject = "app " + q.App
	}
	if clusters := clustersOf(p.Spec, q.App); q.Cluster != "" && len(p.Executions) == 0 && !slices.Contains(clusters, q.Cluster) {
		return notOn(subject, q.Cluster, clusters)
	}
	return nil
}
