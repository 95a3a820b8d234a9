package store

import (
	"cmp"
	"context"
	"slices"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/store/layout"
)

// Amend brings the current context from old to next, which is the same revision
// placed on a fleet that has changed. Places that are equal in both are not touched.
//
// It takes two writes, with either of which it may end. The first leaves each
// place that changes pending and empty, which is a state that a run can go on from.
func (j *WorkClaim) Amend(ctx context.Context, old Content, next *spec.Revision) error {
	id := old.Tree.ID
	d, err := j.store.newDeposit(ctx, j.Lineage.ID, false)
	if err != nil {
		return err
	}

	var clearing, dropping []clientv3.Op
	changed, replaced := map[appcontext.Path]spec.Target{}, &appcontext.Tree{}
	for path, place := range next.Targets {
		was, known := old.Spec.Targets[path]
		same := known && (was.Rendered == place.Rendered || was.Rendered != nil && place.Rendered != nil && was.Rendered.ID == place.Rendered.ID)
		if same && was.Error == place.Error && was.Run == place.Run && was.Stranded == place.Stranded && was.Leaving == place.Leaving {
			continue
		}
		place.Late = true
		changed[path] = place
		if same && was.Leaving == place.Leaving {
			clearing = append(clearing, clientv3.OpDelete(path.StatusKey(id)))
			continue
		}
		clearing = append(clearing, d.clear(id, path, was))
		if place.Rendered != nil {
			cluster := appcontext.Cluster{Name: path.Cluster, Resources: place.Rendered.Resources}
			replaced.Apps = append(replaced.Apps, appcontext.App{Name: path.App, Clusters: []appcontext.Cluster{cluster}})
		}
	}
	for path := range old.Spec.Targets {
		if _, stays := next.Targets[path]; !stays {
			dropping = append(dropping, together(deletePrefix(path.Key(id)), clientv3.OpDelete(placeKey(id, path)), clientv3.OpDelete(layout.Index(id, path))))
		}
	}

	var branches []clientv3.Op
	for _, app := range d.manifests(replaced, next).Apps {
		ops, err := app.Clusters[0].Puts(id, app.Name)
		if err != nil {
			return err
		}
		branches = append(branches, ops...)
	}
	places := d.places(id, changed)
	root := old.stored
	root.Fleet = next.Fleet

	// Each new count has the observer read the tree again.
	for _, ops := range [][]clientv3.Op{
		slices.Concat(d.reuse(), d.puts, clearing),
		slices.Concat(branches, places, dropping, []clientv3.Op{put(scriptKey(id), root)}),
	} {
		if len(ops) == 0 {
			continue
		}
		j.Lineage.Head.Amended++
		if err := j.write(ctx, slices.Values(ops), put(lineageKey(j.Lineage.ID), j.Lineage)); err != nil {
			return err
		}
	}
	return nil
}

// clear makes a place pending, with nothing in the tree but its name.
func (d *deposit) clear(id appcontext.ID, path appcontext.Path, was spec.Target) clientv3.Op {
	pending := map[appcontext.Path]spec.Target{path: {Last: cmp.Or(was.Rendered, was.Last), MayContinue: was.MayContinue, Late: true}}
	return together(append(d.places(id, pending), put(path.Key(id), path.Cluster),
		deletePrefix(path.Key(id)+"resource/"), clientv3.OpDelete(path.StatusKey(id)), clientv3.OpDelete(path.ObservedKey(id)))...)
}

// together keeps operations in one transaction, however a large write is cut.
func together(ops ...clientv3.Op) clientv3.Op { return clientv3.OpTxn(nil, ops, nil) }
