package link

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	pb "github.com/mcsync/mcsync/proto/mcsync/agent/v1"
)

const (
	// The scheduler releases tasks in bursts. A batch waits for a lull, but not for long.
	lull, maxLinger = 3 * time.Millisecond, 20 * time.Millisecond
	// callRequests is how many request timeouts one task may take. It may make
	// several requests, and each may wait behind those of other lineages.
	callRequests = 20
)

// Caller is a [cluster.Conn] whose calls are carried out at the other end of one stream.
// It trusts that end no further than it would an API server.
type Caller struct {
	// Unguarded may be set before the first call, for another end that would delete data if it were asked to.
	Unguarded bool

	timeout time.Duration
	out     *outbox[*pb.Task]
	// clocked is closed once epoch is known, and ended once cause is.
	clocked, ended chan struct{}

	mu sync.Mutex
	// epoch is the latest time at which the other end's clock can have read zero.
	epoch, heard time.Time
	cause        error
	lastID       uint64
	calls        map[uint64]call
	watches      map[uint64]*watch
	// held is the size of what the watches have.
	held int
}

type call struct {
	task *pb.Task
	done chan *pb.Report
}

// NewCaller returns one whose calls wait for [Caller.Run].
func NewCaller(requestTimeout time.Duration) *Caller {
	c := &Caller{
		timeout: requestTimeout, clocked: make(chan struct{}), ended: make(chan struct{}),
		calls: map[uint64]call{}, watches: map[uint64]*watch{},
	}
	c.out = newOutbox(c.due)
	return c
}

func (c *Caller) renewEvery() time.Duration { return min(c.timeout/4+1, time.Second) }

// due lets renewals and cancellations wait a little for a task to go along with.
func (c *Caller) due(queue []queued[*pb.Task], _ time.Time) time.Time {
	var first, last time.Time
	urgent := 0
	for _, q := range queue {
		switch q.item.GetAction().(type) {
		case nil, *pb.Task_Cancel:
		default:
			if urgent, last = urgent+1, q.at; urgent == 1 {
				first = q.at
			}
		}
	}
	switch {
	case urgent >= cluster.Share:
		return time.Time{}
	case urgent == 0:
		return queue[0].at.Add(c.renewEvery() / 2)
	}
	return earlier(last.Add(lull), first.Add(maxLinger))
}

// Run returns when ctx ends, the link breaks, or a report is refused. It closes the Caller.
func (c *Caller) Run(ctx context.Context, stream Stream[pb.Reports, pb.Tasks]) error {
	err := pump(ctx, stream, Silence(c.timeout), c.take, func(ctx context.Context, limit time.Duration) *pb.Tasks {
		return &pb.Tasks{Tasks: c.out.next(ctx, limit)}
	})
	c.Close(err)
	return err
}

// Close fails every call, now and later. Writes in flight are left unsure.
func (c *Caller) Close(cause error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.cause == nil {
		c.cause = cause
		close(c.ended)
	}
}

// Heard is when the other end last sent anything, if it ever did.
func (c *Caller) Heard() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.heard
}

func (c *Caller) take(batch *pb.Reports) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.heard.IsZero() {
		close(c.clocked)
	}
	c.heard = time.Now()
	c.epoch = c.heard.Add(-time.Duration(batch.GetClock()))
	for _, report := range batch.GetReports() {
		id := report.GetId()
		if call, ok := c.calls[id]; ok {
			if err := vet(call.task, report); err != nil {
				return err
			}
			delete(c.calls, id)
			call.done <- report
		} else if w, ok := c.watches[id]; ok {
			if err := c.see(w, report); err != nil {
				return err
			}
		} else if id == 0 || id > c.lastID {
			// Any other may have been on its way when its task was cancelled.
			return malformed("it is about task %d, which this link was never given", id)
		}
	}
	return nil
}

