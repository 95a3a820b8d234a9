package server

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/sirupsen/logrus"
	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/internal/server/auth"
)

// HTTPConfig is the listener for the dashboard, metrics and probes.
type HTTPConfig struct {
	// Listen is empty if there is to be none.
	Listen string
	// OrFreePort takes any free port on Listen's host, if its own is busy.
	OrFreePort bool
	// Pprof serves Go's profiles.
	Pprof bool
}

// httpListener serves nothing if it is nil.
type httpListener struct {
	listener net.Listener
	// tls is nil for plain HTTP.
	tls *tls.Config
	// localOnly is set where nothing but being on this machine admits a caller.
	localOnly bool

	// handler is replaced once the server has started. stop ends the goroutines in running.
	handler atomic.Pointer[http.Handler]
	stop    context.CancelFunc
	running *errgroup.Group
}

func listenHTTP(ctx context.Context, config Config, gate *auth.Gate) (*httpListener, error) {
	if config.HTTP.Listen == "" {
		return nil, nil
	}
	addr, err := permitted("--http-listen", config.HTTP.Listen, config)
	if err != nil {
		return nil, err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr.String())
	if errors.Is(err, syscall.EADDRINUSE) && config.HTTP.OrFreePort {
		addr.Port = 0
		listener, err = new(net.ListenConfig).Listen(ctx, "tcp", addr.String())
	}
	if err != nil {
		return nil, fmt.Errorf("--http-listen: %w", err)
	}
	return &httpListener{listener: listener, tls: gate.HTTPS(), localOnly: addr.IP.IsLoopback() && config.Access.AccessFile == ""}, nil
}

// closeOn is deferred by a start that may yet fail.
func (h *httpListener) closeOn(err *error) {
	if h != nil && *err != nil {
		h.stop()
		*err = errors.Join(*err, h.running.Wait())
	}
}

func (h *httpListener) url() string {
	switch {
	case h == nil:
		return ""
	case h.tls != nil:
		return "https://" + h.listener.Addr().String()
	default:
		return "http://" + h.listener.Addr().String()
	}
}

// serve replaces the handler that the listener was started with. It stops the listener when ctx ends, and group waits for that.
func (h *httpListener) serve(ctx context.Context, group *errgroup.Group, handler http.Handler) {
	h.handler.Store(&handler)
	context.AfterFunc(ctx, h.stop)
	group.Go(h.running.Wait)
}

// start serves until it is stopped or ctx ends, which also ends the context of every request.
func (h *httpListener) start(ctx context.Context, first http.Handler, logger logrus.FieldLogger) {
	if h == nil {
		return
	}
	ctx, h.stop = context.WithCancel(ctx)
	h.running, ctx = errgroup.WithContext(ctx)
	h.handler.Store(&first)
	var handler http.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { (*h.handler.Load()).ServeHTTP(w, r) })
	if h.localOnly {
		handler = localHostsOnly(handler)
	}
	server := &http.Server{
		Handler:           handler,
		TLSConfig:         h.tls,
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          log.New(httpErrors{logger}, "", 0),
	}
	h.running.Go(func() (err error) {
		if h.tls != nil {
			err = server.ServeTLS(h.listener, "", "")
		} else {
			err = server.Serve(h.listener)
		}
		if errors.Is(err, http.ErrServerClosed) {
			return nil
		}
		return err
	})
	h.running.Go(func() error {
		<-ctx.Done()
		grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopGrace)
		defer cancel()
		if server.Shutdown(grace) != nil {
			return server.Close()
		}
		return nil
	})
}

// localHostsOnly keeps out a web page whose own name has been pointed at this machine.
func localHostsOnly(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if host := (&url.URL{Host: r.Host}).Hostname(); !strings.EqualFold(host, "localhost") && !net.ParseIP(host).IsLoopback() {
			http.Error(w, "with no --access-file, this server answers only to localhost or a loopback address", http.StatusMisdirectedRequest)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// httpErrors takes what net/http would print, in the log's own format.
type httpErrors struct{ log logrus.FieldLogger }

func (e httpErrors) Write(line []byte) (int, error) {
	if text := strings.TrimSpace(string(line)); strings.Contains(text, "TLS handshake error") {
		e.log.Debug(text) // Any stranger can cause one.
	} else {
		e.log.Warn(text)
	}
	return len(line), nil
}
