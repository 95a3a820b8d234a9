package server_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"google.golang.org/grpc/codes"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	v1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

func TestWatchListFollowsContextsAsTheyComeChangeAndGo(t *testing.T) {
	f := start(t)
	stream := must(f.WatchList(t.Context(), &v1.WatchListRequest{}))(t)
	if first := must(stream.Recv())(t); len(first.GetContexts()) != 0 || first.GetMore() {
		t.Fatalf("an empty list began with %v", first)
	}
	listed, ids := map[string]string{}, map[string]ac.ID{}
	until := func(want string) {
		t.Helper()
		for strings.Join(slices.Sorted(maps.Values(listed)), ", ") != want {
			last := must(stream.Recv())(t)
			for _, id := range last.GetRemoved() {
				delete(listed, id)
			}
			for _, c := range last.GetContexts() {
				listed[c.GetId()], ids[c.GetName()] = fmt.Sprint(c.GetName(), " ", c.GetRevision(), " ", c.GetStatus().GetReason()), ac.ID(c.GetId())
			}
		}
	}
	f.applied("a")
	f.applied("b")
	until("a 1 UnknownCluster, b 1 UnknownCluster")

	file := &v1.File{Content: []byte(te.ConfigMap("other", "1"))}
	must(f.Apply(t.Context(), &v1.ApplyRequest{Name: "a", Apps: []*v1.App{{Name: "web", Clusters: []string{"east"}, Files: []*v1.File{file}}}}))(t)
	until("a 2 UnknownCluster, b 1 UnknownCluster")

	// None of these touches a lineage.
	must(f.etcd.Client.Put(t.Context(), ac.Path{}.StatusKey(ids["b"]), `{"Status":"Failed","Reason":"Other"}`))(t)
	until("a 2 UnknownCluster, b 1 Other")
	must(f.etcd.Client.Put(t.Context(), ac.Path{}.StatusKey(ids["b"]), "not JSON"))(t)
	until("a 2 UnknownCluster, b 1 Malformed")
	must(f.etcd.Client.Delete(t.Context(), ids["b"].Key()))(t)
	until("a 2 UnknownCluster")

	f.stop()
	for {
		if _, err := stream.Recv(); err != nil {
			expect(t, err, codes.Unavailable, "shutting down")
			return
		}
	}
}

func TestWatchStatusOfOneAppOrCluster(t *testing.T) {
	f := start(t)
	f.applied("shop")
	for want, request := range map[string]*v1.WatchStatusRequest{
		"web/ web/east web/west": {App: "web", Depth: v1.Level_LEVEL_CLUSTER},
		"web/east web2/east":     {Cluster: "east", Depth: v1.Level_LEVEL_CLUSTER},
		"web2/west":              {App: "web2", Cluster: "west"},
		"":                       {App: "web/cluster/east"},
	} {
		request.Context = "shop"
		var places []string
		for _, e := range must(must(f.WatchStatus(t.Context(), request))(t).Recv())(t).GetEntries() {
			places = append(places, e.GetApp()+"/"+e.GetCluster())
		}
		if slices.Sort(places); strings.Join(slices.Compact(places), " ") != want {
			t.Errorf("%v has entries at %q, want %q", request, places, want)
		}
	}

	stream := must(f.WatchStatus(t.Context(), &v1.WatchStatusRequest{Context: "shop", App: "web2", Cluster: "west"}))(t)
	id := ac.ID(must(stream.Recv())(t).GetContext().GetId())
	for _, path := range []ac.Path{{App: "web", Cluster: "west"}, {App: "web2", Cluster: "east"}, {App: "web2", Cluster: "west"}} {
		must(f.etcd.Client.Put(t.Context(), path.StatusKey(id), `{"Status":"Failed","Reason":"Other"}`))(t)
	}
	for changed := false; !changed; {
		for _, e := range must(stream.Recv())(t).GetEntries() {
			if changed = changed || e.GetStatus().GetReason() == "Other"; e.GetApp() != "web2" || e.GetCluster() != "west" {
				t.Fatalf("the watch of web2 on west was sent %v", e)
			}
		}
	}
}
