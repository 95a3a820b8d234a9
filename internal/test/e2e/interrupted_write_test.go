package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"
	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/store/seal"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

const (
	interruptedDir, interruptedNamespace = "testdata/interrupted", "interrupted"
	interruptedContext                   = ac.ID("1729")
)

var interruptedKinds = []string{"ConfigMap", "Job.batch"}

// interrupted is a server with three clusters, on which writes to chosen objects can be made to fail.
type interrupted struct {
	stored
	// held has those objects, as "cluster/name".
	held *sync.Map
}

func newInterrupted(t *testing.T) interrupted {
	dir := t.TempDir()
	s := interrupted{stored{&example{T: t, namespace: interruptedNamespace}, te.Etcd(t)}, &sync.Map{}}
	s.flags = []string{"--etcd-endpoints", s.etcd.Endpoint(), "--kubeconfig-dir", dir, "--request-timeout", "5s", "--key-file", filepath.Join(interruptedDir, "key")}
	s.relays, s.kubes, s.read = map[string]*te.Relay{}, map[string]te.Kube{}, map[string]int{}
	for _, c := range te.Clusters(t) {
		s.relays[c.Name], s.kubes[c.Name] = te.NewRelay(t, c), te.NewKube(t, c, s.namespace)
		s.relays[c.Name].WriteKubeconfig(dir, c.Name)
		s.relays[c.Name].Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
			if _, held := s.held.Load(c.Name + "/" + path.Base(r.URL.Path)); held && r.Method != http.MethodGet {
				http.Error(w, "held", http.StatusServiceUnavailable)
				return
			}
			next.ServeHTTP(w, r)
		})
		if s.kubes[c.Name].In("").Get("Namespace", s.namespace) == nil {
			s.kubes[c.Name].In("").Create(te.Bare("Namespace", s.namespace))
		}
	}
	return s
}

func (s interrupted) refuse(object string) { s.held.Store(object, true) }
func (s interrupted) allow(object string)  { s.held.Delete(object) }

// released runs a command of the first release's client.
func (s interrupted) released(args ...string) string {
	return run(s, *firstRelease, append(args, "--server", s.addr)...)
}

func (s interrupted) releasedComesToSay(want string, args ...string) {
	te.Eventually(s, fmt.Sprintf("%q from mcsync %s", want, strings.Join(args, " ")), func() error {
		if out := s.released(args...); !strings.Contains(out, want) {
			return fmt.Errorf("it is\n%s", out)
		}
		return nil
	})
}

// submit applies an application of one app, whose keys are given in YAML. Its folder is a chart too.
func (s interrupted) submit(name, wait, app string, manifests ...string) {
	dir := s.TempDir()
	must(0, os.MkdirAll(filepath.Join(dir, "chart", "templates"), 0o755))(s)
	for file, text := range map[string]string{
		"app.yaml":                     fmt.Sprintf("{apiVersion: mcsync/v1, kind: CompositeApp, name: %s, namespace: %s, apps: [{name: %[1]s, %[3]s}]}", name, s.namespace, app),
		"chart/Chart.yaml":             "{apiVersion: v2, name: chart, version: 1.0.0}",
		"chart/templates/objects.yaml": strings.Join(manifests, "---\n"),
		"job.yaml":                     gatedJob(name + "-job"),
	} {
		must(0, os.WriteFile(filepath.Join(dir, file), []byte(text), 0o600))(s)
	}
	s.released("apply", "-f", filepath.Join(dir, "app.yaml"), "--drift", "correct", "--wait", wait)
}

// gatedJob returns a Job that is active until [interrupted.finishJob].
func gatedJob(name string) string {
	return strings.Replace(te.Job(name, "true"), "restartPolicy:", "schedulingGates: [{name: example.com/test}]\n      restartPolicy:", 1)
}

func hook(manifest, event string) string {
	return te.WithMetadata(manifest, "annotations: {helm.sh/hook: "+event+", helm.sh/hook-delete-policy: hook-succeeded}")
}

// pod waits for the pod of a Job on c1.
func (s interrupted) pod(job string) (name string) {
	te.Eventually(s, "a pod of "+job, func() error {
		object := s.kubes["c1"].Get("Job.batch", job)
		if object == nil {
			return fmt.Errorf("there is no Job %s", job)
		}
		pods := s.kubes["c1"].List("Pod", "controller-uid="+string(object.GetUID()))
		if len(pods) == 0 {
			return fmt.Errorf("%s has no pod", job)
		}
		name = pods[0].GetName()
		return nil
	})
	return name
}

func (s interrupted) finishJob(job string) {
	s.kubes["c1"].Patch("Pod", s.pod(job), `{"spec":{"schedulingGates":null}}`)
}

