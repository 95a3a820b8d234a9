package observe

import (
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

// blameSecondName is for an object that differs from its manifest. If mcsync itself has overwritten it, through
// another name of the same cluster, that is no drift: nobody has edited it, and a repair would only break the other name's.
//
// Clusters that were cloned from one image share their ID, so the proof is the object. It has the UID
// that was applied under both names, and it carries the hash of the other name's manifest.
func (o *object) blameSecondName(s *site, live *unstructured.Unstructured) {
	// An orchestrator waits for health, and its test setups often register one cluster under several names.
	orchestrated := s.post.Lineage.Name == ""
	if orchestrated || o.of != nil || live.GetUID() != o.receipt.UID || cluster.Carries(live, o.hash, s.keyed) {
		return
	}
	undecided := false
	for _, other := range s.wanting(o.ref.Identity, cluster.HashOn(live)) {
		if name := other.resource.path.Cluster; name != s.target.Name && other.receipt.UID == live.GetUID() {
			o.drift = ""
			o.verdict = verdict(appcontext.Degraded, appcontext.ReasonDuplicate, fmt.Sprintf(
				"%s and %s are one cluster, and the manifest for %[2]s has replaced this one; take one of the names out of the app, or give both the same content", s.target.Name, name))
			return
		}
		undecided = undecided || other.receipt.UID == "" && other.resource.group.underWay()
	}
	if undecided {
		// The watch shows a write before the run has stored its receipt.
		o.drift = ""
		o.verdict = verdict(appcontext.Progressing, appcontext.ReasonWaiting, "it has another cluster's manifest, whose apply has not ended yet")
		s.later(watchLag, o.touch)
	}
}

// wanting returns the head's objects, on all clusters, that have an identity in any namespace, and a plain or a keyed hash.
func (s *scene) wanting(id manifest.Identity, hash string) []*object {
	id.Namespace = ""
	if s.wanters[id] != nil {
		return s.wanters[id][hash]
	}
	byHash := map[string][]*object{}
	for _, name := range slices.Sorted(maps.Keys(s.sites)) {
		for o := range s.sites[name].named(id) {
			byHash[o.hash] = append(byHash[o.hash], o)
			if s.keyed != nil {
				keyed := s.keyed(o.hash)
				byHash[keyed] = append(byHash[keyed], o)
			}
		}
	}
	if s.wanters == nil {
		s.wanters = map[manifest.Identity]map[string][]*object{}
	}
	s.wanters[id] = byHash
	return byHash[hash]
}
