package rsync

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	admissionv1 "k8s.io/api/admission/v1"
	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/yaml"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/sandbox"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

const (
	roleKind        = "Role.rbac.authorization.k8s.io"
	clusterRoleKind = "ClusterRole.rbac.authorization.k8s.io"
	definitionKind  = "CustomResourceDefinition.apiextensions.k8s.io"
	heldByFinalizer = "finalizers: [example.com/hold]"
	noFinalizers    = `{"metadata":{"finalizers":null}}`
)

func clusterRole(name string) string {
	return fmt.Sprintf("apiVersion: rbac.authorization.k8s.io/v1\nkind: ClusterRole\nmetadata: {name: %q}\n", name)
}

// web applies manifests to c1, in this order, as the app "web" of a lineage.
func (w *world) web(name string, policy ac.Policy, manifests ...string) Context {
	w.Helper()
	a := app("web", "c1", manifests...)
	a.Policy = policy
	return w.apply(name, a)
}

// applied is web with no policy, and must succeed.
func (w *world) applied(name string, manifests ...string) statuses {
	w.Helper()
	return w.ends(w.web(name, ac.Policy{}, manifests...), ac.Instantiated)
}

func (w *world) client(config *rest.Config) rest.Interface {
	config = rest.CopyConfig(config)
	config.ContentType = "application/json"
	return must(corev1client.NewForConfig(config))(w).RESTClient()
}

// admin reaches c1 past the relay, for what [te.Kube] does not do.
func (w *world) admin() rest.Interface { return w.client(te.Clusters(w)[0].Config) }

// useAccount gives the synchronizer the token of a new ServiceAccount, which may
// do anything in the world's namespace, and nothing outside it.
func (w *world) useAccount(name string) {
	w.Helper()
	w.kube.Create(te.Bare("ServiceAccount", name))
	w.kube.Create(fmt.Sprintf(`apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: %s}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin}
subjects: [{kind: ServiceAccount, name: %[1]s}]`, name))
	var token authenticationv1.TokenRequest
	body := must(w.admin().Post().AbsPath("/api/v1/namespaces", w.ns, "serviceaccounts", name, "token").Body([]byte("{}")).DoRaw(w.Context()))(w)
	must(name, json.Unmarshal(body, &token))(w)

	config := rest.CopyConfig(te.Clusters(w)[0].Config)
	config.BearerToken = token.Status.Token
	te.Eventually(w, "the account's rights", func() error {
		return w.client(config).Get().AbsPath("/api/v1/namespaces", w.ns, "configmaps").Do(w.Context()).Error()
	})
	config = w.relay.Config()
	config.BearerToken = token.Status.Token
	must(name, sandbox.WriteKubeconfig(filepath.Join(w.dir, "c1.yaml"), "c1", config))(w)
}

// brokenAPI registers an aggregated API with no backend. No namespace of c1 can
// be deleted until it is mended, so the test must not be parallel.
func (w *world) brokenAPI(group string) (mend func()) {
	w.Helper()
	const kind = "APIService.apiregistration.k8s.io"
	apply := w.admin().Patch(types.ApplyPatchType).AbsPath("/apis/apiregistration.k8s.io/v1/apiservices", "v1."+group)
	// Without its label, one that was made for a CRD is no longer put right.
	must(apply.Param("fieldManager", "someone").Param("force", "true").Body(fmt.Appendf(nil, `apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1.%s, labels: {kube-aggregator.kubernetes.io/automanaged: "false"}}
spec: {group: %[1]s, version: v1, groupPriorityMinimum: 100, versionPriority: 100, insecureSkipTLSVerify: true, service: {namespace: %s, name: nobody}}`,
		group, w.ns)).DoRaw(w.Context()))(w)
	admin := w.admin()
	await := func(broken bool) {
		te.Eventually(w, "discovery to follow the APIService", func() error {
			err := admin.Get().AbsPath("/apis", group, "v1").MaxRetries(0).Do(context.WithoutCancel(w.Context())).Error()
			if apierrors.IsServiceUnavailable(err) != broken {
				return fmt.Errorf("it answers %w", err)
			}
			return nil
		})
	}
	mend = sync.OnceFunc(func() {
		w.kube.In("").Delete(kind, "v1."+group)
		await(false)
	})
	w.Cleanup(mend)
	await(true)
	return mend
}

