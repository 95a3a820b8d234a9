package rsync

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestARollbackOfOneAppIsPreviewedAndLeavesTheOthers(t *testing.T) {
	t.Parallel()
	w, ctx := newWorld(t), t.Context()
	files := folder{
		"app.yaml": `
params: {v: {default: v1}}
apps:
  - {name: web, clusters: [c1], manifests: [{path: a.yaml, expand: true}]}
  - {name: db, clusterSelector: db, manifests: [{path: b.yaml, expand: true}]}`,
		"a.yaml": te.ConfigMap("a", "${{ params.v }}"),
		"b.yaml": te.ConfigMap("b", "${{ params.v }}"),
	}
	w.label("c1", "db=yes")
	w.deployed(files)
	w.deployed(files.with("b.yaml", te.ConfigMap("b", "new-${{ params.v }}")), "v=v2")
	w.sent("c1")

	changes := must(w.DiffRollback(ctx, "shop", RollbackOptions{App: "db"}))(t)
	if len(changes) != 1 || changes[0].App != "db" || changes[0].Change != ChangeUpdate {
		t.Errorf("the preview is %+v", changes)
	}
	w.wasSent("c1", "")
	rejected(w.Rollback(ctx, "shop", RollbackOptions{App: "bd"}))(t, ErrRefused, "bd")
	w.ends(must(w.Rollback(ctx, "shop", RollbackOptions{App: "db"}))(t), ac.Instantiated)
	w.holds("c1", "a=v2 b=v1")
	w.wasSent("c1", "+b")

	// A cluster that joins is rendered from the earlier revision's file and parameter.
	w.label("c2", "db=yes")
	w.comesTo("c2", "b=v1")

	// The last good revision has web as it is now, so it is passed over.
	w.ends(must(w.Rollback(ctx, "shop", RollbackOptions{App: "web"}))(t), ac.Instantiated)
	w.holds("c1", "a=v1 b=v1")
	if last := must(w.History(ctx, "shop"))(t)[3]; last.RollbackTo != 1 || last.RollbackApp != "web" {
		t.Errorf("the history ends with %+v", last)
	}
}

func TestARollbackSendsNothingToAClusterThatHasNotMoved(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newStagedWorld(t)
		files := staged("{stages: [{name: staging, clusters: [c2]}, {name: production, approval: true}]}").replacing("drift: correct", "drift: report")
		first := w.deploy(files, "v=v2")
		w.approve(first)
		w.ends(first, ac.Instantiated)
		w.deploy(files, "v=v3")
		w.stageIs("production", StageAwaitingApproval, "")
		w.meddle("c1")
		w.relays["c3"].Down()
		w.ends(must(w.Rollback(t.Context(), "shop", RollbackOptions{}))(t), ac.Instantiated)
		w.allHold("meddled v2 v2")
	})
}

func TestARollbackPutsBackWhatAnOvertakenRevisionHasPruned(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		files := folder{"app.yaml": "apps:\n  - {name: web, clusters: [c1], manifests: [a.yaml]}", "a.yaml": te.ConfigMap("a", "v1")}
		w.deployed(files.beside("db", "clusters: [c1]", "b", "1"))
		w.sitsThrough(time.Minute)
		w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
			if r.Method != http.MethodDelete {
				next.ServeHTTP(rw, r)
				return
			}
			next.ServeHTTP(httptest.NewRecorder(), r)
			<-r.Context().Done() // The answer is lost.
		})
		w.deploy(files)
		w.comesTo("c1", "a=v1")
		w.ends(w.rollBack(RollbackOptions{}), ac.Instantiated)
		w.holds("c1", "a=v1 b=1")
	})
}

func TestARevisionNamesTheParametersThatItTakesBack(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t, withKey)
		files := folder{
			"app.yaml": `
params: {v: {default: v1}, password: {secret: true}, token: {secret: true}}
apps: [{name: web, clusters: [c1], manifests: [{path: a.yaml, expand: true}]}]`,
			"a.yaml": te.ConfigMap("a", "${{ params.v }} ${{ params.password }} ${{ params.token }}"),
		}
		names := func(run Context, want ...string) {
			t.Helper()
			got := slices.DeleteFunc(strings.FieldsFunc(run.Notice, func(r rune) bool { return strings.ContainsRune(" ,;.:=", r) }), func(word string) bool {
				return !slices.Contains([]string{"v", "password", "token"}, word) && !strings.HasPrefix(word, "hunter")
			})
			if !slices.Equal(slices.Compact(got), want) {
				t.Errorf("the notice %q should name %v", run.Notice, want)
			}
			w.ends(run, ac.Instantiated)
		}
		names(w.deploy(files, "v=v2", "password=hunter-one", "token=hunter-same"))
		names(w.deploy(files, "password=hunter-two", "token=hunter-same"), "v")
		names(must(w.Rollback(t.Context(), "shop", RollbackOptions{}))(t), "password")
	})
}
