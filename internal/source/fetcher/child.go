package fetcher

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"

	"github.com/mcsync/mcsync/internal/child"
	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/render/helm"
	"github.com/mcsync/mcsync/internal/source"
	"github.com/mcsync/mcsync/internal/source/artifact"
	"github.com/mcsync/mcsync/internal/source/confine"
	"github.com/mcsync/mcsync/internal/source/git"
	"github.com/mcsync/mcsync/internal/source/pull"
	"github.com/mcsync/mcsync/internal/source/sops"
)

// tokenUser goes with a token that has no user. GitHub needs this one for an app's token, and other forges take any.
const tokenUser = "x-access-token"

func init() {
	if memory, isChild := fetchers.Enter(); isChild {
		serve(memory)
	}
}

// serve is the whole life of a child. It does not return. The parent keeps the time, and kills it.
func serve(memory int64) {
	// Kustomize downloads any URL with the default transport. All of our own requests have another.
	http.DefaultTransport = confine.RoundTripper(func(*http.Request) (*http.Response, error) {
		return nil, errors.New("a server fetches no remote file for Kustomize; copy it into the repository")
	})
	dir, err := filepath.EvalSymlinks(os.TempDir())
	if err != nil {
		os.Exit(1)
	}
	w := &worker{dir: dir, charts: map[string]map[string]helm.Chart{}}
	child.WatchMemory(memory)
	link := child.Connect[request, reply](func() { _ = os.RemoveAll(dir) })
	for req := range link.Requests {
		link.Send(w.answer(context.Background(), req))
	}
}

// A worker is a child's own side.
type worker struct {
	setting
	dir      string
	address  gitops.Address
	remote   *git.Remote
	registry *artifact.Repository

	// checkout has the commit that checkedOut names. There is one at a time, to bound the disk.
	checkout   confine.Checkout
	checkedOut string
	commit     git.Commit
	// charts has a cache for each network.
	charts map[string]map[string]helm.Chart
}

func (w *worker) answer(ctx context.Context, req request) (r reply) {
	var err error
	w.setting = req.Setting
	if w.address, err = gitops.ParseAddress(w.Remote.URL); err != nil {
		return reply{Problem: gitops.ProblemOf(err, gitops.Invalid)}
	}
	switch {
	case req.Pack != nil:
		r.Packed, r.Problem = w.pack(ctx, *req.Pack)
	case req.Resolve != nil:
		r.Found, err = w.resolve(ctx, req.Resolve)
		r.Problem = gitops.ProblemOf(err, gitops.Unreachable)
	case w.address.Scheme != gitops.OCI:
		r.Problem = gitops.ProblemOf(w.fetch(ctx, req.Fetch), gitops.Unreachable)
	}
	return r
}

func (w *worker) fetch(ctx context.Context, commits []gitops.Resolved) error {
	if w.remote == nil {
		if _, err := w.resolve(ctx, nil); err != nil {
			return err
		}
	}
	remote := w.remote
	w.remote = nil // It is good for one fetch.
	return remote.Fetch(ctx, commits, w.objects())
}

func (w *worker) objects() git.Objects {
	return git.Objects{Dir: filepath.Join(w.dir, "objects"), Limits: w.Disk}
}

func (w *worker) network(hosts gitops.Hosts, logins map[string]gitops.Login) *confine.Network {
	return &confine.Network{Hosts: hosts, CA: w.Remote.CA, PlainHTTP: w.Remote.PlainHTTP, Logins: logins}
}

// ownNetwork is for the repository itself. Its token is sent with no request that a commit can cause.
func (w *worker) ownNetwork() *confine.Network {
	logins := map[string]gitops.Login{}
	if login := w.Remote.Login; login.Password != "" {
		logins[w.address.Host()] = gitops.Login{Username: cmp.Or(login.Username, tokenUser), Password: login.Password}
	}
	return w.network(w.Hosts, logins)
}

