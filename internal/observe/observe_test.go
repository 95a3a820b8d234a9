package observe

import (
	"slices"
	"strings"
	"testing"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store"
)

func TestHealthIsRolledUp(t *testing.T) {
	inWorld(t, map[string]func(*world){
		"the worst resource speaks for each level above it": func(w *world) {
			w.running("web c1,c2 a=1 b=1", "db c1 c=1")
			w.edit("c2", "b", "bad")
			w.shows("web/c2/b: Degraded Unhealthy", "web/c2: Degraded Unhealthy", "web: Degraded Unhealthy", ": Degraded Unhealthy", "web/c1: Ready", "db: Ready")
			all := w.stored("")
			if *all.Counts != (ac.HealthCounts{Ready: 4, Degraded: 1}) || all.Progress != 0.8 || !strings.HasPrefix(all.Message, "web on c2: ConfigMap default/b") {
				w.Errorf("the application is %s", all.Encode())
			}
			w.hasTold("Degraded")
			w.edit("c2", "b", "1")
			w.shows("web/c2: Ready", ": Ready")
			w.hasTold("Ready")
		},
		"Degraded outranks Unknown, which outranks Progressing": func(w *world) {
			w.revise("web c1,c2,c3 a=1")
			w.observe()
			w.apply("c2")
			w.apply("c3")
			w.shows(": Progressing NotApplied")
			w.offline["c2"] = true
			w.shows(": Unknown Unreachable")
			w.edit("c3", "a", "bad")
			w.shows(": Degraded Unhealthy")
		},
		"only what has changed is written": func(w *world) {
			w.running("web c1,c2 a=1 b=1")
			w.edit("c1", "a", "2")
			w.settle()
			if w.writes != 0 {
				w.Errorf("a change that shows nowhere took %d writes", w.writes)
			}
			w.edit("c1", "a", "bad")
			w.settle()
			if w.writes != 4 {
				w.Errorf("one resource's trouble took %d writes, want its own and those of three levels above", w.writes)
			}
		},
	})
}

func TestDriftIsReportedAndRepaired(t *testing.T) {
	inWorld(t, map[string]func(*world){
		"an object is deleted, and another loses our mark": func(w *world) {
			w.running("web c1 edited=1 lost=1 same=1")
			w.live[configMap("c1", "edited")].SetAnnotations(nil)
			delete(w.live, configMap("c1", "lost"))
			w.shows("web/c1/edited: Ready Changed", "web/c1/lost: Degraded Missing Missing", "web/c1/same: Ready")
			w.asksToRepair("web/c1/edited", "web/c1/lost")
			w.hasTold("Drifted", "Drifted", "Correcting", "Correcting")
			w.apply("c1")
			w.shows("web/c1/edited: Ready", "web/c1/lost: Ready", ": Ready")
			w.asksToRepair()
			w.hasTold("InSync", "InSync")
		},
		"the app only reports drift": func(w *world) {
			w.installed("web c1 a=1").Tree.Apps[0].Policy.CorrectDrift = false
			w.observe()
			delete(w.live, configMap("c1", "a"))
			w.shows("web/c1/a: Degraded Missing Missing")
			w.asksToRepair()
		},
		"the cluster was rendered again, and a hook has kept the new manifest from it": func(w *world) {
			w.running("web c1 changed=1 same=1")
			w.replace("web c1 changed=2 same=1")
			w.enter("c1", state.TargetFailed)
			delete(w.live, configMap("c1", "changed"))
			delete(w.live, configMap("c1", "same"))
			w.shows("web/c1/changed: Degraded NotApplied Missing", "web/c1/same: Degraded Missing Missing")
			w.asksToRepair("web/c1/same")
			w.hasTold("Drifted", "Drifted", "Correcting")
		},
		"the run was cancelled": func(w *world) {
			w.running("web c1 a=1")
			w.claim.Stopped = true
			delete(w.live, configMap("c1", "a"))
			w.shows("web/c1/a: Degraded Missing Missing")
			w.asksToRepair()
		},
		"the pause doubles up to five minutes, and starts again after a rest": func(w *world) {
			w.running("web c1 a=1")
			// pauses returns the seconds between the next so many repairs, none of which helps.
			pauses := func(n int) (seconds []int) {
				delete(w.live, configMap("c1", "a"))
				w.look()
				for last := (time.Time{}); len(seconds) < n; {
					w.wait(time.Second)
					w.flush()
					if w.repairs == nil {
						continue
					}
					if !last.IsZero() {
						seconds = append(seconds, int(time.Since(last).Seconds()))
					}
					last = time.Now()
				}
				return seconds
			}
			if got := pauses(10); !slices.Equal(got, []int{2, 4, 8, 16, 32, 64, 128, 256, 300, 300}) {
				w.Errorf("the pauses are %v", got)
			}
			w.apply("c1")
			w.shows(": Ready")
			w.wait(10 * time.Minute)
			if got := pauses(2); !slices.Equal(got, []int{2, 4}) {
				w.Errorf("after a rest, the pauses are %v", got)
			}
		},
	})
}

func TestAnOfflineClusterIsUnknown(t *testing.T) {
	inWorld(t, map[string]func(*world){
		"it has one event, says when it was last seen, and is not repaired": func(w *world) {
			w.running("web c1,c2 a=1 b=1")
			lost := time.Now()
			w.offline["c2"] = true
			delete(w.live, configMap("c2", "a"))
			w.shows("web/c2/a: Unknown Unreachable", "web/c2: Unknown Unreachable", "web/c1: Ready", ": Unknown Unreachable")
			if got := w.stored("web/c2").LastSeenTime; !got.Equal(lost) {
				w.Errorf("it was last seen at %v, want %v", got, lost)
			}
			w.asksToRepair()
			w.hasTold("Lost")

			w.offline["c2"] = false
			w.shows("web/c2/a: Degraded Missing Missing", "web/c2/b: Ready")
			w.asksToRepair("web/c2/a")
			w.hasTold("Reached", "Drifted", "Correcting")
		},
	})
}

