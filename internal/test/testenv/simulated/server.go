// Package simulated plays Kubernetes API servers in memory. It speaks their HTTP protocol for
// a few built-in kinds: discovery, server-side apply and delete with preconditions, get, list and watch.
//
// A [Server] is any number of clusters, for benchmarks that need more than a machine can run.
// It validates nothing and merges nothing. A Deployment is available at once, and has no pods.
//
// A [Cluster] is one cluster, for tests in virtual time. Its writes cost more, because it
// merges them and tracks their fields as a real server does. It also runs Jobs.
package simulated

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/version"
)

// versions has the kinds that a [Server] serves, by the path of their API version.
var versions = map[string]metav1.APIResourceList{
	"/api/v1": {GroupVersion: "v1", APIResources: []metav1.APIResource{
		{Name: "configmaps", Kind: "ConfigMap", Namespaced: true},
		{Name: "namespaces", Kind: "Namespace"},
		{Name: "pods", Kind: "Pod", Namespaced: true},
		{Name: "secrets", Kind: "Secret", Namespaced: true},
		{Name: "serviceaccounts", Kind: "ServiceAccount", Namespaced: true},
		{Name: "services", Kind: "Service", Namespaced: true},
	}},
	"/apis/apps/v1": {GroupVersion: "apps/v1", APIResources: []metav1.APIResource{
		{Name: "deployments", Kind: "Deployment", Namespaced: true},
	}},
}

// Stuck ends the token of a cluster that answers reads, and never a write.
const Stuck = "-stuck"

// Server is all the clusters. Each bearer token names one, which begins empty.
type Server struct {
	mux      *http.ServeMux
	requests atomic.Int64

	mu          sync.Mutex
	collections map[[2]string]*collection // by token and resource
}

// New returns a server.
func New() *Server {
	s := &Server{mux: http.NewServeMux(), collections: map[[2]string]*collection{}}
	serveDiscovery(s.mux, versions)
	s.mux.HandleFunc("GET /version", func(w http.ResponseWriter, _ *http.Request) {
		answer(w, http.StatusOK, version.Info{Major: "1", Minor: "34", GitVersion: "v1.34.0"})
	})
	for path, version := range versions {
		for _, resource := range version.APIResources {
			if !resource.Namespaced {
				s.mux.HandleFunc("GET "+path+"/"+resource.Name+"/{name}", serveNamespace)
				continue
			}
			kind := schema.FromAPIVersionAndKind(version.GroupVersion, resource.Kind)
			handle := func(pattern string, f func(*collection, http.ResponseWriter, *http.Request)) {
				s.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) { f(s.collection(r, kind, resource.Name), w, r) })
			}
			object := path + "/namespaces/{namespace}/" + resource.Name + "/{name}"
			handle("GET "+path+"/"+resource.Name, (*collection).list)
			handle("GET "+path+"/namespaces/{namespace}/"+resource.Name, (*collection).list)
			handle("GET "+object, (*collection).get)
			handle("PATCH "+object, (*collection).apply)
			handle("DELETE "+object, (*collection).delete)
		}
	}
	return s
}

// serveNamespace has every Namespace exist. The UID of kube-system is how mcsync knows a cluster.
func serveNamespace(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	uid := fmt.Sprintf("%.16x", sha256.Sum256([]byte(r.Header.Get("Authorization")+" "+name)))
	answer(w, http.StatusOK, metav1.PartialObjectMetadata{
		TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Namespace"}, ObjectMeta: metav1.ObjectMeta{Name: name, UID: types.UID(uid)},
	})
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.requests.Add(1)
	if r.Method != http.MethodGet && strings.HasSuffix(r.Header.Get("Authorization"), Stuck) {
		<-r.Context().Done()
		return
	}
	s.mux.ServeHTTP(w, r)
}

// Requests counts those of all clusters.
func (s *Server) Requests() int64 { return s.requests.Load() }

func (s *Server) collection(r *http.Request, kind schema.GroupVersionKind, resource string) *collection {
	s.mu.Lock()
	defer s.mu.Unlock()
	key := [2]string{r.Header.Get("Authorization"), resource}
	if s.collections[key] == nil {
		s.collections[key] = newCollection(kind, resource)
	}
	return s.collections[key]
}

// serveDiscovery adds the documents that list these API versions and their kinds. Each group has one version.
func serveDiscovery(mux *http.ServeMux, versions map[string]metav1.APIResourceList) {
	document := func(path string, body any) {
		mux.HandleFunc("GET "+path, func(w http.ResponseWriter, _ *http.Request) { answer(w, http.StatusOK, body) })
	}
	var groups metav1.APIGroupList
	for path, resources := range versions {
		document(path, resources)
		if group, version, named := strings.Cut(resources.GroupVersion, "/"); named {
			only := metav1.GroupVersionForDiscovery{GroupVersion: resources.GroupVersion, Version: version}
			groups.Groups = append(groups.Groups, metav1.APIGroup{Name: group, Versions: []metav1.GroupVersionForDiscovery{only}})
		}
	}
	document("/api", metav1.APIVersions{Versions: []string{"v1"}})
	document("/apis", groups)
}

func answer(w http.ResponseWriter, code int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(code)
	// A write fails only for a client that has gone.
	if raw, encoded := body.(json.RawMessage); encoded {
		_, _ = w.Write(raw)
	} else {
		_ = json.NewEncoder(w).Encode(body)
	}
}

func refuse(w http.ResponseWriter, why *apierrors.StatusError) {
	status := why.Status()
	status.APIVersion, status.Kind = "v1", "Status"
	answer(w, int(status.Code), status)
}
