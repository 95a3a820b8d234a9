package helm

import (
	"bufio"
	"context"
	"encoding/gob"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"
)

const (
	startTimeout = time.Minute
	// A child holds this many charts, or bytes of them, before it forgets all.
	maxHeldCharts = 16
	maxHeldBytes  = 32 << 20
)

// A process is the parent's side of a child. Only its current user touches it,
// apart from kill.
type process struct {
	cmd    *exec.Cmd
	in     *gob.Encoder
	out    *gob.Decoder
	stderr head
	// stop kills the child and waits for it.
	stop func()

	held      map[digest]bool
	heldBytes int64
	expiry    *time.Timer // while idle
}

func startProcess(ctx context.Context, memory int64) (*process, error) {
	path, err := executable()
	if err != nil {
		return nil, err
	}
	// The child outlives ctx, to serve later jobs.
	p := &process{cmd: exec.CommandContext(context.WithoutCancel(ctx), path), held: map[digest]bool{}}
	p.cmd.Args = []string{"mcsync-helm-renderer"}
	p.cmd.Env = []string{fmt.Sprintf("%s=%d", childVariable, memory)}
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
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	p.stop = sync.OnceFunc(func() {
		p.kill()
		_ = p.cmd.Wait() // death reads the status.
	})

	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	defer context.AfterFunc(ctx, p.kill)()
	out := bufio.NewReader(stdout)
	for line := ""; !strings.HasSuffix(line, greeting); {
		if line, err = out.ReadString('\n'); err != nil {
			p.stop()
			return nil, fmt.Errorf("it ended with %s", p.cmd.ProcessState)
		}
	}
	p.in, p.out = gob.NewEncoder(stdin), gob.NewDecoder(out)
	return p, nil
}

func (p *process) kill() { _ = p.cmd.Process.Kill() }

// assign fits a task to what the child holds.
func (p *process) assign(t task) request {
	if p.held[t.Digest] {
		t.Chart = nil
		return request{Task: &t}
	}
	size := t.Chart.size()
	if len(p.held) == maxHeldCharts || p.heldBytes+size > maxHeldBytes {
		t.Forget, p.heldBytes = true, 0
		clear(p.held)
	}
	p.held[t.Digest] = true
	p.heldBytes += size
	return request{Task: &t}
}

// exchange sends a request and waits for the reply. After an error, which is an
// *Error if the chart is to blame, the child is gone.
func (p *process) exchange(ctx context.Context, req request, left time.Duration, limits Limits) (reply, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, left, faultf("rendering takes longer than the limit of %s", limits.Time))
	defer cancel()
	spare := context.AfterFunc(ctx, p.kill)
	var r reply
	err := p.in.Encode(req)
	if err == nil {
		err = p.out.Decode(&r)
	}
	switch {
	case !spare():
		p.stop()
		return r, context.Cause(ctx)
	case err != nil:
		p.stop()
		return r, p.death(limits)
	}
	return r, nil
}

// death explains why the child ended. What it printed may quote values, so none
// of that is passed on.
func (p *process) death(limits Limits) error {
	said := func(s string) bool { return strings.Contains(string(p.stderr), s) }
	switch {
	case said("stack overflow"):
		return faultf("rendering recurses without end; look for a value that contains itself or a template that calls itself")
	case p.cmd.ProcessState.ExitCode() == exitMemory, said("out of memory"), said("cannot allocate memory"), said("failed to allocate"):
		return faultf("rendering needs more memory than the limit of %s", byteSize(limits.Memory))
	case said("panic: "):
		return faultf("the chart makes Helm panic; see what `helm template` says")
	}
	return fmt.Errorf("%w with %s", errDied, p.cmd.ProcessState)
}

// A head keeps the start of what is written to it.
type head []byte

func (h *head) Write(b []byte) (int, error) {
	*h = append(*h, b[:min(len(b), 4096-len(*h))]...)
	return len(b), nil
}
