package rsync

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/store/seal"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

const rotated = "key rotation is complete"

// keyed has a key for each letter.
func keyed(letters string) func(*Config) {
	return func(c *Config) {
		c.Keys = nil
		for _, letter := range []byte(letters) {
			c.Keys = append(c.Keys, bytes.Repeat([]byte{letter}, seal.KeySize))
		}
	}
}

// withKeys makes another server on the same etcd, and does not run it.
func (w *world) withKeys(letters string) (_ *world, err error) {
	other, config := *w, w.config
	keyed(letters)(&config)
	other.Synchronizer, err = New(w.Context(), config)
	return &other, err
}

func (w *world) join(letters string) *world {
	w.Helper()
	other := must(w.withKeys(letters))(w)
	other.reviser.Timeout = giveUp
	other.start()
	return other
}

func (w *world) comesToLog(text string) {
	w.Helper()
	te.Eventually(w, "the log to say "+text, func() error {
		if !strings.Contains(w.logText(), text) {
			return errors.New("it does not")
		}
		return nil
	})
}

// sealedBy lists the places of the encrypted values, by their keys' ids.
func (w *world) sealedBy() map[string][]string {
	places, all := map[string][]string{}, w.keys("/")
	for _, place := range slices.Sorted(maps.Keys(all)) {
		if seal.Sealed([]byte(all[place])) {
			id := strings.Split(all[place], ":")[2]
			places[id] = append(places[id], place)
		}
	}
	return places
}

func (w *world) spec(name string) ClusterSpec {
	return ClusterSpec{Name: name, Kubeconfig: must(os.ReadFile(w.relay.WriteKubeconfig(w.TempDir(), name)))(w)}
}

var vault = folder{
	"app.yaml": `
params: {password: {secret: true}}
apps: [{name: db, clusters: [c1], plans: {deploy: [{apply: [secret.yaml, config.yaml]}]}}]`,
	"secret.yaml": te.Secret("s", "${{ params.password }}"),
	"config.yaml": te.ConfigMap("c", "login ${{ params.password }}"),
}

func TestAKeyIsRotatedBesideARunAndThenDropped(t *testing.T) {
	t.Parallel()
	old := newWorld(t, keyed("ab"))
	must(old.AddCluster(t.Context(), old.spec("paris")))(t)
	old.deployed(vault, "password=the-first-one")
	old.deployed(vault, "password=the-second-one")
	old.stop()

	// This server has the old key first and takes no work, so the run below stays in one hand.
	var w *world
	var run Context
	var held gate
	var conn cluster.Conn
	var before map[string][]string
	err := old.store.WithSession(t.Context(), "the old server", func(life context.Context, session *store.Session) error {
		must(session.Enlist(life))(t)
		w = old.join("ba")
		w.comesToLog("the old server")
		if _, err := w.withKeys("b"); !errors.Is(err, seal.ErrKey) || len(w.keys("/mcsync/retired/")) > 0 {
			t.Errorf("the old key was let go while a server encrypts with it: %v", err)
		}
		held = w.hold(w.relay, http.MethodPatch, "s")
		run = w.deploy(vault, "password=the-third-one")
		w.await(held.reached, "the run to be under way")
		conn, before = must(w.clusters.Connect(cluster.Target{Name: "paris"}))(t), w.sealedBy()
		w.logs.Reset()
		return nil
	})
	must(0, err)(t)
	w.comesToLog(rotated)
	held.open()
	w.ends(run, ac.Instantiated)
	if after := w.sealedBy(); len(before) != 2 || len(after) != 1 {
		t.Errorf("the values were encrypted as %v, and now are as %v", before, after)
	}
	if log := w.logText(); strings.Contains(log, "run started") {
		t.Errorf("a run was begun again:\n%s", log)
	}
	must(w.LabelCluster(t.Context(), "paris", map[string]string{"seen": "yes"}, nil))(t)
	if must(w.clusters.Connect(cluster.Target{Name: "paris"}))(t) != conn {
		t.Error("the connection to a cluster was broken")
	}
	w.stop()

	w = w.join("b")
	w.ends(must(w.Rollback(t.Context(), "shop", RollbackOptions{To: 1}))(t), ac.Instantiated)
	if live := fmt.Sprint(w.object("ConfigMap", "c")); !strings.Contains(live, "the-first-one") {
		t.Errorf("after the rollback the cluster has %s", live)
	}
	if clusters, _, err := w.ListClusters(t.Context(), ClusterQuery{Selector: "seen=yes", PageSize: 1}); err != nil || len(clusters) != 1 || clusters[0].Reason != "" {
		t.Errorf("got %+v, %v", clusters, err)
	}
}

