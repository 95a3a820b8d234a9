package history

import (
	"maps"
	"slices"
	"time"
)

// transit is how long a request may take to reach the relay after its sender has
// given a lineage up. A sender whose lease expired gets none: it stops a second early.
const transit = time.Second

// etcdWriters checks that whoever wrote a worker's or an observer's key held the lineage.
func (c *checker) etcdWriters() {
	for _, r := range c.revisions {
		holds := func(key string) bool {
			claim, ok := c.at(key, r.number-1)
			return ok && c.leases[claim.Lease].By == r.by
		}
		for _, change := range r.changes {
			if r.by != "" && !c.permitted(change, r, holds) {
				c.report(EtcdFenced, "%s wrote %s at revision %d (%v), and did not hold its lineage", r.by, change.Key, r.number, r.latest)
				break
			}
		}
	}
}

func (c *checker) permitted(change Change, r *revision, holds func(claimKey string) bool) bool {
	if id := idIn(inventoryPattern, change.Key); id != "" {
		return holds(workerKey(id))
	}
	if id := idIn(requestPattern, change.Key); id != "" {
		return !change.Deleted || holds(workerKey(id))
	}
	context := idIn(detailPattern, change.Key)
	if context == "" || change.Deleted {
		return true
	}
	id := c.lineageOf(context, r.number)
	if change.Key == statusKey(context) {
		// Any replica may accept a request, or dismiss a context that is not current.
		return parse[status](change.Value).Run == 0 || r.puts(requestKey(id)) || holds(workerKey(id))
	}
	return holds(workerKey(id)) || holds(observerKey(id))
}

// claim returns the claim on a lineage under which a write can have been sent.
func (c *checker) claim(id string, w Write) (version, bool) {
	if w.Pulled {
		_, v, ok := c.granted(id, w)
		return v, ok
	}
	for _, v := range c.during(workerKey(id), w.Arrived-transit, w.Arrived) {
		if c.leases[v.Lease].By == w.By && c.covers(v, w) {
			return v, true
		}
	}
	return version{}, false
}

// covers reports whether a claim stood when a write arrived, or was given up while that was in transit.
func (c *checker) covers(claim version, w Write) bool {
	return claim.mayHold(w.Arrived, w.Arrived) || c.givenUp(claim) && claim.mayHold(w.Arrived-transit, w.Arrived)
}

// givenUp tells a claim that its holder ended from one that expired, or stands.
func (c *checker) givenUp(claim version) bool {
	lease := c.leases[claim.Lease]
	return claim.until != nil && (claim.until.by == lease.By || lease.Revoked != 0 && lease.Revoked <= claim.until.latest)
}

// clusterWrites checks each write of a replica or an agent, whether or not it took effect.
func (c *checker) clusterWrites() {
	for _, w := range c.Writes {
		if w.By == Someone {
			continue
		}
		var recorded []string
		for id, keys := range c.entries[w.Object] {
			if slices.ContainsFunc(keys, func(key string) bool { return len(c.during(key, w.Arrived-transit, w.Arrived)) > 0 }) {
				recorded = append(recorded, id)
			}
		}
		// A request does not name its lineage, but a change of owners shows it.
		senders := recorded
		if movers := movers(w); len(movers) > 0 {
			senders = movers
		}
		if len(senders) == 0 || !slices.Contains(recorded, senders[0]) {
			c.report(Recorded, "%s came when its lineage's inventory did not have the object", w)
		}
		if len(senders) == 0 {
			senders = slices.Collect(maps.Keys(c.entries[w.Object]))
		}
		switch {
		case len(senders) == 0 || slices.ContainsFunc(senders, func(id string) bool { _, ok := c.claim(id, w); return ok }):
		case w.Pulled:
			c.report(AgentFenced, "%s came with no fresh grant from a replica that still held one of the lineages %v", w, senders)
		default:
			c.report(ClusterFenced, "%s came when it held none of the lineages %v", w, senders)
		}
		if w.Method == "DELETE" && !w.Guarded {
			c.report(Preconditions, "%s did not name a UID and a resource version", w)
		}
		if w.deletes() {
			c.deletion(w)
		}
	}
}

// movers returns the lineages that a write made owners, or else those that it took off.
func movers(w Write) []string {
	only := func(in, notIn *State) []string {
		if in == nil {
			return nil
		}
		return slices.DeleteFunc(slices.Clone(in.Owners), notIn.ownedBy)
	}
	if joined := only(w.After, w.Before); len(joined) > 0 {
		return joined
	}
	return only(w.Before, w.After)
}

func (c *checker) deletion(w Write) {
	switch {
	case !c.ours[w.Before.UID]:
		c.report(OnlyOurs, "%s deleted what someone else had made", w)
	case len(w.Before.Owners) != 1:
		c.report(OnlyOurs, "%s deleted what had the owners %v", w, w.Before.Owners)
	default:
		// A worker may be slow to hear of a new request, so any of its claim will do.
		id, rule := w.Before.Owners[0], OnlyOurs
		if c.roles[w.Object].precious() {
			rule = DataKept
		}
		claim, ok := c.claim(id, w)
		if ok && c.throughout(id, claim.from.earliest, w.Arrived, func(s Spec) bool { return s.keeps(w.Object, w.Before) }) {
			c.report(rule, "%s deleted what lineage %s wanted", w, id)
		}
	}
}

// throughout reports whether every request that a lineage can have had in a span was to apply a spec that matches.
func (c *checker) throughout(id string, from, to Time, match func(Spec) bool) bool {
	return !slices.ContainsFunc(c.during(lineageKey(id), from, to), func(v version) bool {
		l := parse[lineage](v.Value)
		return !l.applies() || !match(c.specs[l.Head.Context])
	})
}

// jobs checks that a Job is created at most once for each time that its spec became the wanted one.
func (c *checker) jobs() {
	for o, writes := range c.writes {
		created := 0
		for _, w := range writes {
			if o.Kind != "Job" || !w.creates() || c.roles[o].hook() {
				continue
			}
			created++
			if turns := c.turns(o, w.End); created > turns {
				c.report(RunsOnce, "%s was its start number %d, and it had been asked for %d times", w, created, turns)
			}
		}
	}
}

func (c *checker) turns(job Object, until Time) (turns int) {
	for id := range c.entries[job] {
		last := ""
		for _, v := range c.during(lineageKey(id), 0, until) {
			l, now := parse[lineage](v.Value), ""
			if l.applies() {
				now = l.Head.Context
			}
			if now != last && slices.Contains(c.specs[now].Jobs, job) {
				turns++
			}
			last = now
		}
	}
	return turns
}
