package simulated

import (
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/uuid"
	"k8s.io/apimachinery/pkg/watch"
)

// firstVersion is past 1, which no stored object has on a real server either.
const firstVersion = 100

var errPrecondition = errors.New("the object has been modified")

// collection is one kind's objects on one cluster.
type collection struct {
	resource schema.GroupResource

	mu      sync.Mutex
	objects map[types.NamespacedName]*state
	// history only grows. The state at index i has the version firstVersion+i.
	history []*state
	// grown is closed when it has.
	grown chan struct{}
}

// state is an object after one event. It never changes.
type state struct {
	event      watch.EventType
	uid        types.UID
	version    string
	generation int64
	labels     labels.Set
	raw        json.RawMessage
}

func newCollection(resource string) *collection {
	return &collection{resource: schema.GroupResource{Resource: resource}, objects: map[types.NamespacedName]*state{}, grown: make(chan struct{})}
}

func nameOf(r *http.Request) types.NamespacedName {
	return types.NamespacedName{Namespace: r.PathValue("namespace"), Name: r.PathValue("name")}
}

func (s *state) meets(uid types.UID, version string) bool {
	return (uid == "" || uid == s.uid) && (version == "" || version == s.version)
}

// record gives an object the next version. The lock is held.
func (c *collection) record(event watch.EventType, u *unstructured.Unstructured) *state {
	u.SetResourceVersion(strconv.Itoa(firstVersion + len(c.history)))
	raw, _ := json.Marshal(u.Object) // It was decoded from JSON.
	s := &state{event, u.GetUID(), u.GetResourceVersion(), u.GetGeneration(), u.GetLabels(), raw}
	c.history = append(c.history, s)
	close(c.grown)
	c.grown = make(chan struct{})
	return s
}

func (c *collection) get(w http.ResponseWriter, r *http.Request) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if name := nameOf(r); c.objects[name] == nil {
		refuse(w, apierrors.NewNotFound(c.resource, name.Name))
	} else {
		answer(w, http.StatusOK, c.objects[name].raw)
	}
}

func (c *collection) apply(w http.ResponseWriter, r *http.Request) {
	name, u := nameOf(r), &unstructured.Unstructured{}
	if err := json.NewDecoder(r.Body).Decode(&u.Object); err != nil {
		refuse(w, apierrors.NewBadRequest(err.Error()))
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	old, event, code := c.objects[name], watch.Modified, http.StatusOK
	switch {
	case old == nil && u.GetUID() == "":
		old, event, code = &state{uid: uuid.NewUUID()}, watch.Added, http.StatusCreated
	case old == nil, !old.meets(u.GetUID(), u.GetResourceVersion()):
		refuse(w, apierrors.NewConflict(c.resource, name.Name, errPrecondition))
		return
	}
	admit(u, r.URL.Query().Get("fieldManager"), old.generation+1)
	u.SetNamespace(name.Namespace)
	u.SetUID(old.uid)
	c.objects[name] = c.record(event, u)
	answer(w, code, c.objects[name].raw)
}

func (c *collection) delete(w http.ResponseWriter, r *http.Request) {
	var options struct{ Preconditions metav1.ObjectMeta }
	_ = json.NewDecoder(r.Body).Decode(&options) // There may be none.
	c.mu.Lock()
	defer c.mu.Unlock()
	name, u := nameOf(r), &unstructured.Unstructured{}
	switch old := c.objects[name]; {
	case old == nil:
		refuse(w, apierrors.NewNotFound(c.resource, name.Name))
	case !old.meets(options.Preconditions.UID, options.Preconditions.ResourceVersion):
		refuse(w, apierrors.NewConflict(c.resource, name.Name, errPrecondition))
	default:
		_ = json.Unmarshal(old.raw, &u.Object) // record wrote it.
		delete(c.objects, name)
		answer(w, http.StatusOK, c.record(watch.Deleted, u).raw)
	}
}
