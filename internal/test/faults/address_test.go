package faults

import (
	"encoding/json"
	"net/http"
	"regexp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"

	"github.com/mcsync/mcsync/internal/test/faults/history"
)

// kinds has the kinds that the clients deploy, by their names in a URL.
var kinds = map[string]string{
	"configmaps": "ConfigMap", "secrets": "Secret", "jobs": "Job", "namespaces": "Namespace", "widgets": "Widget",
	"persistentvolumeclaims": "PersistentVolumeClaim", "persistentvolumes": "PersistentVolume",
	"customresourcedefinitions": "CustomResourceDefinition",
}

// objectPath gives a URL's group, version, namespace, resource and name.
var objectPath = regexp.MustCompile(`^/(?:api|apis/([^/]+))/([^/]+)/(?:namespaces/([^/]+)/)?([^/]+)(?:/([^/]+))?$`)

// address is where a cluster serves an object.
type address struct {
	resource  schema.GroupVersionResource
	namespace string
}

// objectOf returns the object that a write is for, and notes its address.
func (s *site) objectOf(req *http.Request, body json.RawMessage) history.Object {
	m := objectPath.FindStringSubmatch(req.URL.Path)
	if m == nil || kinds[m[4]] == "" {
		// No inventory has it, so the checker objects.
		return history.Object{Cluster: s.name, Name: req.URL.Path}
	}
	o := history.Object{Cluster: s.name, Kind: kinds[m[4]], Name: m[5]}
	var posted metav1.PartialObjectMetadata
	if o.Name == "" && json.Unmarshal(body, &posted) == nil {
		o.Name = posted.Name
	}
	s.addresses.Store(o, address{schema.GroupVersionResource{Group: m[1], Version: m[2], Resource: m[4]}, m[3]})
	return o
}

// addressOf takes an object that no request has named for a ConfigMap in the run's namespace.
func (s *site) addressOf(o history.Object) address {
	if stored, ok := s.addresses.Load(o); ok {
		return stored.(address)
	}
	return address{schema.GroupVersionResource{Version: "v1", Resource: "configmaps"}, s.world.namespace}
}

func (s *site) resourceOf(o history.Object) dynamic.ResourceInterface {
	a := s.addressOf(o)
	return s.admin.Resource(a.resource).Namespace(a.namespace)
}

// open reports whether someone else may delete an object and make it again. Nobody does that to a chart's.
func (s *site) open(o history.Object) bool {
	return s.addressOf(o).namespace == s.world.namespace && (o.Kind == "ConfigMap" || o.Kind == "Secret" && s.world.workload == manifests)
}

// left asks the cluster for every object that was ever written to. Each write passes the site, so there are no others.
func (s *site) left() (found []history.Found) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for o := range s.cells {
		if o.Kind == "" {
			continue
		}
		if state := s.look(o); state != nil {
			found = append(found, history.Found{Object: o, State: *state})
		}
	}
	return found
}
