package cli

import (
	"context"
	"fmt"
	"sync"
	"testing"

	"github.com/sirupsen/logrus"
	clientv3 "go.etcd.io/etcd/client/v3"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/server"
	"github.com/mcsync/mcsync/internal/store/etcd"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/test/testenv"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// betweenPages has something happen before the first request for a later page.
type betweenPages struct {
	mcsyncv1.ContextServiceClient
	happen func()
}

func (b betweenPages) GetStatus(ctx context.Context, request *mcsyncv1.GetStatusRequest, options ...grpc.CallOption) (*mcsyncv1.GetStatusResponse, error) {
	if request.GetPageToken() != "" {
		b.happen()
	}
	return b.ContextServiceClient.GetStatus(ctx, request, options...)
}

func TestAStatusIsReadAgainIfEtcdIsCompactedBetweenItsPages(t *testing.T) {
	t.Parallel()
	s := &story{transcript: &transcript{t: t}, etcd: testenv.Etcd(t)}
	s.config = server.Config{Listen: "127.0.0.1:0", Etcd: etcd.Config{Endpoints: []string{s.etcd.Endpoint()}}, Log: newLogger(t.Output(), logrus.InfoLevel)}
	s.startServer()
	defer s.stopServer()
	const id, resources = ac.ID("1"), statusPage + 10
	key := func(i int) string {
		return ac.Path{App: "web", Cluster: "c1", Resource: fmt.Sprintf("r%04d", i)}.StatusKey(id)
	}
	ops := []clientv3.Op{clientv3.OpPut(id.Key(), `"1"`)}
	for i := range resources {
		ops = append(ops, clientv3.OpPut(key(i), ac.Status{State: ac.Applied}.Encode(ac.DialectDefault)))
	}
	if _, err := kv.Write(t.Context(), s.etcd.Client, nil, ops); err != nil {
		t.Fatal(err)
	}
	conn, err := grpc.NewClient(s.config.Listen, grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = conn.Close() }()
	c := &client{ContextServiceClient: betweenPages{mcsyncv1.NewContextServiceClient(conn), sync.OnceFunc(func() {
		deleted, err := s.etcd.Client.Delete(t.Context(), key(0))
		if err == nil {
			_, err = s.etcd.Client.Compact(t.Context(), deleted.Header.Revision)
		}
		if err != nil {
			t.Error(err)
		}
	})}}

	snapshot, err := c.snapshot(t.Context(), string(id), filter{}, false)
	if err != nil {
		t.Fatal(err)
	}
	if entries := snapshot.Entries(); len(entries) != resources-1 || entries[0].Path.Resource != "r0001" {
		t.Errorf("got %d entries, from %v", len(entries), entries[0].Path)
	}
}
