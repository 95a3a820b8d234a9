package view

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/mcsync/mcsync/appcontext"
)

// readiness is the sum of every app's health on one cluster.
type readiness struct {
	gauge
	worst appcontext.Observed
}

// readiness returns the sums in the order of their names, and none until the snapshot is judged.
func (s *Snapshot) readiness() []readiness {
	if !s.Judged() {
		return nil
	}
	sums := map[string]readiness{}
	for _, app := range s.root.names() {
		for name, n := range s.root.children[app].children {
			o := n.observed
			if o == nil || o.Counts == nil {
				continue
			}
			r, seen := sums[name]
			if !seen || healthPhase(o.Health) < r.phase {
				r.name, r.counted, r.phase, r.worst = name, true, healthPhase(o.Health), *o
				// A line that begins with the cluster's name has no room to say it again.
				r.worst.Message = strings.TrimPrefix(o.Message, app+" on "+name+": ")
			}
			r.good, r.bad, r.total = r.good+o.Counts.Ready, r.bad+o.Counts.Degraded, r.total+o.Counts.Total()
			sums[name] = r
		}
	}
	return slices.SortedFunc(maps.Values(sums), func(a, b readiness) int { return compareNames(a.name, b.name) })
}

// Readiness is [Style.Bars] for the wait that follows a run: how much of each cluster is ready.
func (s Style) Readiness(snapshot *Snapshot, elapsed time.Duration, size Size) []string {
	var gauges []gauge
	for _, r := range snapshot.readiness() {
		r.text = cmp.Or(whyUnready(&r.worst), string(r.worst.Health))
		gauges = append(gauges, r.gauge)
	}
	words := phaseWords{failing: "degraded", retrying: "unknown", working: "progressing", done: "ready"}
	return s.bars(gauges, words, elapsed, readyTally(snapshot.Observed), size)
}

// ReadyLines is [Lines] for the wait that follows a run. The zero ReadyLines is ready to use.
type ReadyLines struct {
	said map[string]said // by cluster
}

// News has a line for each cluster that has become ready, or degraded for a new reason.
func (l *ReadyLines) News(snapshot *Snapshot) string {
	return l.say(slices.DeleteFunc(snapshot.readiness(), func(r readiness) bool {
		return r.phase != done && (r.phase != failing || r.worst.Reason == l.said[r.name].reason)
	}))
}

// Changes has a line for each cluster that has changed in any way.
func (l *ReadyLines) Changes(snapshot *Snapshot) string { return l.say(snapshot.readiness()) }

func (l *ReadyLines) say(clusters []readiness) string {
	if l.said == nil {
		l.said = map[string]said{}
	}
	var b strings.Builder
	for _, r := range clusters {
		line := join(", ", string(r.worst.Health), fmt.Sprintf("%d/%d ready", r.good, r.total), cutMiddle(whyUnready(&r.worst), maxMessageColumns))
		if line != l.said[r.name].line {
			l.said[r.name] = said{line, r.worst.Reason}
			b.WriteString(Clean(r.name) + ": " + line + "\n")
		}
	}
	return b.String()
}
