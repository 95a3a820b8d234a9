package rsync

import (
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	sdktrace "go.opentelemetry.io/otel/sdk/trace"
	"go.opentelemetry.io/otel/sdk/trace/tracetest"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// withStoredSecret is [sharing] with the stored secret pw in place of the output.
func withStoredSecret(rollout string) folder {
	return sharing(rollout).replacing("params: {", "params: {password: {secret: true, from: pw}, ").with("a.yaml", te.ConfigMap("a", "${{ params.password }}${{ params.suffix }}"))
}

func (w *world) setSecret(value, selector string) {
	w.Helper()
	_, err := w.SetSecret(w.Context(), SecretSpec{Name: "pw", Value: []byte(value), Applications: []string{"shop"}, Selector: selector})
	must(0, err)(w)
}

func (w *world) isRefused(err, class error, texts ...string) {
	w.Helper()
	for _, text := range texts {
		if !errors.Is(err, class) || !strings.Contains(err.Error(), text) {
			w.Errorf("got %v, want %q with %q", err, class, text)
		}
	}
}

func TestARotationGoesThroughTheRolloutAndNoRollbackUndoesIt(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		files := withStoredSecret(withSoak)
		w.setSecret("first-password", "")
		w.deployed(files)
		w.deployed(files, "suffix=!")

		w.setSecret("second-password", "")
		w.stageIs("staging", StageSoaking, "")
		w.holds("c2", "a=second-password!")
		w.holds("c3", "a=first-password!")
		w.edgesComeTo("second-password!", "second-password!")
		w.idle()

		back := w.rollBack(RollbackOptions{})
		w.ends(back, ac.Instantiated)
		w.edgesKeep("second-password", "second-password")
		if back.Notice != "" {
			w.Errorf("the rollback says %q", back.Notice)
		}
	})
}

func TestSomeClustersGetAnotherValueOfASecret(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		files := withStoredSecret("")
		w.setSecret("for-staging", "env = staging")
		w.refuses(w.pack(files), "app.yaml:", "on c3", "has no value for this cluster")
		w.label("c3", "env")
		run := w.deployed(files)

		w.label("c3", "env=production")
		w.says(run.ID, "web/c3", "the stored secret pw has no value for this cluster")
		w.setSecret("for-all-others", "")
		w.edgesComeTo("for-staging", "for-all-others")
		w.sent("c2")
		w.setSecret("rotated-for-all", "")
		w.edgesKeep("for-staging", "rotated-for-all")
		w.wasSent("c2", "")

		w.label("c3", "env=staging")
		w.edgesComeTo("for-staging", "for-staging")
		must(0, w.RemoveSecret(w.Context(), "pw", "env=staging"))(w)
		w.edgesComeTo("rotated-for-all", "rotated-for-all")
	})
}

func TestASecretIsForItsApplicationsAndStaysWhileItIsInUse(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		files, ctx := withStoredSecret(""), w.Context()
		setFor := func(applications ...string) error {
			_, err := w.SetSecret(ctx, SecretSpec{Name: "pw", Value: []byte("password"), Applications: applications})
			return err
		}
		w.refuses(w.pack(files), "app.yaml:", "the server has no secret pw for shop")
		w.isRefused(setFor(), ErrInvalid, "needs a value and the applications")
		must(0, setFor("other"))(w)
		w.refuses(w.pack(files), "the server has no secret pw for shop")
		must(0, setFor("other", "shop"))(w)
		w.deployed(files)
		w.isRefused(setFor("other"), ErrRefused, "in use by shop")
		w.isRefused(w.RemoveSecret(ctx, "pw", ""), ErrRefused, "in use by shop")

		// It is in use for as long as a cluster has a revision with it.
		w.holdBack(HoldOptions{}, "c3")
		run := w.deploy(sharing(""))
		w.edgesComeTo("one", "password")
		w.isRefused(w.RemoveSecret(ctx, "pw", ""), ErrRefused, "in use by shop")
		w.unhold()
		w.ends(run, ac.Instantiated)
		must(0, w.RemoveSecret(ctx, "pw", ""))(w)
		w.isRefused(errorOf(w.Rollback(ctx, "shop", RollbackOptions{})), ErrRefused, "cannot return to revision 1", "no secret pw")
		w.isRefused(w.RemoveSecret(ctx, "pw", ""), ac.ErrNotFound, "secret pw")
	})
}

