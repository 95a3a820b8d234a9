package server

import (
	"net"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/internal/model/bundle"
	v1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

func TestAStalledUploadIsEnded(t *testing.T) {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	rpc := grpc.NewServer()
	v1.RegisterBundleServiceServer(rpc, bundleService{readiness: newReadiness(rpc), silence: 100 * time.Millisecond})
	go func() { _ = rpc.Serve(listener) }()
	defer rpc.Stop()
	conn, err := grpc.NewClient(listener.Addr().String(), grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()

	stream, err := v1.NewBundleServiceClient(conn).Diff(t.Context())
	if err == nil {
		files := []*v1.BundleFile{{Name: "a", Size: 3, Sha256: bundle.Digest([]byte("abc"))}}
		// Recv reports whatever goes wrong with this.
		_ = stream.Send(&v1.BundleServiceDiffRequest{Part: &v1.BundleServiceDiffRequest_Header{Header: &v1.ApplyHeader{Bundle: &v1.Bundle{Files: files}}}})
	}
	for err == nil {
		_, err = stream.Recv()
	}
	if status.Code(err) != codes.DeadlineExceeded {
		t.Errorf("got %v", err)
	}
}
