package rsync

import (
	"context"
	"fmt"
	"net/http"
	"testing"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/render/helm"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// heldCharts renders a chart only when the test lets it. Each rendering sends the channel that it then waits on.
type heldCharts struct {
	render.Charts
	begun chan chan struct{}
}

func (c heldCharts) Render(ctx context.Context, job helm.Job) (*helm.Output, error) {
	proceed := make(chan struct{})
	select {
	case c.begun <- proceed:
	case <-ctx.Done():
	}
	select {
	case <-proceed:
	case <-ctx.Done():
	}
	return c.Charts.Render(ctx, job)
}

// A request takes time to render. If a repair meanwhile made it start again, steady edits would keep it out for good.
func TestAnApplyIsAcceptedAndFinishesWhileEditsAreCorrected(t *testing.T) {
	t.Parallel()
	w := newIdleWorld(t, withKey)
	charts := heldCharts{w.reviser.Charts, make(chan chan struct{})}
	w.reviser.Charts = charts
	w.start()
	first := folder{
		"app.yaml": "apps:\n  - {name: web, clusters: [c1], drift: correct, manifests: [a.yaml]}\n",
		"a.yaml":   te.ConfigMap("a", "1"),
	}
	w.ready(w.deploy(first))
	second := w.pack(first.with("app.yaml", first["app.yaml"]+"  - {name: db, clusters: [c1], helm: {chart: chart}}\n").
		with("chart/Chart.yaml", chartYAML).with("chart/templates/b.yaml", te.ConfigMap("b", "2")))

	var run Context
	accepted := make(chan error, 1)
	go func() {
		var err error
		run, err = w.ApplyBundle(t.Context(), second, ApplyOptions{})
		accepted <- err
	}()
	var edited time.Time
	edit := func() {
		edited = time.Now()
		w.kube.Patch("ConfigMap", "a", fmt.Sprintf(`{"data":{"key":"%d"}}`, edited.UnixNano()))
	}
	for renderings, waiting := 0, true; waiting; {
		select {
		case proceed := <-charts.begun:
			renderings++
			if renderings > 1 {
				t.Fatal("a repair has made the request start again")
			}
			// One repair begins and ends while the chart is rendered, and the next is due as the request is stored.
			edit()
			w.comesToHold("a=1")
			w.rests()
			edit()
			close(proceed)
		case err := <-accepted:
			if err != nil || renderings == 0 {
				t.Fatalf("after %d renderings, the request gave %v", renderings, err)
			}
			waiting = false
		}
	}
	te.Eventually(t, "the second revision to be applied", func() error {
		if time.Since(edited) >= 2*time.Second {
			edit()
		}
		now := must(w.Get(t.Context(), "shop"))(t)
		if now.Revision != 2 || now.Status.Run != run.Status.Run || now.Status.State != ac.Instantiated {
			return fmt.Errorf("revision %d is %s", now.Revision, now.Status.State)
		}
		return nil
	})
	w.comesToHold("a=1 b=2")
}

func TestAnObjectDeletedWhileItsAppWaitsIsReportedAndRepaired(t *testing.T) {
	t.Parallel()
	// In each, the second revision of web waits until the Job called held may run.
	forDependency := folder{
		"app.yaml": `
params: {v: {default: 1}}
apps:
  - {name: db, clusters: [c1], plans: {deploy: [{apply: [db.yaml]}], update: [{run: [held.yaml]}, {plan: deploy}]}}
  - {name: web, clusters: [c1], drift: correct, dependsOn: [db], manifests: [{path: web.yaml, expand: true}]}`,
		"db.yaml":   te.ConfigMap("db", "v${{ params.v }}"),
		"held.yaml": job("held", "", "suspend: true,", false),
		"web.yaml":  te.ConfigMap("changed", "v${{ params.v }}") + "---\n" + te.ConfigMap("same", "1"),
	}
	forHook := folder{
		"app.yaml": `
params: {v: {default: 1}}
apps: [{name: web, clusters: [c1], drift: correct, helm: {chart: chart, values: {v: "${{ params.v }}"}}}]`,
		"chart/Chart.yaml":             chartYAML,
		"chart/templates/held.yaml":    job("held", "annotations: {helm.sh/hook: pre-upgrade}", "suspend: true,", false),
		"chart/templates/changed.yaml": te.ConfigMap("changed", "v{{ .Values.v }}"),
		"chart/templates/same.yaml":    te.ConfigMap("same", "1"),
	}
	check := func(t *testing.T, w *world, files folder) {
		w.ready(w.deploy(files))
		before := w.contents("c1")
		run := w.deploy(files, "v=2")
		w.heldJobAppears()

		for _, object := range []string{"changed", "same"} {
			// The repair is held back, so that the report can be seen.
			repair := w.hold(w.relay, http.MethodPatch, object)
			w.kube.Delete("ConfigMap", object)
			path := "web/c1/" + object + "+ConfigMap"
			w.sees(run.ID, path+" to be missing", func(s sights) bool {
				return s[path].Drift == ac.Missing && s[path].Health == ac.Degraded && s[""].Reason == ac.ReasonMissing
			})
			w.await(repair.reached, "the repair")
			repair.open()
			w.comesTo("c1", before)
			w.sees(run.ID, path+" to be Ready", func(s sights) bool { return s[path].Health == ac.Ready && s.counts().Drifted == 0 })
		}
		if state := must(w.Get(t.Context(), "shop"))(t).Status.State; state != ac.Instantiating {
			t.Fatalf("the run should still be waiting, and is %s", state)
		}

		w.release()
		w.ready(run)
		if got := w.kube.Get("ConfigMap", "changed").Object["data"]; fmt.Sprint(got) != "map[key:v2]" {
			t.Errorf("after the wait, the ConfigMap holds %v", got)
		}
	}
	t.Run("for a dependency", func(t *testing.T) {
		t.Parallel()
		inVirtualTime(t, func(t *testing.T) { check(t, newVirtualWorld(t, withKey), forDependency) })
	})
	t.Run("for a hook", func(t *testing.T) {
		t.Parallel()
		check(t, newWorld(t, withKey), forHook)
	})
}
