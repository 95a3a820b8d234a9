package coordinate_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/coordinate"
)

var seeds = flag.Uint64("coordinate.seeds", 500, "how many random histories TestAgainstTheModel tries")

var clusters = []string{"c1", "c2", "c3", "c4", "c5"}

// TestAgainstTheModel holds each verdict and each rollout's status against the model, after everything that happens in a random history.
func TestAgainstTheModel(t *testing.T) {
	seen := map[hold]bool{}
	for seed := range *seeds {
		h := newHistory(t, seed, seen)
		for range 80 {
			h.settle()
			h.happen()
			if h.oneIn(4) {
				h.happen() // The coordinator hears of both at once.
			}
		}
	}
	for action, gates := range map[coordinate.Action][]coordinate.Gate{
		coordinate.Go:     {coordinate.NoGate},
		coordinate.Recall: {coordinate.NoGate},
		coordinate.Fail:   {coordinate.GateOffline},
		coordinate.Block:  {coordinate.GateDependency, coordinate.GateDependents, coordinate.GateRename, coordinate.GateTurn},
		coordinate.Wait: {
			coordinate.GateDependency, coordinate.GateDependents, coordinate.GateRename,
			coordinate.GateOffline, coordinate.GateDeferred, coordinate.GateTurn, coordinate.GatePause,
		},
	} {
		for _, gate := range gates {
			if !seen[hold{action: action, gate: gate}] {
				t.Errorf("no history had action %d at gate %d", action, gate)
			}
		}
	}
}

type history struct {
	*model
	t    *testing.T
	seed uint64
	rand *rand.Rand
	seen map[hold]bool
	// leaving is how many of ten new targets are to be removed.
	leaving int
	log     []string
}

func pick[T any](h *history, from ...T) T { return from[h.rand.IntN(len(from))] }

func (h *history) oneIn(n int) bool { return h.rand.IntN(n) == 0 }

func newHistory(t *testing.T, seed uint64, seen map[hold]bool) *history {
	h := &history{t: t, seed: seed, rand: rand.New(rand.NewPCG(seed, 1)), seen: seen}
	h.leaving = pick(h, 0, 0, 0, 2, 9)
	revision := coordinate.Revision{Head: headOf(h.oneIn(6)), Request: state.Request{Force: h.oneIn(3)}}
	for i := range 1 + h.rand.IntN(3) {
		revision.Apps = append(revision.Apps, h.randomApp(i))
	}
	h.model = newModel(newWorld(revision))
	h.slow = func() bool { return h.oneIn(3) }
	h.onVerdict, h.onRest = h.goesOnTrueHealth, h.compare
	for _, name := range clusters {
		h.reach[name] = pick(h, coordinate.Online, coordinate.Online, coordinate.Online, coordinate.Online, coordinate.Untried, coordinate.Offline)
		for _, a := range revision.Apps {
			if !h.oneIn(5) {
				h.addRandom(path{App: a.Name, Cluster: name})
			}
		}
	}
	return h
}

func (h *history) randomApp(i int) spec.App {
	a := spec.App{Name: fmt.Sprint("app", i), Clusters: pick(h, nil, []string{"c4", "c2"})}
	for other := range i {
		if !h.oneIn(3) {
			a.DependsOn = append(a.DependsOn, spec.Dependency{App: fmt.Sprint("app", other), Ready: !h.oneIn(3), All: h.oneIn(3), Wait: pick(h, 0, 0, time.Minute)})
		}
	}
	if !h.oneIn(3) {
		steps := pick(h, nil, []spec.Amount{{N: 1}}, []spec.Amount{{N: 1}, {N: 2}}, []spec.Amount{{N: 1}, {N: 50, Percent: true}}, []spec.Amount{{N: 2}, {N: 4}})
		a.Rollout = &spec.Rollout{
			Steps: append(steps, spec.Amount{N: 100, Percent: true}), Need: pick(h, 100, 100, 70, 50), WaitForOffline: h.oneIn(3), Timeout: 3 * time.Minute,
		}
	}
	h.note("%+v, with the rollout %+v", a, a.Rollout)
	return a
}

func (h *history) addRandom(at path) {
	t, other := h.add(at), pick(h, h.revision.Apps...)
	switch kind := h.rand.IntN(16); {
	case h.rand.IntN(10) < h.leaving:
		t.Role, t.Progress = coordinate.Leaving, coordinate.Unchanged
	case kind == 0:
		t.Role, t.Progress, t.Phase = coordinate.Stranded, coordinate.Unchanged, state.TargetApplied
	case kind == 1:
		t.Progress = coordinate.Unchanged
	case kind == 2 && t.Progress == coordinate.Due:
		t.Progress = pick(h, coordinate.Begun, coordinate.Completed) // An earlier request has got so far.
	case kind <= 5:
		t.MayContinue = []string{other.Name}
	case kind <= 8 && other.Rollout != nil && other.Name < at.App:
		t.Needs = []string{other.Name}
	}
	h.publish(t)
	h.note("%v is added as %+v", at, t.Target)
}

