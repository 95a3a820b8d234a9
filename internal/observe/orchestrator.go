package observe

import (
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/compat/emco/monitor"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// The keys that ONAP's and EMCO's orchestrators read, under a cluster and a resource.
const (
	collectedKey, reachKey, clusterReadyKey = "status/", "readystatus/", "resourcesready/"
	resourceReadyKey                        = "resready/"
)

// isCompatKey is given a key's parts below its context's root.
func isCompatKey(parts []string) bool {
	word := parts[len(parts)-2] + "/"
	return len(parts) == 6 && parts[2] == "cluster" && (word == collectedKey || word == reachKey || word == clusterReadyKey) ||
		len(parts) == 8 && word == resourceReadyKey
}

// collect lists what can be seen of an app on a cluster: its objects, those of its hooks, and their pods.
func (b *batch) collect(g *group) (objects []monitor.Object) {
	listed := map[types.UID]bool{}
	add := func(live *unstructured.Unstructured, current bool) {
		if !listed[live.GetUID()] {
			listed[live.GetUID()] = true
			objects = append(objects, monitor.Object{Live: live, Current: current, NoStatus: b.tree.rules.SkipsStatus(live.GroupVersionKind().GroupKind())})
		}
	}
	var pods []*unstructured.Unstructured
	for _, r := range slices.Concat(g.resources, g.hooks) {
		for _, o := range r.objects {
			if o.raw == nil || o.fault != nil {
				continue
			}
			if live := decode(o.raw); b.tree.lists(o, live) {
				add(live, cluster.Carries(live, o.hash, b.tree.keyed))
				o.followPods(live)
				pods = append(pods, b.pods.of(g.cluster, o, live)...)
			}
		}
	}
	// Pods come last, so that they are the first to be left out. They outlive the revision that made them.
	for _, pod := range pods {
		add(pod, false)
	}
	return objects
}

// lists reports whether a live object stands for the wanted one. Another deployment's does not, or the
// orchestrator would call ours ready. But the children of one parent write the same objects in turn.
func (s *observedTree) lists(o *object, live *unstructured.Unstructured) bool {
	// A CRD of a crd-install hook only has to exist.
	return !cluster.HeldByOthers(live, s.owner) || s.claim.Lineage.Deployment.Child || o.resource.hook && o.ref.IsCRD()
}

// satisfiesOrchestrator reports whether an app on a cluster is at the head revision, with
// nothing unready that an orchestrator waits for. See [health.Rules.SatisfiesOrchestrator].
func (g *group) satisfiesOrchestrator() bool {
	if g.holding.arrival != arrived {
		return false
	}
	return !slices.ContainsFunc(g.resources, func(r *resource) bool {
		return r.unparsable || slices.ContainsFunc(r.objects, func(o *object) bool { return o.verdict.Health != appcontext.Ready && !o.passable })
	})
}

// clusterCompat reports whether it held anything back.
func (b *batch) clusterCompat(g *group) (held bool) {
	s := b.tree
	if len(s.compat) == 0 {
		return false
	}
	ready := !s.compatOnly && g.satisfiesOrchestrator()
	reach := "Available"
	if down := g.cluster.down(); down != nil && down.Transient {
		reach = "Retrying"
	} else if down != nil || slices.ContainsFunc(g.cluster.objects, func(o *object) bool { return !o.seen }) {
		reach = "Unknown"
	}
	value := monitor.Report{Ready: ready, Run: s.endedRun, Objects: b.collect(g)}.Encode(s.hide)
	for _, id := range s.compat {
		key := g.path.Key(id)
		b.putCompat(id, key+reachKey, strconv.Quote(reach))
		flipped := b.putCompat(id, key+clusterReadyKey, strconv.FormatBool(ready))
		if id == s.id && id != s.claim.Lineage.First() && g.behind() && !b.has(key+collectedKey) {
			// sds publishes a Service's ports from the first value that it reads in an update's context.
			continue
		}
		write, late := b.wants(key+collectedKey, value, flipped)
		held = held || late
		if write {
			b.ops = append(b.ops, b.putIn(id, key+collectedKey, value))
		}
	}
	return held
}

// behind reports whether an object is still to be seen at the tree's revision.
func (g *group) behind() bool {
	return slices.ContainsFunc(g.resources, func(r *resource) bool {
		return slices.ContainsFunc(r.objects, func(o *object) bool { return o.verdict == notYetApplied })
	})
}

func (b *batch) resourceCompat(r *resource, ready bool) {
	for _, id := range b.tree.compat {
		b.putCompat(id, r.path.Key(id)+resourceReadyKey, strconv.FormatBool(ready))
	}
}

func (b *batch) putCompat(id appcontext.ID, key, value string) (changed bool) {
	changed = b.follows(key, value)
	if changed {
		b.ops = append(b.ops, b.putIn(id, key, value))
	}
	return changed
}

// putIn guards a write to another context than the one that the claim's fence covers.
func (b *batch) putIn(id appcontext.ID, key, value string) kv.Op {
	if id == b.tree.id {
		return store.PutObserved(key, value)
	}
	return kv.When(kv.Exists(id.Key()), store.PutObserved(key, value))
}
