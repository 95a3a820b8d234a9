package store

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/hold"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// draft marks a tree that no lineage has yet, so that a crash leaves no garbage unfound.
type draft struct {
	Lineage appcontext.ID
	Started time.Time
}

// Draft is a tree that is written, and waits for [Store.Accept] or [Store.Discard].
type Draft struct {
	// holds are the lineage's, once they have followed the revision's renames.
	holds    []hold.Hold
	lineage  appcontext.ID
	revision state.RevisionInfo
	reach    Reach
	apps     []spec.App
	reuse    []clientv3.Op // takes the manifests that it uses again off the unused list
}

// Digest identifies what a tree wants, whatever its id and however it is stored.
// It is stored, so it must not move when a type gains a field: it is made of
// the keys and values that are not at their defaults.
func Digest(tree *appcontext.Tree) string {
	shape, _ := byReference(tree, hash)
	var text strings.Builder
	line := func(name, value string) {
		if value != "" && value != "false" {
			fmt.Fprintf(&text, "%s=%q\n", name, value)
		}
	}
	line("namespace", shape.Meta.Namespace)
	line("level", shape.Meta.Level)
	for _, k := range shape.Kinds {
		line("kind", k.Kind+"."+k.Group)
		line("ready", k.Ready)
		line("degraded", k.Degraded)
		line("message", k.Message)
		line("skipStatus", strconv.FormatBool(k.SkipStatus))
	}
	for _, app := range shape.Apps {
		line("app", app.Name+"/")
		line("appNamespace", app.Namespace)
		for _, d := range app.DependsOn {
			line("dependsOn", fmt.Sprint(d.App, "/", d.Until, "/", d.Wait))
		}
		line("takeOver", strconv.FormatBool(app.Policy.TakeOver))
		line("recreate", strconv.FormatBool(app.Policy.Recreate))
		line("correctDrift", strconv.FormatBool(app.Policy.CorrectDrift))
		for _, c := range app.Clusters {
			line("cluster", c.Name+"/")
			for _, r := range c.Resources {
				line("resource", r.Name+"/"+r.ManifestKey)
				line("waitOn", r.WaitOn)
				if r.Approval != nil {
					line("approval", r.Approval.Type+"/")
				}
			}
			for _, hook := range slices.Sorted(maps.Keys(c.Hooks)) {
				for _, r := range c.Hooks[hook] {
					line("hook", hook+"/"+r.Name+"/"+r.ManifestKey)
				}
			}
		}
	}
	return hash(text.String())
}

func hash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:20])
}

// byReference copies a tree, with the key that keyOf gives in place of each manifest.
// It also returns the manifests by key.
func byReference(tree *appcontext.Tree, keyOf func(manifest string) string) (*appcontext.Tree, map[string]string) {
	out := &appcontext.Tree{Meta: tree.Meta, Kinds: tree.Kinds, Apps: slices.Clone(tree.Apps)}
	for i := range out.Apps {
		app := &out.Apps[i]
		app.Clusters = slices.SortedFunc(slices.Values(app.Clusters), func(a, b appcontext.Cluster) int {
			return strings.Compare(a.Name, b.Name)
		})
		for j := range app.Clusters {
			c := &app.Clusters[j]
			c.Resources, c.Hooks = slices.Clone(c.Resources), maps.Clone(c.Hooks)
			for hook, resources := range c.Hooks {
				c.Hooks[hook] = slices.Clone(resources)
			}
		}
	}
	keys, manifests := map[string]string{}, map[string]string{}
	for resource := range withHooks(out) {
		if resource.Manifest == "" {
			resource.ManifestKey = ""
			continue
		}
		if keys[resource.Manifest] == "" {
			key := keyOf(resource.Manifest)
			keys[resource.Manifest], manifests[key] = key, resource.Manifest
		}
		resource.Manifest, resource.ManifestKey = "", keys[resource.Manifest]
	}
	return out, manifests
}

// withHooks yields every resource of a tree.
func withHooks(tree *appcontext.Tree) iter.Seq[*appcontext.Resource] {
	return func(yield func(*appcontext.Resource) bool) {
		for _, app := range tree.Apps {
			for _, c := range app.Clusters {
				for _, list := range slices.AppendSeq([][]appcontext.Resource{c.Resources}, maps.Values(c.Hooks)) {
					for i := range list {
						if !yield(&list[i]) {
							return
						}
					}
				}
			}
		}
	}
}

