package helmtest

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"path/filepath"
	"testing"

	"sigs.k8s.io/yaml"
)

// A Login is what a server demands. The zero Login lets everybody in.
type Login struct{ Username, Password string }

func (l Login) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if username, password, _ := r.BasicAuth(); l != (Login{}) && l != (Login{username, password}) {
			w.Header().Set("WWW-Authenticate", `Basic realm="charts"`)
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// A Home holds a test's Helm and Docker settings.
type Home struct {
	t       testing.TB
	dir     string
	entries []Entry
}

// An Entry is a repository as `helm repo add` records it.
type Entry struct {
	Name               string `json:"name"`
	URL                string `json:"url"`
	Username           string `json:"username"`
	Password           string `json:"password"`
	CAFile             string `json:"caFile"`
	PassCredentialsAll bool   `json:"pass_credentials_all"`
}

// NewHome points the environment at empty settings, so that the test sees none
// of the developer's. Such a test cannot be parallel.
func NewHome(t testing.TB) *Home {
	h := &Home{t: t, dir: t.TempDir()}
	t.Setenv("HELM_CONFIG_HOME", h.dir)
	t.Setenv("HELM_REPOSITORY_CONFIG", "")
	t.Setenv("HELM_REGISTRY_CONFIG", "")
	t.Setenv("DOCKER_CONFIG", filepath.Join(h.dir, "docker"))
	// With no login at all, the system's keychain would be asked.
	h.RegistryLogin("unused.invalid", Login{"nobody", "nothing"})
	h.DockerLogin("unused.invalid", Login{"nobody", "nothing"})
	return h
}

// AddRepository does as `helm repo add`.
func (h *Home) AddRepository(e Entry) {
	h.t.Helper()
	h.entries = append(h.entries, e)
	content, err := yaml.Marshal(map[string][]Entry{"repositories": h.entries})
	check(h.t, err)
	write(h.t, filepath.Join(h.dir, "repositories.yaml"), content)
}

// RegistryLogin does as `helm registry login`, in place of any earlier one.
func (h *Home) RegistryLogin(host string, l Login) {
	h.t.Helper()
	write(h.t, filepath.Join(h.dir, "registry", "config.json"), dockerConfig(host, l))
}

// DockerLogin does as `docker login`, in place of any earlier one.
func (h *Home) DockerLogin(host string, l Login) {
	h.t.Helper()
	write(h.t, filepath.Join(h.dir, "docker", "config.json"), dockerConfig(host, l))
}

func dockerConfig(host string, l Login) []byte {
	auth := base64.StdEncoding.EncodeToString([]byte(l.Username + ":" + l.Password))
	return fmt.Appendf(nil, `{"auths": {%q: {"auth": %q}}}`, host, auth)
}
