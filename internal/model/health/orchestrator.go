package health

import (
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
)

// An orchestrator's hooks and dependencies have no timeout, and its charts were written for the original rsync,
// which judged only six kinds. To wait for any other, such as an Ingress whose controller publishes no
// address, would hang a deployment that works. The health that mcsync shows is not affected by this.

// OrchestratorAwaits reports whether an orchestrator's deployment waits for a resource of a kind, or for a hook.
// It does for the kinds that the original rsync judged, and for those that a user has given a rule.
func (r *Rules) OrchestratorAwaits(kind schema.GroupKind, hook bool) bool {
	switch kind {
	case kindDeployment, kindDaemonSet, kindStatefulSet, kindJob, kindPod:
		return true
	default:
		return kind == kindService && !hook || r.rule(kind).decides()
	}
}

// SatisfiesOrchestrator reports whether an orchestrator's deployment goes on past an object with this verdict.
// Like the original rsync, it does not wait for someone to delete the pods of a workload that updates OnDelete.
func (r *Rules) SatisfiesOrchestrator(kind schema.GroupKind, v Verdict) bool {
	return v.Health == appcontext.Ready || !r.OrchestratorAwaits(kind, false) || v.Reason == reasonOnDelete && !r.rule(kind).decides()
}
