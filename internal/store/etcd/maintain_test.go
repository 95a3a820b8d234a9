package etcd_test

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"testing"

	logtest "github.com/sirupsen/logrus/hooks/test"
	"go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
	"google.golang.org/grpc"

	"github.com/mcsync/mcsync/internal/store/etcd"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

const smallQuota = 8 << 20

// maintained is an etcd with the client of its server, and that of an orchestrator.
type maintained struct {
	*etcd.Embedded
	owner, other *clientv3.Client
}

func maintain(t *testing.T, dir string, quota int64) maintained {
	t.Helper()
	log, _ := logtest.NewNullLogger()
	server, err := etcd.Embed(t.Context(), etcd.EmbedConfig{Dir: dir, Listen: anyPort, NoSync: true, Quota: quota, Log: log})
	noError(t, err)
	t.Cleanup(server.Close)
	owner := at(server.Endpoint())
	owner.DialOptions = []grpc.DialOption{etcd.AsOwner()}
	return maintained{server, mustDial(t, owner), mustDial(t, at(server.Endpoint()))}
}

func noError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// putMany writes the keys from prefix0 up, with 8 KB each, in one transaction, and returns the size of the database.
func putMany(t *testing.T, client *clientv3.Client, prefix string, keys int) (size int64, err error) {
	t.Helper()
	var ops []clientv3.Op
	for i := range keys {
		ops = append(ops, clientv3.OpPut(fmt.Sprint(prefix, i), strings.Repeat("s", 8000)))
	}
	_, err = client.Txn(t.Context()).Then(ops...).Commit()
	status, failure := client.Status(t.Context(), client.Endpoints()[0])
	noError(t, failure)
	return status.DbSize, err
}

func TestHistoryNeverFillsTheQuota(t *testing.T) {
	e := maintain(t, t.TempDir(), smallQuota)
	for name, client := range map[string]*clientv3.Client{"the server": e.owner, "an orchestrator": e.other} {
		// 1.6 MB of live data, and twice the quota in writes.
		for i := range 110 {
			size, err := putMany(t, client, fmt.Sprint("status/", i%10, "/"), 20)
			if err != nil || size > smallQuota {
				t.Fatalf("write %d of %s gave %v, and left %d bytes", i, name, err, size)
			}
		}
	}
}

func TestLiveDataBeyondTheQuotaRefusesOnlyNewData(t *testing.T) {
	e := maintain(t, t.TempDir(), smallQuota)
	var err error
	written := 0
	for ; err == nil && written < 2*smallQuota; written += 20 * 8000 {
		_, err = putMany(t, e.other, fmt.Sprint("tree/", written, "/"), 20)
	}
	if !errors.Is(err, rpctypes.ErrNoSpace) || written < smallQuota/2 || written > smallQuota {
		t.Fatalf("got %v after %d bytes", err, written)
	}
	_, err = kv.Write(kv.Announce(t.Context(), 1<<20), e.owner, nil, nil, clientv3.OpPut("draft", ""))
	wantError(t, err, "this revision needs 1.0 MiB, and together they may take 80% of the quota of 8.0 MiB")
	if !kv.IsFull(err) || e.Space().Refusals != 2 {
		t.Errorf("got %v, and %+v", err, e.Space())
	}
	_, err = putMany(t, e.owner, "status/", 20)
	noError(t, err)

	_, err = e.other.Delete(t.Context(), "tree/", clientv3.WithPrefix())
	noError(t, err)
	size, err := putMany(t, e.other, "tree/", 100)
	if err != nil || size > smallQuota/4 {
		t.Errorf("after the deletion a write gave %v, and left %d bytes", err, size)
	}
}

func raiseAlarm(t *testing.T, client *clientv3.Client) {
	t.Helper()
	request := &etcdserverpb.AlarmRequest{Action: etcdserverpb.AlarmRequest_ACTIVATE, MemberID: 1, Alarm: etcdserverpb.AlarmType_NOSPACE}
	_, err := etcdserverpb.NewMaintenanceClient(client.ActiveConnection()).Alarm(t.Context(), request)
	noError(t, err)
}

func TestAnEtcdThatWasLeftFullWorksAgain(t *testing.T) {
	dir, backup := t.TempDir(), filepath.Join(t.TempDir(), "backup")
	full := maintain(t, dir, 0)
	for range 15 {
		_, err := putMany(t, full.owner, "status/", 100)
		noError(t, err)
	}
	raiseAlarm(t, full.owner)
	_, refusal := putMany(t, full.owner, "status/", 1)
	saved, err := etcd.Save(t.Context(), full.owner, backup)
	noError(t, err)
	if !errors.Is(refusal, rpctypes.ErrNoSpace) || saved < smallQuota {
		t.Fatalf("it is not full: got %v at %d bytes", refusal, saved)
	}
	full.Close()

	restored := t.TempDir()
	noError(t, etcd.Restore(t.Context(), backup, restored, func(client *clientv3.Client) error {
		_, err := client.Put(t.Context(), "held", "true")
		return err
	}))
	for name, dir := range map[string]string{"its folder": dir, "its backup": restored} {
		e := maintain(t, dir, smallQuota)
		if size, err := putMany(t, e.other, "new/", 1); err != nil || size > smallQuota/4 {
			t.Errorf("on %s a write gave %v, and left %d bytes", name, err, size)
		}
		kept, err := e.other.Get(t.Context(), "status/", clientv3.WithPrefix(), clientv3.WithCountOnly())
		if err != nil || kept.Count != 100 {
			t.Errorf("%s has %v, %v", name, kept, err)
		}
	}
}

func TestAnAlarmIsClearedWhileEtcdRuns(t *testing.T) {
	e := maintain(t, t.TempDir(), smallQuota)
	raiseAlarm(t, e.other)
	testenv.Eventually(t, "a write to succeed", func() error {
		_, err := e.other.Put(t.Context(), "k", "v")
		return err
	})
}

// A defragmentation would wait for the snapshot's reader, and every request would wait for the defragmentation.
func TestASnapshotThatIsReadSlowlyHoldsUpNoWrite(t *testing.T) {
	e := maintain(t, t.TempDir(), smallQuota)
	_, err := putMany(t, e.owner, "status/", 120)
	noError(t, err)
	// With a fixed window, etcd can send little more than is read.
	slow := at(e.Endpoint())
	slow.DialOptions = []grpc.DialOption{grpc.WithStaticStreamWindowSize(64 << 10)}
	snapshot, err := mustDial(t, slow).Snapshot(t.Context())
	noError(t, err)
	defer func() { _ = snapshot.Close() }()

	for range 12 {
		_, err := putMany(t, e.owner, "status/", 120)
		noError(t, err)
	}
	// The file gets its name only if its checksum matches.
	_, err = etcd.WriteSnapshot(filepath.Join(t.TempDir(), "backup"), func(file io.Writer) error {
		_, err := io.Copy(file, snapshot)
		return err
	})
	noError(t, err)
	testenv.Eventually(t, "etcd to shrink", func() error {
		if size, err := putMany(t, e.owner, "status/", 1); err != nil || size > smallQuota {
			return fmt.Errorf("a write gave %w, and left %d bytes", err, size)
		}
		return nil
	})
}
