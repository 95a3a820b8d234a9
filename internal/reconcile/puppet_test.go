package reconcile

import (
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"sync"
	"testing/synctest"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
)

// puppets are clusters that do as a test's script says, in virtual time. They
// stand in only where order is tested: what a real server does is tested on real ones.
type puppets struct {
	mu      sync.Mutex
	objects map[spot]*puppetObject
	// changed is closed and replaced at each change.
	changed chan struct{}
	// offline is until when a cluster cannot be reached.
	offline map[string]time.Time
	// unknown is a cluster that has no credentials.
	unknown string
	// unready has, for a Widget that is not Ready, the message of its condition.
	unready map[spot]string
	// onApply is called, under mu, for each write. It gives how a Job will end, and when, or a fault.
	onApply func(at spot) (fails bool, after time.Duration, fault error)
	// onEnd is called, under mu, when a Job ends.
	onEnd func(at spot, failed bool)
}

type spot struct{ cluster, name string }

type puppetObject struct{ kind, hash, condition string }

func (p *puppets) Connect(target cluster.Target) (cluster.Conn, error) {
	if target.Name == p.unknown {
		return nil, &cluster.Fault{Reason: ac.ReasonUnknownCluster, Message: "there is no kubeconfig"}
	}
	return puppet{puppets: p, name: target.Name}, nil
}

func (*puppets) Close() {}

func (p *puppets) touch() {
	close(p.changed)
	p.changed = make(chan struct{})
}

// change makes a change to the clusters, and waits until the controller has done all that follows.
func (p *puppets) change(change func()) {
	p.mu.Lock()
	change()
	p.touch()
	p.mu.Unlock()
	synctest.Wait()
}

type puppet struct {
	cluster.Conn
	*puppets
	name string
}

func (p puppet) Ping(ctx context.Context) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.answer(ctx)
}

func (p puppet) answer(ctx context.Context) error {
	if ctx.Err() != nil || time.Now().Before(p.offline[p.name]) {
		return &cluster.Fault{Reason: ac.ReasonUnreachable, Message: fmt.Sprint("no answer at ", time.Now().Format(time.TimeOnly)), Transient: true}
	}
	return nil
}

func (puppet) Namespaced(context.Context, schema.GroupVersionKind) (bool, error) { return true, nil }

func (puppet) List(context.Context, cluster.ListRequest) (json.RawMessage, error) { return nil, nil }

func (p puppet) Apply(ctx context.Context, req cluster.ApplyRequest) (cluster.Result, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	at, result := spot{p.name, req.Name}, cluster.Result{Outcome: cluster.Unchanged, Receipt: cluster.Receipt{Hash: req.Hash}}
	if old := p.objects[at]; old != nil && old.hash == req.Hash || ctx.Err() != nil {
		return result, p.answer(ctx)
	}
	fails, after, fault := p.onApply(at)
	if fault != nil {
		return cluster.Result{}, fault
	}
	object := &puppetObject{kind: req.Kind, hash: req.Hash}
	p.objects[at] = object
	p.touch()
	if req.Kind == "Job" {
		time.AfterFunc(after, func() {
			p.mu.Lock()
			defer p.mu.Unlock()
			object.condition = map[bool]string{true: "Failed", false: "Complete"}[fails]
			p.onEnd(at, fails)
			p.touch()
		})
	}
	return result, nil
}

func (p puppet) Delete(_ context.Context, req cluster.DeleteRequest) (cluster.Result, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.objects, spot{p.name, req.Name})
	p.touch()
	return cluster.Result{Outcome: cluster.Gone}, nil
}

func (p puppet) Get(ctx context.Context, ref cluster.Ref) (json.RawMessage, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	o := p.objects[spot{p.name, ref.Name}]
	if o == nil {
		return nil, p.answer(ctx)
	}
	if o.kind == "Widget" {
		message := p.unready[spot{p.name, ref.Name}]
		return fmt.Appendf(nil, `{"apiVersion":"example.com/v1","kind":"Widget","metadata":{"labels":{%q:"x"},"annotations":{"mcsync.io/hash":%q}},
			"status":{"conditions":[{"type":"Ready","status":%q,"message":%q}]}}`,
			cluster.TrackingLabel, o.hash, map[bool]string{true: "True", false: "False"}[message == ""], message), p.answer(ctx)
	}
	return fmt.Appendf(nil, `{"apiVersion":"batch/v1","kind":%q,"metadata":{"labels":{%q:"x"},"annotations":{"mcsync.io/hash":%q}},
		"status":{"conditions":[{"type":%q,"status":"True"}]}}`, o.kind, cluster.TrackingLabel, o.hash, o.condition), p.answer(ctx)
}

func (p puppet) Watch(ctx context.Context, subjects []cluster.Subject) iter.Seq2[[]cluster.Sighting, error] {
	return func(yield func([]cluster.Sighting, error) bool) {
		for {
			p.mu.Lock()
			changed := p.changed
			p.mu.Unlock()
			object, err := p.Get(ctx, subjects[0].Ref)
			if !yield([]cluster.Sighting{{Objects: map[string]json.RawMessage{subjects[0].Name: object}}}, err) {
				return
			}
			select {
			case <-changed:
			case <-ctx.Done():
			}
		}
	}
}
