package kube

import (
	"bytes"
	"crypto/sha512"
	"fmt"
	"sync"
)

// aggregatedHead is the part of a discovery document that its ETag leaves out.
const aggregatedHead = `{"kind":"APIGroupDiscoveryList","apiVersion":"apidiscovery.k8s.io/v2",`

type taggedCatalog struct {
	etag string
	*catalog
}

// root is /api or /apis, on the clusters of one version.
type root struct{ path, version string }

// guessBook has the last discovery document that any cluster gave at each root. A new cluster is asked with that
// document's ETag, and need not send its own if it is the same. That spares both sides the work, and keeps the
// connection's buffers small.
type guessBook struct {
	mu   sync.Mutex
	last map[root]*taggedCatalog
}

var guesses guessBook

func (g *guessBook) get(at root) *taggedCatalog {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.last[at]
}

// offer takes a document only if its ETag is its hash, as an API server's is. Otherwise
// one cluster could pass its own document off as another's, under that one's ETag.
func (g *guessBook) offer(at root, c *taggedCatalog, body []byte) {
	rest, aggregated := bytes.CutPrefix(bytes.TrimSpace(body), []byte(aggregatedHead))
	if !aggregated || c.etag != fmt.Sprintf(`"%X"`, sha512.Sum512(append([]byte("{"), rest...))) {
		return
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.last == nil || len(g.last) == maxCatalogs {
		g.last = map[root]*taggedCatalog{}
	}
	g.last[at] = c
}
