package helm

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strings"
	"sync"
	"time"

	"github.com/mcsync/mcsync/internal/child"
)

// minPatience is the least that a lookup may keep a child from other jobs.
const minPatience = 20 * time.Millisecond

// errYielded says that a run gave up its child to wait for a lookup.
var errYielded = errors.New("yielded")

// A templating takes one job to its end, in as many attempts as it needs.
//
// A template cannot be suspended, so a slow lookup would keep a child from other
// jobs, and a few dead clusters would stop all rendering. When others are waiting,
// it instead abandons its attempt, waits for the answer without a child, and
// starts again with the answers that it has.
type templating struct {
	*Renderer
	task   task
	lookup func(context.Context, Query) (json.RawMessage, error)

	answers     map[Query]json.RawMessage
	answerBytes int64
	lookups     sync.WaitGroup
	pending     <-chan answer
	// replaying is the query of the last yield, until the chart asks it again.
	// A chart that asks something new first makes up its queries at random, and
	// would never finish by starting again. It is pinned to its child.
	replaying *Query
	pinned    bool
	// refusal is why the query refused failed, if that was while the run had no child.
	refusal *Error
	refused Query
}

type answer struct {
	query Query
	found json.RawMessage
	err   error
}

func newTemplating(r *Renderer, job Job) *templating {
	return &templating{Renderer: r, lookup: job.Lookup, answers: map[Query]json.RawMessage{}, task: task{
		Digest:       job.Chart.digest(),
		Chart:        job.Chart,
		Values:       job.Values,
		Ints:         job.Ints,
		Now:          cmp.Or(job.Now, time.Now()),
		Release:      job.Release,
		Cluster:      job.Cluster,
		SkipSchema:   job.SkipSchema,
		CanLookup:    job.Lookup != nil,
		StandIns:     *cmp.Or(job.StandIns, &StandIns{}),
		UsesStandIns: job.StandIns != nil,
		MaxOutput:    r.limits.Output,
	}}
}

func (r *templating) complete(ctx context.Context) (*Output, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer r.lookups.Wait()
	defer cancel()
	for retried := false; ; {
		out, err := r.attempt(ctx)
		switch {
		case errors.Is(err, errYielded):
			// After a fault of the chart's own, the next attempt comes to that lookup again, and tells where it is.
			a := <-r.pending
			if err := r.record(a); errors.As(err, &r.refusal) {
				r.refused = a.query
			} else if err != nil {
				return nil, err
			}
		case errors.Is(err, child.ErrDied) && !retried:
			// Something may have killed it while it was idle, and the others too.
			retried = true
			r.StopIdle()
		default:
			return out, err
		}
	}
}

func (r *templating) attempt(ctx context.Context) (*Output, error) {
	p, err := r.acquire(ctx, r.task.Digest)
	if err != nil {
		return nil, err
	}
	defer r.release(p)
	var spent time.Duration
	for req := p.assign(r.task); ; {
		began := time.Now()
		reply, err := p.exchange(ctx, req, r.limits.Time-spent, r.limits)
		spent += time.Since(began)
		switch {
		case err != nil:
			return nil, err
		case reply.Fault != nil:
			return nil, reply.Fault
		case reply.Query == nil:
			return &reply.Output, nil
		}
		// Waiting is worth as much time as starting again would cost.
		if err := r.resolve(ctx, *reply.Query, max(spent, minPatience)); err != nil {
			// Templates cannot catch errors, so the child's reply ends the task.
			end, _ := p.exchange(ctx, request{Abandon: true}, r.limits.Time, r.limits)
			return nil, located(err, end.Fault)
		}
		req = request{Found: r.answers[*reply.Query]}
	}
}

// located gives a chart's fault in a lookup the template and the line, which are in the child's report of giving up.
func located(err error, report *Error) error {
	if fault, ok := errors.AsType[*Error](err); ok && report != nil {
		if where, ok := strings.CutSuffix(report.Message, errAbandoned.Error()); ok {
			return &Error{Message: where + fault.Message}
		}
	}
	return err
}

// resolve puts the answer to q in r.answers, or yields.
func (r *templating) resolve(ctx context.Context, q Query, interval time.Duration) error {
	if _, ok := r.answers[q]; ok {
		if r.replaying != nil && *r.replaying == q {
			r.replaying = nil
		}
		return nil
	}
	if r.refusal != nil && r.refused == q {
		return r.refusal
	}
	if len(r.answers) >= r.limits.Lookups {
		return faultf("the chart makes more than the limit of %d lookups", r.limits.Lookups)
	}
	if len(q.APIVersion)+len(q.Kind)+len(q.Namespace)+len(q.Name) > 4096 {
		return faultf("the arguments of a lookup are longer than the limit of 4096 bytes")
	}
	r.pinned = r.pinned || r.replaying != nil
	pending := make(chan answer, 1)
	r.lookups.Go(func() {
		found, err := r.lookup(ctx, q)
		pending <- answer{query: q, found: found, err: err}
	})
	tick := time.NewTicker(interval)
	defer tick.Stop()
	for {
		select {
		case a := <-pending:
			return r.record(a)
		case <-tick.C:
			if !r.pinned && r.waiting.Load() > 0 {
				r.pending, r.replaying = pending, &q
				return errYielded
			}
		}
	}
}

func (r *templating) record(a answer) error {
	if a.err != nil {
		return a.err
	}
	if r.answerBytes += int64(len(a.found)); r.answerBytes > r.limits.Output {
		return faultf("the chart's lookups return more than the limit of %s", byteSize(r.limits.Output))
	}
	r.answers[a.query] = a.found
	return nil
}