// start queues a task, once register has made it known under its id.
func (c *Caller) start(task *pb.Task, register func()) *cluster.Fault {
	c.mu.Lock()
	if c.cause != nil {
		c.mu.Unlock()
		return c.lost()
	}
	c.lastID++
	task.Id = c.lastID
	register()
	c.mu.Unlock()
	c.out.put(task)
	return nil
}

// call returns a report that fits the task, or a fault.
func (c *Caller) call(ctx context.Context, task *pb.Task, writes bool) (*pb.Report, error) {
	if ctx.Err() != nil {
		return nil, cluster.Stopped(ctx.Err())
	}
	var fault *cluster.Fault
	if writes {
		if task.Grant, fault = c.grant(ctx); fault != nil {
			return nil, fault
		}
	}
	done := make(chan *pb.Report, 1)
	if fault = c.start(task, func() { c.calls[task.GetId()] = call{task, done} }); fault != nil {
		return nil, fault
	}
	report, fault := c.await(ctx, task, done)
	if fault != nil {
		c.mu.Lock()
		delete(c.calls, task.GetId())
		c.mu.Unlock()
		// A report that has come meanwhile is worth more than a doubt.
		select {
		case report = <-done:
		default:
			if writes {
				c.withdraw(task.GetId())
			}
			c.cancel(task.GetId())
			fault.Unsure = writes
			return nil, fault
		}
	}
	if report.GetFault() != nil {
		return nil, toFault(report.GetFault())
	}
	return report, nil
}

// await keeps a write's grant fresh while it waits, and passes on the end of its permit.
func (c *Caller) await(ctx context.Context, task *pb.Task, done <-chan *pb.Report) (*pb.Report, *cluster.Fault) {
	var renew <-chan time.Time
	var withdrawn <-chan struct{}
	if task.GetGrant() != nil {
		renew, withdrawn = time.Tick(c.renewEvery()), cluster.Withdrawn(ctx)
	}
	limit := callRequests * c.timeout
	for late := time.After(limit); ; {
		select {
		case report := <-done:
			return report, nil
		case <-ctx.Done():
			return nil, cluster.Stopped(ctx.Err())
		case <-c.ended:
			return nil, c.lost()
		case <-late:
			return nil, &cluster.Fault{Reason: appcontext.ReasonTimeout, Transient: true, Message: fmt.Sprintf("the agent has not reported on it in %v", limit)}
		case <-withdrawn:
		case <-renew:
			if grant, fault := c.grant(ctx); fault == nil {
				c.out.put(&pb.Task{Id: task.GetId(), Grant: grant})
				continue
			}
		}
		renew, withdrawn = nil, nil
		c.withdraw(task.GetId())
	}
}

// grant puts the permit on the other end's clock, erring on the early side. A write must
// end within a request timeout from now, as one that this process sent itself would.
func (c *Caller) grant(ctx context.Context) (*pb.Grant, *cluster.Fault) {
	select {
	case <-c.clocked:
	case <-c.ended:
		return nil, c.lost()
	case <-ctx.Done():
		return nil, cluster.Stopped(ctx.Err())
	}
	permit, err := cluster.Permitted(ctx)
	if err != nil {
		return nil, cluster.Stopped(err)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	within := func(own time.Duration, permitted time.Time) int64 {
		limit := time.Now().Add(own)
		if !permitted.IsZero() {
			limit = earlier(limit, permitted)
		}
		return int64(limit.Sub(c.epoch))
	}
	return &pb.Grant{StartBy: within(c.timeout/2, permit.StartBy), EndBy: within(c.timeout, permit.EndBy)}, nil
}

func (c *Caller) withdraw(id uint64) { c.out.put(&pb.Task{Id: id, Action: &pb.Task_Withdraw{}}) }

func (c *Caller) cancel(id uint64) { c.out.put(&pb.Task{Id: id, Action: &pb.Task_Cancel{}}) }

// lost may be called only after Close.
func (c *Caller) lost() *cluster.Fault {
	return &cluster.Fault{Reason: appcontext.ReasonUnreachable, Transient: true, Message: "the link to its agent broke: " + Explain(c.cause)}
}
