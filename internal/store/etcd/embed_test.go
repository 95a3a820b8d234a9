package etcd_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/store/etcd"
)

const anyPort = "127.0.0.1:0"

func mustEmbed(t *testing.T, dir, listen string) *etcd.Embedded {
	t.Helper()
	server, err := etcd.Embed(t.Context(), etcd.EmbedConfig{Dir: dir, Listen: listen})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Close)
	return server
}

func mustDial(t *testing.T, cfg etcd.Config) *clientv3.Client {
	t.Helper()
	// Ending this context at once shows, in every test, that the client outlives it.
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	client, err := etcd.Dial(ctx, cfg)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = client.Close() })
	return client
}

func at(endpoints ...string) etcd.Config { return etcd.Config{Endpoints: endpoints} }

func addressOf(server *etcd.Embedded) string {
	return strings.TrimPrefix(server.Endpoint(), "http://")
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got error %v, want one with %q", err, part)
	}
}

func TestDataSurvivesARestartOnAnotherPort(t *testing.T) {
	dir := t.TempDir()
	first := mustEmbed(t, dir, anyPort)
	client := mustDial(t, at(first.Endpoint()))
	if _, err := client.Put(t.Context(), "k", "v"); err != nil {
		t.Fatal(err)
	}
	<-client.Watch(t.Context(), "k", clientv3.WithCreatedNotify())
	first.Close()

	mustEmbed(t, t.TempDir(), addressOf(first)) // The old port is free, and now taken.
	second := mustEmbed(t, dir, anyPort)
	got, err := mustDial(t, at(second.Endpoint())).Get(t.Context(), "k")
	if err != nil {
		t.Fatal(err)
	}
	if len(got.Kvs) != 1 || string(got.Kvs[0].Value) != "v" {
		t.Errorf("got %v, want k=v", got.Kvs)
	}
}

func TestDataFolderIsPrivate(t *testing.T) {
	existing := t.TempDir()
	if err := os.Chmod(existing, 0o755); err != nil {
		t.Fatal(err)
	}
	for _, dir := range []string{existing, filepath.Join(t.TempDir(), "new", "folder")} {
		mustEmbed(t, dir, "localhost:0")
		info, err := os.Stat(dir)
		if err != nil {
			t.Fatal(err)
		}
		if mode := info.Mode().Perm(); mode != 0o700 {
			t.Errorf("%s has mode %o, want 700", dir, mode)
		}
	}
}

func TestEmbedRefuses(t *testing.T) {
	used, free := t.TempDir(), t.TempDir()
	running := mustEmbed(t, used, anyPort)

	for name, tc := range map[string]struct{ dir, listen, want string }{
		"a folder in use": {used, anyPort, "is in use by another process"},
		"a busy port":     {free, addressOf(running), "address already in use"},
		"every interface": {free, ":0", "not on loopback"},
		"no port":         {free, "127.0.0.1", "not host:port"},
		"no folder":       {"", anyPort, "no data folder"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := etcd.Embed(t.Context(), etcd.EmbedConfig{Dir: tc.dir, Listen: tc.listen})
			wantError(t, err, tc.want)
		})
	}
	mustEmbed(t, free, anyPort) // No failure kept the folder locked.
}

func TestCancelledStartFreesTheFolder(t *testing.T) {
	dir := t.TempDir()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	server, err := etcd.Embed(ctx, etcd.EmbedConfig{Dir: dir, Listen: anyPort})
	if err == nil {
		server.Close() // It was ready before it looked at ctx.
	} else if !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v, want context.Canceled", err)
	}
	mustEmbed(t, dir, anyPort)
}

func TestWhatAnInterruptedFirstStartLeftIsClearedAway(t *testing.T) {
	dir := t.TempDir()
	wal := filepath.Join(dir, "member", "wal")
	err := errors.Join(
		os.MkdirAll(wal, 0o700),
		os.WriteFile(filepath.Join(wal, "0000000000000000-0000000000000000.wal"), []byte("half written"), 0o600),
		os.WriteFile(filepath.Join(dir, "first-start"), nil, 0o600),
	)
	if err != nil {
		t.Fatal(err)
	}
	wantUsable(t, mustDial(t, at(mustEmbed(t, dir, "127.0.0.1:0").Endpoint())))
}
