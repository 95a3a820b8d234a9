package rsync

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/hold"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store"
)

// reporter answers a query at one moment.
type reporter struct {
	query PlanQuery
	hide  func(string) string
}

func (q PlanQuery) report(p store.Progress, cordons map[string]hold.Cordon) PlanReport {
	report, r := PlanReport{Context: contextOf(p.LineageSnapshot)}, reporter{q, hider(p.Spec.Secrets())}
	if p.Spec == nil {
		return report
	}
	clusters := map[string][]string{}
	paths := maps.Keys(p.Spec.Targets)
	if r.query.History || r.query.Trigger != 0 {
		paths = maps.Keys(p.Executions)
	}
	for path := range paths {
		if cmp.Or(r.query.App, path.App) == path.App && cmp.Or(r.query.Cluster, path.Cluster) == path.Cluster {
			clusters[path.App] = append(clusters[path.App], path.Cluster)
		}
	}
	apps := slices.Clone(p.Spec.Apps)
	for _, name := range slices.Sorted(maps.Keys(clusters)) {
		if p.Spec.App(name).Name == "" {
			apps = append(apps, spec.App{Name: name})
		}
	}
	for _, app := range apps {
		if len(clusters[app.Name]) == 0 && (r.query.Cluster != "" || cmp.Or(r.query.App, app.Name) != app.Name) {
			continue
		}
		report.Apps = append(report.Apps, AppPlans{app.Name, plansOf(p.Spec, app.Name)})
		slices.Sort(clusters[app.Name])
		report.Executions = append(report.Executions, r.grouped(p, app.Name, clusters[app.Name])...)
	}
	if p.Lineage.Installed() {
		r.addRollouts(&report, p)
		report.Holds = holdsOn(p, cordons)
	}
	return report
}

// addRollouts adds those of the report's apps, with their stages.
func (r reporter) addRollouts(report *PlanReport, p store.Progress) {
	reported := func(a spec.App) bool {
		return slices.ContainsFunc(report.Apps, func(listed AppPlans) bool { return listed.Name == a.Name })
	}
	for _, named := range rolloutsOf(p.Lineage, p.Spec) {
		if !slices.ContainsFunc(named.Apps, reported) {
			continue
		}
		c := newCourse(p.Lineage, named, p.Rollouts[named.Name])
		rollout := c.shown()
		rollout.StopMessage = r.hide(rollout.StopMessage)
		report.Rollouts = append(report.Rollouts, rollout)
		for _, stage := range c.stages() {
			stage.Message = r.hide(stage.Message)
			report.Stages = append(report.Stages, stage)
		}
	}
}

// grouped returns one app's executions, each once for all the clusters where it stands alike.
func (r reporter) grouped(p store.Progress, app string, clusters []string) []Execution {
	type group struct {
		Execution
		number int64
	}
	// A changed value or label runs a plan again in the same revision, so nth tells a cluster's repeats apart.
	type groupKey struct {
		likeness [sha256.Size]byte
		nth      int
	}
	var groups []*group
	alike := map[groupKey]*group{}
	for _, cluster := range clusters {
		seen := map[[sha256.Size]byte]int{}
		for _, e := range r.selected(p, appcontext.Path{App: app, Cluster: cluster}) {
			if r.query.History {
				e.Steps = nil
			}
			key := groupKey{likeness: likeness(e)}
			key.nth = seen[key.likeness]
			seen[key.likeness]++
			g := alike[key]
			if g == nil {
				g = &group{r.execution(app, e), e.Number}
				groups, alike[key] = append(groups, g), g
			}
			g.Clusters = append(g.Clusters, cluster)
			if !e.Started.IsZero() && e.Started.Before(g.StartTime) {
				g.StartTime = e.Started
			}
			if e.Ended.After(g.EndTime) {
				g.EndTime = e.Ended
			}
		}
	}
	slices.SortStableFunc(groups, func(a, b *group) int { return cmp.Compare(a.number, b.number) })
	executions := make([]Execution, len(groups))
	for i, g := range groups {
		executions[i] = g.Execution
	}
	return executions
}

