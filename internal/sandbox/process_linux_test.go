package sandbox_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

// neverReady outlasts the test's patience, so only being killed ends it in time.
const neverReady = `echo $$ > "$0.tmp"; mv "$0.tmp" "$0.pid"; exec sleep 300`

func awaitPID(t *testing.T, opts sandbox.Options) string {
	t.Helper()
	var pid []byte
	testenv.Eventually(t, "the child to start", func() (err error) {
		pid, err = os.ReadFile(filepath.Join(opts.BinDir, "kube-apiserver.pid"))
		return err
	})
	return strings.TrimSpace(string(pid))
}

// ended accepts a zombie, because a container's init may never reap orphans.
func ended(pid string) error {
	if stat, err := os.ReadFile("/proc/" + pid + "/stat"); err == nil && !strings.Contains(string(stat), ") Z ") {
		return fmt.Errorf("process %s still runs", pid)
	}
	return nil
}

func TestCancelledStartLeavesNoProcess(t *testing.T) {
	opts := fakeAPIServer(t, neverReady)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	result := make(chan error, 1)
	go func() {
		_, err := sandbox.Start(ctx, opts)
		result <- err
	}()
	pid := awaitPID(t, opts)

	cancel()
	if err := <-result; !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
	check(t, ended(pid))
}

func TestKilledParentLeavesNoProcess(t *testing.T) {
	// The test runs itself again, to be the parent.
	const dirVariable = "SANDBOX_TEST_PARENT_DIR"
	if dir := os.Getenv(dirVariable); dir != "" {
		_, err := sandbox.Start(t.Context(), sandbox.Options{Dir: dir, Clusters: []string{"a"}, NoControllers: true})
		t.Fatalf("Start returned before the kill: %v", err)
	}

	opts := fakeAPIServer(t, neverReady)
	parent := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	parent.Env = append(os.Environ(), dirVariable+"="+opts.Dir, "MCSYNC_KUBE_BIN="+opts.BinDir, "TMPDIR="+t.TempDir())
	check(t, parent.Start())
	pid := awaitPID(t, opts)

	check(t, parent.Process.Kill())
	wantError(t, parent.Wait(), "killed")
	testenv.Eventually(t, "the child to die with its parent", func() error { return ended(pid) })
}
