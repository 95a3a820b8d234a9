package appcontext_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
)

// meddler calls before ahead of each transaction, with its number from 1.
type meddler struct {
	clientv3.KV
	txns   int
	before func(txn int)
}

func (m *meddler) Txn(ctx context.Context) clientv3.Txn {
	m.txns++
	m.before(m.txns)
	return m.KV.Txn(ctx)
}

// meddled is a second store on the fixture's etcd, which cannot watch.
func (f fixture) meddled(before func(txn int)) *appcontext.Store {
	client := clientv3.NewCtxClient(f.t.Context())
	client.KV = &meddler{KV: f.etcd, before: before}
	return appcontext.NewStore(client)
}

// large has n resources of one size after the resource a.
func large(id appcontext.ID, n, size int) *appcontext.Tree {
	tree := small(id)
	cluster := &tree.Apps[0].Clusters[0]
	for i := range n {
		cluster.Resources = append(cluster.Resources, appcontext.Resource{Name: fmt.Sprint(i), Manifest: strings.Repeat("x", size)})
	}
	return tree
}

func TestCreatePastEtcdsLimits(t *testing.T) {
	for name, tree := range map[string]*appcontext.Tree{"operations": large("1", 4100, 1), "size": large("1", 2, 1400<<10)} {
		t.Run(name, func(t *testing.T) {
			f := setUp(t)
			txns := 0
			_, err := f.meddled(func(txn int) {
				txns = txn
				if _, err := f.Status(t.Context(), "1"); !errors.Is(err, appcontext.ErrNotFound) {
					t.Errorf("before transaction %d, Status gave %v", txn, err)
				}
			}).Create(t.Context(), tree)
			if err != nil || txns < 3 {
				t.Fatalf("took %d transactions: %v", txns, err)
			}
			equal(t, "tree", f.load("1"), tree)
		})
	}
}

func TestCancelledCreateLeavesNothing(t *testing.T) {
	f := setUp(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := f.meddled(func(txn int) {
		if txn == 3 {
			if _, err := f.Load(t.Context(), "1"); !errors.Is(err, appcontext.ErrNotFound) {
				t.Errorf("Load of half a tree gave %v", err)
			}
			cancel()
		}
	}).Create(ctx, large("1", 2, 600<<10))
	if left := f.dump("/"); !errors.Is(err, context.Canceled) || len(left) > 0 {
		t.Errorf("got %v, and %d keys are left", err, len(left))
	}
}

func TestTwoCreatorsDoNotMix(t *testing.T) {
	f := setUp(t)
	rival := large("1", 1, 1)
	_, err := f.meddled(func(txn int) {
		if _, err := f.Create(t.Context(), rival); txn == 1 && err != nil {
			t.Fatal(err)
		}
	}).Create(t.Context(), small("1"))
	if !errors.Is(err, appcontext.ErrExists) {
		t.Errorf("the later creator got %v", err)
	}
	equal(t, "tree", f.load("1"), rival)

	rival.ID = "2"
	_, err = f.meddled(func(txn int) {
		if txn == 2 {
			if _, err := f.Create(t.Context(), rival); !errors.Is(err, appcontext.ErrExists) {
				t.Errorf("a creator in the middle of another got %v", err)
			}
		}
	}).Create(t.Context(), small("2"))
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "tree", f.load("2"), small("2"))
}

func TestCreatePicksAnID(t *testing.T) {
	f := setUp(t)
	tree := small("")
	tree.Apps[0].Policy = appcontext.Policy{TakeOver: true, Recreate: true}
	first, second := f.create(tree), f.create(tree)
	if first == second || tree.ID != "" {
		t.Errorf("got the ids %q and %q, and the tree now has %q", first, second, tree.ID)
	}
	tree.ID = second
	equal(t, "tree", f.load(second), tree)
}

func TestSharedManifests(t *testing.T) {
	f := setUp(t)
	const key = appcontext.ManifestPrefix + "shop/abc"
	sharing := func(id appcontext.ID, manifest string) *appcontext.Tree {
		tree := large(id, 2, 1)
		for _, resource := range tree.Resources() {
			resource.Manifest, resource.ManifestKey = manifest, key
		}
		return tree
	}

	_, err := f.Load(t.Context(), f.create(sharing("1", "")))
	wantMalformed(t, "a reference to nothing", err, key)

	equal(t, "tree", f.load(f.create(sharing("2", "kind: Job"))), sharing("2", "kind: Job"))
	equal(t, "reference", f.dump("/context/2/")[c1+"resource/a/"], `{"ManifestKey":"`+key+`"}`)
	if err := f.Delete(t.Context(), "2"); err != nil {
		t.Fatal(err)
	}
	equal(t, "tree that only refers", f.load("1"), sharing("1", "kind: Job"))
}

func TestCreateRefusesBeforeWriting(t *testing.T) {
	f := setUp(t)
	type (
		tree     = appcontext.Tree
		cluster  = appcontext.Cluster
		resource = appcontext.Resource
	)
	const root, a, shared = "/context/1/", "/context/1/" + c1 + "resource/a/", appcontext.ManifestPrefix + "x"
	for name, c := range map[string]struct {
		change func(*tree, *cluster)
		key    string
	}{
		"slash in the id":        {func(t *tree, _ *cluster) { t.ID = "1/x" }, root + "x/"},
		"slash in the status id": {func(t *tree, _ *cluster) { t.StatusID = "1/x" }, root + "statusappctxid/"},
		"app without a name":     {func(t *tree, _ *cluster) { t.Apps[0].Name = "" }, root},
		"reserved name":          {func(t *tree, _ *cluster) { t.Apps[0].Name = "instruction" }, root + "app/instruction/"},
		"app twice":              {func(t *tree, _ *cluster) { t.Apps = append(t.Apps, t.Apps[0]) }, root + "app/web/"},
		"unprintable name":       {func(_ *tree, c *cluster) { c.Name = "a\n" }, root + "app/web/cluster/a\n/"},
		"resource twice":         {func(_ *tree, c *cluster) { c.Resources = append(c.Resources, c.Resources[0]) }, a},
		"manifest too large":     {func(_ *tree, c *cluster) { c.Resources[0].Manifest = strings.Repeat("x", 3<<19) }, a},
		"manifest not UTF-8":     {func(_ *tree, c *cluster) { c.Resources[0].Manifest = "caf\xe9" }, a},
		"foreign manifest key":   {func(_ *tree, c *cluster) { c.Resources[0].ManifestKey = "/registry/x" }, a},
		"two hooks of one name": {func(_ *tree, c *cluster) {
			c.Resources, c.Hooks = nil, map[string][]resource{"pre-install": {{Name: "a", Manifest: "1"}}, "pre-delete": {{Name: "a", Manifest: "2"}}}
		}, a},
		"two manifests under one key": {func(_ *tree, c *cluster) {
			c.Resources = []resource{{Name: "a", Manifest: "1", ManifestKey: shared}, {Name: "b", Manifest: "2", ManifestKey: shared}}
		}, shared},
	} {
		bad := small("1")
		c.change(bad, &bad.Apps[0].Clusters[0])
		_, err := f.Create(t.Context(), bad)
		wantMalformed(t, name, err, c.key)
	}
	equal(t, "keys", f.dump("/"), map[string]string{})
}
