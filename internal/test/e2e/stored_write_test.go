package e2e

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"
	"go.yaml.in/yaml/v3"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/store/seal"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	v1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

var storeToWrite = flag.String("write-store", "", "write this `folder` of "+storesDir+" anew")

const (
	storesDir = "testdata/stores"
	// The namespace is part of what is stored, so it cannot be a fresh one.
	storedNamespace = "stored"
	storedPassword  = "password=throw-away"
	storedContext   = ac.ID("4711")
	// storedPlugin keeps a later server, which does not allow it, from dialling the stored kubeconfig's address.
	storedPlugin = "no-such-login"
)

func storedApp(name string) string { return filepath.Join(storesDir, "apps", name) }

// stored is a server with the cluster c1, on an etcd that a test fills or reads.
type stored struct {
	*example
	etcd *te.EtcdServer
}

func newStored(t *testing.T, namespace string) stored {
	s := stored{&example{T: t, namespace: namespace}, te.Etcd(t)}
	s.reach(te.Clusters(t)[0], "--etcd-endpoints", s.etcd.Endpoint())
	if s.kubes["c1"].In("").Get("Namespace", namespace) == nil {
		s.kubes["c1"].In("").Create(te.Bare("Namespace", namespace))
	}
	return s
}

func (s stored) start(more ...string) { s.process = serve(s.T, slices.Concat(s.flags, more)...) }

func (s stored) kubectl(args ...string) string {
	return kubectl(s.T, te.Clusters(s.T)[0].Kubeconfig, append(args, "-n", s.namespace)...)
}

func (s stored) applyShop(folder string) {
	s.mcsync("apply", "-f", storedApp(folder), "--name", "shop", "--clusters", "c1", "-n", storedNamespace, "--wait", "ready")
}

func (s stored) suite(command string, more ...string) string {
	return s.mcsync(append([]string{command, "-f", storedApp("suite/app.yaml"), "--set", storedPassword}, more...)...)
}

// applyPlain stores a tree with no bundle, as only the API can.
func (s stored) applyPlain(value string) {
	conn := must(grpc.NewClient(s.addr, grpc.WithTransportCredentials(insecure.NewCredentials())))(s)
	defer func() { _ = conn.Close() }()
	files := []*v1.File{{Name: "plain.yaml", Content: []byte(te.ConfigMap("plain", value))}}
	accepted := must(v1.NewContextServiceClient(conn).Apply(s.Context(), &v1.ApplyRequest{
		Name: "plain", Namespace: storedNamespace, Apps: []*v1.App{{Name: "plain", Clusters: []string{"c1"}, Files: files}},
	}))(s)
	s.ends(ac.ID(accepted.GetContext().GetId()), ac.Instantiated)
}

// connectAgent has an agent of the pull cluster oslo come online. No app is sent there.
func (s stored) connectAgent(tokenFile string) {
	cmd := exec.CommandContext(s.Context(), te.Binary(s.T), "agent", "--server", s.addr, "--token-file", tokenFile, "--kubeconfig", te.Clusters(s.T)[1].Kubeconfig)
	agent := &process{orchestrator: orchestrator{tb: s.T}, cmd: must(cmd, cmd.Start())(s)}
	s.Cleanup(agent.kill)
	s.awaitAgents(1)
}

func (p *process) terminate() {
	must(0, p.cmd.Process.Signal(syscall.SIGTERM))(p.tb)
	must(0, p.cmd.Wait())(p.tb)
}

