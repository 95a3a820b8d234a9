package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/rsync"
)

// An app's first executions are drawn with their steps, the next get a line each, and the rest are counted.
const (
	maxTrees     = 4
	maxHeadlines = 12
)

// PlanLayout is the room for [Style.Plans].
type PlanLayout struct {
	// Size wraps lines and cuts the page short, in those of its directions that are not 0.
	Size
	// Whole folds no step away.
	Whole bool
}

// Plans draws each app's rollout and executions, with what is wrong first.
func (s Style) Plans(report rsync.PlanReport, layout PlanLayout) []string {
	c := report.Context
	lines := [][]span{{{Clean(c.Name), bold}, {"  ", plain}, stateSpan(c.Status), {fmt.Sprintf("  revision %d", c.Revision), faint}}}
	for _, h := range report.Holds {
		lines = append(lines, layout.flow("", "  ", span{HoldLine(h), yellow})...)
	}
	if shared := layout.rollout(report, "", ""); shared != nil {
		lines = append(append(lines, nil), shared...)
	}
	byApp := map[string][]rsync.Execution{}
	for _, e := range report.Executions {
		byApp[e.App] = append(byApp[e.App], e)
	}
	worst := func(app rsync.AppPlans) int {
		least := planUrgency(rsync.Execution{State: rsync.PlanComplete})
		for _, e := range byApp[app.Name] {
			least = min(least, planUrgency(e))
		}
		return least
	}
	apps := slices.Clone(report.Apps)
	slices.SortStableFunc(apps, func(a, b rsync.AppPlans) int { return cmp.Compare(worst(a), worst(b)) })
	for _, app := range apps {
		lines = append(lines, nil, []span{{Clean(app.Name), bold}})
		lines = append(lines, layout.rollout(report, app.Name, "  ")...)
		lines = append(lines, layout.executions(byApp[app.Name], c.Revision)...)
	}
	if layout.Height > 0 && len(lines) > layout.Height {
		keep := max(layout.Height-1, 0)
		lines = append(lines[:keep], []span{{fmt.Sprintf("… %d more lines; narrow it with --app or --cluster", len(lines)-keep), faint}})
	}
	texts := make([]string, len(lines))
	for i, line := range lines {
		if texts[i] = s.paint(line...); layout.Width > 0 {
			texts[i] = s.fit(layout.Width, line...)
		}
	}
	return texts
}

// Executions draws those of a report, with no headings.
func (s Style) Executions(report rsync.PlanReport, layout PlanLayout) string {
	return s.lines(layout.executions(slices.Clone(report.Executions), report.Context.Revision))
}

// planUrgency is least for what needs attention most.
func planUrgency(e rsync.Execution) int {
	return slices.Index([]rsync.PlanState{rsync.PlanFatalError, rsync.PlanError, rsync.PlanInProgress, rsync.PlanPending, rsync.PlanSkipped, rsync.PlanComplete}, standing(e))
}

// standing is an execution's state, or Error while a step of it is retried.
func standing(e rsync.Execution) rsync.PlanState {
	if !e.State.Ended() && slices.ContainsFunc(e.Steps, func(s rsync.Step) bool { return s.State == rsync.PlanError }) {
		return rsync.PlanError
	}
	return e.State
}

