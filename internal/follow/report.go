package follow

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/notice"
	"github.com/mcsync/mcsync/internal/store"
)

const (
	// noticeAfter is how long a failure that is retried must last to be news.
	noticeAfter = 15 * time.Second
	// maxMessageBytes bounds a status's message.
	maxMessageBytes = 2 << 10
)

// report stores the statuses that have changed. Sources that fail alike share one notice.
func (p *poll) report(ctx context.Context) error {
	now := time.Now().UTC()
	var changed []store.Source
	notices := map[string]*store.SourceNotice{}
	for _, s := range p.sources {
		s.date(&s.Status.Outage, s.stored.Outage, now)
		s.date(&s.Status.Verdict, s.stored.Verdict, now)
		var n *store.SourceNotice
		switch problem := s.problem(); {
		case problem.Reason == "" && (s.stored.Outage.Told || s.stored.Verdict.Told && s.stored.Verdict.Reason != gitops.Removals || s.ready):
			n = s.recovery()
		case problem.Reason != "" && !problem.Told && (!problem.Reason.Retried() || now.Sub(problem.Since) >= noticeAfter):
			problem.Told, n = true, s.notice()
			p.log.WithFields(logrus.Fields{"application": s.Spec.Name, "commit": n.Commit, "reason": problem.Reason}).Warn(problem.Message)
		}
		if n != nil {
			same := fmt.Sprint(n.Kind, n.Commit, n.Revision, n.Message)
			notices[same] = cmp.Or(notices[same], n)
			notices[same].Applications = append(notices[same].Applications, s.Spec.Name)
		}
		if !reflect.DeepEqual(s.Status, s.stored) {
			changed = append(changed, s.Source)
		}
	}
	var all []store.SourceNotice
	for _, same := range slices.Sorted(maps.Keys(notices)) {
		all = append(all, *notices[same])
	}
	return p.claim.Report(ctx, changed, all)
}

// date makes one of the poll's problems fit to be stored. One that goes on keeps its date, and has had its notice.
func (s *source) date(problem *gitops.Problem, old gitops.Problem, now time.Time) {
	if problem.Reason == "" || !problem.Since.IsZero() {
		return
	}
	problem.Message, problem.Since = clip(manifest.HideTexts(s.Spec.Credentials(), problem.Message), maxMessageBytes), now
	// The words for a network's fault differ from one try to the next, by a port for example.
	retried := problem.Reason.Retried() && s.stored.Answered == s.Control.Generation && s.stored.Tried == s.Status.Tried
	switch {
	case problem.Reason != old.Reason:
	case retried && problem.Reason == gitops.Refused:
		// These words say what to mend next.
		problem.Since, problem.Told = old.Since, old.Told
	case retried, problem.Message == old.Message && s.Status.Awaited == s.stored.Awaited:
		*problem = old
	}
}

func (s *source) notice() *store.SourceNotice {
	problem := s.problem()
	n := notice.Notice{Kind: notice.SourceFailing, Repository: s.Spec.URL, Message: fmt.Sprintf("%s: %s", problem.Reason, problem.Message)}
	// A chart's host that is down is no fault of the commit's, and nothing would take its red mark away.
	if problem == &s.Status.Verdict && (!problem.Reason.Retried() || problem.Reason == gitops.Refused) {
		n.Commit = s.Status.Tried
	}
	if problem.Reason == gitops.Removals {
		n.Kind = notice.ConfirmationWanted
		n.Message = fmt.Sprintf("%s. To let it: mcsync source confirm %s --commit %s", problem.Message, s.Spec.Name, gitops.Short(n.Commit))
	}
	return &store.SourceNotice{Notice: n, Cause: fmt.Sprint("source ", s.Spec.Name, " ", problem.Since.UnixNano())}
}

// recovery is for a source whose failure has ended without a new revision, which would have a notice of its own.
func (s *source) recovery() *store.SourceNotice {
	n := notice.Notice{Kind: notice.SourceRecovered, Repository: s.Spec.URL}
	if s.ready {
		n.Commit, n.Revision = s.Status.Applied, s.Status.Revision
	}
	return &store.SourceNotice{Notice: n, Cause: fmt.Sprint("recovery ", s.Spec.Name, " ", s.stored.Outage.Since.UnixNano(), " ", s.stored.Verdict.Since.UnixNano())}
}