func (w *worker) resolve(ctx context.Context, refs []string) (_ map[string]Found, err error) {
	if !w.Hosts.Allow(w.address.Host()) {
		return nil, gitops.NotAllowed(w.address.Host())
	}
	found := map[string]Found{}
	if w.address.Scheme != gitops.OCI {
		if w.remote, err = git.Connect(ctx, w.address, w.Remote, w.ownNetwork(), w.dir); err != nil {
			return nil, err
		}
		for _, ref := range refs {
			resolved, problem := gitops.Resolve(ref, w.remote.Refs)
			found[ref] = Found{resolved, problem}
		}
		return found, nil
	}
	if err := w.openRegistry(); err != nil {
		return nil, err
	}
	for _, ref := range refs {
		resolved, err := w.registry.Resolve(ctx, ref)
		found[ref] = Found{resolved, gitops.ProblemOf(err, gitops.Unreachable)}
	}
	return found, nil
}

func (w *worker) openRegistry() (err error) {
	if w.registry == nil {
		w.registry, err = artifact.Open(w.address, w.ownNetwork())
	}
	return err
}

func (w *worker) pack(ctx context.Context, job Job) (Packed, *gitops.Problem) {
	spec := job.Spec
	flags := source.Flags{
		Name: spec.Name, Namespace: spec.Namespace, Clusters: spec.Clusters, Selector: spec.Selector, Params: spec.Params, Values: spec.Values,
		TakeOver: spec.TakeOver, Recreate: spec.Recreate, SOPS: &sops.Server{Program: w.SOPS, Keys: spec.SOPSKeys},
	}
	if w.address.Scheme == gitops.OCI {
		return w.packArtifact(ctx, job.Commit, flags)
	}
	if err := w.check(job.Commit); err != nil {
		problem := gitops.ProblemOf(err, gitops.Refused)
		problem.Message = w.checkout.Relative(problem.Message)
		return Packed{}, problem
	}
	downloads := &pull.Downloads{Pinned: job.Charts, Chosen: map[string]string{}}
	network := w.network(job.Hosts, spec.ChartLogins)
	key, _ := json.Marshal(network) // of strings and booleans
	if w.charts[string(key)] == nil {
		w.charts = map[string]map[string]helm.Chart{string(key): {}}
	}
	downloads.Cache = w.charts[string(key)]
	flags.Bounds = pull.Bounds{Checkout: w.checkout, Network: network, Downloads: downloads}

	path := spec.Path
	if path == "-" {
		path = "./-" // It is a file here, and not standard input.
	}
	b, _, err := source.Load(ctx, []string{path}, nil, flags)
	problem := gitops.ProblemOf(err, cmp.Or(downloads.Failure, gitops.Invalid))
	if problem != nil {
		problem.Message = w.checkout.Relative(problem.Message)
	}
	return Packed{Bundle: b, Commit: w.commit, Charts: downloads.Chosen}, problem
}

func (w *worker) packArtifact(ctx context.Context, digest string, flags source.Flags) (Packed, *gitops.Problem) {
	if err := w.openRegistry(); err != nil {
		return Packed{}, gitops.ProblemOf(err, gitops.Invalid)
	}
	packed, err := w.registry.Fetch(ctx, digest)
	if err != nil {
		return Packed{}, gitops.ProblemOf(err, gitops.Unreachable)
	}
	b, err := source.Unpack(ctx, "the artifact's "+packed.AppFile, packed, flags)
	return Packed{Bundle: b}, gitops.ProblemOf(err, gitops.Invalid)
}

// check checks a commit out, unless that has been done, and makes it the working folder.
func (w *worker) check(commit string) (err error) {
	if w.checkedOut == commit {
		return nil
	}
	w.checkout, w.checkedOut = confine.Checkout(filepath.Join(w.dir, "checkout")), ""
	if err := os.RemoveAll(string(w.checkout)); err != nil {
		return err
	}
	if w.commit, err = w.objects().Checkout(commit, w.checkout); err != nil {
		return fmt.Errorf("it cannot be checked out: %w", err)
	}
	w.checkedOut = commit
	return os.Chdir(string(w.checkout))
}
