package kube

import (
	"context"
	"errors"
	"net/http/httptrace"
	"sync/atomic"
	"testing"

	"github.com/mcsync/mcsync/internal/cluster"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestAWriteWhosePermitEndsWhileItConnectsIsNotSent(t *testing.T) {
	s := newServer(t)
	live := s.apply(te.ConfigMap("old", "1"))
	_, old := s.parse(te.ConfigMap("old", "1"))
	u, fresh := s.parse(te.ConfigMap("new", "1"))

	var lost atomic.Bool
	ctx := httptrace.WithClientTrace(s.Context(), &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { lost.Store(true) }})
	ctx = cluster.WithPermit(ctx, ctx, func(context.Context) (cluster.Grant, error) {
		if lost.Load() {
			return cluster.Grant{}, errors.New("the lease is lost")
		}
		return cluster.Grant{}, nil
	})
	_, applying := fresh.serverSideApply(ctx, u, forced)
	lost.Store(false)
	_, deleting := old.remove(ctx, live, "Background")

	for _, err := range []error{applying, deleting} {
		if err == nil || asFault(err).Unsure {
			t.Errorf("got %v, want a sure refusal", err)
		}
	}
	if s.kube.Get("ConfigMap", "new") != nil || s.kube.Get("ConfigMap", "old") == nil {
		t.Error("a write took effect")
	}
}