// WriteDraft writes a content as the next revision of a named lineage, with only
// what its pool does not have yet. from is the spec's bundle. Even after an
// error, the caller must discard a Draft that is not nil.
func (l *Store) WriteDraft(ctx context.Context, lineage state.Lineage, c Content, from *bundle.Bundle, back state.Rollback) (*Draft, error) {
	id := appcontext.ID(lineage.Name + "-" + RandomName())
	d := &Draft{lineage: cmp.Or(lineage.ID, id), revision: state.RevisionInfo{Context: id, Rollback: back}}
	d.revision.Digest = l.revisionDigest(d.lineage, c)
	d.reach = c.Reach()
	if c.Spec != nil {
		d.apps, d.revision.Uses = c.Spec.Apps, c.Uses
		d.revision.HasOutputs = slices.ContainsFunc(d.apps, func(a spec.App) bool { return a.Outputs != nil })
	}
	d.revision.Steering, d.holds = carryPauses(lineage.Head.Steering, c.Spec, back), carryHolds(lineage.Holds, c.Spec)
	// Whoever deletes from the pool also rewrites the lineage, and so fails our Accept, or writes its collectedKey.
	pool := l.newDeposit(d.lineage, nil)
	var err error
	var uncollected []clientv3.Cmp
	if lineage.ID != "" {
		snapshot := kv.At(l.etcd, 0)
		if pool.pool, err = readPool(ctx, snapshot, lineage.ID); err != nil {
			return nil, err
		}
		uncollected = append(uncollected, clientv3.Compare(clientv3.ModRevision(collectedKey(lineage.ID)), "<", snapshot.Revision()+1))
	}
	stored := pool.manifests(c.Tree, c.Spec)
	stored.ID = id
	var specPuts []clientv3.Op
	if c.Spec != nil {
		specPuts = pool.revision(id, c, from)
	}
	d.reuse = pool.reuse()

	// A rollback takes its manifests from the pool, and may be what ends a failed rollout, so it needs no room.
	first := ctx
	if back.RollbackTo == 0 {
		first = kv.Announce(ctx, draftBytes(stored, pool.puts, specPuts))
	}
	if _, err := kv.Write(first, l.etcd, uncollected, nil, put(draftKey(id), draft{d.lineage, time.Now().UTC()})); err != nil {
		l.Doubt(err)
		return d, err
	}
	// A write that got no answer may land after the draft is discarded, and nothing would find it then.
	marked := kv.Guarded(kv.Guarded(l.etcd, l.keys.Fence()), kv.Exists(draftKey(id)))
	if _, err := kv.Write(ctx, marked, nil, pool.puts); err != nil {
		return d, err
	}
	if _, err = appcontext.NewStore(&clientv3.Client{KV: marked}).Create(ctx, stored); err == nil && specPuts != nil {
		_, err = kv.Write(ctx, marked, nil, specPuts)
	}
	l.Doubt(err)
	return d, err
}

// draftBytes estimates what a revision adds to etcd.
func draftBytes(tree *appcontext.Tree, puts, specPuts []clientv3.Op) int {
	// resourceBytes is for a resource's keys in the tree and the inventory, and for its statuses.
	const resourceBytes = 1 << 10
	bytes := resourceBytes + kv.SizeOf(puts...) + kv.SizeOf(specPuts...)
	for resource := range withHooks(tree) {
		bytes += resourceBytes + len(resource.Manifest)
	}
	return bytes
}

// Discard deletes a draft. It does nothing to one that was accepted, so it is
// safe after an Accept whose outcome is not known.
func (l *Store) Discard(ctx context.Context, d *Draft) error {
	id := d.revision.Context
	_, err := kv.Write(ctx, l.etcd, []clientv3.Cmp{kv.Exists(draftKey(id))}, nil,
		clientv3.OpDelete(draftKey(id)),
		deletePrefix(id.Key()),
		kv.When(kv.Absent(lineageKey(d.lineage)), deletePrefix(manifestPrefix(d.lineage))),
	)
	if errors.Is(err, kv.ErrGuard) {
		return nil
	}
	return err
}
