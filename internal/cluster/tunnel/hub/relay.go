package hub

import (
	"context"
	"fmt"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/tunnel/link"
	"github.com/mcsync/mcsync/internal/store/kv"
	pb "github.com/mcsync/mcsync/proto/mcsync/agent/v1"
)

// openRelay returns at once, and its calls wait for the other replica. One that has failed makes way for the next.
func (s *clusterLinks) openRelay(session *session) *line {
	h, at := s.hub, s.presence
	l := h.newLine(session, s.revision, at.Token)
	session.lines.Go(func() {
		err := h.runRelay(session, l, s.name, at)
		l.end(err)
		l.Close(fmt.Errorf("by way of the replica at %s: %s", at.Address, link.Explain(err)))
		h.mu.Lock()
		defer h.mu.Unlock()
		if s.relay == l {
			s.relay = nil
		}
	})
	return l
}

func (h *Hub) runRelay(session *session, l *line, name string, at presence) error {
	h.mu.Lock()
	known := h.servers[session.peers.id]
	h.mu.Unlock()
	if !known {
		if _, err := kv.Write(l.life, h.config.Etcd, nil, nil, session.enlist()); err != nil {
			return err
		}
	}
	client, err := session.peers.dial(at.Server, at.Address)
	if err != nil {
		return err
	}
	stream, err := client.Relay(l.life)
	if err != nil {
		return err
	}
	// If this fails, the first Recv has the reason.
	_ = stream.Send(&pb.Tasks{Welcome: &pb.Welcome{Cluster: name}})
	return l.Run(l.life, stream)
}

type relayService struct {
	pb.UnimplementedRelayServiceServer
	hub *Hub
}

// Relay executes another replica's tasks on the link that this one has. It ends with
// that link, and so a task that was lost there is not sent twice.
func (r relayService) Relay(stream pb.RelayService_RelayServer) error {
	first, err := stream.Recv()
	if err != nil {
		return err
	}
	l, err := r.hub.reach(stream.Context(), first.GetWelcome().GetCluster(), true)
	if err == nil {
		ctx, cancel := context.WithCancel(l.life)
		defer cancel()
		err = link.Execute(ctx, stream, r.hub.config.RequestTimeout, func() (cluster.Conn, error) { return l.Caller, nil })
	}
	// The agent's status codes are not this stream's.
	return status.Error(codes.Unavailable, link.Explain(err))
}
