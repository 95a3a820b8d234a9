package appcontext_test

import (
	"context"
	"log"
	"os"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/store/etcd"
)

func must[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}

// connect starts an empty etcd for one example, and stands for clientv3.New.
func connect() (client *clientv3.Client, disconnect func()) {
	dir := must(os.MkdirTemp("", "mcsync-example-"))
	server := must(etcd.Embed(context.Background(), etcd.EmbedConfig{Dir: dir, Listen: "127.0.0.1:0", NoSync: true}))
	client = must(etcd.Dial(context.Background(), etcd.Config{Endpoints: []string{server.Endpoint()}}))
	return client, func() {
		client.Close()
		server.Close()
		os.RemoveAll(dir)
	}
}

// connectToShop is connect, with the context "shop" created.
func connectToShop() (client *clientv3.Client, disconnect func()) {
	client, disconnect = connect()
	web := []appcontext.Resource{{Name: "web+Service", Manifest: "…"}, {Name: "web+Deployment", Manifest: "…"}}
	must(appcontext.NewStore(client).Create(context.Background(), &appcontext.Tree{
		ID:   "shop",
		Meta: appcontext.Meta{CompositeApp: "shop", Version: "v1"},
		Apps: []appcontext.App{{Name: "web", Clusters: []appcontext.Cluster{{Name: "edge+paris", Resources: web}, {Name: "edge+rome", Resources: web}}}},
	}))
	return client, disconnect
}

func setStatus(client *clientv3.Client, path appcontext.Path, status appcontext.Status) {
	must(client.Put(context.Background(), path.StatusKey("shop"), status.Encode(appcontext.DialectDefault)))
}

// failInRome writes what a server would for an install that one cluster refuses.
func failInRome(client *clientv3.Client) {
	denied := appcontext.Status{State: appcontext.Failed, Reason: appcontext.ReasonDenied, Message: "Deployment default/web: exceeded quota"}
	setStatus(client, appcontext.Path{App: "web", Cluster: "edge+paris", Resource: "web+Deployment"}, appcontext.Status{State: appcontext.Applied})
	setStatus(client, appcontext.Path{App: "web", Cluster: "edge+rome", Resource: "web+Deployment"}, denied)
	denied.Message = "web on edge+rome: " + denied.Message
	setStatus(client, appcontext.Path{}, denied)
}
