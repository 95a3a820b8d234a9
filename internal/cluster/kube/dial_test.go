package kube

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"k8s.io/client-go/rest"

	"github.com/mcsync/mcsync/internal/cluster"
)

func TestRequestsThatComeTogetherShareOneHandshake(t *testing.T) {
	var connections atomic.Int64
	var arrived sync.WaitGroup
	arrived.Add(cluster.Share)
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		// None is answered until all are in flight.
		arrived.Done()
		arrived.Wait()
	}))
	server.EnableHTTP2 = true
	server.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			connections.Add(1)
		}
	}
	server.StartTLS()
	defer server.Close()
	d, err := NewDirect(&rest.Config{Host: server.URL, TLSClientConfig: rest.TLSClientConfig{Insecure: true}}, time.Minute)
	if err != nil {
		t.Fatal(err)
	}
	defer d.Close()

	var requests sync.WaitGroup
	for range cluster.Share {
		requests.Go(func() {
			if err := d.Ping(t.Context()); err != nil {
				t.Error(err)
			}
		})
	}
	if requests.Wait(); connections.Load() != 1 {
		t.Errorf("%d requests made %d connections, want 1", cluster.Share, connections.Load())
	}
}

// unanswered is a transport that takes a minute to find no connection.
type unanswered struct{ dials atomic.Int64 }

var errNoRoute = errors.New("no route")

func (u *unanswered) RoundTrip(req *http.Request) (*http.Response, error) {
	u.dials.Add(1)
	select {
	case <-time.After(time.Minute):
		return nil, errNoRoute
	case <-req.Context().Done():
		return nil, req.Context().Err()
	}
}

func TestRequestsShareAFailureToConnectButNotATimeout(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		host := &unanswered{}
		transport := &oneDial{next: host}
		var requests sync.WaitGroup
		send := func(patience time.Duration, want error) {
			requests.Go(func() {
				ctx, cancel := context.WithTimeout(t.Context(), patience)
				defer cancel()
				_, err := transport.RoundTrip(httptest.NewRequestWithContext(ctx, http.MethodGet, "/", nil)) //nolint:bodyclose // There is no answer.
				if !errors.Is(err, want) {
					t.Errorf("with %v to wait: got %v, want %v", patience, err, want)
				}
			})
			synctest.Wait()
		}
		send(2*time.Second, context.DeadlineExceeded)
		send(time.Second, context.DeadlineExceeded)
		for range 3 {
			send(time.Hour, errNoRoute)
		}
		if requests.Wait(); host.dials.Load() != 2 {
			t.Errorf("there were %d dials, want the first request's and one for the patient three", host.dials.Load())
		}
	})
}