// writeInterrupted has the first release begin one of each kind of work, kills it, and keeps what that leaves.
func writeInterrupted(t *testing.T) {
	s, key := newInterrupted(t), filepath.Join(interruptedDir, "key")
	must(0, os.RemoveAll(key))(t)
	must(0, seal.CreateFile(key))(t)
	s.process = serveWith(t, *firstRelease, s.flags...)
	const plain, chart = ", manifests: [chart/templates]", ", helm: {chart: chart}"
	configMaps := func(value string, names ...string) (manifests []string) {
		for _, name := range names {
			manifests = append(manifests, te.ConfigMap(name, value))
		}
		return manifests
	}

	s.refuse("c1/install-b")
	s.submit("install", "none", "clusters: [c1, c2]"+plain, configMaps("1", "install-a", "install-b")...)
	s.releasedComesToSay("Retrying", "status", "install")

	s.refuse("c1/theirs-a")
	// The order of the tree is not that of the names.
	resources := []ac.Resource{{Name: "theirs-b+ConfigMap", Manifest: te.ConfigMap("theirs-b", "1")}, {Name: "theirs-a+ConfigMap", Manifest: te.ConfigMap("theirs-a", "1")}}
	must(s.store.Create(t.Context(), &ac.Tree{
		ID: interruptedContext, Meta: ac.Meta{CompositeApp: "theirs", Namespace: s.namespace},
		Apps: []ac.App{{Name: "theirs", Clusters: []ac.Cluster{{Name: "c1", Resources: resources}}}},
	}))(t)
	s.install(interruptedContext)
	s.releasedComesToSay("Retrying", "status", string(interruptedContext))

	s.submit("pruning", "ready", "clusters: [c1]"+plain, configMaps("1", "pruning-a", "pruning-b")...)
	s.refuse("c1/pruning-b")
	s.submit("pruning", "none", "clusters: [c1]"+plain, configMaps("2", "pruning-a")...)
	s.releasedComesToSay("Retrying", "status", "pruning")

	const stepped = "clusters: [c1, c2, c3], rollout: {steps: [1, 2, 100%]}" + plain
	for name, held := range map[string]string{"paused": "c1/paused", "rolling": "c2/rolling"} {
		s.submit(name, "ready", stepped, configMaps("1", name)...)
		s.refuse(held)
		s.submit(name, "none", stepped, configMaps("2", name)...)
		s.releasedComesToSay("Retrying", "status", name)
	}
	s.released("pause", "paused")
	s.allow("c1/paused")
	s.comesToHave("c1", "ConfigMap", "paused", "data.key", "2")

	for _, name := range []string{"running", "finishing"} {
		s.submit(name, "none", "clusters: [c1]"+chart, hook(te.Job(name+"-a", "true"), "pre-install"), hook(gatedJob(name+"-job"), "post-install"), te.ConfigMap(name, "1"))
		s.pod(name + "-job")
	}
	s.refuse("c1/hooked")
	s.submit("hooked", "none", "clusters: [c1]"+chart, hook(te.Job("hooked-job", "true"), "pre-install"), te.ConfigMap("hooked", "1"))
	s.releasedComesToSay("Retrying", "status", "hooked")

	s.submit("triggered", "ready", "clusters: [c1], plans: {deploy: [{apply: [chart/templates]}], backup: [{run: [job.yaml]}]}", configMaps("1", "triggered")...)
	s.released("plan", "trigger", "triggered", "triggered/backup", "--wait", "none")
	s.pod("triggered-job")

	s.submit("leaving", "ready", "clusters: [c1]"+chart, append(configMaps("1", "leaving-a", "leaving-b"), hook(te.Job("leaving-job", "true"), "pre-delete"))...)
	s.refuse("c1/leaving-a")
	s.released("uninstall", "leaving", "--wait", "none")
	s.releasedComesToSay("Retrying", "status", "leaving")

	s.released("cluster", "label", "c1", "joined=yes")
	s.submit("joined", "ready", "clusterSelector: joined=yes"+plain, configMaps("1", "joined-a", "joined-b")...)
	s.refuse("c2/joined-b")
	s.released("cluster", "label", "c2", "joined=yes")
	s.releasedComesToSay("Retrying", "status", "joined")

	// The run fails, since one object is in the way. A repair beside that must not try it again.
	s.kubes["c1"].Create(te.ConfigMap("failed-b", "0") + "immutable: true\n")
	s.submit("failed", "none", "clusters: [c1]"+plain, configMaps("1", "failed-a", "failed-b")...)
	s.releasedComesToSay("Failed", "history", "failed")
	s.kubes["c1"].Delete("ConfigMap", "failed-b")
	s.refuse("c1/failed-a")
	s.kubes["c1"].Delete("ConfigMap", "failed-a")
	s.releasedComesToSay("Retrying", "status", "failed")

	s.relays["c3"].Down()
	s.submit("offline", "none", "clusters: [c1, c3]"+chart, configMaps("1", "offline")...)
	s.submit("deferred", "none", "clusters: [c3, c1], rollout: {steps: [1, 100%]}"+plain, configMaps("1", "deferred")...)
	s.releasedComesToSay("Applied", "status", "offline")
	s.releasedComesToSay("Applied", "status", "deferred")
	s.releasedComesToSay("Complete", "plan", "status", "deferred")

	s.kill()
	s.saveInterrupted()
}

// saveInterrupted writes the keys that outlast the server's lease, and our objects, which it deletes.
func (s interrupted) saveInterrupted() {
	values := map[string]string{}
	for _, pair := range must(s.etcd.Client.Get(s.Context(), "/", clientv3.WithPrefix()))(s).Kvs {
		if pair.Lease == 0 {
			values[string(pair.Key)] = string(pair.Value)
		}
	}
	must(0, os.WriteFile(filepath.Join(interruptedDir, "etcd.yaml"), must(yaml.Marshal(values))(s), 0o644))(s)
	for name, kube := range s.kubes {
		var objects []map[string]any
		for _, kind := range interruptedKinds {
			for _, u := range kube.List(kind, cluster.TrackingLabel) {
				kube.Delete(kind, u.GetName())
				// The server assigns these, and refuses a Job's that are another's.
				for _, field := range []string{
					"status", "metadata resourceVersion", "metadata creationTimestamp", "metadata generation", "spec selector",
					"spec template metadata labels controller-uid", "spec template metadata labels batch.kubernetes.io/controller-uid",
				} {
					unstructured.RemoveNestedField(u.Object, strings.Fields(field)...)
				}
				objects = append(objects, u.Object)
			}
		}
		must(0, os.WriteFile(filepath.Join(interruptedDir, name+".yaml"), must(yaml.Marshal(objects))(s), 0o644))(s)
	}
}
