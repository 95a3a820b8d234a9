package observe

import (
	"context"
	"errors"
	"iter"
	"maps"
	"reflect"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/health"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/store/seal"
)

// archive reads a lineage's kept revisions. A [store.Store] is one.
type archive interface {
	History(ctx context.Context, lineage state.Lineage) ([]state.RevisionInfo, error)
	Load(ctx context.Context, lineage state.Lineage, id appcontext.ID) (store.Content, error)
}

// earlierRevision is what the observer keeps of a revision before the head. It has no manifests.
type earlierRevision struct {
	number  int64
	context appcontext.ID
	// rules are the tree's own, unless the revision judges some kind differently.
	rules *health.Rules
	// targets is empty for a revision that can no longer be read.
	targets map[appcontext.Path]rendering
}

// rendering is one app on one cluster, as a revision has it.
type rendering struct {
	// id is that of the rendering, if the revision is from a bundle.
	id      string
	chart   string
	objects []listed
}

// listed is one object of a rendering.
type listed struct {
	*wanted
	resource string
}

// past holds the earlier revisions, newest first. Each is read when some cluster
// first turns out to need it, so an update mostly reads one, and a first install none.
type past struct {
	source archive
	begun  bool
	read   []*earlierRevision
	unread []state.RevisionInfo
}

// earlierRevisions yields the revisions before the head, newest first.
func (s *observedTree) earlierRevisions(ctx context.Context) iter.Seq2[*earlierRevision, error] {
	return func(yield func(*earlierRevision, error) bool) {
		p := &s.past
		if !p.begun {
			history, err := p.source.History(ctx, s.claim.Lineage)
			if err != nil {
				yield(nil, err)
				return
			}
			// An orchestrator's rollback makes a context current that is in the history too.
			p.unread = slices.DeleteFunc(history, func(r state.RevisionInfo) bool { return r.Context == s.id })
			slices.Reverse(p.unread)
			p.begun = true
		}
		for i := 0; i < len(p.read) || len(p.unread) > 0; i++ {
			if i == len(p.read) {
				next, err := s.readRevision(ctx, p.unread[0])
				if err != nil {
					yield(nil, err)
					return
				}
				p.read, p.unread = append(p.read, next), p.unread[1:]
			}
			if !yield(p.read[i], nil) {
				return
			}
		}
	}
}

func (s *observedTree) readRevision(ctx context.Context, from state.RevisionInfo) (*earlierRevision, error) {
	r := &earlierRevision{number: from.Number, context: from.Context, rules: s.rules, targets: map[appcontext.Path]rendering{}}
	content, err := s.past.source.Load(ctx, s.claim.Lineage, from.Context)
	if _, malformed := errors.AsType[*appcontext.MalformedError](err); malformed || errors.Is(err, appcontext.ErrNotFound) || errors.Is(err, seal.ErrKey) {
		return r, nil
	} else if err != nil {
		return nil, err
	}
	if !reflect.DeepEqual(content.Tree.Kinds, s.kinds) {
		if rules, err := health.Compile(s.Kinds, content.Tree.Kinds); err == nil {
			r.rules = rules
		}
	}
	for _, path := range content.Spec.Paths() {
		if rendered := content.Spec.Targets[path].Rendered; rendered != nil {
			r.targets[path] = rendering{id: rendered.ID, chart: rendered.Chart}
		}
	}
	tasks, objects := plan.Listed(content.Tree)
	s.learnSecrets(objects, content.Spec.Secrets())
	shared := map[wanted]*wanted{}
	for name, all := range tasks {
		for _, t := range all {
			if t.Extra || t.Err != nil {
				continue
			}
			w := wanted{ref: t.Ref, hash: t.Object.Hash, expires: cluster.Expires(t.Ref, t.Object.JSON)}
			if shared[w] == nil {
				shared[w] = new(w)
			}
			path := appcontext.Path{App: t.Placement.App, Cluster: name}
			target := r.targets[path]
			target.objects = append(target.objects, listed{shared[w], t.Placement.Resource})
			r.targets[path] = target
		}
	}
	return r, nil
}

// declaration tells one declared object from another. Only a Secret's content matters.
type declaration struct {
	id   manifest.Identity
	hash string
}

// learnSecrets has the Secret values of more objects hidden too, since statuses may quote them.
func (s *observedTree) learnSecrets(objects []*manifest.Object, values []string) {
	known := len(s.declared) + len(s.secretValues)
	for _, object := range objects {
		if !object.IsSecret() {
			object = &manifest.Object{Identity: object.Identity} // The redactor needs only its name.
		}
		s.declared[declaration{object.Identity, object.Hash}] = object
	}
	for _, value := range values {
		s.secretValues[value] = true
	}
	if s.redactor == nil || len(s.declared)+len(s.secretValues) > known {
		s.redactor = manifest.NewRedactor(slices.Collect(maps.Values(s.declared)), slices.Sorted(maps.Keys(s.secretValues))...)
	}
}
