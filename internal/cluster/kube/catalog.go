package kube

import (
	"crypto/sha256"
	"encoding/json"
	"slices"
	"sync"

	apidiscovery "k8s.io/api/apidiscovery/v2"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// maxCatalogs is room for the documents of a few dozen sorts of cluster.
const maxCatalogs = 256

type catalogID = [sha256.Size]byte

// catalog is what some discovery documents say is served. It never changes.
type catalog struct {
	id   catalogID
	apis []string
	// unlisted versions have their kinds in documents of their own.
	unlisted []schema.GroupVersion
}

// catalogs memoises two pure functions, so that a thousand clusters that are
// alike cost the parsing and the memory of one.
var catalogs struct {
	sync.Mutex
	made map[catalogID]func() (*catalog, error)
}

func memoised(id catalogID, fill func(*catalog) error) (*catalog, error) {
	catalogs.Lock()
	get := catalogs.made[id]
	if get == nil {
		if catalogs.made == nil || len(catalogs.made) == maxCatalogs {
			catalogs.made = map[catalogID]func() (*catalog, error){}
		}
		get = sync.OnceValues(func() (*catalog, error) {
			c := &catalog{id: id}
			err := fill(c)
			slices.Sort(c.apis)
			c.apis = slices.Clip(slices.Compact(c.apis))
			return c, err
		})
		catalogs.made[id] = get
	}
	catalogs.Unlock()
	return get()
}

func merge(parts ...*catalog) *catalog {
	ids := make([]byte, 0, len(parts)*sha256.Size)
	for _, part := range parts {
		ids = append(ids, part.id[:]...)
	}
	merged, _ := memoised(sha256.Sum256(ids), func(c *catalog) error {
		for _, part := range parts {
			c.apis = append(c.apis, part.apis...)
		}
		return nil
	})
	return merged
}

// parseCatalog reads a discovery document of any of the four shapes.
func parseCatalog(body []byte) (*catalog, error) {
	return memoised(sha256.Sum256(body), func(c *catalog) error {
		var doc struct {
			Items        []apidiscovery.APIGroupDiscovery // aggregated
			Versions     []string                         // /api
			Groups       []metav1.APIGroup                // /apis
			GroupVersion string                           // one version, with its Resources
			Resources    []metav1.APIResource
		}
		if err := json.Unmarshal(body, &doc); err != nil {
			return err
		}
		for _, group := range doc.Items {
			c.addGroup(group)
		}
		for _, v := range doc.Versions {
			c.unlisted = append(c.unlisted, schema.GroupVersion{Version: v})
		}
		for _, group := range doc.Groups {
			for _, v := range group.Versions {
				c.unlisted = append(c.unlisted, schema.GroupVersion{Group: group.Name, Version: v.Version})
			}
		}
		for _, gv := range c.unlisted {
			c.apis = append(c.apis, gv.String())
		}
		for _, r := range doc.Resources {
			c.apis = append(c.apis, doc.GroupVersion+"/"+r.Kind)
		}
		return nil
	})
}

// addGroup counts a subresource's kind under its parent's version, as Helm does.
func (c *catalog) addGroup(group apidiscovery.APIGroupDiscovery) {
	for _, v := range group.Versions {
		if v.Freshness == apidiscovery.DiscoveryFreshnessStale {
			continue // its server does not answer
		}
		gv := schema.GroupVersion{Group: group.Name, Version: v.Version}.String()
		c.apis = append(c.apis, gv)
		add := func(kind *metav1.GroupVersionKind) {
			if kind != nil && kind.Kind != "" {
				c.apis = append(c.apis, gv+"/"+kind.Kind)
			}
		}
		for _, r := range v.Resources {
			add(r.ResponseKind)
			for _, sub := range r.Subresources {
				add(sub.ResponseKind)
			}
		}
	}
}
