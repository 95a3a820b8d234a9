package render

import (
	"context"
	"crypto/sha256"
	"slices"
	"sync"

	"github.com/mcsync/mcsync/internal/render/helm"
)

// variants holds renderings by the answers that their lookups got, in order. A cluster follows its own
// answers down the tree, so its cost does not grow with the number of clusters that answered otherwise.
type variants struct {
	mu sync.Mutex
	// done is the rendering that asked nothing more, if there is one.
	done *result
	// queries are what renderings asked next. There is one, unless the chart's order varies.
	queries []helm.Query
	next    map[asked]*variants
}

func (v *variants) add(r result) {
	for _, a := range r.asked {
		v = v.grow(a)
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.done == nil {
		v.done = &r
	}
}

func (v *variants) grow(a asked) *variants {
	v.mu.Lock()
	defer v.mu.Unlock()
	if !slices.Contains(v.queries, a.query) {
		v.queries = append(v.queries, a.query)
	}
	if v.next == nil {
		v.next = map[asked]*variants{}
	}
	if v.next[a] == nil {
		v.next[a] = &variants{}
	}
	return v.next[a]
}

// An answerer returns the digest of one cluster's answer to a lookup.
type answerer func(context.Context, helm.Query) ([sha256.Size]byte, error)

// find returns a rendering whose lookups all get the same answers again, or nil.
func (v *variants) find(ctx context.Context, answer answerer) (*result, error) {
	v.mu.Lock()
	done, queries := v.done, v.queries
	v.mu.Unlock()
	if done != nil {
		return done, nil
	}
	for _, query := range queries {
		digest, err := answer(ctx, query)
		if err != nil {
			return nil, err
		}
		v.mu.Lock()
		next := v.next[asked{query, digest}]
		v.mu.Unlock()
		if next == nil {
			continue
		}
		if r, err := next.find(ctx, answer); r != nil || err != nil {
			return r, err
		}
	}
	return nil, nil
}
