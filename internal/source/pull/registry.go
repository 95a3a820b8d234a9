package pull

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"strings"

	"github.com/Masterminds/semver/v3"
	"helm.sh/helm/v4/pkg/registry"
	"oras.land/oras-go/v2/errdef"
	"oras.land/oras-go/v2/registry/remote/auth"
	"oras.land/oras-go/v2/registry/remote/errcode"
	"oras.land/oras-go/v2/registry/remote/retry"

	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/render/helm"
	"github.com/mcsync/mcsync/internal/source/confine"
)

func (p *puller) fromRegistry(ctx context.Context, ref, version string) (helm.Chart, error) {
	u, err := url.Parse(ref)
	switch {
	case err != nil || u.Host == "" || strings.Trim(u.Path, "/") == "" || u.RawQuery != "":
		return nil, errors.New("not of the form oci://HOST/PATH, with an optional :TAG or @DIGEST")
	case u.User != nil:
		return nil, fmt.Errorf("an oci:// reference takes no credentials; run `helm registry login %s`", u.Host)
	}
	tgz, err := p.pullArchive(ctx, *u, version, p.plainHTTP)
	if errors.Is(err, http.ErrSchemeMismatch) && gitops.IsLoopback(u.Hostname()) {
		tgz, err = p.pullArchive(ctx, *u, version, true)
	}
	if err != nil {
		return nil, explain(err, u.Host)
	}
	c, err := helm.FromArchive(tgz)
	if err == nil && strings.Contains(u.Path, "@") {
		err = checkVersion(c, version) // The digest alone chose the chart.
	}
	return c, err
}

func (p *puller) pullArchive(ctx context.Context, u url.URL, version string, plainHTTP bool) ([]byte, error) {
	transport := NewTransport(nil)
	defer transport.CloseIdleConnections()
	retrying := retry.NewTransport(p.Network.Confine(transport))
	options := []registry.ClientOption{
		registry.ClientOptCredentialsFile(RegistryConfig()),
		registry.ClientOptEnableCache(true),
		// Helm's client takes neither a context nor a limit, so its transport does.
		registry.ClientOptHTTPClient(&http.Client{Transport: confine.RoundTripper(func(req *http.Request) (*http.Response, error) {
			resp, err := retrying.RoundTrip(req.WithContext(ctx))
			if err != nil {
				return nil, err
			}
			if resp.ContentLength > maxDownload {
				resp.Body.Close()
				return nil, errTooLarge
			}
			resp.Body = http.MaxBytesReader(nil, resp.Body, maxDownload)
			return resp, nil
		})}),
	}
	if p.Network != nil {
		login := p.Network.Login(u.Host)
		options = append(options, registry.ClientOptBasicAuth(login.Username, login.Password))
	}
	if plainHTTP {
		options = append(options, registry.ClientOptPlainHTTP())
	}
	client, err := registry.NewClient(options...)
	if err != nil {
		return nil, fmt.Errorf("registry logins: %w", err)
	}
	ref, err := resolve(client, u, version)
	if err != nil {
		return nil, err
	}
	result, err := client.Pull(ref)
	if err != nil {
		return nil, err
	}
	return result.Chart.Data, nil
}

// resolve returns a reference with either a tag or a digest.
func resolve(client *registry.Client, u url.URL, version string) (string, error) {
	name, digest, pinned := strings.Cut(u.Path, "@")
	name, tag, tagged := strings.Cut(name, ":")
	repo := path.Join(u.Host, name)
	if tagged && !satisfies(strings.ReplaceAll(tag, "_", "+"), version) {
		return "", fmt.Errorf("the tag %s and the version %s disagree; give only one", tag, version)
	}
	_, inexact := semver.StrictNewVersion(strings.TrimPrefix(version, "v"))
	switch {
	case pinned:
		return repo + "@" + digest, nil
	case tagged:
		return repo + ":" + tag, nil
	case inexact == nil:
		return repo + ":" + version, nil
	}
	tags, err := client.Tags(repo)
	if err != nil {
		return "", err
	}
	if len(tags) == 0 {
		return "", errors.New("none of its tags is a version; name one, as in oci://HOST/PATH:TAG")
	}
	tag, err = choose(tags, version)
	return repo + ":" + tag, err
}

func explain(err error, host string) error {
	status := 0
	if response, ok := errors.AsType[*errcode.ErrorResponse](err); ok {
		status = response.StatusCode
	}
	switch {
	case status == http.StatusUnauthorized, status == http.StatusForbidden, errors.Is(err, auth.ErrBasicCredentialNotFound):
		return unauthorized{fmt.Sprintf("run `helm registry login %s`", host)}
	case status == http.StatusNotFound, errors.Is(err, errdef.ErrNotFound):
		return errors.New("not found in the registry")
	case status != 0:
		// The full error has the URL, which after a redirect may be a signed one.
		return fmt.Errorf("the registry answered %d %s", status, http.StatusText(status))
	case strings.Contains(err.Error(), "invalid config format"), strings.Contains(err.Error(), "invalid format"):
		// The full error quotes the decoded login.
		return fmt.Errorf("the stored login is damaged; run `helm registry login %s`", host)
	}
	return withoutURL(err)
}
