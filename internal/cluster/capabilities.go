package cluster

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/version"

	"github.com/mcsync/mcsync/appcontext"
)

const (
	maxDiscoveryBytes = 32 << 20
	// Kubernetes 1.27 to 1.29 know only the second, and older ones neither.
	acceptAggregated = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList," +
		"application/json;g=apidiscovery.k8s.io;v=v2beta1;as=APIGroupDiscoveryList,"
)

// Capabilities is what a chart may ask about a cluster.
type Capabilities struct {
	// Version is the gitVersion, such as "v1.34.3".
	Version, Major, Minor string
	// APIs has each "group/version" and "group/version/Kind" in order, and "v1" and
	// "v1/Pod" for the core group. Clusters that are alike share it: do not change it.
	APIs []string
}

// Capabilities implements [Conn].
func (d *Direct) Capabilities(ctx context.Context) (Capabilities, error) {
	// This goes alone: requests that find no connection each open one of their own.
	info, err := d.version(ctx)
	if signOf(err) == noPath {
		return Capabilities{}, d.notKubernetes()
	} else if err != nil {
		return Capabilities{}, err
	}
	var core, groups *catalog
	asking, ctx := errgroup.WithContext(ctx)
	asking.Go(func() (err error) {
		defer Survive(&err)
		core, err = d.catalog(ctx, root{"/api", info.GitVersion}, &d.core)
		return err
	})
	asking.Go(func() (err error) {
		defer Survive(&err)
		groups, err = d.catalog(ctx, root{"/apis", info.GitVersion}, &d.groups)
		return err
	})
	if err := asking.Wait(); signOf(err) == noPath {
		return Capabilities{}, d.notKubernetes()
	} else if err != nil {
		return Capabilities{}, err
	}
	return Capabilities{info.GitVersion, info.Major, info.Minor, merge(core, groups).apis}, nil
}

func (d *Direct) notKubernetes() *Fault {
	return transient(appcontext.ReasonUnreachable, d.server.Redacted()+" is not a Kubernetes API server")
}

func (d *Direct) version(ctx context.Context) (info version.Info, err error) {
	resp, err := d.do(ctx, request{method: http.MethodGet, path: "/version", maxBytes: 1 << 20})
	if err == nil && (json.Unmarshal(resp.body, &info) != nil || info.GitVersion == "") {
		err = d.notKubernetes()
	}
	return info, err
}

// catalog asks what is served under a root. The answer is not sent if it is this
// cluster's last one or, the first time, the same as its likes gave.
func (d *Direct) catalog(ctx context.Context, at root, last *atomic.Pointer[taggedCatalog]) (*catalog, error) {
	ask := request{method: http.MethodGet, path: at.path, accept: acceptAggregated, maxBytes: maxDiscoveryBytes}
	known := cmp.Or(last.Load(), guesses.get(at))
	if known != nil {
		ask.etag = known.etag
	}
	resp, err := d.do(ctx, ask)
	if err != nil {
		return nil, err
	}
	if resp.code == http.StatusNotModified {
		last.Store(known)
		return known.catalog, nil
	}
	c, err := parseCatalog(resp.body)
	switch {
	case err != nil:
		return nil, unreadable(err)
	case len(c.apis) == 0:
		return nil, unreadable(errors.New(at.path + " lists no APIs"))
	case len(c.unlisted) > 0:
		return d.complete(ctx, c)
	}
	tagged := &taggedCatalog{resp.etag, c}
	last.Store(tagged)
	guesses.offer(at, tagged, resp.body)
	return c, nil
}

// complete asks a server without aggregated discovery for each version's kinds.
func (d *Direct) complete(ctx context.Context, top *catalog) (*catalog, error) {
	parts := make([]*catalog, len(top.unlisted))
	asking, ctx := errgroup.WithContext(ctx)
	asking.SetLimit(MaxInFlight / 2)
	for i, gv := range top.unlisted {
		asking.Go(func() (err error) {
			defer Survive(&err)
			resp, err := d.do(ctx, request{method: http.MethodGet, path: versionPath(gv), maxBytes: maxDiscoveryBytes})
			if err == nil {
				if parts[i], err = parseCatalog(resp.body); err != nil {
					err = unreadable(err)
				}
			}
			if err != nil && ownTrouble(gv, AsFault(err)) {
				parts[i], err = top, nil // adds nothing
			}
			return err
		})
	}
	if err := asking.Wait(); err != nil {
		return nil, err
	}
	return merge(append(parts, top)...), nil
}

// ownTrouble tells a broken aggregated API from a cluster that is in trouble as a whole.
func ownTrouble(gv schema.GroupVersion, f *Fault) bool {
	switch f.Reason {
	case appcontext.ReasonUnreachable, appcontext.ReasonThrottled, appcontext.ReasonUnauthorized,
		appcontext.ReasonBadCredentials, appcontext.ReasonCancelled:
		return false
	default:
		return gv.Group != ""
	}
}
