package server

import (
	"cmp"
	"context"
	"io"
	"strings"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/internal/server/wire"
	"github.com/mcsync/mcsync/internal/store/kv"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// backupSilence is how long a caller may leave a message unread. While a snapshot is
// open, etcd can neither reuse its free pages nor defragment, so a stalled one is ended.
const backupSilence = 30 * time.Second

type backupService struct {
	mcsyncv1.UnimplementedBackupServiceServer
	etcd    *clientv3.Client
	silence time.Duration
}

// Backup does not ask whether the server is ready, since an etcd that is full can still be copied.
func (s backupService) Backup(_ *mcsyncv1.BackupRequest, stream grpc.ServerStreamingServer[mcsyncv1.BackupResponse]) error {
	ctx, cancel := context.WithCancelCause(stream.Context())
	defer cancel(nil)
	keys, err := neededKeys(ctx, s.etcd)
	if err != nil {
		return err
	}
	snapshot, err := s.etcd.Snapshot(ctx)
	if err != nil {
		return snapshotError(err)
	}
	defer func() { _ = snapshot.Close() }()

	stalled := status.Errorf(codes.DeadlineExceeded, "the caller took no part of the backup for %s", s.silence)
	for {
		data, err := io.ReadAll(io.LimitReader(snapshot, wire.MaxChunkBytes))
		if err != nil {
			return cmp.Or(context.Cause(ctx), snapshotError(err))
		}
		if len(data) == 0 {
			return nil
		}
		// The timer frees etcd's snapshot. Send itself returns only when the caller reads or leaves.
		timer := time.AfterFunc(s.silence, func() { cancel(stalled) })
		err = stream.Send(&mcsyncv1.BackupResponse{KeyIds: keys, Data: data})
		timer.Stop()
		if err != nil {
			return err
		}
		keys = nil // Only the first message has them.
	}
}

// snapshotError keeps etcd's refusal of the server from reading as the server's refusal of the caller.
func snapshotError(err error) error {
	// etcd 3.4 gives this refusal no code, so only its words are common to all versions.
	if strings.HasSuffix(err.Error(), "permission denied") {
		return status.Error(codes.FailedPrecondition,
			"etcd gives a snapshot only to a user with its role root, which the server's login lacks; give backup --etcd-endpoints and such a login")
	}
	return &kv.Error{Err: err}
}
