package coordinate

import (
	"cmp"
	"fmt"

	"github.com/mcsync/mcsync/internal/model/state"
)

// A stage's gate counts clusters. That is not enough where apps share it, or where a hold takes a cluster out of the
// count, as one does that is made to debug a crash. So each app that changes in a stage also needs a cluster there that vouches for it.

// attempt is how the changes to one app stand in one stage.
type attempt struct {
	// changes is set if it has any there, and vouched if a cluster that counts has them.
	changes, vouched bool
	// hopeful is set if some cluster may yet vouch. failed is the first that will not.
	hopeful bool
	failed  *target
}

// attempts returns an app's by stage, and the last stage in which a cluster has yet to get its changes, or -1.
func (c *Coordinator) attempts(a *app) (all []attempt, lastDue int) {
	all, lastDue = make([]attempt, len(a.rollout.Stages)+1), -1
	for _, t := range a.targets {
		if t.Role != Wanted || t.Repeats || t.Progress == Unchanged && !t.Interim || a.exempt() {
			continue
		}
		at := &all[t.cue.group.Stage]
		switch at.changes = true; {
		case t.Phase.Unsuccessful():
			at.failed = cmp.Or(at.failed, t)
		case t.lacksRevision():
			at.hopeful, lastDue = true, max(lastDue, t.cue.group.Stage)
		default:
			at.hopeful, at.vouched = true, at.vouched || c.holdOn(t) == ""
		}
	}
	return all, lastDue
}

// untried reports whether some app would get further than a stage in which no cluster vouches for it, and has the rollout say so or stop.
// It asks about the stages before that of the group with an index and, if that group's is about to be left, about that too.
func (c *Coordinator) untried(r *rollout, i int, leaving bool) bool {
	current, last := r.groups[i].id.Stage, i == len(r.groups)-1
	leaving = leaving && (last || r.groups[i+1].id.Stage != current)
	for _, a := range r.apps {
		all, lastDue := c.attempts(a)
		anywhere := false
		for stage, at := range all[:current+1] {
			anywhere = anywhere || at.vouched
			// The clusters that the last stage passes over get what any stage has vouched for.
			goesOn := lastDue > stage || last && stage == current && lastDue == stage && !anywhere
			promoted := r.anyInStage(stage, func(g *group) bool { return r.promoted[g.id] })
			if !at.changes || at.vouched || !goesOn || promoted || stage == current && !leaving {
				continue
			}
			name := r.Stage(stage).Name
			if !at.hopeful {
				r.status.Stopped = fmt.Sprintf("%s failed on all its clusters in stage %s, first %s: %s", a.Name, name, at.failed.path.Cluster, at.failed.Failure)
			}
			message := fmt.Sprintf("no cluster of stage %s vouches for %s, since those that have it are held, closed or offline", name, a.Name)
			r.round, r.activity = 0, activity{state: state.StageWaiting, message: message, stalled: message}
			return true
		}
	}
	return false
}
