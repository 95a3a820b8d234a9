package helmtest

import (
	"bytes"
	"crypto/sha256"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"testing"

	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"sigs.k8s.io/yaml"
)

// A Repository is a chart repository: an index and archives, served over HTTP.
type Repository struct {
	URL string
	// CAFile is set if the repository uses TLS.
	CAFile string

	t     testing.TB
	dir   string
	index index
}

type index struct {
	APIVersion string                  `json:"apiVersion"`
	Entries    map[string][]indexEntry `json:"entries"`
}

type indexEntry struct {
	*chart.Metadata
	URLs   []string `json:"urls"`
	Digest string   `json:"digest"`
}

// NewRepository serves an empty repository until the test ends.
func NewRepository(t testing.TB, login Login) *Repository {
	return newRepository(t, login, httptest.NewServer)
}

// NewTLSRepository is like NewRepository, with a CA of its own.
func NewTLSRepository(t testing.TB, login Login) *Repository {
	return newRepository(t, login, httptest.NewTLSServer)
}

func newRepository(t testing.TB, login Login, start func(http.Handler) *httptest.Server) *Repository {
	r := &Repository{t: t, dir: t.TempDir(), index: index{APIVersion: "v1", Entries: map[string][]indexEntry{}}}
	server := start(login.guard(http.StripPrefix("/stable", http.FileServer(http.Dir(r.dir)))))
	t.Cleanup(server.Close)
	r.URL = server.URL + "/stable"
	if cert := server.Certificate(); cert != nil {
		r.CAFile = filepath.Join(t.TempDir(), "ca.pem")
		write(t, r.CAFile, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: cert.Raw}))
	}
	r.writeIndex()
	return r
}

// Add publishes a chart, and returns the URL of its archive.
func (r *Repository) Add(files Files) string {
	r.t.Helper()
	tgz := files.Archive(r.t)
	meta := metadata(r.t, tgz)
	name := fmt.Sprintf("%s-%s.tgz", meta.Name, meta.Version)
	write(r.t, filepath.Join(r.dir, name), tgz)
	entry := indexEntry{Metadata: meta, URLs: []string{name}, Digest: fmt.Sprintf("%x", sha256.Sum256(tgz))}
	r.index.Entries[meta.Name] = append(r.index.Entries[meta.Name], entry)
	r.writeIndex()
	return r.URL + "/" + name
}

func (r *Repository) writeIndex() {
	content, err := yaml.Marshal(r.index)
	check(r.t, err)
	write(r.t, filepath.Join(r.dir, "index.yaml"), content)
}

func metadata(t testing.TB, tgz []byte) *chart.Metadata {
	t.Helper()
	c, err := loader.LoadArchive(bytes.NewReader(tgz))
	check(t, err)
	return c.Metadata
}
