package render

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

func TestClustersShareARenderingOnlyIfTheyAnswerAlike(t *testing.T) {
	for name, tt := range map[string]struct {
		values     string
		differ     func(*fakeCluster)
		renderings int32
	}{
		"alike":                  {"lookUp: db", func(*fakeCluster) {}, 1},
		"an object that is read": {"lookUp: db", func(c *fakeCluster) { c.objects["db"] = "{}" }, 2},
		"an object that is not":  {"lookUp: db", func(c *fakeCluster) { c.objects["other"] = "{}" }, 1},
		"a version":              {"", func(c *fakeCluster) { c.version = "v1.33.0" }, 2},
		"an API":                 {"", func(c *fakeCluster) { c.apis = []string{"a.test/v1"} }, 2},
		"random values":          {"draw: true", func(*fakeCluster) {}, 3},
	} {
		charts := &fakeCharts{}
		a := newApplication(t, charts)
		tt.differ(a.clusters["c3"])
		a.apply(web(onEdge, tt.values))
		distinct := map[*spec.Rendered]bool{}
		for _, target := range a.current.Targets {
			distinct[target.Rendered] = true
		}
		// Two clusters that both differ from the first may render at the same time.
		if got := int32(len(distinct)); got < tt.renderings || tt.renderings == 1 && charts.count.Load() != 1 {
			t.Errorf("%s: %d renderings from %d calls, want %d", name, got, charts.count.Load(), tt.renderings)
		}
	}
}

func TestAnAppWhoseInputsAreTheSameKeepsItsRendering(t *testing.T) {
	a := newApplication(t, &fakeCharts{})
	a.apply(web(onC1, "draw: true"))
	a.run()
	a.clusters["c1"].down = true
	a.apply(db, web(onC1, "draw: true"))
	a.expect(webOn("c1"), "drew=1")

	// The cluster misses a change, which is then taken back.
	a.apply(web(onC1, "draw: true, say: new"))
	a.expect(webOn("c1"), "pending")
	a.apply(web(onC1, "draw: true"))
	a.expect(webOn("c1"), "drew=1")
}

func TestARollbackReturnsToTheEarlierRandomValues(t *testing.T) {
	a := newApplication(t, &fakeCharts{})
	definition := a.apply(web(onEdge, "draw: true")).Definition
	a.run()
	first, drawn := a.current, a.describe(webOn("c1"))
	a.join("c4")
	a.apply(web(onEdge, "draw: true, say: new"))
	a.run()

	back := a.composer(Rollback, definition)
	back.Return = Return{Revision: first, Number: 1}
	a.accept(back)
	a.expect(webOn("c1"), drawn)
	a.expect(webOn("c4"), "pending")
}

func TestAChartThatMayMissAPasswordWaitsForTheEarlierRun(t *testing.T) {
	a := newApplication(t, &fakeCharts{})
	a.apply(web(onC1, "draw: true, lookUp: login"))
	c := a.composer(Apply, a.define(web(onC1, "draw: true, lookUp: login, say: new")))
	c.Running = true
	a.accept(c)
	a.expect(webOn("c1"), "pending")
}

func TestAnApplyKeepsWhatTheEarlierRunDrawsMeanwhile(t *testing.T) {
	for _, values := range []string{"draw: true", "draw: true, lookUp: login"} {
		a := newApplication(t, &fakeCharts{})
		a.clusters["c1"].down = true
		a.apply(web(onC1, values))
		a.clusters["c1"].down = false

		// The apply reads the target as pending. The run then renders it, and is superseded half way through its plan.
		earlier, c := a.composer(InTurn, a.definition), a.composer(Apply, a.define(web(onC1, values), db))
		c.Running = true
		target, err := earlier.Target(t.Context(), webOn("c1"))
		if err != nil {
			t.Fatal(err)
		}
		begun := target.Rendered
		a.applied[webOn("c1")], a.past.renderings[begun.ID] = state.LastApplied{Rendered: begun.ID}, begun
		a.accept(c)
		a.run()
		if got := a.current.Targets[webOn("c1")].Rendered; got.ID != begun.ID {
			t.Errorf("with %s, the chart was rendered again: %s", values, a.describe(webOn("c1")))
		}
	}
}

