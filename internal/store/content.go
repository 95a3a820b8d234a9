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
	Tree *appcontext.Tree
	// Spec is nil unless the context was rendered from a bundle.
	Spec *spec.Revision

	// These are set once the script is loaded: its context, and the names of its blobs.
	id       appcontext.ID
	stored   scriptValue
	branches []string
}

func scriptKey(id appcontext.ID) string { return id.Key() + "script/" }

func placeKey(id appcontext.ID, path appcontext.Path) string {
	return scriptKey(id) + path.App + "/" + path.Cluster + "/"
}

// scriptValue holds the names of blobs, beside the [spec.Revision.Fleet].
type scriptValue struct{ Script, Bundle, Fleet string }

type placeValue struct {
	Branch string `json:",omitempty"`
	Last   string `json:",omitempty"`
	spec.Target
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
	c := Content{Tree: tree}
	if lineage.Name != "" {
		err = l.loadScript(ctx, lineage.ID, id, &c)
	}
	return c, err
}

// loadScript gives its branches the resources of c's tree, if that is there.
func (l *Store) loadScript(ctx context.Context, lineage, id appcontext.ID, c *Content) error {
	c.id = id
	snapshot, prefix := kv.At(l.etcd, 0), scriptKey(id)
	places := map[appcontext.Path]placeValue{}
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: prefix}) {
		if err != nil {
			return err
		}
		if p := strings.Split(strings.TrimPrefix(string(pair.Key), prefix), "/"); len(p) == 3 {
			places[appcontext.Path{App: p[0], Cluster: p[1]}], err = parse[placeValue](pair)
		} else {
			c.stored, err = parse[scriptValue](pair)
		}
		if err != nil {
			return err
		}
	}
	if c.stored.Script == "" {
		return nil
	}
	for _, place := range places {
		if name := cmp.Or(place.Branch, place.Last); name != "" {
			c.branches = append(c.branches, name)
		}
	}
	blobs, err := l.allBlobs(ctx, snapshot, lineage, id, append(c.branches, c.stored.Script)...)
	if err != nil {
		return err
	}
	c.Spec = &spec.Revision{Fleet: c.stored.Fleet, Targets: make(map[appcontext.Path]spec.Target, len(places))}
	errs := []error{json.Unmarshal(blobs[c.stored.Script], c.Spec)}

	resources := map[appcontext.Path][]appcontext.Resource{}
	for _, app := range cmp.Or(c.Tree, &appcontext.Tree{}).Apps {
		for _, cluster := range app.Clusters {
			resources[appcontext.Path{App: app.Name, Cluster: cluster.Name}] = cluster.Resources
		}
	}
	branches := map[string]*spec.Rendered{}
	for path, place := range places {
		name, loaded := cmp.Or(place.Branch, place.Last), place.Target
		if name != "" && branches[name] == nil {
			branches[name] = &spec.Rendered{}
			errs = append(errs, json.Unmarshal(blobs[name], branches[name]))
		}
		// The tree was read a moment earlier, perhaps in the middle of an amendment.
		if branch := branches[name]; place.Branch != "" && !place.Leaving && (c.Tree == nil || branch.Count == len(resources[path])) {
			loaded.Rendered, branch.Resources = branch, resources[path]
		} else {
			loaded.Last = branch
		}
		c.Spec.Targets[path] = loaded
	}
	if err := errors.Join(errs...); err != nil {
		return &appcontext.MalformedError{Key: prefix, Err: err}
	}
	return nil
}

// index reads a loaded script's index, and gives it the name of each file's blob in place of the digest.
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

// Bundle reads what a loaded script was rendered from.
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

// script returns the keys of a new context's script.
func (d *deposit) script(id appcontext.ID, s *spec.Revision, b *bundle.Bundle) []clientv3.Op {
	files := index{Bundle: *b, Files: map[string]string{}}
	for name, content := range b.Files {
		files.Files[name] = d.file(content)
	}
	root := scriptValue{Script: d.blob([]byte(encode(*s))), Bundle: d.blob([]byte(encode(files))), Fleet: s.Fleet}
	return append(d.places(id, s.Targets), put(scriptKey(id), root))
}

func (d *deposit) places(id appcontext.ID, places map[appcontext.Path]spec.Target) []clientv3.Op {
	var ops []clientv3.Op
	for path, place := range places {
		ops = append(ops, put(placeKey(id, path), placeValue{d.branch(place.Rendered), d.branch(place.Last), place}))
	}
	return ops
}

func (d *deposit) branch(b *spec.Rendered) string {
	if _, done := d.branches[b]; !done && b != nil {
		d.branches[b] = d.blob([]byte(encode(*b)))
	}
	return d.branches[b]
}
