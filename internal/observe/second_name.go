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

// blameSecondName looks again at an object that differs from its manifest. If mcsync itself has overwritten it, through
// another name of the same cluster, that is no drift: nobody has edited it, and a repair would only break the other name's.
//
// Clusters that were cloned from one image share their ID, so the proof is the object. It has the UID
// that was applied under both names, and it carries the hash of the other name's manifest.
func (o *object) blameSecondName(s *watchedCluster, live *unstructured.Unstructured) {
	// An orchestrator waits for health, and its test setups often register one cluster under several names.
	orchestrated := s.claim.Lineage.Name == ""
	if orchestrated || o.of != nil || live.GetUID() != o.receipt.UID || cluster.Carries(live, o.hash, s.keyed) {
		return
	}
	undecided := false
	for _, other := range s.objectsWithHash(o.ref.Identity, cluster.HashOn(live)) {
		if name := other.resource.path.Cluster; name != s.name && other.receipt.UID == live.GetUID() {
			o.drift = ""
			o.verdict = verdict(appcontext.Degraded, appcontext.ReasonDuplicate, fmt.Sprintf(
				"%s and %s are one cluster, and the manifest for %[2]s has replaced this one; take one of the names out of the app, or give both the same content", s.name, name))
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

// objectsWithHash returns the head's objects, on all clusters, that have an identity in any namespace, and a plain or a keyed hash.
func (s *observedTree) objectsWithHash(id manifest.Identity, hash string) []*object {
	id.Namespace = ""
	if s.byHash[id] != nil {
		return s.byHash[id][hash]
	}
	byHash := map[string][]*object{}
	for _, name := range slices.Sorted(maps.Keys(s.clusters)) {
		for o := range s.clusters[name].named(id) {
			byHash[o.hash] = append(byHash[o.hash], o)
			if s.keyed != nil {
				keyed := s.keyed(o.hash)
				byHash[keyed] = append(byHash[keyed], o)
			}
		}
	}
	if s.byHash == nil {
		s.byHash = map[manifest.Identity]map[string][]*object{}
	}
	s.byHash[id] = byHash
	return byHash[hash]
}
