package rsync

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestARolloutGoesOnWithoutADeadClusterBehindALoadBalancer(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := rolling("{steps: [1]}")
	w.deployed(files)
	w.relays["c1"].Intercept(func(rw http.ResponseWriter, _ *http.Request, _ http.Handler) {
		http.Error(rw, "no healthy upstream", http.StatusServiceUnavailable)
	})
	run := w.deploy(files, "v=new")
	w.vouch("c2", "new")
	w.vouch("c3", "new")
	w.expect(w.shows(run.ID, "", ac.Instantiating, ac.ReasonDeferred), "web/c1", ac.Instantiating, ac.ReasonDeferred, "load balancer", "503")

	// The API server returns, and denies the first request.
	var denied atomic.Bool
	w.relays["c1"].Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if denied.Swap(true) {
			next.ServeHTTP(rw, r)
			return
		}
		http.Error(rw, "Forbidden", http.StatusForbidden)
	})
	w.vouch("c1", "new")
	w.ends(run, ac.Instantiated)
}

func TestANamespaceGoesDespiteAPlatformsObjectsAndListsThatFail(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	namespace := w.ns + "-own"
	w.applied("space", te.Bare("Namespace", namespace))
	inside := w.kube.In(namespace)
	inside.Create(te.Bare("ConfigMap", "istio-ca-root-cert") + "data: {root-cert.pem: x}")
	inside.Create(te.Bare("ServiceAccount", "builder"))
	inside.Create(`{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: "system:image-builders"},
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}}`)

	var lists atomic.Int32
	w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if strings.HasSuffix(r.URL.Path, namespace+"/secrets") && lists.Add(1) <= 4 {
			answer(rw, http.StatusInternalServerError, "etcdserver: leader changed")
			return
		}
		next.ServeHTTP(rw, r)
	})
	w.expect(w.uninstalled("space"), "web/c1/"+namespace+"+Namespace", ac.Deleted, "")
	if w.kube.In("").Get("Namespace", namespace) != nil {
		t.Error("the namespace is still there")
	}
}
