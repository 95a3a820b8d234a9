package diff

import (
	"context"
	"encoding/json"
	"iter"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/ownership"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

// offlineConn answers for a cluster that cannot be reached, from the manifests that it was last sent.
// A read of anything else fails with the outage, since an object that is not known is not known to be absent.
type offlineConn struct {
	outage *cluster.Fault
	// sent is as [Earlier.sent] gives it.
	sent map[manifest.Identity]*manifest.Object
	// namespaces are those that have had objects, and unscoped the kinds that are known to have no namespace.
	namespaces map[string]bool
	unscoped   map[schema.GroupKind]bool
}

func newOfflineConn(outage *cluster.Fault, sent map[manifest.Identity]*manifest.Object) *offlineConn {
	c := &offlineConn{outage: outage, sent: sent, namespaces: map[string]bool{}, unscoped: map[schema.GroupKind]bool{}}
	for id := range sent {
		c.namespaces[id.Namespace] = true
		c.unscoped[id.GroupKind()] = id.Namespace == ""
	}
	return c
}

func (c *offlineConn) Ping(context.Context) error { return c.outage }

func (*offlineConn) Endpoint() string { return "" }

// Namespaced takes a kind that the cluster has not had to be namespaced, as most are.
func (c *offlineConn) Namespaced(_ context.Context, kind schema.GroupVersionKind) (bool, error) {
	id := manifest.Identity{Group: kind.Group, Kind: kind.Kind}
	return !id.IsNamespace() && !id.IsCRD() && !c.unscoped[kind.GroupKind()], nil
}

func (c *offlineConn) Apply(_ context.Context, req cluster.ApplyRequest) (cluster.Result, error) {
	last, there := c.sent[req.Identity]
	result := cluster.Result{Outcome: cluster.Configured, Receipt: req.Receipt, After: named(req.Manifest, req.Identity)}
	switch {
	case req.IfAbsent && (there || req.IsNamespace() && c.namespaces[req.Name]), there && (req.Receipt.Hash == req.Hash || req.AsIs):
		result.Outcome = cluster.Unchanged
	case !there && req.IfAbsent:
		result.Outcome, result.Note = cluster.Created, "unless it is there"
	case !there:
		result.Outcome = cluster.Created
	case last == nil:
		result.Note = "the manifest that it was last sent is no longer kept"
	default:
		result.Before = named(last.JSON, req.Identity)
	}
	return result, nil
}

func (c *offlineConn) Delete(_ context.Context, req cluster.DeleteRequest) (cluster.Result, error) {
	last, there := c.sent[req.Identity]
	switch {
	case !there:
		return cluster.Result{Outcome: cluster.Gone}, nil
	case last == nil:
		return cluster.Result{Outcome: cluster.Going}, nil
	default:
		return deletionOf(req, last.JSON), nil
	}
}

// deletionOf is what deleting an object of ours would do, as far as its manifest tells.
func deletionOf(req cluster.DeleteRequest, object json.RawMessage) cluster.Result {
	if result, stays := ownership.Screen(req, object); stays {
		return result
	}
	return cluster.Result{Outcome: cluster.Going}
}

func (c *offlineConn) Get(_ context.Context, ref cluster.Ref) (json.RawMessage, error) {
	if last := c.sent[ref.Identity]; last != nil {
		return named(last.JSON, ref.Identity), nil
	}
	return nil, c.outage
}

func (c *offlineConn) List(context.Context, cluster.ListRequest) (json.RawMessage, error) {
	return nil, c.outage
}

func (c *offlineConn) Logs(context.Context, cluster.LogRequest) ([]byte, error) { return nil, c.outage }

// Capabilities has no version, and the kinds that the cluster has had from us.
func (c *offlineConn) Capabilities(context.Context) (cluster.Capabilities, error) {
	var apis []string
	for _, object := range c.sent {
		if object != nil {
			version := schema.GroupVersion{Group: object.Group, Version: object.Version}.String()
			apis = append(apis, version, version+"/"+object.Kind)
		}
	}
	slices.Sort(apis)
	return cluster.Capabilities{APIs: slices.Compact(apis)}, nil
}

func (c *offlineConn) Watch(context.Context, []cluster.Subject) iter.Seq2[[]cluster.Sighting, error] {
	return func(yield func([]cluster.Sighting, error) bool) { yield(nil, c.outage) }
}

// named gives a manifest the name and the namespace that its object has, which it may leave out.
func named(object json.RawMessage, id manifest.Identity) json.RawMessage {
	u := unstructured.Unstructured{Object: decode(object)}
	u.SetName(id.Name)
	u.SetNamespace(id.Namespace)
	return encode(u.Object)
}
