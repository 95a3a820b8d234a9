package store

import (
	"cmp"
	"context"
	"slices"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/layout"
)

// A revision never changes, but the fleet does, and some targets can be rendered only in their turn.
// So each target's rendering has a key of its own, which the worker replaces, along with that target's part of the tree.

// Placement is the renderings that a run has replaced since it last wrote.
type Placement struct {
	Renderings map[appcontext.Path]Rendering
	// Vacated are leaving targets whose objects have gone on under another name. Their statuses are deleted.
	Vacated []appcontext.Path
	// Fleet is the [spec.Revision.Fingerprint] that the targets are right for, unless it is empty.
	Fleet string
	// Prune are the clusters on which the new renderings may leave something to prune.
	Prune []string
}

// Rendering is what one target is now.
type Rendering struct {
	// Target is nil if the revision no longer has it.
	Target *spec.Target
	// Replaces is the rendering that the tree has, if that is another one. Its resources and their statuses are deleted.
	Replaces *spec.Rendered
}

// place stores a placement in two writes, and may end after either. The first leaves
// each target whose resources change pending and empty, which is a state that a run can go on from.
func (w *Writer) place(ctx context.Context, p Placement) error {
	if p.Fleet == "" {
		return nil
	}
	wc := w.claim
	lineage, id := wc.Lineage.ID, wc.Lineage.Head.Context
	if w.pool == nil {
		w.pool = wc.store.newDeposit(lineage, nil)
	}
	var clearing, filling []clientv3.Op
	for _, path := range p.Vacated {
		clearing = append(clearing, w.dropTarget(path))
	}
	waiting := state.Target{Run: wc.Lineage.Request.Run, Phase: state.TargetWaiting}
	for path, r := range p.Renderings {
		if r.Target == nil {
			clearing = append(clearing, together(w.dropTarget(path), clientv3.OpDelete(renderingKey(id, path)), putTarget(lineage, path, state.Target{})))
			continue
		}
		if r.Replaces != nil && (r.Replaces.Readings != nil || r.Replaces.Late != nil) {
			w.replaced = cmp.Or(w.replaced, time.Now())
		}
		if r.Replaces != nil {
			pending := spec.Target{Last: r.Replaces, MayContinue: r.Target.MayContinue}
			clearing = append(clearing, together(w.pool.putRendering(id, path, pending), putTarget(lineage, path, waiting),
				deletePrefix(path.Key(id)+"resource/"), clientv3.OpDelete(path.StatusKey(id)), clientv3.OpDelete(path.ObservedKey(id))))
		}
		projection, err := w.pool.project(id, path, *r.Target)
		if err != nil {
			return err
		}
		filling = append(filling, projection...)
		filling = append(filling, together(w.pool.putRendering(id, path, *r.Target), putTarget(lineage, path, waiting)))
	}
	var prunes []Task
	for _, name := range p.Prune {
		prunes = append(prunes, Task{Kind: TaskPrune, Path: appcontext.Path{Cluster: name}})
	}
	first := w.pool.takeMissing()
	if prunes != nil {
		first = append(first, addTasks(lineage, "", prunes...)...)
	}
	if clearing == nil {
		filling = append(first, filling...)
	} else if err := wc.write(ctx, slices.Values(append(first, clearing...))); err != nil {
		return err
	}
	return wc.write(ctx, slices.Values(filling), put(fleetKey(id), p.Fleet))
}

func (w *Writer) dropTarget(path appcontext.Path) clientv3.Op {
	id := w.claim.Lineage.Head.Context
	delete(w.projection.indexed, path)
	return together(deletePrefix(path.Key(id)), clientv3.OpDelete(layout.Index(id, path)))
}

// project returns a target's keys in the tree, and adds its manifests to the deposit.
func (d *deposit) project(id appcontext.ID, path appcontext.Path, target spec.Target) ([]clientv3.Op, error) {
	if target.Leaving {
		return nil, nil
	}
	listed := appcontext.Cluster{Name: path.Cluster}
	if target.Rendered != nil {
		listed.Resources = target.Rendered.Resources
	}
	tree := &appcontext.Tree{Apps: []appcontext.App{{Name: path.App, Clusters: []appcontext.Cluster{listed}}}}
	stored := d.manifests(tree, &spec.Revision{Targets: map[appcontext.Path]spec.Target{path: target}})
	for resource := range withHooks(stored) {
		if resource.Manifest != "" {
			d.puts = append(d.puts, clientv3.OpPut(resource.ManifestKey, resource.Manifest))
			resource.Manifest = ""
		}
	}
	return stored.Apps[0].Clusters[0].Puts(id, path.App)
}

// takeMissing hands over the puts of a deposit that has not read the pool, since that may be as large as the
// fleet. Each writes its value only if it is absent, and takes it off the unused list.
func (d *deposit) takeMissing() (ops []clientv3.Op) {
	for _, op := range d.puts {
		key := string(op.KeyBytes())
		ops = append(ops, kv.When(kv.Absent(key), op), clientv3.OpDelete(unusedKey(d.lineage, key)))
	}
	d.puts = nil
	clear(d.renderings)
	return ops
}

// together keeps operations in one transaction, however a large write is cut.
func together(ops ...clientv3.Op) clientv3.Op { return clientv3.OpTxn(nil, ops, nil) }
