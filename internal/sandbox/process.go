package sandbox

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

const logTailLines = 15

// process is a child that runs until it is killed.
type process struct {
	cmd    *exec.Cmd
	log    string
	cancel context.CancelFunc
	exited chan struct{} // closed once cmd has been waited for
}

// exitError reports a process that ended by itself.
type exitError struct {
	program, state, log, logTail string
}

func (e *exitError) Error() string {
	return fmt.Sprintf("%s ended (%s); the end of %s:\n%s", e.program, e.state, e.log, e.logTail)
}

func startProcess(path string, args []string, logPath string) (*process, error) {
	log, err := os.OpenFile(logPath, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return nil, err
	}
	defer log.Close() // The child has its own descriptor.

	life, cancel := context.WithCancel(context.Background())
	cmd := exec.CommandContext(life, path, args...)
	cmd.Stdout, cmd.Stderr = log, log
	cmd.SysProcAttr = ChildAttributes()
	p := &process{cmd: cmd, log: logPath, cancel: cancel, exited: make(chan struct{})}

	started := make(chan error)
	go func() {
		defer close(p.exited)
		// Linux kills the child when the thread that started it ends, not the
		// process, so hold on to that thread: https://go.dev/issue/27505.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		err := cmd.Start()
		started <- err
		if err == nil {
			_ = cmd.Wait() // The outcome is in cmd.ProcessState.
		}
	}()
	if err := <-started; err != nil {
		p.kill()
		return nil, err
	}
	return p, nil
}

// kill ends the process and waits for it. A graceful stop would take seconds
// and save nothing: the state is in etcd.
func (p *process) kill() {
	p.cancel()
	<-p.exited
}

// died returns nil while the process runs, and an *exitError afterwards.
func (p *process) died() error {
	select {
	case <-p.exited:
		return &exitError{
			program: filepath.Base(p.cmd.Path),
			state:   p.cmd.ProcessState.String(),
			log:     p.log,
			logTail: tail(p.log),
		}
	default:
		return nil
	}
}

func tail(path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		return err.Error()
	}
	lines := strings.Split(strings.TrimSpace(string(data)), "\n")
	return strings.Join(lines[max(0, len(lines)-logTailLines):], "\n")
}
