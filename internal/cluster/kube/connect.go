package kube

import (
	"context"
	"net/http"
	"time"

	"k8s.io/client-go/rest"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/credentials"
)

// FromKubeconfig is [NewDirect] for a kubeconfig's current context. It trusts the
// kubeconfig to read files and run programs. Its errors quote nothing from it.
func FromKubeconfig(raw *clientcmdapi.Config, timeout time.Duration) (*Direct, error) {
	return ForAccount(raw, cluster.Account{}, timeout)
}

// ForAccount is [FromKubeconfig], but gives a tenant sockets of its own.
func ForAccount(raw *clientcmdapi.Config, account cluster.Account, timeout time.Duration) (*Direct, error) {
	var proxy credentials.Proxy
	if account.Tenant {
		// client-go shares a transport between equal TLS settings, unless a proxy is set.
		proxy = credentials.EnvironmentProxy()
	}
	config, err := credentials.RESTConfig(raw, proxy)
	if err != nil {
		return nil, err
	}
	return connectQuietly(config, timeout)
}

// connectQuietly is [NewDirect] with an error that cannot quote a credential.
func connectQuietly(config *rest.Config, timeout time.Duration) (*Direct, error) {
	conn, err := NewDirect(config, timeout)
	if err != nil {
		return nil, credentials.ErrUnusable
	}
	return conn, nil
}

// authenticate returns a client that presents the connection's credentials.
func (d *Direct) authenticate(ctx context.Context) (*http.Client, *apiFault) {
	if d.plugin == nil {
		return d.client, nil
	}
	client, fault := d.plugin.Client(ctx)
	if fault != nil {
		return nil, asFault(fault)
	}
	return client, nil
}

// turnedDown notes a 401, after which the credentials are read or asked for again.
func (d *Direct) turnedDown(client *http.Client) {
	if d.plugin == nil {
		d.refused.Store(true)
	} else {
		d.plugin.TurnedDown(client)
	}
}
