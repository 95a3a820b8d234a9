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

// Bars draws a bar for each cluster, and the total below them. The lines fit in
// size: when the clusters do not, the troubled ones go first and the rest are counted.
func (s Style) Bars(snapshot *Snapshot, elapsed time.Duration, size Size) []string {
	clusters := snapshot.clusters()
	var hidden []cluster
	if room := size.Height - 1; len(clusters) > room {
		slices.SortStableFunc(clusters, func(a, b cluster) int { return cmp.Compare(phaseOf(a.status), phaseOf(b.status)) })
		shown := max(0, room-1)
		clusters, hidden = clusters[:shown], clusters[shown:]
	}

	var nameWidth, digits int
	for _, c := range clusters {
		nameWidth = max(nameWidth, columns(Clean(c.name)))
		digits = max(digits, len(fmt.Sprint(counts(c.status).Total())))
	}
	nameWidth = min(nameWidth, max(minName, size.Width/4))
	barWidth := min(max(minBar, (size.Width-nameWidth)/4), maxBar)

	var lines []string
	for _, c := range clusters {
		line := []span{{pad(cutMiddle(Clean(c.name), nameWidth), nameWidth) + " ", plain}}
		line = append(line, bar(c, barWidth)...)
		fraction := ""
		if c.status.Counts != nil {
			fraction = fmt.Sprintf("%*d/%d", digits, finished(c.status), c.status.Counts.Total())
		}
		line = append(line,
			span{" " + pad(fraction, 2*digits+1) + " ", plain},
			span{cmp.Or(why(c.status), Clean(string(c.status.State))), phaseOf(c.status).colour()})
		lines = append(lines, s.fit(size.Width, line...))
	}
	if len(hidden) > 0 && size.Height > 1 {
		lines = append(lines, s.fit(size.Width, span{more(hidden), faint}))
	}
	total := join(" · ", elapsed.Truncate(time.Second).String(), cmp.Or(tally(snapshot.Status), why(snapshot.Status)))
	return append(lines, s.fit(size.Width, span{total, faint}))
}

// bar is full only when everything is finished, and shows even one failure.
// Its three parts differ without colour too.
func bar(c cluster, width int) []span {
	var good, bad int
	if n := counts(c.status); n.Total() > 0 {
		bad = (n.Failed*width + n.Total() - 1) / n.Total()
		good = min(finished(c.status)*width/n.Total(), width-bad)
	} else if phaseOf(c.status) == done {
		good = width
	}
	return []span{
		{strings.Repeat("█", good), green},
		{strings.Repeat("×", bad), red},
		{strings.Repeat("░", width-good-bad), faint},
	}
}

func more(hidden []cluster) string {
	var byPhase [done + 1]int
	for _, c := range hidden {
		byPhase[phaseOf(c.status)]++
	}
	var parts []string
	for p, word := range [...]string{failing: "failed", retrying: "retrying", working: "under way", done: "done"} {
		if byPhase[p] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", byPhase[p], word))
		}
	}
	return fmt.Sprintf("+ %d more: %s", len(hidden), strings.Join(parts, ", "))
}
