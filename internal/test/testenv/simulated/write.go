package simulated

import (
	"errors"
	"io"
	"net/http"
	"reflect"
	"sync"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/validation"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured/unstructuredscheme"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/managedfields"
	"k8s.io/apimachinery/pkg/util/uuid"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/applyconfigurations"
	"k8s.io/client-go/kubernetes/scheme"
)

// builtInTypes has the schemas by which a real server merges the built-in kinds. They are slow to parse.
var builtInTypes = sync.OnceValue(func() managedfields.TypeConverter { return applyconfigurations.NewTypeConverter(scheme.Scheme) })

// writer carries out a [Cluster]'s creates, applies and merge patches for one kind.
type writer struct {
	*collection
	// fields is the code with which a real server merges an apply, finds its conflicts and keeps managedFields.
	fields *managedfields.FieldManager
	// written tells the kind's controller that a client has changed an object. It must not block.
	written func(types.NamespacedName)
}

func newWriter(c *collection) *writer {
	// Each kind has one version, so the scheme is never asked for a real conversion.
	fields, err := managedfields.NewDefaultFieldManager(builtInTypes(), scheme.Scheme,
		unstructuredscheme.NewUnstructuredDefaulter(), unstructuredscheme.NewUnstructuredCreator(), c.kind, c.kind.GroupVersion(), "", nil)
	if err != nil {
		panic(err) // It fails only without a type converter.
	}
	return &writer{collection: c, fields: fields, written: func(types.NamespacedName) {}}
}

func (c *writer) serve(w http.ResponseWriter, r *http.Request) {
	stored, created, err := c.write(r)
	if refusal, ok := errors.AsType[*apierrors.StatusError](err); ok {
		refuse(w, refusal)
		return
	}
	switch {
	case err != nil:
		// A real server answers in this way when an apply does not fit the schema.
		refuse(w, &apierrors.StatusError{ErrStatus: metav1.Status{Status: metav1.StatusFailure, Code: http.StatusInternalServerError, Message: err.Error()}})
	case created:
		answer(w, http.StatusCreated, stored.raw)
	default:
		answer(w, http.StatusOK, stored.raw)
	}
}

func (c *writer) write(r *http.Request) (stored *state, created bool, err error) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return nil, false, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	old := c.objects[nameOf(r)]
	u, err := c.merge(r, old, body)
	if err != nil {
		return nil, false, err
	}
	u.SetNamespace(r.PathValue("namespace"))
	if old == nil {
		stored, err = c.create(u)
	} else {
		stored, err = c.update(old, u)
	}
	if err == nil && stored != old {
		c.written(stored.name)
	}
	return stored, old == nil, err
}

// merge returns the object that a request asks for. old is nil if there is none yet.
func (c *writer) merge(r *http.Request, old *state, body []byte) (*unstructured.Unstructured, error) {
	live := &unstructured.Unstructured{}
	live.SetGroupVersionKind(c.kind)
	if old != nil {
		live = old.object()
	}
	patchType := types.PatchType(r.Header.Get("Content-Type"))
	var err error
	switch {
	case r.Method == http.MethodPost, patchType == types.ApplyPatchType:
	case patchType != types.MergePatchType:
		return nil, apierrors.NewBadRequest("a simulated cluster takes no patch of type " + string(patchType))
	case old == nil:
		return nil, apierrors.NewNotFound(c.resource, r.PathValue("name"))
	default:
		body, err = jsonpatch.MergePatch(old.raw, body)
	}
	sent := &unstructured.Unstructured{}
	if err == nil {
		err = sent.UnmarshalJSON(body)
	}
	if err != nil {
		return nil, apierrors.NewBadRequest(err.Error())
	}

	var merged runtime.Object
	if manager := r.URL.Query().Get("fieldManager"); patchType == types.ApplyPatchType {
		merged, err = c.fields.Apply(live, sent, manager, r.URL.Query().Get("force") == "true")
	} else {
		merged, err = c.fields.Update(live, sent, manager)
	}
	if err != nil {
		return nil, err
	}
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(merged)
	return &unstructured.Unstructured{Object: content}, err
}

// create ignores a resource version, as a real server does for an apply. The lock is held.
func (c *writer) create(u *unstructured.Unstructured) (*state, error) {
	name := types.NamespacedName{Namespace: u.GetNamespace(), Name: u.GetName()}
	switch faults := validation.NameIsDNSSubdomain(name.Name, false); {
	case len(faults) > 0:
		return nil, apierrors.NewInvalid(c.kind.GroupKind(), name.Name, field.ErrorList{field.Invalid(field.NewPath("metadata", "name"), name.Name, faults[0])})
	case c.objects[name] != nil:
		return nil, apierrors.NewAlreadyExists(c.resource, name.Name)
	case u.GetUID() != "":
		return nil, apierrors.NewConflict(c.resource, name.Name, errPrecondition)
	}
	u.SetUID(uuid.NewUUID())
	u.SetCreationTimestamp(metav1.Now())
	return c.record(watch.Added, u), nil
}

// update stores nothing for a write that changes nothing, so no watch hears of it. The lock is held.
func (c *writer) update(old *state, u *unstructured.Unstructured) (*state, error) {
	if !old.meets(u.GetUID(), u.GetResourceVersion()) {
		return nil, apierrors.NewConflict(c.resource, old.name.Name, errPrecondition)
	}
	if reflect.DeepEqual(u, old.object()) {
		return old, nil
	}
	return c.record(watch.Modified, u), nil
}
