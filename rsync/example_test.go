package rsync_test

import (
	"context"
	"fmt"
	"log"
	"sync"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/rsync"
)

// A program runs the synchronizer itself, applies one object to the cluster whose
// kubeconfig is kubeconfigs/paris.yaml, and follows the run to its end.
func Example() {
	if err := deploy(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func deploy(ctx context.Context) error {
	etcd, err := clientv3.NewFromURL("127.0.0.1:2379")
	if err != nil {
		return err
	}
	defer etcd.Close()
	s, err := rsync.New(ctx, rsync.Config{Etcd: etcd, KubeconfigDir: "kubeconfigs"})
	if err != nil {
		return err
	}
	var running sync.WaitGroup
	defer running.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	running.Go(func() { s.Run(ctx) })

	settings := appcontext.Resource{Name: "settings+ConfigMap", Manifest: "{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}"}
	paris := appcontext.Cluster{Name: "paris", Resources: []appcontext.Resource{settings}}
	tree := &appcontext.Tree{Apps: []appcontext.App{{Name: "web", Clusters: []appcontext.Cluster{paris}}}}
	accepted, err := s.ApplyTree(ctx, "shop", tree, rsync.ApplyOptions{})
	if err != nil {
		return err
	}
	for report, err := range appcontext.NewStore(etcd).Watch(ctx, accepted.ID, appcontext.WatchOptions{Depth: appcontext.LevelContext}) {
		if err != nil {
			return err
		}
		if status := report.Status; status.Run >= accepted.Status.Run && status.State.Final() {
			fmt.Println(status.State, status.Message)
			break
		}
	}
	return nil
}
