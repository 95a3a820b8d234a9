// Package hub is the servers' end of the links to agents. It lets an agent in,
// tells the other replicas where it is, and passes their tasks on to it.
//
//	/mcsync/agent/site/<cluster>   which server its agent is connected to, or when it was last seen
//	/mcsync/agent/server/<id>      a server that has dealt with agents, under its lease; the id is its public key
package hub

import (
	"context"
	"sync"
	"time"

	"github.com/sirupsen/logrus"
	clientv3 "go.etcd.io/etcd/client/v3"
	"google.golang.org/grpc/codes"
	_ "google.golang.org/grpc/encoding/gzip" // agents compress
	"google.golang.org/grpc/status"

	pb "github.com/mcsync/mcsync/proto/mcsync/agent/v1"
)

const (
	troublePause = time.Second
	// farewell bounds the last write of a session, which notes when its agents were last seen.
	farewell = time.Second
)

var (
	errNoSession = status.Error(codes.Unavailable, "the server is starting, stopping, or cut off from etcd")
	errRevoked   = status.Error(codes.Unauthenticated, "the token has been rotated or revoked, or the cluster removed")
	errReplaced  = status.Error(codes.Unavailable, "a newer link has taken this one's place")
)

// Enrolment is how a pull cluster stands in the registry. It is zero for any other cluster.
type Enrolment struct {
	// Token tells its valid token from earlier and later ones.
	Token   int64
	Revoked bool
}

// Identity is what a token has proved.
type Identity struct {
	Cluster string
	Token   int64
	// Valid holds for as long as the token does.
	Valid clientv3.Cmp
}

// Config sets up a [Hub].
type Config struct {
	Etcd *clientv3.Client
	// Guard is compared by every write.
	Guard clientv3.Cmp
	// Identify fails with a gRPC status if it is the token that is at fault.
	Identify func(ctx context.Context, token string) (Identity, error)
	// Enrolment must not block. [Hub.Recheck] is to be called when its answers change.
	Enrolment func(cluster string) Enrolment
	// PeerListen is where other replicas reach this one's agents, once it has any. With "" they cannot.
	PeerListen     string
	RequestTimeout time.Duration
	Log            logrus.FieldLogger
}

// Hub is safe for concurrent use.
type Hub struct {
	pb.UnimplementedAgentServiceServer
	config Config

	mu sync.Mutex
	// session is nil while the server has no lease.
	session *session
	sites   map[string]*clusterLinks
	servers map[string]bool
	// serversChanged is closed when servers does.
	serversChanged chan struct{}
	// orphans are the sites whose records may name a link that is no more.
	orphans  map[*clusterLinks]bool
	orphaned chan struct{}
}

// session is the hub under one lease. Every link ends with it: a server that has
// lost etcd would not hear of a revoked token, and the others take it for dead.
type session struct {
	life  context.Context
	began time.Time
	lease clientv3.LeaseID
	peers *peers
	// lines counts the links and the relays.
	lines sync.WaitGroup
}

// New returns a hub that lets no agent in outside of [Hub.During].
func New(config Config) *Hub {
	return &Hub{
		config: config, sites: map[string]*clusterLinks{}, servers: map[string]bool{}, serversChanged: make(chan struct{}),
		orphans: map[*clusterLinks]bool{}, orphaned: make(chan struct{}, 1),
	}
}

// During serves agents while work runs. life must end when the lease is lost.
func (h *Hub) During(life context.Context, lease clientv3.LeaseID, work func() error) error {
	revision, err := h.load(life)
	if err != nil {
		return err
	}
	open, end := context.WithCancelCause(life)
	defer end(nil)
	s := &session{life: open, began: time.Now(), lease: lease}
	if s.peers, err = newPeers(h); err != nil {
		return err
	}
	h.mu.Lock()
	h.session = s
	h.settleAll()
	h.mu.Unlock()

	var chores sync.WaitGroup
	chores.Go(func() { h.follow(open, revision) })
	chores.Go(func() { h.tidy(open) })
	err = work()

	// Under the lock, so that no line is added afterwards.
	h.mu.Lock()
	end(errNoSession)
	h.mu.Unlock()
	s.lines.Wait()
	s.peers.close()
	chores.Wait()
	last, cancel := context.WithTimeout(life, farewell)
	defer cancel()
	_ = h.release(last) // or else the next server does, with an older time

	h.mu.Lock()
	defer h.mu.Unlock()
	h.session = nil
	h.settleAll()
	return err
}

// open returns the session, unless it has ended. The lock must be held.
func (h *Hub) open() *session {
	if h.session == nil || h.session.life.Err() != nil {
		return nil
	}
	return h.session
}

// Recheck ends the links whose tokens are no longer good.
func (h *Hub) Recheck() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, s := range h.sites {
		if s.enrolment != h.config.Enrolment(s.name) {
			s.settle()
		}
	}
}

// parting is what an agent is told when its link ends.
func parting(err error) error {
	if _, ok := status.FromError(err); ok {
		return err
	}
	return status.Error(codes.Unavailable, err.Error())
}
