package store

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// Content is all that a context says.
type Content struct {
	// Tree is made from Spec, if there is one. The tree in etcd is then only a projection, and is never read.
	Tree *appcontext.Tree
	// Spec is nil unless the context was rendered from a bundle.
	Spec *spec.Revision

	// Uses is for a new revision, whose lineage is to have it as [state.RevisionInfo.Uses].
	Uses state.Uses

	// These are set once a spec is loaded: its context, and the names of its blobs.
	id         appcontext.ID
	stored     scriptValue
	renderings []string
}

// scriptKey has the root of a revision's spec.
func scriptKey(id appcontext.ID) string { return id.Key() + "script/" }

// fleetKey has the fingerprint that the targets are right for, once that is no longer the revision's first.
// It is written last whenever a rendering is replaced.
func fleetKey(id appcontext.ID) string { return scriptKey(id) + "fleet" }

func renderingKey(id appcontext.ID, path appcontext.Path) string {
	return scriptKey(id) + path.App + "/" + path.Cluster + "/"
}

// scriptValue is a revision's root. It holds the names of blobs, and the fingerprint of the fleet that it was first placed on.
type scriptValue struct {
	Script, Bundle, Fleet string
	// Outline is the tree without its clusters.
	Outline string `json:",omitempty"`
}

// targetValue has the names of a target's blobs in place of its renderings.
type targetValue struct {
	Rendered string `json:"Branch,omitempty"`
	Last     string `json:",omitempty"`
	spec.Target
}

// renderedValue is a rendering's blob. Its resources refer to the pool.
type renderedValue struct {
	spec.Rendered
	Listed []appcontext.Resource `json:",omitempty"`
}

// index is a bundle with the digest of each file in place of its content. It is stored
// as a blob, which is sealed, so the digests are plain.
type index struct {
	bundle.Bundle
	Files map[string]string
}

// Load reads one of a lineage's contexts, and decrypts it.
func (l *Store) Load(ctx context.Context, lineage state.Lineage, id appcontext.ID) (Content, error) {
	return kv.Reread(func() (Content, error) { return l.load(ctx, lineage, id) })
}

func (l *Store) load(ctx context.Context, lineage state.Lineage, id appcontext.ID) (Content, error) {
	if lineage.Name != "" {
		snapshot := kv.At(l.etcd, 0)
		root, targets, err := readRenderings(ctx, snapshot, id)
		if err != nil {
			return Content{}, err
		}
		if root.Script != "" {
			return l.assemble(ctx, snapshot, lineage.ID, Content{id: id, stored: root}, targets)
		}
	}
	tree, err := appcontext.NewStore(l.etcd).Load(ctx, id)
	if err != nil {
		return Content{}, err
	}
	opened := map[string]string{}
	for resource := range withHooks(tree) {
		key := resource.ManifestKey
		// An orchestrator's tree may not borrow another lineage's secrets.
		if !strings.HasPrefix(key, manifestPrefix(lineage.ID)) {
			continue
		}
		if _, done := opened[key]; !done {
			text, err := l.keys.Open(key, []byte(resource.Manifest))
			if err != nil {
				return Content{}, err
			}
			opened[key] = string(text)
		}
		resource.Manifest = opened[key]
	}
	return Content{Tree: tree}, nil
}

// LoadTargets is [Store.Load] for a caller that needs only some targets, or none. Of a bundle's revision it reads no other.
func (l *Store) LoadTargets(ctx context.Context, lineage state.Lineage, id appcontext.ID, paths ...appcontext.Path) (Content, error) {
	keys := []string{scriptKey(id)}
	for _, path := range paths {
		keys = append(keys, renderingKey(id, path))
	}
	return kv.Reread(func() (Content, error) {
		snapshot := kv.At(l.etcd, 0)
		values, err := snapshot.Get(ctx, keys...)
		if err != nil {
			return Content{}, err
		}
		if lineage.Name == "" || values[scriptKey(id)] == nil {
			return l.load(ctx, lineage, id)
		}
		c, targets := Content{id: id}, map[appcontext.Path]targetValue{}
		if c.stored, err = parse[scriptValue](values[scriptKey(id)]); err != nil {
			return Content{}, err
		}
		for _, path := range paths {
			if pair := values[renderingKey(id, path)]; pair != nil {
				if targets[path], err = parse[targetValue](pair); err != nil {
					return Content{}, err
				}
			}
		}
		return l.assemble(ctx, snapshot, lineage.ID, c, targets)
	})
}

