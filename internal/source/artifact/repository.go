package artifact

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"oras.land/oras-go/v2/errdef"
	"oras.land/oras-go/v2/registry/remote"
	"oras.land/oras-go/v2/registry/remote/auth"
	"oras.land/oras-go/v2/registry/remote/credentials"
	"oras.land/oras-go/v2/registry/remote/errcode"

	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/source/confine"
	"github.com/mcsync/mcsync/internal/source/pull"
)

const defaultTag = "latest"

// IsURL reports whether what -f gives is an artifact.
func IsURL(path string) bool { return strings.HasPrefix(path, "oci://") }

// Repository is one in a registry. It is not safe for concurrent use.
type Repository struct {
	remote  *remote.Repository
	address gitops.Address
	// login says how to give it credentials.
	login string
	tags  []string
}

// Open reaches a source's repository, within its network.
func Open(address gitops.Address, network *confine.Network) (*Repository, error) {
	login := network.Login(address.Host())
	credential := auth.StaticCredential(address.Host(), auth.Credential{Username: login.Username, Password: login.Password})
	return open(address, network, network.PlainHTTP, credential, "give the source --repo-user and --repo-token-file")
}

// openAsUser has the logins of Helm and of Docker.
func openAsUser(url string, plainHTTP bool) (*Repository, error) {
	address, err := gitops.ParseAddress(url)
	if err != nil || address.Scheme != gitops.OCI {
		return nil, cmp.Or(err, errors.New("an artifact's URL begins with oci://"))
	}
	ofHelm, helmErr := credentials.NewStore(pull.RegistryConfig(), credentials.StoreOptions{})
	ofDocker, dockerErr := credentials.NewStoreFromDocker(credentials.StoreOptions{})
	if err := errors.Join(helmErr, dockerErr); err != nil {
		return nil, fmt.Errorf("registry logins: %w", err)
	}
	stored := credentials.Credential(credentials.NewStoreWithFallbacks(ofHelm, ofDocker))
	advice := fmt.Sprintf("run `docker login %[1]s` or `helm registry login %[1]s`", address.Host())
	return open(address, nil, plainHTTP, func(ctx context.Context, host string) (auth.Credential, error) {
		credential, err := stored(ctx, host)
		if err != nil {
			return credential, errors.New("the stored login cannot be read; " + advice) // The error may quote it.
		}
		return credential, nil
	}, advice)
}

func open(address gitops.Address, network *confine.Network, plainHTTP bool, credential auth.CredentialFunc, login string) (*Repository, error) {
	repository, err := remote.NewRepository(address.Host() + address.Path)
	if err != nil {
		return nil, err
	}
	repository.PlainHTTP = plainHTTP
	repository.Client = &auth.Client{Client: &http.Client{Transport: network.Confine(pull.NewTransport(nil))}, Cache: auth.NewCache(), Credential: credential}
	return &Repository{remote: repository, address: address, login: login}, nil
}

// firstCall makes a call again without TLS, if the registry is on loopback and has none.
func firstCall[T any](r *Repository, call func() (T, error)) (T, error) {
	result, err := call()
	if errors.Is(err, http.ErrSchemeMismatch) && gitops.IsLoopback(r.address.Hostname) {
		r.remote.PlainHTTP = true
		result, err = call()
	}
	return result, r.explain(err)
}

// Resolve finds the digest that a tag, a range of versions or a digest means now.
func (r *Repository) Resolve(ctx context.Context, ref string) (gitops.Resolved, error) {
	return firstCall(r, func() (gitops.Resolved, error) {
		tag := cmp.Or(ref, defaultTag)
		if gitops.IsRange(ref) {
			if err := r.listTags(ctx); err != nil {
				return gitops.Resolved{}, err
			}
			var problem *gitops.Problem
			if tag, problem = gitops.Newest(ref, r.tags); problem != nil {
				return gitops.Resolved{}, problem
			}
		}
		found, err := r.remote.Resolve(ctx, tag)
		if errors.Is(err, errdef.ErrNotFound) {
			err = gitops.Failure(gitops.RefNotFound, "the registry has no %s in that repository", tag)
		}
		if gitops.IsCommit(tag) {
			tag = ""
		}
		return gitops.Resolved{Ref: tag, Commit: found.Digest.String()}, err
	})
}

func (r *Repository) listTags(ctx context.Context) error {
	if r.tags != nil {
		return nil
	}
	var all []string
	err := r.remote.Tags(ctx, "", func(page []string) error {
		all = append(all, page...)
		return nil
	})
	if err == nil {
		r.tags = all
	}
	return err
}

// explain leaves out the request's URL, which after a redirect may be a signed one.
func (r *Repository) explain(err error) error {
	status := 0
	if response, ok := errors.AsType[*errcode.ErrorResponse](err); ok {
		status = response.StatusCode
	}
	failure, failed := errors.AsType[*url.Error](err)
	switch {
	case status == http.StatusUnauthorized, status == http.StatusForbidden, errors.Is(err, auth.ErrBasicCredentialNotFound):
		return gitops.Failure(gitops.Unauthorized, "the registry has refused the login, or needs one; %s", r.login)
	case status == http.StatusNotFound, errors.Is(err, errdef.ErrNotFound):
		return gitops.Failure(gitops.NotFound, "the registry has no such artifact")
	case status != 0:
		return fmt.Errorf("the registry answered %d %s", status, http.StatusText(status))
	case failed:
		return failure.Err
	}
	return err
}

// Pull reads an artifact, with the user's own logins.
func Pull(ctx context.Context, url string, plainHTTP bool) (b *bundle.Bundle, _ error) {
	r, err := openAsUser(url, plainHTTP)
	if err != nil {
		return nil, err
	}
	found, err := r.Resolve(ctx, r.address.Ref)
	if err == nil {
		b, err = r.Fetch(ctx, found.Commit)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", url, err)
	}
	return b, nil
}

// Push stores a bundle under the tag that a URL ends in, and returns its URL by digest.
func Push(ctx context.Context, url string, plainHTTP bool, b *bundle.Bundle) (string, error) {
	r, err := openAsUser(url, plainHTTP)
	if err != nil {
		return "", err
	}
	if tag := r.address.Ref; tag == "" || gitops.IsCommit(tag) {
		return "", fmt.Errorf("%s: it must end in a tag, such as :1.0.0", url)
	}
	digest, err := firstCall(r, func() (string, error) { return r.push(ctx, r.address.Ref, b) })
	if err != nil {
		return "", fmt.Errorf("%s: %w", url, err)
	}
	return r.address.String() + "@" + digest, nil
}
