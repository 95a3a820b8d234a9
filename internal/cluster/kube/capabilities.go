package kube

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
	"github.com/mcsync/mcsync/internal/cluster"
)

const (
	maxDiscoveryBytes = 32 << 20
	// Kubernetes 1.27 to 1.29 know only the second, and older ones neither.
	acceptAggregated = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList," +
		"application/json;g=apidiscovery.k8s.io;v=v2beta1;as=APIGroupDiscoveryList,"
)

// Capabilities implements [cluster.Conn].
func (d *Direct) Capabilities(ctx context.Context) (cluster.Capabilities, error) {
	// This request is made first and alone, because requests that find no open connection each open one.
	info, err := d.version(ctx)
	if signOf(err) == noPath {
		return cluster.Capabilities{}, d.notKubernetes()
	} else if err != nil {
		return cluster.Capabilities{}, err
	}
	var core, groups *catalog
	asking, ctx := errgroup.WithContext(ctx)
	asking.Go(func() (err error) {
		defer cluster.Survive(&err)
		core, err = d.catalog(ctx, root{"/api", info.GitVersion}, &d.core)
		return err
	})
	asking.Go(func() (err error) {
		defer cluster.Survive(&err)
		groups, err = d.catalog(ctx, root{"/apis", info.GitVersion}, &d.groups)
		return err
	})
	if err := asking.Wait(); signOf(err) == noPath {
		return cluster.Capabilities{}, d.notKubernetes()
	} else if err != nil {
		return cluster.Capabilities{}, err
	}
	return cluster.Capabilities{Version: info.GitVersion, Major: info.Major, Minor: info.Minor, APIs: merge(core, groups).apis}, nil
}

func (d *Direct) notKubernetes() *apiFault {
	return transient(appcontext.ReasonUnreachable, d.server.Redacted()+" is not a Kubernetes API server")
}

func (d *Direct) version(ctx context.Context) (info version.Info, err error) {
	resp, err := d.do(ctx, request{method: http.MethodGet, path: "/version", maxBytes: 1 << 20})
	if err == nil && (json.Unmarshal(resp.body, &info) != nil || info.GitVersion == "") {
		err = d.notKubernetes()
	}
	return info, err
}

// catalog asks what is served under a root. It sends the ETag of this cluster's last answer or, the first time, of
// another cluster of the same version. The server then need not send a document that is the same.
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
	asking.SetLimit(cluster.MaxInFlight / 2)
	for i, gv := range top.unlisted {
		asking.Go(func() (err error) {
			defer cluster.Survive(&err)
			resp, err := d.do(ctx, request{method: http.MethodGet, path: versionPath(gv), maxBytes: maxDiscoveryBytes})
			if err == nil {
				if parts[i], err = parseCatalog(resp.body); err != nil {
					err = unreadable(err)
				}
			}
			if err != nil && ownTrouble(gv, asFault(err)) {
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

// ownTrouble reports whether a fault comes from one broken aggregated API, and not from the cluster as a whole.
func ownTrouble(gv schema.GroupVersion, f *apiFault) bool {
	switch f.Reason {
	case appcontext.ReasonUnreachable, appcontext.ReasonThrottled, appcontext.ReasonUnauthorized,
		appcontext.ReasonBadCredentials, appcontext.ReasonCancelled:
		return false
	default:
		return gv.Group != ""
	}
}
