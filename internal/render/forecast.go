package render

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/render/helm"
)

// forecast is what a target's dependencies put on its cluster, as far as their manifests tell.
type forecast []expected

// expected is one dependency's rendering, with the namespace of those objects that name none.
type expected struct {
	*spec.Rendered
	namespace string
}

func (c *Composer) forecastFor(revision *spec.Revision, path appcontext.Path) (f forecast) {
	for _, app := range c.prerequisites(path.App) {
		target, _ := revision.Target(appcontext.Path{App: app, Cluster: path.Cluster})
		if target.Wanted() && target.Rendered != nil {
			f = append(f, expected{target.Rendered, cmp.Or(c.Definition.App(app).Namespace, "default")})
		}
	}
	return f
}

// id is equal for two forecasts of the same renderings.
func (f forecast) id() string {
	var ids []string
	for _, e := range f {
		ids = append(ids, e.ID)
	}
	return strings.Join(ids, " ")
}

// withForecastAPIs adds the APIs of those CRDs in a forecast whose kinds the cluster does not list in any version.
func (c *Cache) withForecastAPIs(capabilities helm.Capabilities, f forecast) helm.Capabilities {
	var missing []string
	for _, e := range f {
		for _, api := range c.definedAPIs(e.Rendered) {
			group, rest, _ := strings.Cut(api, "/")
			version, kind, isKind := strings.Cut(rest, "/")
			listsKind := func(listed string) bool {
				return strings.HasPrefix(listed, group+"/") && strings.HasSuffix(listed, "/"+kind)
			}
			if isKind && !slices.ContainsFunc(capabilities.APIs, listsKind) {
				missing = append(missing, group+"/"+version, api)
			}
		}
	}
	if len(missing) > 0 {
		capabilities.APIs = slices.Compact(slices.Sorted(slices.Values(slices.Concat(capabilities.APIs, missing))))
	}
	return capabilities
}

// definedAPIs returns what a rendering's CRDs serve. CRDs are slow to parse, so each rendering's are read once.
func (c *Cache) definedAPIs(r *spec.Rendered) []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	apis, known := c.apis[r.ID]
	if known {
		return apis
	}
	for _, resource := range r.Resources {
		if strings.Contains(resource.Manifest, `"CustomResourceDefinition"`) {
			apis = append(apis, helm.DefinedAPIs([]byte(resource.Manifest))...)
		}
	}
	c.apis[r.ID] = apis
	return apis
}

// over returns a lookup that finds the forecast's objects, and otherwise what the cluster has now.
func (f forecast) over(now lookupFunc) lookupFunc {
	return func(ctx context.Context, q helm.Query) (answer, error) {
		a, err := now(ctx, q)
		coming := f.matching(q)
		if err != nil || a.refusal != nil || len(coming) == 0 {
			return a, err
		}
		for _, object := range coming {
			fillAsServer(object)
		}
		object, err := answerWith(q, a.object, coming)
		return answer{object: object, digest: sha256.Sum256(object)}, err
	}
}

// answerWith returns the first of some objects if the lookup names one, and otherwise the cluster's list with them added.
func answerWith(q helm.Query, live json.RawMessage, objects []map[string]any) (json.RawMessage, error) {
	if q.Name != "" {
		return json.Marshal(objects[0])
	}
	var list struct{ Items []map[string]any }
	_ = json.Unmarshal(live, &list) // There is no list if the kind is not served yet.
	return json.Marshal(map[string]any{"apiVersion": q.APIVersion, "kind": q.Kind + "List", "items": append(list.Items, objects...)})
}

// matching returns the objects that a lookup would find, as the API server would store them.
func (f forecast) matching(q helm.Query) (found []map[string]any) {
	kind := schema.FromAPIVersionAndKind(q.APIVersion, q.Kind).GroupKind()
	for _, e := range f {
		for _, resource := range slices.Concat(e.Resources, e.Extras) {
			var u unstructured.Unstructured
			if !strings.Contains(resource.Manifest, `"`+q.Kind+`"`) || u.UnmarshalJSON([]byte(resource.Manifest)) != nil {
				continue
			}
			u.SetNamespace(cmp.Or(u.GetNamespace(), e.namespace))
			if u.GroupVersionKind().GroupKind() != kind || q.Name != "" && q.Name != u.GetName() || q.Namespace != "" && q.Namespace != u.GetNamespace() {
				continue
			}
			if id := (manifest.Identity{Group: kind.Group, Kind: kind.Kind}); id.IsSecret() {
				encodeStringData(u.Object)
			}
			found = append(found, u.Object)
		}
	}
	return found
}

// fillAsServer gives an object made-up values for the fields that an API server fills in, and that charts commonly read.
func fillAsServer(object map[string]any) {
	fill := func(value any, path ...string) {
		if old, _, _ := unstructured.NestedFieldNoCopy(object, path...); old == nil || old == "" {
			_ = unstructured.SetNestedField(object, value, path...) // A malformed manifest stays as it is.
		}
	}
	fill("00000000-0000-4000-8000-000000000000", "metadata", "uid")
	fill("1", "metadata", "resourceVersion")
	fill("2000-01-01T00:00:00Z", "metadata", "creationTimestamp")
	if object["apiVersion"] != "v1" || object["kind"] != "Service" {
		return
	}
	fill("ClusterIP", "spec", "type")
	if kind, _, _ := unstructured.NestedString(object, "spec", "type"); kind != "ExternalName" {
		fill("192.0.2.1", "spec", "clusterIP")
		address, _, _ := unstructured.NestedString(object, "spec", "clusterIP")
		fill([]any{address}, "spec", "clusterIPs")
	}
}

// encodeStringData moves a Secret's stringData into its data. The values become bytes, which JSON writes in base64.
func encodeStringData(secret map[string]any) {
	plain, _, _ := unstructured.NestedStringMap(secret, "stringData")
	data, ok := secret["data"].(map[string]any)
	if !ok {
		data = map[string]any{}
	}
	for key, value := range plain {
		data[key] = []byte(value)
	}
	secret["data"] = data
	delete(secret, "stringData")
}