// served waits until c1 serves the Widgets of a group.
func (w *world) served(group string) {
	w.Helper()
	te.Eventually(w, "the kind to be served", func() error {
		return w.admin().Get().AbsPath("/apis", group, "v1/widgets").Do(w.Context()).Error()
	})
}

// clientSide adds what a client-side apply adds to a manifest.
func (w *world) clientSide(manifest string) string {
	var u unstructured.Unstructured
	must(manifest, yaml.Unmarshal([]byte(manifest), &u.Object))(w)
	must(manifest, unstructured.SetNestedField(u.Object, string(must(u.MarshalJSON())(w)), "metadata", "annotations", corev1.LastAppliedConfigAnnotation))(w)
	return string(must(u.MarshalJSON())(w))
}

func TestACRDThatIsSlowToBeServedCostsOneInstall(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	group := w.ns + ".example.com"
	// As a second API server would, which learns of the CRD later than the first.
	var discoveries, writes atomic.Int32
	w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if is(r, http.MethodGet, group+"/v1") && discoveries.Add(1) <= 3 || is(r, http.MethodPatch, "w") && writes.Add(1) == 1 {
			http.NotFound(rw, r)
			return
		}
		next.ServeHTTP(rw, r)
	})
	w.applied("shop", te.Widget(group, "w"), te.CRD(group))
	w.present("Widget."+group, "w")
}

func TestACRDAndItsInstanceGainAFieldTogether(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	group := w.ns + ".example.com"
	var lagging atomic.Bool
	w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if is(r, http.MethodPatch, "w") && lagging.CompareAndSwap(true, false) {
			answer(rw, http.StatusInternalServerError, "failed to create typed patch object (w; Kind=Widget): .third: field not declared in schema")
			return
		}
		next.ServeHTTP(rw, r)
	})
	for _, field := range []string{"first", "second", "third"} {
		// One API server alone seldom lags for long enough.
		lagging.Store(field == "third")
		crd := strings.Replace(te.CRD(group), "x-kubernetes-preserve-unknown-fields: true", "properties: {"+field+": {type: string}}", 1)
		w.applied("shop", te.Widget(group, "w")+field+": set", crd)
		w.hasField("Widget."+group, "w", field, "set")
	}
}

func TestAKindAddedSinceDiscoveryWasCachedIsFound(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	group := w.ns + ".example.com"
	gadget := strings.NewReplacer("Widget", "Gadget", "widget", "gadget").Replace
	w.applied("first", te.CRD(group), te.Widget(group, "w"))

	run := w.web("second", ac.Policy{}, gadget(te.Widget(group, "g")))
	w.shows(run.ID, "web/c1/g+Gadget", ac.Retrying, ac.ReasonUnknownKind)
	w.kube.In("").Create(gadget(te.CRD(group)))
	w.ends(run, ac.Instantiated)
	w.present("Gadget."+group, "g")
}

func TestAKindThatNeverAppearsFails(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	s := w.ends(w.apply("shop", app("web", "c1", te.Widget(w.ns+".example.com", "w")), app("db", "c1", te.ConfigMap("a", "1"))), ac.Failed)
	w.expect(s, "web/c1/w+Widget", ac.Failed, ac.ReasonUnknownKind, "does not serve Widget")
	w.expect(s, "db", ac.Instantiated, "")
	w.uninstalled("shop")
}

