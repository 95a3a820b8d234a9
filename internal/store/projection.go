package store

import (
	"iter"
	"slices"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/layout"
)

// Projection is what a run remembers of the statuses that it has written under /context/. It may serve several writers in turn.
type Projection struct {
	mirror mirror
	// indexed has the apps and targets that are listed under their [layout.Index].
	indexed map[appcontext.Path]bool
	// unconfirmed is set until it is stored that the index lacks nothing.
	unconfirmed bool
}

// NewProjection returns one for a context's tree. whole is set if the run could read the stored statuses, and so knows all their paths.
func NewProjection(lineage state.Lineage, tree *appcontext.Tree, whole bool) *Projection {
	returned := lineage.Name == "" && lineage.Head.Number > 1 && tree.ID == lineage.First()
	return &Projection{mirror: mirror{tree: tree, returned: returned}, indexed: map[appcontext.Path]bool{}, unconfirmed: whole}
}

// index lists the apps and targets that some changes are the first to give a status.
func (p *Projection) index(id appcontext.ID, changes []appcontext.Entry) (ops []clientv3.Op) {
	for _, c := range changes {
		if !isIndexed(c.Path) || p.indexed[c.Path] {
			continue
		}
		p.indexed[c.Path] = true
		for _, context := range append([]appcontext.ID{id}, p.mirror.others...) {
			ops = append(ops, clientv3.OpPut(layout.Index(context, c.Path), "true"))
		}
	}
	if p.unconfirmed {
		ops = append(ops, clientv3.OpPut(layout.Indexed(id), "true"))
	}
	p.unconfirmed = false
	return ops
}

func isIndexed(p appcontext.Path) bool {
	return p.Level() == appcontext.LevelApp || p.Level() == appcontext.LevelCluster
}

// ops yields all of a batch that goes between the inventory's additions and its removals.
func (w *Writer) ops(b Batch) iter.Seq[clientv3.Op] {
	wc := w.claim
	lineage, id := wc.Lineage.ID, wc.Lineage.Head.Context
	if wc.Orphaned {
		return noOps // There is nowhere to write statuses.
	}
	first := slices.Concat(b.Journal, b.Pins)
	for _, path := range b.Outdated {
		first = append(first, clientv3.OpDelete(path.StatusKey(id)))
		if isIndexed(path) {
			first = append(first, clientv3.OpDelete(layout.Index(id, path)))
		}
	}
	for path, object := range b.Definitions {
		if key := path.Key(id) + "definition/"; object == nil {
			first = append(first, clientv3.OpDelete(key))
		} else {
			first = append(first, clientv3.OpPut(key, string(object)))
		}
	}
	if b.Good {
		first = append(first, markGood(id))
	}
	first = slices.Concat(first, w.projection.index(id, b.Statuses), w.projection.mirror.opening())

	// A target's record follows its resources' statuses, and goes ahead of a status that says it has ended.
	var last []clientv3.Op
	ahead := map[appcontext.Path]clientv3.Op{}
	for _, c := range b.Statuses {
		if record, changed := b.Targets[c.Path]; changed && c.Status.State.Final() {
			ahead[c.Path] = putTarget(lineage, c.Path, record)
		}
	}
	for path, record := range b.Targets {
		if _, written := ahead[path]; !written {
			last = append(last, putTarget(lineage, path, record))
		}
	}
	for _, t := range b.Done {
		last = append(last, kv.When(kv.Unchanged(taskKey(lineage, t), t.revision), clientv3.OpDelete(taskKey(lineage, t))))
	}
	return func(yield func(clientv3.Op) bool) {
		all := func(ops ...clientv3.Op) bool {
			return !slices.ContainsFunc(ops, func(op clientv3.Op) bool { return !yield(op) })
		}
		if !all(first...) {
			return
		}
		for _, c := range b.Statuses {
			if record, due := ahead[c.Path]; due && !yield(record) {
				return
			}
			value := c.Status.Encode(wc.store.dialect)
			if !all(w.projection.mirror.status(c.Path, value)...) || !yield(clientv3.OpPut(c.Path.StatusKey(id), value)) {
				return
			}
		}
		all(last...)
	}
}
