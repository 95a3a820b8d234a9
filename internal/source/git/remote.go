// Package git reads commits from a Git server, over HTTP or SSH. It keeps no clone: each fetch asks for just the
// commits that are wanted, without their history, so a force push or a moved tag is nothing special.
//
// It changes go-git's global settings, and neither a timeout nor a limit on memory holds within that library. So it is for a child process.
package git

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/go-git/go-git/v5/plumbing/protocol/packp"
	"github.com/go-git/go-git/v5/plumbing/protocol/packp/capability"
	"github.com/go-git/go-git/v5/plumbing/transport"
	githttp "github.com/go-git/go-git/v5/plumbing/transport/http"
	gitssh "github.com/go-git/go-git/v5/plumbing/transport/ssh"
	"github.com/skeema/knownhosts"

	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/source/confine"
	"github.com/mcsync/mcsync/internal/source/pull"
)

// Remote is a server that has listed its refs, and waits for one [Remote.Fetch].
type Remote struct {
	// Refs has the commit of each, by its whole name.
	Refs map[string]string

	session    transport.UploadPackSession
	advertised *packp.AdvRefs
}

// Connect asks a repository for its refs. It may keep files in dir.
func Connect(ctx context.Context, address gitops.Address, remote gitops.Remote, network *confine.Network, dir string) (*Remote, error) {
	// Azure DevOps refuses a client that does not ask for multi_ack. go-git can read that protocol as long as it offers no commit of its own.
	transport.UnsupportedCapabilities = []capability.Capability{capability.ThinPack}
	gitssh.DefaultSSHConfig = nil

	endpoint := &transport.Endpoint{Protocol: string(address.Scheme), User: address.User, Host: strings.TrimSuffix(address.Host(), ":"+address.Port), Path: address.Path}
	endpoint.Port, _ = strconv.Atoi(address.Port) // 0 is the scheme's own.
	r := &Remote{Refs: map[string]string{}}
	var err error
	if address.Scheme == gitops.SSH {
		endpoint.Host = address.Hostname
		r.session, err = connectSSH(endpoint, remote, dir)
	} else {
		client := &http.Client{Transport: network.WithLogins(network.Confine(pull.NewTransport(nil)))}
		r.session, err = githttp.NewClient(client).NewUploadPackSession(endpoint, nil)
	}
	if err == nil {
		r.advertised, err = r.session.AdvertisedReferencesContext(ctx)
	}
	if err != nil {
		return nil, explain(err, address)
	}
	for name, hash := range r.advertised.References {
		r.Refs[name] = cmp.Or(r.advertised.Peeled[name], hash).String()
	}
	if head := r.advertised.Head; head != nil {
		r.Refs[gitops.Head] = head.String()
	}
	return r, nil
}

func connectSSH(endpoint *transport.Endpoint, remote gitops.Remote, dir string) (transport.UploadPackSession, error) {
	path := filepath.Join(dir, "known_hosts")
	if err := os.WriteFile(path, []byte(remote.KnownHosts), 0o600); err != nil {
		return nil, err
	}
	known, err := knownhosts.NewDB(path)
	if err != nil {
		return nil, gitops.Failure(gitops.Untrusted, "%s", strings.ReplaceAll(err.Error(), path, "the known hosts"))
	}
	auth, err := gitssh.NewPublicKeys(endpoint.User, []byte(remote.SSHKey), "")
	if err != nil {
		return nil, err
	}
	// The server must be asked for a type of key that we know. Left to itself it shows the one that it prefers.
	host := net.JoinHostPort(endpoint.Host, strconv.Itoa(cmp.Or(endpoint.Port, gitssh.DefaultPort)))
	auth.HostKeyCallback, auth.HostKeyAlgorithms = known.HostKeyCallback(), known.HostKeyAlgorithms(host)
	if len(auth.HostKeyAlgorithms) == 0 {
		return nil, gitops.Failure(gitops.Untrusted, "the known hosts have no key for %s; ssh-keyscan prints its line", knownhosts.Normalize(host))
	}
	return gitssh.NewClient(nil).NewUploadPackSession(endpoint, auth)
}

// explain gives an error its reason. It leaves out what a server has sent as a page, and any URL.
func explain(err error, address gitops.Address) error {
	if unexpected, ok := errors.AsType[*url.Error](err); ok {
		err = unexpected.Err
	}
	text := err.Error()
	switch {
	case errors.As(err, new(*gitops.Problem)):
		return err
	case errors.Is(err, transport.ErrAuthenticationRequired), errors.Is(err, transport.ErrAuthorizationFailed):
		return gitops.Failure(gitops.Unauthorized, "the server has refused the token, or needs one for this repository")
	case strings.Contains(text, "unable to authenticate"):
		return gitops.Failure(gitops.Unauthorized, "the server has refused the SSH key for the user %s", address.User)
	case errors.Is(err, transport.ErrRepositoryNotFound):
		return gitops.Failure(gitops.NotFound, "the server has no such repository, or hides it from these credentials")
	case errors.Is(err, transport.ErrEmptyRemoteRepository):
		return gitops.Failure(gitops.RefNotFound, "the repository has no commit yet")
	case knownhosts.IsHostKeyChanged(err), strings.Contains(text, "no common algorithm for host key"):
		return gitops.Failure(gitops.Untrusted, "the host's key is not the one in the known hosts; find out why before you replace it")
	case errors.As(err, new(*tls.CertificateVerificationError)):
		return gitops.Failure(gitops.Untrusted, "%v; for a CA of your own, give --repo-ca-file", err)
	case errors.As(err, new(*packp.ErrUnexpectedData)), strings.Contains(text, "pkt-len"):
		return gitops.Failure(gitops.NotFound, "what answers at the URL is not a Git server; give the URL that `git clone` takes")
	}
	if _, code, ok := strings.Cut(text, " status code: "); ok {
		return fmt.Errorf("the server answered with the status %.3s", code)
	}
	return err
}