func TestAnAggregatedAPIThatIsDownAffectsOnlyItsOwnKinds(t *testing.T) {
	w := newWorld(t)
	group, namespace := w.ns+".example.com", w.ns+"-own"
	w.kube.In("").Create(te.CRD(group))
	w.served(group)
	w.applied("old", te.ConfigMap("old", "1"), te.Widget(group, "old"))
	w.applied("space", te.Bare("Namespace", namespace))
	mend := w.brokenAPI(group)
	// A new connection knows nothing from before.
	w.relay.WriteKubeconfig(w.dir, "c1")

	install := w.apply("new", app("web", "c1", te.Widget(group, "new")), app("db", "c1", te.ConfigMap("new", "1")))
	w.until(install.ID, "the other app to finish", func(s statuses) bool {
		return s["db"].State == ac.Instantiated && s["web/c1/new+Widget"].State == ac.Retrying
	})
	uninstall := w.uninstall("old")
	w.shows(uninstall.ID, "web/c1/old+Widget", ac.Retrying, ac.ReasonServerError)
	space, spacePath := w.uninstall("space"), "web/c1/"+namespace+"+Namespace"
	w.expect(w.shows(space.ID, spacePath, ac.Retrying, ac.ReasonServerError), spacePath, ac.Retrying, ac.ReasonServerError, "cannot be listed", group)
	must(w.Cancel(t.Context(), "old"))(t)
	w.expect(w.ends(uninstall, ac.Failed), "web/c1/old+Widget", ac.Pending, ac.ReasonCancelled)

	mend()
	w.ends(install, ac.Instantiated)
	w.expect(w.ends(space, ac.Terminated), spacePath, ac.Deleted, "")
	w.present("Widget."+group, "old", "new")
	w.uninstalled("old")
	w.absent("Widget."+group, "old")
}

// The garbage collector cannot watch such a kind, so this test is not parallel.
func TestAConversionWebhookThatIsDownAffectsOnlyItsOwnKinds(t *testing.T) {
	w := newWorld(t)
	group, namespace := w.ns+".example.com", w.ns+"-own"
	hook := w.converter()
	w.kube.In("").Create(twoVersions(group) + "  conversion: " + hook.conversion())
	w.Cleanup(func() { w.kube.In("").Patch(definitionKind, "widgets."+group, `{"spec":{"conversion":null}}`) })
	w.applied("old", inV2(te.Widget(group, "old")))
	w.applied("space", te.Bare("Namespace", namespace))
	hook.Close()
	// A change that cannot be converted stops the server's cache of v2.
	w.kube.Patch("Widget."+group, "old", `{"spec":{}}`)

	install := w.apply("new", app("web", "c1", inV2(te.Widget(group, "new"))), app("db", "c1", te.ConfigMap("new", "1")))
	w.until(install.ID, "the other app to finish", func(s statuses) bool {
		return s["db"].State == ac.Instantiated && s["web/c1/new+Widget"].Reason == ac.ReasonWebhookUnavailable
	})
	uninstall := w.uninstall("old")
	w.shows(uninstall.ID, "web/c1/old+Widget", ac.Retrying, ac.ReasonWebhookUnavailable)
	w.expect(w.uninstalled("space"), "web/c1/"+namespace+"+Namespace", ac.Deleted, "")

	w.kube.In("").Patch(definitionKind, "widgets."+group, `{"spec":{"conversion":`+w.converter().conversion()+`}}`)
	w.ends(install, ac.Instantiated)
	w.ends(uninstall, ac.Terminated)
	w.present("Widget."+group, "new")
	w.absent("Widget."+group, "old")
}

func TestAWebhookThatRefusesConnectionsIsTransientAndItsDenialFatal(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	judge := func(r *admissionv1.AdmissionRequest) string {
		if r.Name == "denied" {
			return "failed calling webhook: this field is immutable"
		}
		return ""
	}
	w.admit(judge).Close()
	run := w.web("shop", ac.Policy{}, te.ConfigMap("a", "1"))
	w.expect(w.shows(run.ID, "web/c1/a+ConfigMap", ac.Retrying, ac.ReasonWebhookUnavailable), "", ac.Instantiating, ac.ReasonWebhookUnavailable, "judge.example.com")
	w.admit(judge)
	w.ends(run, ac.Instantiated)

	before := len(w.writes())
	s := w.ends(w.web("other", ac.Policy{Recreate: true}, te.ConfigMap("denied", "1")), ac.Failed)
	w.expect(s, "web/c1/denied+ConfigMap", ac.Failed, ac.ReasonDenied, "judge.example.com")
	if got := w.writes()[before:]; len(got) != 1 {
		t.Errorf("the writes were %v", got)
	}
}

