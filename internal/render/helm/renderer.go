package helm

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

var errClosed = errors.New("the chart renderer is closed")

// A Renderer renders charts in at most GOMAXPROCS child processes, which it
// starts on demand and stops when idle. It is safe for concurrent use.
type Renderer struct {
	limits   Limits
	idleTime time.Duration
	// A job holds a slot while it has a child, and starts one only if none is
	// idle. So there are never more children than slots.
	slots   chan struct{}
	waiting atomic.Int64 // jobs in want of a slot
	closed  context.Context
	close   context.CancelFunc
	jobs    sync.WaitGroup

	mu   sync.Mutex // guards idle, and orders jobs.Add before jobs.Wait
	idle []*process
}

// NewRenderer returns a Renderer, which the caller must close.
func NewRenderer(limits Limits) *Renderer {
	r := &Renderer{
		limits:   limits.orDefaults(),
		idleTime: 30 * time.Second,
		slots:    make(chan struct{}, runtime.GOMAXPROCS(0)),
	}
	r.closed, r.close = context.WithCancel(context.Background())
	return r
}

// Render renders a chart. It fails with an *Error if the chart or its values are
// at fault, and otherwise with the error of ctx, of job.Lookup or of the system.
func (r *Renderer) Render(ctx context.Context, job Job) (*Output, error) {
	if job.Chart.size() > MaxChartSize {
		return nil, faultf("%v", errTooLarge)
	}
	r.mu.Lock()
	if r.closed.Err() != nil {
		r.mu.Unlock()
		return nil, errClosed
	}
	r.jobs.Add(1)
	r.mu.Unlock()
	defer r.jobs.Done()

	jobCtx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(r.closed, cancel)()
	out, err := newTemplating(r, job).complete(jobCtx)
	switch {
	case err != nil && ctx.Err() != nil:
		return nil, ctx.Err()
	case err != nil && r.closed.Err() != nil:
		return nil, errClosed
	}
	return out, err
}

// Close fails the jobs under way, and returns when every child has ended.
func (r *Renderer) Close() {
	r.mu.Lock()
	r.close()
	r.mu.Unlock()
	r.jobs.Wait()
	r.StopIdle()
}

// StopIdle ends the children that have no job. Later jobs start new ones.
func (r *Renderer) StopIdle() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, p := range r.idle {
		p.expiry.Stop()
		p.Stop()
	}
	r.idle = nil
}

// acquire returns a child, by preference one that holds the chart.
func (r *Renderer) acquire(ctx context.Context, chart digest) (*process, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	r.waiting.Add(1)
	select {
	case r.slots <- struct{}{}:
		r.waiting.Add(-1)
	case <-ctx.Done():
		r.waiting.Add(-1)
		return nil, ctx.Err()
	}
	if p := r.takeIdle(chart); p != nil {
		return p, nil
	}
	p, err := startProcess(ctx, r.limits.Memory)
	if err != nil {
		<-r.slots
		return nil, fmt.Errorf("start the chart renderer: %w", err)
	}
	return p, nil
}

func (r *Renderer) takeIdle(chart digest) *process {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.idle) == 0 {
		return nil
	}
	i := max(0, slices.IndexFunc(r.idle, func(p *process) bool { return p.held[chart] }))
	p := r.idle[i]
	r.idle = slices.Delete(r.idle, i, i+1)
	p.expiry.Stop()
	return p
}

// release frees a slot, and keeps its child for the next job if it is alive.
func (r *Renderer) release(p *process) {
	if !p.Stopped() {
		r.mu.Lock()
		// The latest used comes first, so that spare children expire.
		r.idle = slices.Insert(r.idle, 0, p)
		p.expiry = time.AfterFunc(r.idleTime, func() { r.expire(p) })
		r.mu.Unlock()
	}
	<-r.slots
}

func (r *Renderer) expire(p *process) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if i := slices.Index(r.idle, p); i >= 0 {
		r.idle = slices.Delete(r.idle, i, i+1)
		p.Stop()
	}
}
