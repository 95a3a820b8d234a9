package link

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	pb "github.com/mcsync/mcsync/proto/mcsync/agent/v1"
)

const (
	// enough results go at once, so that the caller refills its share while the rest is at work.
	enough = cluster.Share / 2
	// Reports wait for running tasks twice as long as recent ones took, within
	// these bounds. So a slow cluster needs no more messages than a quick one.
	minGather, maxGather = 250 * time.Millisecond, 2 * time.Second
	// sightingsEvery is the least time before a batch that has nothing but sightings.
	sightingsEvery = 100 * time.Millisecond
)

var (
	errWithdrawn   = errors.New("the server has withdrawn the task")
	errUnknownTask = &cluster.Fault{Reason: appcontext.ReasonInternal, Message: "the agent does not know this kind of task; upgrade it"}
)

type executor struct {
	connect func() (cluster.Conn, error)
	// zero is where the clock that grants go by begins.
	zero    time.Time
	out     *outbox[*pb.Report]
	workers sync.WaitGroup

	mu   sync.Mutex
	jobs map[uint64]*job
	// pace is about how long the slowest of the last tasks took.
	pace time.Duration
}

type job struct {
	// began is zero for a watch, which nothing waits for.
	began    time.Time
	cancel   context.CancelFunc
	withdraw context.CancelCauseFunc
	grant    *pb.Grant
	// renewed is closed when there is a later grant.
	renewed chan struct{}
}

// Execute carries out a [Caller]'s tasks until ctx ends or the link breaks. It calls connect
// for each, so that new credentials take effect at once. It keeps nothing afterwards.
func Execute(ctx context.Context, stream Stream[pb.Tasks, pb.Reports], requestTimeout time.Duration, connect func() (cluster.Conn, error)) error {
	e := &executor{connect: connect, zero: time.Now(), jobs: map[uint64]*job{}}
	e.out = newOutbox(e.due)
	defer e.workers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	take := func(batch *pb.Tasks) error {
		// With the whole batch known, its first result waits for the others.
		e.mu.Lock()
		defer e.mu.Unlock()
		for _, task := range batch.GetTasks() {
			e.take(ctx, task)
		}
		return nil
	}
	return pump(ctx, stream, Silence(requestTimeout), take, func(ctx context.Context, limit time.Duration) *pb.Reports {
		reports := e.out.next(ctx, limit)
		return &pb.Reports{Reports: reports, Clock: int64(time.Since(e.zero))}
	})
}

func (e *executor) take(ctx context.Context, task *pb.Task) {
	// What is said about a task may cross with its report.
	switch j := e.jobs[task.GetId()]; {
	case task.GetCancel() != nil:
		if j != nil {
			j.cancel()
		}
	case task.GetWithdraw() != nil:
		if j != nil {
			j.withdraw(errWithdrawn)
		}
	case task.GetAction() == nil && len(task.ProtoReflect().GetUnknown()) == 0:
		if j != nil {
			close(j.renewed)
			j.grant, j.renewed = task.GetGrant(), make(chan struct{})
		}
	default:
		e.begin(ctx, task)
	}
}

func (e *executor) begin(ctx context.Context, task *pb.Task) {
	ctx, cancel := context.WithCancel(ctx)
	wanted, withdraw := context.WithCancelCause(ctx)
	j := &job{cancel: cancel, withdraw: withdraw, grant: task.GetGrant(), renewed: make(chan struct{})}
	if task.GetWatch() == nil {
		j.began = time.Now()
	}
	e.jobs[task.GetId()] = j
	e.workers.Go(func() {
		defer cancel()
		report := &pb.Report{Id: task.GetId()}
		if err := e.run(cluster.WithPermit(ctx, wanted, e.permit(j)), task, report); err != nil {
			report.Outcome = &pb.Report_Fault{Fault: fromFault(cluster.AsFault(err))}
		}
		if ctx.Err() == nil {
			e.finish(j, report)
		}
		e.mu.Lock()
		delete(e.jobs, task.GetId())
		e.mu.Unlock()
		e.out.reconsider()
	})
}

func (e *executor) finish(j *job, report *pb.Report) {
	if !j.began.IsZero() {
		e.mu.Lock()
		e.pace = max(time.Since(j.began), e.pace-e.pace/enough)
		e.mu.Unlock()
	}
	e.out.put(report)
}

func (e *executor) run(ctx context.Context, task *pb.Task, report *pb.Report) (err error) {
	returned := false
	defer func() {
		if !returned && task.GetGrant() != nil {
			cluster.AsFault(err).Unsure = true // the panic may have come after a write
		}
	}()
	defer cluster.Survive(&err)
	conn, err := e.connect()
	switch {
	case err != nil:
	case task.GetWatch() != nil:
		err = e.watch(ctx, conn, task)
	default:
		err = perform(ctx, conn, task, report)
	}
	returned = true
	return err
}

// permit holds a write back while its grant is out of date, as it is for a task that was
// delayed, or whose caller has frozen. It reads the clock, so it is right after a freeze here too.
func (e *executor) permit(j *job) cluster.Permit {
	return func(ctx context.Context) (cluster.Grant, error) {
		for {
			e.mu.Lock()
			grant := cluster.Grant{StartBy: e.zero.Add(time.Duration(j.grant.GetStartBy())), EndBy: e.zero.Add(time.Duration(j.grant.GetEndBy()))}
			renewed := j.renewed
			e.mu.Unlock()
			if time.Now().Before(grant.StartBy) {
				return grant, nil
			}
			select {
			case <-renewed:
			case <-ctx.Done():
				return cluster.Grant{}, context.Cause(ctx)
			}
		}
	}
}

// due has reports wait for company, but only while a task runs that may soon bring some.
func (e *executor) due(queue []queued[*pb.Report], lastSent time.Time) time.Time {
	results, since := 0, queue[0].at
	for _, q := range queue {
		if q.item.GetSighting() == nil {
			if results++; results == 1 {
				since = q.at
			}
		}
	}
	if results >= enough {
		return time.Time{}
	}
	var youngest time.Time
	e.mu.Lock()
	for _, j := range e.jobs {
		if j.began.After(youngest) {
			youngest = j.began
		}
	}
	gather := max(2*e.pace, minGather)
	e.mu.Unlock()
	switch {
	case results > 0:
		return earlier(since.Add(min(gather, maxGather)), youngest.Add(gather))
	case youngest.IsZero():
		return lastSent.Add(sightingsEvery)
	default:
		// During a run, sightings go along with its results.
		return since.Add(maxGather / 2)
	}
}
