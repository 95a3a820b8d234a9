package kube

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"sync/atomic"
	"time"

	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/client-go/rest"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/credentials"
	"github.com/mcsync/mcsync/internal/cluster/kubejson"
	"github.com/mcsync/mcsync/internal/cluster/ownership"
)

// Direct is a [cluster.Conn] to an API server that this process can reach.
//
// It takes client-go's transport and leaves out its REST client, whose rate
// limit and silent retries would hide which writes were sent.
type Direct struct {
	// Send may be set before the first call.
	Send Sender

	client *http.Client
	// plugin, unless it is nil, gives a client with credentials to use in place of that one.
	plugin    *credentials.Plugin
	server    *url.URL
	endpoint  string
	timeout   time.Duration
	limiter   *limiter
	discovery discovery
	// core and groups are the last answers at /api and /apis.
	core, groups atomic.Pointer[taggedCatalog]
	feeds        *feeds
	liveness     *liveness
	// headersLag is set once a watch has gone unanswered. See [watchMode].
	headersLag atomic.Bool
	// limited is set once the server has really denied the credentials something.
	limited atomic.Bool
	// refused is set once the server has turned the credentials down.
	refused atomic.Bool
}

// Sender makes a request with a client, and may measure it. nil stands for [http.Client.Do].
type Sender func(*http.Client, *http.Request) (*http.Response, error)

// NewDirect connects on first use. Every request but a watch ends within timeout.
func NewDirect(config *rest.Config, timeout time.Duration) (*Direct, error) {
	config = rest.CopyConfig(config)
	config.UserAgent = ownership.FieldManager
	plugin, err := credentials.TakePlugin(config, timeout, newClient)
	if err != nil {
		return nil, err
	}
	client, err := newClient(config)
	if err != nil {
		return nil, err
	}
	server, _, err := rest.DefaultServerUrlFor(config)
	if err != nil {
		return nil, err
	}
	d := &Direct{client: client, plugin: plugin, server: server, timeout: timeout, limiter: newLimiter(), liveness: newLiveness()}
	d.endpoint = kubejson.Digest(append([]byte(server.String()+"\n"), config.CAData...))
	d.discovery.get = d.getJSON
	d.feeds = newFeeds(d.pump)
	return d, nil
}

