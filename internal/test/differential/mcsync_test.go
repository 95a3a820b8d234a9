package differential

import (
	"context"
	"errors"
	"io"
	"sync"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/source"
	"github.com/mcsync/mcsync/internal/test/testenv"
	"github.com/mcsync/mcsync/rsync"
)

// giveUp only ends a step that would hang; nothing is asserted by it.
const giveUp = 2 * time.Minute

const application = "shop"

// deployer is mcsync, with an etcd of its own and one cluster. Its methods wait for
// the end of the run, and return its failure. A request that is refused fails the test.
type deployer struct {
	*trial
	synchronizer *rsync.Synchronizer
	store        *appcontext.Store
	namespace    string
	// revision is the one that the last apply or rollback made.
	revision int64
}

func newDeployer(tr *trial, relay *testenv.Relay, namespace string) *deployer {
	dir, etcd := tr.TempDir(), testenv.Etcd(tr)
	relay.WriteKubeconfig(dir, "c1")
	log := logrus.New()
	log.SetOutput(io.Discard)
	s := must(rsync.New(tr.Context(), rsync.Config{Etcd: etcd.Client, KubeconfigDir: dir, Log: log, KeepRevisions: 100}))(tr)
	var running sync.WaitGroup
	running.Go(func() { s.Run(tr.Context()) })
	tr.Cleanup(running.Wait)
	return &deployer{trial: tr, synchronizer: s, store: appcontext.NewStore(etcd.Client), namespace: namespace}
}

// apply deploys the app "web", whose path is a key of the app file and names some of the files.
func (d *deployer) apply(path string, files folder) error {
	files["app.yaml"] = "{apiVersion: mcsync/v1, kind: CompositeApp, name: " + application + ", apps: [{name: web, clusters: [c1], " + path + "}]}"
	bundle, _, err := source.Load(d.Context(), []string{files.write(d) + "/app.yaml"}, nil, source.Flags{Namespace: d.namespace})
	if err != nil {
		d.Fatal(err)
	}
	return d.await(must(d.synchronizer.ApplyBundle(d.Context(), rsync.Bundle(*bundle), rsync.ApplyOptions{}))(d))
}

func (d *deployer) rollBack(to int64) error {
	return d.await(must(d.synchronizer.Rollback(d.Context(), application, rsync.RollbackOptions{To: to}))(d))
}

func (d *deployer) uninstall(options rsync.UninstallOptions) error {
	return d.await(must(d.synchronizer.Uninstall(d.Context(), application, options))(d))
}

func (d *deployer) await(run rsync.Context) error {
	d.revision = run.Revision
	ctx, cancel := context.WithTimeout(d.Context(), giveUp)
	defer cancel()
	for report, err := range d.store.Watch(ctx, run.ID, appcontext.WatchOptions{}) {
		switch status := report.Status; {
		case err != nil:
			d.Fatalf("waiting for the end of mcsync's run: %v", err)
		case status.Run < run.Status.Run || !status.State.Final():
		case status.State == appcontext.Failed:
			return errors.New(status.Message)
		default:
			return nil
		}
	}
	d.Fatal("the watch ended before mcsync's run did")
	return nil
}
