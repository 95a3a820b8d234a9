package server_test

import (
	"errors"
	"io"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/proto/readynotify"
)

type alertStream = grpc.ServerStreamingClient[readynotify.Notification]

// collect writes a cluster's collected status.
func (f *fixture) collect(id ac.ID, app, cluster string) {
	f.Helper()
	must(f.etcd.Client.Put(f.Context(), ac.Path{App: app, Cluster: cluster}.Key(id)+"status/", `"{}"`))(f)
}

// alert returns once the server has the subscription, or has refused it.
func (f *fixture) alert(client, id string) alertStream {
	f.Helper()
	stream := must(readynotify.NewReadyNotifyClient(f.conn).Alert(f.Context(), &readynotify.Topic{ClientName: client, AppContext: id}))(f)
	must(stream.Header())(f)
	return stream
}

func (f *fixture) alerted(stream alertStream, app, cluster string) {
	f.Helper()
	if got := must(stream.Recv())(f); got.GetApp() != app || got.GetCluster() != cluster {
		f.Fatalf("got %v, want %s on %s", got, app, cluster)
	}
}

func TestAlertTellsOfCollectedStatusesAlone(t *testing.T) {
	f := start(t)
	f.write("1", ac.App{Name: "web"})
	for _, id := range []string{"404", "", "1/app/web"} {
		_, err := f.alert("dcm", id).Recv()
		expect(t, err, codes.NotFound, "context")
	}
	f.collect("1", "web", "east")
	stream := f.alert("dcm", "1")
	f.alerted(stream, "web", "east")

	north := ac.Path{App: "web", Cluster: "north"}
	for _, key := range []string{
		north.StatusKey("1"), north.ObservedKey("1"), north.Key("1") + "readystatus/", north.Key("10") + "status/",
		north.Key("1") + "resource/a/status/", "/context/1/app/web/status/", "/context/1/app/web/other/north/status/",
	} {
		must(f.etcd.Client.Put(t.Context(), key, "{}"))(t)
	}
	f.collect("1", "web", "west")
	f.alerted(stream, "web", "west")
	must(f.etcd.Client.Delete(t.Context(), "/context/1/app/web/cluster/east/status/"))(t)
	f.alerted(stream, "web", "east")

	must(f, f.store.Delete(t.Context(), "1"))(t)
	_, err := stream.Recv()
	expect(t, err, codes.NotFound, `"1"`)
}

func TestUnsubscribeEndsOnlyThatClientsStreamsForTheContext(t *testing.T) {
	f := start(t)
	f.write("1")
	f.write("2")
	ended := []alertStream{f.alert("dcm", "1"), f.alert("dcm", "1")}
	otherClient, otherContext := f.alert("dtc", "1"), f.alert("dcm", "2")
	for range 2 {
		must(readynotify.NewReadyNotifyClient(f.conn).Unsubscribe(t.Context(), &readynotify.Topic{ClientName: "dcm", AppContext: "1"}))(t)
	}
	for _, stream := range ended {
		if got, err := stream.Recv(); !errors.Is(err, io.EOF) {
			t.Errorf("got %v, %v; want a clean end", got, err)
		}
	}
	f.collect("1", "web", "east")
	f.collect("2", "db", "west")
	f.alerted(otherClient, "web", "east")
	f.alerted(otherContext, "db", "west")
}
