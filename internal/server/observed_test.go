package server_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/proto"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/server"
	"github.com/mcsync/mcsync/internal/server/wire"
	"github.com/mcsync/mcsync/internal/store/etcd"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/layout"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	v1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

type statusStream = grpc.ServerStreamingClient[v1.WatchStatusResponse]

// observe plays the observer of the context 1. That has had no request, so the server leaves it alone.
func (f *fixture) observe(o ac.Observed, paths ...ac.Path) int64 {
	const id = ac.ID("1")
	f.Helper()
	ops := []clientv3.Op{clientv3.OpPut(layout.Observer(id), `"test"`)}
	for _, path := range paths {
		ops = append(ops, clientv3.OpPut(path.ObservedKey(id), o.Encode()))
		if path.Level() == ac.LevelResource {
			ops = append(ops, clientv3.OpPut(path.StatusKey(id), ac.Status{State: ac.Applied}.Encode(ac.DialectDefault)))
		}
	}
	return must(kv.Write(f.Context(), f.etcd.Client, nil, ops))(f)
}

func webOn(cluster string) ac.Path {
	return ac.Path{App: "web", Cluster: cluster, Resource: "web+Deployment"}
}

// bulky is about as large as a resource's may be.
func bulky(health ac.Health) ac.Observed {
	status := json.RawMessage(`"` + strings.Repeat("x", 63<<10) + `"`)
	return ac.Observed{Health: health, Objects: []ac.ObjectStatus{{Object: "Deployment shop/web", Status: status}}}
}

func healths(entries []*v1.StatusEntry) string {
	var words []string
	for _, e := range entries {
		words = append(words, e.GetCluster()+"="+string(wire.ToHealth(e.GetObserved().GetHealth())))
	}
	return strings.Join(words, " ")
}

// report reads the messages of one moment, and returns them as one.
func (f *fixture) report(stream statusStream) *v1.WatchStatusResponse {
	f.Helper()
	all := must(stream.Recv())(f)
	for all.GetContext() == nil {
		next := must(stream.Recv())(f)
		if all.GetStoreRevision() != 0 || next.GetSnapshot() {
			f.Fatal("a revision or a snapshot came in the middle of a report")
		}
		all.Entries = append(all.Entries, next.GetEntries()...)
		all.Context, all.StoreRevision = next.GetContext(), next.GetStoreRevision()
	}
	return all
}

func (f *fixture) watch(req *v1.WatchStatusRequest) statusStream {
	f.Helper()
	return must(f.WatchStatus(f.Context(), req))(f)
}

func TestStatusShowsHealthAndFiltersByIt(t *testing.T) {
	f := start(t)
	f.write("1")
	f.observe(bulky(ac.Ready), webOn("a"), ac.Path{App: "web", Cluster: "a", Resource: "other"})
	f.observe(bulky(ac.Degraded), webOn("a-b"), ac.Path{})

	got := must(f.GetStatus(t.Context(), &v1.GetStatusRequest{Context: "1", Resource: "web+Deployment"}))(t)
	if healths(got.GetEntries()) != "a=Ready a-b=Degraded" || got.GetContext().GetObserved().GetHealth() != v1.Health_HEALTH_DEGRADED {
		t.Errorf("one resource gave %.500v", got)
	} else if got.GetEntries()[0].GetObserved().GetObjects() != nil {
		t.Error("objects were sent unasked")
	}
	got = must(f.GetStatus(t.Context(), &v1.GetStatusRequest{Context: "1", Healths: []v1.Health{v1.Health_HEALTH_DEGRADED}}))(t)
	if healths(got.GetEntries()) != "a-b=Degraded" {
		t.Errorf("one health gave %.500v", got)
	}
}

func TestLargeStatusesFitADefaultClient(t *testing.T) {
	f := start(t)
	f.write("1")
	var paths []ac.Path
	for i := range 80 {
		paths = append(paths, webOn(fmt.Sprintf("c%02d", i)))
	}
	f.observe(bulky(ac.Ready), paths...)
	whole := func(what string, entries []*v1.StatusEntry) {
		t.Helper()
		if !slices.EqualFunc(entries, paths, func(e *v1.StatusEntry, p ac.Path) bool {
			return wire.ToEntry(e).Path == p && len(e.GetObserved().GetObjects()) == 1
		}) {
			t.Errorf("%s gave %s", what, healths(entries))
		}
	}
	var entries []*v1.StatusEntry
	for req, more := (&v1.GetStatusRequest{Context: "1", Objects: true}), true; more; more = req.GetPageToken() != "" {
		page := must(f.GetStatus(t.Context(), req))(t)
		entries, req.PageToken = append(entries, page.GetEntries()...), page.GetNextPageToken()
	}
	whole("GetStatus", entries)
	whole("WatchStatus", f.report(f.watch(&v1.WatchStatusRequest{Context: "1", Objects: true})).GetEntries())
}

func TestWatchStatusResumes(t *testing.T) {
	f := start(t)
	f.write("1")
	f.observe(ac.Observed{Health: ac.Ready}, webOn("east"), webOn("west"))
	check := func(got *v1.WatchStatusResponse, snapshot bool, want string) {
		t.Helper()
		if got.GetSnapshot() != snapshot || healths(got.GetEntries()) != want {
			t.Fatalf("got %v, want %s with snapshot %t", got, want, snapshot)
		}
	}
	stream := f.watch(&v1.WatchStatusRequest{Context: "1"})
	first := f.report(stream)
	check(first, true, "east=Ready west=Ready")
	revision := f.observe(ac.Observed{Health: ac.Degraded}, webOn("west"))
	change := f.report(stream)
	check(change, false, "west=Degraded")
	if change.GetStoreRevision() != revision {
		t.Errorf("the change of revision %d came as %d", revision, change.GetStoreRevision())
	}

	resume := &v1.WatchStatusRequest{Context: "1", AfterStoreRevision: first.GetStoreRevision()}
	check(f.report(f.watch(resume)), false, "west=Degraded")
	must(f.etcd.Client.Compact(t.Context(), revision))(t)
	check(f.report(f.watch(resume)), true, "east=Ready west=Degraded")
}

