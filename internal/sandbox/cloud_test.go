package sandbox_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

func TestTheCloudGivesAddressesVolumesAndMetrics(t *testing.T) {
	testenv.SkipIfShort(t, "an API server")
	box, err := sandbox.Start(t.Context(), sandbox.Options{Dir: t.TempDir(), Clusters: []string{"c1"}, Cloud: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := box.Close(); err != nil {
			t.Error(err)
		}
	})
	kube := testenv.NewKube(t, box.Clusters[0], "default")
	shows := func(kind, name, text string) {
		t.Helper()
		testenv.Eventually(t, kind+" "+name+" to show "+text, func() error {
			// In autoscaling/v1, the conditions are in an annotation.
			live := kube.Get(kind, name)
			if status := fmt.Sprint(live.Object["status"], live.GetAnnotations()); !strings.Contains(status, text) {
				return fmt.Errorf("its status is %s", status)
			}
			return nil
		})
	}
	const (
		claimKind = "PersistentVolumeClaim"
		claim     = "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: %s}, spec: {%s accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}"
		service   = "{apiVersion: v1, kind: Service, metadata: {%s}, spec: {type: LoadBalancer, ports: [{port: 80}]}}"
	)
	kube.In("").Create("{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: late}, provisioner: example.com/disk, volumeBindingMode: WaitForFirstConsumer}")
	kube.Create(fmt.Sprintf(service, "name: withheld, annotations: {"+sandbox.FailAnnotation+": x}"))
	kube.Create(fmt.Sprintf(claim, "late", "storageClassName: late,"))
	kube.Create(fmt.Sprintf(claim, "misspelt", "storageClassName: absent,"))
	kube.Create(fmt.Sprintf(service, "name: web"))
	kube.Create(fmt.Sprintf(claim, "plain", ""))
	kube.Create("{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: web}, spec: {rules: [{host: a.example.com}]}}")
	const (
		autoscalerKind = "HorizontalPodAutoscaler.autoscaling"
		autoscaler     = `{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: %[1]s},
  spec: {maxReplicas: 2, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: %[1]s}}}`
		deployment = `{apiVersion: apps/v1, kind: Deployment, metadata: {name: %[1]s}, spec: {selector: {matchLabels: {app: %[1]s}},
  template: {metadata: {labels: {app: %[1]s}}, spec: {containers: [{name: main, image: example.com/app, resources: {requests: {%[2]s}}}]}}}}`
	)
	for name, requests := range map[string]string{"sized": "cpu: 100m", "unsized": ""} {
		kube.Create(fmt.Sprintf(deployment, name, requests))
		kube.Create(fmt.Sprintf(autoscaler, name))
	}

	shows("Service", "web", "192.0.2.1")
	kube.Patch("Service", "web", `{"metadata":{"annotations":{"`+sandbox.AddressAnnotation+`":"192.0.2.77"}}}`)
	shows("Service", "web", "ip:192.0.2.77")
	shows("Ingress.networking.k8s.io", "web", "192.0.2.1")
	shows(claimKind, "plain", "Bound")
	shows("Service", "withheld", "loadBalancer:map[]")
	shows(claimKind, "late", "Pending")
	kube.Create(`{apiVersion: v1, kind: Pod, metadata: {name: user},
  spec: {containers: [{name: main, image: example.com/app}], volumes: [{name: data, persistentVolumeClaim: {claimName: late}}]}}`)
	shows(claimKind, "late", "Bound")
	shows(claimKind, "misspelt", "Pending")
	shows(autoscalerKind, "sized", "ValidMetricFound")
	// An autoscaler that would fail on a real cluster fails here too.
	shows(autoscalerKind, "unsized", "missing request for cpu")

	kube.Delete(claimKind, "plain")
	testenv.Eventually(t, "the deleted claim's volume to go", func() error {
		if volumes := kube.In("").List("PersistentVolume", ""); len(volumes) != 1 {
			return fmt.Errorf("there are %d", len(volumes))
		}
		return nil
	})
}
