package diff

import (
	"maps"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/health"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/store"
)

// Earlier is what the clusters were last sent. It must not be added to while a run uses it.
type Earlier struct {
	inventory map[string][]state.Entry
	snapshots map[appcontext.Path]state.LastApplied
	// objects are by hash. extras has the objects that only steps name, by their rendering's ID and their resource.
	objects map[string]*manifest.Object
	extras  map[string]map[string]*manifest.Object
	// secrets are the values of secret parameters.
	secrets []string
}

// NewEarlier knows no manifests until revisions are added.
func NewEarlier(inventory map[string][]state.Entry) *Earlier {
	return &Earlier{
		inventory: inventory, snapshots: map[appcontext.Path]state.LastApplied{},
		objects: map[string]*manifest.Object{}, extras: map[string]map[string]*manifest.Object{},
	}
}

// AddSnapshots tells which rendering each cluster has last begun.
func (e *Earlier) AddSnapshots(snapshots map[appcontext.Path]state.LastApplied) {
	maps.Copy(e.snapshots, snapshots)
}

// AddRevision adds a revision that some cluster may hold.
func (e *Earlier) AddRevision(content store.Content) {
	_, objects := plan.Listed(content.Tree)
	for _, object := range objects {
		e.objects[object.Hash] = object
	}
	e.secrets = append(e.secrets, content.Spec.Secrets()...)
	parsed := map[string][]*manifest.Object{}
	for _, path := range content.Spec.Paths() {
		rendering := content.Spec.Targets[path].Rendered
		if rendering == nil || e.extras[rendering.ID] != nil {
			continue
		}
		e.extras[rendering.ID] = map[string]*manifest.Object{}
		for _, extra := range rendering.Extras {
			if parsed[extra.Manifest] == nil {
				parsed[extra.Manifest], _ = manifest.Parse("", []byte(extra.Manifest)) // One that does not parse was never sent.
			}
			for _, object := range parsed[extra.Manifest] {
				e.objects[object.Hash], e.extras[rendering.ID][extra.Name] = object, object
			}
		}
	}
}

// extra returns a hook's or a step's object as it was in the rendering that a cluster last began, or nil.
func (e *Earlier) extra(path appcontext.Path, resource string) *manifest.Object {
	return e.extras[e.snapshots[path].Rendered][resource]
}

// sent returns the manifest of each object that a cluster has had from us. It is nil where its revision is no longer kept.
func (e *Earlier) sent(cluster string) map[manifest.Identity]*manifest.Object {
	sent := map[manifest.Identity]*manifest.Object{}
	for _, entry := range e.inventory[cluster] {
		if entry.Abandoned || entry.Hash == "" && !entry.Inherited {
			continue
		}
		object := e.objects[entry.Hash]
		if object == nil {
			// The hash of a Job that a step has run is that of its attempt.
			object = e.extra(appcontext.Path{App: entry.App, Cluster: cluster}, entry.Resource)
		}
		sent[entry.Identity] = object
	}
	return sent
}

// forgotten returns what hooks and steps have made on a cluster from manifests that are not known.
// Such an object may hold a secret value that is not known either, and so could not be hidden.
func (e *Earlier) forgotten(cluster string) map[manifest.Identity]bool {
	ids := map[manifest.Identity]bool{}
	for _, entry := range e.inventory[cluster] {
		if entry.Lasting && !entry.Abandoned && entry.Hash != "" && e.objects[entry.Hash] == nil {
			ids[entry.Identity] = true
		}
	}
	return ids
}

// LacksAny reports whether an older revision is worth adding, for an object that a hook or a step has made.
func (e *Earlier) LacksAny() bool {
	for cluster := range e.inventory {
		for id := range e.forgotten(cluster) {
			// No revision has the hash of a Job's attempt.
			if !health.Finishes(id.GroupKind()) {
				return true
			}
		}
	}
	return false
}
