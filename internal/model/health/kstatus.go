package health

import (
	"fmt"
	"maps"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/cli-utils/pkg/kstatus/status"
)

// kstatus judges obj by the conventions that the kstatus library knows.
func kstatus(obj fields) (v Verdict) {
	// The library asserts types unchecked, and one object must not end the server.
	defer func() {
		if p := recover(); p != nil {
			v = unknown(reasonUnreadable, fmt.Sprint("cannot read the status: ", p))
		}
	}()
	result, err := status.Compute(conventional(obj))
	if err != nil {
		return unknown(reasonUnreadable, "cannot read the status: "+err.Error())
	}
	switch result.Status {
	case status.CurrentStatus:
		return ready()
	case status.FailedStatus:
		v = unhealthy
	default:
		v = notReady
	}
	var reason string
	if len(result.Conditions) > 0 {
		reason = result.Conditions[0].Reason
	}
	return v.because(reason, result.Message)
}

// conventional is a shallow copy of obj with its generations and conditions in
// the only shape that the library accepts. The generations agree, because Judge
// has already compared them.
func conventional(obj fields) *unstructured.Unstructured {
	var conditions []any
	for _, c := range obj.conditions() {
		if c.reason == string(reasonDeadline) {
			continue // It would fail on one that [missedDeadline] has found to be stale.
		}
		conditions = append(conditions, map[string]any{
			"type": c.kind, "status": c.status, "reason": c.reason, "message": c.message,
		})
	}
	tidy := map[string]any{}
	maps.Copy(tidy, obj.object("status"))
	tidy["conditions"], tidy["observedGeneration"] = conditions, int64(1)
	return &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": obj["apiVersion"],
		"kind":       obj["kind"],
		"metadata":   map[string]any{"generation": int64(1)},
		"spec":       obj["spec"],
		"status":     tidy,
	}}
}
