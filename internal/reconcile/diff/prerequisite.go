package diff

import (
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
)

// prerequisites are the kinds by which an API server judges other objects, each with words of the refusal that it causes.
// Such refusals have no code of their own.
var prerequisites = []struct {
	words []string
	kinds []string
	// changed is set if only a change can lift the refusal, and a new object cannot.
	changed bool
}{
	{[]string{"exceeded quota", "failed quota", "status unknown for quota"}, []string{"ResourceQuota"}, true},
	{[]string{"failed quota", "usage per ", "limit to request ratio"}, []string{"LimitRange"}, false},
	{[]string{"error looking up service account"}, []string{"ServiceAccount", "Namespace"}, false},
	{[]string{"no PriorityClass"}, []string{"PriorityClass"}, false},
	{[]string{`RuntimeClass "`}, []string{"RuntimeClass"}, false},
	{[]string{"violates PodSecurity"}, []string{"Namespace"}, true},
	{[]string{"must support resize"}, []string{"StorageClass"}, false},
	{[]string{`roles.rbac.authorization.k8s.io "`}, []string{"Role", "ClusterRole"}, false},
	{[]string{"admission webhook ", "failed calling webhook"}, []string{"ValidatingWebhookConfiguration", "MutatingWebhookConfiguration"}, true},
	{[]string{"ValidatingAdmissionPolicy "}, []string{"ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding"}, true},
}

// excuse says why a refusal may not hold once the run's earlier changes are real. It is empty if none of them bears on it.
func (c *dryRunConn) excuse(ref cluster.Ref, fault *cluster.Fault) string {
	_, redefined := c.definitionOf(ref.GroupKind())
	if redefined && (fault.Reason == appcontext.ReasonUnknownKind || fault.Reason == appcontext.ReasonInvalid) {
		return "the cluster can check it only once its CRD is applied"
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	var names []string
	for _, p := range prerequisites {
		if !slices.ContainsFunc(p.words, func(words string) bool { return strings.Contains(fault.Message, words) }) {
			continue
		}
		for id, e := range c.effects {
			inScope := id.Namespace == ref.Namespace || id.Namespace == "" && (!id.IsNamespace() || id.Name == ref.Namespace)
			if inScope && slices.Contains(p.kinds, id.Kind) && (!p.changed || !e.created) && id != ref.Identity {
				names = append(names, id.String())
			}
		}
	}
	if names == nil {
		return ""
	}
	return "the cluster refuses it now, and can check it again only once " + slices.Min(names) + " is applied: " + fault.Message
}
