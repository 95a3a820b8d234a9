package diff

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
)

// Stored is one app on one cluster, as a kept revision has it.
type Stored struct {
	// Namespace is for the objects that name none.
	Namespace string
	// Objects are what is wanted, and Extras what only hooks and steps use.
	Objects, Extras []*manifest.Object
	// Missing says why its objects are not known, if so.
	Missing string
}

// Digest is equal for targets that have the same objects.
func (s Stored) Digest() string {
	parts := []string{s.Namespace, s.Missing, fmt.Sprint(len(s.Objects))}
	for _, object := range slices.Concat(s.Objects, s.Extras) {
		parts = append(parts, object.Namespace, object.Hash)
	}
	return spec.Digest(parts)
}

// Side is one of two revisions that are compared.
type Side struct {
	Number  int64
	Targets map[appcontext.Path]Stored
}

// Between compares two revisions' manifests. The redactor must know the secret values of both.
func Between(from, to Side, redactor *manifest.Redactor) []Difference {
	patches, all := newPatcher(redactor), findings{index: map[likeness]int{}}
	paths := slices.AppendSeq(slices.Collect(maps.Keys(from.Targets)), maps.Keys(to.Targets))
	slices.SortFunc(paths, appcontext.Path.Compare)
	for _, path := range slices.Compact(paths) {
		old, next := from.Targets[path], to.Targets[path]
		var found []finding
		switch unknown := "revision %d is not known there: %s"; {
		case old.Missing != "":
			found = []finding{{Difference: Difference{Change: Unknown, Message: fmt.Sprintf(unknown, from.Number, old.Missing)}}}
		case next.Missing != "":
			found = []finding{{Difference: Difference{Change: Unknown, Message: fmt.Sprintf(unknown, to.Number, next.Missing)}}}
		default:
			found = patches.compare(old, next)
		}
		for _, f := range found {
			f.App, f.Object = path.App, redactor.HideInName(f.Object)
			all.add(path.Cluster, f)
		}
	}
	return all.differences()
}

// compare gives what turns one target into another. Either may be zero, for a revision that does not have it.
func (p *patcher) compare(old, next Stored) (found []finding) {
	if old.Namespace != next.Namespace && old.Namespace != "" && next.Namespace != "" {
		message := fmt.Sprintf("objects that name no namespace go to %s, and no longer to %s", next.Namespace, old.Namespace)
		found = append(found, finding{Difference: Difference{Change: Update, Message: message}})
	}
	// An object may name the default namespace in one revision, and leave it out in the other.
	key := func(o *manifest.Object) manifest.Identity {
		id := shownAs(o)
		if old.Namespace == next.Namespace && id.Namespace == next.Namespace {
			id.Namespace = ""
		}
		return id
	}
	before := map[manifest.Identity]*manifest.Object{}
	for _, object := range slices.Concat(old.Extras, old.Objects) {
		before[key(object)] = object
	}
	add := func(change Change, was, is *manifest.Object, extra bool) {
		id := shownAs(cmp.Or(is, was))
		patch := p.between(id, cmp.Or(was, &manifest.Object{}).JSON, cmp.Or(is, &manifest.Object{}).JSON, false)
		f := finding{Difference: Difference{Change: change, Object: id.String(), Patch: patch.text}, edits: patch.edits}
		if extra {
			f.Message = "only a hook or a step uses it"
		}
		if change == Prune {
			f.section = removing
		}
		found = append(found, f)
	}
	for i, object := range slices.Concat(next.Objects, next.Extras) {
		switch was := before[key(object)]; {
		case was == nil:
			add(Create, nil, object, i >= len(next.Objects))
		case was.Hash != object.Hash:
			add(Update, was, object, i >= len(next.Objects))
		}
	}
	for _, object := range slices.Concat(next.Objects, next.Extras) {
		delete(before, key(object))
	}
	for i, object := range slices.Concat(old.Objects, old.Extras) {
		if before[key(object)] == object {
			add(Prune, object, nil, i >= len(old.Objects))
		}
	}
	return found
}

// shownAs gives an object with a generated name one that is the same in each revision.
func shownAs(o *manifest.Object) manifest.Identity {
	id := o.Identity
	if o.GenerateName != "" {
		id.Name = o.GenerateName + "*"
	}
	return id
}
