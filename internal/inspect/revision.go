package inspect

import (
	"cmp"
	"maps"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/reconcile/diff"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/store"
)

// Revision is a kept one, parsed.
type Revision struct {
	// Targets are by app and cluster.
	Targets map[appcontext.Path]diff.Stored

	// parsed has each manifest's objects, by its text.
	parsed  map[string][]*manifest.Object
	secrets []string
}

// Parse takes a revision as the store has loaded it.
func Parse(content store.Content) *Revision {
	r := &Revision{Targets: map[appcontext.Path]diff.Stored{}, parsed: map[string][]*manifest.Object{}, secrets: content.Spec.Secrets()}
	for _, app := range content.Tree.Apps {
		for _, c := range app.Clusters {
			path := appcontext.Path{App: app.Name, Cluster: c.Name}
			stored := diff.Stored{Namespace: cmp.Or(app.Namespace, content.Tree.Meta.Namespace, "default"), Objects: r.parse(c.Resources)}
			switch target, fromBundle := content.Spec.Target(path); {
			case !fromBundle:
			case target.Interim != 0:
				stored = diff.Stored{Missing: "the cluster joined during its rollout, and was not given it"}
			case target.Rendered != nil:
				stored.Extras = r.parse(target.Rendered.Extras)
			default:
				stored.Missing = missing(target)
			}
			r.Targets[path] = stored
		}
	}
	return r
}

func missing(target spec.Target) string {
	if target.Error != "" {
		return "it failed to render: " + target.Error
	}
	return "it has not been rendered for the cluster"
}

// parse leaves out a manifest that is broken, since no cluster was sent it.
func (r *Revision) parse(resources []appcontext.Resource) (all []*manifest.Object) {
	for _, resource := range resources {
		objects, known := r.parsed[resource.Manifest]
		if !known {
			objects, _ = manifest.Parse("", []byte(resource.Manifest))
			r.parsed[resource.Manifest] = objects
		}
		all = append(all, objects...)
	}
	return all
}

// Redactor hides the values of the revisions' Secrets, secret parameters and secret outputs, and more values.
func Redactor(revisions []*Revision, more ...string) *manifest.Redactor {
	var objects []*manifest.Object
	for _, r := range revisions {
		objects = slices.Concat(objects, slices.Concat(slices.Collect(maps.Values(r.parsed))...))
		more = slices.Concat(more, r.secrets)
	}
	return manifest.NewRedactor(objects, more...)
}

// Manifests returns the objects of some targets, with the clusters that have the same together. No Secret keeps a value.
func (r *Revision) Manifests(paths []appcontext.Path) (all []render.Preview) {
	redactor, shown := Redactor([]*Revision{r}), map[*manifest.Object]string{}
	var hidden bool
	show := func(objects []*manifest.Object) (resources []appcontext.Resource) {
		for _, object := range objects {
			if shown[object] == "" {
				shown[object] = string(redactor.HideIn(manifest.WithoutSecretData(object)))
			}
			hidden = hidden || shown[object] != string(object.JSON)
			resources = append(resources, appcontext.Resource{Name: redactor.HideInName(object.Name + "+" + object.Kind), Manifest: shown[object]})
		}
		return resources
	}
	groups := map[[2]string]int{}
	for _, path := range paths {
		target := r.Targets[path]
		key := [2]string{path.App, target.Digest()}
		if _, seen := groups[key]; !seen {
			hidden, groups[key] = false, len(all)
			preview := render.Preview{App: path.App, Resources: show(target.Objects), Extras: show(target.Extras), Missing: target.Missing}
			preview.Hidden = hidden
			all = append(all, preview)
		}
		all[groups[key]].Clusters = append(all[groups[key]].Clusters, path.Cluster)
	}
	return all
}
