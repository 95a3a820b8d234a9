package kube

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/client-go/rest"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/clustertest"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/pause"
)

// network is a cluster in memory, for tests in virtual time. It has one ConfigMap, which never changes.
type network struct {
	*testing.T
	direct *Direct

	mu        sync.Mutex
	intercept route
	requests  []*http.Request
	// sightings are those of [network.watch].
	sightings []cluster.Sighting
}

// route answers a request. With two nils it leaves that to the cluster.
type route func(*http.Request) (*http.Response, error)

func inVirtualTime(t *testing.T, name string, test func(*network)) {
	t.Run(name, func(t *testing.T) {
		synctest.Test(t, func(t *testing.T) {
			d, err := NewDirect(&rest.Config{Host: "http://127.0.0.1"}, 30*time.Second)
			if err != nil {
				t.Fatal(err)
			}
			n := &network{T: t, direct: d}
			d.Send = n.send
			defer d.Close()
			test(n)
		})
	})
}

func (n *network) route(r route) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.intercept, n.requests = r, nil
}

func (n *network) send(_ *http.Client, r *http.Request) (*http.Response, error) {
	n.mu.Lock()
	n.requests = append(n.requests, r)
	intercept := n.intercept
	n.mu.Unlock()
	if intercept != nil {
		if resp, err := intercept(r); resp != nil || err != nil {
			return resp, err
		}
	}
	switch {
	case r.URL.Path == "/api/v1":
		return reply(http.StatusOK, `{"resources":[{"name":"configmaps","kind":"ConfigMap","namespaced":true}]}`), nil
	case isWatch(r):
		return openWatch(r, lifeOf(r), "", io.EOF), nil
	}
	return reply(http.StatusOK, `{"metadata":{"resourceVersion":"1"},"items":[{"metadata":{"namespace":"shop","name":"a"}}]}`), nil
}

func isWatch(r *http.Request) bool { return r.URL.Query().Has("watch") }

func lifeOf(watch *http.Request) time.Duration {
	life, _ := time.ParseDuration(watch.URL.Query().Get("timeoutSeconds") + "s")
	return life
}

func reply(code int, body string) *http.Response {
	return &http.Response{StatusCode: code, Header: http.Header{}, Body: io.NopCloser(strings.NewReader(body))}
}

// ownReply is an error that the API server itself sends.
func ownReply(code int, body string) *http.Response {
	resp := reply(code, body)
	resp.Header.Set("Audit-Id", "1")
	return resp
}

func statusSaying(message string) string {
	return fmt.Sprintf(`{"kind":"Status","message":%q}`, message)
}

// openWatch sends events, and ends after its life or with its request.
func openWatch(r *http.Request, life time.Duration, events string, end error) *http.Response {
	resp := reply(http.StatusOK, "")
	resp.Body = io.NopCloser(io.MultiReader(strings.NewReader(events), readerFunc(func([]byte) (int, error) {
		if err := pause.For(r.Context(), life); err != nil {
			return 0, err
		}
		return 0, end
	})))
	return resp
}

func silence(r *http.Request) (*http.Response, error) {
	<-r.Context().Done()
	return nil, r.Context().Err()
}

func always(code int, body string) route {
	return func(*http.Request) (*http.Response, error) { return reply(code, body), nil }
}

// watch follows the ConfigMap, and any more subjects, until the connection is closed.
func (n *network) watch(subjects ...cluster.Subject) {
	subjects = append(subjects, cluster.Subject{Ref: cluster.Ref{Identity: manifest.Identity{Kind: "ConfigMap", Namespace: "shop", Name: "a"}, Version: "v1"}})
	go func() {
		for sightings := range n.direct.Watch(context.WithoutCancel(n.Context()), subjects) {
			n.mu.Lock()
			n.sightings = append(n.sightings, sightings...)
			n.mu.Unlock()
		}
	}()
	synctest.Wait()
}

// during returns what a stretch of time brings.
func (n *network) during(d time.Duration) ([]cluster.Sighting, []*http.Request) {
	n.mu.Lock()
	n.sightings, n.requests = nil, nil
	n.mu.Unlock()
	time.Sleep(d)
	synctest.Wait()
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.sightings, n.requests
}

func (n *network) recovers() {
	n.Helper()
	n.route(nil)
	if seen, _ := n.during(45 * time.Second); len(seen) == 0 || len(seen[len(seen)-1].Objects) != 1 {
		n.Errorf("the cluster's return was told as %+v", seen)
	}
}

func (n *network) outcome(method string) string {
	_, err := n.direct.do(clustertest.Permitted(n.Context()), request{method: method, path: "/apis/g/v1/things/a"})
	if err == nil {
		return "success"
	}
	return summary(asFault(err))
}

