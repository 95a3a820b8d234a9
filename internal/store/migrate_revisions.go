package store

import (
	"context"
	"encoding/json"
	"errors"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// copyFromTree gives a bundle's revision its outline, and each of its renderings a list of resources. Before
// format 3 both were only in the tree, which is now never read. The outline is written last, and marks the revision as migrated.
func (m migration) copyFromTree(ctx context.Context, lineage, id appcontext.ID) error {
	snapshot := kv.At(m.etcd, 0)
	root, targets, err := readRenderings(ctx, snapshot, id)
	if err != nil || root.Script == "" || root.Outline != "" {
		return err
	}
	tree, err := appcontext.NewStore(m.etcd).Load(ctx, id)
	if err != nil {
		return err
	}
	var names []string
	for _, target := range targets {
		if target.Rendered != "" {
			names = append(names, target.Rendered)
		}
	}
	blobs, err := m.allBlobs(ctx, snapshot, lineage, id, names...)
	if err != nil {
		return err
	}
	d := m.newDeposit(lineage, nil)
	var ops []clientv3.Op
	for _, app := range tree.Apps {
		for _, c := range app.Clusters {
			path := appcontext.Path{App: app.Name, Cluster: c.Name}
			target := targets[path]
			if target.Rendered == "" {
				continue
			}
			var rendered renderedValue
			if err := json.Unmarshal(blobs[target.Rendered], &rendered); err != nil {
				return &appcontext.MalformedError{Key: blobKey(lineage, target.Rendered), Err: err}
			}
			rendered.Listed = nil
			for _, resource := range c.Resources {
				resource.Manifest = ""
				rendered.Listed = append(rendered.Listed, resource)
			}
			if rendered.Count == len(rendered.Listed) {
				target.Rendered = d.blob([]byte(encode(rendered)))
			} else {
				// Its part of the tree is incomplete, so it must be rendered again.
				target.Rendered, target.Last = "", target.Rendered
			}
			ops = append(ops, put(renderingKey(id, path), target))
		}
	}
	root.Outline = d.blob([]byte(encode(outlineOf(tree))))
	_, err = kv.Write(ctx, m.etcd, nil, append(d.takeMissing(), ops...), put(scriptKey(id), root))
	return err
}

// recordReaches gives every lineage of format 1 its records. It reads specs, so it comes after they are migrated.
func (m migration) recordReaches(ctx context.Context) error {
	for pair, err := range kv.At(m.etcd, 0).Scan(ctx, kv.Range{Prefix: lineagePrefix}) {
		if err != nil {
			return err
		}
		lineage, err := parse[state.Lineage](pair)
		if err == nil {
			err = m.recordKeptRevisions(ctx, lineage)
		}
		// A lineage with a broken record gets no union, and so counts as unbounded.
		if err != nil && !isMalformed(err) {
			return err
		}
	}
	return nil
}

// recordKeptRevisions writes the same however often it is repeated, since no server works during a migration.
func (m migration) recordKeptRevisions(ctx context.Context, lineage state.Lineage) error {
	history, err := m.History(ctx, lineage)
	if err != nil {
		return err
	}
	var union Reach
	var ops []clientv3.Op
	for _, revision := range history {
		if lineage.Name == "" && revision.Number == lineage.Head.Number {
			continue
		}
		own, err := m.reachOfContext(ctx, lineage, revision.Context)
		if err != nil {
			return err
		}
		union = union.Union(own)
		ops = append(ops, put(revisionReachKey(lineage.ID, revision.Number), own))
	}
	_, err = kv.Write(ctx, m.etcd, nil, ops, put(reachKey(lineage.ID), union))
	return err
}

func (m migration) reachOfContext(ctx context.Context, lineage state.Lineage, id appcontext.ID) (Reach, error) {
	revision, err := m.Spec(ctx, lineage, id)
	_, fromEtcd := errors.AsType[*kv.Error](err)
	switch {
	case fromEtcd:
		return Reach{}, err
	case errors.Is(err, appcontext.ErrNotFound):
		return Reach{}, nil
	case err != nil:
		return Reach{Unbounded: true}, nil //nolint:nilerr // It is broken, or its key was forgotten, so it may be anywhere.
	case revision == nil:
		return withTree(ctx, kv.At(m.etcd, 0), Reach{}, id)
	}
	return Content{Spec: revision}.Reach(), nil
}
