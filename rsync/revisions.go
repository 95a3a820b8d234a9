package rsync

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/inspect"
	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/diff"
	"github.com/mcsync/mcsync/internal/reconcile/revise"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/text/spell"
)

// kept is one of a lineage's revisions, loaded.
type kept struct {
	state.RevisionInfo
	store.Content
}

// load reads a kept revision. With 0 that is the snapshot's own.
func (s *Synchronizer) load(ctx context.Context, st store.LineageSnapshot, number int64) (kept, error) {
	history, err := s.store.History(ctx, st.Lineage)
	if err != nil {
		return kept{}, err
	}
	if len(history) == 0 {
		return kept{}, revise.Refuse(st, "has no revision yet")
	}
	for _, r := range slices.Backward(history) {
		if number == 0 && r.Context == st.Context {
			number = r.Number
		}
	}
	var k kept
	if k.RevisionInfo, err = keptRevision(st, history, number); err == nil {
		k.Content, err = s.store.Load(ctx, st.Lineage, k.Context)
	}
	return k, err
}

// ManifestQuery selects among the manifests of a kept revision.
type ManifestQuery struct {
	// Revision is by default the context's own.
	Revision int64
	// App and Cluster each narrow the answer, unless they are empty.
	App, Cluster string
}

// Manifests returns what a revision has for each cluster. No Secret has its values, and secret values are hidden wherever else they stand.
func (s *Synchronizer) Manifests(ctx context.Context, ref string, query ManifestQuery) ([]Rendering, error) {
	st, err := s.find(ctx, ref)
	if err != nil {
		return nil, err
	}
	k, err := s.load(ctx, st, query.Revision)
	if err != nil {
		return nil, err
	}
	revision, subject := inspect.Parse(k.Content), fmt.Sprintf("revision %d of %s", k.Number, cmp.Or(st.Lineage.Name, ref))
	var apps, clusters []string
	var paths []appcontext.Path
	for _, path := range slices.SortedFunc(maps.Keys(revision.Targets), appcontext.Path.Compare) {
		apps = append(apps, path.App)
		if cmp.Or(query.App, path.App) != path.App {
			continue
		}
		clusters = append(clusters, path.Cluster)
		if cmp.Or(query.Cluster, path.Cluster) == path.Cluster {
			paths = append(paths, path)
		}
	}
	switch {
	case query.App != "" && clusters == nil:
		return nil, invalidError(fmt.Sprintf("%s has no app %.80q%s", subject, query.App, spell.Hint(query.App, slices.Compact(apps))))
	case query.Cluster != "" && paths == nil:
		slices.Sort(clusters)
		return nil, notOn(subject, query.Cluster, slices.Compact(clusters))
	}
	var renderings []Rendering
	for _, preview := range revision.Manifests(paths) {
		renderings = append(renderings, Rendering(preview))
	}
	return renderings, nil
}

// DiffRevisions compares the manifests of two kept revisions, and asks no cluster. With 0, to is the
// context's own revision, and from the kept one before to. If there is none, every object is new.
func (s *Synchronizer) DiffRevisions(ctx context.Context, ref string, from, to int64) ([]Difference, error) {
	st, err := s.find(ctx, ref)
	if err != nil {
		return nil, err
	}
	next, err := s.load(ctx, st, to)
	if err != nil {
		return nil, err
	}
	history, err := s.store.History(ctx, st.Lineage)
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(history, func(r state.RevisionInfo) bool { return r.Number == next.Number }); from == 0 && i > 0 {
		from = history[i-1].Number
	}
	old := kept{Content: store.Content{Tree: &appcontext.Tree{}}}
	if from != 0 {
		if old, err = s.load(ctx, st, from); err != nil {
			return nil, err
		}
	}
	a, b := inspect.Parse(old.Content), inspect.Parse(next.Content)
	return differencesOf(diff.Between(diff.Side{Number: old.Number, Targets: a.Targets}, diff.Side{Number: next.Number, Targets: b.Targets}, inspect.Redactor([]*inspect.Revision{a, b}))), nil
}

// Export is the [Bundle] that a revision was made from, with "[redacted]" in place of each secret value.
type Export struct {
	// Bundle applies again as it is. If anything is hidden, its ExportedRevision is set.
	Bundle   Bundle
	Revision int64
	// HiddenFiles and HiddenParams name, in order, those in which something is hidden.
	HiddenFiles, HiddenParams []string
}

// Export returns what was applied to make a kept revision. With 0 that is the context's own.
func (s *Synchronizer) Export(ctx context.Context, ref string, revision int64) (Export, error) {
	st, err := s.find(ctx, ref)
	if err != nil {
		return Export{}, err
	}
	k, src, err := s.loadSource(ctx, st, revision)
	if err != nil {
		return Export{}, err
	}
	e := k.export(src)
	return Export{Bundle(e.Bundle), e.Revision, e.HiddenFiles, e.HiddenParams}, nil
}

// loadSource reads a kept revision, and the bundle that it was made from.
func (s *Synchronizer) loadSource(ctx context.Context, st store.LineageSnapshot, number int64) (kept, revise.Source, error) {
	k, err := s.load(ctx, st, number)
	if err == nil && k.Spec == nil {
		err = revise.Refuse(st, fmt.Sprintf("has no files for revision %d, which was given as a tree; it has only its manifests", k.Number))
	}
	if err != nil {
		return k, revise.Source{}, err
	}
	src, err := s.reviser.SourceOf(ctx, st.Lineage.ID, k.Content)
	return k, src, err
}

func (k kept) export(src revise.Source) bundle.Export {
	e := inspect.Parse(k.Content).Export(k.Number, src.Bundle, src.Definition)
	if len(e.HiddenFiles)+len(e.HiddenParams) > 0 {
		e.ExportedRevision, e.ExportedDigest = k.Number, e.Seal(string(k.Context))
	}
	return e
}

// reimport returns the bundle that an export stands for. It puts no hidden value into changed files, which could show it.
func (s *Synchronizer) reimport(ctx context.Context, given *bundle.Bundle) (revise.Source, error) {
	if err := checkName(given.Name); err != nil {
		return revise.Source{}, err
	}
	st, err := s.findName(ctx, given.Name, store.Reach{})
	if err != nil {
		return revise.Source{}, err
	}
	const advice = "; only an unchanged export gets its hidden values back, so replace each [redacted] with its value"
	if st.Lineage.ID == "" {
		return revise.Source{}, revise.Refuse(st, "does not exist here"+advice)
	}
	k, src, err := s.loadSource(ctx, st, given.ExportedRevision)
	if err != nil || given.Seal(string(k.Context)) == given.ExportedDigest {
		return src, err
	}
	e := k.export(src)
	changed := differing(e.Files, given.Files, bytes.Equal)
	for _, name := range differing(e.Params, given.Params, func(a, b string) bool { return a == b }) {
		changed = append(changed, "the parameter "+name)
	}
	if len(changed) == 0 {
		return src, revise.Refuse(st, fmt.Sprintf("has another revision %d than the one that was exported, or other flags for it%s", e.Revision, advice))
	}
	return src, revise.Refuse(st, fmt.Sprintf("has other content in revision %d for %s%s", e.Revision, spell.Some(changed, 5), advice))
}

// differing returns, in order, the keys that two maps do not have alike.
func differing[V string | []byte](a, b map[string]V, equal func(V, V) bool) []string {
	keys := slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b)))))
	return slices.DeleteFunc(keys, func(key string) bool {
		was, inA := a[key]
		is, inB := b[key]
		return inA == inB && equal(was, is)
	})
}
