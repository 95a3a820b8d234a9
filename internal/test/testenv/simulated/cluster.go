package simulated

import (
	"net/http"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/uuid"
	"k8s.io/apimachinery/pkg/watch"
)

// clusterVersions has the kinds that a [Cluster] serves, by the path of their API version.
// Pods are among them because mcsync watches those of a Job. Nothing here makes or runs one.
var clusterVersions = map[string]metav1.APIResourceList{
	"/api/v1": {GroupVersion: "v1", APIResources: []metav1.APIResource{
		{Name: "configmaps", Kind: "ConfigMap", Namespaced: true},
		{Name: "namespaces", Kind: "Namespace"},
		{Name: "pods", Kind: "Pod", Namespaced: true},
		{Name: "secrets", Kind: "Secret", Namespaced: true},
		{Name: "serviceaccounts", Kind: "ServiceAccount", Namespaced: true},
	}},
	"/apis/batch/v1": {GroupVersion: "batch/v1", APIResources: []metav1.APIResource{
		{Name: "jobs", Kind: "Job", Namespaced: true},
	}},
}

// Cluster is one API server with a Job controller. Besides applies, it takes creates and JSON
// merge patches. It refuses a name that is invalid, and an apply with a field that its kind lacks.
//
// It has no other validation, and no credentials, admission, defaults, finalizers,
// subresources or dry runs. A test that depends on one of those needs a real server.
type Cluster struct {
	mux *http.ServeMux
}

// NewCluster returns a cluster that has only the Namespace kube-system, by whose UID mcsync knows it.
func NewCluster() *Cluster {
	c := &Cluster{mux: http.NewServeMux()}
	serveDiscovery(c.mux, clusterVersions)
	for path, version := range clusterVersions {
		for _, resource := range version.APIResources {
			objects := newCollection(schema.FromAPIVersionAndKind(version.GroupVersion, resource.Kind), resource.Name)
			writes := newWriter(objects)
			switch resource.Kind {
			case "Job":
				writes.written = jobController{objects}.wake
			case "Namespace":
				objects.record(watch.Added, kubeSystem())
			}

			scope := path + "/" + resource.Name
			if resource.Namespaced {
				c.mux.HandleFunc("GET "+scope, objects.list)
				scope = path + "/namespaces/{namespace}/" + resource.Name
			}
			c.mux.HandleFunc("GET "+scope, objects.list)
			c.mux.HandleFunc("POST "+scope, writes.serve)
			c.mux.HandleFunc("GET "+scope+"/{name}", objects.get)
			c.mux.HandleFunc("PATCH "+scope+"/{name}", writes.serve)
			c.mux.HandleFunc("DELETE "+scope+"/{name}", objects.delete)
		}
	}
	return c
}

func kubeSystem() *unstructured.Unstructured {
	u := &unstructured.Unstructured{Object: map[string]any{"apiVersion": "v1", "kind": "Namespace"}}
	u.SetName(metav1.NamespaceSystem)
	u.SetUID(uuid.NewUUID())
	return u
}

func (c *Cluster) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.URL.Query().Has("dryRun") {
		refuse(w, apierrors.NewBadRequest("a simulated cluster makes no dry runs; use a real API server"))
		return
	}
	c.mux.ServeHTTP(w, r)
}
