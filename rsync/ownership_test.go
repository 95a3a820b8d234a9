package rsync

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"path"
	"strings"
	"sync/atomic"
	"testing"

	admissionv1 "k8s.io/api/admission/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// unmarked checks that an object is there, with no sign that it was ever ours.
func (w *world) unmarked(kind, name string) {
	w.Helper()
	metadata := fmt.Sprint(w.object(kind, name).Object["metadata"])
	for _, mark := range []string{cluster.TrackingLabel, "mcsync.io/owners", "mcsync.io/hash", "mcsync.io/created", "mcsync.io/replicas", "manager:mcsync"} {
		if strings.Contains(metadata, mark) {
			w.Errorf("%s %s still has %s: %s", kind, name, mark, metadata)
		}
	}
}

// podTemplate is what the Deployment "web" restarts its pods for.
func (w *world) podTemplate() string {
	w.Helper()
	template, _, _ := unstructured.NestedMap(w.object("Deployment.apps", "web").Object, "spec", "template")
	return fmt.Sprint(template)
}

func TestAnObjectThatIsNobodysIsAdopted(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.kube.Create(w.clientSide(te.Deployment("web", 0) + "      hostname: theirs\n"))
	w.kube.Create(te.Job("job", "run"))
	template := w.podTemplate()

	for _, seconds := range []string{"1", "2"} {
		w.applied("shop", te.Deployment("web", 0)+"  minReadySeconds: "+seconds, te.Job("job", "run"))
		w.hasField("Deployment.apps", "web", "spec.minReadySeconds", seconds)
		w.hasField("Deployment.apps", "web", "spec.template", template)
	}
	if w.object("Deployment.apps", "web").GetLabels()[cluster.TrackingLabel] == "" {
		t.Error("it should have our label")
	}
	w.expect(w.uninstalled("shop"), "web/c1/web+Deployment", ac.Deleted, ac.ReasonKept, "there before")
	w.unmarked("Deployment.apps", "web")
	w.unmarked("Job.batch", "job")
	w.hasField("Deployment.apps", "web", "spec.template", template)
	w.hasField("Deployment.apps", "web", "spec.minReadySeconds", "2")
}

func TestTakeOverMakesAnObjectOurs(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.kube.Create(w.clientSide(te.Deployment("web", 0)))
	w.kube.Create(te.ConfigMap("annotated", "1"))
	template := w.podTemplate()
	annotated := te.WithMetadata(te.ConfigMap("annotated", "1"), `annotations: {mcsync.io/take-over: "true"}`)

	// It is adopted first, and stays ours when the policy is dropped.
	for _, policy := range []ac.Policy{{}, {TakeOver: true}, {}} {
		w.ends(w.web("shop", policy, te.Deployment("web", 0)), ac.Instantiated)
		w.hasField("Deployment.apps", "web", "spec.template", template)
	}
	w.applied("shop", te.Deployment("web", 0), annotated)
	w.uninstalled("shop")
	w.absent("Deployment.apps", "web")
	w.absent("ConfigMap", "annotated")
}

func TestLineagesShareAnObjectWithTheSameContent(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.kube.Create(te.ConfigMap("before", "1"))
	manifests := []string{te.Deployment("web", 0), te.ConfigMap("before", "1")}
	w.applied("creator", manifests...)
	template := w.podTemplate()
	w.applied("joiner", manifests...)
	w.writesNothing("the owners' next applies", func() {
		w.applied("creator", manifests...)
		w.applied("joiner", manifests...)
	})

	w.expect(w.uninstalled("creator"), "web/c1/web+Deployment", ac.Deleted, ac.ReasonKept, "still belongs to")
	// The one that stays may now change it.
	w.applied("joiner", manifests[0], te.ConfigMap("before", "2"))
	w.hasField("ConfigMap", "before", "data.key", "2")
	w.hasField("Deployment.apps", "web", "spec.template", template)
	w.uninstalled("joiner")
	w.absent("Deployment.apps", "web")
	w.unmarked("ConfigMap", "before")
}

func TestAnotherLineagesObjectWithOtherContentIsNotTouched(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	owner := w.web("owner", ac.Policy{}, te.ConfigMap("a", "1"))
	w.ends(owner, ac.Instantiated)
	version := w.object("ConfigMap", "a").GetResourceVersion()
	for _, policy := range []ac.Policy{{}, {TakeOver: true, Recreate: true}} {
		s := w.ends(w.web("other", policy, te.ConfigMap("a", "2")), ac.Failed)
		w.expect(s, "web/c1/a+ConfigMap", ac.Failed, ac.ReasonOwnedByOther, "application owner holds it")
	}
	w.expect(w.uninstalled("other"), "web/c1/a+ConfigMap", ac.Deleted, ac.ReasonKept, "not ours")
	w.hasField("ConfigMap", "a", "metadata.resourceVersion", version)

	// Nor may its creator change it under a lineage that has joined.
	w.applied("other", te.ConfigMap("a", "1"))
	w.expect(w.ends(w.web("owner", ac.Policy{}, te.ConfigMap("a", "2")), ac.Failed), "", ac.Failed, ac.ReasonOwnedByOther)
	w.hasField("ConfigMap", "a", "data.key", "1")
}

