// Package fetcher makes bundles of a repository that the server does not trust. All of that happens in a
// child process, which has limits on time, memory and disk, a folder of its own, and none of the server's environment.
//
// One poll is one [Fetcher]: [Fetcher.Resolve], then [Fetcher.Fetch] if anything is new, and then [Fetcher.Pack] for each source.
package fetcher

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"sync"
	"time"

	"github.com/mcsync/mcsync/internal/child"
	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/source/git"
)

var fetchers = child.Kind{Title: "mcsync-source-fetcher", Variable: "MCSYNC_SOURCE_FETCHER"}

// inherited are the only variables that a child gets. They say how this machine reaches others.
var inherited = []string{"HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy", "NO_PROXY", "no_proxy", "SSL_CERT_FILE", "SSL_CERT_DIR"}

// Limits bound one poll. A zero field takes its default.
type Limits struct {
	// Resolve is the time for listing the refs, and Work that for the fetch, and again for each source.
	Resolve, Work time.Duration
	Memory        int64
	Disk          git.Limits
}

func (l Limits) orDefaults() Limits {
	return Limits{
		Resolve: cmp.Or(l.Resolve, 20*time.Second), Work: cmp.Or(l.Work, 3*time.Minute), Memory: cmp.Or(l.Memory, 1<<30),
		Disk: git.Limits{Bytes: cmp.Or(l.Disk.Bytes, 512<<20), Files: cmp.Or(l.Disk.Files, 100_000)},
	}
}

// Found is what one ref means, or why it means nothing.
type Found struct {
	gitops.Resolved
	Problem *gitops.Problem
}

// Job is one source's part of a commit that has been fetched.
type Job struct {
	Spec   gitops.Spec
	Commit string
	// Hosts may be asked for charts.
	Hosts gitops.Hosts
	// Charts are the versions to take for ranges, as an earlier [Packed] has them.
	Charts map[string]string
}

// Packed is a source's bundle.
type Packed struct {
	Bundle *bundle.Bundle
	git.Commit
	// Charts has the version that each range has come to.
	Charts map[string]string
}

// request has one of its three questions. Each also has the setting, so that a new child can go on where one was killed.
type request struct {
	Setting setting
	Resolve []string
	Fetch   []gitops.Resolved
	Pack    *Job
}

type setting struct {
	Remote gitops.Remote
	Hosts  gitops.Hosts
	Disk   git.Limits
	// SOPS is the path of that program, if the server has it.
	SOPS string
}

type reply struct {
	Found   map[string]Found
	Packed  Packed
	Problem *gitops.Problem
}

// Fetcher is one visit to a repository. It is safe for concurrent use, and does one thing at a time.
type Fetcher struct {
	limits  Limits
	setting setting

	mu      sync.Mutex
	dir     string
	process *child.Process
}

// New returns one that may reach some hosts for the repository itself. The caller must close it.
func New(remote gitops.Remote, hosts gitops.Hosts, limits Limits) *Fetcher {
	limits = limits.orDefaults()
	sops, _ := exec.LookPath("sops") // Only an encrypted file needs it.
	return &Fetcher{limits: limits, setting: setting{Remote: remote, Hosts: hosts, Disk: limits.Disk, SOPS: sops}}
}

// Resolve asks the repository what each of some refs means now.
func (f *Fetcher) Resolve(ctx context.Context, refs []string) (map[string]Found, *gitops.Problem) {
	r := f.ask(ctx, request{Resolve: refs}, f.limits.Resolve, gitops.Failure(gitops.Unreachable, "the host has not answered within %v", f.limits.Resolve))
	return r.Found, r.Problem
}

// Fetch gets some of what [Fetcher.Resolve] has found, and returns why not for each commit that it could not get.
func (f *Fetcher) Fetch(ctx context.Context, commits []gitops.Resolved) map[string]*gitops.Problem {
	late := gitops.Failure(gitops.Unreachable, "the fetch has not ended within %v", f.limits.Work)
	failure, failures := f.ask(ctx, request{Fetch: commits}, f.limits.Work, late).Problem, map[string]*gitops.Problem{}
	for i := 0; failure != nil && i < len(commits); i++ {
		// One commit that is gone, or too large, must not keep the other sources from theirs.
		if failures[commits[i].Commit] = failure; len(commits) > 1 && *failure != *late {
			failures[commits[i].Commit] = f.Fetch(ctx, commits[i:i+1])[commits[i].Commit]
		}
	}
	return failures
}

// Pack does what `mcsync apply -f` would do before it calls the server.
func (f *Fetcher) Pack(ctx context.Context, job Job) (Packed, *gitops.Problem) {
	// It may be a chart's host that is slow, so this is tried again.
	r := f.ask(ctx, request{Pack: &job}, f.limits.Work, gitops.Failure(gitops.Unreachable, "it was not packed, with its charts, within the limit of %v", f.limits.Work))
	if b := r.Packed.Bundle; b != nil && job.Spec.Drift != "" {
		// A gob cannot tell a pointer to false from none.
		b.CorrectDrift = new(job.Spec.Drift == "correct")
	}
	return r.Packed, r.Problem
}

func (f *Fetcher) ask(ctx context.Context, req request, limit time.Duration, late *gitops.Problem) reply {
	f.mu.Lock()
	defer f.mu.Unlock()
	if err := f.start(ctx); err != nil {
		return reply{Problem: gitops.Failure(gitops.Refused, "the server cannot start a process to fetch it: %v", err)}
	}
	ctx, cancel := context.WithTimeoutCause(ctx, limit, late)
	defer cancel()
	req.Setting = f.setting
	r, err := child.Exchange[reply](ctx, f.process, req)
	switch {
	case errors.Is(err, child.ErrMemory):
		r.Problem = gitops.Failure(gitops.TooLarge, "reading it takes more memory than the limit of %d MiB", f.limits.Memory>>20)
	case errors.Is(err, child.ErrStack), errors.Is(err, child.ErrPanic):
		r.Problem = gitops.Failure(gitops.Invalid, "the process that reads it has crashed; see what `mcsync validate` says of the same files")
	case err != nil:
		r.Problem = gitops.ProblemOf(err, gitops.Unreachable)
	}
	return r
}

// start sees to it that there is a folder and a child. With no PATH that can start no git, and with that folder as its home it has no logins.
func (f *Fetcher) start(ctx context.Context) (err error) {
	if f.dir == "" {
		if f.dir, err = os.MkdirTemp("", "mcsync-source-"); err != nil {
			return err
		}
	}
	if f.process != nil && !f.process.Stopped() {
		return nil
	}
	env := []string{"HOME=" + f.dir, "TMPDIR=" + f.dir}
	for _, name := range inherited {
		if value, ok := os.LookupEnv(name); ok {
			env = append(env, name+"="+value)
		}
	}
	f.process, err = fetchers.Start(ctx, f.limits.Memory, env...)
	return err
}

// Close ends the child, and deletes what it has fetched.
func (f *Fetcher) Close() error {
	if f.process != nil {
		f.process.Stop()
	}
	return os.RemoveAll(f.dir)
}
