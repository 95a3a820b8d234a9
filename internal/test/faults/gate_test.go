package faults

import (
	"context"
	"errors"
	"io"
	"net"
	"slices"
	"sync"
	"time"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/mcsync/mcsync/internal/test/faults/history"
)

// gate is a gRPC proxy from one replica to one member of etcd. It tells the
// history whose each transaction and lease is.
type gate struct {
	net.Listener
	world    *world
	replica  *replica
	member   *member
	upstream *grpc.ClientConn

	mu    sync.Mutex
	conns []net.Conn
}

func newGate(w *world, r *replica, m *member) *gate {
	g := &gate{world: w, replica: r, member: m}
	g.Listener = must(new(net.ListenConfig).Listen(w.Context(), "tcp", "127.0.0.1:0"))(w)
	g.upstream = must(grpc.NewClient(m.endpoint(), grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(1<<30)),
		grpc.WithConnectParams(grpc.ConnectParams{Backoff: backoff.Config{BaseDelay: 100 * time.Millisecond, Multiplier: 1, MaxDelay: time.Second}, MinConnectTimeout: giveUp})))(w)
	m.gates = append(m.gates, g)
	server := grpc.NewServer(grpc.UnknownServiceHandler(g.handle), grpc.WaitForHandlers(true))
	var serving sync.WaitGroup
	serving.Go(func() { _ = server.Serve(g) }) // It ends only by Stop.
	w.Cleanup(func() {
		server.Stop()
		serving.Wait()
		_ = g.upstream.Close()
	})
	return g
}

// Accept turns callers away while the member is down, so that they fail over as they would without a gate.
func (g *gate) Accept() (net.Conn, error) {
	conn, err := g.Listener.Accept()
	if err == nil {
		g.mu.Lock()
		g.conns = append(g.conns, conn)
		g.mu.Unlock()
		if g.member.down.Load() {
			g.hangUp()
		}
	}
	return conn, err
}

func (g *gate) hangUp() {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, conn := range g.conns {
		_ = conn.Close()
	}
	g.conns = nil
}

// frame carries any message, as unknown fields.
type frame = emptypb.Empty

func decode[M proto.Message](f *frame, into M) M {
	if err := proto.Unmarshal(f.ProtoReflect().GetUnknown(), into); err != nil {
		panic(err) // Both ends are etcd's own code.
	}
	return into
}

func (g *gate) handle(_ any, in grpc.ServerStream) error {
	method, _ := grpc.MethodFromServerStream(in)
	md, _ := metadata.FromIncomingContext(in.Context())
	ctx, cancel := context.WithCancel(metadata.NewOutgoingContext(in.Context(), md))
	defer cancel()
	if method == "/etcdserverpb.KV/Txn" {
		return g.txn(ctx, in)
	}
	out, err := g.upstream.NewStream(ctx, &grpc.StreamDesc{ServerStreams: true, ClientStreams: true}, method)
	if err != nil {
		return err
	}
	// It ends when this handler has returned, which is what ends its RecvMsg.
	g.world.background.Go(func() {
		for f := new(frame); in.RecvMsg(f) == nil && g.replica.link.wait(ctx); f = new(frame) {
			if method == "/etcdserverpb.Lease/LeaseRevoke" {
				g.revoking(decode(f, &pb.LeaseRevokeRequest{}).ID)
			}
			if out.SendMsg(f) != nil {
				return
			}
		}
		_ = out.CloseSend()
	})
	for {
		f := new(frame)
		err := out.RecvMsg(f)
		if err == nil && method == "/etcdserverpb.Lease/LeaseGrant" {
			lease := history.Lease{ID: decode(f, &pb.LeaseGrantResponse{}).ID, By: g.replica.name}
			g.world.edit(func(h *history.History) { h.Leases = append(h.Leases, lease) })
		}
		if g.replica.link.wait(ctx); err == nil {
			err = in.SendMsg(f)
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func (g *gate) revoking(id int64) {
	g.world.edit(func(h *history.History) {
		if i := slices.IndexFunc(h.Leases, func(l history.Lease) bool { return l.ID == id }); i >= 0 {
			h.Leases[i].Revoked = g.world.now()
		}
	})
}

// txn delivers a transaction even if its caller has gone, as a network may.
func (g *gate) txn(ctx context.Context, in grpc.ServerStream) error {
	w, req := g.world, &pb.TxnRequest{}
	if err := in.RecvMsg(req); err != nil {
		return err
	}
	deliver := func() (*pb.TxnResponse, error) {
		g.replica.link.wait(w.Context())
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 15*time.Second)
		defer cancel()
		began := w.now()
		resp, err := pb.NewKVClient(g.upstream).Txn(ctx, req)
		if err == nil && changed(resp) {
			txn := history.Txn{By: g.replica.name, Start: began, End: w.now(), Revision: resp.Header.Revision}
			w.edit(func(h *history.History) { h.Txns = append(h.Txns, txn) })
		}
		return resp, err
	}
	var f fate
	if keys := written(req); len(keys) > 0 {
		if aim := w.aimAtTxn.get(); aim != nil {
			aim(g.replica, keys)
		}
		if spoil := w.spoilTxn.get(); spoil != nil {
			f = spoil()
		}
	}
	if f.spoilt() {
		w.spoil(f, func() { _, _ = deliver() })
		return status.Error(codes.Unavailable, "the reply was lost")
	}
	resp, err := deliver()
	if g.replica.link.wait(ctx); err != nil {
		return err
	}
	return in.SendMsg(resp)
}

// written returns the keys that a transaction would put or delete.
func written(req *pb.TxnRequest) (keys []string) {
	for _, op := range req.GetSuccess() {
		if key := append(op.GetRequestPut().GetKey(), op.GetRequestDeleteRange().GetKey()...); len(key) > 0 {
			keys = append(keys, string(key))
		}
		keys = append(keys, written(op.GetRequestTxn())...)
	}
	return keys
}

func changed(resp *pb.TxnResponse) bool {
	return slices.ContainsFunc(resp.GetResponses(), func(op *pb.ResponseOp) bool {
		return op.GetResponsePut() != nil || op.GetResponseDeleteRange().GetDeleted() > 0 || changed(op.GetResponseTxn())
	})
}
