package diff

import (
	"context"
	"encoding/json"
	"errors"
	"reflect"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

// dryRunConn remembers the dry runs that it has passed on to a cluster, and
// answers each later request as the cluster would have if they had been real.
type dryRunConn struct {
	cluster.Conn
	// sent is as [Earlier.sent] gives it. Most runs never need it.
	sent func() map[manifest.Identity]*manifest.Object

	mu      sync.Mutex
	effects map[manifest.Identity]effect
	// kinds are those whose CRD the run has created or changed.
	kinds map[schema.GroupKind]definition
}

// effect is what the run has done to one object.
type effect struct {
	// object is the manifest that it was last applied from or, if it is deleted, what it was until then.
	object  json.RawMessage
	deleted bool
	// created is set if the cluster has never had this object. It may have an earlier one of the same name.
	created bool
	// hash and result are those of the last apply.
	hash   string
	result cluster.Result
}

type definition struct {
	namespaced bool
	// served is the versions that the cluster serves until the CRD is really applied.
	served []string
}

func newDryRunConn(conn cluster.Conn, earlier *Earlier, name string) *dryRunConn {
	return &dryRunConn{
		Conn: conn, sent: sync.OnceValue(func() map[manifest.Identity]*manifest.Object { return earlier.sent(name) }),
		effects: map[manifest.Identity]effect{}, kinds: map[schema.GroupKind]definition{},
	}
}

func (c *dryRunConn) effectOn(id manifest.Identity) (e effect, touched bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	e, touched = c.effects[id]
	return e, touched
}

func (c *dryRunConn) definitionOf(kind schema.GroupKind) (d definition, changed bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	d, changed = c.kinds[kind]
	return d, changed
}

func (c *dryRunConn) remember(id manifest.Identity, e effect) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.effects[id] = e
	if !id.IsCRD() || e.deleted {
		return
	}
	before := decode(e.result.Before)
	if before != nil && reflect.DeepEqual(before["spec"], decode(e.result.After)["spec"]) {
		return // The cluster can judge its objects as it is.
	}
	crd := decode(e.object)
	group, _, _ := unstructured.NestedString(crd, "spec", "group")
	kind, _, _ := unstructured.NestedString(crd, "spec", "names", "kind")
	scope, _, _ := unstructured.NestedString(crd, "spec", "scope")
	c.kinds[schema.GroupKind{Group: group, Kind: kind}] = definition{scope == "Namespaced", servedVersions(before)}
}

func servedVersions(crd map[string]any) (names []string) {
	versions, _, _ := unstructured.NestedSlice(crd, "spec", "versions")
	for _, item := range versions {
		version, _ := item.(map[string]any)
		if name, _ := version["name"].(string); version["served"] == true {
			names = append(names, name)
		}
	}
	return names
}

func (c *dryRunConn) Namespaced(ctx context.Context, kind schema.GroupVersionKind) (bool, error) {
	if d, changed := c.definitionOf(kind.GroupKind()); changed {
		return d.namespaced, nil
	}
	return c.Conn.Namespaced(ctx, kind)
}

func (c *dryRunConn) Get(ctx context.Context, ref cluster.Ref) (json.RawMessage, error) {
	if e, touched := c.effectOn(ref.Identity); e.deleted {
		return nil, nil
	} else if touched && e.created {
		return e.object, nil
	}
	if d, changed := c.definitionOf(ref.GroupKind()); changed {
		if len(d.served) == 0 {
			return nil, nil
		}
		ref.Version = d.served[0]
	}
	object, err := c.Conn.Get(ctx, ref)
	// A hook that was never sent to an offline cluster is shown as new. A Namespace is read to tell which cluster that is.
	if offline, is := c.Conn.(*offlineConn); is && errors.Is(err, offline.outage) && !ref.IsNamespace() {
		return nil, nil
	}
	return object, err
}

func (c *dryRunConn) Delete(ctx context.Context, req cluster.DeleteRequest) (result cluster.Result, err error) {
	e, _ := c.effectOn(req.Identity)
	switch {
	case e.deleted:
		return cluster.Result{Outcome: cluster.Gone}, nil
	case e.created:
		result = deletionOf(req, e.object)
	default:
		result, err = c.Conn.Delete(ctx, req)
	}
	// Nothing is sent after a prune, and an object that makes way is shown with the other prunes.
	if err != nil || result.Outcome != cluster.Going || req.Cause == cluster.Unwanted || req.Cause == cluster.MakeWay {
		return result, err
	}
	object, err := c.Get(ctx, req.Ref)
	if err == nil {
		c.remember(req.Identity, effect{object: object, deleted: true})
	}
	return result, err
}

