package kube

import (
	"bytes"
	"io"
	"net/http"
	"sync/atomic"

	"github.com/mcsync/mcsync/internal/cluster"
)

// guardBody asks for the permit again as a write's body leaves, since connecting
// may take longer than a lease, and so may a freeze. A server does nothing with
// part of a body. The function that it returns tells why the rest was withheld, if it was.
func guardBody(req *http.Request, r request) (withheld func() error) {
	var refusal atomic.Pointer[error]
	if r.changes() && len(r.body) > 0 {
		open := func() io.ReadCloser {
			rest := bytes.NewReader(r.body)
			return io.NopCloser(readerFunc(func(p []byte) (int, error) {
				if _, err := cluster.Permitted(req.Context()); err != nil && rest.Len() > 0 {
					refusal.Store(&err)
					return 0, err
				}
				return rest.Read(p)
			}))
		}
		req.Body, req.GetBody = open(), func() (io.ReadCloser, error) { return open(), nil }
	}
	return func() error {
		if err := refusal.Load(); err != nil {
			return *err
		}
		return nil
	}
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }
