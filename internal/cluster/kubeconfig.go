package cluster

import (
	"errors"
	"net/http"
	"net/url"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
)

const checkKubeconfig = "; check it with kubectl --kubeconfig"

// ErrNotKubeconfig stands in for a parser's error, which may quote a credential.
var ErrNotKubeconfig = errors.New("it is not a kubeconfig" + checkKubeconfig)

// ParseKubeconfig reads a kubeconfig in any encoding that an editor or a shell saves one in.
func ParseKubeconfig(data []byte) (*clientcmdapi.Config, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return nil, ErrNotKubeconfig
	}
	raw, err := clientcmd.Load(text)
	if err != nil {
		return nil, ErrNotKubeconfig
	}
	return raw, nil
}

// CurrentContext names the context that a kubeconfig stands for: its current one, or its only one.
func CurrentContext(raw *clientcmdapi.Config) string {
	if raw.CurrentContext == "" && len(raw.Contexts) == 1 {
		for name := range raw.Contexts {
			return name
		}
	}
	return raw.CurrentContext
}

// FromKubeconfig is [NewDirect] for a kubeconfig's current context. It trusts the
// kubeconfig to read files and run programs. Its errors quote nothing from it.
func FromKubeconfig(raw *clientcmdapi.Config, timeout time.Duration) (*Direct, error) {
	return ForAccount(raw, Account{}, timeout)
}

// ForAccount is [FromKubeconfig], but gives a tenant sockets of its own.
func ForAccount(raw *clientcmdapi.Config, account Account, timeout time.Duration) (*Direct, error) {
	if account.Tenant {
		// client-go shares a transport between equal TLS settings, unless a proxy is set.
		return connectThrough(raw, environmentProxy(), timeout)
	}
	return connectThrough(raw, nil, timeout)
}

// proxyFunc chooses the proxy for a request, as in [http.Transport].
type proxyFunc = func(*http.Request) (*url.URL, error)

// environmentProxy is client-go's default, which follows HTTPS_PROXY and NO_PROXY.
func environmentProxy() proxyFunc {
	return utilnet.NewProxierWithNoProxyCIDR(http.ProxyFromEnvironment)
}

// NoProxy is for an agent's own API server. An agent's HTTPS_PROXY is its way out of the site, to the hub.
func NoProxy(*http.Request) (*url.URL, error) { return nil, nil }

// connectThrough uses proxy unless that is nil, or the kubeconfig has a proxy-url.
func connectThrough(raw *clientcmdapi.Config, proxy proxyFunc, timeout time.Duration) (*Direct, error) {
	current := CurrentContext(raw)
	if raw.Contexts[current] == nil {
		return nil, errors.New("its current-context names none of its contexts")
	}
	config, err := clientcmd.NewNonInteractiveClientConfig(*raw, current, &clientcmd.ConfigOverrides{}, nil).ClientConfig()
	if err != nil {
		return nil, errors.New("its current context is incomplete, or names a file that cannot be read" + checkKubeconfig)
	}
	if config.Proxy == nil {
		config.Proxy = proxy
	}
	conn, err := NewDirect(config, timeout)
	if err != nil {
		return nil, errors.New("its server address, certificates or auth provider cannot be used" + checkKubeconfig)
	}
	return conn, nil
}
