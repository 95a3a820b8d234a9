package rsync

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestDiffDoesNotFailWhatTheSameApplyMakesRoomFor(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	limit := func(size string) string {
		return te.Bare("LimitRange", "claims") + "spec: {limits: [{type: PersistentVolumeClaim, max: {storage: " + size + "}}]}"
	}
	last := func(manifests ...string) string {
		got := w.linesOf(w.differences(shopOf("", manifests...)))
		return got[len(got)-1]
	}
	w.deployed(shopOf("", limit("1Mi")))
	te.Eventually(t, "the limit to hold", func() error {
		if got := last(limit("1Mi"), volumeClaim("data")); !strings.HasPrefix(got, "Error PersistentVolumeClaim ns/data on c1 Denied") {
			return fmt.Errorf("the diff has %q", got)
		}
		return nil
	})
	const want = "Create PersistentVolumeClaim ns/data on c1 the cluster refuses it now, and can check it again only once LimitRange ns/claims is applied: "
	if got := last(limit("10Gi"), volumeClaim("data")); !strings.HasPrefix(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}

	class := "{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: " + w.ns + "}, value: 1}"
	pod := te.Bare("Pod", "p") + "spec: {priorityClassName: " + w.ns + ", containers: [{name: main, image: example.com/app:1}]}"
	if got := last(limit("1Mi"), class, pod); !strings.HasPrefix(got, "Create Pod ns/p on c1 the cluster refuses it now") {
		t.Errorf("got %q", got)
	}
}

func TestDiffShowsTheRestartOfARolloutThatIsReleased(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := func(image string, paused bool) folder {
		return shopOf("", strings.Replace(te.Deployment("web", 1), "app:1", image, 1)+fmt.Sprintf("  paused: %t\n", paused))
	}
	updated := func(want string) {
		t.Helper()
		te.Eventually(t, "the Deployment's status", func() error {
			u := w.object(deploymentKind, "web")
			status, _ := u.Object["status"].(map[string]any)
			if got := fmt.Sprint(status["replicas"], " ", status["updatedReplicas"]); got != want || status["observedGeneration"] != u.GetGeneration() {
				return fmt.Errorf("it is %v", status)
			}
			return nil
		})
	}
	w.deployed(files("app:1", false))
	updated("1 1")
	w.deployed(files("app:1", true))
	w.differs(files("app:1", false), "", "Update Deployment ns/web on c1 | -paused: true")
	w.deployed(files("app:2", true))
	updated("1 <nil>")
	w.differs(files("app:2", false), "", "Update Deployment ns/web on c1 (restarts) | -paused: true")
}

func TestDiffOfAHelmTakeOverNamesWhatIsLeftBehindAndHidesItsSecrets(t *testing.T) {
	t.Parallel()
	directOnly(t, "Helm needs a kubeconfig")
	w := newWorld(t)
	files := chart(
		te.ConfigMap("url", "db://{{ .Values.password }}"),
		"{{- if .Values.password }}\n"+te.Secret("login", "{{ .Values.password }}")+"{{- end }}",
	).replacing("name: web,", "name: web, takeOver: true,")
	dir := t.TempDir()
	for name, content := range files {
		must(name, os.MkdirAll(filepath.Join(dir, filepath.Dir(name)), 0o700))(t)
		must(name, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))(t)
	}
	install := exec.CommandContext(t.Context(), te.Tool(t, "helm"), "install", "web", filepath.Join(dir, "chart"),
		"--kubeconfig", filepath.Join(w.dir, "c1.yaml"), "-n", w.ns, "--set", "v=1,password=helms-password")
	install.Env = append(os.Environ(), "HOME="+dir)
	if out, err := install.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	w.differs(files, "",
		"Update ConfigMap ns/a on c1 it exists, and will be taken over",
		"Update ConfigMap ns/url on c1 it exists, and will be taken over | -key: db://[redacted] | +key: db://",
		"Keep Secret ns/login on c1 LeftAsIs Helm's release has it and this one does not, so it stays with no owner; delete it with kubectl if it should go",
	)
}
