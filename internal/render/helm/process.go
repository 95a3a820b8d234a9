package helm

import (
	"context"
	"errors"
	"time"

	"github.com/mcsync/mcsync/internal/child"
)

// A child holds this many charts, or bytes of them, before it forgets all.
const (
	maxHeldCharts = 16
	maxHeldBytes  = 32 << 20
)

// A process is the parent's side of a child, with what that holds.
type process struct {
	*child.Process
	held      map[digest]bool
	heldBytes int64
	expiry    *time.Timer // while idle
}

func startProcess(ctx context.Context, memory int64) (*process, error) {
	started, err := renderers.Start(ctx, memory)
	if err != nil {
		return nil, err
	}
	return &process{Process: started, held: map[digest]bool{}}, nil
}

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
	r, err := child.Exchange[reply](ctx, p.Process, req)
	switch {
	case errors.Is(err, child.ErrStack):
		err = faultf("rendering recurses without end; look for a value that contains itself or a template that calls itself")
	case errors.Is(err, child.ErrMemory):
		err = faultf("rendering needs more memory than the limit of %s", byteSize(limits.Memory))
	case errors.Is(err, child.ErrPanic):
		err = faultf("the chart makes Helm panic; see what `helm template` says")
	}
	return r, err
}
