package faults

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"
	"k8s.io/client-go/dynamic"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/test/faults/history"
	"github.com/mcsync/mcsync/internal/test/testenv"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

const (
	requestTimeout = 3 * time.Second
	etcdQuota      = 16 << 20
	// canary begins every Secret's value. Its length divides by three, so it shows in base64 too.
	canary = "canary-7f3a9"
)

// workload is what the clients deploy.
type workload string

const (
	// manifests are ConfigMaps, Secrets and Jobs, which lineages share and someone meddles with.
	manifests workload = "manifests"
	// charts hold data, and are rolled out and renamed.
	charts workload = "charts"
)

// aliasOf is a cluster's second name. The replicas have a kubeconfig for it, even if the first name has an agent.
func aliasOf(cluster string) string { return cluster + "-renamed" }

// world is three replicas, their etcd and their clusters, some of which have agents.
type world struct {
	*testing.T
	recorder
	dir, binary, namespace string
	workload               workload
	etcd                   *ensemble
	sites                  []*site
	replicas               []*replica
	agents                 []*agent
	// background has what ends with the test's context.
	background sync.WaitGroup

	// Each trap belongs to the faults of one lane.
	aimAtTask    [lanes]trap[func(c *circuit, sender *replica)]
	aimAtAgent   trap[func(*agent)]
	aimAtTxn     trap[func(r *replica, keys []string)]
	aimAtWrite   trap[func(*replica) fate]
	spoilTxn     trap[func() fate]
	spoilRequest trap[func(*site, history.Write) fate]
}

// newWorld gives the replicas credentials for the first clusters, and the rest an agent each.
func newWorld(t *testing.T, binary string, load workload, direct int) *world {
	clusters := testenv.Clusters(t)
	w := &world{T: t, dir: workDir(t), binary: binary, workload: load, namespace: testenv.Namespace(t, clusters...)}
	t.Cleanup(w.background.Wait)
	w.began, w.history.Secrets = time.Now(), []string{canary, base64.StdEncoding.EncodeToString([]byte(canary))}
	w.history.RequestTimeout, w.history.Aliases = requestTimeout, map[string]string{}
	w.etcd = newEnsemble(t, w.dir, etcdQuota)
	w.background.Go(func() { w.check(w.follow(t.Context(), w.etcd)) })
	for _, c := range clusters {
		admin := must(dynamic.NewForConfig(c.Config))(t)
		s := &site{world: w, name: c.Name, cluster: c, admin: admin, cells: map[history.Object]*cell{}}
		for _, name := range []string{"theirs", "bystander"} {
			s.meddle(history.Object{Cluster: s.name, Kind: "ConfigMap", Name: name}, true)
		}
		if len(w.sites) >= direct {
			s.agent = &agent{name: "agent-" + s.name, cluster: s.name}
			w.agents = append(w.agents, s.agent)
		}
		w.sites = append(w.sites, s)
		w.edit(func(h *history.History) { h.Aliases[aliasOf(s.name)] = s.name })
	}
	keyFile := newKeyFile(t)
	for _, name := range []string{"r1", "r2", "r3"} {
		w.replicas = append(w.replicas, newReplica(w, name, keyFile))
	}
	for _, s := range w.sites[direct:] {
		s.agent.run(w, s)
	}
	return w
}

func newKeyFile(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "key")
	key := base64.StdEncoding.EncodeToString([]byte(rand.Text() + rand.Text())[:32])
	return must(path, os.WriteFile(path, []byte(key), 0o600))(t)
}

// check fails the test from any goroutine, unless it is over.
func (w *world) check(err error) {
	w.Helper()
	if err != nil && w.Context().Err() == nil {
		w.Error(err)
	}
}

// spoil delivers a request whose sender will not hear of it.
func (w *world) spoil(f fate, deliver func()) {
	if f.late == 0 {
		deliver()
		return
	}
	w.background.Go(func() {
		if pause.For(w.Context(), f.late) == nil {
			deliver()
		}
	})
}

