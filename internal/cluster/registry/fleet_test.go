package registry

import (
	"bytes"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	logtest "github.com/sirupsen/logrus/hooks/test"
	clientv3 "go.etcd.io/etcd/client/v3"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/errclass"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/seal"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestMain(m *testing.M) { te.Main(m) }

// replica is one server's fleet. It counts its reads and writes.
type replica struct {
	*testing.T
	*Registry
	etcd     *te.EtcdServer
	requests *counted
}

type counted struct {
	clientv3.KV
	atomic.Int64
}

func (c *counted) Txn(ctx context.Context) clientv3.Txn {
	c.Add(1)
	return c.KV.Txn(ctx)
}

func (c *counted) Get(ctx context.Context, key string, opts ...clientv3.OpOption) (*clientv3.GetResponse, error) {
	c.Add(1)
	return c.KV.Get(ctx, key, opts...)
}

func newReplica(t *testing.T) replica {
	t.Parallel()
	keys, _ := seal.New(bytes.Repeat([]byte("k"), seal.KeySize))
	log, _ := logtest.NewNullLogger()
	config := Config{Guard: kv.Absent("/migrated"), Dir: t.TempDir(), Keys: keys, RequestTimeout: time.Minute, Log: log}
	return replica{T: t, Registry: &Registry{config: config}, etcd: te.Etcd(t)}.another()
}

// another shares the etcd, the folder and the settings.
func (r replica) another(options ...func(*Config)) replica {
	config := r.config
	r.requests = &counted{KV: r.etcd.Client.KV}
	config.Etcd = &clientv3.Client{KV: r.requests, Watcher: r.etcd.Client.Watcher}
	for _, option := range options {
		option(&config)
	}
	var err error
	r.Registry, err = Open(r.Context(), config)
	r.must(err)
	r.Cleanup(r.Close)
	return r
}

func (r replica) run() replica {
	var running sync.WaitGroup
	running.Go(func() { r.Registry.Run(r.Context()) })
	r.Cleanup(running.Wait)
	return r
}

func (r replica) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r replica) kubeconfig(user string) []byte {
	c := te.Cluster(r).Config
	return kubeconfig(fmt.Sprintf("server: %q, certificate-authority-data: %s", c.Host, base64.StdEncoding.EncodeToString(c.CAData)), user)
}

func (r replica) admin() string { return "token: " + te.Cluster(r).Config.BearerToken }

func (r replica) add(name, user string, labels map[string]string) {
	r.Helper()
	_, err := r.Add(r.Context(), name, r.kubeconfig(user), labels, true)
	r.must(err)
}

func (r replica) file(name string) (remove func()) {
	path := filepath.Join(r.config.Dir, name+".yaml")
	r.must(os.WriteFile(path, r.kubeconfig(r.admin()), 0o600))
	return func() { r.must(os.Remove(path)) }
}

// reaches waits until a cluster fails for a reason or, with none, answers.
func (r replica) reaches(name string, reason ac.Reason, says string) {
	r.Helper()
	te.Eventually(r, fmt.Sprintf("%s to be %q", name, reason), func() error {
		got := &cluster.Fault{}
		if _, err := r.Probe(r.Context(), name); err != nil {
			got = cluster.AsFault(err)
		}
		if got.Reason != reason || !strings.Contains(got.Message, says) {
			return fmt.Errorf("got %s %q", got.Reason, got.Message)
		}
		return nil
	})
}

func (r replica) has(want string) {
	r.Helper()
	if roster, err := r.ClusterSet(r.Context()); err != nil || labelsAndRemovals(roster) != want {
		r.Fatalf("got %v, %v; want %s", roster, err, want)
	}
}

// hears waits on Seen's channel alone.
func (r replica) hears(want string) {
	r.Helper()
	for roster, changed := r.Seen(); labelsAndRemovals(roster) != want; roster, changed = r.Seen() {
		select {
		case <-changed:
		case <-time.After(time.Minute):
			r.Fatalf("got %v, want %s", roster, want)
		}
	}
}

