package e2e

import (
	"encoding/json"
	"fmt"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestTheChartReplacesAllPodsAtOnceOnlyForANewStoreFormat(t *testing.T) {
	h := newHosting(t)
	etcd := te.Etcd(t)
	serve(t, "--etcd-endpoints", etcd.Endpoint())
	var format struct{ Version int }
	must(0, json.Unmarshal(must(etcd.Client.Get(t.Context(), "/mcsync/format"))(t).Kvs[0].Value, &format))(t)

	upgrade := func(replicas int, wantUnavailable string) {
		t.Helper()
		h.install("mcsync", fmt.Sprintf("server: {tlsSecret: tls, accessSecret: access, keySecret: key, replicas: %d, etcd: {endpoints: [%q]}}", replicas, etcd.Endpoint()))
		d := must(h.kube.AppsV1().Deployments(h.namespace).Get(t.Context(), "mcsync", metav1.GetOptions{}))(t)
		if got := d.Annotations["mcsync.io/store-format"]; got != fmt.Sprint(format.Version) {
			t.Errorf("the chart names the format %q, and the server writes %d", got, format.Version)
		}
		if got := d.Spec.Strategy.RollingUpdate.MaxUnavailable.String(); got != wantUnavailable {
			t.Errorf("with %d replicas maxUnavailable is %s, want %s", replicas, got, wantUnavailable)
		}
	}
	upgrade(1, "25%")
	// The first release's chart has no such annotation.
	te.NewKube(t, h.cluster, h.namespace).Patch("Deployment.apps", "mcsync", `{"metadata":{"annotations":{"mcsync.io/store-format":null}}}`)
	upgrade(2, "100%")
	upgrade(1, "25%")
}