// writeStore uses the product as a user and an orchestrator would, and keeps what that leaves.
func writeStore(t *testing.T, dir string) {
	s, work := newStored(t, storedNamespace), t.TempDir()
	key, first, both := filepath.Join(dir, "key"), filepath.Join(work, "first"), filepath.Join(work, "both")
	must(0, os.MkdirAll(dir, 0o755))(t)
	must(0, seal.CreateFile(first))(t)
	must(0, seal.CreateFile(key))(t)
	must(0, os.WriteFile(both, slices.Concat(must(os.ReadFile(key))(t), must(os.ReadFile(first))(t)), 0o600))(t)

	s.start("--key-file", first)
	s.applyShop("shop-1")
	s.terminate()
	heard := newListener(t)
	s.start("--key-file", both, "--allow-exec", storedPlugin, "--notify-file", heard.file)
	s.applyShop("shop-2")
	s.applyPlain("1")
	s.applyPlain("2")

	kubeconfig := filepath.Join(work, "paris.yaml")
	must(0, os.WriteFile(kubeconfig, fmt.Appendf(nil, `
clusters: [{name: c, cluster: {server: %q}}]
users: [{name: u, user: {exec: {apiVersion: client.authentication.k8s.io/v1, command: %s, interactiveMode: Never}}}]
contexts: [{name: x, context: {cluster: c, user: u}}]
current-context: x`, te.Clusters(t)[0].Config.Host, storedPlugin), 0o600))(t)
	s.mcsync("cluster", "add", "paris", "--kubeconfig", kubeconfig, "--label", "tier=core")
	token := filepath.Join(dir, "token")
	must(0, os.RemoveAll(token))(t)
	s.mcsync("cluster", "add", "oslo", "--pull", "--token-file", token)
	s.connectAgent(token)
	s.mcsync("cluster", "label", "c1", "tier=edge", "site=lyon")
	s.mcsync("window", "add", "always", "-l", "tier=core", "--deny", "Mon-Sun", "--zone", "Europe/Paris")
	s.mcsync("cluster", "cordon", "paris", "--reason", "new disks")
	s.suite("apply", "--wait", "ready")
	s.suite("apply", "--wait", "ready", "--set", "greeting=salut")
	s.setSecret("linked-password", "throw-away-1", "linked")
	s.mcsync("apply", "-f", storedApp("linked/app.yaml"), "--wait", "ready")
	s.setSecret("linked-password", "throw-away-2", "linked")
	s.comesToHave("c1", "ConfigMap", "taker", "data.key", "throw-away-2")
	s.comesToSay("Instantiated", "status", "linked", "--app", "taker")

	// The source is left suspended, so that no later server dials its port.
	repo := te.NewRepository(t)
	repo.Commit("Store it", map[string]string{"a.yaml": te.ConfigMap("followed", "1")})
	s.mcsync("source", "add", "followed", "--git", repo.Serve(), "--path", "a.yaml", "--clusters", "c1", "-n", storedNamespace, "--webhook-secret-file", fileWith(t, hookSecret))
	s.mcsync("source", "suspend", "followed")
	s.relays["c1"].Down()
	heard.hears(t, "ClusterLost", "")
	s.relays["c1"].Up()
	for _, name := range []string{"shop", "plain", "suite", "linked", "followed"} {
		s.comesToSay("Ready", "status", name)
	}

	resources := []ac.Resource{{Name: "theirs+ConfigMap", Manifest: te.ConfigMap("theirs", "1")}}
	must(s.store.Create(t.Context(), &ac.Tree{
		ID: storedContext, Meta: ac.Meta{Project: "p", CompositeApp: "theirs", DeploymentIntentGroup: "dig", Namespace: storedNamespace},
		Apps: []ac.App{{Name: "theirs", Clusters: []ac.Cluster{{Name: "c1", Resources: resources}}}},
	}))(t)
	s.install(storedContext)
	s.ready(storedContext)
	te.Eventually(t, "the first key to be dropped", func() error {
		if ids := must(seal.Enrolled(t.Context(), s.etcd.Client))(t); len(ids) != 1 {
			return fmt.Errorf("the store needs %v", ids)
		}
		return nil
	})
	s.terminate()
	s.save(dir, []string{"ConfigMap", "Secret"})
}

// save writes etcd's keys and our objects of some kinds to a folder, and deletes those objects.
func (s stored) save(dir string, kinds []string) {
	t := s.T
	values := map[string]string{}
	for _, pair := range must(s.etcd.Client.Get(t.Context(), "/", clientv3.WithPrefix()))(t).Kvs {
		values[string(pair.Key)] = string(pair.Value)
	}
	var objects []map[string]any
	for _, kind := range kinds {
		for _, u := range s.kubes["c1"].List(kind, cluster.TrackingLabel) {
			s.kubes["c1"].Delete(kind, u.GetName())
			delete(u.Object, "status")
			for _, field := range []string{"resourceVersion", "creationTimestamp", "generation"} {
				delete(u.Object["metadata"].(map[string]any), field)
			}
			objects = append(objects, u.Object)
		}
	}
	for name, text := range map[string][]byte{"etcd.yaml": must(yaml.Marshal(values))(t), "cluster.yaml": must(yaml.Marshal(objects))(t)} {
		if here := must(os.Getwd())(t); strings.Contains(string(text), here) || strings.Contains(string(text), os.TempDir()+"/") {
			t.Fatalf("%s would hold a path of this machine", name)
		}
		must(0, os.WriteFile(filepath.Join(dir, name), text, 0o644))(t)
	}
}
