package render

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/render/helm"
)

// Where drift is corrected, an object that someone has deleted is only missing until its repair. A chart that is rendered
// in between must not take it for gone, or it would draw a new password. So its lookups find such objects as they were applied.

// missing has the objects of its own that a chart was shown although its cluster lacks them.
type missing struct {
	// shown has a query for each by its name. hidden has those that are not to be shown again.
	shown, hidden map[helm.Query]bool
}

// lastRendering returns the one that the view's cluster has last begun, or nil.
func (v *clusterView) lastRendering(ctx context.Context) (*spec.Rendered, error) {
	c := v.composer
	id := c.LastApplied[v.from].Rendered
	if id == "" || c.Past == nil {
		return nil, nil
	}
	if old, _ := c.Previous.Target(v.from); old.Rendered != nil && old.Rendered.ID == id {
		return old.Rendered, nil
	}
	return c.Past.Rendered(ctx, id)
}

// wasApplied reports whether an object of the last rendering has reached the cluster. One that the
// API server has refused must not be shown, or the chart would copy the mistake into every later rendering.
func (v *clusterView) wasApplied(ctx context.Context, u *unstructured.Unstructured) (bool, error) {
	if v.composer.LastApplied[v.from].Settled {
		return true, nil
	}
	// A manifest does not say whether its kind has namespaces.
	for _, namespace := range []string{u.GetNamespace(), ""} {
		id := manifest.Identity{Group: u.GroupVersionKind().Group, Kind: u.GetKind(), Namespace: namespace, Name: u.GetName()}
		if applied, err := v.composer.Past.WasApplied(ctx, v.from.Cluster, id); applied || err != nil {
			return applied, err
		}
	}
	return false, nil
}

// withMissing adds to the cluster's answer the chart's own objects that drift correction is going to put back.
func (v *clusterView) withMissing(ctx context.Context, q helm.Query, live json.RawMessage) (json.RawMessage, error) {
	if !v.composer.Definition.App(v.path.App).Policy.CorrectDrift || q.Name != "" && live != nil {
		return live, nil
	}
	last, err := v.lastRendering(ctx)
	if last == nil || err != nil {
		return live, err
	}
	var list struct{ Items []map[string]any }
	_ = json.Unmarshal(live, &list) // There is no list if the lookup names an object.
	present := map[helm.Query]bool{}
	for _, item := range list.Items {
		present[queryFor(q, item)] = true
	}

	var added []map[string]any
	for _, object := range repaired(last).matching(q) {
		name := queryFor(q, object)
		unscoped := name
		unscoped.Namespace = ""
		if present[name] || present[unscoped] || v.missing.hidden[name] {
			continue
		}
		u := &unstructured.Unstructured{Object: object}
		applied, err := v.wasApplied(ctx, u)
		if err != nil {
			return nil, err
		}
		if applied {
			cluster.Release(last.Release).Mark(u)
			v.missing.shown[name] = true
			added = append(added, u.Object)
		}
	}
	if len(added) == 0 {
		return live, nil
	}
	return answerWith(q, live, added)
}

// repaired returns the objects of a chart's rendering that drift correction looks after. Hooks are not among them.
func repaired(r *spec.Rendered) forecast {
	return forecast{{&spec.Rendered{Resources: r.Resources}, cmp.Or(r.Release.Namespace, "default")}}
}

// queryFor returns the lookup that names one object of another's answer.
func queryFor(q helm.Query, object map[string]any) helm.Query {
	u := unstructured.Unstructured{Object: object}
	q.Namespace = u.GetNamespace()
	q.Name = u.GetName()
	return q
}

// getWithMissing is [Cache.get] for a job whose view may show missing objects. Where that does harm, the chart is rendered without them.
func (c *Cache) getWithMissing(ctx context.Context, j job) (result, error) {
	first, err := c.get(ctx, j)
	if err != nil || j.view == nil {
		return first, err
	}
	has := func(r result, q helm.Query) bool {
		return r.rendering != nil && len(repaired(r.rendering).matching(q)) > 0
	}
	doubtful := maps.Clone(j.view.missing.shown)
	maps.DeleteFunc(doubtful, func(q helm.Query, _ bool) bool {
		if first.problem != nil {
			// The chart may need what an API server fills in, such as a Service's address. These two kinds have none of that.
			return q.Kind == "Secret" || q.Kind == "ConfigMap"
		}
		return has(first, q)
	})
	if len(doubtful) == 0 {
		return first, nil
	}

	j.view.missing.hidden = doubtful
	clear(j.view.found)
	second, err := c.get(ctx, j)
	// Some charts bring an object only if they do not find it. Left out of the rendering, it would never be put back.
	bringsOne := slices.ContainsFunc(slices.Collect(maps.Keys(doubtful)), func(q helm.Query) bool { return has(second, q) })
	if err != nil || first.problem != nil || bringsOne {
		return second, err
	}
	return first, nil
}