func TestANameThatHasMovedOnIsNotResumed(t *testing.T) {
	f := start(t)
	f.applied("shop")
	resumed := func(ref string) (id string, ok bool) {
		first := f.report(f.watch(&v1.WatchStatusRequest{Context: ref}))
		again := f.report(f.watch(&v1.WatchStatusRequest{Context: ref, AfterStoreRevision: first.GetStoreRevision()}))
		return again.GetContext().GetId(), !again.GetSnapshot()
	}
	if _, ok := resumed("shop"); !ok {
		t.Error("a name with one revision was not resumed")
	}
	file := &v1.File{Content: []byte(te.ConfigMap("a", "2"))}
	must(f.Apply(t.Context(), &v1.ApplyRequest{Name: "shop", Apps: []*v1.App{{Name: "web", Clusters: []string{"east"}, Files: []*v1.File{file}}}}))(t)
	id, ok := resumed("shop")
	if ok {
		t.Error("a name with two revisions was resumed")
	}
	if _, ok := resumed(id); !ok {
		t.Error("an id was not resumed")
	}
}

func TestAClientThatNeverReadsHoldsBackNobody(t *testing.T) {
	f := start(t)
	f.write("1")
	req := &v1.WatchStatusRequest{Context: "1", Objects: true}
	idle, reading := f.watch(req), f.watch(req)
	f.report(idle)
	f.report(reading)
	// Together these are more than gRPC's largest window for a stream, 16 MiB.
	const changes = 300
	o := bulky(ac.Progressing)
	for i := range changes {
		o.Message = fmt.Sprint(i)
		f.observe(o, webOn("east"))
		if got := f.report(reading).GetEntries()[0].GetObserved().GetMessage(); got != o.Message {
			t.Fatalf("change %d came as %s", i, got)
		}
	}
	reports := 1
	for f.report(idle).GetEntries()[0].GetObserved().GetMessage() != o.Message {
		reports++
	}
	if reports >= changes {
		t.Errorf("the idle client was sent all %d changes", reports)
	}
}

func TestApplyStoresKindRulesAndDriftPolicy(t *testing.T) {
	f := start(t)
	rules := []ac.KindRule{{Group: "example.com", Kind: "Widget", Ready: "self.status.ok == true"}}
	app := &v1.App{Name: "web", Clusters: []string{"east"}, Files: []*v1.File{{Content: []byte(te.ConfigMap("a", "1"))}}, CorrectDrift: true}
	resp := must(f.Apply(t.Context(), &v1.ApplyRequest{Name: "shop", Apps: []*v1.App{app}, Kinds: wire.FromKindRules(rules)}))(t)
	tree := must(f.store.Load(t.Context(), ac.ID(resp.GetContext().GetId())))(t)
	if !reflect.DeepEqual(tree.Kinds, rules) || !tree.Apps[0].Policy.CorrectDrift {
		t.Errorf("stored %+v and %+v", tree.Kinds, tree.Apps[0].Policy)
	}
}

func TestListShowsWhatGetStatusShows(t *testing.T) {
	f := start(t)
	f.applied("shop")
	te.Eventually(t, "List has the context's health", func() error {
		listed := must(f.List(t.Context(), &v1.ListRequest{}))(t).GetContexts()[0].GetObserved()
		want := must(f.GetStatus(t.Context(), &v1.GetStatusRequest{Context: "shop"}))(t).GetContext().GetObserved()
		if listed == nil || !proto.Equal(listed, want) {
			return fmt.Errorf("listed %v, want %v", listed, want)
		}
		return nil
	})
}

func TestEventsTellOfARunFromItsRequestToItsEnd(t *testing.T) {
	f := start(t)
	f.applied("shop")
	events := must(f.Events(t.Context(), &v1.EventsRequest{Context: "shop"}))(t).GetEvents()
	failed := slices.IndexFunc(events, func(e *v1.Event) bool { return e.GetReason() == "Failed" && e.GetWarning() })
	if failed < 1 || events[0].GetReason() != "Accepted" || events[0].GetRevision() != 1 || events[0].GetTime() == nil {
		t.Errorf("got %v", events)
	}
}

func TestBadKindRulesAreRefused(t *testing.T) {
	f := start(t)
	rules := []ac.KindRule{{Kind: "Widget", Ready: "self.("}}
	apps := []*v1.App{{Name: "web", Clusters: []string{"east"}, Files: []*v1.File{{Content: []byte(te.ConfigMap("a", "1"))}}}}
	_, err := f.Apply(t.Context(), &v1.ApplyRequest{Name: "shop", Apps: apps, Kinds: wire.FromKindRules(rules)})
	expect(t, err, codes.InvalidArgument, "Widget")

	_, err = server.Start(t.Context(), server.Config{Listen: "127.0.0.1:0", Etcd: etcd.Config{Endpoints: []string{f.etcd.Endpoint()}}, Kinds: rules})
	if err == nil || !strings.Contains(err.Error(), "Widget") {
		t.Errorf("Start gave %v", err)
	}
}
