package sandbox_test

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

// TestWorkloads watches the simulated kubelet through the real controllers, as a user would.
func TestWorkloads(t *testing.T) {
	program, cluster := testenv.Tool(t, "kubectl"), testenv.Cluster(t)
	namespace := testenv.Namespace(t, cluster)
	common := []string{"--kubeconfig", cluster.Kubeconfig, "--cache-dir", t.TempDir(), "--namespace", namespace}
	kubectl := func(args ...string) string {
		t.Helper()
		cmd := exec.CommandContext(t.Context(), program, append(args, common...)...)
		var stderr strings.Builder
		cmd.Stderr = &stderr
		out, err := cmd.Output()
		if err != nil {
			t.Fatalf("kubectl %v: %v\n%s", args, err, &stderr)
		}
		return string(out)
	}
	await := func(object, path, want string) {
		t.Helper()
		testenv.Eventually(t, object, func() error {
			if got := kubectl("get", object, "--ignore-not-found", "-o", "jsonpath="+path); got != want {
				return fmt.Errorf("%s is %q, want %q", path, got, want)
			}
			return nil
		})
	}
	condition := func(kind string) string { return `{.status.conditions[?(@.type=="` + kind + `")].status}` }

	kubectl("apply", "-f", filepath.Join("testdata", "workloads.yaml"))
	await("deployment/web", condition("Available"), "True")
	await("statefulset/db", "{.status.readyReplicas}", "2")
	await("daemonset/agent", "{.status.numberReady}", "1")
	await("job/succeeds", condition("Complete"), "True")
	await("job/fails", condition("Failed"), "True")

	await("pod/bound", "{.status.phase} {.status.containerStatuses[0].state.waiting.reason} "+condition("Ready"),
		"Running CrashLoopBackOff False")
	kubectl("annotate", "pod/bound", sandbox.FailAnnotation+"-")
	await("pod/bound", condition("Ready"), "True")
	await("pod/gated", "{.status.phase}", "Pending")

	kubectl("delete", "namespace", namespace, "--wait=false")
	await("namespace/"+namespace, "{.metadata.name}", "")
}
