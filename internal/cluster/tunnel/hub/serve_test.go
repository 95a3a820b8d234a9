package hub

import (
	"context"
	"errors"
	"net"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"

	pb "github.com/mcsync/mcsync/proto/mcsync/agent/v1"
)

func TestAnAgentIsToldWhenTheLeaseEndsAsItsLinkIsRecorded(t *testing.T) {
	silent, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer silent.Close()
	etcd, err := clientv3.New(clientv3.Config{Endpoints: []string{silent.Addr().String()}})
	if err != nil {
		t.Fatal(err)
	}
	defer etcd.Close()

	h := New(Config{Etcd: etcd, Enrolment: func(string) Enrolment { return Enrolment{Token: 1} }})
	life, lose := context.WithCancel(t.Context())
	lose()
	s := h.site("edge")
	s.claims++
	_, err = h.admit(t.Context(), &session{life: life, peers: &peers{hub: h}}, s, Identity{Cluster: "edge", Token: 1}, &pb.Hello{Instance: "a"})
	if !errors.Is(err, errNoSession) {
		t.Errorf("got %v, want %v", err, errNoSession)
	}
}
