package appcontext_test

import (
	"context"
	"encoding/json"
	"errors"
	"os/exec"
	"reflect"
	"strings"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

// fixture is a store on an etcd of its own.
type fixture struct {
	*appcontext.Store
	t    *testing.T
	etcd *clientv3.Client
}

func setUp(t *testing.T) fixture {
	t.Parallel()
	etcd := testenv.Etcd(t).Client
	return fixture{appcontext.NewStore(etcd), t, etcd}
}

// put writes keys below a prefix, in one transaction if they are few, and returns the revision.
func (f fixture) put(prefix string, values map[string]string) int64 {
	f.t.Helper()
	var ops []clientv3.Op
	for key, value := range values {
		ops = append(ops, clientv3.OpPut(prefix+key, value))
	}
	revision, err := kv.Write(f.t.Context(), f.etcd, nil, ops)
	if err != nil {
		f.t.Fatal(err)
	}
	return revision
}

// dump reads the keys below a prefix, without it.
func (f fixture) dump(prefix string) map[string]string {
	f.t.Helper()
	resp, err := f.etcd.Get(f.t.Context(), prefix, clientv3.WithPrefix())
	if err != nil {
		f.t.Fatal(err)
	}
	values := map[string]string{}
	for _, pair := range resp.Kvs {
		values[strings.TrimPrefix(string(pair.Key), prefix)] = string(pair.Value)
	}
	return values
}

func (f fixture) create(tree *appcontext.Tree) appcontext.ID {
	f.t.Helper()
	id, err := f.Create(f.t.Context(), tree)
	if err != nil {
		f.t.Fatal(err)
	}
	return id
}

func (f fixture) load(id appcontext.ID) *appcontext.Tree {
	f.t.Helper()
	tree, err := f.Load(f.t.Context(), id)
	if err != nil {
		f.t.Fatal(err)
	}
	return tree
}

func (f fixture) compact(revision int64) {
	f.t.Helper()
	if _, err := f.etcd.Compact(f.t.Context(), revision); err != nil {
		f.t.Fatal(err)
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		gotText, _ := json.Marshal(got)
		wantText, _ := json.Marshal(want)
		t.Errorf("%s:\n got %.2000s\nwant %.2000s", what, gotText, wantText)
	}
}

func wantMalformed(t *testing.T, what string, err error, key string) {
	t.Helper()
	if bad, ok := errors.AsType[*appcontext.MalformedError](err); !ok || bad.Key != key || !strings.Contains(err.Error(), key) {
		t.Errorf("%s: got %v, want a MalformedError for %s", what, err, key)
	}
}

// small is the app web on the cluster c1, with the resource a.
func small(id appcontext.ID) *appcontext.Tree {
	return &appcontext.Tree{ID: id, Apps: []appcontext.App{{Name: "web", Clusters: []appcontext.Cluster{
		{Name: "c1", Resources: []appcontext.Resource{{Name: "a", Manifest: "of: " + string(id)}}},
	}}}}
}

func TestUnknownIDs(t *testing.T) {
	f := setUp(t)
	f.create(small("10"))
	before := f.dump("/")
	for _, id := range []appcontext.ID{"1", "100", "", "10/app/web"} {
		_, loadErr := f.Load(t.Context(), id)
		_, statusErr := f.Status(t.Context(), id)
		_, queryErr := f.Query(t.Context(), id, appcontext.Query{})
		_, watchErr := f.watch(t.Context(), id, 0)()
		for call, err := range map[string]error{"Load": loadErr, "Status": statusErr, "Query": queryErr, "Watch": watchErr, "Delete": f.Delete(t.Context(), id)} {
			if !errors.Is(err, appcontext.ErrNotFound) {
				t.Errorf("%s of %q gave %v, want ErrNotFound", call, id, err)
			}
		}
	}
	equal(t, "keys", f.dump("/"), before)
}

func TestIDThatIsAPrefixOfAnother(t *testing.T) {
	f := setUp(t)
	f.create(small("10"))
	f.put("/context/10/", map[string]string{"status/": `{"Status":"Instantiated"}`, "app/web/status/": `{"Status":"Instantiated"}`})
	other := f.dump("/")

	equal(t, "tree", f.load(f.create(small("1"))), small("1"))
	report := f.query("1", appcontext.Query{})
	equal(t, "statuses", report, appcontext.Report{Status: appcontext.Status{State: appcontext.Created}, StoreRevision: report.StoreRevision})
	f.put("/context/1/", map[string]string{"status/": `{"Status":"Terminated"}`, "unknown/": "1"})
	if err := f.Delete(t.Context(), "1"); err != nil {
		t.Fatal(err)
	}
	equal(t, "keys after the deletion", f.dump("/"), other)
}

func TestDeleteFreesTheIDOfAnInterruptedCreate(t *testing.T) {
	f := setUp(t)
	f.put("/context/1/", map[string]string{"meta/": "{}", "app/old/": `"old"`})
	if _, err := f.Create(t.Context(), small("1")); !errors.Is(err, appcontext.ErrExists) {
		t.Errorf("Create over the remains gave %v, want ErrExists", err)
	}
	if err := f.Delete(t.Context(), "1"); !errors.Is(err, appcontext.ErrNotFound) {
		t.Errorf("Delete gave %v, want ErrNotFound", err)
	}
	equal(t, "tree", f.load(f.create(small("1"))), small("1"))
}

func TestAStoreErrorIsNotAMissingContext(t *testing.T) {
	f := setUp(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, createErr := f.Create(ctx, small("1"))
	_, loadErr := f.Load(ctx, "1")
	_, statusErr := f.Status(ctx, "1")
	for call, err := range map[string]error{"Create": createErr, "Load": loadErr, "Status": statusErr, "Delete": f.Delete(ctx, "1")} {
		if !errors.Is(err, context.Canceled) || errors.Is(err, appcontext.ErrNotFound) {
			t.Errorf("%s gave %v", call, err)
		}
	}
}

// An orchestrator has its own client-go, and protos whose names would clash with ours at start-up.
func TestImportsNeitherKubernetesNorOurProtos(t *testing.T) {
	t.Parallel()
	out, err := exec.CommandContext(t.Context(), "go", "list", "-deps", ".").Output()
	if err != nil || !strings.Contains(string(out), "go.etcd.io/etcd/client/v3") {
		t.Fatalf("go list: %v\n%s", err, out)
	}
	for path := range strings.FieldsSeq(string(out)) {
		for _, banned := range []string{"k8s.io/", "github.com/mcsync/mcsync/proto", "go.etcd.io/etcd/server"} {
			if strings.HasPrefix(path, banned) {
				t.Errorf("the package imports %s", path)
			}
		}
	}
}
