package testenv

import (
	"bytes"
	"io"
	"net/http"
	"slices"
)

// Request is one request that reached a [Relay].
type Request struct {
	Method, Path, Query string
	Body                []byte
	// Code is the status that the caller was sent, or 0 while there is none.
	Code int
}

// IsWrite reports whether the request's method is one that changes objects.
func (r Request) IsWrite() bool {
	return slices.Contains([]string{http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete}, r.Method)
}

// Interceptor handles a request in a [Relay]'s place; next forwards to the API
// server. The body is already in memory, so a request can be delivered after
// its caller has gone:
//
//	<-r.Context().Done()
//	next.ServeHTTP(httptest.NewRecorder(), r.WithContext(t.Context()))
type Interceptor func(w http.ResponseWriter, r *http.Request, next http.Handler)

// Intercept sends every later request through f. Nil restores plain forwarding.
func (r *Relay) Intercept(f Interceptor) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.intercept = f
}

// Requests returns the requests so far, answered or not, in the order of their arrival.
func (r *Relay) Requests() []Request {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.requests)
}

func (r *Relay) handle(w http.ResponseWriter, req *http.Request) {
	body, err := io.ReadAll(req.Body)
	if err != nil {
		panic(http.ErrAbortHandler) // The caller left before its request had arrived.
	}
	// GetBody lets the transport send it again if the API server closes the connection.
	req.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(body)), nil }
	req.Body = io.NopCloser(bytes.NewReader(body))

	r.mu.Lock()
	if r.closed {
		r.mu.Unlock()
		panic(http.ErrAbortHandler)
	}
	r.handlers.Add(1)
	defer r.handlers.Done()
	w = &codeRecorder{ResponseWriter: w, relay: r, index: len(r.requests)}
	r.requests = append(r.requests, Request{Method: req.Method, Path: req.URL.Path, Query: req.URL.RawQuery, Body: body})
	intercept := r.intercept
	r.mu.Unlock()

	if intercept == nil {
		r.proxy.ServeHTTP(w, req)
		return
	}
	intercept(w, req, r.proxy)
}

// codeRecorder notes a response's status before the caller can see it.
type codeRecorder struct {
	http.ResponseWriter
	relay *Relay
	index int // into relay.requests
}

func (c *codeRecorder) WriteHeader(code int) {
	c.record(code)
	c.ResponseWriter.WriteHeader(code)
}

func (c *codeRecorder) Write(p []byte) (int, error) {
	c.record(http.StatusOK)
	return c.ResponseWriter.Write(p)
}

// Unwrap lets [http.ResponseController] flush.
func (c *codeRecorder) Unwrap() http.ResponseWriter { return c.ResponseWriter }

func (c *codeRecorder) record(code int) {
	c.relay.mu.Lock()
	defer c.relay.mu.Unlock()
	if request := &c.relay.requests[c.index]; request.Code == 0 {
		request.Code = code
	}
}