func TestAnInstallOfTheOriginalIsInheritedWithItsFields(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	id := w.recorded("b-installed")
	// The original applied client-side, and labelled the object and its pods.
	const label = "emco/deployment-id: 1001-web"
	w.kube.Create(w.clientSide(`apiVersion: apps/v1
kind: Deployment
metadata: {name: web, labels: {` + label + `}}
spec:
  replicas: 1
  minReadySeconds: 7
  selector: {matchLabels: {app: web}}
  template:
    metadata: {creationTimestamp: null, labels: {app: web, ` + label + `}}
    spec:
      containers: [{name: main, image: "registry.example/web:1", resources: {}}]`))
	template := w.podTemplate()

	w.ends(w.install(id), ac.Instantiated)
	w.hasField("Deployment.apps", "web", "spec.template", template)
	w.hasField("Deployment.apps", "web", "spec.minReadySeconds", "<nil>")
	w.writesNothing("installing again", func() { w.ends(w.install(id), ac.Instantiated) })
	w.uninstalled(string(id))
	w.absent("Deployment.apps", "web")
}

func TestTwoAppsMayDeclareOneObjectOnlyWithTheSameContent(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	both := func(value string) Context {
		return w.apply("shop", app("web", "c1", te.ConfigMap("a", "1")), app("db", "c1", te.ConfigMap("a", value)))
	}
	s := w.ends(both("1"), ac.Instantiated)
	w.expect(s, "db/c1/a+ConfigMap", ac.Applied, "")
	w.writesNothing("an unchanged apply", func() { w.ends(both("1"), ac.Instantiated) })
	w.kube.Delete("ConfigMap", "a")
	w.ends(both("1"), ac.Instantiated)

	w.expect(w.ends(both("2"), ac.Failed), "db/c1/a+ConfigMap", ac.Failed, ac.ReasonDuplicate, "a+ConfigMap of web")
	w.hasField("ConfigMap", "a", "data.key", "1")
	w.ends(w.apply("shop", app("db", "c1", te.ConfigMap("a", "2"))), ac.Instantiated)
	w.hasField("ConfigMap", "a", "data.key", "2")
	w.uninstalled("shop")
	w.absent("ConfigMap", "a")
}

func frozen(name, value string) string { return te.ConfigMap(name, value) + "immutable: true\n" }

func TestTheRecreateAnnotationOptsInOneObject(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	manifests := func(value string) []string {
		return []string{te.WithMetadata(frozen("a", value), `annotations: {mcsync.io/recreate: "true"}, `+heldByFinalizer), frozen("b", value)}
	}
	w.applied("shop", manifests("1")...)
	run := w.web("shop", ac.Policy{}, manifests("2")...)
	w.shows(run.ID, "web/c1/a+ConfigMap", ac.Retrying, ac.ReasonTerminating)
	w.kube.Patch("ConfigMap", "a", noFinalizers)
	w.expect(w.ends(run, ac.Failed), "web/c1/b+ConfigMap", ac.Failed, ac.ReasonImmutable)
	w.hasField("ConfigMap", "a", "data.key", "2")
	w.hasField("ConfigMap", "b", "data.key", "1")
}

func TestRecreateDeletesOnlyWhatItCanAndMayReplace(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.kube.Create(frozen("adopted", "1"))
	w.applied("joiner", frozen("shared", "1"))
	names := []string{"adopted", "shared", "kept", "remade", "invalid", "denied", "restored"}
	var before, after []string
	for _, name := range names {
		before, after = append(before, frozen(name, "1")), append(after, frozen(name, "2"))
	}
	after[4] += "binaryData: {bad key: eA==}"
	w.applied("shop", before...)
	w.kube.Patch("ConfigMap", "kept", `{"metadata":{"annotations":{"helm.sh/resource-policy":"keep"}}}`)
	w.remake("remade")
	// A backup tool puts even the field managers back.
	managers := must(json.Marshal(w.object("ConfigMap", "restored").GetManagedFields()))(t)
	w.remake("restored")
	w.kube.Patch("ConfigMap", "restored", fmt.Sprintf(`{"metadata":{"managedFields":%s}}`, managers))
	w.admit(func(r *admissionv1.AdmissionRequest) string {
		if r.Name == "denied" && r.Operation == admissionv1.Create {
			return "no new ones"
		}
		return ""
	})

	s := w.ends(w.web("shop", ac.Policy{Recreate: true}, after...), ac.Failed)
	w.expect(s, "web/c1/adopted+ConfigMap", ac.Failed, ac.ReasonImmutable, "adopted")
	w.expect(s, "web/c1/shared+ConfigMap", ac.Failed, ac.ReasonOwnedByOther)
	w.expect(s, "web/c1/kept+ConfigMap", ac.Failed, ac.ReasonImmutable, "marked to keep")
	w.expect(s, "web/c1/remade+ConfigMap", ac.Failed, ac.ReasonOwnedByOther, "takeOver")
	w.expect(s, "web/c1/restored+ConfigMap", ac.Failed, ac.ReasonImmutable, "made it again")
	w.expect(s, "web/c1/invalid+ConfigMap", ac.Failed, ac.ReasonInvalid, "dry run", "bad key")
	w.expect(s, "web/c1/denied+ConfigMap", ac.Failed, ac.ReasonDenied, "dry run", "no new ones")
	for _, name := range names {
		w.hasField("ConfigMap", name, "data.key", "1")
	}

	w.ends(w.web("shop", ac.Policy{Recreate: true, TakeOver: true}, after[0], after[3]), ac.Instantiated)
	w.hasField("ConfigMap", "adopted", "data.key", "2")
	w.hasField("ConfigMap", "remade", "data.key", "2")
}