func TestAWebhookThatRefusesDryRunsStopsNoApply(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.kube.Create(te.ConfigMap("adopted", "1"))
	w.admit(func(r *admissionv1.AdmissionRequest) string {
		if *r.DryRun {
			return "no dry runs"
		}
		return ""
	})
	for _, value := range []string{"1", "2"} {
		w.applied("shop", te.ConfigMap("a", value), te.ConfigMap("adopted", value))
		w.hasField("ConfigMap", "a", "data.key", value)
	}
	w.uninstalled("shop")
}

func TestANamespaceThatIsStillTerminatingIsWaitedFor(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	namespace := te.Namespace(t, te.Clusters(t)[0])
	w.kube = w.kube.In(namespace)
	w.kube.Create(te.WithMetadata(te.ConfigMap("held", "1"), heldByFinalizer))
	w.kube.In("").Delete("Namespace", namespace)
	te.Eventually(t, "the namespace to be emptied", func() error {
		if w.object("ConfigMap", "held").GetDeletionTimestamp() == nil {
			return errors.New("it has not begun")
		}
		return nil
	})
	inside := te.WithMetadata(te.ConfigMap("a", "1"), "namespace: "+namespace)

	guest := w.web("guest", ac.Policy{}, inside)
	w.shows(guest.ID, "web/c1/a+ConfigMap", ac.Retrying, ac.ReasonTerminating)
	w.uninstalled("guest")

	owner := w.web("owner", ac.Policy{}, te.Bare("Namespace", namespace), inside)
	w.shows(owner.ID, "web/c1/"+namespace+"+Namespace", ac.Retrying, ac.ReasonTerminating)
	w.kube.Patch("ConfigMap", "held", noFinalizers)
	w.ends(owner, ac.Instantiated)
	w.present("ConfigMap", "a")
}

func TestAnObjectThatIsStillTerminatingIsWaitedFor(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.kube.Create(te.WithMetadata(te.ConfigMap("a", "old"), heldByFinalizer))
	w.kube.Delete("ConfigMap", "a")
	run := w.web("shop", ac.Policy{}, te.ConfigMap("a", "new"))
	w.expect(w.shows(run.ID, "", ac.Instantiating, ac.ReasonTerminating), "web/c1/a+ConfigMap", ac.Retrying, ac.ReasonTerminating, "example.com/hold")
	w.kube.Patch("ConfigMap", "a", noFinalizers)
	w.ends(run, ac.Instantiated)
	w.hasField("ConfigMap", "a", "data.key", "new")
}

func TestAnObjectTooLargeForTheLastAppliedAnnotationApplies(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	// As JSON for a web page, each of these would take six bytes.
	for _, filler := range []string{"x", "<"} {
		value := strings.Repeat(filler, 1000<<10)
		w.applyText("shop", ac.Instantiated, te.ConfigMap("large", value))
		if got, _, _ := unstructured.NestedString(w.object("ConfigMap", "large").Object, "data", "key"); got != value {
			t.Errorf("the %d bytes of %q did not arrive", len(value), filler)
		}
	}
}

func TestClientSideFieldsMoveToOurManagerOnlyOnWhatIsOurs(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, name := range []string{"adopted", "taken"} {
		w.kube.Create(w.clientSide(te.Bare("ConfigMap", name) + "data: {key: old, dropped: x, later: x}"))
	}
	with := func(name, data string) string { return te.Bare("ConfigMap", name) + "data: " + data }
	for _, data := range []string{"{key: old, later: x}", "{key: new, later: x}", "{key: new}"} {
		w.applied("adopted", with("adopted", data))
		w.ends(w.web("taken", ac.Policy{TakeOver: true}, with("taken", data)), ac.Instantiated)
	}
	w.hasField("ConfigMap", "adopted", "data", "map[dropped:x key:new later:x]")
	w.hasField("ConfigMap", "taken", "data", "map[key:new]")
	if stale := w.object("ConfigMap", "taken").GetAnnotations()[corev1.LastAppliedConfigAnnotation]; stale != "" {
		t.Errorf("it still says that %s was last applied", stale)
	}

	w.applied("ours", with("ours", "{key: new, dropped: x}"))
	w.kube.Patch("ConfigMap", "ours", w.clientSide(with("ours", "{key: new, dropped: edited}")))
	w.applied("ours", with("ours", "{key: new}"))
	w.hasField("ConfigMap", "ours", "data", "map[key:new]")
}

