package status_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/reconcile/plan/plantest"
	"github.com/mcsync/mcsync/internal/reconcile/status"
)

var trees = rapid.Custom(func(t *rapid.T) *appcontext.Tree {
	resources := rapid.SliceOfNDistinct(rapid.SampledFrom([]string{
		"ConfigMap/a", "ConfigMap/shop/b", "Service/a", "Namespace/shop", "CRD/Widget", "Widget/shop/w",
		"two=Secret/a+Deployment/a", "garbage",
	}), 0, 4, rapid.ID)
	var lines []string
	for _, where := range []string{"db on c1", "db on c2", "web on c1", "web on c2"} {
		if !rapid.Bool().Draw(t, "left out") {
			lines = append(lines, where+": "+strings.Join(resources.Draw(t, where), " "))
		}
	}
	return plantest.Tree(lines...)
})

// Runs follow each other on one store, so each begins over an earlier one's
// statuses. Every prefix of a batch is checked, since a large one is written in chunks.
func TestStatusIsTrue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, previous := store{}, plantest.Tree()
		for range 3 {
			in := plantest.Request{Tree: previous, Inventory: plantest.Installed(previous), Uninstall: rapid.Bool().Draw(t, "uninstall")}
			if !in.Uninstall {
				in.Tree = trees.Draw(t, "tree")
			}
			(&audit{run: begin(t, in, s), t: t, succeeded: map[planNode]bool{}}).play(in)
			previous = in.Tree
		}
	})
}

type planNode struct {
	plan *plan.Plan
	id   graph.ID
}

type audit struct {
	*run
	t         *rapid.T
	succeeded map[planNode]bool
	opened    bool
}

func (a *audit) play(in plantest.Request) {
	clean := true
	for len(a.running) > 0 {
		n := a.running[rapid.IntRange(0, len(a.running)-1).Draw(a.t, "node")]
		switch event := rapid.IntRange(0, 40).Draw(a.t, "event"); {
		case event == 20:
			a.Halt(status.Note{Reason: appcontext.ReasonCancelled, Message: "cancelled"})
			a.running, clean = nil, false
		case event >= 38:
			a.finish(n, graph.Outcome{Failed: true, Transient: true}, status.Note{Reason: appcontext.ReasonTimeout, Message: "slow"})
		case event >= 35:
			n.pass.Waiting(n.id, status.Note{Reason: appcontext.ReasonWaiting, Message: "not yet"})
		case event >= 32, n.step().Action == plan.Reject:
			a.finish(n, graph.Outcome{Failed: true}, status.Note{Reason: appcontext.ReasonInvalid, Message: "bad"})
			clean = false
		default:
			a.finish(n, graph.Outcome{}, status.Note{})
			a.succeeded[planNode{n.pass.plan, n.id}] = true
		}
		if rapid.Bool().Draw(a.t, "flush") {
			a.write()
		}
	}
	a.write()

	final, want := a.Final(), appcontext.Failed
	if clean && in.Uninstall {
		want = appcontext.Terminated
	} else if clean {
		want = appcontext.Instantiated
	}
	if final.State != want {
		a.t.Fatalf("the run ended %+v, want %s", final, want)
	}
	a.store[appcontext.Path{}] = final
	a.checkRollUps()
	for path, status := range a.store {
		if path.Level() == appcontext.LevelResource {
			if status.State == appcontext.Retrying || !done(status) && status.Reason == "" {
				a.t.Fatalf("%v is left %+v", path, status)
			}
		} else if !status.State.Final() || status.Run != final.Run || status.State == appcontext.Failed && status.Reason == "" {
			a.t.Fatalf("%v is left %+v", path, status)
		}
	}
}

