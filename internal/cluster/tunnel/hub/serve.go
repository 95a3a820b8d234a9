package hub

import (
	"context"
	"strings"
	"time"
	"unicode"

	"github.com/sirupsen/logrus"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/peer"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/mcsync/mcsync/internal/cluster/tunnel/link"
	pb "github.com/mcsync/mcsync/proto/mcsync/agent/v1"
)

const maxHelloWord = 253 // a host's name

// Connect implements [pb.AgentServiceServer]. The link does not end with the stream's context,
// which a server may end as it begins to stop: runs still need the results of their last writes.
func (h *Hub) Connect(rpc pb.AgentService_ConnectServer) error {
	ctx, stream := rpc.Context(), link.FromAgent{ServerStream: rpc}
	who, err := h.config.Identify(ctx, bearer(ctx))
	if err != nil {
		return err
	}
	done, err := h.knock(who.Cluster)
	if err != nil {
		return err
	}
	hello, err := h.awaitHello(ctx, stream)
	if done(); err != nil {
		return err
	}

	h.mu.Lock()
	session, s := h.open(), h.site(who.Cluster)
	if session == nil {
		h.mu.Unlock()
		return errNoSession
	}
	session.lines.Add(1)
	s.claims++
	h.mu.Unlock()
	defer session.lines.Done()

	l, err := h.admit(ctx, session, s, who, hello)
	if err != nil {
		return err
	}
	log := h.config.Log.WithFields(logrus.Fields{"cluster": who.Cluster, "host": hello.GetHost()})
	log.WithField("version", hello.GetVersion()).Info("agent connected")
	welcome := &pb.Welcome{Cluster: who.Cluster, RequestTimeout: durationpb.New(h.config.RequestTimeout)}
	if err = stream.Send(&pb.Tasks{Welcome: welcome}); err == nil {
		err = l.Run(l.life, stream)
	}
	l.end(err)
	l.Close(err)
	log.WithField("message", link.Explain(err)).Info("agent disconnected")

	h.mu.Lock()
	defer h.mu.Unlock()
	if s.local == l {
		s.local, s.heard = nil, l.Heard()
		s.settle()
	}
	return parting(err)
}

func bearer(ctx context.Context) string {
	for _, value := range metadata.ValueFromIncomingContext(ctx, "authorization") {
		if scheme, token, _ := strings.Cut(value, " "); strings.EqualFold(scheme, "bearer") {
			return token
		}
	}
	return ""
}

func (h *Hub) awaitHello(ctx context.Context, stream link.FromAgent) (*pb.Hello, error) {
	ctx, cancel := context.WithTimeout(ctx, link.Silence(h.config.RequestTimeout))
	defer cancel()
	first, err := link.First(ctx, stream)
	if err != nil {
		return nil, err
	}
	hello := first.GetHello()
	unfit := func(word string) bool {
		return len(word) > maxHelloWord || strings.ContainsFunc(word, unicode.IsControl)
	}
	switch {
	case hello == nil:
		return nil, status.Error(codes.InvalidArgument, "the first message has no hello")
	case hello.GetProtocol() != link.Protocol:
		return nil, status.Errorf(codes.FailedPrecondition, "the agent speaks protocol %d, and this server speaks %d; upgrade the older of the two",
			hello.GetProtocol(), link.Protocol)
	case hello.GetInstance() == "" || unfit(hello.GetInstance()) || unfit(hello.GetHost()) || unfit(hello.GetVersion()):
		return nil, status.Errorf(codes.InvalidArgument, "the hello needs an instance, and that, its host and its version are each one line of up to %d bytes", maxHelloWord)
	}
	return hello, nil
}

// admit makes a link the site's own, and takes back the count in its claims.
func (h *Hub) admit(ctx context.Context, session *session, s *clusterLinks, who Identity, hello *pb.Hello) (*line, error) {
	record := presence{
		Instance: hello.GetInstance(), Host: hello.GetHost(), Version: hello.GetVersion(),
		Token: who.Token, Server: session.peers.id, Seen: time.Now(),
	}
	claiming, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(session.life, cancel)()
	from, _ := peer.FromContext(ctx)
	var revision int64
	var err error
	if record.Address, err = session.peers.listen(claiming, from); err == nil {
		revision, err = h.claim(claiming, session, who, record)
	}

	h.mu.Lock()
	defer h.mu.Unlock()
	defer s.settle()
	s.claims--
	switch {
	case err != nil && session.life.Err() != nil:
		return nil, errNoSession
	case err != nil:
		return nil, err
	case h.config.Enrolment(who.Cluster).Token != who.Token:
		return nil, errRevoked
	case s.local != nil && s.local.revision > revision:
		return nil, errReplaced
	case s.local != nil:
		s.local.end(errReplaced)
	}
	// The watch will bring the same, but whoever sees the link is to see its record too.
	if revision > s.revision {
		s.record(record, revision)
	}
	s.local = h.newLine(session, revision, who.Token)
	s.local.Unguarded = !hello.GetGuardsData()
	return s.local, nil
}
