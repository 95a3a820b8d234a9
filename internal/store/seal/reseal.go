package seal

import (
	"bytes"
	"context"
	"slices"
	"strings"

	"go.etcd.io/etcd/api/v3/mvccpb"
	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/store/kv"
)

const (
	// root has every sealed value. All of it is read, so that no new kind of value can be left behind.
	root = "/mcsync/"
	// resealBatch bounds what is in memory: a value may take a megabyte.
	resealBatch = 32
)

// Tally is what [Keys.Reseal] has found.
type Tally struct {
	// Stale counts the values that were not encrypted with the first key.
	Stale int
	// Lost counts those that no key opens, which stay as they are.
	Lost int
}

// Reseal encrypts with the first key every value that another key has encrypted, and
// every plain one whose place alsoPlain accepts. A value that someone changes or deletes
// meanwhile is left to them. It can be cut short and called again, by any number of servers.
func (k Keys) Reseal(ctx context.Context, etcd clientv3.KV, guard clientv3.Cmp, alsoPlain func(place string) bool) (Tally, error) {
	var tally Tally
	var places []string
	for pair, err := range kv.At(etcd, 0).Scan(ctx, kv.Range{Prefix: root, KeysOnly: true}) {
		if err != nil {
			return tally, err
		}
		// A check value stands for its own key.
		if place := string(pair.Key); !strings.HasPrefix(place, checkPrefix) {
			places = append(places, place)
		}
	}
	for batch := range slices.Chunk(places, resealBatch) {
		values, err := kv.At(etcd, 0).Get(ctx, batch...)
		if err != nil {
			return tally, err
		}
		var ops []clientv3.Op
		for place, pair := range values {
			if bytes.HasPrefix(pair.Value, k[0].header) || !Sealed(pair.Value) && !alsoPlain(place) {
				continue
			}
			plain, err := k.Open(place, pair.Value)
			if err != nil {
				tally.Lost++
				continue
			}
			put := clientv3.OpPut(place, string(k.Seal(place, plain)), clientv3.WithIgnoreLease())
			ops = append(ops, kv.When(kv.Unchanged(place, pair.ModRevision), put))
		}
		if len(ops) == 0 {
			continue
		}
		if _, err := kv.Write(ctx, etcd, []clientv3.Cmp{guard, k.Fence()}, ops); err != nil {
			return tally, err
		}
		tally.Stale += len(ops)
	}
	return tally, nil
}

// Resealed reports whether a value has changed only in the key that encrypts it.
func (k Keys) Resealed(before, after *mvccpb.KeyValue) bool {
	if len(k) == 0 || !Sealed(before.GetValue()) || !Sealed(after.GetValue()) {
		return false
	}
	was, err1 := k.Open(string(before.Key), before.Value)
	is, err2 := k.Open(string(after.Key), after.Value)
	n := len(k[0].header)
	return err1 == nil && err2 == nil && bytes.Equal(was, is) && !bytes.Equal(before.Value[:n], after.Value[:n])
}
