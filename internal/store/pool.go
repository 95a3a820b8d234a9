package store

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	clientv3 "go.etcd.io/etcd/client/v3"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// A lineage's pool holds each distinct value once, under a name that is its keyed
// digest: manifests as they are, and blobs compressed and in parts. A blob is a
// bundle's file, or a part of a revision's spec.

// partBytes is the size of all a blob's parts but the last, which is smaller.
const partBytes = 512 << 10

func blobKey(lineage appcontext.ID, name string) string {
	return manifestPrefix(lineage) + "blob/" + name
}

func partKey(blob string, part int) string {
	if part == 0 {
		return blob
	}
	return fmt.Sprintf("%s.%d", blob, part)
}

// wholeKey is the key of the value that a key of the pool is, or is a part of.
func wholeKey(key string) string {
	if dot := strings.LastIndexByte(key, '.'); dot > strings.LastIndexByte(key, '/') {
		return key[:dot]
	}
	return key
}

// deposit is what one write adds to a pool.
type deposit struct {
	*Store
	lineage appcontext.ID
	// pool is as [readPool] gives it.
	pool map[string]int64
	// used has every key that the write refers to, and puts the values that the pool lacks.
	used map[string]bool
	puts []clientv3.Op
	zip  *gzip.Writer
	// renderings has the names of the blobs of those that it has met.
	renderings map[renderingBlob]string
}

// newDeposit takes a pool that is nil if it is empty, or has not been read.
func (l *Store) newDeposit(lineage appcontext.ID, pool map[string]int64) *deposit {
	return &deposit{Store: l, lineage: lineage, pool: pool, used: map[string]bool{}, renderings: map[renderingBlob]string{}}
}

func (d *deposit) manifestKey(text string) string {
	return manifestPrefix(d.lineage) + d.name(d.lineage, hash(text))
}

// lacks notes a use, and reports whether the value must be written.
func (d *deposit) lacks(key string) bool {
	_, stored := d.pool[key]
	first := !d.used[key]
	d.used[key] = true
	return first && !stored
}

// manifests returns a tree as it is to be stored: every resource refers to the pool, and the
// first to use a manifest that the pool lacks carries its value. s is the tree's spec, or nil.
func (d *deposit) manifests(tree *appcontext.Tree, s *spec.Revision) *appcontext.Tree {
	stored, texts := byReference(tree, d.manifestKey)
	sealed := len(d.keys) > 0 && holdsSecret(texts, s)
	for resource := range withHooks(stored) {
		if key := resource.ManifestKey; key != "" && d.lacks(key) {
			resource.Manifest = texts[key]
			if sealed {
				resource.Manifest = string(d.keys.Seal(key, []byte(texts[key])))
			}
		}
	}
	return stored
}

// holdsSecret reports whether all of a revision's manifests must be sealed. A secret parameter may be
// anywhere, in any form, and charts put a Secret's checksum on the workloads that use it.
func holdsSecret(manifests map[string]string, s *spec.Revision) bool {
	if len(s.Secrets()) > 0 {
		return true
	}
	texts := sets.New(slices.Collect(maps.Values(manifests))...)
	for _, path := range s.Paths() {
		if rendered := s.Targets[path].Rendered; rendered != nil {
			for _, extra := range rendered.Extras {
				texts.Insert(extra.Manifest)
			}
		}
	}
	return slices.ContainsFunc(texts.UnsortedList(), mayHoldSecret)
}

func mayHoldSecret(text string) bool {
	// Parsing is slow, and in JSON only an escape could disguise the kind.
	if text == "" || json.Valid([]byte(text)) && !strings.Contains(text, "Secret") && !strings.Contains(text, `\u`) {
		return false
	}
	objects, err := manifest.Parse("", []byte(text))
	return err != nil || slices.ContainsFunc(objects, func(o *manifest.Object) bool { return o.IsSecret() })
}

// blob adds a content, and returns its name.
func (d *deposit) blob(content []byte) string {
	return d.name(d.lineage, d.file(content))
}

