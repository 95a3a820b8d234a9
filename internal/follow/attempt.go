package follow

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/sirupsen/logrus"

	"github.com/mcsync/mcsync/internal/model/errclass"
	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile"
	"github.com/mcsync/mcsync/internal/source/fetcher"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/text/spell"
)

// These end an apply before it has stored anything.
var (
	// errNothingToDo is for content that the application has, or that was rolled back.
	errNothingToDo = errors.New("the commit is not to be applied")
	errRelated     = errors.New("the commit changes the application, so its charts' ranges must be resolved again")
	errOutdated    = errors.New("the source has been changed")
)

// Attempt is one source's apply of one commit. The apply calls [Attempt.Screen], [Attempt.Review], [Attempt.Ask] and
// [Attempt.Applied], in that order, and begins again if the application changes meanwhile.
type Attempt struct {
	poll   *poll
	source *source
	// charts are the versions that the bundle has for ranges. borrowed is set if they are those of an earlier commit.
	charts   map[string]string
	borrowed bool
	origin   state.Origin
	change   gitops.Change
	// screened is set once the apply has begun.
	screened bool
}

// Source is the one that the attempt is for.
func (a *Attempt) Source() store.Source { return a.source.Source }

// Origin is the commit that it applies.
func (a *Attempt) Origin() state.Origin { return a.origin }

func (a *Attempt) run(ctx context.Context, pins map[string]string) error {
	s, commit := a.source, a.source.Status.Seen.Commit
	packed, problem := a.poll.fetcher.Pack(ctx, fetcher.Job{Spec: s.Spec, Commit: commit, Hosts: s.hosts, Charts: pins})
	if problem != nil {
		a.charts = pins
		return problem
	}
	if len(packed.Charts) > 0 {
		a.charts = packed.Charts
	}
	a.origin = state.Origin{Repository: s.Spec.URL, Commit: commit, Author: clip(cmp.Or(packed.Author, s.Control.Subject), state.MaxOriginBytes), Message: clip(packed.Subject, state.MaxOriginBytes)}
	// Without this, a commit that meets a bug would end each replica in turn.
	panicked := true
	err := reconcile.Guard(a.poll.log, func() error {
		err := a.poll.server.Apply(ctx, packed.Bundle, a)
		panicked = false
		return err
	})
	switch {
	case panicked:
		return errclass.Invalid(err.Error())
	case errors.Is(err, errNothingToDo):
		return nil
	}
	return err
}

// Screen ends the apply of content, given by its plain digest, that needs none or must have none. It returns the snapshot to decide on.
func (a *Attempt) Screen(ctx context.Context, st store.LineageSnapshot, digest string) (store.LineageSnapshot, error) {
	s, lineage := a.source, st.Lineage
	if !st.Has(s.Source) {
		return st, errOutdated
	}
	if a.screened {
		// It may be the claim that has made the last try fail.
		if err := a.poll.claim.Held(ctx); err != nil {
			return st, err
		}
	}
	a.screened = true
	app, content := gitops.Application{Revision: lineage.Head.Number, RolledBack: lineage.RolledBack}, a.poll.store.ContentOf(lineage, digest)
	if lineage.Installed() {
		app.Content = lineage.Head.Digest
	}
	switch s.stored.Decide(content, s.Control, app) {
	case gitops.Same:
		if s.stored.Verdict.Told {
			// No run will follow, and so nothing else would take the failure's mark off the branch.
			told, err := a.poll.store.Told(ctx, lineage.ID)
			if err != nil {
				return st, err
			}
			s.ready = told.Ready == app.Revision && !told.Degraded
		}
		a.Applied(lineage.Head, false)
		return st, errNothingToDo
	case gitops.Hold:
		s.Status.Content = content
		s.conclude(gitops.Problem{}, a.charts)
		return st, errNothingToDo
	}
	if a.borrowed && content != s.stored.Content {
		return st, errRelated
	}
	if a.change = s.stored.Awaited; !a.change.Is(app.Revision, content) {
		a.change = gitops.Change{Revision: app.Revision, Content: content, Commit: s.Status.Seen.Commit}
	}
	return a.poll.claim.Fence(st), nil
}

// Review ends an apply that has grave removals, unless someone has confirmed this very change.
func (a *Attempt) Review(removals func() ([]string, error)) error {
	s := a.source
	if s.Control.Confirmed.Is(a.change.Revision, a.change.Content) {
		return nil
	}
	found, err := removals()
	if err != nil || found == nil {
		return err
	}
	s.Status.Awaited = a.change
	return gitops.Failure(gitops.Removals, "it would remove %s", spell.Some(found, 10))
}

// Ask is the request for a new revision. It stores the source's status with that, so that a crash cannot part them.
func (a *Attempt) Ask() store.Ask {
	done := *a.source
	done.conclude(gitops.Problem{}, a.charts)
	done.Status.Applied = done.Status.Tried
	return store.Ask{Origin: a.origin, Source: &done.Status}
}

// Applied notes that a revision has the commit's content. made is set if the attempt has made it.
func (a *Attempt) Applied(head state.RevisionInfo, made bool) {
	s := a.source
	s.conclude(gitops.Problem{}, a.charts)
	s.Status.Applied, s.Status.Revision, s.Status.Content = s.Status.Tried, head.Number, head.Digest
	if made {
		s.stored = s.Status
		a.poll.log.WithFields(logrus.Fields{"application": s.Spec.Name, "commit": s.Status.Applied, "revision": head.Number}).Info("commit applied")
	}
}

// problemOf gives an apply's error its reason.
func problemOf(err error) *gitops.Problem {
	if errors.Is(err, errclass.ErrInvalid) {
		return gitops.ProblemOf(err, gitops.Invalid)
	}
	return gitops.ProblemOf(err, gitops.Refused)
}

func clip(text string, bytes int) string {
	if len(text) > bytes {
		text = text[:bytes] + "…"
	}
	return strings.ToValidUTF8(text, "")
}
