// Package appfile turns a user's files into an AppContext tree. Load reads them
// where the user is; Spec.Tree renders them anywhere, with no I/O.
package appfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/manifest"
)

// A Spec is a composite app with the content of every file that it names.
type Spec struct {
	Name string
	// Namespace is for objects that name none. Empty means "default".
	Namespace string
	Apps      []App
	// Kinds say how the objects of some kinds are observed.
	Kinds []appcontext.KindRule
}

// An App puts the objects in its files on each of its clusters.
type App struct {
	Name     string
	Clusters []string
	Files    []File
	Policy   appcontext.Policy
}

// A File holds manifests. Its name serves only in messages.
type File struct {
	Name    string
	Content []byte
}

// Tree renders the spec to one resource per object, in install order. It
// reports all that is wrong with the spec at once.
func (s *Spec) Tree() (*appcontext.Tree, error) {
	errs := []error{checkLabel("name", s.Name)}
	if s.Namespace != "" {
		errs = append(errs, checkLabel("namespace", s.Namespace))
	}
	if len(s.Apps) == 0 {
		errs = append(errs, errors.New("there are no apps"))
	}
	tree := &appcontext.Tree{Meta: appcontext.Meta{CompositeApp: s.Name, Namespace: s.Namespace}, Kinds: s.Kinds}
	appNames := nameSet{}
	for _, app := range s.Apps {
		errs = append(errs, appNames.addApp(app.Name))
		errs = append(errs, app.checkClusters()...)
		resources, err := app.render(cmp.Or(s.Namespace, "default"))
		errs = append(errs, err)

		rendered := appcontext.App{Name: app.Name, Policy: app.Policy}
		for _, cluster := range app.Clusters {
			rendered.Clusters = append(rendered.Clusters, appcontext.Cluster{Name: cluster, Resources: slices.Clone(resources)})
		}
		tree.Apps = append(tree.Apps, rendered)
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	return tree, nil
}

func (a App) checkClusters() []error {
	if len(a.Clusters) == 0 {
		return []error{fmt.Errorf("app %q names no clusters", a.Name)}
	}
	var errs []error
	clusters := nameSet{}
	for _, cluster := range a.Clusters {
		if err := clusters.addCluster(cluster); err != nil {
			errs = append(errs, fmt.Errorf("app %q: %w", a.Name, err))
		}
	}
	return errs
}

func (a App) render(namespace string) ([]appcontext.Resource, error) {
	var (
		objects []*manifest.Object
		errs    []error
		seen    = map[manifest.Identity]*manifest.Object{}
	)
	for _, file := range a.Files {
		parsed, err := manifest.Parse(file.Name, file.Content)
		if err != nil {
			errs = append(errs, err)
		}
		for _, object := range parsed {
			id := resolve(object.Identity, namespace)
			if first, twice := seen[id]; twice && object.GenerateName == "" {
				errs = append(errs, fmt.Errorf("%s: %s: %s already has this object, from %s", object.Source, object.Identity, a.subject(), first.Source))
				continue
			}
			seen[id] = object
			objects = append(objects, object)
		}
		if len(objects) > manifest.MaxObjects {
			return nil, errors.Join(append(errs, fmt.Errorf("%s has more than the limit of %d objects", a.subject(), manifest.MaxObjects))...)
		}
	}
	if len(objects) == 0 && len(errs) == 0 {
		// An update to nothing would prune everything, and is far likelier a mistake.
		return nil, fmt.Errorf("%s has no objects: its files are empty or hold only comments", a.subject())
	}

	manifest.SortByKind(objects)
	resources := make([]appcontext.Resource, len(objects))
	for i, name := range resourceNames(objects, namespace) {
		if err := appcontext.CheckName(name); err != nil {
			errs = append(errs, fmt.Errorf("%s: %s: %w", objects[i].Source, objects[i].Kind, err))
		}
		resources[i] = appcontext.Resource{Name: name, Manifest: string(objects[i].JSON)}
	}
	return resources, errors.Join(errs...)
}

// subject names the app in messages. Manifests that are only checked have no name.
func (a App) subject() string {
	if a.Name == "" {
		return "the app"
	}
	return fmt.Sprintf("app %q", a.Name)
}

// resolve returns the identity that an object will have, as far as that is known
// without asking a cluster for its kind's scope.
func resolve(id manifest.Identity, namespace string) manifest.Identity {
	if id.IsNamespace() || id.IsCRD() {
		id.Namespace = ""
	} else if id.Namespace == "" {
		id.Namespace = namespace
	}
	return id
}
