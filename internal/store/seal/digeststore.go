package seal

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/store/kv"
)

// DigestKeyPrefix has the store's [DigestKeys], numbered from 1. They are sealed like any other secret.
const DigestKeyPrefix = "/mcsync/digestkey/"

// DigestKeys reads the store's digest keys. It makes one, under a guard, if there is none or
// if the newest needs a key that was forgotten. The caller has called [Keys.Enrol].
func (k Keys) DigestKeys(ctx context.Context, etcd clientv3.KV, guard clientv3.Cmp) (DigestKeys, error) {
	// Of two servers that start together, the second reads what the first wrote.
	for range 3 {
		keys, next, err := k.readDigestKeys(ctx, kv.At(etcd, 0))
		if err != nil || keys != nil {
			return keys, err
		}
		secret := make([]byte, KeySize)
		_, _ = rand.Read(secret) // it never fails
		value := k.Seal(next, base64.StdEncoding.AppendEncode(nil, secret))
		_, err = kv.Write(ctx, etcd, []clientv3.Cmp{guard, k.Fence(), kv.Absent(next)}, nil, clientv3.OpPut(next, string(value)))
		if err != nil && !errors.Is(err, kv.ErrGuard) {
			return nil, err
		}
	}
	return nil, fmt.Errorf("store a digest key in etcd: %w", kv.ErrGuard)
}

// readDigestKeys returns no keys unless the newest opens. next is the place for one more.
func (k Keys) readDigestKeys(ctx context.Context, snapshot *kv.Snapshot) (keys DigestKeys, next string, err error) {
	count, newestOpens := 0, false
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: DigestKeyPrefix}) {
		if err != nil {
			return nil, "", err
		}
		count++
		text, err := k.Open(string(pair.Key), pair.Value)
		newestOpens = err == nil
		if !newestOpens {
			continue
		}
		secret, err := base64.StdEncoding.AppendDecode(nil, text)
		if err != nil || len(secret) != KeySize {
			return nil, "", fmt.Errorf("%s is not a digest key; restore it from a backup", pair.Key)
		}
		key, err := newDigestKey(secret)
		if err != nil {
			return nil, "", err
		}
		keys = append(keys, key)
	}
	if newestOpens {
		slices.Reverse(keys)
		return keys, "", nil
	}
	// A key that the store still needs is not forgotten. This server merely lacks it.
	_, err = k.check(ctx, snapshot)
	return nil, fmt.Sprintf("%s%04d", DigestKeyPrefix, count+1), err
}
