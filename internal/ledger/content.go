package ledger

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/bundle"
	"github.com/mcsync/mcsync/internal/kv"
	"github.com/mcsync/mcsync/internal/script"
)

// Content is all that a context says.
type Content struct {
	Tree *appcontext.Tree
	// Script is nil unless the context was rendered from a bundle.
	Script *script.Script

	// stored and branches name the script's blobs, once it is loaded.
	stored   scriptValue
	branches []string
}

func scriptKey(id appcontext.ID) string { return id.Key() + "script/" }

func placeKey(id appcontext.ID, path appcontext.Path) string {
	return scriptKey(id) + path.App + "/" + path.Cluster + "/"
}

// scriptValue holds the digests of blobs, beside the [script.Script.Fleet].
type scriptValue struct{ Script, Bundle, Fleet string }

type placeValue struct {
	Branch string `json:",omitempty"`
	script.Place
}

// index is a bundle with the digest of each file in place of its content.
type index struct {
	bundle.Bundle
	Files map[string]string
}

// Load reads one of a lineage's contexts, and decrypts it.
func (l *Ledger) Load(ctx context.Context, lineage Lineage, id appcontext.ID) (Content, error) {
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
		err = l.loadScript(ctx, lineage.ID, &c)
	}
	return c, err
}

func (l *Ledger) loadScript(ctx context.Context, lineage appcontext.ID, c *Content) error {
	snapshot, prefix := kv.At(l.etcd, 0), scriptKey(c.Tree.ID)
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
		if place.Branch != "" {
			c.branches = append(c.branches, place.Branch)
		}
	}
	blobs, err := l.allBlobs(ctx, snapshot, lineage, append(c.branches, c.stored.Script)...)
	if err != nil {
		return err
	}
	c.Script = &script.Script{Fleet: c.stored.Fleet, Places: make(map[appcontext.Path]script.Place, len(places))}
	errs := []error{json.Unmarshal(blobs[c.stored.Script], c.Script)}

	resources := map[appcontext.Path][]appcontext.Resource{}
	for _, app := range c.Tree.Apps {
		for _, cluster := range app.Clusters {
			resources[appcontext.Path{App: app.Name, Cluster: cluster.Name}] = cluster.Resources
		}
	}
	branches := map[string]*script.Branch{}
	for path, place := range places {
		if place.Branch != "" && branches[place.Branch] == nil {
			branches[place.Branch] = &script.Branch{}
			errs = append(errs, json.Unmarshal(blobs[place.Branch], branches[place.Branch]))
		}
		if place.Place.Branch = branches[place.Branch]; place.Branch != "" && !place.Leaving {
			place.Place.Branch.Resources = resources[path]
		}
		c.Script.Places[path] = place.Place
	}
	if err := errors.Join(errs...); err != nil {
		return &appcontext.MalformedError{Key: prefix, Err: err}
	}
	return nil
}

func (l *Ledger) index(ctx context.Context, lineage appcontext.ID, c Content) (index, error) {
	var files index
	blobs, err := l.allBlobs(ctx, kv.At(l.etcd, 0), lineage, c.stored.Bundle)
	if err == nil && json.Unmarshal(blobs[c.stored.Bundle], &files) != nil {
		err = &appcontext.MalformedError{Key: blobKey(lineage, c.stored.Bundle), Err: errors.New("it is no bundle")}
	}
	return files, err
}

// Bundle reads what a loaded script was rendered from.
func (l *Ledger) Bundle(ctx context.Context, lineage appcontext.ID, c Content) (*bundle.Bundle, error) {
	files, err := l.index(ctx, lineage, c)
	if err != nil {
		return nil, err
	}
	blobs, err := l.allBlobs(ctx, kv.At(l.etcd, 0), lineage, slices.Collect(maps.Values(files.Files))...)
	if err != nil {
		return nil, err
	}
	b := files.Bundle
	b.Files = make(map[string][]byte, len(files.Files))
	for name, digest := range files.Files {
		b.Files[name] = blobs[digest]
	}
	return &b, nil
}

// script returns the keys of a new context's script.
func (d *deposit) script(id appcontext.ID, s *script.Script, b *bundle.Bundle) []clientv3.Op {
	files := index{Bundle: *b, Files: map[string]string{}}
	for name, content := range b.Files {
		files.Files[name] = d.blob(content)
	}
	root := scriptValue{Script: d.blob([]byte(encode(*s))), Bundle: d.blob([]byte(encode(files))), Fleet: s.Fleet}
	return append(d.places(id, s.Places), put(scriptKey(id), root))
}

func (d *deposit) places(id appcontext.ID, places map[appcontext.Path]script.Place) []clientv3.Op {
	var ops []clientv3.Op
	digests := map[*script.Branch]string{nil: ""}
	for path, place := range places {
		if _, done := digests[place.Branch]; !done {
			digests[place.Branch] = d.blob([]byte(encode(*place.Branch)))
		}
		ops = append(ops, put(placeKey(id, path), placeValue{digests[place.Branch], place}))
	}
	return ops
}
