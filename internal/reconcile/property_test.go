package reconcile

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

var planSeeds = flag.Uint64("plan.seeds", 300, "how many random apps TestRandomPlans tries")

// TestRandomPlans runs random steps, dependencies and rollouts through the real controller,
// coordinator, compiler, executor and journal, with failures, outages, cancellations
// and crashes. The puppet clusters hold each write against a naive model.
func TestRandomPlans(t *testing.T) {
	t.Parallel()
	seen := map[string]int{}
	for seed := range *planSeeds {
		synctest.Test(t, func(t *testing.T) {
			newTrial(t, seed, seen).run()
			time.Sleep(time.Minute) // Jobs that nobody waits for end in virtual time.
		})
	}
	for _, event := range []string{"crash", "cancel", "handler", "mended", "Instantiated", "Failed", "gate"} {
		if seen[event] == 0 && !t.Failed() {
			t.Errorf("no seed had a %s", event)
		}
	}
}

// stepModel is a step, with what must be over before it, as the app file's reference words it.
type stepModel struct {
	spec.Step
	app      *appModel
	parent   *stepModel
	after    *stepModel // the one before it in its queue
	inside   []*stepModel
	handling bool // it is one of its parent's handlers
}

type appModel struct {
	spec.App
	steps    []*stepModel
	rendered spec.Rendered
}

// fate is how one leaf goes on one cluster: it fails so many times, and then works.
type fate struct {
	failures, failed int
	// ended counts the failures in this request, and done is its success.
	ended         int
	done, running bool
}

type trial struct {
	*testing.T
	seed   uint64
	rand   *rand.Rand
	seen   map[string]int
	apps   []*appModel
	leaves map[string]*stepModel
	fates  map[spot]*fate
	*testbed
	// touched is the clusters that each app has written to.
	touched map[*appModel]map[string]bool
}

func newTrial(t *testing.T, seed uint64, seen map[string]int) *trial {
	tr := &trial{
		T: t, seed: seed, rand: rand.New(rand.NewPCG(seed, 1)), seen: seen, leaves: map[string]*stepModel{}, fates: map[spot]*fate{},
		touched: map[*appModel]map[string]bool{},
		testbed: newTestbed(t, &ac.Tree{ID: "1"}, &spec.Revision{Targets: map[ac.Path]spec.Target{}}),
	}
	tr.onApply, tr.onEnd = tr.write, tr.end
	for _, name := range []string{"c1", "c2", "c3", "c4"} {
		if tr.rand.IntN(5) == 0 {
			tr.offline[name] = time.Now().Add(tr.span(30 * time.Second))
		}
	}
	for i := range 1 + tr.rand.IntN(3) {
		a := &appModel{App: spec.App{Name: fmt.Sprint("app", i), Clusters: []string{"c1", "c2", "c3", "c4"}[tr.rand.IntN(4):]}}
		if i > 0 && tr.rand.IntN(3) > 0 {
			a.DependsOn = []spec.Dependency{{App: tr.apps[tr.rand.IntN(i)].Name, Ready: tr.rand.IntN(2) == 0, All: tr.rand.IntN(3) == 0}}
		}
		if tr.rand.IntN(3) == 0 {
			a.Rollout = &spec.Rollout{Steps: []spec.Amount{{N: 1}, {N: 100, Percent: true}}, Need: 100, Timeout: time.Hour}
		}
		a.steps, a.rendered.Steps = tr.steps(a, nil, 1, 2, false)
		a.rendered.Plan = spec.Deploy
		a.rendered.Identify()
		placed := ac.App{Name: a.Name}
		for _, name := range a.Clusters {
			placed.Clusters = append(placed.Clusters, ac.Cluster{Name: name, Resources: a.rendered.Resources})
			tr.content.Spec.Targets[ac.Path{App: a.Name, Cluster: name}] = spec.Target{Rendered: &a.rendered}
		}
		tr.apps, tr.content.Tree.Apps, tr.content.Spec.Apps = append(tr.apps, a), append(tr.content.Tree.Apps, placed), append(tr.content.Spec.Apps, a.App)
		tr.touched[a] = map[string]bool{}
	}
	return tr
}

