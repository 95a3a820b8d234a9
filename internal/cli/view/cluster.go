package view

import (
	"maps"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
)

// phase is how a cluster is getting on. The lower it is, the more attention it deserves.
type phase int

const (
	failing phase = iota
	retrying
	working
	// unreached is for a cluster that a stopped rollout has left alone.
	unreached
	done
)

func phaseOf(status appcontext.Status) phase {
	switch c := counts(status); {
	case leftAlone(appcontext.LevelCluster, status, nil):
		return unreached
	case status.State == appcontext.Failed || c.Failed > 0:
		return failing
	case c.Retrying > 0 || status.Reason == appcontext.ReasonDeferred:
		return retrying
	case status.State.Final():
		return done
	default:
		return working
	}
}

func (p phase) colour() colour {
	return [...]colour{failing: red, retrying: yellow, working: cyan, unreached: yellow, done: green}[p]
}

// cluster is the sum of every app's status on one cluster.
type cluster struct {
	name   string
	status appcontext.Status
}

// clusters returns the sums in the order of their names.
func (s *Snapshot) clusters() []cluster {
	parts := map[string][]appcontext.Status{}
	for _, app := range s.root.names() {
		for name, n := range s.root.children[app].children {
			if n.status == nil {
				continue
			}
			part := *n.status
			// A line that begins with the cluster's name has no room to say it again.
			if rest, ok := strings.CutPrefix(part.Message, app+" on "+name+": "); ok {
				part.Message = app + ": " + rest
			}
			parts[name] = append(parts[name], part)
		}
	}
	var clusters []cluster
	for _, name := range slices.SortedFunc(maps.Keys(parts), compareNames) {
		clusters = append(clusters, cluster{name, sum(parts[name])})
	}
	return clusters
}

// sum takes its reason from the worst part, and is final only once all parts are.
func sum(parts []appcontext.Status) appcontext.Status {
	total := slices.MinFunc(parts, func(a, b appcontext.Status) int { return urgency(a) - urgency(b) })
	total.Counts = nil
	for _, part := range parts {
		if !part.State.Final() {
			total.State = part.State
		}
		if part.Counts == nil {
			continue
		}
		c := counts(total)
		c.Pending += part.Counts.Pending
		c.Retrying += part.Counts.Retrying
		c.Applied += part.Counts.Applied
		c.Failed += part.Counts.Failed
		c.Deleted += part.Counts.Deleted
		total.Counts = &c
	}
	return total
}

// urgency puts, within a phase, a status that gives a cause before one that gives none.
func urgency(status appcontext.Status) int {
	rank := 2 * int(phaseOf(status))
	if status.Reason == "" || status.Reason == appcontext.ReasonDependencyFailed {
		rank++
	}
	return rank
}
