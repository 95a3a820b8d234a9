package observe

import (
	"encoding/json"
	"slices"
	"strconv"

	clientv3 "go.etcd.io/etcd/client/v3"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/health"
	"github.com/mcsync/mcsync/internal/kv"
)

// The keys that ONAP's and EMCO's orchestrators read, under a cluster and a resource.
const (
	bundleKey, reachKey, clusterReadyKey = "status/", "readystatus/", "resourcesready/"
	resourceReadyKey                     = "resready/"
)

// maxBundleBytes leaves room in one etcd request for the escaping of double JSON.
const maxBundleBytes = 600 << 10

// isCompatKey is given a key's parts below its context's root.
func isCompatKey(parts []string) bool {
	word := parts[len(parts)-2] + "/"
	return len(parts) == 6 && parts[2] == "cluster" && (word == bundleKey || word == reachKey || word == clusterReadyKey) ||
		len(parts) == 8 && word == resourceReadyKey
}

// bundle is what the original's monitor reported for one app on one cluster.
type bundle struct {
	Ready         bool              `json:"ready"`
	ResourceCount int               `json:"resourceCount"`
	Pods          []json.RawMessage `json:"podStatuses"`
	Services      []json.RawMessage `json:"serviceStatuses"`
	ConfigMaps    []json.RawMessage `json:"configMapStatuses"`
	Deployments   []json.RawMessage `json:"deploymentStatuses"`
	Secrets       []json.RawMessage `json:"secretStatuses"`
	DaemonSets    []json.RawMessage `json:"daemonSetStatuses"`
	Ingresses     []json.RawMessage `json:"ingressStatuses"`
	Jobs          []json.RawMessage `json:"jobStatuses"`
	StatefulSets  []json.RawMessage `json:"statefulSetStatuses"`
	CSRs          []json.RawMessage `json:"csrStatuses"`
}

func (u *bundle) lists() map[schema.GroupKind]*[]json.RawMessage {
	return map[schema.GroupKind]*[]json.RawMessage{
		{Kind: "Pod"}: &u.Pods, {Kind: "Service"}: &u.Services, {Kind: "ConfigMap"}: &u.ConfigMaps, {Kind: "Secret"}: &u.Secrets,
		{Group: "apps", Kind: "Deployment"}: &u.Deployments, {Group: "apps", Kind: "DaemonSet"}: &u.DaemonSets,
		{Group: "apps", Kind: "StatefulSet"}: &u.StatefulSets, {Group: "batch", Kind: "Job"}: &u.Jobs,
		{Group: "networking.k8s.io", Kind: "Ingress"}: &u.Ingresses, cluster.CSRKind: &u.CSRs,
	}
}

// bundleItem lists the metadata that may be shown. Annotations are not among
// it: a Secret that kubectl applied has its values there.
type bundleItem struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Metadata   struct {
		Name              string            `json:"name"`
		Namespace         string            `json:"namespace,omitempty"`
		UID               string            `json:"uid"`
		Generation        int64             `json:"generation,omitempty"`
		CreationTimestamp string            `json:"creationTimestamp,omitempty"`
		Labels            map[string]string `json:"labels,omitempty"`
	} `json:"metadata"`
	Status json.RawMessage `json:"status,omitempty"`
}

func (s *scene) bundleItem(live *unstructured.Unstructured) json.RawMessage {
	item := bundleItem{APIVersion: live.GetAPIVersion(), Kind: live.GetKind()}
	m := &item.Metadata
	m.Name, m.Namespace, m.UID, m.Generation, m.Labels = live.GetName(), live.GetNamespace(), string(live.GetUID()), live.GetGeneration(), live.GetLabels()
	m.CreationTimestamp, _, _ = unstructured.NestedString(live.Object, "metadata", "creationTimestamp")
	if !s.rules.SkipsStatus(live.GroupVersionKind().GroupKind()) {
		item.Status, _ = health.Collect(live, s.hide)
	}
	return marshal(item)
}

func (b *batch) bundle(g *group, ready bool) string {
	u, room := bundle{Ready: ready}, maxBundleBytes
	lists, listed := u.lists(), map[string]bool{}
	add := func(live *unstructured.Unstructured) {
		if list := lists[live.GroupVersionKind().GroupKind()]; list != nil && !listed[string(live.GetUID())] {
			listed[string(live.GetUID())] = true
			u.ResourceCount++
			item := b.scene.bundleItem(live)
			if room -= len(item); room >= 0 {
				*list = append(*list, item)
			}
		}
	}
	var pods []*unstructured.Unstructured
	for _, r := range g.resources {
		for _, o := range r.objects {
			if o.raw != nil && o.fault == nil && (lists[o.ref.GroupKind()] != nil || o.pods != nil) {
				live := decode(o.raw)
				add(live)
				pods = append(pods, b.pods.of(g.site, o, live)...)
			}
		}
	}
	// Pods come last, so that they are what a full bundle leaves out.
	for _, pod := range pods {
		add(pod)
	}
	// The orchestrator panics on anything but JSON in a JSON string.
	return string(marshal(string(marshal(u))))
}

// clusterCompat reports whether it held anything back.
func (b *batch) clusterCompat(g *group, h appcontext.Health) (held bool) {
	if len(b.scene.compat) == 0 {
		return false
	}
	reach := "Available"
	if down := g.site.down(); down != nil && down.Transient {
		reach = "Retrying"
	} else if down != nil || slices.ContainsFunc(g.site.objects, func(o *object) bool { return !o.seen }) {
		reach = "Unknown"
	}
	ready := h == appcontext.Ready
	value := b.bundle(g, ready)
	for _, id := range b.scene.compat {
		key := g.path.Key(id)
		b.putCompat(id, key+reachKey, strconv.Quote(reach))
		flipped := b.putCompat(id, key+clusterReadyKey, strconv.FormatBool(ready))
		write, late := b.wants(key+bundleKey, value, flipped)
		if held = held || late; write {
			b.ops = append(b.ops, b.putIn(id, key+bundleKey, value))
		}
	}
	return held
}

func (b *batch) resourceCompat(r *resource, h appcontext.Health) {
	for _, id := range b.scene.compat {
		b.putCompat(id, r.path.Key(id)+resourceReadyKey, strconv.FormatBool(h == appcontext.Ready))
	}
}

func (b *batch) putCompat(id appcontext.ID, key, value string) (changed bool) {
	if changed = b.follows(key, value); changed {
		b.ops = append(b.ops, b.putIn(id, key, value))
	}
	return changed
}

// putIn guards a write to another context than the one that the post's fence covers.
func (b *batch) putIn(id appcontext.ID, key, value string) clientv3.Op {
	if id == b.scene.id {
		return clientv3.OpPut(key, value)
	}
	return kv.When(kv.Exists(id.Key()), clientv3.OpPut(key, value))
}

func marshal[T bundle | bundleItem | string](v T) json.RawMessage {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err) // every field is plain, or was decoded from JSON
	}
	return data
}
