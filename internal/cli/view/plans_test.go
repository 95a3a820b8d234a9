package view

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/rsync"
)

// fleetReport has 1,000 clusters that all stand differently, in a plan of 200 steps. One has failed.
func fleetReport() rsync.PlanReport {
	report := rsync.PlanReport{
		Context:  rsync.Context{Name: "shop", Revision: 2, Status: appcontext.Status{State: appcontext.Instantiating}},
		Apps:     []rsync.AppPlans{{Name: "idle"}, {Name: "web"}},
		Rollouts: []rsync.Rollout{{App: "web", Step: 2, StepCount: 3, Total: 1000, Ready: 12, Failed: 1, Deferred: 30, Paused: true}},
	}
	for i := range 1000 {
		e := rsync.Execution{App: "web", Plan: "deploy", Revision: 2, Clusters: []string{fmt.Sprint("edge-provider+site-", i)}, State: rsync.PlanInProgress, Progress: 0.5}
		e.StartTime = e.StartTime.AddDate(2026, 0, 0)
		if i == 777 {
			e.State = rsync.PlanFatalError
		}
		for j := range 200 {
			step := rsync.Step{Name: fmt.Sprint(strings.Repeat("member-", 9), j), Verb: "apply", State: rsync.PlanComplete}
			if j == 100 {
				step.State, step.Message = e.State, fmt.Sprintf("pod web-%d \x1b[2J%s", i, strings.Repeat("is 遅い ", 14))
			} else if j > 100 {
				step.State = rsync.PlanPending
			}
			e.Steps = append(e.Steps, step)
		}
		report.Executions = append(report.Executions, e)
	}
	return report
}

func TestAFleetsPlansStayReadable(t *testing.T) {
	lines := Style{}.Plans(fleetReport(), PlanLayout{Size: Size{Width: 79}})
	page := strings.Join(lines, "\n")
	for _, line := range lines {
		if columns(line) > 79 || strings.HasSuffix(line, "…") || strings.Contains(line, "\x1b") {
			t.Errorf("%q does not fit", line)
		}
	}
	if len(lines) > 100 || lines[2] != "web" || !strings.Contains(lines[4], "site-777: deploy  FatalError") {
		t.Errorf("the failure should come first, on a short page:\n%s", page)
	}
	for _, text := range []string{"rollout: paused at step 2 of 3, 12 of 1000 ready, 1 failed, 30 deferred", "… 97 more", "pod web-777", "and 988 more InProgress"} {
		if !strings.Contains(page, text) {
			t.Errorf("%q is missing:\n%s", text, page)
		}
	}
	if lines := (Style{}).Plans(fleetReport(), PlanLayout{Size: Size{Width: 20, Height: 22}}); len(lines) != 22 {
		t.Errorf("%d lines on a screen of 22", len(lines))
	}
}

func TestOneClustersPlanIsWhole(t *testing.T) {
	report := fleetReport()
	report.Executions = report.Executions[:1]
	if page := (Style{}).Executions(report, PlanLayout{Whole: true}); strings.Count(page, strings.Repeat("member-", 9)) != 200 {
		t.Errorf("got:\n%s", page)
	}
}

func TestPlanLinesTellOnlyWhatHasChanged(t *testing.T) {
	on := func(state rsync.PlanState, clusters ...string) rsync.Execution {
		return rsync.Execution{App: "db", Plan: "backup", State: state, Clusters: clusters}
	}
	var lines PlanLines
	for _, c := range []struct {
		executions []rsync.Execution
		want       string
	}{
		{[]rsync.Execution{on(rsync.PlanPending, "c1", "c2")}, "db/backup on c1, c2: Pending\n"},
		{[]rsync.Execution{on(rsync.PlanPending, "c1"), on(rsync.PlanComplete, "c2")}, "db/backup on c2: Complete\n"},
		{[]rsync.Execution{on(rsync.PlanComplete, "c1", "c2")}, "db/backup on c1: Complete\n"},
		{[]rsync.Execution{on(rsync.PlanComplete, "c1", "c2")}, ""},
	} {
		if got := lines.Next(rsync.PlanReport{Executions: c.executions}); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