// readRenderings reads a revision's root, which is zero if no bundle was rendered to it, and its targets.
func readRenderings(ctx context.Context, snapshot *kv.Snapshot, id appcontext.ID) (root scriptValue, _ map[appcontext.Path]targetValue, _ error) {
	prefix, targets := scriptKey(id), map[appcontext.Path]targetValue{}
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: prefix}) {
		if err != nil {
			return root, nil, err
		}
		switch p := strings.Split(strings.TrimPrefix(string(pair.Key), prefix), "/"); {
		case len(p) == 3:
			targets[appcontext.Path{App: p[0], Cluster: p[1]}], err = parse[targetValue](pair)
		case string(pair.Key) == fleetKey(id):
			root.Fleet, err = parse[string](pair)
		default:
			root, err = parse[scriptValue](pair)
		}
		if err != nil {
			return root, nil, err
		}
	}
	return root, targets, nil
}

// readSpec completes a content that has its root with a spec and an outline. Its resources have their keys, and no manifests yet.
func (l *Store) readSpec(ctx context.Context, snapshot *kv.Snapshot, lineage appcontext.ID, c Content, targets map[appcontext.Path]targetValue) (Content, error) {
	for _, target := range targets {
		if name := cmp.Or(target.Rendered, target.Last); name != "" {
			c.renderings = append(c.renderings, name)
		}
	}
	blobs, err := l.allBlobs(ctx, snapshot, lineage, c.id, append(c.renderings, c.stored.Script, c.stored.Outline)...)
	if err != nil {
		return Content{}, err
	}
	c.Spec, c.Tree = &spec.Revision{Fleet: c.stored.Fleet, Targets: make(map[appcontext.Path]spec.Target, len(targets))}, &appcontext.Tree{}
	errs := []error{json.Unmarshal(blobs[c.stored.Script], c.Spec), json.Unmarshal(blobs[c.stored.Outline], c.Tree)}
	c.Tree.ID = c.id
	renderings := map[string]*spec.Rendered{}
	for path, stored := range targets {
		name, target := cmp.Or(stored.Rendered, stored.Last), stored.Target
		if name != "" && renderings[name] == nil {
			var value renderedValue
			errs = append(errs, json.Unmarshal(blobs[name], &value))
			value.Resources = value.Listed
			renderings[name] = &value.Rendered
		}
		if stored.Rendered != "" && !stored.Leaving {
			target.Rendered = renderings[name]
		} else {
			target.Last = renderings[name]
		}
		c.Spec.Targets[path] = target
	}
	if err := errors.Join(errs...); err != nil {
		return Content{}, &appcontext.MalformedError{Key: scriptKey(c.id), Err: err}
	}
	return c, nil
}

// assemble is readSpec with the manifests, and with the tree that the targets make.
func (l *Store) assemble(ctx context.Context, snapshot *kv.Snapshot, lineage appcontext.ID, c Content, targets map[appcontext.Path]targetValue) (Content, error) {
	c, err := l.readSpec(ctx, snapshot, lineage, c, targets)
	if err != nil {
		return Content{}, err
	}
	users, seen := map[string][]*appcontext.Resource{}, map[*spec.Rendered]bool{}
	for _, path := range c.Spec.Paths() {
		target := c.Spec.Targets[path]
		i := slices.IndexFunc(c.Tree.Apps, func(a appcontext.App) bool { return a.Name == path.App })
		if target.Leaving || i < 0 {
			continue
		}
		listed := appcontext.Cluster{Name: path.Cluster}
		if target.Rendered != nil {
			listed.Resources = target.Rendered.Resources
		}
		c.Tree.Apps[i].Clusters = append(c.Tree.Apps[i].Clusters, listed)
		for i := 0; !seen[target.Rendered] && i < len(listed.Resources); i++ {
			resource := &listed.Resources[i]
			users[resource.ManifestKey] = append(users[resource.ManifestKey], resource)
		}
		seen[target.Rendered] = true
	}
	values, err := snapshot.Get(ctx, slices.Collect(maps.Keys(users))...)
	if err != nil {
		return Content{}, err
	}
	for key, resources := range users {
		if values[key] == nil {
			return Content{}, &appcontext.MalformedError{Key: key, Err: errors.New("it is missing")}
		}
		text, err := l.keys.Open(key, values[key].Value)
		if err != nil {
			return Content{}, err
		}
		manifest := string(text)
		for _, resource := range resources {
			resource.Manifest = manifest
		}
	}
	return c, nil
}

