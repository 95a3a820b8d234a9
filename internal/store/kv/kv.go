// Package kv reads and writes any number of etcd keys within etcd's limits on
// one request, and gives every request a timeout.
package kv

import (
	"context"
	"errors"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"
)

const (
	// The client waits for a connection without limit, so this is how long a
	// caller takes to learn that etcd is down.
	requestTimeout = 5 * time.Second

	// etcd allows 128 operations in a transaction, where the outer count and
	// each inner count add up. Two levels of 64 hold the most.
	maxFlat = 128
	fanOut  = maxFlat / 2
	maxOps  = fanOut * fanOut
)

// ErrGuard reports that a transaction's comparisons did not hold.
var ErrGuard = errors.New("a key changed since it was read")

// Error is a request that etcd did not answer or refused. A write that ended
// so may still have taken effect.
type Error struct{ Err error }

func (e *Error) Error() string {
	if errors.Is(e.Err, context.DeadlineExceeded) {
		return "etcd did not answer in time"
	}
	if why := whyFull(e.Err); why != "" {
		return why
	}
	return "etcd: " + e.Err.Error()
}

func (e *Error) Unwrap() error { return e.Err }

// Exists is a guard that holds while key is there.
func Exists(key string) clientv3.Cmp {
	return clientv3.Compare(clientv3.CreateRevision(key), ">", 0)
}

// Unchanged is a guard that holds while key was last written at revision.
// Revision 0 stands for an absent key.
func Unchanged(key string, revision int64) clientv3.Cmp {
	return clientv3.Compare(clientv3.ModRevision(key), "=", revision)
}

// Absent is a guard that holds while key is not there.
func Absent(key string) clientv3.Cmp { return Unchanged(key, 0) }

// When makes ops depend on a guard of their own, inside a larger write.
func When(guard clientv3.Cmp, ops ...clientv3.Op) clientv3.Op {
	return clientv3.OpTxn([]clientv3.Cmp{guard}, ops, nil)
}

// commit runs one transaction.
func commit(ctx context.Context, etcd clientv3.KV, guards []clientv3.Cmp, ops []clientv3.Op) (*clientv3.TxnResponse, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()

	resp, err := etcd.Txn(ctx).If(guards...).Then(ops...).Commit()
	if err != nil {
		return nil, &Error{err}
	}
	if !resp.Succeeded {
		return nil, ErrGuard
	}
	return resp, nil
}
