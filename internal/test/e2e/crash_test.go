package e2e

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// moment is a point in a run: a request for one object, before or after it has
// taken effect. Without a method, it is the return of the RPC.
type moment struct {
	method, name string
	tookEffect   bool
}

// crash is a server that is killed and started again, with one cluster behind a relay.
type crash struct {
	*testing.T
	*process
	relay *te.Relay
	kube  te.Kube
	id    ac.ID
	flags func() []string
}

func newCrash(t *testing.T, sameFolder bool) *crash {
	cluster := te.Clusters(t)[0]
	namespace, dir := te.Namespace(t, cluster), t.TempDir()
	c := &crash{T: t, relay: te.NewRelay(t, cluster), kube: te.NewKube(t, cluster, namespace)}
	c.relay.WriteKubeconfig(dir, "c1")

	common := []string{"--kubeconfig-dir", dir, "--request-timeout", "5s"}
	if sameFolder {
		flags := append(embedded(t), common...)
		c.flags = func() []string { return flags }
	} else {
		endpoint := te.Etcd(t).Endpoint()
		c.flags = func() []string {
			return append([]string{"--etcd-endpoints", endpoint, "--data-dir", t.TempDir()}, common...)
		}
	}
	c.process = serve(t, c.flags()...)

	c.kube.Create(te.ConfigMap("theirs", "1"))
	c.id = must(c.store.Create(t.Context(), &ac.Tree{
		Meta: ac.Meta{Namespace: namespace},
		Apps: []ac.App{{Name: "web", Clusters: []ac.Cluster{{Name: "c1", Resources: []ac.Resource{
			{Name: "first+Secret", Manifest: te.Secret("first", "1")},
			{Name: "theirs+ConfigMap", Manifest: te.ConfigMap("theirs", "1")},
			{Name: "middle+ConfigMap", Manifest: te.ConfigMap("middle", "1")},
			{Name: "last+Service", Manifest: te.Service("last")},
		}}}}},
	}))(t)
	return c
}

// killAt makes a call, kills the server at a moment of the run, and starts another.
func (c *crash) killAt(at moment, call func(ac.ID)) {
	reached := make(chan struct{})
	reach := sync.OnceFunc(func() { close(reached) })
	c.relay.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		// The RPC's return is caught by holding back whatever comes first.
		if at.method != "" && (r.Method != at.method || !strings.HasSuffix(r.URL.Path, "/"+at.name)) {
			next.ServeHTTP(w, r)
			return
		}
		if at.tookEffect {
			next.ServeHTTP(httptest.NewRecorder(), r)
		}
		reach()
		<-r.Context().Done()
	})
	call(c.id)
	if at.method != "" {
		select {
		case <-reached:
		case <-time.After(giveUp):
			c.Fatalf("the run never got to %+v", at)
		}
	}
	c.kill()
	c.relay.Intercept(nil)
	c.process = serve(c.T, c.flags()...)
}

func (c *crash) expect(ours bool) {
	c.Helper()
	for kind, name := range map[string]string{"Secret": "first", "ConfigMap": "middle", "Service": "last"} {
		if there := c.kube.Get(kind, name) != nil; there != ours {
			c.Errorf("%s %s: there is %t, want %t", kind, name, there, ours)
		}
	}
	if theirs := c.kube.Get("ConfigMap", "theirs"); theirs == nil || !ours && len(theirs.GetAnnotations()) > 0 {
		c.Errorf("what was there before should stay, and end without our marks: %v", theirs)
	}
}

func eachMoment(t *testing.T, moments map[string]moment, test func(*crash, moment)) {
	for name, at := range moments {
		for where, sameFolder := range map[string]bool{"embedded etcd": true, "another data folder": false} {
			t.Run(name+"/"+where, func(t *testing.T) {
				t.Parallel()
				test(newCrash(t, sameFolder), at)
			})
		}
	}
}

func TestAnInstallSurvivesKill9(t *testing.T) {
	eachMoment(t, map[string]moment{
		"once accepted":          {},
		"before the first write": {http.MethodPatch, "first", false},
		"after a create":         {http.MethodPatch, "middle", true},
		"after the last write":   {http.MethodPatch, "last", true},
	}, func(c *crash, at moment) {
		c.killAt(at, c.install)
		if status := c.ends(c.id, ac.Instantiated); status.Run != 1 || status.Counts.Applied != 4 {
			c.Errorf("the first run should have applied all four: %+v", status)
		}
		c.expect(true)

		c.uninstall(c.id)
		c.ends(c.id, ac.Terminated)
		c.expect(false)
	})
}

func TestAnUninstallSurvivesKill9(t *testing.T) {
	eachMoment(t, map[string]moment{
		"once accepted":           {},
		"before the first delete": {http.MethodDelete, "last", false},
		"after the last delete":   {http.MethodDelete, "first", true},
	}, func(c *crash, at moment) {
		c.install(c.id)
		c.ends(c.id, ac.Instantiated)

		c.killAt(at, c.uninstall)
		c.ends(c.id, ac.Terminated)
		c.expect(false)
		// Delete refuses while the inventory has anything.
		c.mcsync("delete", string(c.id))
	})
}

func TestADeadServersWriteThatLandsLateDoesNotLeak(t *testing.T) {
	c := newCrash(t, false)
	held := make(chan func(), 1)
	c.relay.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method != http.MethodPatch {
			next.ServeHTTP(w, r)
			return
		}
		held <- func() { next.ServeHTTP(httptest.NewRecorder(), r.WithContext(t.Context())) }
		<-r.Context().Done()
	})
	c.install(c.id)
	deliver := <-held
	c.kill()
	c.relay.Intercept(nil)

	// The default timeout leaves ample time to deliver the write during the wait.
	c.process = serve(t, append(c.flags(), "--request-timeout", "15s")...)
	c.uninstall(c.id)
	if status := c.until(c.id, func(s ac.Status) bool { return s.Reason == ac.ReasonDraining || s.State.Final() }); status.State.Final() {
		t.Fatalf("the uninstall did not wait for the dead server's write: %+v", status)
	}
	deliver()
	if c.kube.Get("Secret", "first") == nil {
		t.Fatal("the late write did not land")
	}
	c.ends(c.id, ac.Terminated)
	c.expect(false)
}
