package cluster

import (
	"context"
	"errors"
	"net/http/httptrace"
	"sync/atomic"
	"testing"

	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestAWriteWhosePermitEndsWhileItConnectsIsNotSent(t *testing.T) {
	s := newServer(t)
	live := s.apply(te.ConfigMap("old", "1"))
	_, old := s.parse(te.ConfigMap("old", "1"))
	u, fresh := s.parse(te.ConfigMap("new", "1"))

	var lost atomic.Bool
	ctx := httptrace.WithClientTrace(s.Context(), &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { lost.Store(true) }})
	ctx = WithPermit(ctx, ctx, func(context.Context) (Grant, error) {
		if lost.Load() {
			return Grant{}, errors.New("the lease is lost")
		}
		return Grant{}, nil
	})
	_, applying := fresh.serverSideApply(ctx, u, forced)
	lost.Store(false)
	_, deleting := old.remove(ctx, live, "Background")

	for _, err := range []error{applying, deleting} {
		if err == nil || AsFault(err).Unsure {
			t.Errorf("got %v, want a sure refusal", err)
		}
	}
	if s.kube.Get("ConfigMap", "new") != nil || s.kube.Get("ConfigMap", "old") == nil {
		t.Error("a write took effect")
	}
}