func TestAWatchOnAClusterThatHasDiedInSilenceSaysSoWithinAMinute(t *testing.T) {
	for name, dead := range map[string]route{
		"nothing answers":        silence,
		"a load balancer does":   always(http.StatusServiceUnavailable, "<html>"),
		"connections are denied": func(*http.Request) (*http.Response, error) { return nil, errNoRoute },
	} {
		for _, alive := range []time.Duration{0, 29 * time.Second, 10 * time.Minute} {
			inVirtualTime(t, fmt.Sprint(name, " after ", alive), func(n *network) {
				n.watch()
				n.during(alive)
				n.route(dead)
				// A watch that happens to be renewed meanwhile times out, and that is then the last word.
				seen, _ := n.during(49 * time.Second)
				if len(seen) == 0 || seen[len(seen)-1].Fault == nil || seen[0].Fault == nil || seen[0].Fault.Reason != ac.ReasonUnreachable {
					n.Errorf("it was told as %+v", seen)
				}
				n.recovers()
			})
		}
	}
}

func TestASilentClusterWasLastSeenAtItsLastAnswer(t *testing.T) {
	for name, dead := range map[string]route{"nothing answers": silence, "a load balancer does": always(http.StatusBadGateway, "")} {
		inVirtualTime(t, name, func(n *network) {
			n.watch()
			answered := time.Now()
			n.during(10 * time.Second)
			n.route(dead)
			if seen, _ := n.during(time.Minute); len(seen) == 0 || !seen[0].LastSeen.Equal(answered) {
				n.Errorf("it last answered at %v, and that was told as %+v", answered, seen)
			}
		})
	}
}

func TestAQuietClusterCostsOneProbeForAllItsWatches(t *testing.T) {
	for name, code := range map[string]int{"answered": http.StatusOK, "throttled": http.StatusTooManyRequests, "denied": http.StatusForbidden} {
		inVirtualTime(t, name, func(n *network) {
			const watches = 10
			var more []cluster.Subject
			for i := range watches - 1 {
				more = append(more, cluster.Subject{Ref: cluster.Ref{Identity: manifest.Identity{Kind: "ConfigMap", Name: fmt.Sprint(i)}, Version: "v1"}, Unlabelled: true})
			}
			n.watch(more...)
			n.route(func(r *http.Request) (*http.Response, error) {
				if r.URL.Path == "/api" {
					return ownReply(code, "{}"), nil
				}
				return nil, nil
			})
			seen, requests := n.during(time.Hour)
			probes, renewals := 0, 0
			for _, r := range requests {
				switch {
				case r.URL.Path == "/api":
					probes++
				case isWatch(r):
					renewals++
				default:
					n.Errorf("it asked for %s", r.URL)
				}
			}
			// Each watch is renewed every two or three minutes, in case that one alone is dead.
			if len(seen) > 0 || probes > 144 || renewals < 19*watches || renewals > 31*watches {
				n.Errorf("an hour brought %d probes, %d new watches and the sightings %+v", probes, renewals, seen)
			}
		})
	}
	inVirtualTime(t, "unwatched", func(n *network) {
		n.outcome(http.MethodGet)
		if _, requests := n.during(time.Hour); len(requests) > 0 {
			n.Errorf("there were %d requests", len(requests))
		}
	})
}

func TestCredentialsWithNoAuthorityGetATransportThatPings(t *testing.T) {
	client, err := newClient(&rest.Config{Host: "https://127.0.0.1", BearerToken: "t"})
	if err != nil {
		t.Fatal(err)
	}
	transport := client.Transport
	for {
		wrapper, ok := transport.(utilnet.RoundTripperWrapper)
		if !ok {
			break
		}
		transport = wrapper.WrappedRoundTripper()
	}
	// client-go turns pings on wherever it sets HTTP/2 up.
	if own, ok := transport.(*http.Transport); !ok || transport == http.DefaultTransport || own.TLSNextProto["h2"] == nil {
		t.Errorf("the transport is %#v", transport)
	}
}

