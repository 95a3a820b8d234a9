package rsync

import (
	"fmt"
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/sandbox"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// argoMarks takes annotations as "hook=PreSync", and gives them Argo CD's prefix.
func argoMarks(annotations ...string) string {
	for i, annotation := range annotations {
		key, value, _ := strings.Cut(annotation, "=")
		annotations[i] = fmt.Sprintf("argocd.argoproj.io/%s: %q", key, value)
	}
	return "annotations: {" + strings.Join(annotations, ", ") + "}"
}

func argoFolder(manifests ...string) folder {
	return folder{"app.yaml": "apps: [{name: web, clusters: [c1], manifests: [all.yaml]}]", "all.yaml": strings.Join(manifests, "\n---\n")}
}

func TestArgosHooksRunInTheirPhases(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		files := func(value string) folder {
			return argoFolder(
				job("drop", argoMarks("hook=PostDelete"), "", false),
				job("dump", argoMarks("hook=PreDelete", "hook-delete-policy=HookSucceeded"), "", false),
				job("smoke", argoMarks("hook=PostSync", "hook-delete-policy=HookSucceeded"), "", false),
				job("migrate", argoMarks("hook=PreSync"), "", false),
				job("alarm", argoMarks("hook=SyncFail"), "", false),
				job("never", argoMarks("hook=Skip"), "", false),
				te.WithMetadata(te.Bare("ServiceAccount", "account"), argoMarks("hook=PreSync,PostDelete", "sync-wave=-1", "hook-delete-policy=HookSucceeded")),
				te.WithMetadata(te.ConfigMap("late", value), argoMarks("sync-wave=2")),
				te.ConfigMap("main", value),
			)
		}
		w.deployed(files("1"))
		w.wasSent("c1", "+account +migrate +main +late +smoke -smoke -account")
		w.deployed(files("1"))
		w.wasSent("c1", "")
		w.deployed(files("2"))
		w.wasSent("c1", "+account -migrate +migrate +main +late +smoke -smoke -account")
		w.uninstalled("shop")
		got := strings.Replace(w.sent("c1"), "-main -late", "-late -main", 1) // Objects of one kind are deleted at once.
		if !strings.HasPrefix(got, "+dump -dump -late -main +account +drop -account") {
			t.Errorf("the uninstall sent %q", got)
		}
		w.absent("Job.batch", "drop", "migrate")
	})
}

func TestAWaveWaitsForTheHealthOfTheOneBefore(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	run := w.deploy(argoFolder(
		"{apiVersion: v1, kind: Pod, metadata: {name: held, annotations: {"+sandbox.FailAnnotation+": x}}, spec: {containers: [{name: main, image: example.com/db}]}}",
		"{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: unbound}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}",
		strings.Replace(job("seed-", argoMarks("hook=Sync", "sync-wave=1"), "", false), "name:", "generateName:", 1),
		te.WithMetadata(te.ConfigMap("late", "1"), argoMarks("sync-wave=2")),
	))
	te.Eventually(w, "the wait for the Pod", func() error {
		if w.kube.Get("Pod", "held") == nil || !strings.Contains(fmt.Sprint(w.lastPlan("web", "c1").Steps), "held") {
			return errNotYet
		}
		return nil
	})
	w.wasSent("c1", "+unbound +held")
	w.kube.Patch("Pod", "held", fmt.Sprintf(`{"metadata":{"annotations":{%q:null}}}`, sandbox.FailAnnotation))
	w.ends(run, ac.Instantiated)
	if got := strings.Fields(w.sent("c1")); len(got) != 2 || !strings.HasPrefix(got[0], "+seed-") || got[1] != "+late" {
		t.Errorf("c1 was sent %q", got)
	}
}

func TestAFailedSyncRunsItsSyncFailHooks(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		w.ends(w.deploy(argoFolder(
			job("migrate", argoMarks("hook=PreSync", "hook-delete-policy=HookFailed"), "", true),
			job("alarm", argoMarks("hook=SyncFail"), "", false),
			te.ConfigMap("main", "1"),
		)), ac.Failed)
		w.present("Job.batch", "alarm")
		w.absent("Job.batch", "migrate")
		w.holds("c1", "")
	})
}

func TestAChartsOptionThatCannotBeHonouredIsRefused(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.refuses(w.pack(chart(te.WithMetadata(te.ConfigMap("b", "1"), argoMarks("sync-options=Prune=confirm")))), "ConfigMap b", "Prune=confirm")
}
