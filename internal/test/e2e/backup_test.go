package e2e

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
	"go.etcd.io/etcd/etcdutl/v3/snapshot"
	"go.uber.org/zap"

	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/internal/server/auth"
	"github.com/mcsync/mcsync/internal/store/etcd"
	"github.com/mcsync/mcsync/internal/store/seal"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// reach sets the flags of a server that has one cluster, behind a relay.
func (e *example) reach(c *sandbox.Cluster, flags ...string) {
	dir, relay := e.TempDir(), te.NewRelay(e.T, c)
	relay.WriteKubeconfig(dir, c.Name)
	e.flags = slices.Concat(flags, []string{"--kubeconfig-dir", dir, "--request-timeout", "5s"})
	e.relays, e.kubes, e.read = map[string]*te.Relay{c.Name: relay}, map[string]te.Kube{c.Name: te.NewKube(e.T, c, e.namespace)}, map[string]int{}
}

// put is the arguments that apply manifests to c1, with their drift corrected.
func (e *example) put(name string, manifests ...string) []string {
	path := filepath.Join(e.TempDir(), "objects.yaml")
	must(0, os.WriteFile(path, []byte(strings.Join(manifests, "---\n")), 0o600))(e)
	return []string{"apply", "-f", path, "--name", name, "--clusters", "c1", "-n", e.namespace, "--drift", "correct"}
}

func TestTheEmbeddedEtcdIsBackedUpAndRestored(t *testing.T) {
	t.Parallel()
	first, second := embedded(t), embedded(t)
	survivesARestore(t, first,
		func(file string) { run(t, te.Binary(t), "backup", file, "--data-dir", first[1]) },
		func(file string) (string, []string) {
			return run(t, te.Binary(t), "restore", file, "--data-dir", second[1]), second
		})
}

func TestAnAdminBacksUpThroughTheServer(t *testing.T) {
	t.Parallel()
	g := newGuard(t, map[string]auth.Grant{
		"ada":   {Role: auth.Admin},
		"ci":    {Role: auth.Deployer},
		"shops": {Role: auth.Admin, Applications: []string{"*"}},
		"east":  {Role: auth.Admin, Clusters: []string{"east"}},
	})
	first, second, backups := t.TempDir(), t.TempDir(), t.TempDir()
	file := filepath.Join(backups, "backup.db")
	e := &example{T: t, process: serve(t, g.flags("--data-dir", first)...)}
	e.mcsync(g.as("ada", "cluster", "add", "oslo", "--pull", "--token-file", filepath.Join(t.TempDir(), "token"))...)
	// The snapshot takes several messages.
	for _, key := range []string{"/a", "/b", "/c"} {
		must(e.etcdClient().Put(t.Context(), key, strings.Repeat("x", 1<<20)))(t)
	}

	const call = `"call":"/mcsync.v1.BackupService/Backup"`
	refuses(t, "does not know you", "backup", file, "--server", e.addr)
	for _, subject := range []string{"ci", "shops", "east"} {
		refuses(t, subject+" lacks the role admin", g.as(subject, "backup", file, "--server", e.addr)...)
		g.audited(call, `"subject":"`+subject+`"`, `"decision":"denied"`)
	}
	e.says(e.mcsync(g.as("ada", "backup", file)...), "from the server at "+e.addr, "the key file too, with key ")
	g.audited(call, `"subject":"ada"`, `"decision":"allowed"`, `"outcome":"OK"`)
	refuses(t, "a backup replaces no file", g.as("ada", "backup", file, "--server", e.addr)...)
	if entries := must(os.ReadDir(backups))(t); len(entries) != 1 || must(entries[0].Info())(t).Mode() != 0o600 {
		t.Errorf("the backups' folder has %v", entries)
	}

	e.kill()
	run(t, te.Binary(t), "restore", file, "--data-dir", second)
	e.process = serve(t, g.flags("--data-dir", second, "--key-file", filepath.Join(first, "key"))...)
	e.says(e.mcsync(g.as("ada", "cluster", "list")...), "oslo")
}

