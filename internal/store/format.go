package store

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/sirupsen/logrus"
	"go.etcd.io/etcd/api/v3/mvccpb"
	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/seal"
)

const (
	// formatVersion is what this server reads and writes. Earlier versions are migrated.
	formatVersion = 3
	// maxOpenRaces allows for others that start, begin a migration and end it while this server starts.
	maxOpenRaces = 5
	// olderServersPoll is how often a server that waits to migrate looks for the older ones.
	olderServersPoll = 250 * time.Millisecond
)

type format struct {
	Version int
	// Store tells our objects from those of another mcsync whose ids are the same.
	Store string
	// Migrating is set while some records may still be in the version before.
	Migrating bool `json:",omitempty"`
}

// olderServersError names the servers that work on a store of an older format.
type olderServersError struct {
	version int
	holders []string
}

func (e olderServersError) Error() string {
	return fmt.Sprintf("the store has format %d, and an older mcsync still runs on it (%s); stop every older server, so that the store can be migrated to format %d",
		e.version, strings.Join(e.holders, "; "), formatVersion)
}

// Open sets up an empty store, and migrates one of an older format. It refuses one of a newer
// format, and one that needs other keys. Until the older servers have gone it waits, and writes nothing.
func Open(ctx context.Context, etcd *clientv3.Client, dialect appcontext.Dialect, keys seal.Keys, log logrus.FieldLogger) (*Store, error) {
	l := &Store{etcd: etcd, dialect: dialect, keys: keys}
	races, logged := 0, ""
	for {
		err := l.open(ctx, log)
		switch {
		case err == nil:
			return l, nil
		case errors.Is(err, kv.ErrGuard) && races < maxOpenRaces:
			races++
		case errors.As(err, new(olderServersError)):
			if err.Error() != logged {
				logged = err.Error()
				log.Warn("waiting: " + logged)
			}
			if err := pause.For(ctx, olderServersPoll); err != nil {
				return nil, err
			}
		default:
			return nil, err
		}
	}
}

// open fails with [kv.ErrGuard] if the format changes meanwhile, or if an older server starts.
func (l *Store) open(ctx context.Context, log logrus.FieldLogger) error {
	// The read comes first, because a full etcd refuses a write even when its guard fails.
	snapshot := kv.At(l.etcd, 0)
	values, err := snapshot.Get(ctx, formatKey)
	if err != nil {
		return err
	}
	f := format{Version: formatVersion, Store: RandomName()}
	if values[formatKey] == nil {
		err = l.writeFormat(ctx, f, kv.Absent(formatKey))
	} else {
		f, err = l.readFormat(values[formatKey])
	}
	if err != nil {
		return err
	}
	older := f.Version < formatVersion
	if older {
		if err := l.mayMigrate(ctx, snapshot, f); err != nil {
			return err
		}
	}
	if err := l.keys.Enrol(ctx, l.etcd, l.sameFormat); err != nil {
		return err
	}
	if l.digests, err = l.keys.DigestKeys(ctx, l.etcd, l.sameFormat); err != nil {
		return err
	}
	if !older && !f.Migrating {
		return nil
	}
	if older {
		noServers := kv.Absent(replicaPrefix).WithPrefix()
		err = l.writeFormat(ctx, format{Version: formatVersion, Store: l.store, Migrating: true}, l.sameFormat, noServers)
	}
	if err == nil {
		err = l.migrate(ctx)
	}
	if err != nil {
		return fmt.Errorf("migrate the store to format %d, which the next start resumes: %w", formatVersion, err)
	}
	log.Infof("the store has been migrated to format %d; the plain digests of format 1 stay in etcd until it is compacted and defragmented", formatVersion)
	return nil
}

// mayMigrate fails if this server lacks one of the store's keys, or if others run on the store. The
// snapshot is the one at which it has the older format, so that no server of the present one is among them.
func (l *Store) mayMigrate(ctx context.Context, snapshot *kv.Snapshot, f format) error {
	// The keys come first, so that nobody stops the older servers for one that cannot start.
	if err := l.keys.Check(ctx, l.etcd); err != nil {
		return err
	}
	running, err := replicas(ctx, snapshot)
	if len(running) == 0 {
		return err
	}
	older := olderServersError{version: f.Version}
	for _, r := range running {
		older.holders = append(older.holders, r.Holder)
	}
	return older
}

func (l *Store) readFormat(pair *mvccpb.KeyValue) (format, error) {
	f, err := parse[format](pair)
	if err != nil {
		return f, err
	}
	if f.Version < 1 || f.Version > formatVersion {
		return f, fmt.Errorf("%s says version %d, and this mcsync reads version %d; run a newer mcsync", formatKey, f.Version, formatVersion)
	}
	l.useFormat(f.Store, string(pair.Value))
	return f, nil
}

func (l *Store) writeFormat(ctx context.Context, f format, guards ...clientv3.Cmp) error {
	if _, err := kv.Write(ctx, l.etcd, guards, nil, put(formatKey, f)); err != nil {
		return err
	}
	l.useFormat(f.Store, encode(f))
	return nil
}

func (l *Store) useFormat(store, value string) {
	l.store, l.format = store, value
	l.sameFormat = clientv3.Compare(clientv3.Value(formatKey), "=", value)
}
