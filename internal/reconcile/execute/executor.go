package execute

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sirupsen/logrus"
	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/health"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
	"github.com/mcsync/mcsync/internal/store"
)

// maxBatch is how many events are taken in at most before the controller is asked what follows from them.
const maxBatch = 256

// Config is what a run's plans are carried out with.
type Config struct {
	Application
	Records
	Access
	Limits
	Log logrus.FieldLogger
	// Lock is held while a listener, posted work or the settle function is called.
	Lock sync.Locker
}

// Application is whose objects are sent.
type Application struct {
	Lineage state.Lineage
	Owner   string
	Account cluster.Account
	Rules   *health.Rules
	// Keyed makes the hash for an object that holds secrets. Without it, such an object gets the plain one.
	Keyed cluster.Keyer
	// OwnerState looks up another owner of an object.
	OwnerState func(ctx context.Context, asker state.Lineage, owner string) (store.OtherOwner, error)
}

// Records is where what has been done is written down.
type Records struct {
	Inventory *store.Inventory
	// Journal is nil for a tree that no bundle was rendered to.
	Journal *store.Journal
	// Sync returns once the inventory and the journal are in etcd.
	Sync func(context.Context) error
}

// Access is the way to clusters. Its calls may outlive the [Executor], so that a write in flight gets its answer.
type Access struct {
	Clusters cluster.Connector
	// Recognise returns nil if a cluster answers, and is the one that its name means.
	Recognise func(ctx context.Context, name string, conn cluster.Conn) error
	// Permit holds a write back while the lease is in doubt.
	Permit cluster.Permit
	// Calls owns the goroutines, and CallContext is the context of those that write or watch a Job.
	Calls       *errgroup.Group
	CallContext context.Context
	JobWatches  *JobWatches
}

// Limits say how hard a run tries.
type Limits struct {
	// RetryLimit, if set, bounds every node's retries, and WaitLimit every wait.
	RetryLimit, WaitLimit time.Duration
	// DryRun sends each write as a dry run, takes each wait to end well at once, and goes on past an object's failure.
	// It edits the inventory and the journal as any run does, so they must be copies that nobody stores.
	DryRun bool
}

// Executor runs the passes of one run. Only Post is safe for concurrent use.
type Executor struct {
	Config
	clusters map[string]*clusterState
	passes   map[*Pass]bool
	window   window
	backlog  *backlog[node]
	aliases  atomic.Pointer[aliases]

	// inbox carries work to the loop, until left is closed.
	inbox chan func()
	left  chan struct{}
	// life is the context of [Executor.Run], from which each pass has its own.
	life context.Context
	// halted is set once that has ended.
	halted bool
}

// node is one of any pass.
type node struct {
	pass *Pass
	id   graph.ID
}

// New returns an executor, which is good for one call of [Executor.Run].
func New(config Config) *Executor {
	e := &Executor{
		Config: config, clusters: map[string]*clusterState{}, passes: map[*Pass]bool{},
		window: make(window, windowSize), backlog: newBacklog[node](), inbox: make(chan func()), left: make(chan struct{}),
	}
	e.ForgetAliases()
	return e
}

// Post has work done on the goroutine that called [Executor.Run]. It is dropped if that has returned.
func (e *Executor) Post(work func()) {
	select {
	case e.inbox <- work:
	case <-e.left:
	}
}

// Go does work on a goroutine of its own, until cancel is called or the run ends. It must be called on the goroutine that called [Executor.Run].
func (e *Executor) Go(work func(context.Context)) (cancel context.CancelFunc) {
	ctx, cancel := context.WithCancel(e.life)
	e.Calls.Go(func() error {
		defer cancel()
		work(ctx)
		return nil
	})
	return cancel
}

// Run calls settle at first and after anything has happened, and returns true once that does. It then stops the passes
// that are left. If ctx ends before, it starts nothing more, and waits for the attempts in flight for as long as grace says.
func (e *Executor) Run(ctx context.Context, settle func() (done bool), grace func() time.Duration) (finished bool) {
	e.life = ctx
	defer func() {
		close(e.left)
		for pass := range e.passes {
			pass.Stop()
		}
	}()
	for done := false; ctx.Err() == nil; e.takeEvents(ctx) {
		e.locked(func() { done = settle() })
		if done && ctx.Err() == nil {
			return true
		}
	}
	e.locked(e.halt)
	for giveUp := time.After(grace()); len(e.passes) > 0; {
		select {
		case work := <-e.inbox:
			e.locked(work)
		case <-giveUp:
			return false
		}
	}
	return false
}

// takeEvents waits until something has happened, and also takes in what is ready right behind it.
func (e *Executor) takeEvents(ctx context.Context) {
	for taken := 0; taken < maxBatch; {
		var room window
		if e.backlog.next() != nil && ctx.Err() == nil {
			room = e.window
		}
		enough := ctx.Done()
		if taken > 0 {
			enough = closedChannel
		}
		var work func()
		select {
		case work = <-e.inbox:
		default:
			select {
			case work = <-e.inbox:
			case room <- struct{}{}:
				next := e.backlog.pop()
				next.pass.launch(next.id, room.hold())
				continue
			case <-enough:
				return
			}
		}
		if ctx.Err() != nil {
			e.locked(e.halt) // The event may be the doing of the context's end.
		}
		e.locked(work)
		taken++
	}
}

func (e *Executor) locked(work func()) {
	e.Lock.Lock()
	defer e.Lock.Unlock()
	work()
}

var closedChannel = func() <-chan struct{} {
	c := make(chan struct{})
	close(c)
	return c
}()

// halt ends every node that has no attempt in flight.
func (e *Executor) halt() {
	if e.halted {
		return
	}
	e.halted = true
	for pass := range e.passes {
		pass.perform(pass.scheduler.Stop(), graph.None, Report{})
	}
	idle := e.backlog.clear()
	for pass := range e.passes {
		for _, id := range pass.gates {
			idle = append(idle, node{pass, id})
		}
		pass.gates = nil
	}
	for _, n := range idle {
		n.pass.finish(n.id, Report{Fault: stopped()})
	}
}

// Close notes that nothing more is being sent to a cluster for now. No pass that writes may be running there.
func (e *Executor) Close(name string) {
	if c := e.clusters[name]; c != nil {
		c.opened.Store(false)
	}
	e.Inventory.Close(name)
}

// ForgetAliases is for when the clusters that want an object, or the ones that their names mean, have changed.
func (e *Executor) ForgetAliases() { e.aliases.Store(&aliases{}) }
