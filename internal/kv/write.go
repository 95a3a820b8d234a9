package kv

import (
	"context"
	"slices"

	clientv3 "go.etcd.io/etcd/client/v3"
)

const (
	// etcd takes 1.5 MiB in a request. One larger value travels alone.
	maxBytes = 1 << 20
	// The protobuf framing around one operation, rounded up.
	opOverhead = 16
	// Leaves room for the last operations, and for one more level of nesting by When.
	maxChunk = maxOps / 2
)

// Write runs ops in order, in as few transactions as etcd allows, each under
// the guards. The few operations in last take effect together, and not before
// all the others, so they can publish them. No key may appear twice.
//
// It returns the revision of the final transaction.
func Write(ctx context.Context, etcd clientv3.KV, guards []clientv3.Cmp, ops []clientv3.Op, last ...clientv3.Op) (int64, error) {
	for {
		n := fitting(ops)
		chunk := ops[:n:n]
		ops = ops[n:]
		final := len(ops) == 0 && (n == 0 || len(last) == 0 || sizeOf(chunk...)+sizeOf(last...) <= maxBytes)
		if final {
			chunk = append(chunk, last...)
		}
		resp, err := commit(ctx, etcd, guards, nest(chunk))
		if err != nil {
			return 0, err
		}
		if final {
			return resp.Header.Revision, nil
		}
	}
}

// nest lets one transaction hold up to maxOps operations.
func nest(ops []clientv3.Op) []clientv3.Op {
	if len(ops) <= fanOut {
		return ops
	}
	var groups []clientv3.Op
	for group := range slices.Chunk(ops, fanOut) {
		groups = append(groups, clientv3.OpTxn(nil, group, nil))
	}
	return groups
}

// fitting counts the leading operations that fit one transaction.
func fitting(ops []clientv3.Op) int {
	size := 0
	for i, op := range ops {
		size += sizeOf(op)
		if i == maxChunk || i > 0 && size > maxBytes {
			return i
		}
	}
	return len(ops)
}

func sizeOf(ops ...clientv3.Op) (size int) {
	for _, op := range ops {
		size += len(op.KeyBytes()) + len(op.RangeBytes()) + len(op.ValueBytes()) + opOverhead
		if op.IsTxn() {
			guards, then, _ := op.Txn()
			for i := range guards {
				size += len(guards[i].KeyBytes()) + opOverhead
			}
			size += sizeOf(then...)
		}
	}
	return size
}
