package store

import (
	"bytes"
	"compress/gzip"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/sirupsen/logrus"
	logtest "github.com/sirupsen/logrus/hooks/test"
	clientv3 "go.etcd.io/etcd/client/v3"
	"go.yaml.in/yaml/v3"
	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/seal"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

const (
	releasedStore    = "../test/e2e/testdata/stores/format1/"
	secondStore      = "../test/e2e/testdata/stores/format2/"
	interruptedStore = "../test/e2e/testdata/interrupted/"
	releasedReaches  = 10
	// releasedBlobs counts the outlines, and the renderings that now list their resources.
	releasedBlobs = 11
	releasedShop  = appcontext.ID("shop-o2ajddpx")
)

func must[T any](v T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
}

// oldStore is an etcd with what the first release wrote.
type oldStore struct {
	*testing.T
	etcd   *clientv3.Client
	keys   seal.Keys
	values map[string]string
}

func newOldStore(t *testing.T) oldStore { return loadStore(t, releasedStore) }

func loadStore(t *testing.T, dir string) oldStore {
	s := oldStore{T: t, etcd: testenv.Etcd(t).Client, values: map[string]string{}}
	s.keys = must(seal.New(must(seal.ReadFile(dir + "key"))(t)...))(t)
	must(0, yaml.Unmarshal(must(os.ReadFile(dir+"etcd.yaml"))(t), &s.values))(t)
	s.reset()
	return s
}

func (s oldStore) reset() {
	must(s.etcd.Delete(s.Context(), "/", clientv3.WithPrefix()))(s.T)
	var puts []clientv3.Op
	for key, value := range s.values {
		puts = append(puts, clientv3.OpPut(key, value))
	}
	must(kv.Write(s.Context(), s.etcd, nil, puts))(s.T)
}

func (s oldStore) dump() map[string]string {
	values := map[string]string{}
	for _, pair := range must(s.etcd.Get(s.Context(), "/", clientv3.WithPrefix()))(s.T).Kvs {
		values[string(pair.Key)] = string(pair.Value)
	}
	return values
}

func (s oldStore) open(etcd clientv3.KV) (*Store, error) {
	return Open(s.Context(), &clientv3.Client{KV: etcd}, appcontext.DialectDefault, s.keys, quiet())
}

func quiet() *logrus.Logger {
	log, _ := logtest.NewNullLogger()
	return log
}

// digests returns those that the old store shows. A fleet's and a token's stay, since they hide no password.
func (s oldStore) digests() (digests []string) {
	for key, value := range s.values {
		if value, _, _ = strings.Cut(value, `"Fleet"`); !strings.HasPrefix(key, "/mcsync/cluster/agent/") {
			digests = append(digests, testenv.DigestsIn(key+" "+value)...)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(digests)))
}

// isWhole checks that no old digest is left, and that everything reads as it did.
func (s oldStore) isWhole(l *Store) {
	s.Helper()
	t, ctx, now := s.T, s.Context(), s.dump()
	if found := testenv.FindDigests(t, now, s.digests()); len(found) > 0 {
		t.Fatal(found)
	}
	// The new keys are the digest key, the reach of each lineage and each recorded revision, and the blobs.
	if len(now) != len(s.values)+1+releasedReaches+releasedBlobs || now[formatKey] != `{"Version":3,"Store":"hpj25g2h"}` {
		t.Fatalf("%d keys have become %d, in the format %s", len(s.values), len(now), now[formatKey])
	}
	for _, name := range []string{"shop", "plain", "suite"} {
		lineage := must(l.FindName(ctx, name))(t).Lineage
		for _, revision := range must(l.History(ctx, lineage))(t) {
			c := must(l.Load(ctx, lineage, revision.Context))(t)
			must(l.Bundle(ctx, lineage.ID, c))(t)
			if !l.IsHead(state.Lineage{ID: lineage.ID, Head: revision}, c) {
				t.Fatalf("revision %d of %s has another digest than its content", revision.Number, name)
			}
		}
		inventory, journal := must(l.Inventory(ctx, lineage.ID, 0))(t), must(l.Journal(ctx, lineage, nil))(t)
		for _, e := range inventory.Entries()["c1"] {
			if key := inventory.key(slot{"c1", e.Identity}); encode(entryValue{e.Placement, e.Receipt}) != s.values[key] {
				t.Fatalf("%s reads %+v", key, e)
			}
		}
		for path, executions := range journal.Executions() {
			if last := executions[len(executions)-1]; last.Rendered != journal.LastApplied(path).Rendered {
				t.Fatalf("the last execution of %v has the rendering %s", path, last.Rendered)
			}
		}
	}
}

func TestTheFirstReleasesStoreIsWholeAfterItsMigration(t *testing.T) {
	s := newOldStore(t)
	s.isWhole(must(s.open(s.etcd))(t))
}

func TestAMigrationFencesOlderServersOffBeforeItChangesARecord(t *testing.T) {
	s := newOldStore(t)
	start := must(s.etcd.Get(t.Context(), formatKey))(t).Header.Revision
	must(s.open(s.etcd))(t)
	for events, err := range kv.Watch(t.Context(), s.etcd, "/", start, clientv3.WithPrefix()) {
		for _, event := range must(events, err)(t) {
			if key := string(event.Kv.Key); key == formatKey && strings.Contains(string(event.Kv.Value), `"Version":3`) {
				return
			} else if !strings.HasPrefix(key, seal.DigestKeyPrefix) {
				t.Fatalf("%s changed while the format was 1", key)
			}
		}
	}
}

func TestNeitherABackupNorAServerWithoutTheKeyMigrates(t *testing.T) {
	s := newOldStore(t)
	must(OpenOffline(t.Context(), s.etcd))(t)
	s.keys = nil
	if _, err := s.open(s.etcd); !errors.Is(err, seal.ErrKey) || !maps.Equal(s.dump(), s.values) {
		t.Errorf("got %v, or the store has changed", err)
	}
}

func TestAMigrationMovesEveryPartOfABlobAndDropsDrafts(t *testing.T) {
	s := newOldStore(t)
	content := make([]byte, 2*partBytes+1)
	must(rand.Read(content))(t)
	var zipped bytes.Buffer
	zip := gzip.NewWriter(&zipped)
	must(zip.Write(content))(t)
	must(0, zip.Close())(t)
	digest := bundle.Digest(content)
	for part, value := range slices.Collect(slices.Chunk(zipped.Bytes(), partBytes)) {
		key := partKey(blobKey(releasedShop, digest), part)
		s.values[key] = string(s.keys.Seal(key, value))
	}
	s.reset()
	must(kv.Write(t.Context(), s.etcd, nil, nil,
		put(draftKey("new"), draft{Lineage: "new"}),
		put(manifestPrefix("new")+digest[:40], "a manifest"),
		clientv3.OpPut("/context/new/script/", fmt.Sprintf(`{"Script":%q}`, digest)),
	))(t)

	l := must(s.open(s.etcd))(t)
	s.isWhole(l)
	if got := must(l.Blobs(t.Context(), releasedShop, []string{digest}))(t); !bytes.Equal(got[digest], content) {
		t.Errorf("the blob has %d bytes", len(got[digest]))
	}
}

func TestAStoreWhoseKeyIsForgottenIsMigratedAllTheSame(t *testing.T) {
	s := newOldStore(t)
	must(0, seal.Forget(t.Context(), s.etcd, s.keys.ID()))(t)
	s.keys = must(seal.New(bytes.Repeat([]byte("k"), seal.KeySize)))(t)
	l := must(s.open(s.etcd))(t)
	if found := testenv.FindDigests(t, s.dump(), s.digests()); len(found) > 0 {
		t.Error(found)
	}
	// An uninstall needs nothing else.
	if entries := must(l.Inventory(t.Context(), releasedShop, 0))(t).Entries(); len(entries["c1"]) != 2 {
		t.Errorf("the inventory is %v", entries)
	}
}

// enlist adds the key of a running server, and returns the function that stops it.
func (s oldStore) enlist(holder string) (stop func()) {
	key := replicaPrefix + holder
	must(s.etcd.Put(s.Context(), key, encode(replica{Holder: holder})))(s.T)
	return func() { must(s.etcd.Delete(s.Context(), key))(s.T) }
}

// openBeside opens the store in the background. It returns once the server has said that it waits for this holder.
func (s oldStore) openBeside(etcd clientv3.KV, holder string) *errgroup.Group {
	log, logged := logtest.NewNullLogger()
	var opening errgroup.Group
	opening.Go(func() error {
		_, err := Open(s.Context(), &clientv3.Client{KV: etcd}, appcontext.DialectDefault, s.keys, log)
		return err
	})
	testenv.Eventually(s, "the server to say why it waits", func() error {
		if last := logged.LastEntry(); last == nil || !strings.Contains(last.Message, "("+holder+"); stop every older server") {
			return fmt.Errorf("it has logged %v", last)
		}
		return nil
	})
	return &opening
}

func TestAMigrationWaitsUntilTheOlderServersHaveGone(t *testing.T) {
	s := newOldStore(t)
	stop := s.enlist("old")
	before := s.dump()
	first, second := s.openBeside(s.etcd, "old"), s.openBeside(s.etcd, "old")
	if !maps.Equal(before, s.dump()) {
		t.Error("the store has changed beside an older server")
	}
	stop()
	must(0, first.Wait())(t)
	// The second server must not take the first for an older one.
	stop = s.enlist("new")
	must(0, second.Wait())(t)
	l := must(s.open(s.etcd))(t)
	stop()
	s.isWhole(l)
}

func TestAMigrationDoesNotBeginIfAnOlderServerStartsAtTheLastMoment(t *testing.T) {
	s := newOldStore(t)
	var stop func()
	opening := s.openBeside(&cutKV{KV: s.etcd.KV, countdown: 1, instead: func(txn clientv3.Txn) (*clientv3.TxnResponse, error) {
		stop = s.enlist("late")
		return txn.Commit()
	}}, "late")
	if now := s.dump()[formatKey]; now != s.values[formatKey] {
		t.Errorf("the format is %s", now)
	}
	stop()
	must(0, opening.Wait())(t)
}
