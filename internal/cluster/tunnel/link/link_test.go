package link

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/sync/errgroup"
	"google.golang.org/protobuf/proto"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/clustertest"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/pause"
	pb "github.com/mcsync/mcsync/proto/mcsync/agent/v1"
)

// These tests run on a fake clock, and so can say exactly when things happen. The
// link meets real servers in internal/cluster/conformance, and in rsync's link scenarios.

const timeout = 15 * time.Second

// way is one direction of a stream.
type way struct {
	life     context.Context
	messages chan []byte
	// stalled, while it is set, is closed when messages may arrive again.
	stalled        atomic.Pointer[chan struct{}]
	batches, bytes atomic.Int64
}

func (w *way) stall() (resume func()) {
	resumed := make(chan struct{})
	w.stalled.Store(&resumed)
	return func() { close(resumed) }
}

type end[In, Out any] struct{ in, out *way }

func (e end[In, Out]) Send(m *Out) error {
	data, err := proto.Marshal(any(m).(proto.Message))
	if err != nil {
		return err
	}
	e.out.batches.Add(1)
	e.out.bytes.Add(int64(len(data)))
	select {
	case e.out.messages <- data:
		return nil
	case <-e.out.life.Done():
		return io.EOF
	}
}

func (e end[In, Out]) Recv() (*In, error) {
	select {
	case data := <-e.in.messages:
		if stalled := e.in.stalled.Load(); stalled != nil {
			select {
			case <-*stalled:
			case <-e.in.life.Done():
				return nil, io.EOF
			}
		}
		m := new(In)
		return m, proto.Unmarshal(data, any(m).(proto.Message))
	case <-e.in.life.Done():
		return nil, io.EOF
	}
}

// pair is a caller, and the ways to and from its other end.
type pair struct {
	*Caller
	tasks, reports *way
	cut            context.CancelFunc
	over           chan error
}

func newCaller(t *testing.T) pair {
	life, cut := context.WithCancel(t.Context())
	p := pair{NewCaller(timeout), &way{life: life, messages: make(chan []byte, 16)}, &way{life: life, messages: make(chan []byte, 16)}, cut, make(chan error, 1)}
	go func() { p.over <- p.Run(t.Context(), end[pb.Reports, pb.Tasks]{p.reports, p.tasks}) }()
	return p
}

func (p pair) far() end[pb.Tasks, pb.Reports] { return end[pb.Tasks, pb.Reports]{p.tasks, p.reports} }

func connect(t *testing.T, conn cluster.Conn) pair {
	p := newCaller(t)
	go func() { _ = Execute(t.Context(), p.far(), timeout, func() (cluster.Conn, error) { return conn, nil }) }()
	synctest.Wait()
	return p
}

// scripted is a cluster that does as a test says.
type scripted struct {
	cluster.Conn
	apply func(context.Context, cluster.ApplyRequest) (cluster.Result, error)
	seen  chan []cluster.Sighting
}

func (s scripted) Apply(ctx context.Context, req cluster.ApplyRequest) (cluster.Result, error) {
	return s.apply(ctx, req)
}

func (s scripted) Watch(ctx context.Context, _ []cluster.Subject) iter.Seq2[[]cluster.Sighting, error] {
	return func(yield func([]cluster.Sighting, error) bool) {
		for {
			select {
			case sightings := <-s.seen:
				if !yield(sightings, nil) {
					return
				}
			case <-ctx.Done():
				yield(nil, cluster.Stopped(ctx.Err()))
				return
			}
		}
	}
}

func named(name string) cluster.ApplyRequest {
	return cluster.ApplyRequest{Ref: cluster.Ref{Identity: manifest.Identity{Name: name}}, Manifest: json.RawMessage("{}")}
}

var created = cluster.Result{Outcome: cluster.Created}

// writing is a cluster whose applies ask for their permit after a wait, as Direct's do.
func writing(wait time.Duration, wrote func(cluster.Grant)) scripted {
	return scripted{apply: func(ctx context.Context, _ cluster.ApplyRequest) (cluster.Result, error) {
		_ = pause.For(ctx, wait)
		grant, err := cluster.Permitted(ctx)
		if err != nil {
			return cluster.Result{}, cluster.Stopped(err)
		}
		wrote(grant)
		return created, nil
	}}
}

// lease is a permit that holds until a time, and then blocks as a session's does.
func lease(until time.Time) cluster.Permit {
	return func(ctx context.Context) (cluster.Grant, error) {
		if time.Now().Before(until) {
			return cluster.Grant{StartBy: until}, nil
		}
		<-ctx.Done()
		return cluster.Grant{}, ctx.Err()
	}
}

