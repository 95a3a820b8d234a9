package rsync

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// standing checks that cluster-scoped objects are there, and not on their way out.
func (w *world) standing(kind string, names ...string) {
	w.Helper()
	for _, name := range names {
		if u := w.kube.In("").Get(kind, name); u == nil || u.GetDeletionTimestamp() != nil {
			w.Errorf("%s %s should stay on c1: %v", kind, name, u)
		}
	}
}

// remake deletes a ConfigMap, and creates it again as "kubectl get -o yaml" shows it: with our marks.
func (w *world) remake(name string) {
	w.Helper()
	u := w.object("ConfigMap", name)
	u.SetUID("")
	u.SetResourceVersion("")
	u.SetManagedFields(nil)
	w.kube.Delete("ConfigMap", name)
	w.kube.Create(string(must(u.MarshalJSON())(w)))
}

func TestInstancesAreGoneBeforeTheirOperator(t *testing.T) {
	t.Parallel()
	for name, remove := range map[string]func(*world) (Context, ac.State){
		"uninstall": func(w *world) (Context, ac.State) { return w.uninstall("shop"), ac.Terminated },
		"update": func(w *world) (Context, ac.State) {
			return w.web("shop", ac.Policy{}, te.ConfigMap("a", "1")), ac.Instantiated
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			group := w.ns + ".example.com"
			// The reverse of this order would delete the operator first.
			w.ends(w.apply("shop",
				app("web", "c1", te.WithMetadata(te.Widget(group, "w"), heldByFinalizer), te.Bare("ServiceAccount", "operator")),
				app("operator", "c1", te.CRD(group), te.Deployment("operator", 0)),
			), ac.Instantiated)

			before := len(w.writes())
			run, end := remove(w)
			w.until(run.ID, "the instance's finalizer", func(s statuses) bool { return strings.Contains(s[""].Message, "example.com/hold") })
			deletes := slices.DeleteFunc(w.writes()[before:], func(write string) bool { return !strings.HasPrefix(write, "DELETE") })
			if !slices.Equal(deletes, []string{"DELETE w"}) {
				t.Errorf("while the instance is there, the deletes were %v", deletes)
			}
			w.kube.Patch("Widget."+group, "w", noFinalizers)
			w.ends(run, end)
			w.absent("Deployment.apps", "operator")
			w.kube = w.kube.In("")
			w.absent(definitionKind, "widgets."+group)
		})
	}
}

func TestAFinalizerThatNeverClearsIsNamedAndCanBeAbandoned(t *testing.T) {
	t.Parallel()
	w := newWorld(t, shortForce)
	w.applied("shop", te.ConfigMap("a", "1"), te.ConfigMap("held", "1"))
	w.kube.Patch("ConfigMap", "held", `{"metadata":{"finalizers":["example.com/hold"]}}`)
	s := w.shows(w.uninstall("shop").ID, "", ac.Terminating, ac.ReasonWaiting)
	w.expect(s, "", ac.Terminating, ac.ReasonWaiting, "ConfigMap "+w.ns+"/held", "example.com/hold")

	s = w.ends(must(w.Uninstall(t.Context(), "shop", UninstallOptions{Force: true}))(t), ac.Terminated)
	w.expect(s, "web/c1/held+ConfigMap", ac.Deleted, ac.ReasonAbandoned, "example.com/hold")
	w.hasField("ConfigMap", "held", "metadata.finalizers", "[example.com/hold]")
	w.absent("ConfigMap", "a")
}

func TestTheLastOwnerDeletesANamespaceOrCRD(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	group, namespace := w.ns+".example.com", w.ns+"-both"
	holders := []string{te.Bare("Namespace", namespace), te.CRD(group)}
	widget := func(name string) string { return te.WithMetadata(te.Widget(group, name), "namespace: "+namespace) }
	w.ends(w.apply("first", app("web", "c1", holders...), app("db", "c1", holders...)), ac.Instantiated)
	w.applied("second", append(holders, widget("second"))...)

	// One of two apps lets go, and then one of two lineages.
	w.applied("first", holders...)
	s := w.uninstalled("first")
	w.expect(s, "web/c1/"+namespace+"+Namespace", ac.Deleted, ac.ReasonKept, "still belongs to")
	w.standing("Namespace", namespace)
	w.standing(definitionKind, "widgets."+group)

	w.expect(w.uninstalled("second"), "web/c1/"+namespace+"+Namespace", ac.Deleted, "")
	w.kube = w.kube.In("")
	w.absent("Namespace", namespace)
	w.absent(definitionKind, "widgets."+group)
}

func TestANamespaceOrCRDIsKeptForWhatStaysInIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	group := w.ns + ".example.com"
	in := func(suffix, manifest string) string { return te.WithMetadata(manifest, "namespace: "+w.ns+suffix) }
	wanted := in("-wanted", te.Widget(group, "wanted"))
	w.applied("shop",
		te.Bare("Namespace", w.ns+"-wanted"), te.CRD(group), wanted,
		te.Bare("Namespace", w.ns+"-marked"), in("-marked", te.WithMetadata(te.ConfigMap("marked", "1"), `annotations: {mcsync.io/keep: "true"}`)),
		te.Bare("Namespace", w.ns+"-guest"),
	)
	w.applied("guest", in("-guest", te.Secret("guest", "1")))

	s := w.applied("shop", wanted)
	for _, occupant := range []string{"wanted", "marked", "guest"} {
		namespace := w.ns + "-" + occupant
		w.expect(s, "web/c1/"+namespace+"+Namespace", ac.Deleted, ac.ReasonKept, namespace+"/"+occupant)
		w.standing("Namespace", namespace)
	}
	w.standing(definitionKind, "widgets."+group)
}

