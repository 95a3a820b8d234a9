package rsync

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func onThree(files folder) folder { return files.replacing("[c1]", "[c1, c2, c3]") }

// outcome is a report's executions, as "plan:State@clusters".
func outcome(r PlanReport) string {
	var words []string
	for _, e := range r.Executions {
		words = append(words, fmt.Sprintf("%s:%s@%s", e.Plan, e.State, strings.Join(e.Clusters, ",")))
	}
	return strings.Join(words, " ")
}

func (w *world) plansAre(query PlanQuery, want string) PlanReport {
	w.Helper()
	return w.reports(query, want, func(r PlanReport) bool { return outcome(r) == want })
}

func (w *world) trigger(plan string, options TriggerOptions) PlanQuery {
	w.Helper()
	return PlanQuery{Trigger: must(w.TriggerPlan(w.Context(), "shop", "db", plan, options))(w).Number}
}

// idle waits for the end of a run that was reopened, which no status shows.
func (w *world) idle() Context {
	w.Helper()
	te.Eventually(w, "the run to end", func() error {
		if must(w.store.FindName(w.Context(), "shop"))(w).Running {
			return errNotYet
		}
		return nil
	})
	return must(w.Get(w.Context(), "shop"))(w)
}

func TestATriggeredPlanRunsWhereItIsAskedToAndLeavesTheStatus(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		w.label("c3", "tier=core")
		run := w.deployed(onThree(planned("{deploy: [{apply: [a.yaml]}], backup: [{run: [ok.yaml]}], mend: [{run: [bad.yaml]}]}")))
		for _, name := range []string{"c1", "c2", "c3"} {
			w.sent(name)
		}
		w.plansAre(w.trigger("backup", TriggerOptions{Clusters: []string{"c2", "c1", "c2"}}), "backup:Complete@c1,c2")
		w.wasSent("c3", "")
		failure := w.plansAre(w.trigger("mend", TriggerOptions{Selector: "tier=core"}), "mend:FatalError@c3").Executions[0]
		if !failure.Triggered || !strings.Contains(failure.Message, "Job") || failure.EndTime.Before(failure.StartTime) {
			t.Errorf("got %+v", failure)
		}
		if now := w.idle(); now.Revision != 1 || now.Status.State != ac.Instantiated || now.Status.Run != run.Status.Run {
			t.Errorf("the context is now %+v", now)
		}
		w.plansAre(w.trigger("backup", TriggerOptions{}), "backup:Complete@c1,c2,c3")
		w.plansAre(PlanQuery{}, "deploy:Complete@c1,c2,c3 backup:Complete@c1,c2,c3")
		w.plansAre(PlanQuery{History: true}, "deploy:Complete@c1,c2,c3 backup:Complete@c1,c2 mend:FatalError@c3 backup:Complete@c1,c2,c3")
		w.plansAre(PlanQuery{History: true, Cluster: "c3"}, "deploy:Complete@c3 mend:FatalError@c3 backup:Complete@c3")
	})
}

func TestTriggeredPlansQueueUpToALimit(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		run := w.deploy(planned("{deploy: [{run: [ok.yaml]}, {run: [held.yaml]}], touch: [{apply: [b.yaml]}]}"))
		halfway := func(r PlanReport) bool {
			return r.Executions[0].Progress > 0 && strings.Contains(fmt.Sprint(r.Executions[0].Steps), "/held")
		}
		w.reports(PlanQuery{}, "the second step", halfway)
		var last PlanQuery
		for range maxUnfinished - 1 {
			last = w.trigger("touch", TriggerOptions{})
		}
		rejected(w.TriggerPlan(t.Context(), "shop", "db", "touch", TriggerOptions{}))(t, ErrRefused, "has 10 plans unfinished")
		w.reports(last, "the plan to say what it waits for", func(r PlanReport) bool {
			return r.Executions[0].State == PlanPending && r.Executions[0].Message == "waiting for plan touch to end"
		})
		w.reports(PlanQuery{}, "the first step to count still", halfway)
		w.absent("ConfigMap", "b")
		w.release()
		w.plansAre(last, "touch:Complete@c1")
		w.ends(run, ac.Instantiated)
	})
}

