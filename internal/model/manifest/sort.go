package manifest

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// otherKinds stands in installOrder for every kind that is not listed.
const otherKinds = "*"

// installOrder is Helm's, except that webhook configurations follow the custom
// kinds as well: a webhook refuses requests until it is served, and serving it
// may take a custom resource, such as its certificate. An APIService follows the
// workloads that serve it, and precedes the kinds that it may add.
var installOrder = []string{
	"PriorityClass.scheduling.k8s.io",
	"Namespace",
	"NetworkPolicy.networking.k8s.io",
	"ResourceQuota",
	"LimitRange",
	"PodSecurityPolicy.policy",
	"PodDisruptionBudget.policy",
	"ServiceAccount",
	"Secret",
	"ConfigMap",
	"StorageClass.storage.k8s.io",
	"PersistentVolume",
	"PersistentVolumeClaim",
	"CustomResourceDefinition.apiextensions.k8s.io",
	"ClusterRole.rbac.authorization.k8s.io",
	"ClusterRoleBinding.rbac.authorization.k8s.io",
	"Role.rbac.authorization.k8s.io",
	"RoleBinding.rbac.authorization.k8s.io",
	"Service",
	"DaemonSet.apps",
	"Pod",
	"ReplicationController",
	"ReplicaSet.apps",
	"Deployment.apps",
	"HorizontalPodAutoscaler.autoscaling",
	"StatefulSet.apps",
	"Job.batch",
	"CronJob.batch",
	"IngressClass.networking.k8s.io",
	"Ingress.networking.k8s.io",
	"APIService.apiregistration.k8s.io",
	otherKinds,
	"MutatingWebhookConfiguration.admissionregistration.k8s.io",
	"ValidatingWebhookConfiguration.admissionregistration.k8s.io",
}

var ranks = func() map[schema.GroupKind]int {
	ranks := make(map[schema.GroupKind]int, len(installOrder))
	for i, kind := range installOrder {
		ranks[schema.ParseGroupKind(kind)] = i
	}
	return ranks
}()

// SortByKind puts objects in the order in which to install them: the kinds that
// Helm knows in its order, then the others by name, then admission webhook
// configurations. Objects of one kind keep their order.
func SortByKind(objects []*Object) {
	slices.SortStableFunc(objects, func(a, b *Object) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Group, b.Group))
	})
}

// IsPrerequisite reports whether the object's kind is installed ahead of Services and
// workloads, as accounts, configuration and storage are.
func (o *Object) IsPrerequisite() bool { return rank(o) < ranks[schema.GroupKind{Kind: "Service"}] }

func rank(o *Object) int {
	if rank, ok := ranks[o.GroupKind()]; ok {
		return rank
	}
	return ranks[schema.GroupKind{Kind: otherKinds}]
}
