package server_test

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"

	logtest "github.com/sirupsen/logrus/hooks/test"

	"github.com/mcsync/mcsync/internal/server"
	"github.com/mcsync/mcsync/internal/store/etcd"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestAServerThatWaitsForOlderOnesIsAliveAndNotReady(t *testing.T) {
	store := te.Etcd(t)
	must(store.Client.Put(t.Context(), "/mcsync/format", `{"Version":2,"Store":"s"}`))(t)
	must(store.Client.Put(t.Context(), "/mcsync/replica/1", `{"Holder":"older"}`))(t)
	free := must(new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0"))(t)
	address := free.Addr().String()
	must(0, free.Close())(t)

	log, logged := logtest.NewNullLogger()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	ended := make(chan error, 1)
	go func() {
		_, err := server.Start(ctx, server.Config{
			Listen: "127.0.0.1:0", HTTP: server.HTTPConfig{Listen: address}, Etcd: etcd.Config{Endpoints: []string{store.Endpoint()}}, Log: log,
		})
		ended <- err
	}()
	te.Eventually(t, "the wait for the older server", func() error {
		for _, entry := range logged.AllEntries() {
			if strings.HasPrefix(entry.Message, "waiting: ") {
				return nil
			}
		}
		return fmt.Errorf("the last log entry is %v", logged.LastEntry())
	})
	client := &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	for path, want := range map[string]int{"/healthz": http.StatusOK, "/readyz": http.StatusServiceUnavailable} {
		response, err := client.Do(must(http.NewRequestWithContext(ctx, http.MethodGet, "http://"+address+path, nil))(t))
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		if response.StatusCode != want {
			t.Errorf("%s answers %d, want %d", path, response.StatusCode, want)
		}
	}
	cancel()
	if <-ended == nil {
		t.Error("it has started beside an older server")
	}
	must(new(net.ListenConfig).Listen(t.Context(), "tcp", address))(t).Close()
}