// outlineOf returns a tree without its id and its clusters.
func outlineOf(tree *appcontext.Tree) appcontext.Tree {
	outline := appcontext.Tree{Meta: tree.Meta, Kinds: tree.Kinds, Apps: slices.Clone(tree.Apps)}
	for i := range outline.Apps {
		outline.Apps[i].Clusters = nil
	}
	return outline
}

// index reads a loaded spec's index, and gives it the name of each file's blob in place of the digest.
func (l *Store) index(ctx context.Context, lineage appcontext.ID, c Content) (index, error) {
	blobs, err := l.allBlobs(ctx, kv.At(l.etcd, 0), lineage, c.id, c.stored.Bundle)
	if err != nil {
		return index{}, err
	}
	var files index
	if json.Unmarshal(blobs[c.stored.Bundle], &files) != nil {
		return index{}, &appcontext.MalformedError{Key: blobKey(lineage, c.stored.Bundle), Err: errors.New("it is no bundle")}
	}
	// The files were named with the same digest key as their index.
	digests := l.digests.Named(string(lineage), bundle.Digest(blobs[c.stored.Bundle]), c.stored.Bundle)
	for file, digest := range files.Files {
		files.Files[file] = digests.Name(string(lineage), digest)
	}
	return files, nil
}

// Params reads the parameters that --set has given a loaded spec.
func (l *Store) Params(ctx context.Context, lineage appcontext.ID, c Content) (map[string]string, error) {
	files, err := l.index(ctx, lineage, c)
	return files.Params, err
}

// Bundle reads what a loaded spec was rendered from.
func (l *Store) Bundle(ctx context.Context, lineage appcontext.ID, c Content) (*bundle.Bundle, error) {
	files, err := l.index(ctx, lineage, c)
	if err != nil {
		return nil, err
	}
	blobs, err := l.allBlobs(ctx, kv.At(l.etcd, 0), lineage, c.id, slices.Collect(maps.Values(files.Files))...)
	if err != nil {
		return nil, err
	}
	b := files.Bundle
	b.Files = make(map[string][]byte, len(files.Files))
	for file, name := range files.Files {
		b.Files[file] = blobs[name]
	}
	return &b, nil
}

// revision returns the keys of a new context's spec, with its root last.
func (d *deposit) revision(id appcontext.ID, c Content, b *bundle.Bundle) (ops []clientv3.Op) {
	files := index{Bundle: *b, Files: map[string]string{}}
	for name, content := range b.Files {
		files.Files[name] = d.file(content)
	}
	for path, target := range c.Spec.Targets {
		ops = append(ops, d.putRendering(id, path, target))
	}
	return append(ops, put(scriptKey(id), scriptValue{
		Script: d.blob([]byte(encode(*c.Spec))), Bundle: d.blob([]byte(encode(files))), Outline: d.blob([]byte(encode(outlineOf(c.Tree)))), Fleet: c.Spec.Fleet,
	}))
}

func (d *deposit) putRendering(id appcontext.ID, path appcontext.Path, target spec.Target) clientv3.Op {
	return put(renderingKey(id, path), targetValue{d.rendering(target.Rendered, true), d.rendering(target.Last, false), target})
}

// rendering returns the name of a rendering's blob, or nothing for nil. One that only knows how its app is removed lists no resources.
func (d *deposit) rendering(r *spec.Rendered, listed bool) string {
	key := renderingBlob{r, listed}
	if _, done := d.renderings[key]; done || r == nil {
		return d.renderings[key]
	}
	value := renderedValue{Rendered: *r}
	for i := 0; listed && i < len(r.Resources); i++ {
		resource := r.Resources[i]
		resource.Manifest, resource.ManifestKey = "", d.manifestKey(resource.Manifest)
		value.Listed = append(value.Listed, resource)
	}
	d.renderings[key] = d.blob([]byte(encode(value)))
	return d.renderings[key]
}

type renderingBlob struct {
	rendered *spec.Rendered
	listed   bool
}
