package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/test/testenv"
)

func TestDemo(t *testing.T) {
	// The script prefers its checkout's bin/mcsync, which may be stale, so it runs from a copy.
	checkout, tmp := t.TempDir(), t.TempDir()
	if err := os.CopyFS(filepath.Join(checkout, "examples"), os.DirFS("../../examples")); err != nil {
		t.Fatal(err)
	}
	var path []string
	for _, program := range []string{testenv.Binary(t), testenv.Tool(t, "kubectl"), testenv.Tool(t, "etcdctl")} {
		path = append(path, filepath.Dir(program))
	}
	demo := exec.CommandContext(t.Context(), filepath.Join(checkout, "examples", "demo.sh"))
	demo.Env = append(os.Environ(), "TMPDIR="+tmp, "KUBECACHEDIR="+t.TempDir(),
		"PATH="+strings.Join(append(path, os.Getenv("PATH")), ":"))
	out, err := demo.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	for _, want := range []string{"Installed shop", "all ready", "Degraded: web on c2: web+Deployment", "statefulset.apps/db", "/resource/db+Service/status/", "+  replicas: 5", "rollback to 1", "Uninstalled shop", "Deleted shop"} {
		if !strings.Contains(string(out), want) {
			t.Errorf("no %q in:\n%s", want, out)
		}
	}
	if left, err := os.ReadDir(tmp); err != nil || len(left) > 0 {
		t.Errorf("still on disk: %v, %v", left, err)
	}
}