func TestAProxyThatEndsWatchesIsTriedEverMoreSlowly(t *testing.T) {
	for name, tt := range map[string]struct {
		events string
		end    error
	}{
		"in good order":        {"", io.EOF},
		"with a reset":         {"", errors.New("reset")},
		"with an error":        {`{"type":"ERROR","object":{}}`, io.EOF},
		"with an old bookmark": {`{"type":"BOOKMARK","object":{"metadata":{"resourceVersion":"1"}}}`, io.EOF},
	} {
		inVirtualTime(t, name, func(n *network) {
			n.route(func(r *http.Request) (*http.Response, error) {
				if isWatch(r) {
					return openWatch(r, time.Millisecond, tt.events, tt.end), nil
				}
				return nil, nil
			})
			n.watch()
			if seen, requests := n.during(10 * time.Second); len(requests) > 16 || len(seen) == 0 || seen[len(seen)-1].Fault == nil {
				n.Errorf("the first ten seconds brought %d requests, and %+v", len(requests), seen)
			}
			// The objects stay Unknown, and do not flap with each attempt.
			if seen, requests := n.during(5 * time.Minute); len(requests) > 120 || len(seen) > 0 {
				n.Errorf("five more minutes brought %d requests, and %+v", len(requests), seen)
			}
			n.recovers()
		})
	}
	for _, life := range []time.Duration{time.Second, 5 * time.Second, time.Minute} {
		inVirtualTime(t, fmt.Sprint("after ", life), func(n *network) {
			n.route(func(r *http.Request) (*http.Response, error) {
				if isWatch(r) {
					return openWatch(r, life, "", io.EOF), nil
				}
				return nil, nil
			})
			n.watch()
			if seen, requests := n.during(5 * time.Minute); len(requests) > 155 || len(seen) > 0 {
				n.Errorf("watches that miss nothing brought %d requests, and %+v", len(requests), seen)
			}
		})
	}
}

func TestWatchesWorkThroughAProxyThatHoldsHeadersBack(t *testing.T) {
	// It passes nothing on until the server ends the watch, or it gives up itself.
	holding := func(patience time.Duration, dead *atomic.Bool) route {
		return func(r *http.Request) (*http.Response, error) {
			if !isWatch(r) {
				return nil, nil
			}
			life := lifeOf(r)
			if err := pause.For(r.Context(), min(life, patience)); err != nil {
				return nil, err
			}
			if dead.Load() {
				return silence(r)
			}
			if life > patience {
				return nil, errors.New("reset")
			}
			return reply(http.StatusOK, ""), nil
		}
	}
	for patience, budget := range map[time.Duration]int{time.Hour: 180, time.Minute: 300} {
		inVirtualTime(t, fmt.Sprint("for ", patience), func(n *network) {
			var dead atomic.Bool
			n.route(holding(patience, &dead))
			n.watch()
			if seen, _ := n.during(35 * time.Second); len(seen) == 0 || len(seen[len(seen)-1].Objects) != 1 {
				n.Fatalf("it began with %+v", seen)
			}
			seen, requests := n.during(time.Hour)
			if len(requests) > budget || slices.ContainsFunc(seen, func(s cluster.Sighting) bool { return s.Fault != nil }) {
				n.Errorf("an hour brought %d requests, and %+v", len(requests), seen)
			}
			dead.Store(true)
			n.route(silence)
			if seen, _ := n.during(49 * time.Second); len(seen) == 0 || seen[len(seen)-1].Fault == nil {
				n.Errorf("the cluster's death was told as %+v", seen)
			}
		})
	}
	inVirtualTime(t, "but one that only hangs shows nothing", func(n *network) {
		n.route(func(r *http.Request) (*http.Response, error) {
			if isWatch(r) {
				return silence(r)
			}
			return nil, nil
		})
		n.watch()
		if seen, _ := n.during(time.Hour); len(seen) == 0 || slices.ContainsFunc(seen, func(s cluster.Sighting) bool { return s.Fault == nil }) {
			n.Errorf("it was told as %+v", seen)
		}
		n.recovers()
	})
}

func TestOnlyAProxyThatHasLostTheServerMakesAClusterUnreachable(t *testing.T) {
	const dead = "Unreachable transient"
	for name, tt := range map[string]struct {
		code int
		body string
		// own is set for an answer of the API server's, and whole if every path gets it.
		own, whole bool
		want       string
	}{
		"502":                       {502, "<html>", false, true, dead},
		"503":                       {503, "no healthy upstream", false, true, dead},
		"504":                       {504, "", false, true, dead},
		"a CDN's code":              {522, `{"error":"timeout"}`, false, true, dead},
		"a tunnel that is down":     {500, "lost connection to cluster", false, true, dead},
		"a proxy's Status":          {503, statusSaying("error trying to reach service: cluster agent disconnected"), false, true, dead},
		"one slow request":          {504, "<html>", false, false, "Timeout transient"},
		"a broken aggregated API":   {503, "service unavailable", true, false, "ServerError transient"},
		"that, with no header":      {503, "service unavailable", false, false, "ServerError transient"},
		"one that is being dialled": {503, statusSaying("error trying to reach service: dial tcp"), false, false, "ServerError transient"},
		"the server's own timeout":  {504, statusSaying("Timeout"), true, true, "Timeout transient"},
		"a server that is not well": {503, "not now", true, true, "ServerError transient"},
	} {
		inVirtualTime(t, name, func(n *network) {
			n.route(func(r *http.Request) (*http.Response, error) {
				switch {
				case r.URL.Path == "/api" && !tt.whole:
					return nil, nil
				case tt.own:
					return ownReply(tt.code, tt.body), nil
				}
				return reply(tt.code, tt.body), nil
			})
			if read, write := n.outcome(http.MethodGet), n.outcome(http.MethodPatch); read != tt.want || write != tt.want+" unsure" {
				n.Errorf("a read gave %q and a write %q, want %q, and unsure for the write", read, write, tt.want)
			}
		})
	}
}

