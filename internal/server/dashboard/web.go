// Package dashboard is the dashboard: a page that is embedded in the binary, and a
// WebSocket over which the page makes calls to the gRPC server. It knows
// nothing of etcd or of grants, so it can show and do only what gRPC would.
package dashboard

import (
	"embed"
	"net/http"
	"sync"

	"google.golang.org/grpc"
)

//go:embed index.html assets
var files embed.FS

// policy lets the page load only its own files, and keeps any script from turning text into markup.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

// Dashboard serves the page. A socket lasts until its page leaves, or its request's context ends.
type Dashboard struct {
	connect func(*http.Request) (*grpc.ClientConn, error)
	guarded bool
	// open is held for reading by each socket, since an HTTP server does not wait for those.
	open sync.RWMutex
}

// New takes what connects to the gRPC server on behalf of a request's sender. guarded is set if that server knows its callers.
func New(connect func(*http.Request) (*grpc.ClientConn, error), guarded bool) *Dashboard {
	return &Dashboard{connect: connect, guarded: guarded}
}

// Mount adds the dashboard's routes.
func (d *Dashboard) Mount(mux *http.ServeMux) {
	mux.HandleFunc("GET /{$}", serveFile)
	mux.HandleFunc("GET /assets/{file}", serveFile)
	mux.HandleFunc("GET /calls", d.serveSocket)
}

// Close refuses new sockets, and waits for the others. It is called once, after their contexts have ended.
func (d *Dashboard) Close() { d.open.Lock() }

// serveFile answers anyone: the files hold no data, and one of them is the form for signing in.
func serveFile(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", policy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("Cache-Control", "no-cache")
	http.FileServerFS(files).ServeHTTP(w, r)
}
