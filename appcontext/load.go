package appcontext

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/mcsync/mcsync/internal/store/kv"
)

var (
	errMissing          = errors.New("it is missing")
	errForeignReference = errors.New("it refers to a key outside " + ManifestPrefix)
)

// Load reads a tree as it was at one moment. Apps and resources come in their
// listed order, and those that no instruction lists are left out. Clusters are
// sorted. A tree that breaks the format gives a [MalformedError].
func (s *Store) Load(ctx context.Context, id ID) (*Tree, error) {
	return kv.Reread(func() (*Tree, error) { return s.load(ctx, id) })
}

func (s *Store) load(ctx context.Context, id ID) (*Tree, error) {
	if err := checkID(id); err != nil {
		return nil, err
	}
	snapshot := kv.At(s.etcd, 0)
	d := decoder{
		id: id, values: map[string][]byte{}, distinct: map[string][]byte{}, clusters: map[string][]string{},
		orders: map[string][]string{}, manifests: map[string]Resource{}, shared: map[string][]*Resource{},
	}
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: id.Key()}) {
		if err != nil {
			return nil, err
		}
		d.note(string(pair.Key), pair.Value)
	}
	if _, ok := d.values[id.Key()]; !ok {
		return nil, notFound(id)
	}
	tree, err := d.tree()
	if err != nil {
		return nil, err
	}

	manifests, err := snapshot.Get(ctx, slices.Collect(maps.Keys(d.shared))...)
	if err != nil {
		return nil, err
	}
	for key, resources := range d.shared {
		if manifests[key] == nil {
			return nil, &MalformedError{Key: key, Err: errMissing}
		}
		manifest := string(manifests[key].Value)
		for _, resource := range resources {
			resource.Manifest = manifest
		}
	}
	return tree, nil
}

type decoder struct {
	id       ID
	values   map[string][]byte
	clusters map[string][]string    // by app
	shared   map[string][]*Resource // by the ManifestKey that they wait for

	// Clusters mostly get the same, so each stored value is kept and decoded once.
	distinct  map[string][]byte
	orders    map[string][]string
	manifests map[string]Resource
}

// note keeps a key, unless it is some resource's status or the like.
func (d *decoder) note(key string, value []byte) {
	path, rest := split(d.id, key)
	if path.Resource != "" && path.Resource != reservedName && rest != "" && rest != approvalKey {
		return
	}
	if _, known := d.distinct[string(value)]; !known {
		d.distinct[string(value)] = value
	}
	d.values[key] = d.distinct[string(value)]
	// A cluster that lists resources must not pass unseen for want of its own key.
	if path.Cluster != "" && (path.Resource == "" && rest == "" || "resource/"+path.Resource+"/"+rest == resOrderKey) {
		d.clusters[path.App] = append(d.clusters[path.App], path.Cluster)
	}
}

// optional decodes a key that may be absent.
func optional[T value](d *decoder, key string) (T, error) {
	data, ok := d.values[key]
	if !ok {
		data = []byte("null")
	}
	return decode[T](key, data)
}

// instruction is optional for double JSON.
func instruction[T value](d *decoder, key string) (T, error) {
	data, ok := d.values[key]
	if !ok {
		data = []byte(`"null"`)
	}
	return decodeDouble[T](key, data)
}

func (d *decoder) tree() (tree *Tree, err error) {
	tree = &Tree{ID: d.id}
	if tree.Meta, err = optional[Meta](d, d.id.MetaKey()); err != nil {
		return nil, err
	}
	if err := CheckName(cmp.Or(tree.Meta.Namespace, "default")); err != nil {
		return nil, &MalformedError{Key: d.id.MetaKey(), Err: fmt.Errorf("its namespace: %w", err)}
	}
	if tree.Kinds, err = optional[[]KindRule](d, d.id.Key()+kindsKey); err != nil {
		return nil, err
	}
	if tree.StatusID, err = optional[ID](d, d.id.StatusIDKey()); err != nil {
		return nil, err
	}
	if err := CheckName(string(tree.StatusID)); err != nil && tree.StatusID != "" {
		return nil, &MalformedError{Key: d.id.StatusIDKey(), Err: err}
	}
	key := d.id.Key() + appOrderKey
	order, err := instruction[appOrder](d, key)
	if err != nil {
		return nil, err
	}
	// A missing list must never read as "nothing is wanted".
	if order.Names == nil {
		return nil, &MalformedError{Key: key, Err: errors.New(`it is missing, or has no list "apporder"`)}
	}
	names, err := d.listed(key, *order.Names, func(name string) Path { return Path{App: name} })
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		app, err := d.app(name)
		if err != nil {
			return nil, err
		}
		tree.Apps = append(tree.Apps, app)
	}
	return tree, nil
}

// listed checks that each name in an instruction has a key. An orchestrator
// lists a name twice when it has written one key twice; the first place counts.
func (d *decoder) listed(key string, names []string, pathOf func(string) Path) ([]string, error) {
	var unique []string
	seen := make(map[string]bool, len(names))
	for _, name := range names {
		if err := checkListed(name); err != nil {
			return nil, &MalformedError{Key: key, Err: err}
		}
		own := pathOf(name).Key(d.id)
		if _, ok := d.values[own]; !ok {
			return nil, &MalformedError{Key: key, Err: fmt.Errorf("it lists %q, but there is no key %s", name, own)}
		}
		if !seen[name] {
			seen[name] = true
			unique = append(unique, name)
		}
	}
	return unique, nil
}

