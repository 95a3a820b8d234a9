package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mcsync/mcsync/rsync"
)

// PlanHistory is a table of executions, oldest first.
func (s Style) PlanHistory(executions []rsync.Execution) string {
	executions = slices.Clone(executions)
	slices.SortStableFunc(executions, func(a, b rsync.Execution) int {
		// What has not ended and has not begun comes last.
		x, y := cmp.Or(a.StartTime, a.EndTime), cmp.Or(b.StartTime, b.EndTime)
		if x.IsZero() || y.IsZero() {
			return y.Compare(x)
		}
		return x.Compare(y)
	})
	rows := [][]span{{{"STARTED", bold}, {"APP/PLAN", bold}, {"REV", bold}, {"BY", bold}, {"STATE", bold}, {"TOOK", bold}, {"CLUSTERS", bold}}}
	for _, e := range executions {
		by, took := "apply", "-"
		if e.Triggered {
			by = "hand"
		} else if e.Plan == "uninstall" {
			by = "-"
		}
		if !e.StartTime.IsZero() && !e.EndTime.IsZero() {
			took = Duration(e.EndTime.Sub(e.StartTime))
		}
		rows = append(rows, []span{
			{cmp.Or(timestamp(e.StartTime), "-"), plain},
			{Clean(e.App + "/" + e.Plan), plain},
			{strconv.FormatInt(e.Revision, 10), plain},
			{by, plain},
			planStateSpan(e.State, e.Progress),
			{took, plain},
			{Clean(abbreviate(e.Clusters)), plain},
		})
	}
	var lines [][]span
	for i, line := range align(rows) {
		if lines = append(lines, line); i > 0 && executions[i-1].Message != "" {
			lines = append(lines, []span{{"  " + cut(Clean(executions[i-1].Message), maxMessageColumns), faint}})
		}
	}
	return s.lines(lines)
}

// PlanLines tells what has changed from one report to the next, for a pipe or a file. The zero PlanLines has told nothing.
type PlanLines struct {
	told map[planSubject]string
}

// planSubject is an execution on one cluster, a rollout, or with no app the context.
type planSubject struct {
	app, cluster, plan string
	// place tells apart those of one plan that are queued.
	place int
}

// Next has a line for each rollout and execution that reads differently than last time.
func (p *PlanLines) Next(report rsync.PlanReport) string {
	var b strings.Builder
	now := map[planSubject]string{}
	news := func(subject planSubject, text string) bool {
		for now[subject] != "" {
			subject.place++
		}
		now[subject] = text
		return p.told[subject] != text
	}
	c := report.Context
	if text := fmt.Sprintf("%s: %s, revision %d", c.Name, c.Status.State, c.Revision); c.Name != "" && news(planSubject{}, text) {
		b.WriteString(Clean(text) + "\n")
	}
	for _, r := range report.Rollouts {
		if text := join(": ", RolloutName(r), RolloutLine(r), r.StopMessage); news(planSubject{app: cmp.Or(r.App, "*")}, text) {
			b.WriteString(Clean(text) + "\n")
		}
	}
	for _, s := range report.Stages {
		text := join(": ", join(" of ", "stage "+s.Title, s.App), join(", ", stageState(s), stageTally(s)), s.Message)
		if news(planSubject{app: s.App, plan: s.Title}, text) {
			b.WriteString(Clean(text) + "\n")
		}
	}
	for _, h := range report.Holds {
		if text := HoldLine(h); news(planSubject{cluster: text}, text) {
			b.WriteString(text + "\n")
		}
	}
	for _, e := range report.Executions {
		text, name := join(": ", planStateSpan(e.State, e.Progress).text, gist(e)), join("/", e.App, e.Plan)
		changed := slices.DeleteFunc(slices.Clone(e.Clusters), func(cluster string) bool {
			return !news(planSubject{app: e.App, cluster: cluster, plan: e.Plan}, text)
		})
		if len(changed) > 0 {
			b.WriteString(Clean(name+" on "+abbreviate(changed)+": "+text) + "\n")
		}
	}
	p.told = now
	return b.String()
}

// Places names a few clusters, and counts the rest.
func Places(names []string) string { return Clean(abbreviate(names)) }
