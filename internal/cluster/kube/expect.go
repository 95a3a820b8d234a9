package kube

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"strings"

	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/kubejson"
	"github.com/mcsync/mcsync/internal/model/health"
)

// expectations finds the [health.Expectation] of each object in one watch, from its kind's CRD or, for a
// volume claim, from its storage class. It reads each of those once, and only when an object needs it.
// Every new list begins with a new one, and a change to a CRD ends the watches on its kind.
type expectations struct {
	*Direct
	resource resource
	// namespace is the watch's, to which the credentials may be limited.
	namespace string
	// ofKind is nil until the CRD has been read.
	ofKind  *health.Expectation
	byClass map[string]health.Expectation
}

// fill sets the expectation of each object. It fails only with an error that may pass. If the credentials may not read
// a CRD or a storage class, nothing is expected.
func (e *expectations) fill(ctx context.Context, objects []liveObject) (err error) {
	for i := 0; i < len(objects) && err == nil; i++ {
		objects[i].expected, err = e.of(ctx, objects[i].raw)
	}
	return err
}

func (e *expectations) of(ctx context.Context, object json.RawMessage) (health.Expectation, error) {
	kind := e.resource.version.WithKind(e.resource.Kind)
	if kind == cluster.VolumeClaimKind {
		return e.ofClaim(ctx, object)
	}
	if !health.DependsOnColumns(kind.GroupKind()) {
		return health.Nothing, nil
	}
	if e.ofKind == nil {
		columns, err := e.columns(ctx)
		if mayPass(err) {
			return health.Nothing, err
		}
		e.ofKind = new(health.Expect(columns))
	}
	return *e.ofKind, nil
}

// mayPass reports whether an error may go away by itself. A denial does not, and nor does an answer that there is no
// such thing.
func mayPass(err error) bool {
	if err == nil {
		return false
	}
	fault := asFault(err)
	return fault.Transient && fault.Reason != appcontext.ReasonDenied && fault.sign != noObject && fault.sign != noPath
}

func (e *expectations) ofClaim(ctx context.Context, object json.RawMessage) (health.Expectation, error) {
	claim, err := kubejson.Decode(object)
	if err != nil {
		return health.Nothing, unreadable(err)
	}
	name := health.DecidingClass(claim.Object)
	if expected, known := e.byClass[name]; known || name == "" {
		return expected, nil
	}
	var class storagev1.StorageClass
	switch err := e.readInto(ctx, request{path: "/apis/storage.k8s.io/v1/storageclasses/" + url.PathEscape(name)}, &class); {
	case mayPass(err):
		return health.Nothing, err
	case signOf(err) == noObject:
		return health.Nothing, nil // It may be there by the next claim.
	}
	expected := health.Nothing
	if mode := class.VolumeBindingMode; mode != nil && *mode == storagev1.VolumeBindingWaitForFirstConsumer {
		expected = health.FirstConsumer
	}
	if e.byClass == nil {
		e.byClass = map[string]health.Expectation{}
	}
	e.byClass[name] = expected
	return expected, nil
}

// columns returns the printer columns of the version that is watched. An aggregated API's kind has no CRD, and so none.
func (e *expectations) columns(ctx context.Context) ([]health.Column, error) {
	var crd struct {
		Spec struct {
			Versions []struct {
				Name    string          `json:"name"`
				Columns []health.Column `json:"additionalPrinterColumns"`
			} `json:"versions"`
		} `json:"spec"`
	}
	name := e.resource.Name + "." + e.resource.version.Group
	err := e.readInto(ctx, request{path: "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/" + url.PathEscape(name)}, &crd)
	if err != nil && asFault(err).Reason == appcontext.ReasonDenied {
		return e.tableColumns(ctx)
	}
	for _, version := range crd.Spec.Versions {
		if version.Name == e.resource.version.Version {
			return version.Columns, nil
		}
	}
	return nil, err
}

// tableColumns asks for the heading that kubectl would print, which takes only the right to list the kind.
// It gives a column's path only if the CRD has no description for the column.
func (e *expectations) tableColumns(ctx context.Context) (columns []health.Column, _ error) {
	var table metav1.Table
	err := e.readInto(ctx, request{
		path: e.resource.collection(e.namespace), query: url.Values{"limit": {"1"}, "includeObject": {"None"}},
		accept: "application/json;as=Table;g=meta.k8s.io;v=v1,",
	}, &table)
	for _, c := range table.ColumnDefinitions {
		_, path, found := strings.Cut(c.Description, "(in JSONPath format): ")
		if !found && (c.Name == "Ready" || c.Name == "Status" || c.Name == "Phase") {
			path = ".status." + strings.ToLower(c.Name)
		}
		columns = append(columns, health.Column{Type: c.Type, JSONPath: path, Priority: int(c.Priority)})
	}
	return columns, err
}

func (e *expectations) readInto(ctx context.Context, req request, into any) error {
	req.method = http.MethodGet
	resp, err := e.do(ctx, req)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(resp.body, into); err != nil {
		return unreadable(err)
	}
	return nil
}

// expected returns the expectation of the one object that a subject names, if the feed has it. The lock is held.
func (f *feed) expected(s cluster.Subject) health.Expectation {
	if f.clusterScoped {
		s.Namespace = ""
	}
	return f.objects[place{s.Namespace, s.Name}].expected
}