func (r replica) costs(want int64, f func()) {
	r.Helper()
	before := r.requests.Load()
	f()
	if got := r.requests.Load() - before; got != want {
		r.Errorf("that took %d requests, want %d", got, want)
	}
}

func TestARosterSeesEveryWriteWithNoWatch(t *testing.T) {
	a := newReplica(t)
	b := a.another()
	a.add("paris", a.admin(), map[string]string{"tier": "edge"})
	a.file("tokyo")
	b.reaches("paris", "", "")
	_, err := a.Label(t.Context(), "tokyo", map[string]string{"tier": "core"}, nil)
	a.must(err)
	const both = "{map[paris:map[tier:edge] tokyo:map[tier:core]] map[]}"
	b.has(both)
	b.costs(1, func() { b.has(both) })
	b.costs(0, func() { b.reaches("paris", "", ""); b.reaches("tokyo", "", "") })

	a.must(os.RemoveAll(a.config.Dir))
	if roster, err := b.ClusterSet(t.Context()); err == nil {
		t.Errorf("a missing folder gave %v", roster)
	}
	if _, err := b.Remove(t.Context(), "tokyo", nil, true); err == nil {
		t.Error("a missing folder passed for a missing file")
	}
}

func TestConnectionsFollowAnotherReplicasChanges(t *testing.T) {
	a := newReplica(t)
	b := a.another().run()
	a.add("paris", "token: expired", map[string]string{"tier": "edge"})
	b.reaches("paris", ac.ReasonUnauthorized, "")
	a.add("paris", a.admin(), nil)
	b.reaches("paris", "", "")

	conn, err := b.Connect(cluster.Target{Name: "paris"})
	b.must(err)
	_, err = a.Label(t.Context(), "paris", map[string]string{"size": "small"}, nil)
	a.must(err)
	b.hears("{map[paris:map[size:small tier:edge]] map[]}")
	if same, _ := b.Connect(cluster.Target{Name: "paris"}); same != conn {
		t.Error("a label replaced the connection")
	}

	_, err = a.Remove(t.Context(), "paris", nil, false)
	a.must(err)
	ref := cluster.Ref{Version: "v1"}
	ref.Kind, ref.Name = "Namespace", "default"
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	for range conn.Watch(ctx, []cluster.Subject{{Ref: ref}}) {
		continue
	}
	if ctx.Err() != nil {
		t.Error("a removed cluster is still watched")
	}
	b.reaches("paris", ac.ReasonUnknownCluster, "")
	b.costs(0, func() {
		for range 100 {
			b.reaches("paris", ac.ReasonUnknownCluster, "")
		}
	})
}

func TestTheViewSurvivesAnOutageAndACompaction(t *testing.T) {
	a := newReplica(t)
	b := a.another()
	a.add("paris", a.admin(), nil)
	a.add("rome", a.admin(), nil)
	_, err := a.etcd.Client.Compact(t.Context(), a.current().revision)
	a.must(err)
	b.run().hears("{map[paris:map[] rome:map[]] map[]}")

	a.etcd.Stop()
	b.reaches("paris", "", "")
	if _, err := b.Connect(cluster.Target{Name: "oslo"}); err == nil || !cluster.AsFault(err).Transient || cluster.AsFault(err).Reason == ac.ReasonUnknownCluster {
		t.Errorf("with etcd down, got %v", err)
	}
	a.etcd.Start()
	te.Eventually(t, "etcd to answer", func() error { return a.catchUp(t.Context()) })
	a.add("oslo", a.admin(), nil)
	b.hears("{map[oslo:map[] paris:map[] rome:map[]] map[]}")
}

func TestATombstoneLastsUntilTheClusterComesBack(t *testing.T) {
	r := newReplica(t).run()
	remove := func(force bool) error {
		_, err := r.Remove(t.Context(), "paris", []string{"shop"}, force)
		return err
	}
	const gone, there = "{map[] map[paris:true]}", "{map[paris:map[]] map[]}"
	r.add("paris", r.admin(), map[string]string{"tier": "edge"})
	if err := remove(false); !errors.Is(err, errclass.ErrRefused) {
		t.Errorf("got %v", err)
	}
	r.must(remove(true))
	r.has(gone)
	r.add("paris", r.admin(), nil)
	r.has(there)
	r.must(remove(true))

	deleteFile := r.file("paris")
	r.hears(there)
	te.Eventually(t, "the tombstone to go", func() error {
		if r.current().records["paris"].Removed {
			return errors.New("not yet")
		}
		return nil
	})
	deleteFile()
	r.hears("{map[] map[]}")
}