func TestAnImmutableFieldFailsUnlessRecreateIsOn(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	selects := strings.NewReplacer("{app: \"a\"}", "{app: VALUE}").Replace
	for _, tt := range []struct{ kind, manifest, field string }{
		{"ConfigMap", te.ConfigMap("a", "VALUE") + "immutable: true", "data"},
		{"Secret", te.Secret("a", "1") + "type: VALUE", "type"},
		{"Job.batch", te.Job("a", "VALUE"), "spec.template"},
		{"Deployment.apps", selects(te.Deployment("a", 0)), "spec.selector"},
		{"StatefulSet.apps", strings.Replace(te.Deployment("a", 0), "Deployment", "StatefulSet", 1) + "  serviceName: VALUE", "spec"},
		{"Pod", te.Bare("Pod", "a") + "spec: {terminationGracePeriodSeconds: 0, containers: [{name: a, image: a, args: [VALUE]}]}", "spec"},
		{"RoleBinding.rbac.authorization.k8s.io", "apiVersion: rbac.authorization.k8s.io/v1\nkind: RoleBinding\nmetadata: {name: a}\n" +
			"roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: VALUE}", "roleRef"},
		{"Service", te.Service("a") + "  clusterIP: ADDRESS", "spec.clusterIP"},
	} {
		name := strings.ToLower(strings.Split(tt.kind, ".")[0])
		w.applied(name, strings.NewReplacer("VALUE", "old", "ADDRESS", "''").Replace(tt.manifest))
		old := w.object(tt.kind, "a").GetUID()
		changed := strings.NewReplacer("VALUE", "new", "ADDRESS", "None").Replace(tt.manifest)

		w.expect(w.ends(w.web(name, ac.Policy{}, changed), ac.Failed), "", ac.Failed, ac.ReasonImmutable, tt.field, "set recreate: true")
		if w.object(tt.kind, "a").GetUID() != old {
			t.Errorf("%s was recreated unasked", tt.kind)
		}
		w.ends(w.web(name, ac.Policy{Recreate: true}, changed), ac.Instantiated)
		if w.object(tt.kind, "a").GetUID() == old {
			t.Errorf("%s was not recreated", tt.kind)
		}
		w.uninstalled(name)
		w.absent(tt.kind, "a")
	}
}

func TestAnEmptyClusterIPKeepsTheAllocatedOne(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	service := te.Service("web") + "  clusterIP: ''\n  type: NodePort\n"
	w.applied("shop", service)
	spec, _, _ := unstructured.NestedMap(w.object("Service", "web").Object, "spec")

	service += "  sessionAffinity: ClientIP\n"
	w.applied("shop", service)
	w.hasField("Service", "web", "spec.sessionAffinity", "ClientIP")
	w.hasField("Service", "web", "spec.clusterIP", fmt.Sprint(spec["clusterIP"]))
	w.hasField("Service", "web", "spec.ports", fmt.Sprint(spec["ports"]))
	w.writesNothing("applying it again", func() { w.applied("shop", service) })
}

