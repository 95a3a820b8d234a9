package kv

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"go.etcd.io/etcd/api/v3/mvccpb"
	clientv3 "go.etcd.io/etcd/client/v3"
)

const (
	valuePage = 2000
	keyPage   = 10000
	// etcd counts the rest of the range for each page, so small pages make a long scan
	// quadratic. They double, up to maxPage, for as long as they stay under pageBytes.
	maxPage, pageBytes = 32000, 4 << 20
)

// Snapshot reads etcd as it was at one revision, over any number of requests.
type Snapshot struct {
	etcd     clientv3.KV
	revision int64
}

// At returns the snapshot at a revision, or with 0, at the moment of its first read.
func At(etcd clientv3.KV, revision int64) *Snapshot {
	return &Snapshot{etcd: etcd, revision: revision}
}

// Revision is 0 until the snapshot's moment is fixed.
func (s *Snapshot) Revision() int64 { return s.revision }

// Values holds the keys that were found. An absent key gives a nil pointer,
// whose getters return zero values.
type Values map[string]*mvccpb.KeyValue

// Get reads single keys.
func (s *Snapshot) Get(ctx context.Context, keys ...string) (Values, error) {
	found := make(Values, len(keys))
	// etcd takes a nested transaction for a write, and puts it through raft and on disk.
	for chunk := range slices.Chunk(keys, maxFlat) {
		ops := make([]clientv3.Op, len(chunk))
		for i, key := range chunk {
			ops[i] = clientv3.OpGet(key, clientv3.WithRev(s.revision))
		}
		resp, err := commit(ctx, s.etcd, nil, ops)
		if err != nil {
			return nil, err
		}
		s.pin(resp.Header.Revision)
		for _, r := range resp.Responses {
			for _, pair := range r.GetResponseRange().GetKvs() {
				found[string(pair.Key)] = pair
			}
		}
	}
	return found, nil
}

// Range is the keys under a prefix.
type Range struct {
	Prefix   string
	After    string // skips this key and all before it
	KeysOnly bool
	PageSize int // keys per request, for a reader that needs only a few
}

// Scan yields a range in key order, and ends after an error.
func (s *Snapshot) Scan(ctx context.Context, r Range) iter.Seq2[*mvccpb.KeyValue, error] {
	opts, least := []clientv3.OpOption{clientv3.WithRange(clientv3.GetPrefixRangeEnd(r.Prefix))}, valuePage
	if r.KeysOnly {
		opts, least = append(opts, clientv3.WithKeysOnly()), keyPage
	}
	return func(yield func(*mvccpb.KeyValue, error) bool) {
		from, limit := max(r.Prefix, r.After+"\x00"), least
		for {
			page, err := s.page(ctx, from, append(slices.Clip(opts), clientv3.WithLimit(int64(cmp.Or(r.PageSize, limit)))))
			if err != nil {
				yield(nil, err)
				return
			}
			size := 0
			for _, pair := range page.Kvs {
				if size += len(pair.Key) + len(pair.Value); !yield(pair, nil) {
					return
				}
			}
			if !page.More {
				return
			}
			limit = max(least, min(2*limit, maxPage, limit*pageBytes/size))
			from = string(page.Kvs[len(page.Kvs)-1].Key) + "\x00"
		}
	}
}

func (s *Snapshot) page(ctx context.Context, from string, opts []clientv3.OpOption) (*clientv3.GetResponse, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	resp, err := s.etcd.Get(ctx, from, append(slices.Clip(opts), clientv3.WithRev(s.revision))...)
	if err != nil {
		return nil, &Error{err}
	}
	s.pin(resp.Header.Revision)
	return resp, nil
}

func (s *Snapshot) pin(revision int64) {
	if s.revision == 0 {
		s.revision = revision
	}
}
