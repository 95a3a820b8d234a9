package server_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"
	"google.golang.org/grpc/codes"

	"github.com/mcsync/mcsync/internal/server"
	"github.com/mcsync/mcsync/internal/store/etcd"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	v1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

func refused(t *testing.T, says string) func(server.Copy, error) {
	return func(_ server.Copy, err error) {
		t.Helper()
		if err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}

func TestBackupAndRestoreHarmNothing(t *testing.T) {
	t.Parallel()
	ctx, files, site := t.Context(), t.TempDir(), te.Etcd(t)
	first, second := server.Config{DataDir: t.TempDir()}, server.Config{DataDir: t.TempDir()}
	file := func(name string) string { return filepath.Join(files, name) }

	refused(t, "holds no data")(server.Backup(ctx, first, file("early")))
	must(serving(t, first, func(c v1.ClusterServiceClient) {
		must(server.Backup(ctx, first, file("running")))(t)
		must(c.AddCluster(ctx, offline(site, "paris")))(t)
		refused(t, "in use by another process")(server.Restore(ctx, first, file("running")))
	}))(t)
	if saved := must(server.Backup(ctx, first, file("stopped")))(t); len(saved.Keys) != 1 {
		t.Errorf("it needs the keys %v", saved.Keys)
	}
	refused(t, "exists")(server.Backup(ctx, first, file("running")))
	refused(t, "no such file")(server.Backup(ctx, first, file("absent/backup")))
	refused(t, "holds data already")(server.Restore(ctx, first, file("running")))
	if entries := must(os.ReadDir(files))(t); len(entries) != 2 || must(entries[0].Info())(t).Mode() != 0o600 {
		t.Errorf("the backups' folder has %v", entries)
	}

	good := must(os.ReadFile(file("stopped")))(t)
	flipped := slices.Clone(good)
	flipped[len(good)/2]++
	must(etcd.Save(ctx, site.Client, file("foreign")))(t)
	for says, content := range map[string][]byte{
		"is no snapshot":   []byte(strings.Repeat("text\n", 200)),
		"give a file that": nil,
		"cut short":        good[:len(good)/2],
		"damaged":          flipped,
		"no mcsync server": must(os.ReadFile(file("foreign")))(t),
	} {
		must(0, os.WriteFile(file("bad"), content, 0o600))(t)
		refused(t, says)(server.Restore(ctx, second, file("bad")))
	}
	refused(t, "no such file")(server.Restore(ctx, second, file("absent")))

	// The failures have left nothing in the way, and neither does a first start that was killed.
	must(0, os.WriteFile(filepath.Join(second.DataDir, "etcd", "first-start"), nil, 0o600))(t)
	must(server.Restore(ctx, second, file("stopped")))(t)
	if _, err := serving(t, second, nil); err == nil || !strings.Contains(err.Error(), "key is missing") {
		t.Errorf("without the key, got %v", err)
	}
	second.KeyFile = filepath.Join(first.DataDir, "key")
	must(serving(t, second, func(c v1.ClusterServiceClient) {
		if got := must(c.ListClusters(ctx, &v1.ListClustersRequest{}))(t).GetClusters(); len(got) != 1 || got[0].GetReason() != "Unreachable" {
			t.Errorf("got %v", got)
		}
	}))(t)
}

func TestABackupThatEtcdDeniesSaysWhoLacksTheRole(t *testing.T) {
	te.ForEachEtcd(t, time.Hour, func(t *testing.T, secured *te.SecuredEtcd) {
		stream := must(v1.NewBackupServiceClient(startLoggedIn(t, secured).conn).Backup(t.Context(), &v1.BackupRequest{}))(t)
		_, err := stream.Recv()
		expect(t, err, codes.FailedPrecondition, "which the server's login lacks")
	})
}

func TestNothingIsHeldUnderARunningServer(t *testing.T) {
	t.Parallel()
	f := start(t)
	f.applied("shop")
	refused(t, "stop every server")(server.Hold(t.Context(), etcd.Config{Endpoints: []string{f.etcd.Endpoint()}}))
	for _, pair := range must(f.etcd.Client.Get(t.Context(), "/context/", clientv3.WithPrefix()))(t).Kvs {
		if strings.HasSuffix(string(pair.Key), "/stopflag/") && string(pair.Value) != "false" {
			t.Errorf("%s is set", pair.Key)
		}
	}
}
