package helmtest

import (
	"fmt"
	"io"
	"log"
	"net/http/httptest"
	"testing"

	ociserver "github.com/google/go-containerregistry/pkg/registry"
	"helm.sh/helm/v4/pkg/registry"
	"oras.land/oras-go/v2/registry/remote/auth"
)

// A Registry is an OCI registry without TLS.
type Registry struct {
	Host string
	// URL is oci://HOST/charts. A chart is at URL/NAME.
	URL string

	t     testing.TB
	login Login
}

// NewRegistry serves an empty registry until the test ends. Call NewHome first.
func NewRegistry(t testing.TB, login Login) *Registry {
	server := httptest.NewServer(login.guard(ociserver.New(ociserver.Logger(log.New(io.Discard, "", 0)))))
	t.Cleanup(server.Close)
	host := server.Listener.Addr().String()
	return &Registry{Host: host, URL: "oci://" + host + "/charts", t: t, login: login}
}

// Push does as `helm push`, and returns the digest.
func (r *Registry) Push(files Files) string {
	r.t.Helper()
	client, err := registry.NewClient(registry.ClientOptPlainHTTP(), registry.ClientOptAuthorizer(auth.Client{
		Credential: auth.StaticCredential(r.Host, auth.Credential{Username: r.login.Username, Password: r.login.Password}),
	}))
	check(r.t, err)
	tgz := files.Archive(r.t)
	meta := metadata(r.t, tgz)
	result, err := client.Push(tgz, fmt.Sprintf("%s/charts/%s:%s", r.Host, meta.Name, meta.Version))
	check(r.t, err)
	return result.Manifest.Digest
}
