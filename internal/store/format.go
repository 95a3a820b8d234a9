package store

import (
	"context"
	"errors"
	"fmt"

	"go.etcd.io/etcd/api/v3/mvccpb"
	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/seal"
)

const (
	// formatVersion is what this server reads and writes. Earlier versions are migrated.
	formatVersion = 3
	// openAttempts allows for another server that begins a migration, and then ends it, while this one starts.
	openAttempts = 3
)

type format struct {
	Version int
	// Store tells our objects from those of another mcsync whose ids are the same.
	Store string
	// Migrating is set while some records may still be in the version before.
	Migrating bool `json:",omitempty"`
}

// Open sets up an empty store, and migrates one of an older format. It refuses
// one of a newer format, and one that needs other keys.
func Open(ctx context.Context, etcd *clientv3.Client, dialect appcontext.Dialect, keys seal.Keys) (*Store, error) {
	l := &Store{etcd: etcd, dialect: dialect, keys: keys}
	for attempt := 1; ; attempt++ {
		err := l.open(ctx)
		if err == nil {
			return l, nil
		}
		if !errors.Is(err, kv.ErrGuard) || attempt == openAttempts {
			return nil, err
		}
	}
}

// open fails with [kv.ErrGuard] if another server changes the format meanwhile.
func (l *Store) open(ctx context.Context) error {
	// The read comes first, because a full etcd refuses a write even when its guard fails.
	values, err := kv.At(l.etcd, 0).Get(ctx, formatKey)
	if err != nil {
		return err
	}
	f := format{Version: formatVersion, Store: RandomName()}
	if values[formatKey] == nil {
		err = l.writeFormat(ctx, kv.Absent(formatKey), f)
	} else {
		f, err = l.readFormat(values[formatKey])
	}
	if err != nil {
		return err
	}
	// The keys are checked first, so that a server which lacks one leaves an older store as it is.
	if err := l.keys.Enrol(ctx, l.etcd, l.sameFormat); err != nil {
		return err
	}
	if l.digests, err = l.keys.DigestKeys(ctx, l.etcd, l.sameFormat); err != nil {
		return err
	}
	if f.Version == formatVersion && !f.Migrating {
		return nil
	}
	if err := l.migrate(ctx); err != nil {
		return fmt.Errorf("migrate the store to format %d, which the next start resumes: %w", formatVersion, err)
	}
	return nil
}

// OpenExisting opens a store that must be there, with no keys, and writes nothing. The
// ledger serves a backup or a restore, which read and write no secret and no digest.
func OpenExisting(ctx context.Context, etcd *clientv3.Client) (*Store, error) {
	values, err := kv.At(etcd, 0).Get(ctx, formatKey)
	if err != nil {
		return nil, err
	}
	if values[formatKey] == nil {
		return nil, fmt.Errorf("no mcsync server has used this etcd: it has no %s", formatKey)
	}
	l := &Store{etcd: etcd, dialect: appcontext.DialectDefault}
	if _, err := l.readFormat(values[formatKey]); err != nil {
		return nil, err
	}
	return l, nil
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

func (l *Store) writeFormat(ctx context.Context, guard clientv3.Cmp, f format) error {
	if _, err := kv.Write(ctx, l.etcd, []clientv3.Cmp{guard}, nil, put(formatKey, f)); err != nil {
		return err
	}
	l.useFormat(f.Store, encode(f))
	return nil
}

func (l *Store) useFormat(store, value string) {
	l.store, l.format = store, value
	l.sameFormat = clientv3.Compare(clientv3.Value(formatKey), "=", value)
}
