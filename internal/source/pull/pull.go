// Package pull gets charts from where users keep them: folders, archives, chart
// repositories and OCI registries. On a client it has the user's Helm logins,
// and on a server only what [Bounds] give it. It writes no files and runs no Helm plugins.
package pull

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"helm.sh/helm/v4/pkg/registry"

	"github.com/mcsync/mcsync/internal/render/helm"
)

// timeout bounds getting one chart with its dependencies.
const timeout = 5 * time.Minute

// A Source says where a chart is.
type Source struct {
	// Chart is a folder, an archive, an archive's URL, oci://HOST/PATH, a name
	// in Repo, or ALIAS/NAME after `helm repo add ALIAS`.
	Chart string
	// Repo is the URL of a chart repository, or oci://HOST/PATH.
	Repo string
	// Version is a version or a constraint. Empty means the latest release.
	Version string
	// Dir is the base for a relative path.
	Dir string
	// PlainHTTP reaches OCI registries without TLS. A registry on loopback that
	// has no TLS is reached without this.
	PlainHTTP bool
	Bounds
}

// String names the source, without any credentials in its URLs.
func (s Source) String() string {
	name := redact(s.Chart)
	if s.Version != "" {
		name += " " + s.Version
	}
	if s.Repo != "" {
		name += " in " + redact(s.Repo)
	}
	return name
}

// IsLocal reports whether s names a folder or an archive on this machine. As in
// Helm, a path that exists wins over a repository's alias.
func IsLocal(s Source) bool {
	if s.Repo != "" || strings.Contains(s.Chart, "://") {
		return false
	}
	if _, err := os.Stat(s.Path()); err == nil {
		return true
	}
	alias, _, ok := strings.Cut(s.Chart, "/")
	if !ok {
		return true
	}
	_, err := repositoryNamed(alias)
	return errors.Is(err, errNoRepository)
}

// Path is where a local chart is.
func (s Source) Path() string {
	if filepath.IsAbs(s.Chart) {
		return s.Chart
	}
	return filepath.Join(s.Dir, s.Chart)
}

// Chart gets a chart. Its subcharts are unpacked, and those that a folder lacks
// are fetched, so that a folder and its archive give the same files.
func Chart(ctx context.Context, s Source) (helm.Chart, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, timeout, fmt.Errorf("not fetched within %s: %w", timeout, context.DeadlineExceeded))
	defer cancel()
	p := puller{Bounds: s.Bounds, plainHTTP: s.PlainHTTP, indexes: map[string]*index{}}
	c, err := p.get(ctx, s)
	if err == nil {
		c, err = normalize(c)
	}
	if err != nil {
		if ctx.Err() != nil {
			err = context.Cause(ctx)
		}
		return nil, fmt.Errorf("chart %s: %w", s, err)
	}
	return c, nil
}

// A puller gets one chart and its dependencies.
type puller struct {
	Bounds
	plainHTTP bool
	indexes   map[string]*index // by repository URL
	folders   []os.FileInfo     // being read, outermost first
}

func (p *puller) get(ctx context.Context, s Source) (helm.Chart, error) {
	switch {
	case s.Chart == "":
		return nil, errors.New("no chart is named")
	case IsLocal(s):
		return p.local(ctx, s)
	case s.Repo != "" && strings.Contains(s.Chart, "://"):
		return nil, errors.New("a chart given by URL takes no repo")
	}
	return p.pinned(ctx, s)
}

func (p *puller) remote(ctx context.Context, s Source) (helm.Chart, error) {
	switch {
	case registry.IsOCI(s.Chart):
		return p.fromRegistry(ctx, s.Chart, s.Version)
	case registry.IsOCI(s.Repo):
		return p.fromRegistry(ctx, strings.TrimSuffix(s.Repo, "/")+"/"+s.Chart, s.Version)
	case s.Repo != "":
		repo, err := repositoryAt(s.Repo)
		if err != nil {
			return nil, err
		}
		return p.fromRepository(ctx, repo, s.Chart, s.Version)
	case strings.Contains(s.Chart, "://"):
		return p.fromURL(ctx, s.Chart, s.Version)
	}
	alias, name, _ := strings.Cut(s.Chart, "/")
	repo, err := repositoryNamed(alias)
	if err != nil {
		return nil, err
	}
	return p.fromRepository(ctx, repo, name, s.Version)
}

var userinfo = regexp.MustCompile(`://.*@`)

// redact drops the parts of a URL that may hold a password or a token.
func redact(address string) string {
	if !strings.Contains(address, "://") {
		return address
	}
	if u, err := url.Parse(address); err != nil || u.User != nil {
		address = userinfo.ReplaceAllString(address, "://")
	}
	address, _, _ = strings.Cut(address, "?")
	return address
}
