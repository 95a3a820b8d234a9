package gitops

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// Scheme is how a repository is reached.
type Scheme string

// The schemes.
const (
	HTTPS Scheme = "https"
	HTTP  Scheme = "http"
	SSH   Scheme = "ssh"
	OCI   Scheme = "oci"
)

// Address is a repository's URL, taken apart.
type Address struct {
	Scheme Scheme
	// User is only for SSH, and Port is empty for the scheme's own.
	User, Hostname, Port string
	// Path has no slash in front if it is relative to an SSH user's home.
	Path string
	// Ref is the tag or the digest that an OCI URL ends in.
	Ref string
}

var (
	// scpLike is git's short form for SSH. As in git, all that follows the colon is the path.
	scpLike  = regexp.MustCompile(`^(?:([\w.+-]+)@)?([\w.-]+):([^:].*)$`)
	safePath = regexp.MustCompile(`^[^-'"\\\pC?#][^'"\\\pC?#]*$`)
	ociPath  = regexp.MustCompile(`^(/[a-z0-9][a-z0-9._/-]*)(?::([\w][\w.-]*))?(?:@(sha256:[0-9a-f]{64}))?$`)

	errAddress = errors.New("the URL must have the form https://HOST/PATH, ssh://USER@HOST/PATH, USER@HOST:PATH or oci://HOST/PATH; a server reads no local repository")
)

// ParseAddress reads a URL. Its errors do not quote it, since it may hold a token.
func ParseAddress(text string) (Address, error) {
	if m := scpLike.FindStringSubmatch(text); m != nil && !strings.Contains(text, "://") && m[2] != "file" {
		return Address{Scheme: SSH, User: m[1], Hostname: strings.ToLower(m[2]), Path: m[3]}.checked()
	}
	u, err := url.Parse(text)
	if err != nil || u.Hostname() == "" || u.RawQuery+u.Fragment != "" {
		return Address{}, errAddress
	}
	a := Address{Scheme: Scheme(u.Scheme), User: u.User.Username(), Hostname: strings.ToLower(u.Hostname()), Port: u.Port(), Path: u.EscapedPath()}
	_, hasPassword := u.User.Password()
	switch {
	case !slices.Contains([]Scheme{HTTPS, HTTP, SSH, OCI}, a.Scheme):
		return Address{}, errAddress
	case hasPassword, a.User != "" && a.Scheme != SSH:
		return Address{}, errors.New("the URL holds a user or a token, which would be shown to everyone; give --repo-user and --repo-token-file instead")
	case a.Scheme == SSH:
		a.Path = u.Path
		if strings.HasPrefix(a.Path, "/~") {
			a.Path = a.Path[1:]
		}
	case a.Scheme == OCI:
		m := ociPath.FindStringSubmatch(u.Path)
		if m == nil {
			return Address{}, errors.New("an OCI URL has the form oci://HOST/PATH in lower case, with an optional :TAG or @sha256:DIGEST")
		}
		a.Path, a.Ref = m[1], cmp.Or(m[3], m[2])
	}
	return a.checked()
}

func (a Address) checked() (Address, error) {
	a.Path = strings.TrimRight(a.Path, "/")
	if !safePath.MatchString(a.Path) {
		return Address{}, errAddress
	}
	if a.Scheme == SSH {
		a.User = cmp.Or(a.User, "git")
	}
	return a, nil
}

// Host is the host's name, with the port if there is one.
func (a Address) Host() string {
	if a.Port == "" && !strings.Contains(a.Hostname, ":") {
		return a.Hostname
	}
	return strings.TrimSuffix(net.JoinHostPort(a.Hostname, a.Port), ":")
}

// String gives the URL without its ref.
func (a Address) String() string {
	switch {
	case a.Scheme != SSH:
		return fmt.Sprintf("%s://%s%s", a.Scheme, a.Host(), a.Path)
	case a.Host() == a.Hostname && !strings.HasPrefix(a.Path, "/"):
		return a.User + "@" + a.Hostname + ":" + a.Path
	default:
		return (&url.URL{Scheme: string(SSH), User: url.User(a.User), Host: a.Host(), Path: "/" + strings.TrimPrefix(a.Path, "/")}).String()
	}
}

// Project is the repository as its forge names it, such as "team/shop".
func (a Address) Project() string { return strings.TrimSuffix(strings.Trim(a.Path, "/"), ".git") }

// IsLoopback reports whether a host's name means this machine.
func IsLoopback(hostname string) bool {
	addr, err := netip.ParseAddr(hostname)
	return hostname == "localhost" || err == nil && addr.IsLoopback()
}

// Hosts are those that may be reached. Each is a name, which may begin with "*." for
// any of its subdomains, and may end in a port. With no port it has 22, 80 and 443.
type Hosts []string

var hostPattern = regexp.MustCompile(`^((\*\.)?[\w-]+(\.[\w-]+)*|\[[0-9a-fA-F:.]+\])(:\d{1,5})?$`)

// Check refuses what is no host.
func (h Hosts) Check() error {
	for _, host := range h {
		if !hostPattern.MatchString(host) {
			return fmt.Errorf("host %.80q: it must be a name such as git.example.com, *.example.com or git.example.com:8443, with no scheme and no path", host)
		}
	}
	return nil
}

// Allow reports whether a host, which may have a port, is among them.
func (h Hosts) Allow(host string) bool {
	given := url.URL{Host: strings.ToLower(host)}
	usual := func(port string) bool { return slices.Contains([]string{"", "22", "80", "443"}, port) }
	return slices.ContainsFunc(h, func(each string) bool {
		pattern := url.URL{Host: strings.ToLower(each)}
		domain, wild := strings.CutPrefix(pattern.Hostname(), "*")
		samePort := pattern.Port() == given.Port() || usual(pattern.Port()) && usual(given.Port())
		return samePort && (given.Hostname() == domain || wild && strings.HasSuffix(given.Hostname(), domain))
	})
}

// NotAllowed is the refusal of a host that is not among them.
func NotAllowed(host string) *Problem {
	return Failure(HostNotAllowed, "no admin has named the host %.100s; one can add it to the server's --source-hosts, or to the source's --allow-host", host)
}
