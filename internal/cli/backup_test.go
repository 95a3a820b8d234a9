package cli

import (
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/internal/server"
	"github.com/mcsync/mcsync/internal/store/etcd"
	"github.com/mcsync/mcsync/internal/test/testenv"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

func TestBackupChoosesItsSource(t *testing.T) {
	const refused backupSource = 0
	used := t.TempDir()
	if err := os.MkdirAll(filepath.Join(used, "mcsync", "etcd", "member"), 0o700); err != nil {
		t.Fatal(err)
	}
	type env = map[string]string
	for _, c := range []struct {
		line string
		env  env
		want backupSource
	}{
		{"", nil, fromServer},
		{"", env{"XDG_DATA_HOME": t.TempDir()}, fromServer},
		{"", env{"XDG_DATA_HOME": used}, fromFolder},
		{"", env{"XDG_DATA_HOME": used, "MCSYNC_SERVER": "s:1"}, fromServer},
		{"", env{"XDG_DATA_HOME": used, "MCSYNC_TOKEN": "t"}, fromServer},
		{"", env{"MCSYNC_DATA_DIR": "d", "MCSYNC_SERVER": "s:1"}, fromFolder},
		{"", env{"MCSYNC_ETCD_ENDPOINTS": "e", "MCSYNC_SERVER": "s:1"}, fromOutsideEtcd},
		{"--data-dir d", env{"MCSYNC_SERVER": "s:1"}, fromFolder},
		{"--etcd-endpoints e", env{"MCSYNC_SERVER": "s:1"}, fromOutsideEtcd},
		{"--server s:1", env{"MCSYNC_DATA_DIR": "d"}, fromServer},
		{"--client-token-file t", env{"XDG_DATA_HOME": used}, fromServer},
		{"--server s:1 --data-dir d", nil, refused},
	} {
		var config server.Config
		flags, getenv := pflag.NewFlagSet("", pflag.ContinueOnError), func(name string) string { return c.env[name] }
		addEndpointFlags(flags)
		addStoreFlags(flags, Process{Getenv: getenv}, &config)
		if err := flags.Parse(strings.Fields(c.line)); err != nil {
			t.Fatal(err)
		}
		if err := readVariables(flags, getenv); err != nil {
			t.Fatal(err)
		}
		if got, err := chooseBackupSource(flags, getenv, config); got != c.want || (err != nil) != (c.want == refused) {
			t.Errorf("%q with %v: got %v and %v, want %v", c.line, c.env, got, err, c.want)
		}
	}
}

// faultyBackups sends data, and then ends the call with err.
type faultyBackups struct {
	mcsyncv1.UnimplementedBackupServiceServer
	data []byte
	err  error
}

func (s faultyBackups) Backup(_ *mcsyncv1.BackupRequest, stream grpc.ServerStreamingServer[mcsyncv1.BackupResponse]) error {
	if err := stream.Send(&mcsyncv1.BackupResponse{Data: s.data}); err != nil {
		return err
	}
	return s.err
}

func TestABadDownloadLeavesNoFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "good")
	if _, err := etcd.Save(t.Context(), testenv.Etcd(t).Client, path); err != nil {
		t.Fatal(err)
	}
	good, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	flipped := slices.Clone(good)
	flipped[len(good)/2]++

	for says, service := range map[string]mcsyncv1.BackupServiceServer{
		"damaged":                 faultyBackups{data: flipped},
		"cut short":               faultyBackups{data: good[:len(good)/2]},
		"shutting down":           faultyBackups{data: good[:len(good)/2], err: status.Error(codes.Unavailable, "shutting down")},
		"older than this command": mcsyncv1.UnimplementedBackupServiceServer{},
	} {
		t.Run(says, func(t *testing.T) {
			listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
			if err != nil {
				t.Fatal(err)
			}
			rpc := grpc.NewServer()
			mcsyncv1.RegisterBackupServiceServer(rpc, service)
			go func() { _ = rpc.Serve(listener) }()
			defer rpc.Stop()

			dir := t.TempDir()
			backup := (&transcript{t: t}).start("mcsync backup " + filepath.Join(dir, "backup.db") + " --server " + listener.Addr().String())
			// The folder is named after the test, and so holds the words too.
			if out := strings.ReplaceAll(backup.wait(), dir, ""); backup.status != exitRefused || !strings.Contains(out, says) {
				t.Errorf("it exited with %d: %s", backup.status, out)
			}
			if left, err := os.ReadDir(dir); err != nil || len(left) > 0 {
				t.Errorf("it left %v: %v", left, err)
			}
		})
	}
}
