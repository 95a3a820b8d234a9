package history

import (
	"slices"
	"strings"
	"time"
)

// Figures say how much a history put to the test.
type Figures struct {
	Calls, Accepted int
	// Outcomes counts the final statuses of runs, by state.
	Outcomes map[string]int
	// Writes are the replicas' and the agents' requests to clusters. Deletes and Jobs took effect.
	Writes, Deletes, Jobs int
	// Installs and Farewells are the starts of install and delete hooks.
	Installs, Farewells int
	// Renames counts the events which say that an installation goes on under other names.
	Renames int
	// Linked are the agents' writes for the replica that had their link, and Relayed those for another.
	Linked, Relayed int
	// Revisions are etcd's, and Attributed those whose replica is known.
	Revisions, Attributed int
	// Takeovers has, for each kill of a replica that had work, how long the last of it took
	// to be claimed again, in rising order. Troubled has those that a fault of etcd overlapped.
	Takeovers, Troubled []time.Duration
}

// Measure counts what a history holds.
func Measure(h *History) Figures {
	c := newChecker(h)
	f := Figures{Calls: len(h.Calls), Revisions: len(c.revisions), Outcomes: map[string]int{}}
	count := func(n *int, counts bool) {
		if counts {
			*n++
		}
	}
	for _, call := range h.Calls {
		count(&f.Accepted, call.Error == "")
	}
	for _, w := range h.Writes {
		count(&f.Writes, w.By != Someone)
		count(&f.Deletes, w.By != Someone && w.deletes())
		count(&f.Jobs, w.Object.Kind == "Job" && w.creates())
		count(&f.Installs, c.roles[w.Object] == InstallHook && w.creates())
		count(&f.Farewells, c.roles[w.Object] == DeleteHook && w.creates())
		if w.Pulled {
			relayed, known := c.relayed(w)
			count(&f.Relayed, relayed)
			count(&f.Linked, known && !relayed)
		}
	}
	for _, r := range c.revisions {
		count(&f.Attributed, r.by != "")
	}
	for _, change := range h.Changes {
		if strings.HasPrefix(change.Key, "/mcsync/event/") {
			f.Renames += strings.Count(change.Value, `"Renamed"`)
		}
		if s := parse[status](change.Value); statusPattern.MatchString(change.Key) && s.Run > 0 &&
			slices.Contains([]string{"Instantiated", "Terminated", "Failed"}, s.Status) {
			f.Outcomes[s.Status]++
		}
	}
	for _, kill := range h.Faults {
		switch took := c.takeover(kill); {
		case took == 0:
		case slices.ContainsFunc(h.Faults, func(o Fault) bool { return o.Etcd && o.Start < kill.Start+took && o.End > kill.Start }):
			f.Troubled = append(f.Troubled, took)
		default:
			f.Takeovers = append(f.Takeovers, took)
		}
	}
	slices.Sort(f.Takeovers)
	slices.Sort(f.Troubled)
	return f
}

func (c *checker) takeover(kill Fault) (longest time.Duration) {
	for key, claims := range c.keys {
		if kill.Killed == "" || !workerPattern.MatchString(key) {
			continue
		}
		for i, v := range claims[:len(claims)-1] {
			if c.leases[v.Lease].By == kill.Killed && v.mayHold(kill.Start, kill.Start) && v.until.by == "" {
				longest = max(longest, claims[i+1].from.latest-kill.Start)
			}
		}
	}
	return longest
}
