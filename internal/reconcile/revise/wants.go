package revise

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"sync"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/store"
)

// wanted is what a revision wants on one cluster.
type wanted struct {
	// objects has each one twice: in its namespace, and in none, since only the cluster knows its kind's scope.
	objects map[manifest.Identity]*manifest.Object
	// apps has all that are placed there. Those that are unknown cannot be rendered yet, and those that are stranded stay as they are.
	apps, unknown, stranded map[string]bool
	// former are the apps that one of those may be a renaming of.
	former map[string]bool
	// generated has the names that Kustomize's generators have made, less their hashes.
	generated map[manifest.Identity]bool
	// deleted has what the steps of each rendering delete, by its id.
	deleted map[string][]*manifest.Object
}

func (w wanted) goesOn(app string) bool { return w.apps[app] || w.former[app] }

// generatedName matches a name that ends in Kustomize's hash, which has no vowel.
var generatedName = regexp.MustCompile(`^(.+-)[2456789bcdfghkmt]{10}$`)

// withoutHash is zero for an object that no generator has made.
func withoutHash(id manifest.Identity) manifest.Identity {
	m := generatedName.FindStringSubmatch(id.Name)
	if m == nil || id.Kind != "ConfigMap" && !id.IsSecret() {
		return manifest.Identity{}
	}
	id.Name = m[1]
	return id
}

// replacesGenerated reports whether a generator's new output takes an object's place, which is a change and no removal.
func (w wanted) replacesGenerated(id manifest.Identity) bool {
	return withoutHash(id) != manifest.Identity{} && w.generated[withoutHash(id)]
}

func (w wanted) find(id manifest.Identity) *manifest.Object { return w.objects[id] }

func (w wanted) add(o *manifest.Object, namespace string) {
	id := o.Identity
	id.Namespace = cmp.Or(id.Namespace, namespace)
	w.objects[id], w.generated[withoutHash(id)] = o, true
	id.Namespace = ""
	w.objects[id] = o
}

// wants is what a revision wants on all its clusters.
type wants struct {
	content store.Content
	placed  map[string][]placedApp
	// parsed has the objects of each manifest that has been met.
	parsed  map[string][]*manifest.Object
	guesser func() *render.Composer
}

type placedApp struct {
	name, namespace string
	resources       []appcontext.Resource
}

func wantsOf(content store.Content, parsed map[string][]*manifest.Object, guesser func() *render.Composer) wants {
	w := wants{content: content, placed: map[string][]placedApp{}, parsed: parsed, guesser: sync.OnceValue(guesser)}
	tree := cmp.Or(content.Tree, &appcontext.Tree{})
	for _, app := range tree.Apps {
		for _, c := range app.Clusters {
			w.placed[c.Name] = append(w.placed[c.Name], placedApp{app.Name, cmp.Or(app.Namespace, tree.Meta.Namespace, "default"), c.Resources})
		}
	}
	return w
}

// on renders a target that waits for its cluster, or for a value, without those.
func (w wants) on(ctx context.Context, name string) wanted {
	all := wanted{
		objects: map[manifest.Identity]*manifest.Object{}, generated: map[manifest.Identity]bool{}, deleted: map[string][]*manifest.Object{},
		apps: map[string]bool{}, unknown: map[string]bool{}, stranded: map[string]bool{}, former: map[string]bool{},
	}
	for _, app := range w.placed[name] {
		path := appcontext.Path{App: app.name, Cluster: name}
		target, fromBundle := w.content.Spec.Target(path)
		all.apps[app.name], all.stranded[app.name] = true, target.Stranded
		for _, former := range append(slices.Clip(target.MayContinue), target.From.App) {
			all.former[former] = true
		}
		if fromBundle && target.Rendered == nil && !target.Stranded {
			if guesser := w.guesser(); guesser != nil {
				target, _ = guesser.Target(ctx, path) // If it fails, the app is unknown.
			}
			all.unknown[app.name] = target.Rendered == nil
		}
		rendered := cmp.Or(target.Rendered, &spec.Rendered{Resources: app.resources})
		for _, resource := range rendered.Resources {
			for _, object := range w.objectsOf(resource) {
				all.add(object, app.namespace)
			}
		}
		for _, id := range rendered.Skipped {
			all.add(&manifest.Object{Identity: id}, app.namespace)
		}
		deleted := map[string]bool{}
		noteDeletes(deleted, rendered.Steps)
		for _, resource := range slices.Concat(rendered.Resources, rendered.Extras) {
			if deleted[resource.Name] {
				all.deleted[rendered.ID] = append(all.deleted[rendered.ID], w.objectsOf(resource)...)
			}
		}
	}
	return all
}

func (w wants) objectsOf(resource appcontext.Resource) []*manifest.Object {
	if _, done := w.parsed[resource.Manifest]; !done {
		w.parsed[resource.Manifest], _ = manifest.Parse("", []byte(resource.Manifest)) // What does not parse was never applied.
	}
	return w.parsed[resource.Manifest]
}

// noteDeletes marks the resources that some steps delete. One that a step has only just launched, as a hook does, holds nothing from before.
func noteDeletes(deleted map[string]bool, steps []spec.Step) {
	for _, step := range steps {
		for _, launch := range step.Run {
			if !deleted[launch.Name] {
				deleted[launch.Name] = false
			}
		}
		for _, name := range step.Delete {
			if _, seen := deleted[name]; !seen {
				deleted[name] = true
			}
		}
		noteDeletes(deleted, slices.Concat(step.Steps, step.OnError))
	}
}