func (c *dryRunConn) Apply(ctx context.Context, req cluster.ApplyRequest) (result cluster.Result, err error) {
	e, touched := c.effectOn(req.Identity)
	switch {
	case e.deleted:
		result, err = c.createAgain(ctx, req, e.object)
	case touched && (e.hash == req.Hash || req.IfAbsent):
		// Two apps may declare one object, and either may get here first. Both get the same answer, so that the first is shown.
		return e.result, nil
	case e.created:
		result = cluster.Result{Outcome: cluster.Configured, Before: named(e.object, req.Identity), After: named(req.Manifest, req.Identity)}
	default:
		result, err = c.apply(ctx, req)
	}
	if err != nil || result.Outcome == cluster.Unchanged {
		return result, err
	}
	if result.Outcome == cluster.Created && result.Before == nil {
		result.After = nil // The manifest is shown, and a fleet's worth of answers is large.
	}
	created := e.created || result.Outcome == cluster.Created || result.Outcome == cluster.Recreated
	c.remember(req.Identity, effect{object: req.Manifest, created: created, hash: req.Hash, result: result})
	return result, nil
}

// apply asks the cluster, and makes up for what that cannot judge until the run's earlier changes are really there.
func (c *dryRunConn) apply(ctx context.Context, req cluster.ApplyRequest) (cluster.Result, error) {
	result, err := c.Conn.Apply(ctx, req)
	if err == nil {
		return c.complete(ctx, req.Ref, result)
	}
	fault := cluster.AsFault(err)
	namespace, _ := c.effectOn(manifest.Identity{Kind: "Namespace", Name: req.Namespace})
	if fault.Reason == appcontext.ReasonUnknownNamespace && namespace.created {
		return cluster.Result{Outcome: cluster.Created}, nil // The Namespace's own difference says that it is not checked.
	}
	note := c.excuse(req.Ref, fault)
	if note == "" {
		return result, err
	}
	live, err := c.Get(ctx, req.Ref)
	if err != nil || live == nil {
		return cluster.Result{Outcome: cluster.Created, Note: note}, err
	}
	return cluster.Result{Outcome: cluster.Configured, Before: c.asSent(req.Identity, live, req.Manifest), After: req.Manifest, Note: note}, nil
}

// complete makes the object before a dry run fit to compare with the one after it.
func (c *dryRunConn) complete(ctx context.Context, ref cluster.Ref, result cluster.Result) (cluster.Result, error) {
	if result.Outcome == cluster.Recreated {
		result.Before = c.asSent(ref.Identity, result.Before, result.After)
	}
	if result.Outcome != cluster.Configured || !rolling[ref.GroupKind()] {
		return result, nil
	}
	before := decode(result.Before)
	if !releases(ref.GroupKind(), before, decode(result.After)) {
		return result, nil
	}
	live, err := c.Get(ctx, ref)
	before["status"] = decode(live)["status"]
	result.Before = encode(before)
	return result, err
}

// createAgain is for an object that the run has deleted. The cluster still has it, and so can only check the manifest
// as a replacement. Whatever speaks against replacing it has been asked already.
func (c *dryRunConn) createAgain(ctx context.Context, req cluster.ApplyRequest, former json.RawMessage) (cluster.Result, error) {
	req.Recreate, req.TakeOver, req.Receipt = true, true, cluster.Receipt{}
	checked, err := c.apply(ctx, req)
	if err != nil {
		if reason := cluster.AsFault(err).Reason; reason != appcontext.ReasonImmutable && reason != appcontext.ReasonTerminating {
			return cluster.Result{}, err
		}
	}
	return cluster.Result{Outcome: cluster.Created, Warnings: checked.Warnings, Before: c.asSent(req.Identity, former, req.Manifest), After: req.Manifest}, nil
}

// asSent makes a live object fit to compare with a manifest that has not been through the server. It drops the
// fields that neither this manifest nor the last one has, since most of them are the server's defaults.
func (c *dryRunConn) asSent(id manifest.Identity, live, next json.RawMessage) json.RawMessage {
	object, manifests := decode(live), []any{decode(next)}
	if last := c.sent()[id]; last != nil {
		manifests = append(manifests, decode(last.JSON))
	}
	if cluster.IsConfiguration(id) {
		// A key that someone has added is no default, and goes with the object.
		manifests = append(manifests, map[string]any{"data": object["data"], "binaryData": object["binaryData"]})
	}
	keepOnly(object, manifests)
	return encode(object)
}

// keepOnly drops from a live value the fields that none of the manifests' values has.
func keepOnly(live any, manifests []any) {
	switch live := live.(type) {
	case map[string]any:
		for key, value := range live {
			var parts []any
			for _, m := range manifests {
				fields, _ := m.(map[string]any)
				if part, has := fields[key]; has {
					parts = append(parts, part)
				}
			}
			had := size(value)
			keepOnly(value, parts)
			if parts == nil || had > 0 && size(value) == 0 && size(parts[0]) > 0 {
				delete(live, key)
			}
		}
	case []any:
		for i, value := range live {
			var parts []any
			for _, m := range manifests {
				if items, _ := m.([]any); i < len(items) {
					parts = append(parts, items[i])
				}
			}
			if parts != nil {
				keepOnly(value, parts)
			}
		}
	}
}

// size is a map's number of fields, and 0 for any other value.
func size(value any) int {
	fields, _ := value.(map[string]any)
	return len(fields)
}
