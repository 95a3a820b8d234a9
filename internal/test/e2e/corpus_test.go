package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestOnlineBoutique(t *testing.T) {
	manifests := te.Corpus(t, "online-boutique")
	clusters := te.Clusters(t)
	namespace := te.Namespace(t, clusters...)
	p := serve(t, append(embedded(t), "--kubeconfig-dir", filepath.Dir(clusters[0].Kubeconfig))...)
	expect := func(objects int) {
		t.Helper()
		for _, c := range clusters {
			found := kubectl(t, c.Kubeconfig, "get", "-n", namespace, "-f", manifests, "--ignore-not-found", "-o", "name")
			if got := strings.Count(found, "\n"); got != objects {
				t.Errorf("kubectl shows %d objects on %s, want %d:\n%s", got, c.Name, objects, found)
			}
		}
	}

	p.mcsync("apply", "-f", manifests, "--name", "boutique", "--clusters", "c1,c2,c3", "-n", namespace)
	expect(35)
	p.mcsync("uninstall", "boutique")
	expect(0)
}

// Its APIService has no backend, which upsets a whole cluster, so it gets one of its own.
func TestKubePrometheus(t *testing.T) {
	manifests := t.TempDir()
	must(manifests, os.CopyFS(manifests, os.DirFS(te.Corpus(t, "kube-prometheus"))))(t)
	cluster := te.Cluster(t)
	relay, dir := te.NewRelay(t, cluster), t.TempDir()
	relay.WriteKubeconfig(dir, "c1")
	p := serve(t, append(embedded(t), "--kubeconfig-dir", dir)...)
	kube := te.NewKube(t, cluster, "monitoring")
	writesOf := func(args ...string) (writes int) {
		t.Helper()
		before := len(relay.Requests())
		p.mcsync(args...)
		for _, r := range relay.Requests()[before:] {
			if r.IsWrite() {
				writes++
			}
		}
		return writes
	}
	// The folder is walked in order, so the CRDs in setup/ come last.
	apply := []string{"apply", "-f", manifests, "--name", "monitoring", "--clusters", "c1"}

	p.mcsync(apply...)
	if found := kubectl(t, cluster.Kubeconfig, "get", "-R", "-f", manifests, "-o", "name"); strings.Count(found, "\n") != 131 {
		t.Fatalf("kubectl should show 131 objects:\n%s", found)
	}
	if writes := writesOf(apply...); writes != 0 {
		t.Errorf("an unchanged apply made %d writes", writes)
	}

	must(manifests, os.Remove(filepath.Join(manifests, "grafana-service.yaml")))(t)
	must(manifests, os.WriteFile(filepath.Join(manifests, "added.yaml"), []byte(te.WithMetadata(te.ConfigMap("added", "1"), "namespace: monitoring")), 0o600))(t)
	if writes := writesOf(apply...); writes != 2 || kube.Get("Service", "grafana") != nil || kube.Get("ConfigMap", "added") == nil {
		t.Errorf("the update should add one object and prune one; it made %d writes", writes)
	}
	if writes := writesOf("rollback", "monitoring"); writes != 2 || kube.Get("Service", "grafana") == nil || kube.Get("ConfigMap", "added") != nil {
		t.Errorf("the rollback should undo both; it made %d writes", writes)
	}

	p.mcsync("uninstall", "monitoring")
	const kinds = "namespaces,customresourcedefinitions,apiservices,clusterroles,clusterrolebindings,roles,rolebindings"
	if left := kubectl(t, cluster.Kubeconfig, "get", kinds, "-A", "-l", "emco/deployment-id", "-o", "name"); left != "" {
		t.Errorf("these are left:\n%s", left)
	}
	if status := p.mcsync("status", "monitoring", "-o", "json"); strings.Contains(status, "Kept") {
		t.Errorf("nothing should be kept:\n%s", status)
	}
}