func TestATriggerDoesNotUndoACancellation(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		run := w.deploy(planned("{deploy: [{run: [held.yaml]}, {apply: [a.yaml]}], touch: [{apply: [b.yaml]}]}"))
		w.plansAre(PlanQuery{}, "deploy:InProgress@c1")
		te.Eventually(t, "the Job", func() error {
			if w.kube.Get("Job.batch", "held") == nil {
				return errNotYet
			}
			return nil
		})
		w.stop()
		must(w.Cancel(t.Context(), "shop"))(t)
		rejected(w.TriggerPlan(t.Context(), "shop", "db", "touch", TriggerOptions{}))(t, ErrRefused, "is being cancelled")
		w.start()
		w.ends(run, ac.Failed)
		w.release()

		w.plansAre(w.trigger("touch", TriggerOptions{}), "touch:Complete@c1")
		if now := w.idle().Status; now.State != ac.Failed || now.Reason != ac.ReasonCancelled {
			t.Errorf("the context is now %+v", now)
		}
		w.holds("c1", "b=v1")
	})
}

func TestCancellingATriggeredPlanLeavesTheStatus(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		w.deployed(planned("{deploy: [{apply: [a.yaml]}], backup: [{run: [held.yaml]}]}"))
		backup := w.trigger("backup", TriggerOptions{})
		if now := w.plansAre(backup, "backup:InProgress@c1").Context.Status; now.State != ac.Instantiated {
			t.Errorf("during the plan, the context is %+v", now)
		}
		must(w.Cancel(t.Context(), "shop"))(t)
		w.plansAre(backup, "backup:FatalError@c1")
		if now := w.idle().Status; now.State != ac.Instantiated {
			t.Errorf("the context is now %+v", now)
		}
	})
}

func TestWhatCannotBeTriggeredIsRefused(t *testing.T) {
	t.Parallel()
	w, ctx := newWorld(t), t.Context()
	w.relays["c2"].Down()
	w.deploy(folder{
		"app.yaml": "apps: [{name: db, clusters: [c1, c2], helm: {chart: db}}]", "db/Chart.yaml": chartYAML,
		"db/templates/a.yaml": te.ConfigMap("a", "{{ .Capabilities.KubeVersion }}"),
	})
	report := w.plansAre(PlanQuery{}, ":Pending@c2 deploy:Complete@c1")
	if !strings.Contains(report.Executions[0].Message, "not rendered yet") {
		t.Errorf("got %+v", report)
	}
	try := func(app, plan string, options TriggerOptions, class error, text string) {
		t.Helper()
		rejected(w.TriggerPlan(ctx, "shop", app, plan, options))(t, class, text)
	}
	try("cache", "deploy", TriggerOptions{}, ErrInvalid, "choose from db")
	try("db", "backup", TriggerOptions{}, ErrInvalid, "choose from deploy")
	try("db", "deploy", TriggerOptions{Clusters: []string{"paris"}}, ErrInvalid, "choose from c1, c2")
	try("db", "deploy", TriggerOptions{Clusters: []string{"c1", "c2"}}, ErrRefused, "not rendered yet")
	try("db", "deploy", TriggerOptions{Selector: "a=b"}, ErrInvalid, "matches no cluster")
	try("db", "deploy", TriggerOptions{Selector: "a in ("}, ErrInvalid, "selector")
	try("db", "deploy", TriggerOptions{Selector: "a=b", Clusters: []string{"c1"}}, ErrInvalid, "not both")
	rejected(w.Plans(ctx, "shop", PlanQuery{Cluster: "paris"}))(t, ErrInvalid, "choose from c1, c2")
	rejected(w.Plans(ctx, string(w.write(app("a", "c1", te.ConfigMap("a", "1")))), PlanQuery{}))(t, ErrRefused, "an orchestrator wrote it")
	if n := w.steerings(); n != 0 {
		t.Errorf("%d refusals were stored", n)
	}
	if got := must(w.TriggerPlan(ctx, "shop", "db", "deploy", TriggerOptions{}))(t); !slices.Equal(got.Clusters, []string{"c1"}) || !slices.Equal(got.Omitted, []string{"c2"}) {
		t.Errorf("got %+v", got)
	}
}

