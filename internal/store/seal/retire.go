package seal

import (
	"context"
	"fmt"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/store/kv"
)

// retiredPrefix has the keys that nothing may be encrypted with any more. They stay for
// good, so that a server which starts with a stale key file cannot bring one back.
const retiredPrefix = "/mcsync/retired/"

// Retire fails every later write that has the [Keys.Fence] of one of these keys.
func Retire(ctx context.Context, etcd clientv3.KV, guards []clientv3.Cmp, ids []string) error {
	var ops []clientv3.Op
	for _, id := range ids {
		ops = append(ops, clientv3.OpPut(retiredPrefix+id, "true"))
	}
	_, err := kv.Write(ctx, etcd, guards, nil, ops...)
	return err
}

// RetiredAt is the place in etcd that has a value once the first key is retired.
func (k Keys) RetiredAt() string { return retiredPrefix + k.ID() }

// Fence holds until the first key is retired. Every write of what [Keys.Seal] has returned
// needs it, unless a lease that was taken under it fences that write already.
func (k Keys) Fence() clientv3.Cmp { return kv.Absent(k.RetiredAt()) }

// Retired is the error for a [Keys.Fence] that has failed.
func (k Keys) Retired() error { return RetiredError(k.ID()) }

// RetiredError is the id of a server's first key, which is retired. Only a restart with other keys mends that.
type RetiredError string

func (id RetiredError) Error() string {
	if id == None {
		return "the other servers encrypt what they store, and this one has no key; start it with their --key-file"
	}
	return fmt.Sprintf("key %s, the first in the key file, has been retired; start the server with the key that replaced it on the first line", string(id))
}