func TestAWriteStartsOnlyWithinItsSendersLease(t *testing.T) {
	routes := map[string]func(*testing.T, cluster.Conn) pair{
		"direct":  connect,
		"relayed": func(t *testing.T, conn cluster.Conn) pair { return connect(t, connect(t, conn).Caller) },
	}
	for route, over := range routes {
		for name, c := range map[string]struct {
			lease, onTheWay, queued time.Duration
			writes                  bool
		}{
			"delayed within the lease":   {4 * time.Second, 3 * time.Second, 0, true},
			"delayed past the lease":     {4 * time.Second, 5 * time.Second, 0, false},
			"queued past the lease":      {4 * time.Second, 0, 5 * time.Second, false},
			"queued long, and leased on": {time.Hour, 0, time.Minute, true},
		} {
			t.Run(route+"/"+name, func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) {
					var wrote atomic.Bool
					p := over(t, writing(c.queued, func(grant cluster.Grant) {
						wrote.Store(true)
						if left := time.Until(grant.EndBy); left < timeout/2 || left > timeout {
							t.Errorf("the write has %v to end in", left)
						}
					}))
					time.AfterFunc(c.onTheWay, p.tasks.stall())
					wanted, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
					defer cancel()
					_, err := p.Apply(cluster.WithPermit(t.Context(), wanted, lease(time.Now().Add(c.lease))), named("a"))
					if wrote.Load() != c.writes || (err == nil) != c.writes || err != nil && cluster.AsFault(err).Unsure {
						t.Errorf("wrote: %v, with %#v", wrote.Load(), err)
					}
				})
			})
		}
	}
}

func TestAWithdrawnTaskStartsNoWriteButReportsOneThatItSent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := connect(t, scripted{apply: func(ctx context.Context, req cluster.ApplyRequest) (cluster.Result, error) {
			if req.Name == "queued" {
				return writing(200*time.Millisecond, func(cluster.Grant) { t.Error("it wrote") }).apply(ctx, req)
			}
			return created, pause.For(ctx, time.Second)
		}})
		wanted, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
		defer cancel()
		ctx := cluster.WithPermit(t.Context(), wanted, lease(time.Now().Add(time.Hour)))
		var calls sync.WaitGroup
		calls.Go(func() {
			if _, err := p.Apply(ctx, named("queued")); err == nil || cluster.AsFault(err).Unsure {
				t.Errorf("the queued one gave %#v, want a sure fault", err)
			}
		})
		if result, err := p.Apply(ctx, named("sent")); err != nil || result.Outcome != cluster.Created {
			t.Errorf("the one that was sent gave %v, %v", result, err)
		}
		calls.Wait()
	})
}

func TestABrokenLinkLeavesOnlyWritesInFlightUnsure(t *testing.T) {
	for name, breakIt := range map[string]func(pair){"cut": func(p pair) { p.cut() }, "silent": func(p pair) { p.reports.stall() }} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				p := connect(t, writing(time.Hour, func(cluster.Grant) {}))
				check := func(req cluster.ApplyRequest, unsure bool) {
					_, err := p.Apply(clustertest.Permitted(t.Context()), req)
					if f := cluster.AsFault(err); f.Unsure != unsure || !f.Transient || f.Reason != ac.ReasonUnreachable {
						t.Errorf("%s gave %#v", req.Name, f)
					}
				}
				dry := named("a dry run")
				dry.DryRun = true
				var calls sync.WaitGroup
				calls.Go(func() { check(named("a write"), true) })
				calls.Go(func() { check(dry, false) })
				time.Sleep(time.Second)
				breakIt(p)
				calls.Wait()
				check(named("a later write"), false)
			})
		})
	}
}

func TestAnIdleLinkStaysUpAndATaskThatHangsEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var stopped atomic.Bool
		p := connect(t, scripted{apply: func(ctx context.Context, _ cluster.ApplyRequest) (cluster.Result, error) {
			<-ctx.Done()
			stopped.Store(true)
			return created, nil
		}})
		time.Sleep(time.Hour)
		if beats := p.tasks.batches.Load(); beats > 721 {
			t.Errorf("an idle hour took %d messages", beats)
		}
		_, err := p.Apply(clustertest.Permitted(t.Context()), named("a"))
		time.Sleep(time.Second)
		if f := cluster.AsFault(err); f.Reason != ac.ReasonTimeout || !f.Unsure || !stopped.Load() || len(p.over) > 0 {
			t.Errorf("got %#v; the task stopped: %v; the link ended: %v", f, stopped.Load(), len(p.over) > 0)
		}
	})
}