func (tr *trial) span(limit time.Duration) time.Duration {
	return time.Duration(tr.rand.Int64N(int64(limit)))
}

func (tr *trial) steps(a *appModel, parent *stepModel, width, depth int, handling bool) (models []*stepModel, steps []spec.Step) {
	for i := range 1 + tr.rand.IntN(3) {
		m := &stepModel{app: a, parent: parent, handling: handling}
		if m.Name = fmt.Sprint("s", len(tr.leaves)); i >= width {
			m.after = models[i-width]
		}
		tr.leaves[m.Name] = m
		switch kind := tr.rand.IntN(3); {
		case kind == 0 && depth > 0:
			m.Parallel = 1 + tr.rand.IntN(3)
			m.inside, m.Steps = tr.steps(a, m, m.Parallel, depth-1, false)
		case kind == 1 && !m.inHandler():
			m.Apply, m.Ready = []string{m.Name}, true
			a.rendered.Resources = append(a.rendered.Resources, ac.Resource{Name: m.Name, Manifest: te.ConfigMap(m.Name, "1")})
		default:
			m.Run, m.Attempts, m.Ignore = []spec.Launch{{Name: m.Name, CleanOnSuccess: true}}, 1+tr.rand.IntN(3), tr.rand.IntN(6) == 0
			a.rendered.Extras = append(a.rendered.Extras, ac.Resource{Name: m.Name, Manifest: te.Job(m.Name, "x")})
		}
		if !m.Ignore && !m.inHandler() && tr.rand.IntN(3) == 0 {
			_, m.OnError = tr.steps(a, m, 1, 0, true)
		}
		models, steps = append(models, m), append(steps, m.Step)
	}
	return models, steps
}

func (m *stepModel) inHandler() bool { return m != nil && (m.handling || m.parent.inHandler()) }

func (tr *trial) fate(name string, m *stepModel) *fate {
	at := spot{name, m.Name}
	if tr.fates[at] == nil {
		tr.fates[at] = &fate{}
		if r := rand.New(rand.NewPCG(tr.seed, uint64(len(tr.fates)))); r.IntN(5) == 0 {
			tr.fates[at].failures = 1 + r.IntN(3)
		}
	}
	return tr.fates[at]
}

// failed reports whether a step has had its final failure, and passed whether what follows it may go.
func (tr *trial) failed(name string, m *stepModel) bool {
	if m.inside != nil {
		return slices.ContainsFunc(m.inside, func(in *stepModel) bool { return !in.Ignore && tr.failed(name, in) })
	}
	return !tr.fate(name, m).done && tr.fate(name, m).ended >= max(m.Attempts, 1)
}

func (tr *trial) passed(name string, steps ...*stepModel) bool {
	return !slices.ContainsFunc(steps, func(m *stepModel) bool {
		if m.inside != nil {
			return !tr.passed(name, m.inside...)
		}
		f := tr.fate(name, m)
		return !f.done && (!m.Ignore || f.running || f.failed < m.Attempts)
	})
}

func (tr *trial) wrong(format string, args ...any) {
	tr.Errorf("seed %d: %s", tr.seed, fmt.Sprintf(format, args...))
}