func TestAServerThatAnswers429IsWaitedFor(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.useAccount("throttled")
	const header = "apiVersion: flowcontrol.apiserver.k8s.io/v1\nmetadata: {name: %s}\nkind: "
	w.kube.In("").Create(fmt.Sprintf(header+`PriorityLevelConfiguration
spec: {type: Limited, limited: {nominalConcurrencyShares: 1, borrowingLimitPercent: 0, limitResponse: {type: Reject}}}`, w.ns))
	w.kube.In("").Create(fmt.Sprintf(header+`FlowSchema
spec:
  priorityLevelConfiguration: {name: %[1]s}
  rules:
    - subjects: [{kind: ServiceAccount, serviceAccount: {namespace: %[1]s, name: throttled}}]
      resourceRules: [{verbs: ["*"], apiGroups: ["*"], resources: ["*"], namespaces: ["*"]}]`, w.ns))
	te.Eventually(t, "the flow schema to hold", func() error {
		status := fmt.Sprint(w.kube.In("").Get("FlowSchema.flowcontrol.apiserver.k8s.io", w.ns).Object["status"])
		if !strings.Contains(status, "reason:Found") {
			return errors.New(status)
		}
		return nil
	})
	// The requests that the webhook holds take all the account's seats.
	judge, release := w.stall()
	w.admit(judge)
	var manifests []string
	for i := range 12 {
		manifests = append(manifests, te.ConfigMap(fmt.Sprint("cm", i), "1"))
	}
	run := w.web("shop", ac.Policy{}, manifests...)
	w.shows(run.ID, "", ac.Instantiating, ac.ReasonThrottled)
	release()
	if s := w.ends(run, ac.Instantiated); s[""].Counts.Applied != len(manifests) {
		t.Errorf("all should be applied:\n%v", s)
	}
}

func TestCredentialsRotateUnderAWatch(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.useAccount("old")
	old := must(clientcmd.BuildConfigFromFlags("", filepath.Join(w.dir, "c1.yaml")))(t)

	// The watch stays open across the rotation, and then ends as the server ends them all.
	watching, ended := make(chan struct{}), make(chan struct{})
	var first atomic.Bool
	w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if !r.URL.Query().Has("watch") || !first.CompareAndSwap(false, true) {
			next.ServeHTTP(rw, r)
			return
		}
		close(watching)
		_ = http.NewResponseController(rw).Flush()
		select {
		case <-ended:
		case <-r.Context().Done():
		}
	})
	w.applied("shop", te.WithMetadata(te.ConfigMap("held", "1"), heldByFinalizer))
	w.await(watching, "the watch")
	run := w.uninstall("shop")
	w.shows(run.ID, "", ac.Terminating, ac.ReasonWaiting)
	w.useAccount("new")
	w.kube.Delete("ServiceAccount", "old")
	te.Eventually(t, "the old token to be refused", func() error {
		if err := w.client(old).Get().AbsPath("/api").Do(t.Context()).Error(); !apierrors.IsUnauthorized(err) {
			return fmt.Errorf("it gives %w", err)
		}
		return nil
	})
	close(ended)
	w.kube.Patch("ConfigMap", "held", noFinalizers)
	w.ends(run, ac.Terminated)

	must(old, sandbox.WriteKubeconfig(filepath.Join(w.dir, "c1.yaml"), "c1", old))(t)
	w.expect(w.ends(w.web("shop", ac.Policy{}, te.ConfigMap("a", "1")), ac.Failed), "", ac.Failed, ac.ReasonUnauthorized)
}

func TestCredentialsLimitedToOneNamespaceDoEverythingInIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.useAccount("tenant")
	held := te.WithMetadata(te.ConfigMap("held", "1"), heldByFinalizer)
	w.applied("shop", held, te.Secret("pruned", "1"), te.Deployment("web", 0), te.Job("job", "old"))
	w.ends(w.web("shop", ac.Policy{Recreate: true}, held, te.Deployment("web", 1), te.Job("job", "new")), ac.Instantiated)
	w.absent("Secret", "pruned")

	run := w.uninstall("shop")
	te.Eventually(t, "a watch", func() error {
		if !slices.ContainsFunc(w.relay.Requests(), func(r te.Request) bool { return strings.Contains(r.Query, "watch=") && r.Code == http.StatusOK }) {
			return errors.New("there is none")
		}
		return nil
	})
	w.shows(run.ID, "", ac.Terminating, ac.ReasonWaiting)
	w.kube.Patch("ConfigMap", "held", noFinalizers)
	w.ends(run, ac.Terminated)
	for _, r := range w.relay.Requests() {
		// A watch is first tried across namespaces, so that all lineages can share it. Nor is the cluster's identity needed.
		wide := !strings.Contains(r.Path, "/namespaces/") && strings.Contains(r.Query, "labelSelector")
		if r.Code == http.StatusForbidden && !wide && r.Path != "/api/v1/namespaces/kube-system" {
			t.Errorf("%s %s was forbidden", r.Method, r.Path)
		}
	}

	s := w.ends(w.web("outside", ac.Policy{}, te.WithMetadata(te.ConfigMap("a", "1"), "namespace: default")), ac.Failed)
	w.expect(s, "", ac.Failed, ac.ReasonDenied, "tenant")
}

