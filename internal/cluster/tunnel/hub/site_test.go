package hub

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"go.etcd.io/etcd/api/v3/mvccpb"
	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/cluster"
)

// These tests play etcd's two watches, which may each lag, on a fake clock.

// serving returns a hub in its session, and the token that it has for every cluster.
func serving(t *testing.T) (*Hub, *atomic.Int64) {
	token := new(atomic.Int64)
	token.Store(1)
	h := New(Config{RequestTimeout: time.Second, Enrolment: func(string) Enrolment { return Enrolment{Token: token.Load()} }})
	h.session = &session{life: t.Context(), began: time.Now(), peers: &peers{hub: h, id: "this"}}
	return h, token
}

// recorded is the event of a record's write or, for the zero presence, of its deletion.
func recorded(p presence, revision int64) []*clientv3.Event {
	event := &clientv3.Event{Type: clientv3.EventTypeDelete, Kv: &mvccpb.KeyValue{Key: []byte(Key("edge")), ModRevision: revision}}
	if p != (presence{}) {
		event.Type, event.Kv.Value = clientv3.EventTypePut, p.put("edge").ValueBytes()
	}
	return []*clientv3.Event{event}
}

// Its reader would otherwise never turn to the kubeconfig that has taken the agent's place.
func TestAWatchEndsWhenItsClusterIsNoLongerPulled(t *testing.T) {
	for name, after := range map[string]time.Duration{"while the agent is expected": time.Second, "while it is offline": time.Hour} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				h, token := serving(t)
				h.see(recorded(presence{Instance: "a", Token: 1}, 2))
				time.AfterFunc(after, func() {
					token.Store(0)
					h.see(recorded(presence{}, 3))
					h.Recheck()
				})
				ctx, cancel := context.WithTimeout(t.Context(), after+time.Minute)
				defer cancel()
				for range h.Conn("edge").Watch(ctx, make([]cluster.Subject, 1)) {
					continue
				}
				if synctest.Wait(); ctx.Err() != nil || len(h.sites) > 0 {
					t.Errorf("the watch outlasted its cluster: %v; %d sites are left", ctx.Err() != nil, len(h.sites))
				}
			})
		})
	}
}

func TestAnOlderRecordThatComesLateEndsNoLink(t *testing.T) {
	h, token := serving(t)
	token.Store(4)
	s, record := h.site("edge"), presence{Instance: "a", Token: 4, Server: "this"}
	s.record(record, 6)
	l := h.newLine(h.session, 6, 4)
	s.local = l

	// The link under the token before has ended at another replica.
	h.see(recorded(presence{Instance: "a", Token: 1}, 5))
	h.see(recorded(record, 6))
	if err := context.Cause(l.life); err != nil {
		t.Fatalf("the link ended: %v", err)
	}
	h.see(recorded(presence{}, 7))
	if err := context.Cause(l.life); !errors.Is(err, errRevoked) {
		t.Errorf("after the cluster's removal it has %v", err)
	}
}

// A server that was killed finds its own earlier self on record, for as long as that one's lease lasts.
func TestARestartedServerWaitsForItsAgentsAndClaimsNoSightOfThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, _ := serving(t)
		began := time.Now()
		record := presence{Instance: "a", Token: 1, Server: "killed", Seen: began.Add(-24 * time.Hour).UTC()}
		expire := []*clientv3.Event{{Type: clientv3.EventTypeDelete, Kv: &mvccpb.KeyValue{Key: []byte(serverPrefix + "killed")}}}
		h.servers["killed"] = true
		h.see(recorded(record, 2))
		time.AfterFunc(5*time.Second, func() { h.see(expire) })
		err := h.Conn("edge").Ping(t.Context())
		if want := (Agent{LastSeenTime: record.Seen}).Absence(); err == nil || err.Error() != want || time.Since(began) != startGrace {
			t.Errorf("after %v it gave %v, want %s", time.Since(began), err, want)
		}

		// From now on a server on record is one that lives, and its death is news.
		h.mu.Lock()
		h.servers["killed"] = true
		h.settleAll()
		h.mu.Unlock()
		if err := h.Conn("edge").Ping(t.Context()); err == nil || !strings.Contains(err.Error(), "--peer-listen") {
			t.Errorf("got %v", err)
		}
		if h.see(expire); !h.Agent("edge").LastSeenTime.Equal(time.Now()) {
			t.Errorf("it was last seen at %v", h.Agent("edge").LastSeenTime)
		}
	})
}
