package cluster

import (
	"context"
	"fmt"
	"net/http"
	"path/filepath"
	"sync/atomic"
	"time"

	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/client-go/rest"
)

const (
	// renewAhead keeps a credential from expiring on its way.
	renewAhead = 10 * time.Second
	// pluginPause is the least time between a run that failed and the next.
	pluginPause = time.Second
)

// plugin gets credentials from a kubeconfig's exec program. client-go's own
// would wait for the program without limit, and hand it our stdin and stderr.
type plugin struct {
	program program
	config  *rest.Config // without credentials
	current atomic.Pointer[login]

	turn     chan struct{} // holds a token while someone uses the fields below
	fault    *Fault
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

// takePlugin takes the exec program out of config. As in kubectl, other credentials come first.
func takePlugin(config *rest.Config, timeout time.Duration) (*plugin, error) {
	defer func() { config.ExecProvider = nil }()
	hasOther := config.BearerToken+config.BearerTokenFile+config.Username+config.CertFile != "" || len(config.CertData) > 0
	if config.ExecProvider == nil || hasOther {
		return nil, nil
	}
	program, err := newProgram(config, timeout)
	if err != nil {
		return nil, err
	}
	return &plugin{program: program, config: config, turn: make(chan struct{}, 1)}, nil
}

func (d *Direct) authenticate(ctx context.Context) (*http.Client, *Fault) {
	if d.plugin == nil {
		return d.client, nil
	}
	return d.plugin.client(ctx)
}

// turnedDown notes a 401, after which the credentials are read or asked for again.
func (d *Direct) turnedDown(client *http.Client) {
	if d.plugin == nil {
		d.refused.Store(true)
	} else if l := d.plugin.current.Load(); l.client == client {
		l.refused.Store(true)
	}
}

// client runs the program if it must. Callers that ask together share one run, and its fault.
func (p *plugin) client(ctx context.Context) (*http.Client, *Fault) {
	before := p.current.Load()
	if before.good() {
		return before.client, nil
	}
	select {
	case p.turn <- struct{}{}:
		defer func() { <-p.turn }()
	case <-ctx.Done():
		return nil, p.Stopped(ctx)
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
			// One caller's impatience is no news about the program.
			return nil, p.Stopped(ctx)
		}
		p.fault, p.failedAt = fault, time.Now()
	}
	own := *p.fault // callers mark their faults
	return nil, &own
}

func (p *plugin) Stopped(ctx context.Context) *Fault {
	return Stopped(fmt.Errorf("the credential plugin %s: %w", filepath.Base(p.program.command), context.Cause(ctx)))
}

func (p *plugin) logIn(ctx context.Context) (*login, *Fault) {
	credential, fault := p.program.run(ctx)
	if fault != nil {
		return nil, fault
	}
	// client-go shares connections between equal TLS settings, so a new token opens none.
	config := rest.CopyConfig(p.config)
	config.BearerToken = credential.Token
	config.CertData, config.KeyData = []byte(credential.ClientCertificateData), []byte(credential.ClientKeyData)
	client, err := newClient(config)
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

func (p *plugin) close() {
	if l := p.current.Load(); l != nil {
		utilnet.CloseIdleConnectionsFor(l.client.Transport)
	}
}
