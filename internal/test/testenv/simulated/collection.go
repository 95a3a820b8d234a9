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
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/uuid"
	"k8s.io/apimachinery/pkg/watch"
)

// firstVersion is past 1, which no stored object has on a real server either.
const firstVersion = 100

var errPrecondition = errors.New("the object has been modified")

// collection is one kind's objects on one cluster.
type collection struct {
	kind     schema.GroupVersionKind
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
	name       types.NamespacedName
	uid        types.UID
	version    string
	generation int64
	labels     labels.Set
	raw        json.RawMessage
	// previous is the state before the event, or nil if that created the object.
	previous *state
}

func newCollection(kind schema.GroupVersionKind, resource string) *collection {
	return &collection{
		kind: kind, resource: schema.GroupResource{Group: kind.Group, Resource: resource},
		objects: map[types.NamespacedName]*state{}, grown: make(chan struct{}),
	}
}

func nameOf(r *http.Request) types.NamespacedName {
	return types.NamespacedName{Namespace: r.PathValue("namespace"), Name: r.PathValue("name")}
}

func (s *state) meets(uid types.UID, version string) bool {
	return (uid == "" || uid == s.uid) && (version == "" || version == s.version)
}

// object returns a copy that the caller may change.
func (s *state) object() *unstructured.Unstructured {
	u := &unstructured.Unstructured{}
	_ = utiljson.Unmarshal(s.raw, &u.Object) // record wrote it.
	return u
}

// record gives an object the next version, and stores or removes it. The lock is held.
func (c *collection) record(event watch.EventType, u *unstructured.Unstructured) *state {
	u.SetResourceVersion(strconv.Itoa(firstVersion + len(c.history)))
	raw, _ := json.Marshal(u.Object) // It was decoded from JSON.
	name := types.NamespacedName{Namespace: u.GetNamespace(), Name: u.GetName()}
	s := &state{event, name, u.GetUID(), u.GetResourceVersion(), u.GetGeneration(), u.GetLabels(), raw, c.objects[name]}
	if event == watch.Deleted {
		delete(c.objects, name)
	} else {
		c.objects[name] = s
	}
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

// apply replaces the object with what was sent. It is a [Server]'s only write.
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
	answer(w, code, c.record(event, u).raw)
}

func (c *collection) delete(w http.ResponseWriter, r *http.Request) {
	var options struct{ Preconditions metav1.ObjectMeta }
	_ = json.NewDecoder(r.Body).Decode(&options) // There may be none.
	c.mu.Lock()
	defer c.mu.Unlock()
	name := nameOf(r)
	switch old := c.objects[name]; {
	case old == nil:
		refuse(w, apierrors.NewNotFound(c.resource, name.Name))
	case !old.meets(options.Preconditions.UID, options.Preconditions.ResourceVersion):
		refuse(w, apierrors.NewConflict(c.resource, name.Name, errPrecondition))
	default:
		answer(w, http.StatusOK, c.record(watch.Deleted, old.object()).raw)
	}
}
