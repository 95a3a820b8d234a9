package seal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/store/kv"
)

// checkPrefix has a small sealed value for each key that stored values may be encrypted with.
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

// Enrol is Check, and then notes in the store, under a guard, that the first key is in use, or that there is none.
func (k Keys) Enrol(ctx context.Context, etcd clientv3.KV, guard clientv3.Cmp) (err error) {
	place := checkPrefix + k.ID()
	// Of two servers that start together, the second looks again at what the first wrote.
	for range 3 {
		snapshot := kv.At(etcd, 0)
		var enrolled map[string]bool
		if enrolled, err = k.check(ctx, snapshot); err != nil {
			return err
		}
		var values kv.Values
		switch values, err = snapshot.Get(ctx, k.RetiredAt()); {
		case err != nil:
			return err
		case values[k.RetiredAt()] == nil && enrolled[place]:
			return nil
		case values[k.RetiredAt()] != nil && len(k) > 0:
			return k.Retired()
		}
		// With no key the check passes only once every key is forgotten, and then having none is allowed again.
		ops := []clientv3.Op{clientv3.OpPut(place, string(k.Seal(place, nil))), clientv3.OpDelete(k.RetiredAt())}
		noNewer := clientv3.Compare(clientv3.ModRevision(checkPrefix), "<", snapshot.Revision()+1).WithPrefix()
		if _, err = kv.Write(ctx, etcd, []clientv3.Cmp{guard, noNewer}, nil, ops...); !errors.Is(err, kv.ErrGuard) {
			return err
		}
	}
	return fmt.Errorf("note the key in etcd: %w", err)
}

// Enrolled returns the ids of the keys that the store needs, oldest first. [None] may be among them.
func Enrolled(ctx context.Context, etcd clientv3.KV) ([]string, error) {
	var ids []string
	born := map[string]int64{}
	for pair, err := range kv.At(etcd, 0).Scan(ctx, kv.Range{Prefix: checkPrefix}) {
		if err != nil {
			return nil, err
		}
		id := strings.TrimPrefix(string(pair.Key), checkPrefix)
		ids, born[id] = append(ids, id), pair.CreateRevision
	}
	slices.SortStableFunc(ids, func(a, b string) int { return cmp.Compare(born[a], born[b]) })
	return ids, nil
}