func TestRecreateSparesAReplacementMadeMeanwhile(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, method := range []string{http.MethodPatch, http.MethodDelete} {
		name := strings.ToLower(method)
		w.applied(name, frozen(name, "1"))
		request := w.hold(w.relay, method, name)
		run := w.web(name, ac.Policy{Recreate: true}, frozen(name, "2"))
		w.await(request.reached, "the "+method)
		w.kube.Delete("ConfigMap", name)
		w.kube.Create(frozen(name, "theirs"))
		request.open()
		w.expect(w.ends(run, ac.Failed), "", ac.Failed, ac.ReasonOwnedByOther, "takeOver")
		w.hasField("ConfigMap", name, "data.key", "theirs")
	}
}

// race makes the next two writes to each existing object meet at the relay, so
// that both rest on the same version, and then go in a seeded order.
func (w *world) race(seed uint64, names []string) {
	type meeting struct {
		arrivals      atomic.Int32
		winner        int32
		met, answered chan struct{}
	}
	random := rand.New(rand.NewPCG(seed, 0))
	meetings := map[string]*meeting{}
	for _, name := range names {
		meetings[name] = &meeting{winner: 1 + random.Int32N(2), met: make(chan struct{}), answered: make(chan struct{})}
	}
	w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		body, _ := r.GetBody()
		sent, _ := io.ReadAll(body)
		if m := meetings[path.Base(r.URL.Path)]; m != nil && bytes.Contains(sent, []byte(`"uid"`)) {
			arrival := m.arrivals.Add(1)
			if arrival == 2 {
				close(m.met)
			}
			turn := m.answered
			if arrival == m.winner {
				turn = m.met
				defer close(m.answered)
			}
			select {
			case <-turn:
			case <-r.Context().Done():
				return
			}
		}
		next.ServeHTTP(rw, r)
	})
}

// contested is few enough objects for two lineages to have all their requests in flight.
func contested() (names, manifests []string) {
	for i := range cluster.MaxInFlight/2 - 1 {
		names = append(names, fmt.Sprint("cm", i))
		manifests = append(manifests, te.ConfigMap(names[i], "1"))
	}
	return names, manifests
}

func TestTwoLineagesThatLeaveAtOnceLeakNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	names, manifests := contested()
	for seed := range uint64(3) {
		w.relay.Intercept(nil)
		for _, run := range []Context{w.web("a", ac.Policy{}, manifests...), w.web("b", ac.Policy{}, manifests...)} {
			w.ends(run, ac.Instantiated)
		}
		w.race(seed, names)
		for _, run := range []Context{w.uninstall("a"), w.uninstall("b")} {
			w.ends(run, ac.Terminated)
		}
		w.absent("ConfigMap", names...)
	}
}

func TestALineageThatJoinsAsAnotherLeavesKeepsTheObject(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	names, manifests := contested()
	for seed := range uint64(3) {
		w.applied("leaver", manifests...)
		w.race(seed, names)
		// The leaver's delete waits for the joiner's write, so the joiner finds every object there.
		leave, join := w.uninstall("leaver"), w.web("joiner", ac.Policy{}, manifests...)
		w.ends(leave, ac.Terminated)
		w.ends(join, ac.Instantiated)
		w.present("ConfigMap", names...)
		w.uninstalled("joiner")
		w.absent("ConfigMap", names...)
	}
}

func TestTwoLineagesThatJoinAtOnceAreBothOwners(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	names, manifests := contested()
	w.applied("creator", manifests...)
	w.race(0, names)
	for _, run := range []Context{w.web("a", ac.Policy{}, manifests...), w.web("b", ac.Policy{}, manifests...)} {
		w.ends(run, ac.Instantiated)
	}
	for _, name := range []string{"creator", "a", "b"} {
		w.present("ConfigMap", names...)
		w.uninstalled(name)
	}
	w.absent("ConfigMap", names...)
}
