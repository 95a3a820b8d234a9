package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/peer"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/internal/server"
	"github.com/mcsync/mcsync/internal/store/etcd"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// downloadBackup writes a server's snapshot to a new file.
func downloadBackup(ctx context.Context, from endpoint, path string) (saved server.Copy, err error) {
	c, err := dial(from)
	if err != nil {
		return saved, err
	}
	defer c.close()
	saved.Bytes, err = etcd.WriteSnapshot(path, func(file io.Writer) (err error) {
		saved.Keys, err = c.receiveBackup(ctx, file)
		return err
	})
	return saved, err
}

// receiveBackup has no deadline, since a snapshot may be large. The connection's pings notice a dead server.
func (c *client) receiveBackup(ctx context.Context, file io.Writer) (keys []string, err error) {
	var reached peer.Peer
	stream, err := mcsyncv1.NewBackupServiceClient(c.conn).Backup(ctx, &mcsyncv1.BackupRequest{}, grpc.Peer(&reached))
	for err == nil {
		var part *mcsyncv1.BackupResponse
		if part, err = stream.Recv(); err != nil {
			break
		}
		keys = append(keys, part.GetKeyIds()...)
		if _, err := file.Write(part.GetData()); err != nil {
			return nil, err
		}
	}
	switch {
	case errors.Is(err, io.EOF):
		return keys, nil
	case ctx.Err() != nil:
		return nil, unfinished(errors.New("interrupted before the backup was whole"))
	case status.Code(err) == codes.Unimplemented:
		return nil, fmt.Errorf("server %s is older than this command, and gives no backups; use --data-dir or --etcd-endpoints", c.address)
	default:
		return nil, c.explain(err, reached)
	}
}