func TestAFileNeverSilentlyTakesARegisteredName(t *testing.T) {
	r := newReplica(t)
	r.add("paris", "token: other", map[string]string{"tier": "edge"})
	r.file("paris")
	r.reaches("paris", ac.ReasonBadCredentials, "both in the registry and in the kubeconfig folder")
	if stays, err := r.Remove(t.Context(), "paris", []string{"shop"}, false); !stays || err != nil {
		t.Errorf("got %v, %v", stays, err)
	}
	r.reaches("paris", "", "")
	r.has("{map[paris:map[tier:edge]] map[]}")
}

func TestAStoredKubeconfigIsSealedAndVettedAtEachUse(t *testing.T) {
	strict := newReplica(t)
	token, program := te.Cluster(t).Config.BearerToken, filepath.Join(t.TempDir(), "login")
	strict.must(os.WriteFile(program, []byte("#!/bin/sh\necho \"status: {token: $1}\"\n"), 0o700))
	r := strict.another(func(c *Config) { c.AllowExec = []string{program} })
	r.add("paris", fmt.Sprintf("exec: {apiVersion: client.authentication.k8s.io/v1beta1, command: %q, args: [%q]}", program, token), nil)
	r.add("rome", r.admin(), nil)
	r.reaches("paris", "", "")
	strict.reaches("paris", ac.ReasonBadCredentials, "--allow-exec")
	r.another(func(c *Config) { c.Keys = nil }).reaches("rome", ac.ReasonBadCredentials, "--key-file")

	all, err := r.etcd.Client.Get(t.Context(), "/", clientv3.WithPrefix())
	r.must(err)
	for _, pair := range all.Kvs {
		if bytes.Contains(pair.Value, []byte(token)) || bytes.Contains(pair.Value, []byte("https")) {
			t.Errorf("%s can be read", pair.Key)
		}
	}
	for name, value := range map[string][]byte{"plain": r.kubeconfig(r.admin()), "moved": r.current().kubeconfigs["rome"].Value} {
		_, err = r.etcd.Client.Put(t.Context(), kubeconfigPrefix+name, string(value))
		r.must(err)
		r.another().reaches(name, ac.ReasonBadCredentials, "encrypted")
	}
}

func TestNoLabelIsLostAndNoneIsWrittenToAMigratedStore(t *testing.T) {
	r := newReplica(t)
	r.add("paris", r.admin(), nil)
	label := func(key string) error {
		_, err := r.Label(t.Context(), "paris", map[string]string{key: ""}, nil)
		return err
	}
	var all sync.WaitGroup
	for _, key := range strings.Fields("a b c d e") {
		all.Go(func() {
			if err := label(key); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	r.costs(1, func() { r.must(label("a")) })
	_, err := r.etcd.Client.Put(t.Context(), "/migrated", "")
	r.must(err)
	if err := label("f"); err == nil || !strings.Contains(err.Error(), "restart the server") {
		t.Errorf("got %v", err)
	}
	r.has("{map[paris:map[a: b: c: d: e:]] map[]}")
}

func TestAProbeWaitsForNoPluginThatHangs(t *testing.T) {
	r := newReplica(t).another(func(c *Config) { c.AllowExec = []string{"sleep *"} })
	r.add("paris", `exec: {apiVersion: client.authentication.k8s.io/v1beta1, command: sleep, args: ["600"]}`, nil)
	r.reaches("paris", ac.ReasonTimeout, "the credential plugin sleep: no answer in 5s")
}

func labelsAndRemovals(fleet ClusterSet) string {
	return fmt.Sprintf("{%v %v}", fleet.Labels, fleet.Removed)
}