func TestAnAutoscalerIsNotFought(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	// Each step is "verb count", and then the count that the object must have.
	for name, history := range map[string]string{
		"never-scaled":     "apply 2=2, apply 2=2, again 2=2, apply 3=3",
		"scaled":           "apply 2=2, scale 4=4, again 2=4, apply 2=4, apply 2=4, again 2=4",
		"scaled-twice":     "apply 2=2, scale 4=4, apply 2=4, scale 3=3, apply 2=3",
		"scaled-back":      "apply 2=2, scale 4=4, scale 2=2, apply 2=2, apply 2=2",
		"scaled-to-same":   "apply 2=2, scale 2=2, apply 2=2",
		"scaled-to-zero":   "apply 2=2, scale 0=0, repair 2=2, again 2=2, scale 0=0, apply 2=2",
		"unscaled-dropped": "apply 6=6, apply none=6, again none=6, apply none=6, scale 4=4, apply none=4",
		"unscaled-nulled":  "apply 6=6, apply null=6, apply null=6",
		"manifest-changed": "apply 2=2, scale 4=4, apply 3=3, apply 3=3, scale 4=4, apply 3=4",
		"manifest-follows": "apply 2=2, scale 4=4, apply 4=4, apply 4=4, scale 3=3, apply 4=3",
		"woken":            "apply 2=2, scale 0=0, apply 3=3, apply 0=0, apply 0=0",
		"count-dropped":    "apply 2=2, scale 4=4, apply none=4, apply none=4, apply 2=2",
		"no-count":         "apply none=1, scale 4=4, again none=4, apply none=4",
		"edited":           "apply 2=2, edit 4=4, apply 2=2, edit 0=0, repair 2=2, again 2=2",
		"scaled-edited":    "apply 2=2, scale 4=4, apply 2=4, edit 3=3, repair 2=2",
		"adopted":          "create 3=3, scale 4=4, apply 2=4",
		"adopted-unscaled": "create 3=3, apply 3=3, apply 2=2, again 2=2",
	} {
		revision := 0
		for step := range strings.SplitSeq(history, ", ") {
			verb, counts, _ := strings.Cut(step, " ")
			count, want, _ := strings.Cut(counts, "=")
			if verb == "apply" {
				revision++
			}
			// A paused Deployment makes no pods.
			manifest := strings.Replace(te.Deployment(name, 0), "replicas: 0", "replicas: "+count, 1) + fmt.Sprintf("  paused: true\n  minReadySeconds: %d\n", revision)
			manifest = strings.Replace(manifest, "  replicas: none\n", "", 1)
			switch verb {
			case "create":
				w.kube.Create(manifest)
			case "apply", "repair":
				w.applied(name, manifest)
			case "again":
				w.writesNothing(name+": "+step, func() { w.applied(name, manifest) })
			case "scale":
				w.kube.Patch("Deployment.apps", name, `{"spec":{"replicas":`+count+`}}`, "scale")
			case "edit":
				w.kube.Patch("Deployment.apps", name, `{"spec":{"replicas":`+count+`}}`)
			}
			if got, _, _ := unstructured.NestedInt64(w.object("Deployment.apps", name).Object, "spec", "replicas"); fmt.Sprint(got) != want {
				t.Errorf("%s: there are %d replicas after %q of %s", name, got, step, history)
			}
		}
	}
}