func TestReportsAndGraphsHideSecretParameters(t *testing.T) {
	t.Parallel()
	w, ctx := newWorld(t, withKey), t.Context()
	// The API server's refusal quotes the key, and the step's name is the password by chance.
	files := planned("{deploy: [{name: second-marlin, apply: [a.yaml]}]}").replacing("params: {", "params: {password: {secret: true}, ").
		with("a.yaml", `{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {"${{ params.password }}!": x}}`)
	w.ends(w.deploy(files, "password=first-swordfish"), ac.Failed)
	w.ends(w.deploy(files, "password=second-marlin"), ac.Failed)
	text := fmt.Sprint(must(w.Plans(ctx, "shop", PlanQuery{}))(t), must(w.Plans(ctx, "shop", PlanQuery{History: true}))(t), must(w.PlanGraph(ctx, "shop", GraphQuery{}))(t))
	if strings.Contains(text, "swordfish") || strings.Contains(text, "marlin") || !strings.Contains(text, "FatalError") {
		t.Errorf("got %s", text)
	}
}

// arrows is a graph's edges by label, with a dot for a junction.
func arrows(g Graph) string {
	names := map[string]string{}
	for _, n := range g.Nodes {
		if names[n.ID] = strings.TrimSuffix(n.Label+":"+string(n.State), ":"); n.Kind == NodeJunction {
			names[n.ID] = "."
		}
	}
	var lines []string
	for _, e := range g.Edges {
		lines = append(lines, strings.TrimSpace(names[e.From]+" > "+names[e.To]+" "+e.Label))
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

func TestTheGraphFollowsTheOrderOfTheSteps(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w, ctx := newVirtualWorld(t), t.Context()
		w.ends(w.deploy(planned(`
      deploy:
        - {name: a, apply: [a.yaml]}
        - {name: both, parallel: true, steps: [{name: b, apply: [b.yaml]}, {name: bad, run: [bad.yaml], onError: [{name: tell, run: [ok.yaml]}]}]}
        - {name: c, apply: [c.yaml]}
      backup: [{name: dump, run: [ok.yaml]}]`)), ac.Failed)
		orchestrated := app("web", "c1", te.ConfigMap("a", "1"))
		orchestrated.DependsOn = []ac.Dependency{{App: "db", Until: "Ready"}}
		for _, c := range []struct {
			ref   string
			query GraphQuery
			want  string
		}{
			{"shop", GraphQuery{}, `. > b:Complete
. > bad:FatalError
. > c:Skipped
a:Complete > .
b:Complete > .
bad:FatalError > .
bad:FatalError > tell:Complete on error
db > a:Complete`},
			{"shop", GraphQuery{App: "db", Plan: "backup"}, "db > dump"},
			{string(w.write(app("db", "c2", te.ConfigMap("b", "1")), orchestrated)), GraphQuery{}, "db > web Ready on all its clusters"},
		} {
			if got := arrows(must(w.PlanGraph(ctx, c.ref, c.query))(t)); got != c.want {
				t.Errorf("%+v: got\n%s\nwant\n%s", c.query, got, c.want)
			}
		}
		rejected(w.PlanGraph(ctx, "shop", GraphQuery{App: "db", Plan: "bakup"}))(t, ErrInvalid, `did you mean "backup"?`)
		rejected(w.PlanGraph(ctx, "shop", GraphQuery{Cluster: "paris"}))(t, ErrInvalid, "choose from c1")
	})
}
