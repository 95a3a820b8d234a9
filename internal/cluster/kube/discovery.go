package kube

import (
	"context"
	"encoding/json"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/pause"
)

// refreshGap is the least time between two fetches of one discovery document.
const refreshGap = 100 * time.Millisecond

// resource is where a kind is served.
type resource struct {
	version schema.GroupVersion
	metav1.APIResource
}

// collection is the path of the resource's objects in a namespace, or with "", in all.
func (r resource) collection(namespace string) string {
	path := versionPath(r.version)
	if r.Namespaced && namespace != "" {
		path += "/namespaces/" + url.PathEscape(namespace)
	}
	return path + "/" + url.PathEscape(r.Name)
}

func versionPath(gv schema.GroupVersion) string {
	if gv.Group == "" {
		return "/api/" + url.PathEscape(gv.Version)
	}
	return "/apis/" + url.PathEscape(gv.Group) + "/" + url.PathEscape(gv.Version)
}

// discovery caches each API version's document on its own, so a cluster costs
// only the versions in use, and a broken aggregated API spoils only its own kinds.
type discovery struct {
	get func(ctx context.Context, path string) (json.RawMessage, error)

	mu    sync.Mutex
	pages map[string]*page
}

// document has the fields of both an API version's document and the list of groups.
type document struct {
	Resources []metav1.APIResource `json:"resources"`
	Groups    []metav1.APIGroup    `json:"groups"`
}

type page struct {
	turn    chan struct{} // holds a token while someone uses the fields below
	fetched time.Time     // when the last fetch began
	doc     document      // empty if the path is not served
	err     error
}

// anyAge accepts a document however old it is.
var anyAge time.Time

// read returns a document whose fetch began after since. Callers that ask
// together share one request, and its error.
func (d *discovery) read(ctx context.Context, path string, since time.Time) (document, error) {
	asked := time.Now()
	p := d.page(path)
	select {
	case p.turn <- struct{}{}:
		defer func() { <-p.turn }()
	case <-ctx.Done():
		return document{}, stopped(ctx.Err())
	}
	if p.fetched.After(since) && p.err == nil || p.fetched.After(asked) {
		return p.doc, p.err
	}
	if err := pause.For(ctx, time.Until(p.fetched.Add(refreshGap))); err != nil {
		return document{}, stopped(err)
	}

	began := time.Now()
	var doc document
	body, err := d.get(ctx, path)
	switch {
	case ctx.Err() != nil:
		// This caller has given up. That says nothing about the cluster, so it is not remembered for the others.
		return document{}, stopped(ctx.Err())
	case signOf(err) == noPath:
		err = nil
	case err == nil:
		if bad := json.Unmarshal(body, &doc); bad != nil {
			err = unreadable(bad)
		}
		doc.Resources = slices.Clone(slices.DeleteFunc(doc.Resources, isSubresource))
	}
	p.fetched, p.doc, p.err = began, doc, err
	return doc, err
}

func isSubresource(r metav1.APIResource) bool { return strings.Contains(r.Name, "/") }

func (d *discovery) page(path string) *page {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.pages[path] == nil {
		if d.pages == nil {
			d.pages = map[string]*page{}
		}
		d.pages[path] = &page{turn: make(chan struct{}, 1)}
	}
	return d.pages[path]
}

// forget drops what is known of a version that has stopped serving a kind.
func (d *discovery) forget(gv schema.GroupVersion) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.pages, versionPath(gv))
}

func (d *discovery) resources(ctx context.Context, gv schema.GroupVersion, since time.Time) ([]resource, error) {
	doc, err := d.read(ctx, versionPath(gv), since)
	var resources []resource
	for _, r := range doc.Resources {
		resources = append(resources, resource{gv, r})
	}
	return resources, err
}

// find looks in the cache and, on a miss, asks again.
func (d *discovery) find(ctx context.Context, kind schema.GroupVersionKind) (resource, error) {
	for _, since := range []time.Time{anyAge, time.Now()} {
		doc, err := d.read(ctx, versionPath(kind.GroupVersion()), since)
		if err != nil {
			return resource{}, err
		}
		if i := slices.IndexFunc(doc.Resources, func(r metav1.APIResource) bool { return r.Kind == kind.Kind }); i >= 0 {
			return resource{kind.GroupVersion(), doc.Resources[i]}, nil
		}
	}
	return resource{}, unknownKind(kind.GroupVersion().String(), kind.Kind)
}

// findAnyVersion finds a kind in any version, since the version that an existing object was applied in may have been
// retired. It reports false only when the cluster has just said that it serves the kind in no version. A failed
// discovery is an error.
func (d *discovery) findAnyVersion(ctx context.Context, kind schema.GroupVersionKind) (resource, bool, error) {
	r, err := d.find(ctx, kind)
	if signOf(err) != noPath {
		return r, err == nil, err
	}
	versions, err := d.versions(ctx)
	if err != nil {
		return resource{}, false, err
	}
	for _, gv := range versions {
		if gv.Group == kind.Group {
			if r, err := d.find(ctx, gv.WithKind(kind.Kind)); signOf(err) != noPath {
				return r, err == nil, err
			}
		}
	}
	return resource{}, false, nil
}

// versions asks for every API version that the cluster serves now.
func (d *discovery) versions(ctx context.Context) ([]schema.GroupVersion, error) {
	doc, err := d.read(ctx, "/apis", time.Now())
	if err != nil {
		return nil, err
	}
	if len(doc.Groups) == 0 {
		// Every cluster has some, so this is a proxy's 404, and proves nothing gone.
		return nil, transient(appcontext.ReasonUnreachable, "the server lists no API groups")
	}
	versions := []schema.GroupVersion{{Version: "v1"}}
	for _, group := range doc.Groups {
		for _, v := range group.Versions {
			versions = append(versions, schema.GroupVersion{Group: group.Name, Version: v.Version})
		}
	}
	return versions, nil
}

// Namespaced implements [cluster.Conn].
func (d *Direct) Namespaced(ctx context.Context, kind schema.GroupVersionKind) (bool, error) {
	r, err := d.discovery.find(ctx, kind)
	return r.Namespaced, err
}