func TestAnEditIsPutBackAndAnUnchangedApplyWritesNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	group := w.ns + ".example.com"
	manifests := []string{
		te.ConfigMap("a", "1"), te.Secret("a", "1"), te.Service("a"), te.Deployment("a", 1), te.CRD(group), te.Widget(group, "a") + "spec: {list: [1, 2], replicas: 1}",
		clusterRole(w.ns) + "rules: []\naggregationRule: {clusterRoleSelectors: [{matchLabels: {part-of: " + w.ns + "}}]}",
		te.WithMetadata(clusterRole(w.ns+"-part"), "labels: {part-of: "+w.ns+"}") + "rules: [{apiGroups: [''], resources: [pods], verbs: [get]}]",
	}
	w.applied("shop", manifests...)
	te.Eventually(t, "the rules to be aggregated", func() error {
		if rules := fmt.Sprint(w.kube.In("").Get(clusterRoleKind, w.ns).Object["rules"]); !strings.Contains(rules, "pods") {
			return errors.New(rules)
		}
		return nil
	})
	w.kube.Patch("ConfigMap", "a", `{"metadata":{"labels":{"theirs":"x"}}}`)
	w.writesNothing("an unchanged apply", func() { w.applied("shop", manifests...) })

	for _, tt := range []struct{ kind, edit, field, want string }{
		{"ConfigMap", `{"data":{"key":"edited"}}`, "data.key", "1"},
		{"ConfigMap", `{"data":null}`, "data.key", "1"},
		{"Secret", `{"stringData":{"key":"edited"}}`, "data.key", "MQ=="},
		{"Service", `{"spec":{"selector":{"extra":"x"}}}`, "spec.selector", "map[app:a]"},
		{"Widget." + group, `{"spec":{"list":[1]}}`, "spec.list", "[1 2]"},
		{"Widget." + group, `{"spec":{"replicas":5}}`, "spec.replicas", "1"},
		{"Widget." + group, `{"spec":{"replicas":null}}`, "spec.replicas", "1"},
	} {
		w.kube.Patch(tt.kind, "a", tt.edit)
		before := len(w.writes())
		w.applied("shop", manifests...)
		w.hasField(tt.kind, "a", tt.field, tt.want)
		if got := w.writes()[before:]; len(got) != 1 {
			t.Errorf("after %s the writes were %v", tt.edit, got)
		}
	}
	w.kube.Delete("Secret", "a")
	w.applied("shop", manifests...)
	w.present("Secret", "a")
	w.hasField("ConfigMap", "a", "metadata.labels.theirs", "x")
	w.writesNothing("an unchanged apply", func() { w.applied("shop", manifests...) })
}

func TestAServerThatCannotCreateThroughAnApplyGetsAPost(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.kube.Create(te.Bare("ConfigMap", "theirs"))
	w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		body, _ := r.GetBody()
		var sent metav1.PartialObjectMetadata
		if json.NewDecoder(body).Decode(&sent) == nil && sent.ResourceVersion == "1" {
			answer(rw, http.StatusInternalServerError, "resourceVersion should not be set on objects to be created")
			return
		}
		next.ServeHTTP(rw, r)
	})
	w.applied("shop", te.Bare("ConfigMap", "a")+"data: {key: a, dropped: x}", te.ConfigMap("theirs", "2"))
	if !slices.Contains(w.writes(), "POST configmaps") {
		t.Errorf("the writes were %v", w.writes())
	}
	w.applied("shop", te.ConfigMap("a", "a"), te.ConfigMap("theirs", "2"))
	w.hasField("ConfigMap", "a", "data", "map[key:a]")

	// The second one is ours as much as the first.
	w.kube.Delete("ConfigMap", "a")
	w.applied("shop", te.ConfigMap("a", "a"), te.ConfigMap("theirs", "2"))
	w.uninstalled("shop")
	w.absent("ConfigMap", "a")
	w.present("ConfigMap", "theirs")
}