func TestASecretIsRefusedIfItCannotBeKept(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newIdleVirtualWorld(t)
		for why, spec := range map[string]SecretSpec{
			"not UTF-8":       {Name: "pw", Value: []byte{0xff}},
			"holds a NUL":     {Name: "pw", Value: []byte("p\x00w\x00")},
			"limit of 64 KiB": {Name: "pw", Value: make([]byte, 65<<10)},
			"RFC 1123":        {Name: "../pw", Value: []byte("x")},
			"selector":        {Name: "pw", Value: []byte("x"), Selector: "a in ("},
		} {
			_, err := w.SetSecret(t.Context(), spec)
			w.isRefused(err, ErrInvalid, why)
		}
		_, err := w.SetSecret(t.Context(), SecretSpec{Name: "pw", Value: []byte("x"), Applications: []string{"shop"}})
		w.isRefused(err, ErrRefused, "no key")
	})
}

func TestARotationRunsThePlanThatItsParameterTriggers(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		w.setSecret("first-password", "")
		w.deployed(planned("{deploy: [{apply: [a.yaml]}], rekey: [{run: [ok.yaml]}]}").replacing("params: {", "params: {password: {from: pw, triggers: rekey}, "))
		w.sent("c1")
		w.setSecret("second-password", "")
		w.idle()
		w.ran("db", "rekey:Complete run-ok:Complete apply-a:Complete")
	})
}

func TestStoredSecretsAndSecretOutputsAreShownNowhere(t *testing.T) {
	t.Parallel()
	const stored, rotated, read, reread, made = "stored-horse-battery", "rotated-horse-staple", "output-from-a-secret", "changed-in-a-secret", "made-by-a-run-step"
	spans := tracetest.NewSpanRecorder()
	w := newWorld(t, withKey, func(c *Config) { c.TracerProvider = sdktrace.NewTracerProvider(sdktrace.WithSpanProcessor(spans)) })
	w.setSecret(stored, "")
	w.kube.Create(te.Secret("made-by-an-operator", read))
	w.kube.Create(te.Secret("made-by-the-job", made))
	files := folder{
		"app.yaml": `
params: {password: {from: pw}, v: {default: 1}}
apps:
  - name: db
    clusters: [c1]
    plans: {deploy: [{run: [make.yaml], when: "${{ run.first }}", outputs: {made: {from: Secret/made-by-the-job, value: self.stringData.key}}}, {apply: [db.yaml]}]}
    outputs:
      encoded: {from: Secret/made-by-an-operator, value: self.data.key}
      unmarked: {from: ConfigMap/db, value: self.data.key}
  - name: web
    clusters: [c2]
    restartOnChange: true
    helm: {chart: chart, values: {v: "${{ params.v }}", all: ["${{ params.password }}", "${{ apps.db.outputs.made }}", "${{ string(base64.decode(apps.db.outputs.encoded)) }}"]}}`,
		"make.yaml":        job("make", "", "", false),
		"db.yaml":          te.ConfigMap("db", "${{ run.outputs.made }} ${{ params.v }}"),
		"chart/Chart.yaml": chartYAML,
		"chart/templates/a.yaml": te.ConfigMap("a", "{{ .Values.v }} {{ range .Values.all }}{{ . }} {{ end }}") + "---\n" +
			te.ConfigMap("disguised", "{{ range .Values.all }}{{ upper . }} {{ end }}"),
	}
	var shown strings.Builder
	look := func(params ...string) {
		b := w.pack(files, params...)
		fmt.Fprint(&shown, must(w.DiffBundle(t.Context(), b, ApplyOptions{}))(t), must(w.Render(t.Context(), b, RenderOptions{ShowSecrets: true}))(t), w.keys("/"))
	}
	look()
	w.deployed(files)
	w.holds("c2", fmt.Sprintf("a=1 %s %s %s  disguised=%s ", stored, made, read, strings.ToUpper(stored+" "+made+" "+read)))
	look("v=2")

	w.relays["c2"].Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method != http.MethodPatch || r.URL.Query().Has("dryRun") {
			next.ServeHTTP(rw, r)
			return
		}
		answer(rw, http.StatusBadRequest, fmt.Sprintf(`admission webhook "echo" denied the request: %s, %s and %s are weak`, rotated, made, reread))
	})
	w.holdBack(HoldOptions{}, "c2")
	w.setSecret(rotated, "")
	w.kube.Patch("Secret", "made-by-an-operator", `{"stringData":{"key":"`+reread+`"}}`)
	te.Eventually(t, "the output to change", func() error {
		for _, record := range must(w.store.Outputs(t.Context(), must(w.store.FindName(t.Context(), "shop"))(t).Lineage.ID))(t) {
			if strings.Contains(string(record.Values["encoded"].JSON), base64.StdEncoding.EncodeToString([]byte(reread))) {
				return nil
			}
		}
		return errNotYet
	})
	look("v=2")
	w.unhold()
	s := w.shows(must(w.Get(t.Context(), "shop"))(t).ID, "", ac.Failed, ac.ReasonDenied)
	w.expect(s, "web/c2", ac.Failed, ac.ReasonDenied, "are weak")
	look("v=2")

	outputs := must(w.Outputs(t.Context(), "shop", ac.Path{}))(t)
	if len(outputs) != 3 || !strings.Contains(outputs[2].Missing, "needs secret: true") {
		t.Errorf("the outputs are %+v", outputs)
	}
	fmt.Fprintf(&shown, "%s %v %v %v %v", outputs[0].Value, outputs, s, must(w.Events(t.Context(), "shop"))(t), must(w.ListSecrets(t.Context()))(t))
	fmt.Fprint(&shown, must(w.Plans(t.Context(), "shop", PlanQuery{}))(t), w.logText())
	for _, span := range spans.Ended() {
		fmt.Fprint(&shown, span.Name(), span.Attributes(), span.Events(), span.Status())
	}
	if len(spans.Ended()) == 0 {
		t.Error("there are no spans to search")
	}
	for _, secret := range []string{stored, rotated, read, reread, made} {
		for _, form := range []string{secret, strings.ToUpper(secret), base64.StdEncoding.EncodeToString([]byte(secret))} {
			if i := strings.Index(shown.String(), form); i >= 0 {
				t.Errorf("%q shows in: %s", form, shown.String()[max(0, i-300):i+len(form)])
			}
		}
	}
}

