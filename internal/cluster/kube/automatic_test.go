package kube

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/mcsync/mcsync/internal/cluster/clustertest"
	"github.com/mcsync/mcsync/internal/cluster/kubejson"
	"github.com/mcsync/mcsync/internal/cluster/ownership"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// The objects are made on a real server, since its managedFields are what tells a platform's from a user's.
func TestAPlatformsObjectsAreNoOccupantsAndAUsersAlwaysAre(t *testing.T) {
	s := newServer(t)
	object := func(kind, metadata, rest string) string {
		version := "v1"
		switch kind {
		case "RoleBinding":
			version, rest = "rbac.authorization.k8s.io/v1", "roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}"
		case "NetworkPolicy":
			version = "networking.k8s.io/v1"
		}
		return fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {name: %s}, %s}", version, kind, metadata, rest)
	}
	const (
		kubectl    = "kubectl-create"
		data       = "data: {key: eA==}"
		pullSecret = ", annotations: {openshift.io/internal-registry-auth-token.service-account: builder}"
		bundle     = ", ownerReferences: [{apiVersion: trust.cert-manager.io/v1alpha1, kind: Bundle, name: b, uid: u, controller: true}]"
		generated  = ", labels: {generate.kyverno.io/trigger-kind: Namespace}"
		member     = ", labels: {authz.cluster.cattle.io/rtb-owner-updated: p}"
	)
	// Each object stays, and so the order matters.
	for _, tt := range []struct {
		manager, manifest string
		automatic         bool
	}{
		{"service-ca-operator", object("ConfigMap", "openshift-service-ca.crt", "data: {service-ca.crt: x}"), true},
		{"pilot-discovery", object("ConfigMap", "istio-ca-root-cert", "data: {root-cert.pem: x}"), true},
		{"terraform", object("ConfigMap", "istio-ca-crl", "data: {ca-crl.pem: x, notes: mine}"), false},
		{"tekton", object("ConfigMap", "config-service-cabundle, labels: {app.kubernetes.io/part-of: tekton-pipelines}", ""), true},
		{"terraform", object("ConfigMap", "config-trusted-cabundle", "data: {ca-bundle.crt: x}"), false},
		{kubectl, object("Secret", "istio-ca-root-cert", data), false},

		{kubectl, object("ServiceAccount", "builder", ""), false},
		{"openshift-controller-manager", object("RoleBinding", "'system:deployers'", ""), true},
		{"openshift-controller-manager", object("ServiceAccount", "deployer", ""), true},
		{"tekton", object("RoleBinding", "pipelines-scc-rolebinding", ""), true},
		{"helm", object("ServiceAccount", "pipeline, labels: {team: a}", ""), false},
		{kubectl, object("RoleBinding", "admin", ""), false},
		{"openshift.io/image-registry-pull-secrets_service-account-controller", object("Secret", "builder-dockercfg-a"+pullSecret, data), true},
		{"openshift-controller-manager", object("Secret", "builder-dockercfg-b, annotations: {kubernetes.io/service-account.name: builder}", data), true},
		{kubectl, object("Secret", "builder-dockercfg-c"+pullSecret, data), false},

		{"trust-manager", object("ConfigMap", "linkerd-identity-trust-roots"+bundle, data), true},
		{kubectl, object("ConfigMap", "copy, labels: {trust.cert-manager.io/bundle: b}", data), false},
		{"rancher", object("RoleBinding", "rb-a"+member, ""), true},
		{kubectl, object("RoleBinding", "rb-b"+member, ""), false},
		{"rancher", object("NetworkPolicy", "np-default, labels: {field.cattle.io/projectId: p}", ""), true},
		{"rancher", object("Secret", "typed-in, labels: {cattle.io/creator: norman}", data), false},
		{"rancher", object("Secret", "shared, annotations: {management.cattle.io/project-scoped-secret-copy: 'true'}", data), true},
		{"kyverno", object("NetworkPolicy", "deny"+generated, ""), true},
		{kubectl, object("ConfigMap", "copied"+generated, data), false},
		{"kustomize-controller", object("Secret", "by-flux"+generated, data), false},
		{"Terraform", object("Secret", "by-terraform"+generated, data), false},
		{ownership.FieldManager, object("Secret", "kept"+generated, data), false},
		{"kyverno", object("PersistentVolumeClaim", "disk"+generated, "spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}"), false},
	} {
		u, o := s.parse(tt.manifest)
		made, err := s.direct.do(clustertest.Permitted(t.Context()), request{
			method: http.MethodPost, path: o.resource.collection(s.ns), query: url.Values{"fieldManager": {tt.manager}},
			contentType: "application/json", body: kubejson.Encode(u),
		})
		var item metav1.PartialObjectMetadata
		if err != nil || yaml.Unmarshal(made.body, &item) != nil {
			t.Fatalf("%s: %v", tt.manifest, err)
		}
		if got, err := s.direct.automatic(t.Context(), o.resource, &item); got != tt.automatic || err != nil {
			t.Errorf("%s by %s: got %v, %v", tt.manifest, tt.manager, got, err)
		}
	}
}

func TestAGeneratedObjectThatSomeoneHasFilledInIsAnOccupant(t *testing.T) {
	s := newServer(t)
	u, o := s.parse(te.WithMetadata(te.ConfigMap("settings", "1"), "labels: {generate.kyverno.io/trigger-kind: Namespace}"))
	if _, err := s.direct.do(clustertest.Permitted(t.Context()), request{
		method: http.MethodPost, path: o.resource.collection(s.ns), query: url.Values{"fieldManager": {"kyverno"}},
		contentType: "application/json", body: kubejson.Encode(u),
	}); err != nil {
		t.Fatal(err)
	}
	if occupant, err := s.direct.namespaceOccupant(t.Context(), s.ns); occupant != "" {
		t.Errorf("as it was generated: got %q, %v", occupant, err)
	}
	s.kube.Patch("ConfigMap", "settings", `{"data":{"more":"x"}}`)
	if occupant, err := s.direct.namespaceOccupant(t.Context(), s.ns); !strings.HasSuffix(occupant, "/settings") {
		t.Errorf("once it was changed: got %q, %v", occupant, err)
	}
}