func TestEachTargetGoesByItsOwnRecord(t *testing.T) {
	inWorld(t, map[string]func(*world){
		"one has failed while the run goes on": func(w *world) {
			w.revise("web c1,c2 a=1 b=1")
			w.observe()
			w.apply("c1", "a")
			w.apply("c2", "a")
			w.enter("c1", state.TargetFailed)
			w.enter("c2", state.TargetApplying)
			w.shows("web/c1/b: Degraded NotApplied", "web/c2: Progressing NotApplied")
		},
		"a repair elsewhere does not make what has failed look on its way": func(w *world) {
			w.revise("web c1,c2 a=1 b=1")
			w.observe()
			w.apply("c1", "a")
			w.apply("c2")
			w.endRun(ac.Failed)
			w.settle()
			w.writes = 0
			w.setRunning(true)
			w.apply("c2")
			w.shows("web/c1/b: Degraded NotApplied")
			if w.writes != 0 {
				w.Errorf("it took %d writes", w.writes)
			}
		},
		"the end of the work is heard of before the receipts": func(w *world) {
			w.running("web c1 a=1")
			w.setRunning(true)
			w.setRunning(false)
			w.replace("web c2 a=1")
			w.enter("c2", state.TargetApplied)
			w.look()
			w.flush()
			w.has(": Progressing NotApplied")
			w.apply("c2")
			w.shows("web/c2: Ready", ": Ready")
		},
	})
}

func TestATargetIsPlacedWithoutTheOthers(t *testing.T) {
	inWorld(t, map[string]func(*world){
		"a cluster joins": func(w *world) {
			w.running("web c1,c2 a=1")
			w.setRunning(true)
			w.replace("web c3 a=1")
			w.enter("c3", state.TargetWaiting)
			w.flush()
			w.has(": Progressing NotApplied", "web/c1: Ready")
			w.shows("web/c3: Progressing NotApplied at 0")
			w.writes = 0
			w.apply("c3")
			w.shows("web/c3/a: Ready", ": Ready")
			if w.writes != 4 || w.unseen != 0 {
				w.Errorf("it took %d writes, and %d objects count as unseen", w.writes, w.unseen)
			}
		},
		"a cluster joins, and never answers": func(w *world) {
			w.running("web c1 a=1")
			w.replace("web c2 a=1")
			w.wait(warmUp + time.Second)
			w.flush()
			w.has("web/c2/a: Unknown Timeout", ": Unknown Timeout")
		},
		"its receipts are heard of before it": func(w *world) {
			w.running("web c1 a=1")
			w.revise("web c2 a=1")
			w.apply("c2")
			w.revisions = w.revisions[:1]
			w.replace("web c2 a=1")
			w.shows("web/c2/a: Ready", ": Ready")
		},
		"it is rendered again, beside another app": func(w *world) {
			w.running("web c1 same=1 changed=1 dropped=1", "db c1 other=1")
			w.edit("c1", "same", "bad")
			w.settle()
			w.hasTold("Degraded")
			w.setRunning(true)
			w.replace("web c1 same=1 changed=2")
			w.flush()
			w.has("web/c1/same: Degraded Unhealthy", "web/c1/changed: Progressing NotApplied", "web/c1/dropped: -", "db/c1: Ready")
			w.apply("c1")
			w.shows("web/c1/changed: Ready", "db/c1: Ready", ": Ready")
			w.hasTold("Ready")
		},
		"it is dropped": func(w *world) {
			w.running("web c1,c2 a=1")
			w.offline["c2"] = true
			w.shows(": Unknown Unreachable")
			late := w.etcd[ac.Path{App: "web", Cluster: "c2"}.ObservedKey(w.id)]
			w.replace("web c2")
			w.etcd[ac.Path{App: "web", Cluster: "c2"}.ObservedKey(w.id)] = late // A flush has crossed the worker's deletion.
			w.shows("web/c2: -", "web/c2/a: -", ": Ready")
			if got := *w.stored("").Counts; got != (ac.HealthCounts{Ready: 1}) || len(w.clusters["c2"].objects) > 0 {
				w.Errorf("the application counts %+v, and c2 has %d objects watched", got, len(w.clusters["c2"].objects))
			}
		},
	})
}

func TestATaskCountsAsAskedForOnceItIsStored(t *testing.T) {
	inWorld(t, map[string]func(*world){
		"a placement": func(w *world) {
			w.running("web c1 a=1")
			w.spec.Fleet, w.placements = "another fleet", 0
			w.refusal = store.ErrSuperseded
			for _, want := range []int{0, 1, 1} {
				w.fleetChanged = nil
				w.flush()
				if w.placements != want {
					w.Fatalf("%d placements are stored, want %d", w.placements, want)
				}
				w.refusal = nil
			}
		},
		"a placement that a cancellation has dropped": func(w *world) {
			w.running("web c1 a=1")
			w.spec.Fleet, w.placements = "another fleet", 0
			for range 2 {
				w.fleetChanged = nil
				w.flush()
				w.claim.StopFlagRevision++
			}
			if w.placements != 2 {
				w.Errorf("%d placements are stored, want one before the cancellation and one after", w.placements)
			}
		},
		"a repair": func(w *world) {
			w.running("web c1 a=1")
			delete(w.live, configMap("c1", "a"))
			w.refusal = store.ErrSuperseded
			w.settle()
			w.refusal = nil
			w.flush()
			w.asksToRepair("web/c1/a")
			w.flush()
			w.asksToRepair()
		},
	})
}