func TestCancellingATriggeredPlanLosesNoRotation(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		w.setSecret("first", "")
		w.deployed(planned("{deploy: [{apply: [a.yaml]}], backup: [{run: [held.yaml]}]}").
			replacing("params: {", "params: {password: {from: pw}, ").with("a.yaml", te.ConfigMap("a", "${{ params.password }}")))
		w.trigger("backup", TriggerOptions{})
		w.heldJobAppears()
		w.setSecret("second", "")
		time.Sleep(5 * time.Second)
		must(w.Cancel(w.Context(), "shop"))(w)
		w.comesTo("c1", "a=second address=one")
	})
}

func TestWhatAnExpressionMakesOfASecretIsHidden(t *testing.T) {
	t.Parallel()
	for expression, made := range map[string]string{
		"base64.encode(bytes('app:' + json.decode(params.password).password))": "YXBwOmNvcnJlY3Qt",
		// No stand-in has this text, so there is no control to compare with.
		"params.password.split('correct-')[1].upper()":   "HORSE-BATTERY",
		"base64.encode(bytes('app:' + run.outputs.key))": "YXBwOm1hZGUtYnkt",
		"run.outputs.key.upper()":                        "MADE-BY-A-RUN-STEP",
	} {
		w := newWorld(t, withKey)
		w.setSecret(`{"user":"app","password":"correct-horse-battery"}`, "")
		w.kube.Create(te.Secret("made", "made-by-a-run-step"))
		files := planned("{deploy: [{run: [ok.yaml], outputs: {key: {from: Secret/made, value: self.stringData.key}}}, {apply: [a.yaml]}]}").
			replacing("params: {", "params: {password: {from: pw}, ").with("a.yaml", te.ConfigMap("a", "${{ "+expression+" }} ${{ params.v }}"))
		w.deployed(files)
		if !strings.Contains(w.contents("c1"), made) {
			t.Errorf("%s gives %s", expression, w.contents("c1"))
		}
		diff, rendered := must(w.DiffBundle(t.Context(), w.pack(files, "v=2"), ApplyOptions{}))(t), must(w.Render(t.Context(), w.pack(files), RenderOptions{ShowSecrets: true}))(t)
		if shown := fmt.Sprint(diff, rendered); strings.Contains(shown, made) {
			t.Errorf("%s is shown in %s", expression, shown)
		}
	}
}

func TestAFailedRotationStaysInTheHistory(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		w.setSecret("first", "")
		run := w.deployed(planned(`{deploy: [{apply: [a.yaml]}], rotate: [{run: [bad.yaml], when: "${{ params.password == 'weak' }}"}]}`).
			replacing("params: {", "params: {password: {from: pw, triggers: rotate}, ").with("a.yaml", te.ConfigMap("a", "${{ params.password }}")))
		w.setSecret("weak", "")
		w.says(run.ID, "db/c1", "BackoffLimitExceeded")
		w.setSecret("third", "")
		w.comesTo("c1", "a=third address=one")
		w.idle()
		var states []PlanState
		for _, e := range must(w.Plans(w.Context(), "shop", PlanQuery{History: true}))(w).Executions {
			states = append(states, e.State)
		}
		if fmt.Sprint(states) != "[Complete FatalError Complete]" {
			w.Errorf("the plans have ended %v", states)
		}
	})
}
