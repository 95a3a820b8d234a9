package reconcile

import (
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/reconcile/promquery"
	"github.com/mcsync/mcsync/internal/reconcile/revise"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/telemetry"
)

// Config sets up a [Controller].
type Config struct {
	*revise.Reviser
	Contexts *appcontext.Store
	Meters   *telemetry.Meters
	// Kinds are the rules for the kinds that a tree has none for.
	Kinds []appcontext.KindRule
	// Prometheus has the endpoints that stages' checks may query.
	Prometheus promquery.Endpoints
	// RequestTimeout bounds each request to a cluster, and RunDeadline, if it is set, each run.
	RequestTimeout, RunDeadline time.Duration
	// KeepRevisions is how many revisions a lineage keeps.
	KeepRevisions int
	Log           logrus.FieldLogger
}

// settle is how long after its sending a write may still take effect. The API
// server is given the same timeout, and needs a moment to act on it.
func (c Config) settle() time.Duration { return c.RequestTimeout * 6 / 5 }

// Controller carries out the requests of the lineages that one session claims. It is safe for concurrent use.
type Controller struct {
	Config
	session *store.Session

	mu   sync.Mutex
	kept map[appcontext.ID]*memory
}

// memory is a lineage's last run, after it has ended. A repair, or a cluster that
// joins, then costs etcd only what it changes, and not a reading of the whole fleet.
type memory struct {
	// users counts the worker and the callers of [Controller.Keep].
	users int
	// mu is held by the worker.
	mu sync.Mutex
	// run is nil unless it is as etcd has it, as of the claim with this epoch.
	run        *run
	projection *store.Projection
	epoch      store.Epoch
}

// New returns the controller of a session.
func New(config Config, session *store.Session) *Controller {
	return &Controller{Config: config, session: session, kept: map[appcontext.ID]*memory{}}
}

// Keep has the controller remember a lineage between its claims, until release is called.
// It is for the server that observes the lineage, to which its work falls as well.
func (c *Controller) Keep(lineage appcontext.ID) (release func()) {
	_, release = c.remember(lineage)
	return release
}

func (c *Controller) remember(lineage appcontext.ID) (_ *memory, release func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.kept[lineage] == nil {
		c.kept[lineage] = &memory{}
	}
	m := c.kept[lineage]
	m.users++
	return m, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		m.users--
		if m.users == 0 {
			delete(c.kept, lineage)
		}
	}
}

// Guard turns a panic into an error, so that one lineage's bug ends no other's work.
func Guard(log logrus.FieldLogger, f func() error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			log.WithField("stack", string(debug.Stack())).Error(fmt.Sprint("panic: ", p))
			err = errors.New("the server hit a bug; its log has the details")
		}
	}()
	return f()
}