func TestARenamedAppKeepsItsRendering(t *testing.T) {
	a := newApplication(t, &fakeCharts{})
	a.apply(web(onC1, "draw: true"))
	a.run()
	a.apply(strings.Replace(web(onC1, "draw: true"), "{name: web", "{name: front", 1))
	front := appcontext.Path{App: "front", Cluster: "c1"}
	a.expect(front, "drew=1")
	a.expect(webOn("c1"), "leaving")
	if from := a.current.Targets[front].From; from != webOn("c1") {
		t.Errorf("it continues %v", from)
	}
}

func TestARenamedClusterKeepsItsRenderingOnceItIsRecognised(t *testing.T) {
	a := newApplication(t, &fakeCharts{})
	delete(a.fleet.Labels, "c2")
	delete(a.fleet.Labels, "c3")
	a.apply(web(onEdge, "draw: true"))
	a.run()

	delete(a.fleet.Labels, "c1")
	a.join("renamed")
	a.join("other")
	a.past.aliases["renamed"] = "c1"
	a.refit()
	a.expect(webOn("renamed"), "pending")
	if apps := a.current.Targets[webOn("renamed")].MayContinue; !slices.Equal(apps, []string{"web"}) {
		t.Errorf("it may continue %q", apps)
	}
	a.run()
	a.expect(webOn("renamed"), "drew=1")
	a.expect(webOn("other"), "drew=2")
}

func TestWhatBecomesOfATargetThatIsNoLongerSelected(t *testing.T) {
	relabel := func(a *application) { a.fleet.Labels["c1"] = nil }
	for name, tt := range map[string]struct {
		change       func(*application)
		app, want    string
		prune, unrun bool
	}{
		"it stops matching":         {change: relabel, app: web(onEdge, "say: a"), want: "stranded a"},
		"it is pruned":              {change: relabel, app: web(onEdge, "say: a"), prune: true, want: "leaving"},
		"it was never sent a thing": {change: relabel, app: web(onEdge, "say: a"), unrun: true, want: "absent"},
		"it is no longer named":     {app: web("clusters: [c2]", "say: a"), want: "leaving"},
		"its app is dropped":        {app: db, want: "leaving"},
		"it is removed by force":    {change: func(a *application) { a.fleet.Removed = map[string]bool{"c1": true} }, app: db, want: "absent"},
	} {
		t.Run(name, func(t *testing.T) {
			a := newApplication(t, &fakeCharts{})
			a.apply(web(onEdge, "say: a"))
			if !tt.unrun {
				a.run()
			}
			if tt.change != nil {
				tt.change(a)
			}
			c := a.composer(Apply, a.define(tt.app))
			c.Prune = tt.prune
			a.accept(c)
			a.expect(webOn("c1"), tt.want)
			if target := a.current.Targets[webOn("c1")]; target.Leaving && (target.Last == nil || a.current.App("web").Name == "") {
				t.Error("a leaving target has lost its app, or the rendering with its delete hooks")
			}
		})
	}
}

func TestCheckRefusesOnlyWhatIsTheAppFilesFault(t *testing.T) {
	for name, tt := range map[string]struct {
		values, down, refusal, c1 string
	}{
		"every cluster fails": {values: "fail: true", refusal: "web on c1, c2, c3: the chart refuses", c1: "failed"},
		"one version fails":   {values: "failOn: v1.20.0", c1: "failed"},
		"a cluster is down":   {down: "c1", c1: "pending"},
		"all are down":        {values: "fail: true", down: "c1 c2 c3", refusal: "since the cluster could not be asked", c1: "pending"},
	} {
		t.Run(name, func(t *testing.T) {
			a := newApplication(t, &fakeCharts{})
			a.clusters["c1"].version = "v1.20.0"
			for name := range strings.FieldsSeq(tt.down) {
				a.clusters[name].down = true
			}
			err := a.compose(a.composer(Apply, a.define(web(onEdge, tt.values))))
			if _, refused := errors.AsType[Refusal](err); refused != (tt.refusal != "") || !strings.Contains(fmt.Sprint(err), tt.refusal) {
				t.Errorf("got %v, want %q", err, tt.refusal)
			}
			a.expect(webOn("c1"), tt.c1)
		})
	}
}
