package etcd

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	clientv3 "go.etcd.io/etcd/client/v3"
	"go.etcd.io/etcd/etcdutl/v3/snapshot"
	"go.uber.org/zap"
)

// revisionBump is more than an etcd makes between two backups. With it, a client that
// still watches is told to read again, and never takes the older state for a newer one.
const revisionBump = 1_000_000_000

// restoreQuota is more than any snapshot holds. The server that opens the folder applies its own.
const restoreQuota = 1 << 50

// Restore fills dir, which must hold no data, from a snapshot. prepare gets the restored
// etcd before any server can. Unless everything succeeds, dir is left with no data.
func Restore(ctx context.Context, path, dir string, prepare func(*clientv3.Client) error) error {
	if err := checkSnapshot(path); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	lock, err := lockDir(dir)
	if err != nil {
		return err
	}
	defer func() { _ = lock.Close() }()
	if HasData(dir) {
		return fmt.Errorf("%s holds data already; move it away, or choose another folder", dir)
	}
	staging := filepath.Join(dir, "restoring")
	// A first start's marker would have the next start clear the data away.
	if err := errors.Join(os.RemoveAll(staging), os.RemoveAll(filepath.Join(dir, firstStartFile))); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(staging) }()
	if err := stage(ctx, path, staging, prepare); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if err := os.Rename(filepath.Join(staging, memberDir), filepath.Join(dir, memberDir)); err != nil {
		return err
	}
	return syncDir(dir)
}

func stage(ctx context.Context, path, dir string, prepare func(*clientv3.Client) error) error {
	member := serverConfig(EmbedConfig{Dir: dir})
	err := snapshot.NewV3(zap.NewNop()).Restore(snapshot.RestoreConfig{
		SnapshotPath: path, OutputDataDir: dir, RevisionBump: revisionBump, MarkCompacted: true,
		Name: member.Name, PeerURLs: []string{member.AdvertisePeerUrls[0].String()},
		InitialCluster: member.InitialCluster, InitialClusterToken: member.InitialClusterToken,
	})
	if err != nil {
		return err
	}
	// A snapshot of a full etcd has its alarm and all its history, which a start with a quota clears away.
	endpoint, done, err := embedPrivately(ctx, dir, restoreQuota)
	if err != nil {
		return err
	}
	defer done()
	client, err := Dial(ctx, Config{Endpoints: []string{endpoint}})
	if err != nil {
		return err
	}
	defer func() { _ = client.Close() }()
	return prepare(client)
}

// checkSnapshot goes ahead of etcd's library, which panics on what is no database.
// A snapshot is a bbolt file, and then the SHA-256 of that.
func checkSnapshot(path string) error {
	const magicAt, magic = 16, 0xED0CDAED
	file, err := os.Open(path)
	if failure, ok := errors.AsType[*os.PathError](err); ok {
		return failure.Err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	var head [magicAt + 4]byte
	if _, err := file.ReadAt(head[:], 0); err != nil || binary.NativeEndian.Uint32(head[magicAt:]) != magic {
		return errors.New("it is no snapshot of etcd; give a file that mcsync backup or etcdctl snapshot save has written")
	}
	sum := sha256.New()
	if _, err := io.CopyN(sum, file, info.Size()-sha256.Size); err != nil {
		return err
	}
	stored, err := io.ReadAll(file)
	if err == nil && !bytes.Equal(stored, sum.Sum(nil)) {
		return errors.New("it is cut short or damaged: its checksum does not match")
	}
	return err
}
