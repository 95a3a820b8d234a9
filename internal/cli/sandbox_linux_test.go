package cli

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/mcsync/mcsync/internal/test/testenv"
)

func TestSandboxLeavesNothingBehind(t *testing.T) {
	// Under nohup a child would inherit an ignored SIGHUP, unless we catch it ourselves.
	_, stop := signal.NotifyContext(t.Context(), syscall.SIGHUP)
	defer stop()
	for _, sig := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		t.Run(sig.String(), func(t *testing.T) {
			box := startSandbox(t)
			var env []string
			testenv.Eventually(t, "the env file", func() (err error) {
				if env, err = filepath.Glob(filepath.Join(box.tmp, "*", sandboxEnv)); len(env) == 0 {
					return errors.Join(err, errors.New("it is not there"))
				}
				return nil
			})
			if running := box.processes(); len(running) != 2 {
				t.Errorf("want an API server and a controller manager, got %q", running)
			}
			apply := exec.CommandContext(t.Context(), "sh", "-c",
				`. "$1" && "$2" apply -f testdata/manifests/hello.yaml --name hello --clusters c1`, "sh", env[0], testenv.Binary(t))
			if out, err := apply.CombinedOutput(); err != nil {
				t.Errorf("apply: %v\n%s", err, out)
			}

			box.signal(sig)
			box.expectCleanExit(exitSuccess, "no container starts")
		})
	}
}

func TestSandboxStoppedWhileStarting(t *testing.T) {
	box := startSandbox(t)
	testenv.Eventually(t, "the API server's process", func() error {
		if len(box.processes()) == 0 {
			return errors.New("it is not there")
		}
		return nil
	})
	box.signal(syscall.SIGINT)
	box.signal(syscall.SIGTERM)
	box.expectCleanExit(exitSuccess, "Starting cluster c1")
}

func TestSandboxThatFailsToStart(t *testing.T) {
	bin := t.TempDir()
	err := errors.Join(
		os.Symlink(testenv.Tool(t, "kube-apiserver"), filepath.Join(bin, "kube-apiserver")),
		os.WriteFile(filepath.Join(bin, "kube-controller-manager"), []byte("#!/bin/sh\necho out of order\nexit 1\n"), 0o700))
	if err != nil {
		t.Fatal(err)
	}
	startSandbox(t, "MCSYNC_KUBE_BIN="+bin).expectCleanExit(exitRefused, "out of order")
}

// builtSandbox is the built program, with a temporary folder that no other process uses.
type builtSandbox struct {
	t   *testing.T
	cmd *exec.Cmd
	tmp string
	out bytes.Buffer
}

func startSandbox(t *testing.T, env ...string) *builtSandbox {
	t.Helper()
	b := &builtSandbox{t: t, tmp: t.TempDir()}
	b.cmd = exec.CommandContext(t.Context(), testenv.Binary(t), "sandbox", "--listen", "127.0.0.1:0")
	b.cmd.Env = append(append(os.Environ(), "TMPDIR="+b.tmp, "MCSYNC_CLUSTERS=1"), env...)
	b.cmd.Stdout, b.cmd.Stderr = &b.out, &b.out
	if err := b.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = b.cmd.Wait() }) // Only a test that failed has not waited.
	return b
}

func (b *builtSandbox) signal(sig syscall.Signal) {
	b.t.Helper()
	if err := b.cmd.Process.Signal(sig); err != nil {
		b.t.Fatal(err)
	}
}

// processes returns the programs whose arguments name the sandbox's folder.
func (b *builtSandbox) processes() []string {
	paths, err := filepath.Glob("/proc/[0-9]*/cmdline")
	if err != nil {
		b.t.Fatal(err)
	}
	var programs []string
	for _, path := range paths {
		// A process that has ended since cannot be read, and is not running.
		if args, err := os.ReadFile(path); err == nil && bytes.Contains(args, []byte(b.tmp)) {
			program, _, _ := strings.Cut(string(args), "\x00")
			programs = append(programs, program)
		}
	}
	return programs
}

func (b *builtSandbox) expectCleanExit(status int, text string) {
	b.t.Helper()
	err := b.cmd.Wait()
	if b.cmd.ProcessState.ExitCode() != status || !strings.Contains(b.out.String(), text) {
		b.t.Errorf("want status %d and %q, got %v:\n%s", status, text, err, &b.out)
	}
	if left := b.processes(); len(left) > 0 {
		b.t.Errorf("still running: %q", left)
	}
	if left, err := os.ReadDir(b.tmp); err != nil || len(left) > 0 {
		b.t.Errorf("still on disk: %v, %v", left, err)
	}
}

func TestASandboxsClustersChangeBetweenDirectAndPulled(t *testing.T) {
	dir := t.TempDir()
	shell := func(script string) string {
		t.Helper()
		out, err := exec.CommandContext(t.Context(), "sh", "-ec", `PATH=/usr/bin:/bin; . "$1"; `+script, "sh", filepath.Join(dir, sandboxEnv)).CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", script, err, out)
		}
		return strings.Join(strings.Fields(string(out)), " ")
	}
	for i, c := range []struct{ clusters, pull, list, guide string }{
		{"c1,c2", "2", "c1 agent Reachable tier=edge hello c2 agent Reachable - -", "server: c1, c2."},
		{"c1", "0", "c1 folder Reachable tier=edge hello", "no container starts.\n\nThe dashboard is at http://127.0.0.1:"},
		{"c1", "1", "c1 agent Reachable tier=edge hello", "server: c1."},
	} {
		box := startSandbox(t, "MCSYNC_DIR="+dir, "MCSYNC_CLUSTERS="+c.clusters, "MCSYNC_PULL="+c.pull)
		testenv.Eventually(t, "the env file", func() error {
			_, err := os.Stat(filepath.Join(dir, sandboxEnv))
			return err
		})
		if got := shell(`mcsync cluster list`); strings.Count(got, "Reachable") != strings.Count(c.clusters, "c") {
			t.Errorf("as soon as the env file is there: %s", got)
		}
		if left, err := filepath.Glob(filepath.Join(dir, "kubeconfigs", "*")); err != nil || (len(left) > 0) != (c.pull == "0") {
			t.Errorf("the server's folder has %q, %v", left, err)
		}
		if i == 0 {
			shell(`mcsync cluster label c1 tier=edge; mcsync apply -f testdata/manifests/hello.yaml --name hello --clusters c1`)
		}
		if got := shell(`mcsync cluster list | awk 'NR > 1 { print $1, $2, $3, $5, $6 }'`); got != c.list {
			t.Errorf("with --pull %s the list is %q", c.pull, got)
		}
		shell(`mcsync diff -f testdata/manifests/hello.yaml --name hello --clusters c1
			kubectl --context c1 --cache-dir "$1.cache" get -f testdata/manifests/hello.yaml`)
		box.signal(syscall.SIGTERM)
		box.expectCleanExit(exitSuccess, c.guide)
	}
}
