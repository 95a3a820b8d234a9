package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
)

// Size is the room on a terminal, in characters.
type Size struct {
	Width, Height int
}

const (
	minBar, maxBar = 5, 30
	minName        = 8
)

// gauge is what one cluster's bar shows.
type gauge struct {
	name  string
	phase phase
	// counted is false while the resources are not known.
	counted          bool
	good, bad, total int
	text             string
}

// phaseWords name the phases, for the count of the clusters that do not fit.
type phaseWords [done + 1]string

// Bars draws a bar for each cluster, and the total below them. The lines fit in
// size: when the clusters do not, the troubled ones go first and the rest are counted.
func (s Style) Bars(snapshot *Snapshot, elapsed time.Duration, size Size) []string {
	var gauges []gauge
	for _, c := range snapshot.clusters() {
		n := counts(c.status)
		gauges = append(gauges, gauge{
			name: c.name, phase: phaseOf(c.status), counted: tally(c.status) != "",
			good: finished(c.status), bad: n.Failed, total: n.Total(),
			text: cmp.Or(why(c.status), Clean(string(c.status.State))),
		})
	}
	words := phaseWords{failing: "failed", retrying: "retrying", working: "under way", unreached: "not reached", done: "done"}
	return s.bars(gauges, words, elapsed, cmp.Or(tally(snapshot.Status), why(snapshot.Status)), size)
}

func (s Style) bars(gauges []gauge, words phaseWords, elapsed time.Duration, total string, size Size) []string {
	var hidden []gauge
	if room := size.Height - 1; len(gauges) > room {
		slices.SortStableFunc(gauges, func(a, b gauge) int { return cmp.Compare(a.phase, b.phase) })
		shown := max(0, room-1)
		gauges, hidden = gauges[:shown], gauges[shown:]
	}

	var nameWidth, digits int
	for _, g := range gauges {
		nameWidth = max(nameWidth, columns(Clean(g.name)))
		digits = max(digits, len(fmt.Sprint(g.total)))
	}
	nameWidth = min(nameWidth, max(minName, size.Width/4))
	barWidth := min(max(minBar, (size.Width-nameWidth)/4), maxBar)

	var lines []string
	for _, g := range gauges {
		line := []span{{pad(cutMiddle(Clean(g.name), nameWidth), nameWidth) + " ", plain}}
		line = append(line, g.bar(barWidth)...)
		fraction := ""
		if g.counted {
			fraction = fmt.Sprintf("%*d/%d", digits, g.good, g.total)
		}
		line = append(line, span{" " + pad(fraction, 2*digits+1) + " ", plain}, span{g.text, g.phase.colour()})
		lines = append(lines, s.fit(size.Width, line...))
	}
	if len(hidden) > 0 && size.Height > 1 {
		lines = append(lines, s.fit(size.Width, span{more(hidden, words), faint}))
	}
	return append(lines, s.fit(size.Width, span{join(" · ", elapsed.Truncate(time.Second).String(), total), faint}))
}

// bar is full only when everything is finished, and shows even one failure.
// Its three parts differ without colour too.
func (g gauge) bar(width int) []span {
	var good, bad int
	switch {
	case g.total > 0:
		bad = (g.bad*width + g.total - 1) / g.total
		good = min(g.good*width/g.total, width-bad)
	case g.phase == done:
		good = width
	case g.phase == failing:
		bad = width
	}
	return []span{
		{strings.Repeat("█", good), green},
		{strings.Repeat("×", bad), red},
		{strings.Repeat("░", width-good-bad), faint},
	}
}

func more(hidden []gauge, words phaseWords) string {
	var byPhase [done + 1]int
	for _, g := range hidden {
		byPhase[g.phase]++
	}
	var parts []string
	for p, word := range words {
		if byPhase[p] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", byPhase[p], word))
		}
	}
	return fmt.Sprintf("+ %d more: %s", len(hidden), strings.Join(parts, ", "))
}
