package render

import (
	"sync"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/external"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/render/helm"
)

// Mode says why a composer renders. That decides whether it asks clusters, and what becomes of a provisional target.
type Mode int

const (
	// Apply makes a new revision, or previews one, and asks the clusters. A chart that depends
	// on another app is provisional, unless its cluster has already begun that rendering.
	Apply Mode = iota
	// Rollback makes a new revision from the renderings of an earlier one, which is [History.Return].
	// It asks no cluster, so a chart that has no final rendering there is left pending, as is one whose password has been replaced since.
	Rollback
	// Refit fits the current revision to a fleet that has changed. It asks no cluster, so a chart
	// with new inputs is left pending. A provisional target whose inputs are the same stays as it is.
	Refit
	// InTurn renders a pending or provisional target of the current revision, once its dependencies
	// are met. It asks the cluster again on every call, and its results are never provisional.
	InTurn
	// Offline renders charts as `helm template` does.
	Offline
	// trial is Offline for [TryCharts], whose renderings reach no cluster and no user.
	trial
)

func (m Mode) asksClusters() bool { return m == Apply || m == InTurn }

func (m Mode) isOffline() bool { return m == Offline || m == trial }

// Request is what is being rendered.
type Request struct {
	Definition *appfile.Definition
	Fleet      spec.Fleet
	// External returns the outputs and the stored secrets as they are now. It is nil where there is no server to ask.
	External func() *external.Values
	// Follows reports whether a rollback passes a changed value on to a target. If it is nil, a rollback passes none on.
	Follows func(spec.Target, spec.Reading) bool
	// Revision and Run are the numbers of those that the result is for.
	Revision, Run int64
	// Prune removes apps from the clusters that no longer match their selectors.
	Prune bool
}

// History is what the application has done so far. It is zero where there is no application to ask about.
type History struct {
	// Owner marks the application's objects as its own, and their labels begin with Lineage.
	Owner, Lineage string
	LastApplied    map[appcontext.Path]state.LastApplied
	Executions     map[appcontext.Path][]state.Execution
	// Previous is the current revision, or nil. For [Refit] and [InTurn] it is the one being rendered.
	Previous *spec.Revision
	// Running is set while the run of Previous goes on, and may still create what a chart looks for.
	Running bool
	// Reuse takes the renderings of Previous as they are where the inputs are the same.
	// An app that has not changed thus keeps its random values, and runs no hooks.
	Reuse bool
	// Return is the revision that a rollback returns to. Its renderings come before those of Previous.
	Return Return
	// Past answers the questions that take a request to etcd or to a cluster. It may be nil.
	Past Past
}

// Return is an earlier revision, with its number. It is zero unless the revision that is being rendered is a rollback.
type Return struct {
	*spec.Revision
	Number int64
	// App, unless it is empty, is the only one that returns.
	App string
}

// covers reports whether an app's renderings are to come from there.
func (r Return) covers(app string) bool { return r.Revision != nil && (r.App == "" || r.App == app) }

// Clusters is the way to the clusters. Only [Apply] and [InTurn] use it.
type Clusters struct {
	Connect func(name string) (cluster.Conn, error)
	// Timeout, if set, bounds each question to a cluster. The target of a slower one stays pending.
	Timeout time.Duration
}

// Composer renders one app file for one state of a fleet. Set its fields before the first
// call, and do not change them afterwards. Its methods are safe for concurrent use.
type Composer struct {
	Mode Mode
	Request
	History
	Clusters
	Cache *Cache

	// placeholders is set for a preview, which shows what it can of a target that waits for an output.
	placeholders bool

	mu       sync.Mutex
	outcomes map[appcontext.Path]outcome
	earlier  func() installations
	lookups  map[cacheKey]func() ([]helm.Query, error)
}

// outcome is how the rendering of one target went.
type outcome struct {
	path appcontext.Path
	// from is the target whose past counts. It is path, unless the app or the cluster was renamed.
	from appcontext.Path
	// identified is false while it is not known whether the target continues another.
	identified bool
	// resolved is nil if the app file itself has no answer for the cluster.
	resolved *appfile.Resolved
	// view is the cluster as a chart that failed has seen it, and otherwise nil.
	view *clusterView
	result
	// provisional is set if the rendering must be made again in the target's turn.
	provisional bool
	// withheld is as in [spec.Target].
	withheld []spec.Reading
	// unreached is why the target is pending.
	unreached error
	// unknown is what [Composer.KnownInTurn] says of the target.
	unknown string
	// mistake is how a chart fails even with what its dependencies make. It says more than problem, which may be their absence.
	mistake error
}

func (c *Composer) outcome(path appcontext.Path) outcome {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.outcomes[path]
}

func (c *Composer) record(o outcome) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.outcomes == nil {
		c.outcomes = map[appcontext.Path]outcome{}
	}
	c.outcomes[o.path] = o
}

// Unreached returns why a target was left pending.
func (c *Composer) Unreached(path appcontext.Path) error { return c.outcome(path).unreached }

// NewGuesser returns a composer that asks nobody. It renders charts as `helm template` does, with a placeholder for each output and stored secret.
func NewGuesser(def *appfile.Definition, fleet spec.Fleet, charts Charts) *Composer {
	return &Composer{Mode: Offline, Request: Request{Definition: def, Fleet: fleet, Revision: 1}, Cache: NewCache(charts, nil), placeholders: true}
}
