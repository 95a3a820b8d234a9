package view

import (
	"fmt"

	"github.com/mcsync/mcsync/rsync"
)

// RolloutLine says how far a rollout has got.
func RolloutLine(r rsync.Rollout) string {
	if r.Passed && r.Total+r.Held == 0 && !r.Paused {
		return "this revision changes no cluster"
	}
	text := fmt.Sprintf("step %d of %d", r.Step, r.StepCount)
	if r.Stage != "" {
		text += ", in stage " + r.Stage
	}
	switch {
	case r.StopMessage != "":
		text = "stopped at " + text
	case r.Passed && r.Paused:
		text = "passed, and paused for the clusters that are left"
	case r.Passed:
		text = "passed"
	case r.Paused:
		text = "paused at " + text
	}
	return join(", ", text, readyOf(r.Ready, r.Total), exceptions(r.Failed, r.Deferred, r.Closed, r.Held))
}

// RolloutName is what to call a rollout after "the".
func RolloutName(r rsync.Rollout) string { return join(" of ", "rollout", r.App) }

func readyOf(ready, total int) string {
	if total == 0 {
		return ""
	}
	return fmt.Sprintf("%d of %d ready", ready, total)
}

// exceptions counts the clusters that a rollout has lost, or goes on without.
func exceptions(failed, deferred, closed, held int) (text string) {
	for i, n := range []int{failed, deferred, closed, held} {
		if n > 0 {
			text = join(", ", text, fmt.Sprint(n, " ", [...]string{"failed", "deferred", "closed", "held"}[i]))
		}
	}
	return text
}

func rolloutColour(r rsync.Rollout) colour {
	switch {
	case r.StopMessage != "":
		return red
	case r.Paused:
		return yellow
	case r.Passed:
		return green
	default:
		return cyan
	}
}
