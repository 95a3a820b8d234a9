package graph_test

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/mcsync/mcsync/internal/reconcile/graph"
)

func drawModel(t *rapid.T) *model {
	m := &model{history: map[graph.ID][]attempt{}, policy: graph.Policy{
		Width:      rapid.IntRange(0, 3).Draw(t, "width"),
		MinBackoff: time.Second, MaxBackoff: 5 * time.Second,
		Seed: rapid.Uint64Range(0, 2).Draw(t, "seed"),
	}}
	// Edges go forward in a random order, so that ids say nothing about it.
	ids := make([]graph.ID, rapid.IntRange(0, 12).Draw(t, "nodes"))
	for i := range ids {
		ids[i] = graph.ID(i)
		m.nodes = append(m.nodes, graph.Node{
			Kind: rapid.SampledFrom([]graph.Kind{graph.Apply, graph.Join, graph.Delete, graph.Wait}).Draw(t, "kind"),
			Lane: rapid.IntRange(0, 1).Draw(t, "lane"),
			Need: rapid.IntRange(0, 3).Draw(t, "need"),
		})
	}
	ids = rapid.Permutation(ids).Draw(t, "order")
	for i := 1; i < len(ids); i++ {
		for _, from := range rapid.SliceOfN(rapid.SampledFrom(ids[:i]), 0, 3).Draw(t, "sources") {
			on := rapid.SampledFrom([]graph.On{graph.OnSuccess, graph.OnEither, graph.OnSuccess, graph.OnFailure}).Draw(t, "on")
			m.links = append(m.links, link{from, ids[i], on})
		}
	}
	return m
}

func (m *model) build() *graph.Graph {
	var g graph.Graph
	for _, node := range m.nodes {
		g.Add(node)
	}
	for _, l := range m.links {
		g.Connect(l.from, l.to, l.on)
	}
	return &g
}

func number(id graph.ID) string { return strconv.Itoa(int(id)) }

var outcomes = rapid.SampledFrom([]graph.Outcome{
	{},
	{Failed: true, Transient: true},
	{},
	{Failed: true},
	{Failed: true, Transient: true, RetryFor: 2 * time.Second},
	{Failed: true, Transient: true, RetryFor: 6 * time.Second},
	{Failed: true, Transient: true, RetryAfter: 3 * time.Second},
})

// trial is one run, of two schedulers that get the same events.
type trial struct {
	*model
	t           *rapid.T
	first, twin *graph.Scheduler
	now         time.Time
	running     map[graph.ID]bool
	ends        map[graph.ID]graph.Action
}

func TestSchedulerAgreesWithModel(t *testing.T) {
	// One round of rapid's hundred graphs seldom has a threshold that is only just met.
	for range 10 {
		rapid.Check(t, playTrial)
	}
}

func playTrial(t *rapid.T) {
	r := &trial{model: drawModel(t), t: t, now: epoch, running: map[graph.ID]bool{}, ends: map[graph.ID]graph.Action{}}
	g := r.build()
	if err := g.Check(number); err != nil {
		t.Fatal(err)
	}
	var actions, twins []graph.Action
	r.first, actions = graph.NewScheduler(g, r.policy)
	r.twin, twins = graph.NewScheduler(g, r.policy)
	r.observe(actions, twins)

	// Past this many events every attempt succeeds, so the run has to end.
	const unruly = 60
	stopAt := unruly - rapid.IntRange(0, unruly).Draw(t, "events not waited for before a stop")
	for event := 0; !r.first.Done(); event++ {
		next, resting := r.first.NextTick()
		switch {
		case event > unruly+2*len(r.nodes), len(r.running) == 0 && !resting:
			t.Fatal("the run does not end")
		case event == stopAt && stopAt < unruly:
			r.stop()
		case len(r.running) == 0, event >= unruly && resting:
			r.tick(next)
		case event >= unruly:
			r.finish(graph.Outcome{})
		case rapid.IntRange(0, 3).Draw(t, "event") == 3:
			r.tick(r.now.Add(time.Duration(rapid.IntRange(1, 8).Draw(t, "half seconds")) * time.Second / 2))
		default:
			r.finish(outcomes.Draw(t, "outcome"))
		}
	}
}

func (r *trial) tick(now time.Time) {
	r.now = now
	r.observe(r.first.Tick(now), r.twin.Tick(now))
}