func (d *decoder) app(name string) (App, error) {
	policy, err := optional[Policy](d, Path{App: name}.Key(d.id)+policyKey)
	if err != nil {
		return App{}, err
	}
	app := App{Name: name, Policy: policy}
	key := Path{App: name}.Key(d.id) + namespaceKey
	if app.Namespace, err = optional[string](d, key); err != nil {
		return App{}, err
	}
	if err := CheckName(cmp.Or(app.Namespace, "default")); err != nil {
		return App{}, &MalformedError{Key: key, Err: err}
	}
	dependencies, err := instruction[[]appDependency](d, Path{App: name}.Key(d.id)+appDependencyKey)
	if err != nil {
		return App{}, err
	}
	for _, dep := range dependencies {
		app.DependsOn = append(app.DependsOn, Dependency{dep.App, dep.Until, time.Duration(dep.Seconds) * time.Second})
	}
	for _, clusterName := range slices.Compact(slices.Sorted(slices.Values(d.clusters[name]))) {
		cluster, err := d.cluster(Path{App: name, Cluster: clusterName})
		if err != nil {
			return App{}, err
		}
		app.Clusters = append(app.Clusters, cluster)
	}
	return app, nil
}

func (d *decoder) cluster(path Path) (Cluster, error) {
	cluster := Cluster{Name: path.Cluster}
	if err := CheckName(path.Cluster); err != nil {
		return Cluster{}, &MalformedError{Key: path.Key(d.id), Err: err}
	}
	if _, ok := d.values[path.Key(d.id)]; !ok {
		return Cluster{}, &MalformedError{Key: path.Key(d.id), Err: errMissing}
	}
	key := path.Key(d.id) + resOrderKey
	names, err := d.order(key)
	if err != nil {
		return Cluster{}, err
	}
	if cluster.Resources, err = d.resources(path, key, names); err != nil {
		return Cluster{}, err
	}
	if err := d.dependencies(path, &cluster); err != nil {
		return Cluster{}, err
	}
	return cluster, nil
}

// order reads a cluster's list of resources, whose key is absent when it has none.
func (d *decoder) order(key string) ([]string, error) {
	data, ok := d.values[key]
	if !ok {
		return nil, nil
	}
	if names, known := d.orders[string(data)]; known {
		return names, nil
	}
	order, err := decodeDouble[resOrder](key, data)
	if err != nil {
		return nil, err
	}
	if order.Names == nil {
		return nil, &MalformedError{Key: key, Err: errors.New(`it has no list "resorder"`)}
	}
	names, err := decode[[]string](key, order.Names)
	d.orders[string(data)] = names
	return names, err
}

// dependencies reads the key in which ONAP keeps waits, and EMCO hooks.
func (d *decoder) dependencies(path Path, cluster *Cluster) error {
	key := path.Key(d.id) + resDependencyKey
	dependency, err := instruction[resDependency](d, key)
	if err != nil {
		return err
	}
	waitOn := map[string]string{}
	for name, entry := range dependency.Entries {
		if bytes.HasPrefix(entry, []byte(`"`)) {
			text, err := decode[string](key, entry)
			if err != nil {
				return err
			}
			if other, ok := strings.CutPrefix(text, waitOnPrefix); ok {
				waitOn[name] = other
			} else if text != goAhead {
				return &MalformedError{Key: key, Err: fmt.Errorf(`%q is neither "go" nor "wait on <resource>"`, text)}
			}
			continue
		}
		names, err := decode[[]string](key, entry)
		if err != nil {
			return err
		}
		if len(names) == 0 {
			continue
		}
		if cluster.Hooks == nil {
			cluster.Hooks = map[string][]Resource{}
		}
		if cluster.Hooks[name], err = d.resources(path, key, names); err != nil {
			return err
		}
	}
	for i := range cluster.Resources {
		cluster.Resources[i].WaitOn = waitOn[cluster.Resources[i].Name]
	}
	return nil
}

func (d *decoder) resources(cluster Path, listKey string, names []string) ([]Resource, error) {
	pathOf := func(name string) Path { return Path{cluster.App, cluster.Cluster, name} }
	names, err := d.listed(listKey, names, pathOf)
	if err != nil || len(names) == 0 {
		return nil, err
	}
	resources := make([]Resource, len(names))
	for i, name := range names {
		resources[i].Name = name
		if err := d.resource(pathOf(name).Key(d.id), &resources[i]); err != nil {
			return nil, err
		}
	}
	return resources, nil
}

func (d *decoder) resource(key string, resource *Resource) (err error) {
	if data, ok := d.values[key+approvalKey]; ok {
		approval, err := decodeDouble[Approval](key+approvalKey, data)
		if err != nil {
			return err
		}
		resource.Approval = &approval
	}
	data := d.values[key]
	content, known := d.manifests[string(data)]
	if !known {
		if content, err = decodeManifest(key, data); err != nil {
			return err
		}
		d.manifests[string(data)] = content
	}
	if resource.Manifest, resource.ManifestKey = content.Manifest, content.ManifestKey; content.ManifestKey != "" {
		d.shared[content.ManifestKey] = append(d.shared[content.ManifestKey], resource)
	}
	return nil
}

// decodeManifest gives a resource with either a Manifest or a ManifestKey.
func decodeManifest(key string, data []byte) (Resource, error) {
	if !bytes.HasPrefix(data, []byte("{")) {
		manifest, err := decode[string](key, data)
		return Resource{Manifest: manifest}, err
	}
	ref, err := decode[reference](key, data)
	switch {
	case err != nil:
	case ref.ManifestKey == "":
		err = &MalformedError{Key: key, Err: errors.New("it holds a JSON object, not a manifest in a JSON string")}
	case !strings.HasPrefix(ref.ManifestKey, ManifestPrefix):
		err = &MalformedError{Key: key, Err: errForeignReference}
	}
	return Resource{ManifestKey: ref.ManifestKey}, err
}
