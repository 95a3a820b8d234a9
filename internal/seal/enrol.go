package seal

import (
	"context"
	"errors"
	"fmt"
	"strings"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/kv"
)

// checkPrefix has a small sealed value for each key that a server has been set to encrypt with.
const checkPrefix = "/mcsync/key/"

// missingKey is a key's id.
type missingKey string

func (id missingKey) Error() string {
	return fmt.Sprintf("etcd has data that is encrypted with key %s, which the server does not have; "+
		"put that key in the key file, or give the data up with --forget-key %[1]s", string(id))
}

func (missingKey) Unwrap() error { return ErrKey }

// Forget lets servers start without a key. What it encrypted stays, and cannot be opened.
func Forget(ctx context.Context, etcd clientv3.KV, id string) error {
	_, err := kv.Write(ctx, etcd, nil, nil, clientv3.OpDelete(checkPrefix+id))
	return err
}

// Check fails with [ErrKey] if the store may hold values that these keys cannot open.
func (k Keys) Check(ctx context.Context, etcd clientv3.KV) error {
	_, err := k.check(ctx, kv.At(etcd, 0))
	return err
}

func (k Keys) check(ctx context.Context, snapshot *kv.Snapshot) (enrolled map[string]bool, err error) {
	enrolled = map[string]bool{}
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: checkPrefix}) {
		if err != nil {
			return nil, err
		}
		place := string(pair.Key)
		if _, err := k.Open(place, pair.Value); err != nil {
			return nil, missingKey(strings.TrimPrefix(place, checkPrefix))
		}
		enrolled[place] = true
	}
	return enrolled, nil
}

// Enrol is Check, and then notes in the store, under a guard, that the first key is in use.
func (k Keys) Enrol(ctx context.Context, etcd clientv3.KV, guard clientv3.Cmp) (err error) {
	// Of two servers that start together, the second looks again at what the first wrote.
	for range 3 {
		snapshot := kv.At(etcd, 0)
		var enrolled map[string]bool
		if enrolled, err = k.check(ctx, snapshot); err != nil || len(k) == 0 {
			return err
		}
		place := checkPrefix + strings.TrimSuffix(strings.TrimPrefix(string(k[0].header), mark), ":")
		if enrolled[place] {
			return nil
		}
		noNewer := clientv3.Compare(clientv3.ModRevision(checkPrefix), "<", snapshot.Revision()+1).WithPrefix()
		_, err = kv.Write(ctx, etcd, []clientv3.Cmp{guard, noNewer}, nil, clientv3.OpPut(place, string(k.Seal(place, nil))))
		if !errors.Is(err, kv.ErrGuard) {
			return err
		}
	}
	return fmt.Errorf("note the key in etcd: %w", err)
}
