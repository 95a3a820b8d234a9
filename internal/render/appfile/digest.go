package appfile

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"sync"
)

// Digest is equal for definitions that do the same on every cluster there may ever
// be, however their files are written, and differs for any that may not.
func (d *Definition) Digest() string {
	apps := make([]any, len(d.Apps))
	for i, a := range d.Apps {
		var manifests any = references(a.manifests)
		if contents, ok := a.fixedContents(); ok {
			set, _ := a.objectSet(contents, nil) // Parse has checked it
			manifests = set.digest
		}
		var files []references
		a.walk(func(s *step, _ bool) { files = append(files, s.files) })
		parts := []any{a.App, a.Policy, a.DefaultNamespace, manifests, a.chart, a.shape, files}
		// These are left out where they are empty, so that the digests of stored revisions stay right.
		if stages := cmp.Or(a.replaces, a).stages; stages != nil || a.earlier != "" {
			parts = append(parts, stages, a.earlier)
		}
		if a.restarts {
			parts = append(parts, "restartOnChange")
		}
		apps[i] = parts
	}
	return digest([]any{d.Name, d.Namespace, d.Kinds, d.params, d.overrides, apps})
}

func digest[T any](v T) string {
	sum := sha256.New()
	if err := json.NewEncoder(sum).Encode(v); err != nil {
		panic(err) // every value was read from JSON, or refused if JSON cannot hold it
	}
	return hex.EncodeToString(sum.Sum(nil)[:20])
}

// maxMemoBytes keeps a fleet whose every site differs from filling a memo without end.
const maxMemoBytes = 8 << 20

// A memo shares results between sites. Its zero value is empty.
type memo[T any] struct {
	mu      sync.Mutex
	results map[string]T
	bytes   int
}

// get holds the lock while it makes a result, so that sites which come together make it once.
func (m *memo[T]) get(key string, create func() (result T, bytes int, err error)) (T, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if result, ok := m.results[key]; ok {
		return result, nil
	}
	result, bytes, err := create()
	if err != nil {
		return result, err
	}
	if m.results == nil || m.bytes > maxMemoBytes {
		m.results, m.bytes = map[string]T{}, 0
	}
	m.results[key], m.bytes = result, m.bytes+len(key)+bytes
	return result, nil
}
