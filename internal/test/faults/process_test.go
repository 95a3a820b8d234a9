package faults

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

// roleVariable makes the test binary a server, so that no other program is needed.
const roleVariable = "MCSYNC_FAULTS_ROLE"

func TestMain(m *testing.M) {
	roles := map[string]func(args []string) error{"member": runMember, "replica": runGaugedReplica}
	if run := roles[os.Getenv(roleVariable)]; run != nil {
		fmt.Fprintln(os.Stderr, run(os.Args[1:]))
		os.Exit(1)
	}
	testenv.Main(m)
}

// giveUp only ends a wait that would hang; nothing is asserted by it.
const giveUp = 3 * time.Minute

func must[T any](v T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		return v
	}
}

// persist repeats an attempt until it succeeds, for any goroutine.
func persist(ctx context.Context, what string, attempt func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, giveUp)
	defer cancel()
	for {
		one, cancel := context.WithTimeout(ctx, 20*time.Second)
		err := attempt(one)
		cancel()
		if err == nil {
			return nil
		}
		if pause.For(ctx, 200*time.Millisecond) != nil {
			return fmt.Errorf("waiting for %s: %w", what, err)
		}
	}
}

// process is a child, whose output is added to a log.
type process struct {
	cmd    *exec.Cmd
	exited chan struct{}
}

func start(ctx context.Context, dir, log, role, program string, args ...string) (*process, error) {
	out, err := os.OpenFile(log, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return nil, err
	}
	defer out.Close()
	p := &process{cmd: exec.CommandContext(ctx, program, args...), exited: make(chan struct{})}
	p.cmd.Dir, p.cmd.Stdout, p.cmd.Stderr = dir, out, out
	p.cmd.Env, p.cmd.SysProcAttr = append(os.Environ(), roleVariable+"="+role), sandbox.ChildAttributes()
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		defer close(p.exited)
		_ = p.cmd.Wait() // The outcome is in ProcessState.
	}()
	return p, nil
}

// signal's only error would be that the process has ended, which died reports.
func (p *process) signal(s os.Signal) { _ = p.cmd.Process.Signal(s) }

func (p *process) kill() {
	p.signal(os.Kill)
	<-p.exited
}

func (p *process) died() error {
	select {
	case <-p.exited:
		return fmt.Errorf("process %d has ended by itself: %s", p.cmd.Process.Pid, p.cmd.ProcessState)
	default:
		return nil
	}
}

// workDir returns a folder that a failure leaves behind. Its path is short enough for sockets.
func workDir(t *testing.T) string {
	dir := must(os.MkdirTemp("", "mcsync-faults-"))(t) //nolint:usetesting // t.TempDir is always removed
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("the evidence is in %s", dir)
		} else if err := os.RemoveAll(dir); err != nil {
			t.Error(err)
		}
	})
	return dir
}
