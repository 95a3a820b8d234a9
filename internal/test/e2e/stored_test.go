package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"
	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/seal"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func readYAML[T map[string]string | []map[string]any](t *testing.T, path string) (v T) {
	must(0, yaml.Unmarshal(must(os.ReadFile(path))(t), &v))(t)
	return v
}

func storeFiles(t *testing.T) []string {
	files := must(filepath.Glob(filepath.Join(storesDir, "*", "etcd.yaml")))(t)
	if len(files) == 0 {
		t.Fatalf("%s has no store", storesDir)
	}
	return files
}

// load puts a store's objects on the cluster and its keys in etcd. Only the UIDs cannot be as they were.
func (s stored) load(dir string) {
	var uids []string
	for _, object := range readYAML[[]map[string]any](s.T, filepath.Join(dir, "cluster.yaml")) {
		u, path := unstructured.Unstructured{Object: object}, filepath.Join(s.TempDir(), "object.yaml")
		was, managers := string(u.GetUID()), u.GetManagedFields()
		u.SetUID("")
		u.SetManagedFields(nil)
		must(0, os.WriteFile(path, must(yaml.Marshal(object))(s), 0o600))(s)
		uids = append(uids, was, s.kubectl("apply", "--server-side", "--field-manager", "mcsync", "-f", path, "-o", "jsonpath={.metadata.uid}"))
		if len(managers) > 0 {
			s.kubectl("patch", "-f", path, "--type", "merge", "-p", fmt.Sprintf(`{"metadata":{"managedFields":%s}}`, must(json.Marshal(managers))(s)))
		}
	}
	// The store is to take today's cluster for the one that it was written on.
	values := readYAML[map[string]string](s.T, filepath.Join(dir, "etcd.yaml"))
	if text, pinned := values["/mcsync/cluster/identity/c1"]; pinned {
		var pin struct{ ID string }
		must(0, json.Unmarshal([]byte(text), &pin))(s)
		uids = append(uids, pin.ID, string(s.kubes["c1"].In("").Get("Namespace", "kube-system").GetUID()))
	}
	var puts []clientv3.Op
	today := strings.NewReplacer(uids...)
	for key, value := range values {
		puts = append(puts, clientv3.OpPut(key, today.Replace(value)))
	}
	must(kv.Write(s.Context(), s.etcd.Client, nil, puts))(s)
}

func TestAStoredStoreOpensAndCarriesOn(t *testing.T) {
	if *storeToWrite != "" {
		writeStore(t, filepath.Join(storesDir, *storeToWrite))
	}
	for _, file := range storeFiles(t) {
		dir := filepath.Dir(file)
		t.Run(filepath.Base(dir), func(t *testing.T) {
			s := newStored(t, storedNamespace)
			s.load(dir)
			plain := s.plainHashes()
			s.start("--key-file", filepath.Join(dir, "key"))
			s.replacesOnly(plain)
			s.opens()
			if readYAML[map[string]string](t, file)["/mcsync/cluster/window/always"] != "" {
				s.says(s.mcsync("cluster", "show", "paris"), "closed by window always", "new disks")
			}
			if readYAML[map[string]string](t, file)["/mcsync/secret/linked-password"] != "" {
				s.keepsItsValues()
			}
			if readYAML[map[string]string](t, file)["/mcsync/source/spec/followed"] != "" {
				s.keepsItsSource()
			}
			s.hasNoPlainDigestOf(dir)
			s.connectAgent(filepath.Join(dir, "token"))
			s.carriesOn()
		})
	}
}

// plainHashes returns, as the writes that would replace them, the plain hashes of the objects that hold secrets.
func (s stored) plainHashes() (writes []string) {
	for _, o := range [][2]string{{"ConfigMap", "db"}, {"Secret", "shop"}} {
		if len(s.kubes["c1"].Get(o[0], o[1]).GetAnnotations()["mcsync.io/hash"]) != seal.KeyedLength {
			writes = append(writes, "+"+o[1])
		}
	}
	return writes
}

// replacesOnly waits until the server has made those writes unasked, and checks that it has made no others.
func (s stored) replacesOnly(plain []string) {
	te.Eventually(s, "the plain hashes to be replaced", func() error {
		if left := s.plainHashes(); len(left) > 0 {
			return fmt.Errorf("%v have not been sent", left)
		}
		if work := must(s.etcd.Client.Get(s.Context(), "/mcsync/work/", clientv3.WithPrefix()))(s).Kvs; len(work) > 0 {
			return fmt.Errorf("%s is still there", work[0].Key)
		}
		return nil
	})
	if sent := slices.Sorted(strings.FieldsSeq(s.sent("c1"))); !slices.Equal(sent, plain) {
		s.Errorf("c1 was sent %v, want %v", sent, plain)
	}
}

func (s stored) opens() {
	s.says(s.mcsync("list"), "shop", "suite", string(storedContext))
	// The refusal shows that the kubeconfig was decrypted.
	s.says(s.mcsync("cluster", "list", "-o", "json"), "paris", "core", "lyon", "oslo", storedPlugin)
	for _, name := range []string{"shop", "plain", "suite", string(storedContext)} {
		s.comesToSay("Ready", "status", name)
		s.says(s.mcsync("status", name), "Instantiated")
		s.says(s.mcsync("events", name), "Accepted", "Instantiated")
	}
	s.says(s.mcsync("plan", "status", "suite"), "db", "web", "Complete")
	s.says(s.mcsync("plan", "history", "suite"), "deploy")
	s.says(s.suite("render", "--set", "greeting=salut"), "salut from lyon")

	// Digests, marks and receipts mean what they did, so the same input changes nothing.
	s.suite("diff", "--set", "greeting=salut")
	s.suite("apply", "--set", "greeting=salut")
	s.applyShop("shop-2")
	s.applyPlain("2")
	s.mcsync("retry", string(storedContext))
	s.wasSent("c1", "")
	for _, name := range []string{"shop", "plain", "suite"} {
		if history := s.mcsync("history", name); strings.Count(history, "Instantiated") != 2 {
			s.Errorf("%s should have its two revisions:\n%s", name, history)
		}
	}
}