func newClient(config *rest.Config) (*http.Client, error) {
	if settings, err := rest.TLSConfigFor(config); settings == nil && err == nil && config.Proxy == nil {
		// With only a token, client-go would use Go's default transport, which sends no HTTP/2 pings
		// and so keeps a dead connection for many minutes. A proxy function gets us its own.
		config = rest.CopyConfig(config)
		config.Proxy = credentials.EnvironmentProxy()
	}
	transport, err := rest.TransportFor(config)
	if err != nil {
		return nil, err
	}
	return &http.Client{
		Transport: &oneDial{next: transport},
		// A redirect would carry the credentials and the manifest elsewhere.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}, nil
}

// Close ends the watches, and drops idle connections. Other requests in flight go on.
func (d *Direct) Close() {
	d.feeds.close()
	utilnet.CloseIdleConnectionsFor(d.client.Transport)
	if d.plugin != nil {
		d.plugin.Close()
	}
}

// TakeRefusal reports whether the cluster has turned the credentials down since the last call.
func (d *Direct) TakeRefusal() bool { return d.refused.Swap(false) }

// Watching reports whether any watch is open.
func (d *Direct) Watching() bool {
	d.feeds.mu.Lock()
	defer d.feeds.mu.Unlock()
	return len(d.feeds.byKey) > 0
}

// Endpoint implements [cluster.Conn].
func (d *Direct) Endpoint() string { return d.endpoint }

// Ping implements [cluster.Conn].
func (d *Direct) Ping(ctx context.Context) error {
	_, err := d.do(ctx, request{method: http.MethodGet, path: "/api"})
	if signOf(err) == noPath {
		return d.notKubernetes()
	}
	return err
}

type request struct {
	method, path string
	query        url.Values
	contentType  string
	accept       string
	body         []byte
	// etag is that of an answer which need not be sent again.
	etag string
	// maxBytes bounds the answer, unless it is 0.
	maxBytes int64
	// anyStatus asks for the answer whatever its code, in place of a fault.
	anyStatus bool
}

func (r request) changes() bool { return r.method != http.MethodGet && !r.query.Has("dryRun") }

type response struct {
	code int
	body []byte
	etag string
	// warnings are the values of its Warning headers.
	warnings []string
}

// do sends one request. Only one that RBAC has denied may be sent twice.
func (d *Direct) do(ctx context.Context, r request) (response, error) {
	return confirmed(ctx, d, func() (response, error) { return d.doOnce(ctx, r) })
}

func (d *Direct) doOnce(ctx context.Context, r request) (resp response, err error) {
	if err := d.limiter.acquire(ctx); err != nil {
		return response{}, stopped(err)
	}
	defer func() { d.limiter.release(err != nil && asFault(err).Reason == appcontext.ReasonThrottled) }()

	// A plugin takes its time, which must not come between the permit and the write.
	client, fault := d.authenticate(ctx)
	if fault != nil {
		return response{}, fault
	}
	timeout := d.timeout
	if r.changes() {
		grant, err := cluster.Permitted(ctx)
		if err != nil {
			return response{}, stopped(err)
		}
		if !grant.EndBy.IsZero() {
			// To the server, 0 would mean its own default.
			timeout = min(timeout, max(time.Until(grant.EndBy).Truncate(time.Millisecond), time.Nanosecond))
		}
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	// The server gives up too, which bounds how late a lost write can land.
	r.query = with(r.query, "timeout", timeout.String())

	if resp, fault = d.exchange(ctx, client, r); fault != nil {
		return response{}, fault
	}
	return resp, nil
}

// exchange sends a request, and reads the whole answer.
func (d *Direct) exchange(ctx context.Context, client *http.Client, r request) (response, *apiFault) {
	answer, fault := d.sendWith(ctx, client, r)
	if fault == nil {
		defer func() { _ = answer.Body.Close() }()
		if r.maxBytes > 0 {
			answer.Body = http.MaxBytesReader(nil, answer.Body, r.maxBytes)
		}
		body, err := io.ReadAll(answer.Body)
		if err == nil {
			return response{answer.StatusCode, body, answer.Header.Get("ETag"), answer.Header.Values("Warning")}, nil
		}
		if _, over := errors.AsType[*http.MaxBytesError](err); over {
			return response{}, fatal(appcontext.ReasonInvalid, fmt.Sprintf("the answer at %s is larger than %d MiB", r.path, r.maxBytes>>20)).signed(oversized)
		}
		fault = classifyTransport(err, true)
	}
	fault.Unsure = fault.Unsure && r.changes()
	return response{}, fault
}

// send returns a successful response, whose body the caller must close.
func (d *Direct) send(ctx context.Context, r request) (*http.Response, error) {
	return confirmed(ctx, d, func() (*http.Response, error) {
		client, fault := d.authenticate(ctx)
		if fault != nil {
			return nil, fault
		}
		resp, fault := d.sendWith(ctx, client, r)
		if fault != nil {
			return nil, fault
		}
		return resp, nil
	})
}

func (d *Direct) sendWith(ctx context.Context, client *http.Client, r request) (*http.Response, *apiFault) {
	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }})

	target := d.server.JoinPath(r.path)
	target.RawQuery = r.query.Encode()
	req, err := http.NewRequestWithContext(ctx, r.method, target.String(), bytes.NewReader(r.body))
	if err != nil {
		return nil, fatal(appcontext.ReasonInvalid, err.Error())
	}
	withheld := guardBody(req, r)
	req.Header.Set("Accept", r.accept+"application/json")
	if r.contentType != "" {
		req.Header.Set("Content-Type", r.contentType)
	}
	if r.etag != "" {
		req.Header.Set("If-None-Match", r.etag)
	}
	send := d.Send
	if send == nil {
		send = (*http.Client).Do
	}
	resp, err := send(client, req)
	if why := withheld(); err != nil && why != nil {
		return nil, stopped(why)
	}
	if err != nil {
		if !connected.Load() && !errors.Is(ctx.Err(), context.Canceled) {
			d.liveness.failed.mark()
		}
		return nil, classifyTransport(err, connected.Load())
	}
	if resp.StatusCode < http.StatusMultipleChoices {
		d.liveness.heard.mark()
	}
	if r.anyStatus || resp.StatusCode < http.StatusMultipleChoices || r.etag != "" && resp.StatusCode == http.StatusNotModified {
		return resp, nil
	}
	defer func() { _ = resp.Body.Close() }()
	if resp.StatusCode == http.StatusUnauthorized {
		d.turnedDown(client)
	}
	body, err := io.ReadAll(resp.Body)
	if err != nil {
		return nil, classifyTransport(err, true)
	}
	return nil, classifyResponse(resp.StatusCode, resp.Header, body)
}

func (d *Direct) getJSON(ctx context.Context, path string) (json.RawMessage, error) {
	resp, err := d.do(ctx, request{method: http.MethodGet, path: path})
	return resp.body, err
}

// with returns a copy of query that has one more parameter.
func with(query url.Values, name, value string) url.Values {
	out := url.Values{name: {value}}
	for k, v := range query {
		if k != name {
			out[k] = v
		}
	}
	return out
}
