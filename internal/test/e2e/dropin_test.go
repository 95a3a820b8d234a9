package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"google.golang.org/grpc/codes"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/status"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	"github.com/mcsync/mcsync/proto/installapp"
	v1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/proto/readynotify"
	"github.com/mcsync/mcsync/proto/updateapp"
)

func TestDropIn(t *testing.T) {
	clusters := te.Clusters(t)
	e := newEMCO(t)
	e.register("c1", "0", "default", clusters[0].Kubeconfig)
	e.register("c2", "0", "default", clusters[1].Kubeconfig)
	for _, part := range []struct {
		name string
		run  func(*testing.T, emco)
	}{
		{"TakesOver", takesOver},
		{"Tenants", servesTenants},
		{"Unsupported", namesWhatIsUnsupported},
		{"Listener", keepsToTheOrchestratorsCalls},
		{"Outage", ridesOutMongoDB},
	} {
		t.Run(part.name, func(t *testing.T) {
			e := e
			e.tb = t
			part.run(t, e)
		})
	}
}

// installAsTheOriginal puts its dump of context 1001 in etcd, and the objects on the clusters as it left them.
func installAsTheOriginal(t *testing.T, e emco, kubes map[string]te.Kube) *ac.Tree {
	for line := range strings.Lines(string(must(os.ReadFile("../../../appcontext/testdata/b-installed.jsonl"))(t))) {
		var pair struct{ Key, Value string }
		must(pair, json.Unmarshal([]byte(line), &pair))(t)
		must(e.etcd.Client.Put(t.Context(), pair.Key, pair.Value))(t)
	}
	var deployment unstructured.Unstructured
	must(t, deployment.UnmarshalJSON(must(os.ReadFile("testdata/live-deployment.json"))(t)))(t)
	deployment.SetResourceVersion("")

	tree := must(e.store.Load(t.Context(), "1001"))(t)
	for path, r := range tree.Resources() {
		manifest := strings.Replace(r.Manifest, "metadata:\n", "metadata:\n  labels: {emco/deployment-id: 1001-"+path.App+"}\n", 1)
		if r.Name == "web+Deployment" {
			manifest = string(must(deployment.MarshalJSON())(t))
		}
		kubes[path.Cluster].Create(manifest)
	}
	return tree
}

func takesOver(t *testing.T, e emco) {
	clusters := te.Clusters(t)
	kubes := map[string]te.Kube{"lab+c1": te.NewKube(t, clusters[0], "default"), "lab+c2": te.NewKube(t, clusters[1], "default")}
	tree := installAsTheOriginal(t, e, kubes)
	// A restart shows in the ReplicaSets as soon as the controller has seen its cause.
	running := func() (uids []string) {
		for name, kube := range kubes {
			te.Eventually(t, "web to settle on "+name, func() error {
				web := kube.Get("Deployment.apps", "web")
				seen, _, _ := unstructured.NestedInt64(web.Object, "status", "observedGeneration")
				if ready, _, _ := unstructured.NestedInt64(web.Object, "status", "readyReplicas"); seen != web.GetGeneration() || ready != 1 {
					return fmt.Errorf("its status is %v", web.Object["status"])
				}
				return nil
			})
			for _, o := range slices.Concat(kube.List("ReplicaSet.apps", "app=web"), kube.List("Pod", "app=web")) {
				uids = append(uids, fmt.Sprint(o.GetKind(), o.GetUID(), o.GetDeletionTimestamp()))
			}
		}
		return slices.Sorted(slices.Values(uids))
	}
	before := running()
	undisturbed := func(id ac.ID) {
		t.Helper()
		e.ends(id, ac.Instantiated)
		e.ready(id)
		if now := running(); len(now) != 4 || !slices.Equal(now, before) {
			t.Errorf("context %s changed the pods from %v to %v", id, before, now)
		}
	}
	e.install("1001")
	undisturbed("1001")

	tree.ID, tree.StatusID = "", "1001"
	for _, app := range tree.Apps {
		for i, c := range app.Clusters {
			for j, r := range c.Resources {
				c.Resources[j].Manifest = strings.Replace(r.Manifest, "greeting: hello", "greeting: again", 1)
			}
			app.Clusters[i].Resources = slices.DeleteFunc(c.Resources, func(r ac.Resource) bool { return r.Name == "db-auth+Secret" })
		}
	}
	next := must(e.store.Create(t.Context(), tree))(t)
	must(updateapp.NewUpdateappClient(e.conn).UpdateApp(t.Context(), &updateapp.UpdateAppRequest{UpdateFromAppContext: "1001", UpdateToAppContext: string(next)}))(t)
	undisturbed(next)
	e.ends("1001", ac.Updated)
	for name, kube := range kubes {
		greeting, _, _ := unstructured.NestedString(kube.Get("ConfigMap", "web-config").Object, "data", "greeting")
		if greeting != "again" || kube.Get("Secret", "db-auth") != nil {
			t.Errorf("%s is not updated: its greeting is %q", name, greeting)
		}
	}

	e.uninstall(next)
	e.ends(next, ac.Terminated)
	for name, kube := range kubes {
		for _, kind := range []string{"Deployment.apps", "Service", "ServiceAccount", "ConfigMap", "Secret"} {
			if left := kube.List(kind, "emco/deployment-id in (1001-web,1001-db)"); len(left) > 0 {
				t.Errorf("%s still has %s %s", name, kind, left[0].GetName())
			}
		}
	}
}

