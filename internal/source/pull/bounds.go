package pull

import (
	"context"
	"errors"
	"maps"
	"strings"

	"github.com/Masterminds/semver/v3"
	"helm.sh/helm/v4/pkg/registry"

	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/render/helm"
	"github.com/mcsync/mcsync/internal/source/confine"
)

// maxCached bounds [Downloads.Cache].
const maxCached = 16

// Bounds are where a server may get a source's charts from. They are zero on a client.
type Bounds struct {
	Checkout  confine.Checkout
	Network   *confine.Network
	Downloads *Downloads
}

// Downloads is what a server remembers of the remote charts of one source.
type Downloads struct {
	// Pinned are the versions to take for ranges, and Chosen those that were taken. Both are by [Source.String].
	Pinned, Chosen map[string]string
	// Cache is shared by sources that have the same network.
	Cache map[string]helm.Chart
	// Failure is the reason of the last download that failed. The error itself is lost among the app file's faults.
	Failure gitops.Reason
}

// pinned gets a remote chart, in the version that was recorded for its range if there is one.
func (p *puller) pinned(ctx context.Context, s Source) (helm.Chart, error) {
	d, asked := p.Downloads, s
	if d == nil {
		return p.remote(ctx, s)
	}
	if version, ok := d.Pinned[asked.String()]; ok {
		s.Version = version
	}
	key := strings.Join([]string{s.Repo, s.Chart, s.Version}, " ")
	c := d.Cache[key]
	if c == nil {
		var err error
		if c, err = p.remote(ctx, s); errors.As(err, new(unauthorized)) {
			err = unauthorized{"give the source a login for that host, with --chart-login"}
		}
		if err != nil {
			d.Failure = gitops.ProblemOf(err, gitops.ChartUnavailable).Reason
			return nil, err
		}
		if len(d.Cache) == maxCached {
			clear(d.Cache)
		}
		d.Cache[key] = c
	}
	meta, err := c.Metadata()
	if err == nil && asked.floats() {
		d.Chosen[asked.String()] = meta.Version
	}
	return maps.Clone(c), err
}

// floats reports whether a remote chart's version is chosen from those that exist.
func (s Source) floats() bool {
	if _, err := semver.StrictNewVersion(strings.TrimPrefix(s.Version, "v")); err == nil {
		return false
	}
	return s.Repo != "" || registry.IsOCI(s.Chart) && !strings.ContainsAny(s.Chart[strings.LastIndex(s.Chart, "/"):], ":@")
}
