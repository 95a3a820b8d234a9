package etcd_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/store/etcd"
)

func mustEmbedOnSocket(t *testing.T, dir string) *etcd.Embedded {
	t.Helper()
	socket, err := etcd.SocketIn(dir)
	if err != nil {
		t.Fatal(err)
	}
	server, err := etcd.Embed(t.Context(), etcd.EmbedConfig{Dir: dir, Socket: socket})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Close)
	return server
}

func TestASocketWorksInAnyFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	longest := "d"
	for {
		if _, err := etcd.SocketIn(longest + "d"); err != nil {
			wantError(t, err, "the system allows")
			break
		}
		longest += "d"
	}
	for _, dir := range []string{"relative", "a b#c?d%e:f", longest} {
		wantUsable(t, mustDial(t, at(mustEmbedOnSocket(t, dir).Endpoint())))
	}
}

func TestBackupAndRestoreOpenNoPort(t *testing.T) {
	for name, folder := range map[string]string{"short": "d", "long": strings.Repeat("d", 120)} {
		t.Run(name, func(t *testing.T) {
			dir, restored, file := filepath.Join(t.TempDir(), folder), filepath.Join(t.TempDir(), folder), filepath.Join(t.TempDir(), "backup")
			temporary := t.TempDir()
			t.Setenv("TMPDIR", temporary)
			wantSocket := func(client *clientv3.Client) error {
				if endpoint := client.Endpoints()[0]; !strings.HasPrefix(endpoint, "unix:///") {
					t.Errorf("etcd is at %s", endpoint)
				}
				return nil
			}
			mustEmbed(t, dir, anyPort).Close()

			endpoint, done, err := etcd.Reach(t.Context(), dir)
			if err != nil {
				t.Fatal(err)
			}
			client := mustDial(t, at(endpoint))
			_ = wantSocket(client)
			_, err = etcd.Save(t.Context(), client, file)
			done()
			if err != nil {
				t.Fatal(err)
			}
			if err := etcd.Restore(t.Context(), file, restored, wantSocket); err != nil {
				t.Fatal(err)
			}
			if left, err := os.ReadDir(temporary); err != nil || len(left) > 0 {
				t.Errorf("the temporary folder has %v: %v", left, err)
			}
		})
	}
}