func (a *audit) write() {
	seen := map[appcontext.Path]bool{}
	for _, c := range a.Changes() {
		if seen[c.Path] {
			a.t.Fatalf("%v is twice in one batch, which etcd refuses", c.Path)
		}
		if old, ok := a.store[c.Path]; ok && old.Encode("") == c.Status.Encode("") {
			a.t.Fatalf("%v is written again as %+v", c.Path, old)
		}
		seen[c.Path], a.store[c.Path] = true, c.Status
		a.checkRollUps()
	}
	a.opened = true
	for path, status := range a.store {
		if path.Level() == appcontext.LevelResource {
			if truth := a.truth(path); done(status) && status.State != truth || !done(status) && truth != "" && status.State != appcontext.Failed {
				a.t.Fatalf("%v is %+v, and in truth %q", path, status, truth)
			}
		} else if counts := a.count(path); status.Counts != nil && *status.Counts != counts && (path != appcontext.Path{} || len(a.running) > 0) {
			a.t.Fatalf("%v counts %+v, and has %+v", path, *status.Counts, counts)
		}
	}
	if again := a.Changes(); again != nil {
		a.t.Fatalf("nothing happened, yet there are the changes %v", again)
	}
}

func done(s appcontext.Status) bool {
	return s.State == appcontext.Applied || s.State == appcontext.Deleted
}

// truth is Applied or Deleted if all of a resource's nodes have succeeded in this run.
func (a *audit) truth(path appcontext.Path) appcontext.State {
	truth := appcontext.Deleted
	for _, work := range a.work {
		for _, p := range []*plan.Plan{work.Apply, work.Prune} {
			for id, step := range p.Steps {
				names := slices.ContainsFunc(step.Items, func(i int) bool { return p.Items[i].Path == path })
				if names && !a.succeeded[planNode{p, graph.ID(id)}] {
					return ""
				}
			}
			if slices.Contains(p.Items, plan.Item{Path: path, Wanted: true}) {
				truth = appcontext.Applied
			}
		}
	}
	return truth
}

func holds(above, below appcontext.Path) bool {
	return above.Level() < below.Level() && (above.App == "" || above.App == below.App) && (above.Cluster == "" || above.Cluster == below.Cluster)
}

func (a *audit) count(above appcontext.Path) (c appcontext.Counts) {
	counters := map[appcontext.State]*int{
		appcontext.Pending: &c.Pending, appcontext.Retrying: &c.Retrying,
		appcontext.Applied: &c.Applied, appcontext.Failed: &c.Failed, appcontext.Deleted: &c.Deleted,
	}
	for path, status := range a.store {
		if path.Level() == appcontext.LevelResource && holds(above, path) {
			*counters[status.State]++
		}
	}
	return c
}

func (a *audit) checkRollUps() {
	for above, status := range a.store {
		if above.Level() == appcontext.LevelResource {
			continue
		}
		if why := a.ahead(above, status); why != "" {
			a.t.Fatalf("%v is %s in run %d, but %s", above, status.State, status.Run, why)
		}
	}
}

// ahead says how a roll-up claims more than the store shows below it, if it does.
func (a *audit) ahead(above appcontext.Path, status appcontext.Status) string {
	present := a.store[appcontext.Path{}].Run
	success := status.State.Final() && status.State != appcontext.Failed
	for path, below := range a.store {
		if !holds(above, path) {
			continue
		}
		isResource := path.Level() == appcontext.LevelResource
		atWork := !below.State.Final() && (!isResource || below.Reason == "" || below.State == appcontext.Retrying)
		switch {
		case success && atWork,
			status.Run == present && success && isResource && below.State != a.truth(path),
			status.Run == present && status.State.Final() && (atWork || !isResource && below.Run != present),
			// Readers take the context's counts as the sign that no earlier result is left.
			above == appcontext.Path{} && status.Counts != nil && !isResource && below.Run != present:
			return fmt.Sprintf("%v is %+v", path, below)
		}
	}
	if status.Run != present || status.Counts == nil || !a.opened && !status.State.Final() && above != (appcontext.Path{}) {
		return "" // the first batch withdraws earlier results from the top down
	}
	if c := a.count(above); status.Counts.Applied > c.Applied || status.Counts.Deleted > c.Deleted || status.Counts.Failed > c.Failed {
		return fmt.Sprintf("it counts %+v, and has %+v", *status.Counts, c)
	}
	return ""
}
