package dashboard

import (
	"context"
	"encoding/json"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"
	"google.golang.org/grpc"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/internal/pause"
)

const (
	// heartbeat lets a page tell a quiet server from a lost one. assets/socket.js waits for three.
	heartbeat = 2 * time.Second
	// writeTimeout drops a page that has stopped reading.
	writeTimeout = 30 * time.Second

	// What a stranger can make the server hold. A page has ten calls at most, and some that are ending.
	maxOrderBytes = 16 << 10
	maxCalls      = 32
)

// socket carries all of one page's calls. With a request for each, a few tabs would
// use up the six connections that a browser opens to a server without TLS.
type socket struct {
	rpc *grpc.ClientConn
	// viewOnly is set if the page may be another site's, which has pointed its own name at this server.
	viewOnly bool

	writing sync.Mutex
	ws      *websocket.Conn

	mu    sync.Mutex
	calls map[int64]context.CancelFunc
}

func (d *Dashboard) serveSocket(w http.ResponseWriter, r *http.Request) {
	if !d.open.TryRLock() {
		http.Error(w, "the server is shutting down", http.StatusServiceUnavailable)
		return
	}
	defer d.open.RUnlock()
	rpc, err := d.connect(r)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	defer rpc.Close()
	// The upgrader refuses another site's page, for which the browser would show the same client certificate.
	// On a slow link, a large fleet's statuses would keep the heartbeat waiting unless they were compressed.
	ws, err := (&websocket.Upgrader{EnableCompression: true}).Upgrade(w, r, nil)
	if err != nil {
		return // It has answered.
	}
	defer ws.Close()
	ws.SetReadLimit(maxOrderBytes)
	(&socket{rpc: rpc, viewOnly: !d.guarded && r.TLS == nil && !isAddress(r.Host), ws: ws, calls: map[int64]context.CancelFunc{}}).serve(r.Context())
}

// isAddress reports whether a host is one that no name server has a say in.
func isAddress(host string) bool {
	host = (&url.URL{Host: host}).Hostname()
	return strings.EqualFold(host, "localhost") || net.ParseIP(host) != nil
}

func (s *socket) serve(ctx context.Context) {
	var running sync.WaitGroup
	defer running.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	context.AfterFunc(ctx, func() { s.ws.Close() })
	running.Go(func() {
		defer cancel()
		for s.write(answer{}) == nil && pause.For(ctx, heartbeat) == nil {
			continue
		}
	})
	for {
		var o order
		if err := s.ws.ReadJSON(&o); err != nil {
			s.hangUp("an order must be JSON: {id, method, token, request}")
			return
		}
		if o.Method == "" {
			s.cancel(o.ID)
			continue
		}
		ctx, ok := s.begin(ctx, o.ID)
		if !ok {
			s.hangUp("too many calls at once, or two with one id")
			return
		}
		running.Go(func() {
			ended := status.Convert(s.call(ctx, o, func(message json.RawMessage) error { return s.write(answer{ID: o.ID, Message: message}) }))
			_ = s.write(answer{ID: o.ID, Code: ended.Code().String(), Error: ended.Message()}) // If this fails, so does the next heartbeat.
			s.end(o.ID)
		})
	}
}

func (s *socket) begin(ctx context.Context, id int64) (context.Context, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.calls[id] != nil || len(s.calls) == maxCalls {
		return nil, false
	}
	ctx, s.calls[id] = context.WithCancel(ctx)
	return ctx, true
}

// cancel leaves the call in the count until it has ended, or a page that does not read could pile them up.
func (s *socket) cancel(id int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if cancel := s.calls[id]; cancel != nil {
		cancel()
	}
}

func (s *socket) end(id int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.calls[id]()
	delete(s.calls, id)
}

func (s *socket) write(a answer) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	if err := s.ws.SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
		return err
	}
	return s.ws.WriteJSON(a)
}

// hangUp says why, if anyone is still there.
func (s *socket) hangUp(why string) {
	_ = s.ws.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.ClosePolicyViolation, why), time.Now().Add(time.Second))
}