func TestRefusalsAfterAnOutageAreOutwaitedForALimitedTime(t *testing.T) {
	const starting = "Unauthorized transient for a while"
	// Only the object is denied, as by an authorization webhook that is not up yet.
	denying := func(r *http.Request) (*http.Response, error) {
		if strings.HasPrefix(r.URL.Path, "/apis/") {
			return ownReply(http.StatusForbidden, statusSaying(`things is forbidden: User "a" cannot get resource "things"`)), nil
		}
		return nil, nil
	}
	outage := func(n *network, then route) {
		n.route(always(http.StatusBadGateway, ""))
		n.outcome(http.MethodGet)
		n.route(then)
	}
	expect := func(n *network, want string) {
		n.Helper()
		if got := n.outcome(http.MethodGet); got != want {
			n.Errorf("got %q, want %q", got, want)
		}
	}
	inVirtualTime(t, "a denial", func(n *network) {
		outage(n, denying)
		expect(n, starting)
		time.Sleep(returnDoubt)
		expect(n, "Denied")
		// These credentials are now known to be limited, and need not wait again.
		outage(n, denying)
		expect(n, "Denied")
	})
	for _, body := range []string{"<html>", statusSaying("access denied")} {
		inVirtualTime(t, "a proxy denies everything with "+body, func(n *network) {
			n.route(always(http.StatusForbidden, body))
			expect(n, starting)
		})
	}
	inVirtualTime(t, "a token", func(n *network) {
		outage(n, always(http.StatusUnauthorized, ""))
		for _, want := range []time.Duration{2 * time.Minute, 30 * time.Second} {
			if got := asFault(n.direct.Ping(n.Context())).RetryFor; got != want {
				n.Errorf("it is retried for %v, want %v", got, want)
			}
			time.Sleep(2 * time.Minute)
		}
	})
}

func TestAListWhoseTokenExpiresIsReadInOnePiece(t *testing.T) {
	expiring := func(r *http.Request) (*http.Response, error) {
		switch query := r.URL.Query(); {
		case query.Has("continue"):
			return ownReply(http.StatusGone, statusSaying("The provided continue parameter is too old")), nil
		case query.Has("limit"):
			return reply(http.StatusOK, `{"metadata":{"continue":"x"},"items":[{"metadata":{"name":"old","deletionTimestamp":"2026-01-01T00:00:00Z"}}]}`), nil
		}
		return nil, nil
	}
	kind := cluster.PodKind.GroupVersion().WithKind("ConfigMap")
	inVirtualTime(t, "for a lookup", func(n *network) {
		n.route(expiring)
		if list, err := n.direct.List(n.Context(), cluster.ListRequest{Kind: kind}); !strings.Contains(string(list), `"a"`) || strings.Contains(string(list), "old") {
			n.Errorf("got %s, %v", list, err)
		}
	})
	inVirtualTime(t, "for a watch", func(n *network) {
		n.route(expiring)
		n.watch()
		if len(n.sightings) != 1 || len(n.sightings[0].Objects) != 1 {
			n.Errorf("got %+v", n.sightings)
		}
	})
	inVirtualTime(t, "for a namespace's occupants", func(n *network) {
		n.route(expiring)
		r, _ := n.direct.discovery.find(n.Context(), kind)
		if occupant, err := n.direct.firstOccupant(n.Context(), r, "shop"); occupant != "ConfigMap shop/a" {
			n.Errorf("got %q, %v", occupant, err)
		}
	})
	inVirtualTime(t, "or else retried for a while", func(n *network) {
		n.route(always(http.StatusGone, ""))
		if got := n.outcome(http.MethodGet); got != "ServerError transient for a while" {
			n.Errorf("got %s", got)
		}
	})
}
