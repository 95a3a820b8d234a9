package credentials

import (
	"errors"
	"net/http"
	"net/url"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
)

const checkKubeconfig = "; check it with kubectl --kubeconfig"

// MaxKubeconfigBytes is far more than one context with a chain of authorities takes.
const MaxKubeconfigBytes = 512 << 10

// ErrUnusable stands in for client-go's error when it cannot make a transport, which may quote a credential.
var ErrUnusable = errors.New("its server address, certificates or auth provider cannot be used" + checkKubeconfig)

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

// Proxy chooses the proxy for a request, as in [http.Transport].
type Proxy = func(*http.Request) (*url.URL, error)

// EnvironmentProxy returns client-go's default choice of proxy, which follows HTTPS_PROXY and NO_PROXY.
func EnvironmentProxy() Proxy {
	return utilnet.NewProxierWithNoProxyCIDR(http.ProxyFromEnvironment)
}

// NoProxy is the [Proxy] for an agent's own API server. An agent's HTTPS_PROXY is meant for reaching the hub, and not
// its own cluster.
func NoProxy(*http.Request) (*url.URL, error) { return nil, nil }

// RESTConfig returns the client settings for a kubeconfig's current context. It trusts the kubeconfig to read
// files, and its errors quote nothing from it. It uses proxy unless that is nil, or the kubeconfig has a proxy-url.
func RESTConfig(raw *clientcmdapi.Config, proxy Proxy) (*rest.Config, error) {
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
	return config, nil
}
