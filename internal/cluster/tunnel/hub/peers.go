package hub

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/hex"
	"errors"
	"fmt"
	"net"
	"strconv"
	"sync"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/peer"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/internal/cluster/tunnel/link"
	pb "github.com/mcsync/mcsync/proto/mcsync/agent/v1"
)

// keyLag is how long a replica's key may take to reach this one's view.
const keyLag = 2 * time.Second

// peers is a session's connections to other replicas, and theirs to it. They know each other
// by keys that they have put in etcd, so there is nothing to set up, and nothing to renew.
type peers struct {
	hub *Hub
	// id is the public key of certificate.
	id          string
	certificate tls.Certificate

	mu      sync.Mutex
	server  *grpc.Server
	address *net.TCPAddr
	serving sync.WaitGroup
	clients map[replica]*grpc.ClientConn
}

type replica struct{ id, address string }

func newPeers(h *Hub) (*peers, error) {
	public, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	blank := &x509.Certificate{}
	certificate, err := x509.CreateCertificate(rand.Reader, blank, blank, public, private)
	return &peers{
		hub: h, id: hex.EncodeToString(public), clients: map[replica]*grpc.ClientConn{},
		certificate: tls.Certificate{Certificate: [][]byte{certificate}, PrivateKey: private},
	}, err
}

// transport accepts the other end for its key alone, which TLS has shown that it holds.
func (p *peers) transport(accept func(id string) bool) credentials.TransportCredentials {
	return credentials.NewTLS(&tls.Config{
		MinVersion: tls.VersionTLS13, Certificates: []tls.Certificate{p.certificate},
		ClientAuth: tls.RequireAnyClientCert, InsecureSkipVerify: true, SessionTicketsDisabled: true,
		VerifyConnection: func(state tls.ConnectionState) error {
			if key, ok := state.PeerCertificates[0].PublicKey.(ed25519.PublicKey); !ok || !accept(hex.EncodeToString(key)) {
				return errors.New("its key is not that of a replica on this etcd")
			}
			return nil
		},
	})
}

// knows waits a moment for a replica that has only just made itself known.
func (h *Hub) knows(id string) bool {
	for late := time.After(keyLag); ; {
		h.mu.Lock()
		known, changed := h.servers[id], h.serversChanged
		h.mu.Unlock()
		if known {
			return true
		}
		select {
		case <-changed:
		case <-late:
			return false
		}
	}
}

// listen opens the port on first use, and returns the address at which other
// replicas find it. If that has no host, it is the one that the agent has reached.
func (p *peers) listen(ctx context.Context, agent *peer.Peer) (string, error) {
	config := p.hub.config
	if config.PeerListen == "" {
		return "", nil
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.server == nil {
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp", config.PeerListen)
		if err != nil {
			config.Log.WithError(err).Error("agents are turned away, since --peer-listen cannot be opened")
			return "", status.Error(codes.Unavailable, "the server cannot open its --peer-listen")
		}
		server := grpc.NewServer(grpc.Creds(p.transport(p.hub.knows)), grpc.MaxRecvMsgSize(link.MaxTasksBytes), grpc.WaitForHandlers(true))
		pb.RegisterRelayServiceServer(server, relayService{hub: p.hub})
		p.server, p.address = server, listener.Addr().(*net.TCPAddr)
		p.serving.Go(func() { _ = server.Serve(listener) }) // it returns once it is stopped
	}
	if p.address.IP.IsUnspecified() && agent != nil {
		if reached, ok := agent.LocalAddr.(*net.TCPAddr); ok {
			return net.JoinHostPort(reached.IP.String(), strconv.Itoa(p.address.Port)), nil
		}
	}
	return p.address.String(), nil
}

func (p *peers) dial(id, address string) (pb.RelayServiceClient, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	to := replica{id, address}
	if p.clients[to] == nil {
		redial := backoff.DefaultConfig
		redial.MaxDelay = grace
		client, err := grpc.NewClient("passthrough:///"+address, grpc.WithNoProxy(),
			grpc.WithTransportCredentials(p.transport(func(shown string) bool { return shown == id })),
			grpc.WithConnectParams(grpc.ConnectParams{Backoff: redial, MinConnectTimeout: p.hub.config.RequestTimeout + keyLag}),
			grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(link.MaxReportsBytes)))
		if err != nil {
			return nil, fmt.Errorf("address %.80q: %w", address, err)
		}
		p.clients[to] = client
	}
	return pb.NewRelayServiceClient(p.clients[to]), nil
}

// keepOnly drops the connections to replicas that are gone.
func (p *peers) keepOnly(servers map[string]bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for to, client := range p.clients {
		if !servers[to.id] {
			delete(p.clients, to)
			// To close may take seconds if the replica is frozen, and the hub's lock is held.
			go client.Close()
		}
	}
}

func (p *peers) close() {
	p.keepOnly(nil)
	p.mu.Lock()
	server := p.server
	p.mu.Unlock()
	if server != nil {
		server.Stop()
	}
	p.serving.Wait()
}
