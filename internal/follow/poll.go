package follow

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/sirupsen/logrus"
	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/store"
)

// maxApplies is how many of one repository's sources are applied at once.
const maxApplies = 4

// A poll is one look at a repository.
type poll struct {
	*Followers
	claim *store.FollowClaim
	log   logrus.FieldLogger
	// sources are those that are not suspended.
	sources []*source
	fetcher Fetcher
}

// A source is one during a poll. Its Status is what the poll has found so far.
type source struct {
	store.Source
	// stored is the status that etcd has.
	stored gitops.Status
	hosts  gitops.Hosts
	// ready is set if a commit that ends a failure has the content of a revision that is Ready.
	ready bool
}

// problem is the one that a user is shown.
func (s *source) problem() *gitops.Problem {
	if s.Status.Outage.Reason != "" {
		return &s.Status.Outage
	}
	return &s.Status.Verdict
}

// run fails only for trouble with etcd. All else becomes a source's status.
func (p *poll) run(ctx context.Context) error {
	var admitted []*source
	var hosts gitops.Hosts
	for _, stored := range p.claim.Sources {
		if stored.Control.Suspended {
			continue
		}
		s := &source{Source: stored, stored: stored.Status}
		s.Status.Answered, s.Status.Outage = s.Control.Generation, gitops.Problem{}
		p.sources = append(p.sources, s)
		err := s.Unreadable
		if err == nil {
			s.hosts, err = p.server.Admit(stored)
		}
		if err != nil {
			s.Status.Outage = *gitops.ProblemOf(err, gitops.Refused)
			continue
		}
		admitted, hosts = append(admitted, s), append(hosts, s.hosts...)
	}
	if admitted != nil {
		if err := p.visit(ctx, admitted, slices.Compact(slices.Sorted(slices.Values(hosts)))); err != nil {
			return err
		}
	}
	return p.report(ctx)
}

func (p *poll) visit(ctx context.Context, sources []*source, hosts gitops.Hosts) error {
	select {
	case p.slots <- struct{}{}:
		defer func() { <-p.slots }()
	case <-ctx.Done():
		return ctx.Err()
	}
	p.fetcher = p.Open(sources[0].Spec.Remote, hosts)
	defer func() {
		if err := p.fetcher.Close(); err != nil {
			p.log.WithError(err).Warn("could not delete a checkout")
		}
	}()
	due := p.fetch(ctx, p.resolve(ctx, sources))

	// There is one checkout at a time, so those of one commit go together.
	for _, commit := range slices.Sorted(maps.Keys(due)) {
		applies, applying := errgroup.WithContext(ctx)
		applies.SetLimit(maxApplies)
		for _, s := range due[commit] {
			applies.Go(func() error { return p.try(applying, s) })
		}
		if err := applies.Wait(); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// resolve notes what each source's ref means now, and returns those that have a commit to try.
func (p *poll) resolve(ctx context.Context, sources []*source) (due []*source) {
	refs := map[string]bool{}
	for _, s := range sources {
		refs[s.Spec.Ref] = true
	}
	found, failure := p.fetcher.Resolve(ctx, slices.Sorted(maps.Keys(refs)))
	for _, s := range sources {
		if problem := cmp.Or(failure, found[s.Spec.Ref].Problem); problem != nil {
			s.Status.Outage = *problem
			continue
		}
		if s.Status.Seen = found[s.Spec.Ref].Resolved; s.Status.Due(s.Status.Seen.Commit, s.Control) {
			due = append(due, s)
		}
	}
	return due
}

// fetch returns, by commit, those of some sources whose commits have arrived.
func (p *poll) fetch(ctx context.Context, due []*source) map[string][]*source {
	if due == nil {
		return nil
	}
	wanted := map[string]gitops.Resolved{}
	for _, s := range due {
		if seen := s.Status.Seen; wanted[seen.Commit].Ref == "" {
			wanted[seen.Commit] = seen
		}
	}
	commits := slices.SortedFunc(maps.Values(wanted), func(a, b gitops.Resolved) int { return strings.Compare(a.Commit, b.Commit) })
	failures, fetched := p.fetcher.Fetch(ctx, commits), map[string][]*source{}
	for _, s := range due {
		switch commit := s.Status.Seen.Commit; {
		case failures[commit] == nil:
			fetched[commit] = append(fetched[commit], s)
		case failures[commit].Reason.Retried():
			s.Status.Outage = *failures[commit]
		default:
			s.conclude(*failures[commit], nil)
		}
	}
	return fetched
}

// conclude notes what has come of the commit that the source has seen. A zero verdict means that nothing is wrong with it.
// charts are the versions that its ranges have come to, if they have been resolved for it.
func (s *source) conclude(verdict gitops.Problem, charts map[string]string) {
	s.Status.Tried, s.Status.Verdict, s.Status.TriedCharts = s.Status.Seen.Commit, verdict, charts
	if verdict.Reason == "" {
		s.Status.Charts, s.Status.TriedCharts = charts, nil
	}
	if verdict.Reason.Retried() {
		return
	}
	s.Status.Settled = s.Control.Generation
	if verdict.Reason != gitops.Removals {
		s.Status.Awaited = gitops.Change{}
	}
}

// try packs and applies a source's commit.
//
// A new commit first gets the charts of the content before it. If it then has that same content, it is unrelated to
// this source, and must not bring it a newer chart. Only otherwise are its ranges resolved again.
func (p *poll) try(ctx context.Context, s *source) error {
	a := &Attempt{poll: p, source: s}
	var pins map[string]string
	switch status := s.stored; {
	case status.Syncs(s.Control):
	case status.Tried == s.Status.Seen.Commit && status.TriedCharts != nil:
		pins = status.TriedCharts
	default:
		pins, a.borrowed = status.Charts, status.Charts != nil
	}
	err := a.run(ctx, pins)
	if errors.Is(err, errRelated) {
		a = &Attempt{poll: p, source: s}
		err = a.run(ctx, nil)
	}
	switch {
	case store.IsTrouble(err), ctx.Err() != nil:
		return cmp.Or(ctx.Err(), err)
	case errors.Is(err, errOutdated):
		s.Status = s.stored
	case err != nil && a.borrowed:
		s.conclude(*problemOf(err), nil)
	case err != nil:
		s.conclude(*problemOf(err), a.charts)
	}
	return nil
}
