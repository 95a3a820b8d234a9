package kv

import (
	"context"
	"slices"

	"go.etcd.io/etcd/api/v3/etcdserverpb"
	clientv3 "go.etcd.io/etcd/client/v3"
)

// Span is the keys from From up to, and not including, To.
type Span struct{ From, To string }

// Under is the span of a prefix.
func Under(prefix string) Span { return Span{prefix, clientv3.GetPrefixRangeEnd(prefix)} }

// FirstKeys reads up to limit keys, without values, from each of many spans.
func (s *Snapshot) FirstKeys(ctx context.Context, spans []Span, limit int64) ([]*etcdserverpb.RangeResponse, error) {
	var found []*etcdserverpb.RangeResponse
	for chunk := range slices.Chunk(spans, maxFlat) {
		ops := make([]clientv3.Op, len(chunk))
		for i, span := range chunk {
			ops[i] = clientv3.OpGet(span.From, clientv3.WithRange(span.To), clientv3.WithKeysOnly(), clientv3.WithLimit(limit), clientv3.WithRev(s.revision))
		}
		resp, err := commit(ctx, s.etcd, nil, ops)
		if err != nil {
			return nil, err
		}
		s.pin(resp.Header.Revision)
		for _, r := range resp.Responses {
			found = append(found, r.GetResponseRange())
		}
	}
	return found, nil
}
