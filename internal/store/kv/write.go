package kv

import (
	"context"
	"iter"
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
	return WriteSeq(ctx, etcd, guards, slices.Values(ops), last...)
}

// WriteSeq is [Write] for operations that are made as they are needed. It holds one transaction's at a time.
func WriteSeq(ctx context.Context, etcd clientv3.KV, guards []clientv3.Cmp, ops iter.Seq[clientv3.Op], last ...clientv3.Op) (int64, error) {
	var chunk []clientv3.Op
	size := 0
	makeRoom := func(full bool) (err error) {
		if full && len(chunk) > 0 {
			_, err = commit(ctx, etcd, guards, nest(chunk))
			chunk, size = chunk[:0], 0
		}
		return err
	}
	for op := range ops {
		if err := makeRoom(len(chunk) == maxChunk || size+SizeOf(op) > maxBytes); err != nil {
			return 0, err
		}
		chunk, size = append(chunk, op), size+SizeOf(op)
	}
	if err := makeRoom(len(last) > 0 && size+SizeOf(last...) > maxBytes); err != nil {
		return 0, err
	}
	resp, err := commit(ctx, etcd, guards, nest(append(chunk, last...)))
	if err != nil {
		return 0, err
	}
	return resp.Header.Revision, nil
}

// Op is one operation of a write, for a package that only passes it on.
type Op = clientv3.Op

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

// SizeOf is about how many bytes operations take in a request.
func SizeOf(ops ...clientv3.Op) (size int) {
	for _, op := range ops {
		size += len(op.KeyBytes()) + len(op.RangeBytes()) + len(op.ValueBytes()) + opOverhead
		if op.IsTxn() {
			guards, then, _ := op.Txn()
			for i := range guards {
				size += len(guards[i].KeyBytes()) + opOverhead
			}
			size += SizeOf(then...)
		}
	}
	return size
}
