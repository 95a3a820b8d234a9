package rsync

import (
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/sandbox"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// reporting is a Job that leaves a termination message.
func reporting(name, message string) string {
	return strings.Replace(job(name, "", "", false), "annotations: {", fmt.Sprintf("annotations: {%s: %q", sandbox.MessageAnnotation, message), 1)
}

func (w *world) jobsCreated(name string) (n int) {
	for _, r := range w.relay.Requests() {
		if r.IsWrite() && r.Method != "DELETE" && !strings.Contains(r.Query, "dryRun") && strings.HasSuffix(r.Path, "/jobs/"+name) && r.Code == 201 {
			n++
		}
	}
	return n
}

func TestLaterStepsAndOtherAppsReadAJobsTerminationMessage(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := planned(`
      deploy:
        - run: [ok.yaml]
        - {run: [make.yaml], outputs: {token: {value: json.decode(message).token}, count: {value: json.decode(message).count}}}
        - apply: [uses.yaml]
  - {name: web, clusters: [c2], manifests: [{path: reads.yaml, expand: true}]}`).
		with("make.yaml", reporting("make", `{"token": "t${{ params.v }}", "count": 0}`+"\n")).
		with("reads.yaml", te.ConfigMap("a", "${{ apps.db.outputs.token }}")).
		with("uses.yaml", te.ConfigMap("a", "${{ run.outputs.token.upper() }} for ${{ cluster.name }}")+"---\n"+te.Secret("s", "${{ run.outputs.token }}")+"---\n"+
			strings.Replace(te.Deployment("d", 7), "replicas: 7", `replicas: "${{ run.outputs.count }}"`, 1))
	for _, d := range w.differences(files) {
		if d.Change == ChangeError {
			t.Errorf("the diff has the error %+v", d)
		}
	}
	for i := 1; i <= 2; i++ {
		w.deployed(files, fmt.Sprint("v=", i))
		w.holds("c1", fmt.Sprintf("a=T%d for c1", i))
		w.holds("c2", fmt.Sprint("a=t", i))
		if w.jobsCreated("ok") != i || w.jobsCreated("make") != i {
			t.Errorf("%d applies have run the Jobs %d and %d times", i, w.jobsCreated("ok"), w.jobsCreated("make"))
		}
	}
	w.absent("Job.batch", "ok", "make")
	if got, _, _ := unstructured.NestedString(w.kube.Get("Secret", "s").Object, "data", "key"); got != "dDI=" {
		t.Errorf("the Secret holds %q", got)
	}
	if got := w.differences(files, "v=2"); len(got) > 0 {
		t.Errorf("nothing changes, and the diff has %+v", got)
	}
	s := w.ends(w.deploy(files.with("make.yaml", job("make", "", "", false))), ac.Failed)
	w.expect(s, "db/c1", ac.Failed, ac.ReasonUnhealthy, "without the output count", "/dev/termination-log")
}

// piping has a Job that leaves the ConfigMap made behind, which the test stands in for.
func piping(w *world) folder {
	w.kube.Create(te.ConfigMap("made", "first"))
	return planned(`
      deploy:
        - {plan: renew, when: "${{ run.first }}"}
        - run: [held.yaml]
        - apply: [uses.yaml]
      renew: [{run: [ok.yaml], outputs: {cert: {from: ConfigMap/made, value: self.data.key}}}]`).
		with("uses.yaml", te.ConfigMap("a", "${{ run.outputs.cert }}-${{ params.v }}"))
}

func TestAStepsOutputOutlastsARestartAndLaterRevisions(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		files := piping(w)
		run := w.deploy(files)
		w.heldJobAppears()
		w.stop()
		w.kube.Patch("ConfigMap", "made", `{"data":{"key":"second"}}`)
		w.start()
		w.release()
		w.ends(run, ac.Instantiated)
		w.holds("c1", "a=first-1 made=second")

		files = files.replacing("[held.yaml]", "[e.yaml]")
		w.deployed(files, "v=2")
		w.holds("c1", "a=first-2 made=second")
		if n := w.jobsCreated("ok"); n != 1 {
			t.Errorf("the Job has run %d times", n)
		}

		// A triggered plan gives a new one, which a rollback keeps.
		w.deployed(files, "v=3")
		w.trigger("renew", TriggerOptions{})
		w.comesTo("c1", "a=second-3 made=second")
		w.idle()
		w.ran("db", "renew:Complete run-ok:Complete")
		w.ends(w.rollBack(RollbackOptions{}), ac.Instantiated)
		w.holds("c1", "a=second-2 made=second")
		if n := w.jobsCreated("ok"); n != 2 {
			t.Errorf("the Job has run %d times", n)
		}
	})
}

func TestNoTokenIsSentInPlaceOfAStepsOutput(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		s := w.ends(w.deploy(piping(w).replacing("run: [ok.yaml]", "onError: ignore, run: [bad.yaml]").replacing("[held.yaml]", "[ok.yaml]")), ac.Failed)
		w.expect(s, "db/c1", ac.Failed, ac.ReasonRenderFailed, "no step has given run.outputs.cert yet")
		w.holds("c1", "made=first")
	})
}

