package coordinate

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/mcsync/mcsync/internal/model/state"
)

// proven returns those of a group's Ready clusters that have been through its soak and its checks. The checks begin once enough have soaked.
func (c *Coordinator) proven(r *rollout, g *group, need int) []*member {
	members := g.ready
	if g.Soak > 0 {
		members = c.soaked(r, g, need)
	}
	if len(members) < need || g.Checks == nil {
		return members
	}
	a := activity{state: state.StageChecking, checked: members}
	var passed []*member
	for _, m := range members {
		for _, t := range m.counted {
			a.since = latest(a.since, t.AppliedAt)
		}
		switch checks := m.counted[0].Checks; {
		case checks.Passed:
			passed = append(passed, m)
		case a.message == "" && checks.Waiting != "":
			a.message, a.until = m.cluster+": "+checks.Waiting, checks.Until
		}
	}
	r.activity = a
	return passed
}

// soaked returns those of a group's Ready clusters that have been watched, with no trouble, for the whole of its soak.
func (c *Coordinator) soaked(r *rollout, g *group, need int) []*member {
	watched := slices.DeleteFunc(slices.Clone(g.ready), func(m *member) bool { return m.watchedSince().IsZero() })
	slices.SortStableFunc(watched, func(a, b *member) int { return a.watchedSince().Compare(b.watchedSince()) })
	end := func(i int) time.Time { return watched[i].watchedSince().Add(g.Soak) }
	done := 0
	for done < len(watched) && !c.now.Before(end(done)) {
		done++
	}

	r.activity = activity{state: state.StageSoaking, message: fmt.Sprintf("its clusters must stay Ready for %v", g.Soak)}
	if next := max(done, need-1); next < len(watched) {
		c.wakeAt(watched[next].counted[0], end(next))
	}
	if need <= len(watched) {
		r.activity.until = end(need - 1).UTC()
	}
	if t := g.lastTroubled(); t != nil {
		r.activity.message += fmt.Sprintf("; that began again after trouble on %s: %s", t.path.Cluster, t.Watch.Trouble)
	}
	return watched[:done]
}

// watchedSince is zero unless all of the cluster's targets are being watched.
func (m *member) watchedSince() (since time.Time) {
	for _, t := range m.counted {
		if t.Watch.Since.IsZero() {
			return time.Time{}
		}
		since = latest(since, t.Watch.Since)
	}
	return since
}

// lastTroubled returns the target whose watch has found trouble last, or nil.
func (g *group) lastTroubled() (last *target) {
	for _, m := range g.members {
		for _, t := range m.counted {
			if !t.Watch.Broken.IsZero() && (last == nil || t.Watch.Broken.After(last.Watch.Broken)) {
				last = t
			}
		}
	}
	return last
}

// noteTrouble follows the news of a target's watch. Trouble that returns before a whole timeout has gone by without any is the same trouble.
func (t *target) noteTrouble(now Watch) {
	if now.Broken.Equal(t.Watch.Broken) {
		return
	}
	if now.Broken.IsZero() || !t.Watch.Since.IsZero() && now.Broken.Sub(t.Watch.Since) >= t.app.rollout.Timeout {
		t.troubledSince = time.Time{}
	}
	t.troubledSince = cmp.Or(t.troubledSince, now.Broken)
	// Another server may have seen it begin.
	if since := t.UnreadySince; !now.Broken.IsZero() && !since.IsZero() && since.Before(t.troubledSince) {
		t.troubledSince = since
	}
}

// troubled reports whether the target's watch shows trouble now.
func (t *target) troubled() bool { return t.Watch.Since.IsZero() && !t.Watch.Broken.IsZero() }

// unready is what a group is at that has too few Ready clusters for its gate.
func (g *group) unready(r *rollout) activity {
	for _, m := range g.members {
		if i := slices.IndexFunc(m.counted, (*target).troubled); i >= 0 {
			t := m.counted[i]
			return activity{state: state.StageSoaking, message: fmt.Sprintf("the soak begins again once %s is Ready, and fails if its trouble lasts until %s: %s",
				m.cluster, t.troubledSince.Add(r.Timeout).UTC().Format(time.RFC3339), t.Watch.Trouble)}
		}
	}
	return activity{state: state.StageInProgress, message: g.awaited()}
}

// trial is the verdict on an applied target whose stage soaks or checks it.
func (c *Coordinator) trial(t *target) Verdict {
	r, v := t.app.rollout, Verdict{Action: Wait, Watch: t.cue.watched, Verify: t.cue.verify}
	switch title := r.Title(t.cue.group); {
	case v.Watch && t.troubled() && c.due(t, t.troubledSince.Add(r.Timeout)):
		return Verdict{Action: Fail, Gate: GateSoak, Message: fmt.Sprintf("it has not stayed Ready in its soak, for %v now: %s", r.Timeout, t.Watch.Trouble)}
	case v.Verify != Verification{}:
		v.Gate, v.Message = GateCheck, "stage "+title+" is at its checks"
	default:
		v.Gate, v.Message = GateSoak, fmt.Sprintf("in stage %s it must stay Ready for %v", title, r.Stage(t.cue.group.Stage).Soak)
	}
	return v
}
