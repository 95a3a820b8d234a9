package view

import (
	"fmt"

	"github.com/mcsync/mcsync/rsync"
)

// RolloutLine says how far a rollout has got.
func RolloutLine(r rsync.Rollout) string {
	if r.Passed && r.Total == 0 && !r.Paused {
		return "this revision changes no cluster"
	}
	text := fmt.Sprintf("step %d of %d", r.Step, r.StepCount)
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
	if r.Total > 0 {
		text += fmt.Sprintf(", %d of %d ready", r.Ready, r.Total)
	}
	if r.Failed > 0 {
		text += fmt.Sprintf(", %d failed", r.Failed)
	}
	if r.Deferred > 0 {
		text += fmt.Sprintf(", %d deferred", r.Deferred)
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