// keepsItsValues uses the stored secret, the output and the dependency of the application linked, and then removes it.
func (s stored) keepsItsValues() {
	s.says(s.mcsync("status", "linked"), "giver.host", "db.example.com")
	s.mcsync("diff", "-f", storedApp("linked/app.yaml"))
	s.says(s.exits(2, "uninstall", "shop"), "linked")
	s.setSecret("linked-password", "throw-away-3", "linked")
	s.comesToHave("c1", "ConfigMap", "taker", "data.key", "throw-away-3 at db.example.com")
	s.mcsync("uninstall", "linked")
	s.mcsync("delete", "linked")
}

// keepsItsSource reads the source of the application followed, uses its secret, and then removes both.
func (s stored) keepsItsSource() {
	s.says(s.mcsync("source", "status", "followed"), te.RepositoryPath, "Suspended", "as revision 1")
	s.says(s.mcsync("history", "followed"), "Store it")
	if status := callHook(s, s.process, "followed"); status != http.StatusAccepted {
		s.Errorf("the webhook got %d", status)
	}
	s.mcsync("source", "remove", "followed")
	s.mcsync("uninstall", "followed")
	s.mcsync("delete", "followed")
}

// hasNoPlainDigestOf looks in etcd for the digests that a store of format 1 has in the
// keys of its manifests and blobs. Its records repeat them.
func (s stored) hasNoPlainDigestOf(dir string) {
	var digests []string
	for key := range readYAML[map[string]string](s.T, filepath.Join(dir, "etcd.yaml")) {
		if name := filepath.Base(key); strings.HasPrefix(key, ac.ManifestPrefix) && len(name) > seal.KeyedLength {
			digests = append(digests, te.DigestsIn(name)...)
		}
	}
	now := map[string]string{}
	for _, pair := range must(s.etcd.Client.Get(s.Context(), "/", clientv3.WithPrefix()))(s).Kvs {
		now[string(pair.Key)] = string(pair.Value)
	}
	for _, found := range te.FindDigests(s, now, digests) {
		s.Error(found)
	}
}

func (s stored) carriesOn() {
	// These three work from what is stored alone: an old revision's Secret, a plan, and the chart.
	s.mcsync("rollback", "shop")
	s.has("c1", "Secret", "shop", "data.key", "dGhyb3ctYXdheS0x")
	s.mcsync("plan", "trigger", "suite", "db/report")
	s.comesToHave("c1", "ConfigMap", "report", "data.key", "salut")
	s.mcsync("cluster", "label", "c1", "site=nice")
	s.comesToHave("c1", "ConfigMap", "web", "data.key", "salut from nice")

	s.mcsync("rollback", "plain")
	s.has("c1", "ConfigMap", "plain", "data.key", "1")
	s.mcsync("rollback", "suite", "--to", "1")
	s.has("c1", "ConfigMap", "web", "data.key", "hello from nice")
	s.suite("apply", "--set", "password=another-one")
	s.has("c1", "ConfigMap", "db", "data.key", "login another-one")

	s.uninstall(storedContext)
	s.ends(storedContext, ac.Terminated)
	for _, name := range []string{"shop", "plain", "suite"} {
		s.mcsync("uninstall", name)
		s.mcsync("delete", name)
	}
	if left := s.kubectl("get", "configmaps,secrets", "-o", "name", "--field-selector", "metadata.name!=kube-root-ca.crt"); left != "" {
		s.Errorf("left on the cluster: %s", left)
	}
}

func TestTheStoredStoresHaveEveryKindOfKey(t *testing.T) {
	var keys []string
	for _, file := range storeFiles(t) {
		keys = slices.AppendSeq(keys, maps.Keys(readYAML[map[string]string](t, file)))
	}
	_, table, found := strings.Cut(string(must(os.ReadFile("../../../docs/etcd.md"))(t)), "| Key under `/mcsync/` | Holds |\n")
	if !found {
		t.Fatal("docs/etcd.md has no table of keys")
	}
	table, _, _ = strings.Cut(table, "\n\n")
	// These last only as long as a server, a run or a call.
	passing := regexp.MustCompile(`^(work/|replica/|agent/server/|draft/|…/lease$)`)
	quoted, variable := regexp.MustCompile("`([^`]+)`"), regexp.MustCompile(`<[^>]+>`)
	for row := range strings.Lines(table) {
		for _, match := range quoted.FindAllStringSubmatch(strings.Split(row, "|")[1], -1) {
			shape := strings.ReplaceAll(variable.ReplaceAllString(regexp.QuoteMeta(match[1]), "[^/]*"), "…", ".+")
			if !passing.MatchString(match[1]) && !slices.ContainsFunc(keys, regexp.MustCompile("^/mcsync/"+shape+"$").MatchString) {
				t.Errorf("no store has a key like /mcsync/%s; see %s/README.md", match[1], storesDir)
			}
		}
	}
}