func TestAnObjectThatMovesToAnotherVersionOrAppIsNotPruned(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	group := w.ns + ".example.com"
	const autoscaler = "apiVersion: autoscaling/v1\nkind: HorizontalPodAutoscaler\nmetadata: {name: a}\n" +
		"spec: {maxReplicas: 2, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: none}}"
	w.applied("shop", twoVersions(group), te.Widget(group, "a"), autoscaler, te.Deployment("a", 0), te.Job("a", "run"))
	template := fmt.Sprint(w.object("Deployment.apps", "a").Object["spec"])

	w.ends(w.apply("shop",
		app("web", "c1", twoVersions(group), inV2(te.Widget(group, "a")), inV2(autoscaler)),
		app("db", "c1", te.Deployment("a", 0), te.Job("a", "run")),
	), ac.Instantiated)
	if slices.Contains(w.writes(), "DELETE a") {
		t.Errorf("the writes were %v", w.writes())
	}
	w.hasField("Deployment.apps", "a", "spec", template)
	if label := w.object("Deployment.apps", "a").GetLabels()[cluster.TrackingLabel]; !strings.HasSuffix(label, "-db") {
		t.Errorf("its label is %s", label)
	}
	w.uninstalled("shop")
	w.absent("Deployment.apps", "a")
	w.absent("HorizontalPodAutoscaler.autoscaling", "a")
}

func TestAnObjectWhoseVersionWasRetiredIsStillDeleted(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	group := w.ns + ".example.com"
	w.applied("operator", twoVersions(group))
	w.applied("shop", inV2(te.Widget(group, "a")))
	w.applied("operator", te.CRD(group))
	te.Eventually(t, "v2 to go", func() error {
		if w.admin().Get().AbsPath("/apis", group, "v2").Do(t.Context()).Error() == nil {
			return errors.New("it is served")
		}
		return nil
	})
	w.uninstalled("shop")
	w.absent("Widget."+group, "a")
}

func TestAnOperatorsObjectsWithOurLabelsAreNeverPruned(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	parent := te.ConfigMap("parent", "1")
	w.applied("shop", parent, te.ConfigMap("pruned", "1"))
	ours := w.object("ConfigMap", "parent")
	label := fmt.Sprintf("labels: {%s: %q}", cluster.TrackingLabel, ours.GetLabels()[cluster.TrackingLabel])
	owner := fmt.Sprintf(", ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: parent, uid: %s, controller: true}]", ours.GetUID())
	w.kube.Create(te.WithMetadata(te.ConfigMap("labelled", "1"), label))
	w.kube.Create(te.WithMetadata(te.ConfigMap("child", "1"), label+owner))

	// Not even one that a manifest names for a while.
	w.applied("shop", parent, te.ConfigMap("child", "1"))
	w.expect(w.applied("shop", parent), "web/c1/child+ConfigMap", ac.Deleted, ac.ReasonKept)
	w.absent("ConfigMap", "pruned")
	w.present("ConfigMap", "child")
	w.uninstalled("shop")
	w.present("ConfigMap", "labelled")
}

func TestAnObjectThatSomeoneMadeAgainIsLeftAlone(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.applied("shop", te.ConfigMap("pruned", "1"), te.ConfigMap("copied", "1"), te.ConfigMap("plain", "1"))
	w.remake("pruned")
	w.remake("copied")
	w.kube.Delete("ConfigMap", "plain")
	w.kube.Create(te.Bare("ConfigMap", "plain"))
	version := w.object("ConfigMap", "pruned").GetResourceVersion()

	s := w.applied("shop", te.ConfigMap("copied", "1"), te.ConfigMap("plain", "1"))
	w.expect(s, "web/c1/pruned+ConfigMap", ac.Deleted, ac.ReasonKept, "made it again")
	w.hasField("ConfigMap", "pruned", "metadata.resourceVersion", version)

	// Those that were still wanted have been adopted, and no more.
	w.hasField("ConfigMap", "plain", "data.key", "1")
	w.uninstalled("shop")
	w.present("ConfigMap", "copied", "plain")
}

func TestAnObjectMarkedToKeepIsLeftAndReported(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	marked := func(name, annotation string) string {
		return te.WithMetadata(te.ConfigMap(name, "1"), "annotations: {"+annotation+"}")
	}
	rest := []string{
		marked("helm", "helm.sh/resource-policy: keep"), marked("helm-capital", "helm.sh/resource-policy: ' Keep'"),
		marked("unmarked", `mcsync.io/keep: "false"`), te.ConfigMap("by-hand", "1"),
	}
	w.applied("shop", append(rest, marked("pruned", `mcsync.io/keep: "true"`))...)
	w.kube.Patch("ConfigMap", "by-hand", `{"metadata":{"annotations":{"mcsync.io/keep":"true"}}}`)

	w.expect(w.applied("shop", rest...), "web/c1/pruned+ConfigMap", ac.Deleted, ac.ReasonKept, "marked to keep")
	s := w.uninstalled("shop")
	for _, name := range []string{"helm", "helm-capital", "by-hand"} {
		w.expect(s, "web/c1/"+name+"+ConfigMap", ac.Deleted, ac.ReasonKept, "marked to keep")
		w.unmarked("ConfigMap", name)
	}
	w.absent("ConfigMap", "unmarked")

	// What was kept is nobody's, so another lineage adopts it with its data.
	w.applied("next", te.Bare("ConfigMap", "pruned"))
	w.hasField("ConfigMap", "pruned", "data.key", "1")
}
