package e2e

import (
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// A new pod may wait for the old ones to go. This renders with no cluster to look at, as Argo CD does.
func TestTheChartsOldPodsNeverWaitForNewOnes(t *testing.T) {
	const values = "image: i, server: {tlsSecret: t, accessSecret: a, keySecret: k, replicas: 3, etcd: {endpoints: ['http://e:1']}}"
	deployment := objectsIn(t, must(renderOwnChart(t, "ns", values))(t))["Deployment ns/mcsync-x"]
	got, _, err := unstructured.NestedString(deployment, "spec", "strategy", "rollingUpdate", "maxUnavailable")
	if got != "100%" {
		t.Errorf("maxUnavailable is %q, want 100%%: %v", got, err)
	}
}