func (r *trial) finish(outcome graph.Outcome) {
	id := rapid.SampledFrom(slices.Sorted(maps.Keys(r.running))).Draw(r.t, "node")
	delete(r.running, id)
	r.history[id] = append(r.history[id], attempt{r.now, outcome, r.cut != nil})
	actions := r.first.Finish(r.now, id, outcome)
	r.observe(actions, r.twin.Finish(r.now, id, outcome))
	_, ended := r.ends[id]
	if retried := slices.Contains(actions, graph.Action{Verb: graph.Retry, Node: id, Cause: graph.None}); retried == ended {
		r.t.Fatalf("node %d: ended is %v, and retried is %v", id, ended, retried)
	}
}

func (r *trial) stop() {
	r.cut = map[graph.ID]bool{}
	for id := range graph.ID(len(r.nodes)) {
		_, ended := r.ends[id]
		r.cut[id] = !ended && !r.running[id]
	}
	r.observe(r.first.Stop(), r.twin.Stop())
}

func (r *trial) observe(actions, twins []graph.Action) {
	if !slices.Equal(actions, twins) {
		r.t.Fatalf("the same events gave %v and %v", actions, twins)
	}
	for _, a := range actions {
		if _, ended := r.ends[a.Node]; ended || r.running[a.Node] {
			r.t.Fatalf("%s for node %d, which is running or has ended", verbs[a.Verb], a.Node)
		}
		switch a.Verb {
		case graph.Start:
			r.running[a.Node] = true
		case graph.Retry:
		default:
			r.ends[a.Node] = a
		}
		if a.Cause != graph.None && (r.ends[a.Cause].Cause != a.Cause || !r.reaches(a.Cause, a.Node)) {
			r.t.Fatalf("node %d blames %d, which is no failed attempt before it", a.Node, a.Cause)
		}
	}
	r.compare()
}

func (r *trial) compare() {
	busy := map[int]int{}
	for id := range r.running {
		if node := r.nodes[id]; node.Kind != graph.Wait {
			busy[node.Lane]++
		}
	}
	for i, node := range r.nodes {
		id := graph.ID(i)
		want, decided := r.fate(id)
		mayRun := decided && want.verb == graph.Start
		end, ended := r.ends[id]
		earliest, latest := r.due(id)
		limited := r.policy.Width > 0 && node.Kind != graph.Wait
		switch got := (fate{end.Verb, end.Cause != graph.None}); {
		case ended != (decided && !mayRun), ended && got != want:
			r.t.Fatalf("node %d: ended is %v with %+v; the model's decided is %v with %+v", id, ended, got, decided, want)
		case limited && busy[node.Lane] > r.policy.Width:
			r.t.Fatalf("lane %d runs %d nodes", node.Lane, busy[node.Lane])
		case r.running[id] && (!mayRun || r.now.Before(earliest)):
			r.t.Fatalf("node %d started early", id)
		case !r.running[id] && mayRun && !r.now.Before(latest) && (!limited || busy[node.Lane] < r.policy.Width):
			r.t.Fatalf("node %d could run, and has not started", id)
		}
	}
	if all := len(r.ends) == len(r.nodes); r.first.Done() != all {
		r.t.Fatalf("Done is %v with %d of %d nodes ended", !all, len(r.ends), len(r.nodes))
	}
}

func TestCheckPrintsARealCycle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawModel(t)
		if len(m.nodes) == 0 {
			t.Skip()
		}
		ids := rapid.Int32Range(0, int32(len(m.nodes)-1))
		from, to := graph.ID(ids.Draw(t, "from")), graph.ID(ids.Draw(t, "to"))
		closes := m.reaches(to, from)
		m.links = append(m.links, link{from, to, graph.OnFailure})

		err := m.build().Check(number)
		if (err != nil) != closes {
			t.Fatalf("there is a cycle: %v; Check gave %v", closes, err)
		}
		if err == nil {
			return
		}
		path := strings.Split(strings.TrimPrefix(err.Error(), "dependency cycle: "), " → ")
		if len(path) < 2 || path[0] != path[len(path)-1] {
			t.Fatalf("%v: the path does not come round", err)
		}
		for i := range path[1:] {
			if !slices.ContainsFunc(m.links, func(l link) bool { return number(l.from) == path[i] && number(l.to) == path[i+1] }) {
				t.Fatalf("%v: there is no edge from %s to %s", err, path[i], path[i+1])
			}
		}
	})
}
