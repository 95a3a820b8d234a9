package conformance

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"testing"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestNoWriteIsSentWithoutAPermit(t *testing.T) {
	eachWay(t, func(s site) {
		made := s.create(te.ConfigMap("a", "1"))
		ctx := cluster.WithPermit(s.Context(), s.Context(), func(context.Context) (cluster.Grant, error) {
			return cluster.Grant{}, errors.New("the lease is lost")
		})
		stopped := cluster.Fault{Reason: ac.ReasonCancelled, Message: "the lease is lost", Transient: true}
		s.fails("the apply", errorOf(s.conn.Apply(ctx, s.request(te.ConfigMap("b", "1")))), stopped)
		s.fails("the delete", errorOf(s.conn.Delete(ctx, made)), stopped)
		refused := cluster.Fault{Reason: ac.ReasonInternal, Message: "no permit"}
		s.fails("an apply that has none", errorOf(s.conn.Apply(s.T.Context(), s.request(te.ConfigMap("b", "1")))), refused)
		s.fails("a delete that has none", errorOf(s.conn.Delete(s.T.Context(), made)), refused)
		s.equal("the number of writes, with the create", len(s.writes()), 1)

		// Reads and dry runs change nothing, and so need none.
		made.DryRun = true
		s.equal("the dry run", must(s.conn.Delete(s.T.Context(), made))(s).Outcome, cluster.Going)
		s.equal("the value", dataOf(s.decode(must(s.conn.Get(ctx, made.Ref))(s))), "1")
	})
}

func TestTheAPIServerIsToldToGiveUpWhenTheGrantEnds(t *testing.T) {
	eachWay(t, func(s site) {
		const granted = requestTimeout / 2
		end := time.Now().Add(granted)
		ctx := cluster.WithPermit(s.Context(), s.Context(), func(context.Context) (cluster.Grant, error) {
			return cluster.Grant{StartBy: end, EndBy: end}, nil
		})
		must(s.conn.Apply(ctx, s.request(te.ConfigMap("a", "1"))))(s)
		query := must(url.ParseQuery(s.writes()[0].Query))(s)
		if timeout := must(time.ParseDuration(query.Get("timeout")))(s); timeout > granted {
			s.Errorf("the write has the timeout %v, and its grant only %v", timeout, granted)
		}
	})
}

func TestAWriteInFlightIsReportedAfterItsPermitIsWithdrawn(t *testing.T) {
	eachWay(t, func(s site) {
		wanted, withdraw := context.WithCancel(s.Context())
		defer withdraw()
		s.relay.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
			if r.Method == http.MethodPatch {
				withdraw()
			}
			next.ServeHTTP(w, r)
		})
		ctx := cluster.WithPermit(s.Context(), wanted, func(context.Context) (cluster.Grant, error) { return cluster.Grant{}, nil })
		s.equal("the outcome", must(s.conn.Apply(ctx, s.request(te.ConfigMap("a", "1"))))(s).Outcome, cluster.Created)

		next := errorOf(s.conn.Apply(ctx, s.request(te.ConfigMap("b", "1"))))
		s.fails("the next apply", next, cluster.Fault{Reason: ac.ReasonCancelled, Transient: true})
		s.equal("the number of writes", len(s.writes()), 1)
	})
}

func TestAWriteThatIsAbandonedInFlightIsUnsure(t *testing.T) {
	eachWay(t, func(s site) {
		ctx, abandon := context.WithCancel(s.Context())
		defer abandon()
		hungUp := make(chan struct{})
		s.relay.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
			if r.Method != http.MethodPatch {
				next.ServeHTTP(w, r)
				return
			}
			abandon()
			<-r.Context().Done()
			close(hungUp)
		})
		err := errorOf(s.conn.Apply(ctx, s.request(te.ConfigMap("a", "1"))))
		if fault, ok := errors.AsType[*cluster.Fault](err); !ok || !fault.Unsure || !fault.Transient {
			s.Fatalf("got %#v, want a fault that is transient and unsure", err)
		}
		select {
		case <-hungUp:
		case <-time.After(requestTimeout / 2):
			s.Error("the request to the API server was left to time out")
		}
	})
}
