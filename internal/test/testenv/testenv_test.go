package testenv_test

import (
	"testing"

	"github.com/mcsync/mcsync/internal/store/etcd"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestEtcdKeepsItsPortAndDataAcrossARestart(t *testing.T) {
	server := testenv.Etcd(t)
	_, err := server.Client.Put(t.Context(), "k", "v")
	check(t, err)

	server.Stop()
	if _, err := etcd.Dial(t.Context(), etcd.Config{Endpoints: []string{server.Endpoint()}}); err == nil {
		t.Fatal("a stopped etcd answered")
	}
	server.Start()

	got, err := server.Client.Get(t.Context(), "k")
	check(t, err)
	if len(got.Kvs) != 1 || string(got.Kvs[0].Value) != "v" {
		t.Errorf("got %v, want k=v", got.Kvs)
	}
}
