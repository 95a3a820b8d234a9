package sandbox_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/internal/testenv"
)

func TestTheCloudGivesAddressesAndVolumes(t *testing.T) {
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
			if status := fmt.Sprint(kube.Get(kind, name).Object["status"]); !strings.Contains(status, text) {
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

	shows("Service", "web", "192.0.2.1")
	shows("Ingress.networking.k8s.io", "web", "192.0.2.1")
	shows(claimKind, "plain", "Bound")
	shows("Service", "withheld", "loadBalancer:map[]")
	shows(claimKind, "late", "Pending")
	kube.Create(`{apiVersion: v1, kind: Pod, metadata: {name: user},
  spec: {containers: [{name: main, image: example.com/app}], volumes: [{name: data, persistentVolumeClaim: {claimName: late}}]}}`)
	shows(claimKind, "late", "Bound")
	shows(claimKind, "misspelt", "Pending")

	kube.Delete(claimKind, "plain")
	testenv.Eventually(t, "the deleted claim's volume to go", func() error {
		if volumes := kube.In("").List("PersistentVolume", ""); len(volumes) != 1 {
			return fmt.Errorf("there are %d", len(volumes))
		}
		return nil
	})
}
