package observe

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/store"
)

// noteUse keeps track of the ConfigMaps and Secrets whose pruning a run has put off.
func (s *watchedCluster) noteUse(d store.Delivery) {
	switch {
	case !d.InUse:
		delete(s.inUse, d.Object)
	case s.inUse == nil:
		s.inUse = map[manifest.Identity]*backoff{d.Object: {}}
	case s.inUse[d.Object] == nil:
		s.inUse[d.Object] = &backoff{}
	}
}

// forgetUnlisted drops what the whole inventory no longer lists as in use. An object that left it between two claims has had no delivery.
func (s *observedTree) forgetUnlisted(all []store.Delivery) {
	listed := map[store.Delivery]bool{}
	for _, d := range all {
		if d.InUse {
			listed[store.Delivery{Cluster: d.Cluster, Object: d.Object}] = true
		}
	}
	for name, watched := range s.clusters {
		maps.DeleteFunc(watched.inUse, func(id manifest.Identity, _ *backoff) bool {
			return !listed[store.Delivery{Cluster: name, Object: id}]
		})
	}
}

// released asks for a prune on each cluster where no pod that is watched names such an object any
// more. The worker looks for itself, and may know of other pods, so the pause between requests grows.
func (b *batch) released() (tasks []store.Task) {
	o := b.tree.observer
	if o.claim.Stopped || !o.claim.Lineage.Request.Applies() {
		return nil
	}
	for name, s := range b.tree.clusters {
		if len(s.targets) == 0 {
			continue // No pod is watched there.
		}
		due := false
		for id, pace := range s.inUse {
			if b.mayBeNamed(s, id) {
				continue
			}
			if next := pace.last.Add(pace.pause); b.now.Before(next) {
				o.flushBy(next)
				continue
			}
			due = true
			b.onceAsked = append(b.onceAsked, func() { *pace = backoff{b.now, min(max(2*pace.pause, firstRepairPause), maxRepairPause)} })
		}
		if due {
			tasks = append(tasks, store.Task{Kind: store.TaskPrune, Path: appcontext.Path{Cluster: name}})
		}
	}
	return tasks
}

func (b *batch) mayBeNamed(s *watchedCluster, id manifest.Identity) bool {
	if s.down() != nil {
		return true
	}
	for subject := range s.podSubjects() {
		_, seen := s.pods[subject]
		if !seen || slices.ContainsFunc(b.pods.all(s, subject), func(pod *unstructured.Unstructured) bool { return cluster.Needs(pod, id) }) {
			return true
		}
	}
	return false
}
