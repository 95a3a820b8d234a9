package observe

import (
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/store"
)

// busyPruneGap spaces the requests while a run is under way, since each has it compiled anew.
const busyPruneGap = time.Minute

// noteUse keeps track of the ConfigMaps and Secrets whose pruning a run has put off.
func (s *site) noteUse(d store.Delivery) {
	switch {
	case !d.InUse:
		delete(s.inUse, d.Object)
	case s.inUse == nil:
		s.inUse = map[manifest.Identity]*backoff{d.Object: {}}
	case s.inUse[d.Object] == nil:
		s.inUse[d.Object] = &backoff{}
	}
}

// forgetUnlisted is given the whole inventory. What has left it between two posts has had no delivery.
func (s *scene) forgetUnlisted(all []store.Delivery) {
	listed := map[store.Delivery]bool{}
	for _, d := range all {
		if d.InUse {
			listed[store.Delivery{Cluster: d.Cluster, Object: d.Object}] = true
		}
	}
	for name, site := range s.sites {
		maps.DeleteFunc(site.inUse, func(id manifest.Identity, _ *backoff) bool {
			return !listed[store.Delivery{Cluster: name, Object: id}]
		})
	}
}

// released reports whether the run should be reopened, because no pod that is watched names such an object
// any more. The run looks for itself, and may know of other pods, so the pause between requests grows.
func (b *batch) released() (due bool) {
	o := b.scene.observer
	if o.post.Stopped || !o.post.Lineage.Request.Applies() {
		return false
	}
	var earliest time.Time
	if o.post.Running {
		earliest = later(o.pruneAsked, b.scene.began).Add(busyPruneGap)
	}
	for _, s := range b.scene.sites {
		for id, pace := range s.inUse {
			if b.mayBeNamed(s, id) {
				continue
			}
			if next := later(pace.last.Add(pace.pause), earliest); b.now.Before(next) {
				o.flushBy(next)
				continue
			}
			due = true
			b.commits = append(b.commits, func() {
				*pace, o.pruneAsked = backoff{b.now, min(max(2*pace.pause, firstRepairPause), maxRepairPause)}, b.now
			})
		}
	}
	return due
}

func (b *batch) mayBeNamed(s *site, id manifest.Identity) bool {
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
