package health

import (
	"encoding/json"
	"strings"
)

// judgeAutoscaler calls a HorizontalPodAutoscaler Ready once it can both read its metrics and scale its target.
func judgeAutoscaler(autoscaler fields) Verdict {
	// autoscaling/v1 has no field for the conditions.
	var annotated []any
	if json.Unmarshal([]byte(autoscaler.text("metadata", "annotations", "autoscaling.alpha.kubernetes.io/conditions")), &annotated) == nil {
		autoscaler = fields{"metadata": autoscaler["metadata"], "status": map[string]any{"conditions": annotated}}
	}
	able, active := autoscaler.current("AbleToScale"), autoscaler.current("ScalingActive")
	switch {
	case able.fails():
		return able.explains(unhealthy)
	case active.holds(), active.reason == "ScalingDisabled":
		// Scaling is disabled while someone keeps the target at zero replicas.
		return ready()
	case strings.HasPrefix(active.reason, "FailedGet"):
		// New pods have no metrics for their first minute, which looks the same as having none for good.
		return active.explains(notReady)
	case active.fails():
		return active.explains(unhealthy)
	default:
		return progressing(reasonNoStatus, "its controller has not read its metrics yet")
	}
}
