package server

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	te "github.com/mcsync/mcsync/internal/test/testenv"
	v1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// slowCaller takes each message only once wait has returned.
type slowCaller struct {
	grpc.ServerStream
	ctx  context.Context
	wait func() error
}

func (c slowCaller) Context() context.Context      { return c.ctx }
func (c slowCaller) Send(*v1.BackupResponse) error { return c.wait() }

func TestAStalledBackupLetsGoOfEtcd(t *testing.T) {
	store := te.Etcd(t)
	// This is more than gRPC buffers between etcd and its client.
	for i := range 24 {
		if _, err := store.Client.Put(t.Context(), fmt.Sprint("/", i), strings.Repeat("x", 1<<20)); err != nil {
			t.Fatal(err)
		}
	}
	// etcd finishes defragmenting only once no snapshot is open.
	defragment := func() error {
		_, err := store.Client.Defragment(t.Context(), store.Endpoint())
		return err
	}
	err := backupService{etcd: store.Client, silence: time.Millisecond}.Backup(nil, slowCaller{ctx: t.Context(), wait: defragment})
	if status.Code(err) != codes.DeadlineExceeded {
		t.Errorf("got %v", err)
	}
}
