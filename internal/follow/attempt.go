package follow

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/sirupsen/logrus"

	"github.com/mcsync/mcsync/internal/model/errclass"
	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/source/fetcher"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/text/spell"
)

// maxOriginText bounds a commit's author and subject.
const maxOriginText = 200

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
	// trial is set while the bundle has the charts of an earlier commit.
	trial  bool
	origin state.Origin
	change gitops.Change
	// screened is set once the apply has begun.
	screened bool
}

// Source is the one that the attempt is for.
func (a *Attempt) Source() store.Source { return a.source.Source }

func (a *Attempt) run(ctx context.Context, job fetcher.Job) error {
	s := a.source
	packed, problem := a.poll.fetcher.Pack(ctx, job)
	if problem != nil {
		return problem
	}
	if !a.trial && len(packed.Charts) > 0 {
		s.Status.Charts, s.Status.ChartsAt = packed.Charts, job.Commit
	} else if !a.trial {
		s.Status.Charts, s.Status.ChartsAt = nil, ""
	}
	a.origin = state.Origin{Repository: s.Spec.URL, Commit: job.Commit, Author: clip(packed.Author, maxOriginText), Message: clip(packed.Subject, maxOriginText)}
	a.screened = false
	if err := a.poll.server.Apply(ctx, packed.Bundle, a); !errors.Is(err, errNothingToDo) {
		return err
	}
	return nil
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
	content := a.poll.store.ContentOf(lineage, digest)
	a.change = gitops.Change{Revision: lineage.Head.Number, Content: content, Commit: s.Status.Seen.Commit}
	awaited := sameChange(s.stored.Awaited, a.change)
	if awaited {
		a.change = s.stored.Awaited
	}
	synced := s.syncs() && s.Control.Sync.Revision == lineage.Head.Number
	switch {
	case synced, awaited:
	case lineage.Installed() && content == lineage.Head.Digest:
		a.Applied(lineage.Head, false)
		return st, errNothingToDo
	case slices.Contains(lineage.RolledBack, content) && (s.stored.Content == content || s.stored.Content == ""):
		s.Status.Content = content
		s.conclude(gitops.Problem{})
		return st, errNothingToDo
	case a.trial:
		return st, errRelated
	}
	// What waits to be confirmed keeps the charts with which it was shown.
	a.trial = false
	return a.poll.claim.Fence(st), nil
}

func sameChange(a, b gitops.Change) bool { return a.Revision == b.Revision && a.Content == b.Content }

// Review ends an apply that has grave removals, unless someone has confirmed this very change.
func (a *Attempt) Review(removals func() ([]string, error)) error {
	s := a.source
	if sameChange(s.Control.Confirmed, a.change) {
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
	done.conclude(gitops.Problem{})
	done.Status.Applied = done.Status.Tried
	return store.Ask{Origin: a.origin, Source: &done.Status}
}

// Applied notes that a revision has the commit's content. made is set if the attempt has made it.
func (a *Attempt) Applied(head state.RevisionInfo, made bool) {
	s := a.source
	s.conclude(gitops.Problem{})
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