// write checks that an object's time has come.
func (tr *trial) write(at spot) (fails bool, after time.Duration, fault error) {
	leaf, name := tr.leaves[at.name], at.cluster
	a, f := leaf.app, tr.fate(name, leaf)
	for m := leaf; m != nil; m = m.parent {
		if m.after != nil && !tr.passed(name, m.after) {
			tr.wrong("%v began before %s was over", at, m.after.Name)
		}
		if m.handling {
			if tr.seen["handler"]++; !tr.failed(name, m.parent) {
				tr.wrong("the handler %v ran, and %s has not failed for good", at, m.parent.Name)
			}
		}
	}
	for _, d := range a.DependsOn {
		other := tr.apps[slices.IndexFunc(tr.apps, func(o *appModel) bool { return o.Name == d.App })]
		for _, where := range other.Clusters {
			if (where == name || d.All || !slices.Contains(other.Clusters, name)) && !tr.passed(where, other.steps...) {
				tr.wrong("%v began before %s was done on %s", at, other.Name, where)
			}
		}
	}
	if touched := tr.touched[a]; a.Rollout != nil && len(touched) > 0 && !touched[name] {
		if tr.seen["gate"]++; !slices.ContainsFunc(a.Clusters, func(c string) bool { return tr.passed(c, a.steps...) }) {
			tr.wrong("%v began before a canary was done", at)
		}
	}
	tr.touched[a][name] = true
	if leaf.Run != nil && !leaf.inHandler() && (f.done || f.running || f.ended >= leaf.Attempts) {
		tr.wrong("%v ran again: %+v", at, *f)
	}

	fails = f.failed < f.failures
	if leaf.Run != nil {
		f.running = true
		return fails, tr.span(5 * time.Second), nil
	}
	// Only the last of an object's three failures is final.
	if f.done = !fails; fails {
		f.failed++
		if f.failed == 3 {
			f.ended++
		}
		return false, 0, &cluster.Fault{Reason: ac.ReasonServerError, Message: "no", Transient: f.failed < 3}
	}
	return false, 0, nil
}

func (tr *trial) end(at spot, failed bool) {
	f := tr.fates[at]
	if f.running, f.done = false, !failed; failed {
		f.failed, f.ended = f.failed+1, f.ended+1
	} else if f.failed > 0 {
		tr.seen["mended"]++
	}
}

// run asks again until the app is installed, which it must be once its failures are used up.
func (tr *trial) run() {
	for range 200 {
		interruption := []string{"", "", "crash", "cancel"}[tr.rand.IntN(4)]
		final, finished := tr.pass(interruption)
		tr.mu.Lock()
		if !finished {
			tr.seen[interruption]++
		}
		done := !slices.ContainsFunc(tr.apps, func(a *appModel) bool {
			return slices.ContainsFunc(a.Clusters, func(name string) bool { return !tr.passed(name, a.steps...) })
		})
		if finished {
			if tr.seen[string(final.State)]++; final.State == ac.Instantiated && !done || final.State == ac.Failed && final.Reason == "" {
				tr.wrong("the run ended %s, with every step passed: %t", final.Encode(""), done)
			}
		}
		if finished || interruption == "cancel" {
			tr.lineage.Request.Run++
			tr.renew()
		}
		tr.mu.Unlock()
		if finished && final.State == ac.Instantiated || tr.Failed() {
			return
		}
	}
	tr.wrong("it was never installed")
}

// renew gives the steps that have used up their attempts new ones, as a new request does.
func (tr *trial) renew() {
	for path, executions := range tr.stored.executions {
		for _, step := range executions[len(executions)-1].Steps {
			m := tr.leaves[step.Name]
			if m == nil || m.inside != nil {
				continue
			}
			if f := tr.fate(path.Cluster, m); m.inHandler() {
				f.done = false
			} else if m.Run != nil && step.State != state.Complete && step.Failures >= m.Attempts {
				f.ended = 0
			}
		}
	}
}

// pass is one server's work on the request, from what is stored.
func (tr *trial) pass(interruption string) (final ac.Status, finished bool) {
	tr.mu.Lock()
	after := tr.span(15 * time.Second)
	tr.mu.Unlock()
	s := tr.serve()
	timer := time.AfterFunc(24*time.Hour, func() {
		tr.wrong("the run does not end")
		s.crash()
	})
	defer timer.Stop()
	if interrupt := map[string]func(){"crash": s.crash, "cancel": s.cancel}[interruption]; interrupt != nil {
		defer time.AfterFunc(after, interrupt).Stop()
	}
	return s.wait()
}