// begin installs a context of one ConfigMap.
func (e emco) begin(meta ac.Meta, cluster, name string) ac.ID {
	e.tb.Helper()
	id := must(e.store.Create(e.tb.Context(), &ac.Tree{Meta: meta, Apps: []ac.App{{
		Name: "web", Clusters: []ac.Cluster{{Name: cluster, Resources: []ac.Resource{{Name: name + "+ConfigMap", Manifest: te.ConfigMap(name, "1")}}}},
	}}}))(e.tb)
	e.install(id)
	return id
}

func (e emco) fails(id ac.ID, reason ac.Reason, text string) {
	e.tb.Helper()
	if s := e.ends(id, ac.Failed); s.Reason != reason || !strings.Contains(s.Message, text) {
		e.tb.Errorf("got %+v, want %s with %q", s, reason, text)
	}
	stored := must(e.etcd.Client.Get(e.tb.Context(), id.Key()+"status/"))(e.tb).Kvs[0].Value
	if !strings.Contains(string(stored), `"InstantiateFailed"`) {
		e.tb.Errorf("the status is not in EMCO's dialect: %s", stored)
	}
}

func servesTenants(t *testing.T, e emco) {
	clusters := te.Clusters(t)
	namespace := te.Namespace(t, clusters[0], clusters[2])
	id := e.begin(ac.Meta{Namespace: namespace, Level: "1"}, "lab+c1", "a")
	e.fails(id, ac.ReasonBadCredentials, "tenant")

	// It leads to another cluster, which shows whose kubeconfig was used.
	e.register("c1", "1", namespace, clusters[2].Kubeconfig)
	e.install(id)
	e.ends(id, ac.Instantiated)
	e.ready(id)
	if te.NewKube(t, clusters[0], namespace).Get("ConfigMap", "a") != nil || te.NewKube(t, clusters[2], namespace).Get("ConfigMap", "a") == nil {
		t.Error("the tenant's kubeconfig was not the one used")
	}
}

func namesWhatIsUnsupported(_ *testing.T, e emco) {
	e.register("git", "0", "default", "")
	git := e.begin(ac.Meta{}, "lab+git", "a")
	e.fails(git, ac.ReasonUnsupported, `on lab+git: the cluster's kubeconfig: it is empty, so the cluster is a Git target`)
	e.fails(e.begin(ac.Meta{}, "lab+none", "a"), ac.ReasonUnknownCluster, "lab+none")
	e.uninstall(git)
	e.ends(git, ac.Terminated)
}

func errorOf[T any](_ T, err error) error { return err }