func (h *history) note(format string, args ...any) {
	h.log = append(h.log, fmt.Sprintf(format, args...))
}

// happen makes one random change.
func (h *history) happen() {
	app, cluster := pick(h, h.revision.Apps...).Name, pick(h, clusters...)
	t, steering := h.targets[path{App: app, Cluster: cluster}], h.steering[app]
	switch event := h.rand.IntN(40); {
	case event < 4:
		h.now = h.now.Add(pick(h, time.Second, 59*time.Second, time.Minute, 2*time.Minute))
		h.note("the time is %v", h.now.Sub(epoch))
	case event < 6:
		h.setReach(cluster, coordinate.Offline)
		h.note("%s is offline", cluster)
	case event < 12:
		h.setReach(cluster, coordinate.Online)
		h.note("%s is online", cluster)
	case event < 16:
		steering.Paused = !steering.Paused && h.oneIn(2)
		if h.oneIn(10) {
			steering = state.Steering{Position: state.Position{Step: h.revision.Rollouts[app].Step + 1}}
		}
		h.steer(app, steering)
		h.note("%s is steered %+v", app, steering)
	case event == 16:
		h.restartServer()
	case event < 19 && t == nil:
		h.addRandom(path{App: app, Cluster: cluster})
	case event == 17:
		h.remove(t)
		h.note("%v is dropped", t.path)
	case event < 25 && t != nil:
		t.crashed = !t.crashed && h.oneIn(2)
		h.note("%v has crashed: %t", t.path, t.crashed)
	default:
		h.work()
	}
}

func (h *history) restartServer() {
	h.restart()
	for _, r := range h.rollouts {
		r.admitting = false
	}
	for _, name := range clusters {
		if h.reach[name] == coordinate.Untried && !h.oneIn(4) {
			h.setReach(name, coordinate.Online)
		}
	}
	h.note("the server restarts, and finds %v", h.reach)
}

// work moves on one of the targets that are being applied, removed or waited for.
func (h *history) work() {
	busy := filter(h.all(), func(t *target) bool {
		removing := t.Role == coordinate.Leaving && t.Phase == state.TargetWaiting && t.verdict.Action == coordinate.Go
		return removing || t.Phase == state.TargetApplying || t.Phase == state.TargetApplied && t.Health == coordinate.Unready
	})
	if len(busy) == 0 {
		return
	}
	switch t := pick(h, busy...); {
	case h.oneIn(12):
		h.giveUp(t, state.TargetFailed, "bad")
		h.note("%v fails", t.path)
	case t.Role == coordinate.Leaving:
		t.Phase = state.TargetRemoved
		h.publish(t)
		h.note("%v is removed", t.path)
	case t.Phase == state.TargetApplied && h.oneIn(4):
		t.Health = coordinate.Hopeless
		h.publish(t)
		h.note("%v is hopeless", t.path)
	case t.Phase == state.TargetApplied:
		t.crashed = false
		h.note("%v recovers", t.path)
	case h.oneIn(3):
		t.Sent = h.oneIn(2)
		h.begin(t)
		h.note("%v begins, and has sent all: %t", t.path, t.Sent)
	default:
		h.succeed(t)
		h.note("%v is applied", t.path)
	}
}

// goesOnTrueHealth catches a Go that a check takes back. The controller would have acted on it.
func (h *history) goesOnTrueHealth(t *target) {
	if t.verdict.Action == coordinate.Go && t.Role == coordinate.Wanted && h.dependencyHolds(t) != nil {
		h.wrong("%v may go, although its dependencies say %+v", t.path, h.dependencyHolds(t))
	}
}

func (h *history) compare() {
	for app, r := range h.rollouts {
		h.advance(app)
		got := h.revision.Rollouts[app]
		want := h.status(app)
		want.Stopped = got.Stopped
		if !got.Equal(want) || r.stopped != (got.Stopped != "") {
			h.wrong("the rollout of %s is %+v, want %+v and stopped: %t", app, got, want, r.stopped)
		}
	}
	for _, t := range h.all() {
		v := t.verdict
		if want := h.verdicts(t); !slices.Contains(want, hold{v.Action, v.Gate, v.Cause}) {
			h.wrong("%v has the verdict %+v, want one of %+v", t.path, v, want)
		}
		h.seen[hold{action: v.Action, gate: v.Gate}] = true
	}
}

func (h *history) wrong(format string, args ...any) {
	for _, t := range h.all() {
		h.note("now %+v", *t)
	}
	h.t.Log(strings.Join(h.log, "\n"))
	h.t.Fatalf("seed %d, rollback %t: %s", h.seed, h.rollback(), fmt.Sprintf(format, args...))
}
