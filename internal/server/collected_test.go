package server

import (
	"errors"
	"slices"
	"testing"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

func TestCollectedChangesCoalesceAndSurviveACompaction(t *testing.T) {
	etcd := testenv.Etcd(t).Client
	check := func(_ any, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	key := func(cluster string) string { return "/context/1/app/web/cluster/" + cluster + "/status/" }
	put := func(clusters ...string) {
		for _, cluster := range clusters {
			check(etcd.Put(t.Context(), key(cluster), `"{}"`))
		}
	}
	w := &collectedWatch{etcd: etcd, id: "1", pending: map[string]appcontext.Path{}, moved: make(chan struct{}, 1)}
	pending := func(want ...string) {
		t.Helper()
		var got []string
		for _, path := range w.take() {
			got = append(got, path.Cluster)
		}
		if !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
	check(etcd.Put(t.Context(), "/context/1/", `"1"`))
	put("changed", "removed", "same")
	first := kv.At(etcd, 0)
	check(nil, w.list(t.Context(), first))
	pending("changed", "removed", "same")

	put("changed", "new")
	check(etcd.Delete(t.Context(), key("removed")))
	check(etcd.Compact(t.Context(), first.Revision()+3))
	if err := w.follow(t.Context(), first.Revision()); !kv.IsMissingRevision(err) {
		t.Fatalf("following from a compacted revision gave %v", err)
	}
	second := kv.At(etcd, 0)
	check(nil, w.list(t.Context(), second))
	pending("changed", "new", "removed")

	// Nobody reads while follow runs, and the deletion ends it.
	put(slices.Repeat([]string{"changed", "new"}, 20)...)
	check(etcd.Delete(t.Context(), "/context/1/"))
	if err := w.follow(t.Context(), second.Revision()); !errors.Is(err, appcontext.ErrNotFound) {
		t.Fatalf("following a deleted context gave %v", err)
	}
	pending("changed", "new")
}
