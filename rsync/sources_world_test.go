package rsync

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/mcsync/mcsync/internal/follow"
	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/source/fetcher"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

const repositoryURL = "https://git.example.com/team/shop.git"

// repository stands in for the child process, which a test in virtual time cannot have. Package fetcher tests that on real servers.
type repository struct {
	mu      sync.Mutex
	head    string
	commits map[string]*bundle.Bundle
	// outage fails each poll. chart, unless it is empty, is the newest version of a chart, which becomes the parameter v.
	outage *gitops.Problem
	chart  string
	// gate, unless it is nil, holds each pack back until it is closed.
	gate           chan struct{}
	fetches, packs int
	// chartFailures is how many more packs find the chart's host down.
	chartFailures int
}

func (r *repository) with(f func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	f()
}

func (r *repository) Resolve(_ context.Context, refs []string) (found map[string]fetcher.Found, outage *gitops.Problem) {
	r.with(func() {
		found, outage = map[string]fetcher.Found{}, r.outage
		for _, ref := range refs {
			resolved, problem := gitops.Resolve(ref, map[string]string{gitops.Head: r.head})
			found[ref] = fetcher.Found{Resolved: resolved, Problem: problem}
		}
	})
	return found, outage
}

func (r *repository) Fetch(context.Context, []gitops.Resolved) map[string]*gitops.Problem {
	r.with(func() { r.fetches++ })
	return nil
}

func (r *repository) Pack(ctx context.Context, job fetcher.Job) (packed fetcher.Packed, problem *gitops.Problem) {
	var gate chan struct{}
	r.with(func() {
		r.packs++
		gate = r.gate
		if r.commits[job.Commit] == nil {
			problem = gitops.Failure(gitops.Invalid, "app.yaml: no such file")
			return
		}
		if r.chartFailures > 0 {
			r.chartFailures--
			problem = gitops.Failure(gitops.ChartUnavailable, "the server answered 503")
			return
		}
		b := *r.commits[job.Commit]
		b.Name, b.Params, packed.Bundle = job.Spec.Name, maps.Clone(b.Params), &b
		if version, pinned := job.Charts["web ^1"]; r.chart != "" {
			if !pinned {
				version = r.chart
			}
			b.Params["v"], packed.Charts = version, map[string]string{"web ^1": version}
		}
	})
	if gate != nil {
		select {
		case <-gate:
		case <-ctx.Done():
		}
	}
	return packed, problem
}

func (*repository) Close() error { return nil }

// inbox is a receiver.
type inbox struct {
	mu      sync.Mutex
	notices []Notice
	// read counts those that a test has checked. refusal is what it answers.
	read    int
	refusal error
}

func (i *inbox) send(_ context.Context, n Notice) error {
	i.mu.Lock()
	defer i.mu.Unlock()
	if i.refusal == nil {
		i.notices = append(i.notices, n)
	}
	return i.refusal
}

func (i *inbox) refuse(err error) {
	i.mu.Lock()
	defer i.mu.Unlock()
	i.refusal = err
}

// unread gives each notice once, as a receiver that goes by their ids would.
func (i *inbox) unread() (notices []Notice) {
	i.mu.Lock()
	defer i.mu.Unlock()
	for at, n := range i.notices[i.read:] {
		if !slices.ContainsFunc(i.notices[:i.read+at], func(earlier Notice) bool { return earlier.ID == n.ID }) {
			notices = append(notices, n)
		}
	}
	i.read = len(i.notices)
	return notices
}

// gitWorld is a world with a repository and a receiver. c2 is staging, and the others are production.
type gitWorld struct {
	*world
	repo  *repository
	inbox *inbox
}

func inGitWorld(t *testing.T, test func(gitWorld), options ...func(*Config)) {
	t.Helper()
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) { test(newGitWorld(t, options...)) })
}

func newGitWorld(t *testing.T, options ...func(*Config)) gitWorld {
	t.Helper()
	if !timeIsVirtual() {
		t.Skip("it sits through many minutes of polls")
	}
	w := gitWorld{repo: &repository{commits: map[string]*bundle.Bundle{}}, inbox: &inbox{}}
	receive := func(c *Config) { c.Receivers = append(c.Receivers, Receiver{Name: "test", Send: w.inbox.send}) }
	w.world = newIdleVirtualWorld(t, append(options, withKey, receive)...)
	w.Synchronizer.replica.Followers.Open = func(gitops.Remote, gitops.Hosts) follow.Fetcher { return w.repo }
	w.start()
	w.label("c1", "env=production")
	w.label("c2", "env=staging")
	w.label("c3", "env=production")
	return w
}

// commit gives the repository a new head. With no files, that cannot be packed.
func (w gitWorld) commit(files folder, params ...string) (id string) {
	w.Helper()
	var b *bundle.Bundle
	if files != nil {
		b = new(bundle.Bundle(w.pack(files, params...)))
	}
	w.repo.with(func() {
		id = strings.Repeat(fmt.Sprintf("%04d", len(w.repo.commits)+1), 10)
		w.repo.commits[id], w.repo.head = b, id
	})
	return id
}

const testInterval = 10 * time.Second

func (w gitWorld) add(name string, options SourceOptions) error {
	return errorOf(w.AddSource(w.Context(), SourceSpec{Name: name, Remote: SourceRemote{URL: repositoryURL}, Path: "app.yaml", Interval: testInterval}, options))
}

// follows makes a first commit, and has shop follow the repository.
func (w gitWorld) follows(files folder) {
	w.Helper()
	commit := w.commit(files)
	must(0, w.add("shop", SourceOptions{}))(w)
	w.sourceIs(commit, gitops.StateApplied, 1)
	w.hears("Ready 1")
}

// sourceIs waits for the source of shop to have seen a commit and to have a state, and for the application to rest at a revision.
func (w gitWorld) sourceIs(commit string, state SourceState, revision int64, texts ...string) (s Source) {
	w.Helper()
	te.Eventually(w, fmt.Sprintf("the source to be %s at revision %d", state, revision), func() error {
		s = must(w.GetSource(w.Context(), "shop"))(w)
		missing := slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(s.Reason+": "+s.Message, text) })
		if s.Seen != commit || s.State != state || s.Application.Revision != revision || missing || revision > 0 && !s.Application.Status.State.Final() {
			return fmt.Errorf("%+v", s)
		}
		return nil
	})
	return s
}

// hears waits for notices, such as "Ready 2, Drifted 2", and checks that no others follow soon.
func (w gitWorld) hears(want string) (notices []Notice) {
	w.Helper()
	describe := func() string {
		notices = append(notices, w.inbox.unread()...)
		var words []string
		for _, n := range notices {
			words = append(words, strings.TrimSuffix(fmt.Sprint(n.Kind, " ", n.Revision), " 0"))
		}
		return strings.Join(words, ", ")
	}
	te.Eventually(w, "the notices "+want, func() error {
		if got := describe(); len(got) < len(want) {
			return errors.New("there are " + got)
		}
		return nil
	})
	time.Sleep(5 * time.Second)
	if got := describe(); got != want {
		w.Fatalf("the notices are %q, and should be %q:\n%+v", got, want, notices)
	}
	return notices
}