func TestAnOutsideEtcdIsBackedUpAndRestoredWithItsOwnTools(t *testing.T) {
	t.Parallel()
	etcdctl, first := te.Tool(t, "etcdctl"), te.Etcd(t)
	survivesARestore(t, []string{"--etcd-endpoints", first.Endpoint()},
		func(file string) { run(t, etcdctl, "--endpoints", first.Endpoint(), "snapshot", "save", file) },
		func(file string) (string, []string) {
			// This is all that `etcdutl snapshot restore --bump-revision 1000000000 --mark-compacted` does.
			dir, peer := t.TempDir(), "http://localhost:2380" // only a name: nothing listens or dials
			must(0, snapshot.NewV3(zap.NewNop()).Restore(snapshot.RestoreConfig{
				SnapshotPath: file, OutputDataDir: dir, Name: "default", PeerURLs: []string{peer}, InitialCluster: "default=" + peer,
				RevisionBump: 1_000_000_000, MarkCompacted: true,
			}))(t)
			second := must(etcd.Embed(t.Context(), etcd.EmbedConfig{Dir: dir, Listen: "127.0.0.1:0", NoSync: true}))(t)
			t.Cleanup(second.Close)
			flags := []string{"--etcd-endpoints", second.Endpoint()}
			return run(t, te.Binary(t), append([]string{"restore"}, flags...)...), flags
		})
}

// survivesARestore lets the cluster move on after a backup, and then goes back to that.
func survivesARestore(t *testing.T, store []string, backup func(file string), restore func(file string) (said string, store []string)) {
	c1, file, key := te.Clusters(t)[0], filepath.Join(t.TempDir(), "backup.db"), filepath.Join(t.TempDir(), "key")
	must(0, seal.CreateFile(key))(t)
	e := &example{T: t, namespace: te.Namespace(t, c1)}
	e.reach(c1, "--key-file", key)
	e.process = serve(t, slices.Concat(store, e.flags)...)

	e.mcsync(e.put("updated", te.ConfigMap("a", "1"), te.Secret("s", "in-the-backup"))...)
	e.mcsync(e.put("removed", te.ConfigMap("b", "1"))...)
	await, open := e.hold("c1", http.MethodPatch, "c")
	e.mcsync(append(e.put("running", te.ConfigMap("c", "1")), "--wait", "none")...)
	await()
	backup(file)
	open()

	newer := e.put("updated", te.ConfigMap("a", "2"), te.ConfigMap("added", "1"), te.Secret("s", "in-the-backup"))
	later := e.put("later", te.ConfigMap("d", "1"))
	e.mcsync(newer...)
	e.mcsync(later...)
	e.mcsync("retry", "running")
	e.mcsync("uninstall", "running")
	e.mcsync("uninstall", "removed")
	seen := e.revision()
	e.kill()
	e.sent("c1")

	said, store := restore(file)
	e.says(said, "key file", "\n  removed\n  running\n  updated\n")
	e.process = serve(t, slices.Concat(store, e.flags)...)
	if err := e.readAt(seen); !errors.Is(err, rpctypes.ErrCompacted) {
		t.Errorf("a client that was ahead of the backup should be told to read again, and got %v", err)
	}
	// A repair would be asked for in the same write that reports the drift, and so come before these.
	e.comesToSay("Changed", "status", "updated")
	e.comesToSay("Missing", "status", "removed")
	e.comesToSay("Cancelled", "status", "running")
	for _, name := range []string{"updated", "removed"} {
		if events := e.mcsync("events", name); !strings.Contains(events, "Restored") || strings.Contains(events, "Correcting") {
			t.Errorf("the events of %s are:\n%s", name, events)
		}
	}
	e.wasSent("c1", "")

	// A request ends the hold, and the Secret is put back from the backup.
	e.kubes["c1"].Delete("Secret", "s")
	e.mcsync("retry", "updated")
	e.has("c1", "Secret", "s", "data.key", "aW4tdGhlLWJhY2t1cA==")
	e.kubes["c1"].Delete("ConfigMap", "a")
	e.comesToHave("c1", "ConfigMap", "a", "data.key", "1")

	// What came after the backup is ours again once it is applied again.
	e.mcsync(newer...)
	e.mcsync(append(later, "--take-over")...)
	for _, name := range []string{"updated", "removed", "later"} {
		e.mcsync("uninstall", name)
	}
	e.hasNone("c1", "Secret")
	for _, left := range e.kubes["c1"].List("ConfigMap", "") {
		if left.GetName() != "kube-root-ca.crt" {
			t.Errorf("ConfigMap %s is left on the cluster", left.GetName())
		}
	}
}

func (e *example) etcdClient() *clientv3.Client {
	client := must(etcd.Dial(e.Context(), etcd.Config{Endpoints: []string{e.endpoint}}))(e)
	e.Cleanup(func() { _ = client.Close() })
	return client
}

func (e *example) revision() int64 {
	return must(e.etcdClient().Get(e.Context(), "/"))(e).Header.Revision
}

func (e *example) readAt(revision int64) error {
	_, err := e.etcdClient().Get(e.Context(), "/", clientv3.WithRev(revision))
	return err
}
