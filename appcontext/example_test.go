package appcontext_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"sync"

	"github.com/mcsync/mcsync/appcontext"
)

// An orchestrator builds a tree and stores it. It then passes the id to a server's InstallApp.
func Example() {
	ctx := context.Background()
	client, disconnect := connect() // a *clientv3.Client
	defer disconnect()
	store := appcontext.NewStore(client)

	resources := []appcontext.Resource{{
		Name:     "greeting+ConfigMap",
		Manifest: "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: greeting}\ndata: {text: hello}\n",
	}}
	id, err := store.Create(ctx, &appcontext.Tree{
		ID:   "hello", // or empty, for a random one
		Meta: appcontext.Meta{CompositeApp: "hello", Version: "v1"},
		Apps: []appcontext.App{{
			Name: "web",
			Clusters: []appcontext.Cluster{
				{Name: "edge+paris", Resources: resources},
				{Name: "edge+rome", Resources: resources},
			},
		}},
	})
	if err != nil {
		log.Panic(err)
	}

	status, err := store.Status(ctx, id)
	if err != nil {
		log.Panic(err)
	}
	fmt.Println(id, "is", status.State)
	// Output: hello is Created
}

func ExampleStore_Load() {
	client, disconnect := connectToShop()
	defer disconnect()

	tree, err := appcontext.NewStore(client).Load(context.Background(), "shop")
	if err != nil {
		log.Panic(err)
	}
	fmt.Println(tree.Meta.CompositeApp, tree.Meta.Version)
	for _, app := range tree.Apps {
		for _, cluster := range app.Clusters {
			fmt.Printf("%s has %d resources on %s\n", app.Name, len(cluster.Resources), cluster.Name)
		}
	}
	// Output:
	// shop v1
	// web has 2 resources on edge+paris
	// web has 2 resources on edge+rome
}

func ExampleTree_Resources() {
	tree := appcontext.Tree{Apps: []appcontext.App{
		{Name: "db", Clusters: []appcontext.Cluster{
			{Name: "core+lyon", Resources: []appcontext.Resource{{Name: "db+Secret"}, {Name: "db+StatefulSet"}}},
		}},
		{Name: "web", Clusters: []appcontext.Cluster{
			{Name: "edge+paris", Resources: []appcontext.Resource{{Name: "web+Deployment"}}},
		}},
	}}
	for path, resource := range tree.Resources() {
		fmt.Printf("%s on %s: %s\n", path.App, path.Cluster, resource.Name)
	}
	// Output:
	// db on core+lyon: db+Secret
	// db on core+lyon: db+StatefulSet
	// web on edge+paris: web+Deployment
}

func ExampleStore_Delete() {
	ctx := context.Background()
	client, disconnect := connectToShop()
	defer disconnect()
	store := appcontext.NewStore(client)

	if err := store.Delete(ctx, "shop"); err != nil {
		log.Panic(err)
	}
	if _, err := store.Load(ctx, "shop"); errors.Is(err, appcontext.ErrNotFound) {
		fmt.Println(err)
	}
	// Output: context "shop": not found
}

// Find out what failed, and why.
func ExampleStore_Query() {
	client, disconnect := connectToShop()
	defer disconnect()
	failInRome(client) // plays the server

	report, err := appcontext.NewStore(client).Query(context.Background(), "shop", appcontext.Query{
		States: []appcontext.State{appcontext.Failed},
	})
	if err != nil {
		log.Panic(err)
	}
	fmt.Println("shop is", report.Status.State)
	for _, e := range report.Entries {
		if e.Path.Level() == appcontext.LevelResource {
			fmt.Printf("%s on %s is %s: %s\n", e.Path.Resource, e.Path.Cluster, e.Status.Reason, e.Status.Message)
		}
	}
	// Output:
	// shop is Failed
	// web+Deployment on edge+rome is Denied: Deployment default/web: exceeded quota
}

// Wait for the end of a run.
func ExampleStore_Watch() {
	client, disconnect := connectToShop()
	defer disconnect()
	var server sync.WaitGroup
	defer server.Wait()
	server.Go(func() { failInRome(client) })

	for report, err := range appcontext.NewStore(client).Watch(context.Background(), "shop", appcontext.WatchOptions{Depth: appcontext.LevelContext}) {
		if err != nil {
			log.Panic(err)
		}
		if status := report.Status; status.State.Final() {
			fmt.Printf("%s (%s): %s\n", status.State, status.Reason, status.Message)
			break
		}
	}
	// Output: Failed (Denied): web on edge+rome: Deployment default/web: exceeded quota
}

func ExamplePath_StatusKey() {
	path := appcontext.Path{App: "web", Cluster: "edge+paris", Resource: "web+Service"}
	fmt.Println(path.StatusKey("shop"))
	fmt.Println(appcontext.Path{}.StatusKey("shop"))
	// Output:
	// /context/shop/app/web/cluster/edge+paris/resource/web+Service/status/
	// /context/shop/status/
}
