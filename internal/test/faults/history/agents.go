package history

import (
	"slices"
	"time"
)

// traffic is an inventory's note of what a cluster may still receive.
type traffic struct {
	Open    bool
	Settles time.Time
}

// granted returns the task of a lineage that can have let an agent write, and the claim
// under which that was sent. That another replica holds the lineage by now is no excuse.
func (c *checker) granted(id string, w Write) (Task, version, bool) {
	earliest := w.Arrived - c.RequestTimeout/2 - transit
	fresh := func(grant Time) bool { return earliest <= grant && grant <= w.Arrived }
	for _, task := range c.tasks[w.Object] {
		if task.Lineage != id || task.Reported != 0 && task.Reported < w.Arrived-transit || !slices.ContainsFunc(task.Grants, fresh) {
			continue
		}
		for _, v := range c.during(workerKey(id), earliest, task.Grants[0]) {
			if c.covers(v, w) || c.givenUp(v) && c.leftUnsure(id, w.Object.Cluster, v) {
				return task, v, true
			}
		}
	}
	return Task{}, version{}, false
}

// leftUnsure reports whether a claim ended with word to the next holder that writes may still come.
func (c *checker) leftUnsure(id, cluster string, claim version) bool {
	note, _ := c.at(trafficKey(id, cluster), claim.until.number)
	t := parse[traffic](note.Value)
	return t.Open || !t.Settles.IsZero()
}

// relayed reports whether an agent's write was for another replica than the one that had its link.
func (c *checker) relayed(w Write) (relayed, known bool) {
	for id := range c.entries[w.Object] {
		if task, claim, ok := c.granted(id, w); ok {
			if c.leases[claim.Lease].By == task.Via {
				return false, true
			}
			relayed = true
		}
	}
	return relayed, relayed
}

// Holder returns the replica that last claimed a lineage, or "".
func Holder(h *History, id string) string {
	key := workerKey(id)
	for _, change := range slices.Backward(h.Changes) {
		if change.Key != key {
			continue
		}
		if i := slices.IndexFunc(h.Leases, func(l Lease) bool { return l.ID == change.Lease }); i >= 0 {
			return h.Leases[i].By
		}
		break
	}
	return ""
}
