// Package child runs work that cannot be trusted to end, or to stay small, in a copy of the running program.
//
// The package that has such work declares a [Kind], and calls [Kind.Enter] from its init function. The parent
// calls [Kind.Start]. The two then exchange gobs on the child's standard input and output.
package child

import (
	"bufio"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"time"
)

const (
	startTimeout = time.Minute
	// greeting ends whatever other packages print as they are initialised.
	greeting = "mcsync child\n"
	// exitMemory is the status of a child that found itself past its limit.
	exitMemory = 90
)

// These say why a child has ended. What it printed may quote secrets, so none of that is passed on.
var (
	ErrMemory = errors.New("it needs more memory than its limit")
	ErrStack  = errors.New("it recurses without end")
	ErrPanic  = errors.New("it has panicked")
	// ErrDied is any other end, such as by a signal.
	ErrDied = errors.New("the child process ended")
)

// Kind is one kind of child.
type Kind struct {
	// Title is what ps shows. Variable marks a process as such a child, and holds its memory limit.
	Title, Variable string
}

// Process is the parent's side of a child. Only [Process.Kill] may be called while another goroutine uses it.
type Process struct {
	cmd    *exec.Cmd
	in     *gob.Encoder
	out    *gob.Decoder
	stderr head
	// Stop kills the child and waits for it.
	Stop func()
}

// Start starts a child that has only the given environment, and may use so many bytes of memory. It outlives ctx.
func (k Kind) Start(ctx context.Context, memory int64, env ...string) (*Process, error) {
	path, err := executable()
	if err != nil {
		return nil, err
	}
	p := &Process{cmd: exec.CommandContext(context.WithoutCancel(ctx), path)}
	p.cmd.Args = []string{k.Title}
	p.cmd.Env = append([]string{fmt.Sprintf("%s=%d", k.Variable, memory)}, env...)
	p.cmd.Dir = string(os.PathSeparator)
	p.cmd.Stderr = &p.stderr
	stdin, err := p.cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	stdout, err := p.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	// In a group of its own, it takes the programs that it has started with it.
	p.cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	p.Stop = sync.OnceFunc(func() {
		// Until the child has been waited for, no other group can have its id.
		_ = syscall.Kill(-p.Pid(), syscall.SIGKILL)
		_ = p.cmd.Wait() // death reads the status.
	})

	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	defer context.AfterFunc(ctx, p.Kill)()
	out := bufio.NewReader(stdout)
	for line := ""; !strings.HasSuffix(line, greeting); {
		if line, err = out.ReadString('\n'); err != nil {
			p.Stop()
			return nil, fmt.Errorf("it ended with %s", p.cmd.ProcessState)
		}
	}
	p.in, p.out = gob.NewEncoder(stdin), gob.NewDecoder(out)
	return p, nil
}

// Pid is the child's process id.
func (p *Process) Pid() int { return p.cmd.Process.Pid }

// Kill ends the child, and does not wait for it.
func (p *Process) Kill() { _ = p.cmd.Process.Kill() }

// Stopped reports whether the child has ended and has been waited for.
func (p *Process) Stopped() bool { return p.cmd.ProcessState != nil }

// Exchange sends a request and waits for the reply. After an error, which is the cause of ctx if that has ended, the child is gone.
func Exchange[Reply, Request any](ctx context.Context, p *Process, request Request) (reply Reply, _ error) {
	spare := context.AfterFunc(ctx, p.Kill)
	err := p.in.Encode(request)
	if err == nil {
		err = p.out.Decode(&reply)
	}
	switch {
	case !spare():
		p.Stop()
		return reply, context.Cause(ctx)
	case err != nil:
		p.Stop()
		return reply, p.death()
	}
	return reply, nil
}

func (p *Process) death() error {
	said := func(s string) bool { return strings.Contains(string(p.stderr), s) }
	switch {
	case said("stack overflow"):
		return ErrStack
	case p.cmd.ProcessState.ExitCode() == exitMemory, said("out of memory"), said("cannot allocate memory"), said("failed to allocate"):
		return ErrMemory
	case said("panic: "):
		return ErrPanic
	}
	return fmt.Errorf("%w with %s", ErrDied, p.cmd.ProcessState)
}

// A head keeps the start of what is written to it.
type head []byte

func (h *head) Write(b []byte) (int, error) {
	*h = append(*h, b[:min(len(b), 4096-len(*h))]...)
	return len(b), nil
}