func TestPodsRestartWhenTheirOwnConfigurationChanges(t *testing.T) {
	t.Parallel()
	w := newWorld(t, withKey)
	w.setSecret("first-password", "")
	using := func(name, source string) string {
		return strings.Replace(te.Deployment(name, 0), "image:", "envFrom: [{"+source+"}], image:", 1) + "---\n"
	}
	files := folder{
		"app.yaml": "params: {v: {default: 1}, password: {from: pw}}\napps: [{name: web, clusters: [c1], restartOnChange: true, manifests: [{path: all.yaml, expand: true}]}]",
		"all.yaml": using("by-config", "configMapRef: {name: a}") + using("by-secret", "secretRef: {name: a}") + using("by-neither", "secretRef: {name: another}") +
			te.ConfigMap("a", "v${{ params.v }}") + "---\n" + te.Secret("a", "${{ params.password }}"),
	}
	generations := func(want string) {
		t.Helper()
		var got []int64
		for _, name := range []string{"by-config", "by-secret", "by-neither"} {
			got = append(got, w.kube.Get("Deployment.apps", name).GetGeneration())
		}
		if fmt.Sprint(got) != want {
			t.Errorf("the generations are %v, want %s", got, want)
		}
	}
	w.deployed(files)
	generations("[1 1 1]")
	w.deployed(files, "v=2")
	generations("[2 1 1]")
	w.setSecret("second-password", "")
	w.idle()
	generations("[2 2 1]")
	if shown := fmt.Sprint(w.kube.Get("Deployment.apps", "by-secret")); !strings.Contains(shown, render.ConfigAnnotation) {
		t.Errorf("the Deployment is %s", shown)
	}
}

func TestATriggerGivesAParameterForThatOnce(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		w.deployed(planned(`{deploy: [{apply: [a.yaml]}], backup: [{run: [held.yaml]}, {apply: [named.yaml]}], touch: [{apply: [a.yaml]}], all: [{plan: deploy}]}`).
			replacing("params: {", "params: {password: {secret: true, default: x}, ").with("named.yaml", te.ConfigMap("backup-${{ params.n }}", "done")))
		for _, refused := range []struct{ plan, param, value, why string }{
			{"backup", "n", "many", "must be an int"},
			{"backup", "m", "3", `unknown parameter "m"`},
			{"backup", "heap", "3", "does not use"},
			{"backup", "password", "y", "secret or immutable"},
			{"touch", "v", "3", "would change a+ConfigMap"},
			{"all", "v", "3", "applies them all"},
		} {
			_, err := w.TriggerPlan(t.Context(), "shop", "db", refused.plan, TriggerOptions{Params: map[string]string{refused.param: refused.value}})
			w.isRefused(err, ErrInvalid, refused.why)
		}
		w.trigger("backup", TriggerOptions{Params: map[string]string{"n": "7"}})
		w.heldJobAppears()
		w.stop()
		w.start()
		w.release()
		w.idle()
		w.holds("c1", "a=v1 backup-7=done")
		w.trigger("backup", TriggerOptions{})
		w.release()
		if now := w.idle(); now.Revision != 1 {
			t.Errorf("the application is now %+v", now)
		}
		w.holds("c1", "a=v1 backup-2=done backup-7=done")
	})
}

func TestAStepRunsUntilItHasGivenItsOutput(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		w.kube.Create(te.ConfigMap("made", "first"))
		files := planned(`
      deploy:
        - {plan: renew, when: "${{ params.n > 2 && !has(run.outputs.cert) }}"}
        - apply: [uses.yaml]
      renew: [{run: [gen.yaml], outputs: {cert: {from: ConfigMap/made, value: self.data.key}}}, {apply: [uses.yaml]}]
  - {name: list, clusters: [c2], manifests: [{path: list.yaml, expand: true}]}`).
			with("gen.yaml", job("gen", "labels: {heap: 'x${{ params.heap }}'},", "", false)).
			with("uses.yaml", te.ConfigMap("a", "${{ has(run.outputs.cert) ? run.outputs.cert : 'none' }}-${{ params.v }}")).
			with("list.yaml", te.ConfigMap("list", "${{ apps.db.clusters.map(c, c).join(',') }}"))
		w.deployed(files)
		w.holds("c1", "a=none-1 made=first")
		w.holds("c2", "list=c1")
		w.deployed(files, "n=3")
		w.holds("c1", "a=first-1 made=first")

		w.kube.Patch("ConfigMap", "made", `{"data":{"key":"second"}}`)
		for _, d := range w.differences(files, "n=3", "v=2") {
			if d.Change == ChangeUnknown && d.App == "db" {
				t.Errorf("the step will not run, and yet the diff has %+v", d)
			}
		}
		w.deployed(files, "n=3", "v=2")
		w.holds("c1", "a=first-2 made=second")
		w.trigger("renew", TriggerOptions{Params: map[string]string{"heap": "2"}})
		w.comesTo("c1", "a=second-2 made=second")
	})
}
