package differential

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/mcsync/mcsync/internal/test/testenv"
)

// folder is files, by their paths.
type folder map[string]string

// write returns the temporary folder that it has put the files in.
func (f folder) write(tb testing.TB) string {
	dir := tb.TempDir()
	for name, content := range f {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600)); err != nil {
			tb.Fatal(err)
		}
	}
	return dir
}

// tool is helm or kubectl. It has a home folder of its own, and knows no cluster but the test's.
type tool struct {
	tb                     testing.TB
	path, home, kubeconfig string
}

func newTool(tb testing.TB, name, kubeconfig string) tool {
	return tool{tb: tb, path: testenv.Tool(tb, name), home: tb.TempDir(), kubeconfig: kubeconfig}
}

// run returns an error with all the tool's output if the tool reports a failure.
func (t tool) run(namespace string, args ...string) error {
	cmd := exec.CommandContext(t.tb.Context(), t.path, slices.Concat([]string{"--kubeconfig", t.kubeconfig, "--namespace", namespace}, args)...)
	cmd.Env = []string{"HOME=" + t.home}
	out, err := cmd.CombinedOutput()
	if err == nil {
		return nil
	}
	if cmd.ProcessState == nil || !cmd.ProcessState.Exited() {
		t.tb.Fatalf("%s: %v", t.path, err)
	}
	return fmt.Errorf("%s", bytes.TrimSpace(out))
}