func TestEachTaskHasItsOwnResultInASharedBatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := connect(t, scripted{apply: func(ctx context.Context, req cluster.ApplyRequest) (cluster.Result, error) {
			time.Sleep(time.Millisecond)
			switch req.Name {
			case "hangs":
				<-ctx.Done()
			case "panics":
				panic("a bug")
			case "bad1", "bad2":
				return cluster.Result{}, &cluster.Fault{Reason: ac.ReasonInvalid, Message: req.Name + " is wrong\xff"}
			}
			return created, nil
		}})
		go func() { _, _ = p.Apply(clustertest.Permitted(t.Context()), named("hangs")) }()
		began, tasks, reports := time.Now(), p.tasks.batches.Load(), p.reports.batches.Load()
		var calls sync.WaitGroup
		for name, want := range map[string]string{"good1": "<nil>", "good\xff": "<nil>", "bad1": "bad1 is wrong", "bad2": "bad2 is wrong", "panics": "hit a bug"} {
			calls.Go(func() {
				_, err := p.Apply(clustertest.Permitted(t.Context()), named(name))
				if !strings.Contains(fmt.Sprint(err), want) || err != nil && cluster.AsFault(err).Unsure != (name == "panics") {
					t.Errorf("%q gave %#v, want %q", name, err, want)
				}
			})
		}
		calls.Wait()
		if tasks, reports = p.tasks.batches.Load()-tasks, p.reports.batches.Load()-reports; tasks != 1 || reports != 1 || time.Since(began) != lull+minGather {
			t.Errorf("it took %d messages out, %d back, and %v", tasks, reports, time.Since(began))
		}
		// By now nothing waits for the one that hangs.
		began = time.Now()
		if _, err := p.Apply(clustertest.Permitted(t.Context()), named("good")); err != nil || time.Since(began) != lull+time.Millisecond {
			t.Errorf("the next gave %v after %v", err, time.Since(began))
		}
	})
}

func TestATaskOfALaterVersionFailsAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := connect(t, writing(0, func(cluster.Grant) {}))
		task := &pb.Task{}
		task.ProtoReflect().SetUnknown([]byte{15<<3 | 2, 0})
		if _, err := p.call(t.Context(), task, false); err == nil || !strings.Contains(err.Error(), "upgrade") {
			t.Errorf("got %v", err)
		}
		if _, err := p.Apply(clustertest.Permitted(t.Context()), named("a")); err != nil {
			t.Error(err)
		}
	})
}

func TestCredentialsThatCannotBeUsedFailEachTask(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, broken := newCaller(t), &cluster.Fault{Reason: ac.ReasonBadCredentials, Message: "no kubeconfig"}
		go func() {
			_ = Execute(t.Context(), p.far(), timeout, func() (cluster.Conn, error) { return nil, broken })
		}()
		errs := []error{p.Ping(t.Context())}
		for _, err := range p.Watch(t.Context(), make([]cluster.Subject, 1)) {
			errs = append(errs, err)
		}
		if got := errors.Join(errs...).Error(); got != "no kubeconfig\nno kubeconfig" {
			t.Errorf("got %q", got)
		}
	})
}

func TestASlowClusterNeedsNoMoreMessagesThanAQuickOne(t *testing.T) {
	for _, each := range []time.Duration{time.Millisecond, 10 * time.Millisecond, 50 * time.Millisecond} {
		synctest.Test(t, func(t *testing.T) {
			busy := make(chan struct{}, 1)
			p := connect(t, scripted{apply: func(context.Context, cluster.ApplyRequest) (cluster.Result, error) {
				busy <- struct{}{}
				time.Sleep(each)
				<-busy
				return created, nil
			}})
			var run errgroup.Group
			run.SetLimit(cluster.Share)
			for range 200 {
				run.Go(func() error {
					_, err := p.Apply(clustertest.Permitted(t.Context()), named("a"))
					return err
				})
			}
			if err, tasks, reports := run.Wait(), p.tasks.batches.Load(), p.reports.batches.Load(); err != nil || tasks > 25 || reports > 16 {
				t.Errorf("at %v for each, 200 tasks took %d messages out and %d back: %v", each, tasks, reports, err)
			}
		})
	}
}

func TestAnAgentThatKnowsNoLogsIsToBeUpgraded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newCaller(t)
		go func() {
			for tasks, err := p.far().Recv(); err == nil; tasks, err = p.far().Recv() {
				for _, task := range tasks.GetTasks() {
					// This is what the first release's agent answers to a task that it does not know.
					fault := &pb.Fault{Reason: "Internal", Message: "the agent does not know this kind of task; upgrade it"}
					_ = p.far().Send(&pb.Reports{Reports: []*pb.Report{{Id: task.GetId(), Outcome: &pb.Report_Fault{Fault: fault}}}})
				}
			}
		}()
		_, err := p.Logs(t.Context(), cluster.LogRequest{Pod: "web"})
		if err == nil || !strings.Contains(err.Error(), "too old to read logs; it must be upgraded") {
			t.Errorf("got %v", err)
		}
	})
}