// file is blob for a bundle's file, which the bundle's index lists by the plain digest that it returns.
func (d *deposit) file(content []byte) string {
	digest := bundle.Digest(content)
	key := blobKey(d.lineage, d.name(d.lineage, digest))
	if !d.lacks(key) {
		return digest
	}
	var zipped bytes.Buffer
	if d.zip == nil {
		d.zip = gzip.NewWriter(nil)
	}
	d.zip.Reset(&zipped)
	_, _ = d.zip.Write(content) // A buffer takes everything.
	_ = d.zip.Close()
	// The first part goes last, so that the pool never seems to have half a blob.
	// Each is sealed by itself, since two callers may be writing the same at once.
	for part := zipped.Len() / partBytes; part >= 0; part-- {
		value := zipped.Bytes()[part*partBytes : min(zipped.Len(), (part+1)*partBytes)]
		d.puts = append(d.puts, clientv3.OpPut(partKey(key, part), string(d.keys.Seal(partKey(key, part), value))))
	}
	return digest
}

// reuse takes what is used again off the unused list.
func (d *deposit) reuse() []clientv3.Op {
	var ops []clientv3.Op
	for key, lastUse := range d.pool {
		if lastUse != 0 && d.used[wholeKey(key)] {
			ops = append(ops, clientv3.OpDelete(unusedKey(d.lineage, key)))
		}
	}
	return ops
}

// Blobs returns, by digest, those of the blobs that a lineage's pool has.
func (l *Store) Blobs(ctx context.Context, lineage appcontext.ID, digests []string) (map[string][]byte, error) {
	names := make([]string, len(digests))
	for i, digest := range digests {
		names[i] = l.name(lineage, digest)
	}
	byName, err := kv.Reread(func() (map[string][]byte, error) { return l.blobs(ctx, kv.At(l.etcd, 0), lineage, names) })
	if err != nil {
		return nil, err
	}
	found := make(map[string][]byte, len(byName))
	for i, name := range names {
		if content, ok := byName[name]; ok {
			found[digests[i]] = content
		}
	}
	return found, nil
}

// blobs returns, by name, those that the pool has.
func (l *Store) blobs(ctx context.Context, snapshot *kv.Snapshot, lineage appcontext.ID, names []string) (map[string][]byte, error) {
	found := map[string][]byte{}
	for part, open := 0, slices.Compact(slices.Sorted(slices.Values(names))); len(open) > 0; part++ {
		keys := make([]string, len(open))
		for i, name := range open {
			keys[i] = partKey(blobKey(lineage, name), part)
		}
		values, err := snapshot.Get(ctx, keys...)
		if err != nil {
			return nil, err
		}
		var more []string
		for i, name := range open {
			if values[keys[i]] == nil {
				continue
			}
			value, err := l.keys.Open(keys[i], values[keys[i]].Value)
			if err != nil {
				return nil, err
			}
			if found[name] = append(found[name], value...); len(value) == partBytes {
				more = append(more, name)
			}
		}
		open = more
	}
	for name, zipped := range found {
		var err error
		if found[name], err = unzip(zipped); err != nil {
			return nil, &appcontext.MalformedError{Key: blobKey(lineage, name), Err: err}
		}
	}
	return found, nil
}

// allBlobs is blobs for those that a context needs.
func (l *Store) allBlobs(ctx context.Context, snapshot *kv.Snapshot, lineage, id appcontext.ID, names ...string) (map[string][]byte, error) {
	found, err := l.blobs(ctx, snapshot, lineage, names)
	i := slices.IndexFunc(names, func(name string) bool {
		_, ok := found[name]
		return !ok
	})
	if err != nil || i < 0 {
		return found, err
	}
	// Blobs go no sooner than their contexts, so nothing is broken if this one has gone since it was read.
	if values, err := snapshot.Get(ctx, id.Key()); err != nil {
		return nil, err
	} else if values[id.Key()] == nil {
		return nil, fmt.Errorf("context %s: %w", id, appcontext.ErrNotFound)
	}
	return nil, &appcontext.MalformedError{Key: blobKey(lineage, names[i]), Err: errors.New("it is missing")}
}

func unzip(zipped []byte) ([]byte, error) {
	r, err := gzip.NewReader(bytes.NewReader(zipped))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}
