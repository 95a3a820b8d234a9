// Package gitops has what a source is and how it stands, as plain values. A source binds one application to a
// Git repository or an OCI repository, which the server follows.
//
//   - [Spec] is what was asked for, and [Control] is what people have done to it since.
//   - [Status] is what its follower has found.
//   - [Address], [Hosts] and [Resolve] decide where it may connect, and which commit a ref means.
//
// These types are stored as JSON, so a field's name is part of the stored format.
package gitops

import (
	"cmp"
	"crypto/x509"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"golang.org/x/crypto/ssh"
)

// The limits of a source.
const (
	DefaultInterval = time.Minute
	MinInterval     = time.Second
	// MaxSpecBytes bounds its parameters and credentials together.
	MaxSpecBytes = 512 << 10
	// minWebhookSecret keeps a secret from being guessed.
	minWebhookSecret = 16
)

// Spec is a source. Its credentials, keys and parameters are secret.
type Spec struct {
	// Name is the application's.
	Name string
	Remote
	// Ref is a branch, a tag, a range of versions, or a commit or digest. Empty means the remote's HEAD, or the tag latest.
	Ref string `json:",omitempty"`
	// Path is what `apply -f` would be given at the top of a checkout. An OCI source has none.
	Path     string        `json:",omitempty"`
	Interval time.Duration `json:",omitempty"`
	Settings
	// Hosts may be reached besides those of the server's list. Only an admin's source may have any.
	Hosts Hosts `json:",omitempty"`
	// ChartLogins are for chart repositories and registries, by host.
	ChartLogins map[string]Login `json:",omitempty"`
	// SOPSKeys are age identities, as age-keygen writes them.
	SOPSKeys string `json:",omitempty"`
	// WebhookSecret is what a forge signs its calls with. Without one, the source takes no calls.
	WebhookSecret string `json:",omitempty"`
}

// Remote is a repository with the means to read it. Sources with equal ones share their fetches.
type Remote struct {
	// URL is https://…, ssh://…, user@host:path or oci://….
	URL string
	// PlainHTTP allows a host other than loopback without TLS.
	PlainHTTP bool `json:",omitempty"`
	// Login is for HTTPS, and its password may be a token.
	Login Login `json:",omitzero"`
	// CA has the certificates, in PEM, that are trusted besides the system's.
	CA string `json:",omitempty"`
	// SSHKey is a private key with no passphrase, and KnownHosts is as OpenSSH's file.
	SSHKey, KnownHosts string `json:",omitempty"`
}

// Login is a user's name and password.
type Login struct{ Username, Password string }

// Settings are what the flags of `apply` would add to the files.
type Settings struct {
	Namespace string   `json:",omitempty"`
	Clusters  []string `json:",omitempty"`
	Selector  string   `json:",omitempty"`
	// Values are paths in the repository.
	Values []string          `json:",omitempty"`
	Params map[string]string `json:",omitempty"`
	// Drift is "report", "correct", or empty for the app file's policy.
	Drift                             string `json:",omitempty"`
	TakeOver, Recreate, PruneClusters bool   `json:",omitempty"`
}

// Credentials returns what must never be shown, or be stored in the clear.
func (s Spec) Credentials() []string {
	all := []string{s.Login.Password, s.SSHKey, s.SOPSKeys, s.WebhookSecret}
	for _, login := range s.ChartLogins {
		all = append(all, login.Password)
	}
	return slices.DeleteFunc(all, func(text string) bool { return text == "" })
}

// Normalised returns the spec with its defaults filled in, or what is wrong with it. No error quotes a credential.
func (s Spec) Normalised() (Spec, error) {
	address, err := ParseAddress(s.URL)
	if err != nil {
		return s, err
	}
	if address.Ref != "" && s.Ref != "" {
		return s, errors.New("the URL has a tag or a digest, and there is a ref too; give only one")
	}
	s.URL, s.Ref, s.Interval = address.String(), cmp.Or(s.Ref, address.Ref), cmp.Or(s.Interval, DefaultInterval)
	if address.Scheme != OCI {
		s.Path = filepath.Clean(s.Path)
	}
	return s, errors.Join(s.check(address), s.Hosts.Check(), checkRef(s.Ref), s.checkPaths(address), s.checkRest())
}

func (r Remote) check(address Address) error {
	overSSH := address.Scheme == SSH
	switch {
	case address.Scheme == HTTP && !r.PlainHTTP && !IsLoopback(address.Hostname):
		return errors.New("over http://, anyone on the way could change what is deployed; use https://, or give --plain-http")
	case overSSH && (r.SSHKey == "" || r.KnownHosts == ""):
		return errors.New("an SSH URL needs --ssh-key-file and --known-hosts-file")
	case overSSH && r.Login != Login{}:
		return errors.New("a user name or a token is for HTTPS, and the URL is for SSH")
	case !overSSH && r.SSHKey+r.KnownHosts != "":
		return errors.New("an SSH key and known hosts are for an SSH URL, such as git@HOST:PATH")
	case r.Login.Username != "" && r.Login.Password == "":
		return errors.New("the user name needs a token or a password; give --repo-token-file")
	case strings.ContainsFunc(r.Login.Username+r.Login.Password, unicode.IsControl):
		return errors.New("the token must be one line of text")
	case r.CA != "" && !x509.NewCertPool().AppendCertsFromPEM([]byte(r.CA)):
		return errors.New("the CA file holds no certificate in PEM")
	case !overSSH:
		return nil
	}
	_, err := ssh.ParsePrivateKey([]byte(r.SSHKey))
	if _, locked := errors.AsType[*ssh.PassphraseMissingError](err); locked {
		return errors.New("the SSH key has a passphrase; make a deploy key without one")
	} else if err != nil {
		return errors.New("the SSH key is not a private key as ssh-keygen writes it")
	}
	return nil
}

func (s Spec) checkPaths(address Address) error {
	if address.Scheme == OCI {
		if s.Path != "" || s.Values != nil {
			return errors.New("an artifact is packed already, so an OCI source takes neither --path nor --values")
		}
		return nil
	}
	for _, path := range append([]string{s.Path}, s.Values...) {
		if !filepath.IsLocal(path) {
			return fmt.Errorf("path %.200q: it must be relative to the top of the repository, and stay inside it", path)
		}
	}
	return nil
}

func (s Spec) checkRest() error {
	switch {
	case s.Interval < MinInterval:
		return fmt.Errorf("the interval must be at least %v", MinInterval)
	case !slices.Contains([]string{"", "report", "correct"}, s.Drift):
		return fmt.Errorf("drift %.40q: it must be report or correct", s.Drift)
	case s.SOPSKeys != "" && !strings.Contains(s.SOPSKeys, "AGE-SECRET-KEY-"):
		return errors.New("the SOPS key file holds no age identity, which begins with AGE-SECRET-KEY-")
	case s.WebhookSecret != "" && len(s.WebhookSecret) < minWebhookSecret:
		return fmt.Errorf("the webhook's secret must have at least %d characters", minWebhookSecret)
	}
	for host := range s.ChartLogins {
		if strings.Contains(host, "*") || (Hosts{host}).Check() != nil {
			return fmt.Errorf("a chart login is for one host, and %.80q is none", host)
		}
	}
	return nil
}
