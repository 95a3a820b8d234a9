package conformance

import (
	"context"
	"maps"
	"net/http"
	"reflect"
	"slices"
	"testing"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

var anyObject = te.ConfigMap("any", "1")

// methods calls each method of [cluster.Conn], for the tests of what they all have in common.
var methods = map[string]func(context.Context, site) error{
	"Ping": func(ctx context.Context, s site) error { return s.conn.Ping(ctx) },
	"Namespaced": func(ctx context.Context, s site) error {
		return errorOf(s.conn.Namespaced(ctx, s.ref(anyObject).GroupVersionKind()))
	},
	"Apply": func(ctx context.Context, s site) error { return errorOf(s.conn.Apply(ctx, s.request(anyObject))) },
	"Delete": func(ctx context.Context, s site) error {
		return errorOf(s.conn.Delete(ctx, cluster.DeleteRequest{Ref: s.ref(anyObject), Claim: claim("shop")}))
	},
	"Get": func(ctx context.Context, s site) error { return errorOf(s.conn.Get(ctx, s.ref(anyObject))) },
	"List": func(ctx context.Context, s site) error {
		return errorOf(s.conn.List(ctx, cluster.ListRequest{Kind: s.ref(anyObject).GroupVersionKind(), Namespace: s.ns}))
	},
	"Capabilities": func(ctx context.Context, s site) error { return errorOf(s.conn.Capabilities(ctx)) },
	"Logs": func(ctx context.Context, s site) error {
		return errorOf(s.conn.Logs(ctx, cluster.LogRequest{Namespace: s.ns, Pod: s.finishedPod(), Container: "main", Tail: 1}))
	},
	"Watch": func(ctx context.Context, s site) error {
		for sightings, err := range s.conn.Watch(ctx, []cluster.Subject{{Ref: s.ref(anyObject)}}) {
			if err == nil && sightings[0].Fault != nil {
				return sightings[0].Fault
			}
			return err
		}
		s.Error("the watch ended without an error")
		return nil
	},
}

func errorOf[T any](_ T, err error) error { return err }

func TestTheSuiteCallsEveryMethod(t *testing.T) {
	var want []string
	for method := range reflect.TypeFor[cluster.Conn]().Methods() {
		// One without a context asks the cluster nothing, and cannot fail.
		if method.Type.NumIn() > 0 {
			want = append(want, method.Name)
		}
	}
	if got := slices.Sorted(maps.Keys(methods)); !slices.Equal(got, want) {
		t.Errorf("the suite calls %v, and a Conn has %v", got, want)
	}
}

func TestAnEndpointIsKnownWhileTheClusterIsDown(t *testing.T) {
	eachWay(t, func(s site) {
		before := s.conn.Endpoint()
		s.relay.Down()
		if got := s.conn.Endpoint(); got == "" || got != before {
			s.Errorf("it is %q, and was %q", got, before)
		}
	})
}

func (s site) everyMethodFails(want cluster.Fault) {
	s.Helper()
	for name, call := range methods {
		s.fails(name, call(s.Context(), s), want)
	}
}

func TestEveryMethodFailsWhileTheClusterIsDownAndWorksWhenItReturns(t *testing.T) {
	eachWay(t, func(s site) {
		s.relay.Down()
		s.everyMethodFails(cluster.Fault{Reason: ac.ReasonUnreachable, Message: "connection refused", Transient: true})
		s.relay.Up()
		for name, call := range methods {
			// A watch keeps its fault until its next attempt.
			te.Eventually(s, name, func() error { return call(s.Context(), s) })
		}
	})
}

func TestEveryMethodPassesOnThePauseThatTheServerAsksFor(t *testing.T) {
	eachWay(t, func(s site) {
		s.refuse("", http.StatusTooManyRequests, http.Header{"Retry-After": {"7"}})
		s.everyMethodFails(cluster.Fault{Reason: ac.ReasonThrottled, Message: refusal, Transient: true, RetryAfter: 7 * time.Second})
	})
}

func TestEveryMethodTakesRefusedCredentialsForTransientForAWhile(t *testing.T) {
	eachWay(t, func(s site) {
		s.refuse("", http.StatusUnauthorized, nil)
		s.everyMethodFails(cluster.Fault{Reason: ac.ReasonUnauthorized, Message: "credentials", Transient: true, RetryFor: 30 * time.Second})
	})
}