func (l PlanLayout) executions(executions []rsync.Execution, revision int64) (lines [][]span) {
	slices.SortStableFunc(executions, func(a, b rsync.Execution) int {
		return cmp.Or(cmp.Compare(planUrgency(a), planUrgency(b)), cmp.Compare(len(b.Clusters), len(a.Clusters)))
	})
	for i, e := range executions {
		if i == maxHeadlines && !l.Whole {
			return append(lines, l.flow("  ", "  ", span{"and " + census(executions[i:]) + "; see one with --cluster", faint})...)
		}
		lines = append(lines, l.headline(e, revision)...)
		// The steps of one that has not begun have nothing to tell.
		if (i < maxTrees && !e.StartTime.IsZero() || l.Whole) && len(e.Steps) > 0 {
			steps := nest(e.Steps)
			// A group that is the plan itself would only repeat the headline.
			if len(steps) > 0 && steps[0].Name == e.Plan && len(steps[0].inside) > 0 {
				steps = slices.Concat(steps[0].inside, steps[1:])
			}
			if !explains(steps, e.State) {
				lines = append(lines, l.flow("    ", "    ", span{Clean(e.Message), plain})...)
			}
			lines = append(lines, l.tree(steps, !l.Whole && len(e.Steps) > maxUnfolded)...)
		} else {
			lines = append(lines, l.flow("    ", "    ", span{cut(gist(e), maxMessageColumns), plain})...)
		}
	}
	return lines
}

func (l PlanLayout) headline(e rsync.Execution, revision int64) [][]span {
	what := []span{{Clean(cmp.Or(e.Plan, "no plan")), plain}}
	if e.Triggered && !strings.HasPrefix(e.Plan, "check ") { // No plan of an app file has a space in its name.
		what = append(what, span{" (by hand)", faint})
	}
	if e.Revision != revision {
		what = append(what, span{fmt.Sprintf(" (revision %d)", e.Revision), faint})
	}
	what = append(what, span{"  ", plain}, planStateSpan(e.State, e.Progress))
	where, width := Clean(abbreviate(e.Clusters))+":", 0
	for _, sp := range what {
		width += columns(sp.text)
	}
	if columns(where)+width+3 > cmp.Or(l.Width, 80) {
		return append(l.flow("  ", "  ", span{where, plain}), append([]span{{"    ", plain}}, what...))
	}
	return [][]span{append([]span{{"  " + where + " ", plain}}, what...)}
}

// census counts the clusters of executions by state, such as "3 Pending, 20 Complete".
func census(executions []rsync.Execution) string {
	var states []rsync.PlanState
	clusters := map[rsync.PlanState]int{}
	for _, e := range executions {
		if clusters[e.State] == 0 {
			states = append(states, e.State)
		}
		clusters[e.State] += len(e.Clusters)
	}
	parts := make([]string, len(states))
	for i, state := range states {
		parts[i] = fmt.Sprintf("%d more %s", clusters[state], state)
	}
	return strings.Join(parts, ", ")
}

// gist is what an execution waits for, or why it failed.
func gist(e rsync.Execution) string {
	if e.Message != "" || e.State.Ended() {
		return Clean(e.Message)
	}
	var path []string
	for _, s := range e.Steps {
		path = append(path[:min(s.Depth, len(path))], s.Name)
		if s.Message != "" && s.State == standing(e) {
			return Clean(strings.Join(path, "/") + ": " + s.Message)
		}
	}
	return ""
}

// flow breaks text between words, and puts first before its first line and rest before the others.
func (l PlanLayout) flow(first, rest string, text span) (lines [][]span) {
	for remaining := []rune(text.text); len(remaining) > 0; first = rest {
		n := len(remaining)
		if room := max(l.Width-columns(first), 10); l.Width > 0 && columns(string(remaining)) > room {
			n = len([]rune(cut(string(remaining), room+1))) - 1
			for i := n; i > 0; i-- {
				if remaining[i] == ' ' {
					n = i
					break
				}
			}
		}
		lines = append(lines, []span{{first, plain}, {string(remaining[:n]), text.colour}})
		remaining = []rune(strings.TrimLeft(string(remaining[n:]), " "))
	}
	return lines
}

func planStateSpan(state rsync.PlanState, progress float64) span {
	text := string(state)
	if !state.Ended() && state != rsync.PlanPending {
		text += fmt.Sprintf(" %.0f%%", 100*progress)
	}
	colours := map[rsync.PlanState]colour{rsync.PlanComplete: green, rsync.PlanFatalError: red, rsync.PlanError: yellow, rsync.PlanInProgress: cyan}
	return span{text, cmp.Or(colours[state], faint)}
}
