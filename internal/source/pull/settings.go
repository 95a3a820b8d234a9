package pull

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"helm.sh/helm/v4/pkg/helmpath"
	"sigs.k8s.io/yaml"
)

var errNoRepository = errors.New("no such repository")

// A repository is an entry of Helm's repositories.yaml. Helm's packages for
// repositories are not used: they take no context, write to Helm's cache, and
// would link its plugin runtime into the program.
type repository struct {
	Name               string `json:"name"`
	URL                string `json:"url"`
	Username           string `json:"username"`
	Password           string `json:"password"`
	CertFile           string `json:"certFile"`
	KeyFile            string `json:"keyFile"`
	CAFile             string `json:"caFile"`
	Insecure           bool   `json:"insecure_skip_tls_verify"`
	PassCredentialsAll bool   `json:"pass_credentials_all"`
}

// RegistryConfig is the file that `helm registry login` writes.
func RegistryConfig() string {
	return cmp.Or(os.Getenv("HELM_REGISTRY_CONFIG"), helmpath.ConfigPath("registry/config.json"))
}

func repositories() ([]repository, error) {
	path := cmp.Or(os.Getenv("HELM_REPOSITORY_CONFIG"), helmpath.ConfigPath("repositories.yaml"))
	content, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var file struct {
		Repositories []repository `json:"repositories"`
	}
	if yaml.Unmarshal(content, &file) != nil {
		// The parser's message may quote a password.
		return nil, fmt.Errorf("%s is not a list of Helm repositories; see what `helm repo list` says", path)
	}
	return file.Repositories, nil
}

func repositoryNamed(alias string) (repository, error) {
	repos, err := repositories()
	if err != nil {
		return repository{}, err
	}
	for _, r := range repos {
		if r.Name == alias {
			return r, nil
		}
	}
	return repository{}, fmt.Errorf("%w; run `helm repo add %s URL`", errNoRepository, alias)
}

// repositoryAt returns the repository at a URL, with the user's settings if any.
func repositoryAt(address string) (repository, error) {
	if alias, ok := aliasOf(address); ok {
		return repositoryNamed(alias)
	}
	repos, err := repositories()
	for _, r := range repos {
		if sameURL(r.URL, address) {
			return r, nil
		}
	}
	return repository{URL: address}, err
}

// repositoryHolding returns the innermost repository that a URL lies in.
func repositoryHolding(address string) (repository, error) {
	repos, err := repositories()
	var best repository
	for _, r := range repos {
		if len(r.URL) > len(best.URL) && strings.HasPrefix(address, strings.TrimSuffix(r.URL, "/")+"/") {
			best = r
		}
	}
	best.URL = cmp.Or(best.URL, address)
	return best, err
}

// aliasOf reads the two ways in which Chart.yaml names a repository by alias.
func aliasOf(address string) (string, bool) {
	if alias, ok := strings.CutPrefix(address, "@"); ok {
		return alias, true
	}
	return strings.CutPrefix(address, "alias:")
}

func sameURL(a, b string) bool { return strings.TrimRight(a, "/") == strings.TrimRight(b, "/") }

func (r repository) tlsConfig() (*tls.Config, error) {
	config := &tls.Config{InsecureSkipVerify: r.Insecure}
	if r.CertFile != "" && r.KeyFile != "" {
		cert, err := tls.LoadX509KeyPair(r.CertFile, r.KeyFile)
		if err != nil {
			return nil, fmt.Errorf("client certificate of repository %s: %w", r.Name, err)
		}
		config.Certificates = []tls.Certificate{cert}
	}
	if r.CAFile != "" {
		pem, err := os.ReadFile(r.CAFile)
		if err != nil {
			return nil, fmt.Errorf("CA of repository %s: %w", r.Name, err)
		}
		config.RootCAs = x509.NewCertPool()
		if !config.RootCAs.AppendCertsFromPEM(pem) {
			return nil, fmt.Errorf("CA of repository %s: %s holds no certificate", r.Name, r.CAFile)
		}
	}
	return config, nil
}
