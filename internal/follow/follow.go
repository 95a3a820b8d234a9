// Package follow keeps applications at the commits that their sources name.
//
// One server holds the claim to each repository. [Followers.Follow] polls it at its sources' shortest interval, and
// whenever a source changes or a webhook calls. One poll goes like this:
//
//  1. It asks the repository for its refs, once for all the sources (poll.go).
//  2. It fetches the commits that are due, in one request, and packs a bundle for each source. Package fetcher does that in a child process.
//  3. It hands each bundle to the ordinary apply, with an [Attempt], which stops one that must not be applied unattended (attempt.go).
//  4. It stores the statuses that have changed, with their notices (report.go). That of a new revision is stored with the revision.
package follow

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/source/fetcher"
	"github.com/mcsync/mcsync/internal/store"
)

const (
	// maxPolls is how many repositories a server polls at once. Each has a child process.
	maxPolls = 16
	// firstRetry is the shortest wait after a failure. Later ones are as long as the failure has lasted, up to the interval.
	firstRetry = 2 * time.Second
)

// Server is the half of a server that accepts requests.
type Server interface {
	// Admit returns the hosts that a source may reach now. It fails if whoever has added it may no longer deploy its application.
	Admit(store.Source) (gitops.Hosts, error)
	// Apply is the ordinary one, with that subject's grants.
	Apply(context.Context, *bundle.Bundle, *Attempt) error
}

// Fetcher is a [fetcher.Fetcher].
type Fetcher interface {
	Resolve(ctx context.Context, refs []string) (map[string]fetcher.Found, *gitops.Problem)
	Fetch(ctx context.Context, commits []gitops.Resolved) map[string]*gitops.Problem
	Pack(ctx context.Context, job fetcher.Job) (fetcher.Packed, *gitops.Problem)
	Close() error
}

// Followers is what all of a server's followers share.
type Followers struct {
	// Open begins a visit to a repository.
	Open func(gitops.Remote, gitops.Hosts) Fetcher

	server Server
	store  *store.Store
	slots  chan struct{}
}

// New returns followers that fetch in child processes.
func New(server Server, stored *store.Store) *Followers {
	open := func(remote gitops.Remote, hosts gitops.Hosts) Fetcher {
		return fetcher.New(remote, hosts, fetcher.Limits{})
	}
	return &Followers{Open: open, server: server, store: stored, slots: make(chan struct{}, maxPolls)}
}

// Follow follows one repository until it has no source left, the role is lost, or ctx ends. After an error the caller should release the role.
func (f *Followers) Follow(ctx context.Context, role *store.Claim, log logrus.FieldLogger) error {
	for {
		claim, err := role.Follow(ctx)
		if claim == nil {
			return err
		}
		if len(claim.Sources) == 0 {
			if err := claim.Leave(ctx); !errors.Is(err, store.ErrSuperseded) {
				return err
			}
			continue
		}
		p := &poll{Followers: f, claim: claim, log: log}
		if err := p.run(ctx); err != nil {
			return err
		}
		if err := await(ctx, claim, p.rest(time.Now())); err != nil {
			return err
		}
	}
}

// await returns when the follower is woken, or after a time unless that is 0.
func await(ctx context.Context, claim *store.FollowClaim, d time.Duration) error {
	waiting, cancel := context.WithCancel(ctx)
	defer cancel()
	if d > 0 {
		defer time.AfterFunc(d, cancel).Stop()
	}
	if err := claim.AwaitWake(waiting); waiting.Err() == nil {
		return err
	}
	return ctx.Err()
}

// rest is how long to wait for the next poll. It is 0 if all the sources are suspended.
func (p *poll) rest(now time.Time) (shortest time.Duration) {
	for _, s := range p.sources {
		d := cmp.Or(s.Spec.Interval, gitops.DefaultInterval)
		if problem := s.problem(); problem.Reason.Retried() {
			d = min(d, max(firstRetry, now.Sub(problem.Since)))
		}
		shortest = min(cmp.Or(shortest, d), d)
	}
	return shortest
}