func TestAServerThatMissedARotationEncryptsNothing(t *testing.T) {
	t.Parallel()
	// It has no lease, like one that was frozen.
	frozen := newIdleWorld(t, keyed("ab"))
	frozen.apply("early", app("db", "c1", te.Secret("s", "the-first-one")))
	standing := must(frozen.store.FindName(t.Context(), "early"))(t)
	w := frozen.join("ba")
	w.comesToLog(rotated)

	tree := w.tree(app("db", "c1", te.Secret("s", "the-second-one")))
	_, applying := frozen.ApplyTree(t.Context(), "late", tree, ApplyOptions{})
	_, adding := frozen.AddCluster(t.Context(), w.spec("paris"))
	_, starting := w.withKeys("ab")
	for _, err := range []error{applying, adding, starting} {
		if err == nil || !strings.Contains(err.Error(), "has been retired") {
			t.Errorf("got %v", err)
		}
	}
	if _, err := frozen.store.WriteDraft(t.Context(), standing.Lineage, store.Content{Tree: tree}, nil, state.Rollback{}); err == nil {
		t.Error("a call that began before the rotation wrote after it")
	}
	frozen.start()
	w.comesToLog("has been retired")
	if sealed := w.sealedBy(); len(sealed) != 1 {
		t.Errorf("the values are encrypted as %v", sealed)
	}
}

func TestAServerThatLostItsLeaseDuringARotationSaysWhyItStaysIdle(t *testing.T) {
	t.Parallel()
	w := newWorld(t, keyed("ab"))
	w.comesToLog("needs only the first key")
	etcd := w.config.Etcd
	// This is what it finds when it thaws.
	must(0, seal.Retire(t.Context(), etcd, nil, must(seal.Enrolled(t.Context(), etcd))(t)))(t)
	for _, lease := range must(etcd.Leases(t.Context()))(t).Leases {
		must(etcd.Revoke(t.Context(), lease.ID))(t)
	}
	w.comesToLog("has been retired")
}

func TestAServerWithAnOlderKeyFirstUndoesNothing(t *testing.T) {
	t.Parallel()
	w := newIdleWorld(t, keyed("ab"))
	must(w.withKeys("ba"))(t)
	w.start()
	w.comesToLog("a newer key is in use")
	if retired := w.keys("/mcsync/retired/"); len(retired) > 0 {
		t.Errorf("it retired %v", retired)
	}
}

func TestWhatWasStoredWithoutAKeyIsEncryptedByTheFirst(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.deployed(vault, "password=the-first-one")
	w.stop()
	w.put("/mcsync/cluster/kubeconfig/byhand", "not from mcsync")

	w = w.join("a")
	w.comesToLog("is now encrypted")
	for place, value := range w.keys("/") {
		secret := strings.HasPrefix(place, ac.ManifestPrefix) || strings.HasPrefix(place, "/mcsync/key/") || strings.HasPrefix(place, seal.DigestKeyPrefix) ||
			strings.HasPrefix(place, "/mcsync/plan/") && strings.HasSuffix(place, "/c1/")
		if seal.Sealed([]byte(value)) != secret {
			t.Errorf("%s is %.40q", place, value)
		}
	}
	w.deployed(vault, "password=the-second-one")
	w.ends(must(w.Rollback(t.Context(), "shop", RollbackOptions{}))(t), ac.Instantiated)
}
