package credentials

import (
	"context"
	"fmt"
	"net/http"
	"path/filepath"
	"sync/atomic"
	"time"

	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/client-go/rest"

	"github.com/mcsync/mcsync/internal/cluster"
)

const (
	// renewAhead keeps a credential from expiring on its way.
	renewAhead = 10 * time.Second
	// pluginPause is the least time between a run that failed and the next.
	pluginPause = time.Second
)

// Plugin gets credentials from a kubeconfig's exec program. client-go's own
// would wait for the program without limit, and hand it our stdin and stderr.
type Plugin struct {
	program   program
	config    *rest.Config // without credentials
	newClient func(*rest.Config) (*http.Client, error)
	current   atomic.Pointer[login]

	turn     chan struct{} // holds a token while someone uses the fields below
	fault    *cluster.Fault
	failedAt time.Time
}

// login is a client that presents one credential.
type login struct {
	client *http.Client
	// renew is zero for a credential that holds until it is turned down.
	renew   time.Time
	refused atomic.Bool
}

func (l *login) good() bool {
	return l != nil && !l.refused.Load() && (l.renew.IsZero() || time.Now().Before(l.renew))
}

// TakePlugin takes the exec program out of config. It returns nil if there is none, or if config has other
// credentials, which come first as they do in kubectl. newClient makes a client for each credential that the program gives.
func TakePlugin(config *rest.Config, timeout time.Duration, newClient func(*rest.Config) (*http.Client, error)) (*Plugin, error) {
	defer func() { config.ExecProvider = nil }()
	hasOther := config.BearerToken+config.BearerTokenFile+config.Username+config.CertFile != "" || len(config.CertData) > 0
	if config.ExecProvider == nil || hasOther {
		return nil, nil
	}
	program, err := newProgram(config, timeout)
	if err != nil {
		return nil, err
	}
	return &Plugin{program: program, config: config, newClient: newClient, turn: make(chan struct{}, 1)}, nil
}

// Client returns a client with good credentials, and runs the program if it must.
// Callers that ask together share one run, and its fault.
func (p *Plugin) Client(ctx context.Context) (*http.Client, *cluster.Fault) {
	before := p.current.Load()
	if before.good() {
		return before.client, nil
	}
	select {
	case p.turn <- struct{}{}:
		defer func() { <-p.turn }()
	case <-ctx.Done():
		return nil, p.stopped(ctx)
	}
	if l := p.current.Load(); l != before {
		return l.client, nil
	}
	if time.Since(p.failedAt) >= pluginPause {
		l, fault := p.logIn(ctx)
		if fault == nil {
			p.current.Store(l)
			return l.client, nil
		}
		if ctx.Err() != nil {
			// This caller has given up. That says nothing about the program, so it is not remembered for the others.
			return nil, p.stopped(ctx)
		}
		p.fault, p.failedAt = fault, time.Now()
	}
	own := *p.fault // callers mark their faults
	return nil, &own
}

func (p *Plugin) stopped(ctx context.Context) *cluster.Fault {
	return cluster.Stopped(fmt.Errorf("the credential plugin %s: %w", filepath.Base(p.program.command), context.Cause(ctx)))
}

func (p *Plugin) logIn(ctx context.Context) (*login, *cluster.Fault) {
	credential, fault := p.program.run(ctx)
	if fault != nil {
		return nil, fault
	}
	// client-go shares connections between equal TLS settings, so a new token opens none.
	config := rest.CopyConfig(p.config)
	config.BearerToken = credential.Token
	config.CertData, config.KeyData = []byte(credential.ClientCertificateData), []byte(credential.ClientKeyData)
	client, err := p.newClient(config)
	if err != nil {
		return nil, p.program.failed("printed a certificate and a key that cannot be used")
	}
	l := &login{client: client}
	if expiry := credential.ExpirationTimestamp; !expiry.IsZero() {
		// One that is nearly spent still serves for a moment, or each request would run the program.
		left := time.Until(expiry.Time)
		l.renew = time.Now().Add(max(left-renewAhead, left/2, pluginPause))
	}
	return l, nil
}

// TurnedDown notes that the server has answered 401 to a client, so that the next request runs the program again.
func (p *Plugin) TurnedDown(client *http.Client) {
	if l := p.current.Load(); l.client == client {
		l.refused.Store(true)
	}
}

// Close drops the idle connections.
func (p *Plugin) Close() {
	if l := p.current.Load(); l != nil {
		utilnet.CloseIdleConnectionsFor(l.client.Transport)
	}
}
