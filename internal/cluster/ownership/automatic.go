package ownership

import (
	"encoding/json"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

// Kubernetes and the platforms around it put objects into every namespace, and would make them again.
// Those do not keep a namespace from being deleted. A mistake here deletes a user's object, so a name
// that a user might choose, or a label that a copy would carry too, is never enough by itself.

const (
	openShiftControllers = "openshift-controller-manager"
	// Since OpenShift 4.16, several controllers whose names begin so keep each account's pull secret.
	openShiftPullSecrets = "openshift.io/image-registry-pull-secrets_" //nolint:gosec // It is a field manager's name.
	openShiftAccountKey  = "openshift.io/internal-registry-auth-token.service-account"
)

// openShiftAccounts has the RoleBinding that OpenShift makes along with each of its ServiceAccounts.
var openShiftAccounts = map[string]string{
	"builder":  "system:image-builders",
	"deployer": "system:deployers",
	"pipeline": "pipelines-scc-rolebinding",
}

var openShiftBindings = []string{
	"system:image-builders", "system:deployers", "system:image-pullers", "pipelines-scc-rolebinding", "openshift-pipelines-edit",
}

// caBundles are the ConfigMaps in which platforms publish their certificate authorities.
var caBundles = map[string]struct {
	// keys are all that it holds.
	keys []string
	// partOf is its label app.kubernetes.io/part-of, where the name alone does not say whose it is.
	partOf string
}{
	"openshift-service-ca.crt": {keys: []string{"service-ca.crt"}},
	"odh-trusted-ca-bundle":    {keys: []string{"ca-bundle.crt", "odh-ca-bundle.crt"}, partOf: "opendatahub-operator"},
	"config-service-cabundle":  {keys: []string{"service-ca.crt"}, partOf: "tekton-pipelines"},
	"config-trusted-cabundle":  {keys: []string{"ca-bundle.crt"}, partOf: "tekton-pipelines"},
	"istio-ca-root-cert":       {keys: []string{"root-cert.pem"}},
	"istio-ca-crl":             {keys: []string{"ca-crl.pem"}},
}

// Automatic reports whether a platform has put an object into its namespace. If the object
// alone cannot show that, it returns a RoleBinding, and the object is automatic if that exists.
func Automatic(kind schema.GroupKind, item *metav1.PartialObjectMetadata) (automatic bool, ifExists *cluster.Ref) {
	if item.Annotations[cluster.OwnersAnnotation] != "" {
		return false, nil
	}
	binding, known := openShiftAccounts[item.Name]
	if kind.String() != "ServiceAccount" || !known || declared(item) {
		return selfEvident(kind.String(), item), nil
	}
	if slices.ContainsFunc(item.ManagedFields, func(e metav1.ManagedFieldsEntry) bool { return e.Manager == openShiftControllers }) && byControllers(item) {
		return true, nil
	}
	// An account that was made empty has no field managers, so only its binding tells it from a user's.
	id := manifest.Identity{Group: rbacv1.GroupName, Kind: "RoleBinding", Namespace: item.Namespace, Name: binding}
	return false, &cluster.Ref{Identity: id, Version: "v1"}
}

// selfEvident reports whether an object's own metadata shows it to be automatic.
func selfEvident(kind string, item *metav1.PartialObjectMetadata) bool {
	switch kind {
	case "ServiceAccount":
		return item.Name == "default"
	case "ConfigMap":
		return item.Name == "kube-root-ca.crt" || isCABundle(item) || byTrustManager(item) || byKyverno(item)
	case "Secret":
		// Before 1.24 every account got a token, and on OpenShift it gets a pull secret.
		ofAccount := item.Annotations[corev1.ServiceAccountNameKey] != "" || item.Annotations[openShiftAccountKey] != ""
		ofProject := item.Annotations["management.cattle.io/project-scoped-secret-copy"] == "true" && untouched(item)
		return ofAccount && byControllers(item) || ofProject || byTrustManager(item) || byKyverno(item)
	case "Endpoints":
		// They follow their Service, but have no owner reference to say so.
		return byControllers(item)
	case "RoleBinding.rbac.authorization.k8s.io":
		return slices.Contains(openShiftBindings, item.Name) || isRancherBinding(item) || byKyverno(item)
	case "RoleBinding.authorization.openshift.io", "Role.authorization.openshift.io":
		// These are second views of the RBAC objects, which are judged themselves.
		return true
	case "NetworkPolicy.networking.k8s.io":
		isolatesProject := item.Name == "np-default" && item.Labels["field.cattle.io/projectId"] != "" && untouched(item)
		return isolatesProject || byKyverno(item)
	case "ResourceQuota", "LimitRange", "Role.rbac.authorization.k8s.io":
		return byKyverno(item)
	case "ClusterServiceVersion.operators.coreos.com":
		// The Operator Lifecycle Manager copies it to each namespace that its operator serves.
		return item.Labels["olm.copiedFrom"] != ""
	}
	return false
}

func isCABundle(item *metav1.PartialObjectMetadata) bool {
	bundle, known := caBundles[item.Name]
	if !known || bundle.partOf != "" && item.Labels["app.kubernetes.io/part-of"] != bundle.partOf {
		return false
	}
	return !slices.ContainsFunc(item.ManagedFields, func(e metav1.ManagedFieldsEntry) bool {
		var fields fieldSet
		if e.FieldsV1 != nil && json.Unmarshal(e.FieldsV1.GetRawBytes(), &fields) != nil {
			return true
		}
		text, _ := fields.child("f:data")
		binary, _ := fields.child("f:binaryData")
		return slices.ContainsFunc(text.union(binary).keys(), func(key string) bool {
			return !slices.Contains(bundle.keys, strings.TrimPrefix(key, "f:"))
		})
	})
}

// byTrustManager recognises a copy of a trust-manager Bundle. That is also how Linkerd's trust roots reach other
// namespaces.
func byTrustManager(item *metav1.PartialObjectMetadata) bool {
	owner := metav1.GetControllerOf(item)
	return owner != nil && owner.Kind == "Bundle" && strings.HasPrefix(owner.APIVersion, "trust.cert-manager.io/") && untouched(item)
}

// byKyverno recognises an object that a Kyverno policy generates for each new namespace.
func byKyverno(item *metav1.PartialObjectMetadata) bool {
	return item.Labels["generate.kyverno.io/trigger-kind"] == "Namespace" && untouched(item)
}

// isRancherBinding recognises the bindings that give the members of a Rancher project their roles in each of its
// namespaces.
func isRancherBinding(item *metav1.PartialObjectMetadata) bool {
	for key := range item.Labels {
		if strings.HasPrefix(key, "authz.cluster.cattle.io/rtb-owner") || strings.HasPrefix(key, "authz.cluster.cattle.io/prtb-owner") {
			return untouched(item)
		}
	}
	return false
}

// deployTools are the field managers of tools that write what a user has declared, beside those that count as a hand.
var deployTools = []string{
	"kustomize-controller", "helm-controller", "argocd", "terraform", "hashicorp", "pulumi", "kapp", "openapi-generator", "fleetagent",
}

// declared reports whether someone has made the object from a manifest, or has edited it by hand.
func declared(item *metav1.PartialObjectMetadata) bool {
	for _, key := range []string{corev1.LastAppliedConfigAnnotation, "meta.helm.sh/release-name", "argocd.argoproj.io/tracking-id"} {
		if item.Annotations[key] != "" {
			return true
		}
	}
	return slices.ContainsFunc(item.ManagedFields, func(e metav1.ManagedFieldsEntry) bool {
		name := strings.ToLower(e.Manager)
		byTool := slices.ContainsFunc(deployTools, func(tool string) bool { return strings.HasPrefix(name, tool) })
		return byTool || e.Manager == FieldManager || manager{name: e.Manager}.isHand()
	})
}

// untouched reports whether only one controller has written the object. It is false for an object without
// managedFields, since nothing then shows who has.
func untouched(item *metav1.PartialObjectMetadata) bool {
	return len(item.ManagedFields) > 0 && !declared(item) && !slices.ContainsFunc(item.ManagedFields, func(e metav1.ManagedFieldsEntry) bool {
		return e.Manager != item.ManagedFields[0].Manager
	})
}

// byControllers reports whether only the control plane has written the object.
func byControllers(item *metav1.PartialObjectMetadata) bool {
	controllers := []string{"kube-controller-manager", "kube-apiserver", "k3s", openShiftControllers}
	return len(item.ManagedFields) > 0 && !slices.ContainsFunc(item.ManagedFields, func(e metav1.ManagedFieldsEntry) bool {
		return !slices.Contains(controllers, e.Manager) && !strings.HasPrefix(e.Manager, openShiftPullSecrets)
	})
}