// settle waits until every request has been carried out, with nobody asking again.
func (w *world) settle() error {
	return persist(w.Context(), "every run to end", func(ctx context.Context) error {
		resp, err := w.etcd.Get(ctx, "/mcsync/work/", clientv3.WithPrefix())
		if err == nil && len(resp.Kvs) > 0 {
			err = fmt.Errorf("%s is still there", resp.Kvs[0].Key)
		}
		return err
	})
}

// clear uninstalls and deletes everything, as its clients would.
func (w *world) clear(written []ac.ID) error {
	r := w.replicas[0]
	err := persist(w.Context(), "every lineage to go", func(ctx context.Context) error {
		list, err := mcsyncv1.NewContextServiceClient(r.conn.Load()).List(ctx, &mcsyncv1.ListRequest{})
		for _, c := range list.GetContexts() {
			switch err = fmt.Errorf("context %s is %v", c.Id, c.Status); c.Status.State {
			case mcsyncv1.State_STATE_TERMINATING:
			case mcsyncv1.State_STATE_TERMINATED:
				err = errors.Join(err, w.steer(ctx, r, history.Delete, c.Id))
			default:
				err = errors.Join(err, w.steer(ctx, r, history.Uninstall, c.Id))
			}
		}
		return err
	})
	if err != nil {
		return err
	}
	for _, id := range written {
		if err := persist(w.Context(), "the orchestrator's contexts to go", func(ctx context.Context) error {
			_, err := w.etcd.Delete(ctx, id.Key(), clientv3.WithPrefix())
			return err
		}); err != nil {
			return err
		}
	}
	for _, a := range w.agents {
		if err := persist(w.Context(), a.cluster+" to be removed", func(ctx context.Context) error {
			_, err := mcsyncv1.NewClusterServiceClient(r.conn.Load()).RemoveCluster(ctx, &mcsyncv1.RemoveClusterRequest{Name: a.cluster})
			return err
		}); err != nil {
			return err
		}
	}
	// A server sweeps when it starts, and then only every hour.
	w.check(r.died())
	r.kill()
	err = r.start(w)
	// The checker reports the keys that outlast this.
	patience, cancel := context.WithTimeout(w.Context(), 30*time.Second)
	defer cancel()
	for left := true; left && err == nil && pause.For(patience, 200*time.Millisecond) == nil; {
		err = w.upToDate()
		w.edit(func(h *history.History) { left = len(history.LeftKeys(h)) > 0 })
	}
	return err
}

func (w *world) upToDate() error {
	return persist(w.Context(), "the history", func(ctx context.Context) error {
		_, err := w.catchUp(ctx, w.etcd)
		return err
	})
}

// conclude completes the history, and saves it.
func (w *world) conclude() *history.History {
	logs := map[string]string{}
	end := func(name, log string, p *process) {
		w.check(p.died())
		p.kill()
		text := must(os.ReadFile(log))(w)
		if bytes.Contains(text, []byte("DATA RACE")) || bytes.Contains(text, []byte("panic: ")) {
			w.Errorf("%s shows a panic or a data race", log)
		}
		logs[name] = string(text)
	}
	for _, r := range w.replicas {
		end(r.name, r.log, r.process)
	}
	for _, a := range w.agents {
		end(a.name, a.log, a.process)
	}
	// Writes that were held back land, and every transaction is then among the changes.
	_ = pause.For(w.Context(), requestTimeout)
	w.check(w.upToDate())
	var h history.History
	w.edit(func(live *history.History) { h = *live })
	h.Logs = logs
	for _, s := range w.sites {
		h.Left = append(h.Left, s.left()...)
	}
	w.check(os.WriteFile(filepath.Join(w.dir, "history.json"), must(json.Marshal(h))(w), 0o600))
	return &h
}
