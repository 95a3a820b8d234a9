package reconcile

import (
	"maps"
	"slices"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/execute"
	"github.com/mcsync/mcsync/internal/reconcile/status"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// An API server may warn of every object. Those events share a ring with what the run has deleted, and
// must not push that out, so any beyond these limits are only logged.
const warningsPerRun, objectsPerWarning = 200, 4

// outbox is what a run has yet to write, besides its statuses, its journal and its inventory.
type outbox struct {
	placement   store.Placement
	targets     map[appcontext.Path]state.Target
	outdated    []appcontext.Path
	definitions map[appcontext.Path][]byte
	// pins are for the clusters that have answered to their names for the first time.
	pins     map[string][]kv.Op
	done     []store.Task
	events   []store.Event
	removals []execute.Removal
	// changes have the clusters on which an app has become outdated.
	changes map[valueChange][]string
	// passed is set if a rollout has passed its last gate.
	passed bool

	// warned has the objects of each of the run's warnings, by its text, so that a fleet gives each once.
	warned map[string]map[string]bool
	// serverWarnings counts the events that [warningsPerRun] bounds.
	serverWarnings int
}

func newOutbox() outbox {
	return outbox{
		placement: store.Placement{Renderings: map[appcontext.Path]store.Rendering{}}, targets: map[appcontext.Path]state.Target{},
		definitions: map[appcontext.Path][]byte{}, pins: map[string][]kv.Op{}, warned: map[string]map[string]bool{},
		changes: map[valueChange][]string{},
	}
}

// collect hands over all that has changed since it was last called. It may be called from any goroutine.
func (r *run) collect() store.Batch {
	r.mu.Lock()
	defer r.mu.Unlock()
	b := store.Batch{Statuses: r.tracker.Changes()}
	news := r.out.passed
	for _, c := range b.Statuses {
		switch c.Path.Level() {
		case appcontext.LevelCluster:
			if t := r.target(c.Path); t != nil {
				r.save(t) // More of its resources may be done.
			}
		case appcontext.LevelContext:
			r.parked, news = status.Parked(c.Status.Reason), true
		}
	}
	if b.Good = news && r.parked && r.proven(); b.Good && r.good != nil {
		r.good[r.content.Tree.ID] = true
	}
	if b.Wake = r.lagging && (r.parked || r.tracker.Ended() || r.lineage.Head.RollbackApp != "" && r.hasReturned()); b.Wake {
		r.lagging = false
	}
	out := r.out
	r.out = newOutbox()
	r.out.warned, r.out.serverWarnings = out.warned, out.serverWarnings

	b.Placement, b.Targets, b.Definitions, b.Done = out.placement, out.targets, out.definitions, out.done
	b.Inventory, b.Journal = r.inventory.Changes(), r.journal.Changes()
	b.Pins = slices.Concat(slices.Collect(maps.Values(out.pins))...)
	b.Warnings = slices.Concat(out.events, removalEvents(out.removals), changeEvents(out.changes))
	b.Outdated = slices.DeleteFunc(out.outdated, r.tracker.Has)
	return b
}

// warn makes an event of a warning, unless the run has given enough of its kind.
func (r *run) warn(w execute.Warning) {
	objects := r.out.warned[w.Text]
	if objects[w.Object] {
		return
	}
	if objects == nil {
		objects = map[string]bool{}
		r.out.warned[w.Text] = objects
	}
	objects[w.Object] = true
	message := w.Object + ": " + w.Text
	r.log.WithFields(logrus.Fields{"cluster": w.Path.Cluster, "reason": w.Reason}).Warn(message)
	if w.Reason == appcontext.ReasonAppliedWithWarning {
		if len(objects) > objectsPerWarning || r.out.serverWarnings == warningsPerRun {
			return
		}
		r.out.serverWarnings++
	}
	r.tell(store.Event{Reason: w.Reason, Message: message, Warning: true, Path: w.Path})
}

func (r *run) tell(e store.Event) {
	e.Time = time.Now().UTC()
	r.out.events = append(r.out.events, e)
	r.changed()
}
