package kube

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/client-go/rest"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/pause"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestADenialIsBelievedOnlyFromAServerThatHasStarted(t *testing.T) {
	const (
		starting = "Unauthorized transient for a while"
		always   = 100
	)
	for name, tt := range map[string]struct {
		denials     int32
		api, readyz int
		checks      string
		want        string
	}{
		"no cache has filled":              {always, 403, 403, "", starting},
		"only some caches have filled":     {always, 200, 500, "[+]etcd ok\n[-]informer-sync failed: reason withheld\n", starting},
		"they fill just after the denial":  {1, 200, 200, "ok", "success"},
		"the server is ready":              {always, 200, 200, "ok", "Denied"},
		"it is unready for another reason": {always, 200, 500, "[-]kms-providers failed: reason withheld\n[+]informer-sync ok\n", "Denied"},
		"it hides whether it is ready":     {always, 200, 403, "", "Denied"},
	} {
		t.Run(name, func(t *testing.T) {
			var asked atomic.Int32
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				switch {
				case r.URL.Path == "/api":
					w.WriteHeader(tt.api)
				case r.URL.Path == "/readyz":
					http.Error(w, tt.checks, tt.readyz)
				case asked.Add(1) <= tt.denials:
					w.WriteHeader(http.StatusForbidden)
					_, _ = fmt.Fprintf(w, `{"kind":"Status","message":%q}`, `pods is forbidden: User "a" cannot list resource "pods"`)
				}
			}))
			defer server.Close()
			d, err := NewDirect(&rest.Config{Host: server.URL}, time.Minute)
			if err != nil {
				t.Fatal(err)
			}
			defer d.Close()
			check := func(what string, err error) {
				got := "success"
				if err != nil {
					got = summary(asFault(err))
				}
				if got != tt.want {
					t.Errorf("%s: got %s (%v), want %s", what, got, err, tt.want)
				}
			}

			pods := request{method: http.MethodGet, path: "/api/v1/pods"}
			_, err = d.do(t.Context(), pods)
			check("a request", err)

			asked.Store(0)
			resp, err := d.send(t.Context(), pods)
			if err == nil {
				defer resp.Body.Close()
			}
			check("a watch", err)
		})
	}
}

// The moment in which a real server denies everything is so short that only some runs meet it.
func TestAnAPIServerThatRestartsFailsNoCallForGood(t *testing.T) {
	t.Parallel()
	c := te.OwnCluster(t)
	d, err := NewDirect(c.Config, time.Minute)
	if err != nil {
		t.Fatal(err)
	}
	defer d.Close()
	ref := cluster.Ref{Identity: manifest.Identity{Kind: "ConfigMap", Namespace: "default", Name: "a"}, Version: "v1"}
	apply := func() error {
		_, err := d.Apply(t.Context(), cluster.ApplyRequest{Ref: ref, Manifest: []byte(`{"apiVersion":"v1","kind":"ConfigMap"}`), DryRun: true})
		return err
	}
	if err := apply(); err != nil {
		t.Fatal(err)
	}

	restarting, restarted := context.WithCancel(t.Context())
	result := make(chan error, 1)
	go func() {
		defer restarted()
		result <- c.RestartAPIServer(restarting)
	}()
	faults := map[string]*apiFault{}
	for pause.For(restarting, 5*time.Millisecond) == nil {
		if err := apply(); err != nil {
			faults[err.Error()] = asFault(err)
		}
	}
	if err := <-result; err != nil {
		t.Fatal(err)
	}
	if len(faults) == 0 {
		t.Error("no call noticed the restart")
	}
	for message, fault := range faults {
		t.Logf("%s: %s", summary(fault), message)
		if !fault.Transient {
			t.Errorf("a call failed for good, with %s: %s", fault.Reason, message)
		}
	}
	te.Eventually(t, "an apply after the restart", apply)
}