func keepsToTheOrchestratorsCalls(t *testing.T, e emco) {
	ctx, namespace := t.Context(), te.Namespace(t, te.Clusters(t)[0])
	file := t.TempDir() + "/own.yaml"
	must(file, os.WriteFile(file, []byte(te.ConfigMap("own", "1")), 0o600))(t)
	e.server.mcsync("apply", "-f", file, "--name", "own", "--clusters", "lab+c1", "--namespace", namespace)
	var own ac.ID
	must(own, json.Unmarshal(must(e.etcd.Client.Get(ctx, "/mcsync/name/own"))(t).Kvs[0].Value, &own))(t)
	before := e.ends(own, ac.Instantiated)
	theirs := string(must(e.store.Create(ctx, &ac.Tree{}))(t))
	joiner := string(must(e.store.Create(ctx, &ac.Tree{StatusID: own}))(t))

	updates, alerts := updateapp.NewUpdateappClient(e.conn), readynotify.NewReadyNotifyClient(e.conn)
	for _, ref := range []string{"own", string(own), joiner} {
		for i, err := range []error{
			errorOf(e.rpc.InstallApp(ctx, &installapp.InstallAppRequest{AppContext: ref})),
			errorOf(e.rpc.UninstallApp(ctx, &installapp.UninstallAppRequest{AppContext: ref})),
			errorOf(e.rpc.ReadAppContext(ctx, &installapp.ReadAppContextRequest{AppContext: ref})),
			errorOf(updates.UpdateApp(ctx, &updateapp.UpdateAppRequest{UpdateFromAppContext: ref, UpdateToAppContext: theirs})),
			errorOf(updates.UpdateApp(ctx, &updateapp.UpdateAppRequest{UpdateFromAppContext: theirs, UpdateToAppContext: ref})),
			errorOf(updates.RollbackApp(ctx, &updateapp.RollbackAppRequest{RollbackFromAppContext: ref, RollbackToAppContext: theirs})),
			errorOf(updates.RollbackApp(ctx, &updateapp.RollbackAppRequest{RollbackFromAppContext: theirs, RollbackToAppContext: ref})),
			errorOf(must(alerts.Alert(ctx, &readynotify.Topic{AppContext: ref}))(t).Recv()),
		} {
			if status.Code(err) != codes.PermissionDenied {
				t.Errorf("call %d for %s gave %v", i, ref, err)
			}
		}
	}
	if now := e.ends(own, ac.Instantiated); now.Run != before.Run {
		t.Errorf("it went from %+v to %+v", before, now)
	}

	if _, err := v1.NewContextServiceClient(e.conn).List(ctx, &v1.ListRequest{}); status.Code(err) != codes.Unimplemented || !strings.Contains(err.Error(), "--listen") {
		t.Errorf("mcsync's own API gave %v", err)
	}
	health := must(healthpb.NewHealthClient(e.conn).Check(ctx, &healthpb.HealthCheckRequest{Service: "installapp"}))(t)
	if health.GetStatus() != healthpb.HealthCheckResponse_SERVING {
		t.Errorf("its health is %v", health)
	}
	topic := &readynotify.Topic{ClientName: "dcm", AppContext: theirs}
	stream := must(alerts.Alert(ctx, topic))(t)
	must(stream.Header())(t)
	must(alerts.Unsubscribe(ctx, topic))(t)
	if _, err := stream.Recv(); !errors.Is(err, io.EOF) {
		t.Errorf("an orchestrator's own alerts ended with %v", err)
	}
}

func ridesOutMongoDB(t *testing.T, e emco) {
	clusters := te.Clusters(t)
	meta := ac.Meta{Namespace: te.Namespace(t, clusters[0], clusters[2])}
	e.register("c3", "0", "default", clusters[2].Kubeconfig)
	e.ends(e.begin(meta, "lab+c1", "before"), ac.Instantiated)

	e.mongo.Stop()
	waiting := e.begin(meta, "lab+c3", "a")
	s := e.until(waiting, func(s ac.Status) bool { return s.State.Final() || strings.Contains(s.Message, "MongoDB") })
	if s.State != ac.Instantiating || s.Reason != ac.ReasonUnreachable {
		t.Errorf("with MongoDB down, a new cluster gives %+v", s)
	}
	e.ends(e.begin(meta, "lab+c1", "during"), ac.Instantiated)
	e.mongo.Start()
	e.ends(waiting, ac.Instantiated)
}