// likeness is equal for executions that read the same, apart from their times.
func likeness(e state.Execution) [sha256.Size]byte {
	if e.Manual {
		e.Run = e.Number // the clusters of one trigger share their number
	}
	text := fmt.Appendf(nil, "%q %d %d %s %v %q %t", e.Plan, e.Revision, e.Run, e.State, e.Share, e.Message, e.Started.IsZero())
	for _, s := range e.Steps {
		text = fmt.Appendf(text, " %q %s %d %s %v %q", s.Name, s.Verb, s.Depth, s.State, s.Share, s.Message)
	}
	return sha256.Sum256(text)
}

// selected returns those of a place's executions that the query asks for.
func (r reporter) selected(p store.Progress, path appcontext.Path) (selected []state.Execution) {
	all := queued(p.Executions[path])
	switch {
	case r.query.Trigger != 0:
		return slices.DeleteFunc(all, func(e state.Execution) bool { return !e.Manual || e.Number != r.query.Trigger })
	case r.query.History:
		return all
	}
	// A plan that an earlier revision never began has left the cluster as it was.
	all = slices.DeleteFunc(all, func(e state.Execution) bool {
		return !e.Manual && e.Revision < p.Lineage.Head.Number && e.State == state.FatalError && e.Started.IsZero()
	})
	place, latest := p.Spec.Targets[path], state.Latest(all)
	none := state.Execution{State: state.Skipped, Revision: p.Lineage.Head.Number, Message: unplayable(place)}
	switch leaving := place.Leaving || !p.Lineage.Installed(); {
	case leaving && latest.Plan == state.Uninstall:
		return []state.Execution{latest}
	case !p.Lineage.Installed():
		none.Message = "the uninstall has no steps to run here"
	case place.Error != "":
		none.State = state.FatalError
	case place.Pending():
		none.State = state.Pending
		if subject := stoppedRollout(p); subject != "" {
			none.Message = "it is not rendered yet, and " + subject + " has stopped"
		}
	case none.Message == "" && latest.Number == 0:
		none.State, none.Message = state.Pending, "no run has reached it yet"
	}
	if none.Message != "" {
		return []state.Execution{none}
	}
	for i, e := range all {
		if e.Number == latest.Number || e.Manual && (!e.State.Ended() || i == len(all)-1) {
			selected = append(selected, e)
		}
	}
	return selected
}

// stoppedRollout names the rollout that has stopped the current run, if there is one.
func stoppedRollout(p store.Progress) string {
	for _, rollout := range rolloutsOf(p.Lineage, p.Spec) {
		if s := p.Rollouts[rollout.Name]; s.Stopped != "" && s.Run == p.Lineage.Request.Run {
			return rollout.Subject()
		}
	}
	return ""
}

// queued returns a copy of a place's executions, in which those behind another say so.
func queued(executions []state.Execution) []state.Execution {
	all, ahead := slices.Clone(executions), ""
	// The revision's own plan goes first, even if it is younger.
	if latest := state.Latest(all); latest.Number != 0 && !latest.State.Ended() {
		ahead = latest.Plan
	}
	for i, e := range all {
		if !e.Manual || e.State.Ended() {
			continue
		}
		if e.State == state.Pending && e.Message == "" && ahead != "" {
			all[i].Message = "waiting for plan " + ahead + " to end"
		}
		ahead = e.Plan
	}
	return all
}

func (r reporter) execution(app string, e state.Execution) Execution {
	out := Execution{
		App: app, Plan: e.Plan, Revision: e.Revision, Triggered: e.Manual, State: PlanState(e.State),
		Progress: e.Share, Message: r.hide(e.Message), StartTime: e.Started, EndTime: e.Ended,
	}
	for _, s := range e.Steps {
		out.Steps = append(out.Steps, Step{r.hide(s.Name), s.Verb, s.Depth, PlanState(s.State), s.Share, r.hide(s.Message)})
	}
	return out
}
