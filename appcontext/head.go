package appcontext

import (
	"context"
	"slices"

	"go.etcd.io/etcd/api/v3/mvccpb"

	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/layout"
)

// Summaries reads the status and the [Observed] of many contexts at one moment,
// as a [Query] with Observed and a Depth of [LevelContext] would, in one request
// for every 32. A context that does not exist or is malformed is left out, so
// that it cannot hide the others.
func (s *Store) Summaries(ctx context.Context, ids []ID) (map[ID]Report, error) {
	return kv.Reread(func() (map[ID]Report, error) { return s.summaries(ctx, ids) })
}

func (s *Store) summaries(ctx context.Context, ids []ID) (map[ID]Report, error) {
	ids = slices.DeleteFunc(slices.Clone(ids), func(id ID) bool { return checkID(id) != nil })
	var keys []string
	for _, id := range ids {
		keys = append(keys, headKeys(id, true)...)
	}
	snapshot := kv.At(s.etcd, 0)
	values, err := snapshot.Get(ctx, keys...)
	if err != nil {
		return nil, err
	}
	reports := make(map[ID]Report, len(ids))
	for _, id := range ids {
		if h, err := decodeHead(id, values); err == nil {
			reports[id] = h.report(snapshot.Revision())
		}
	}
	return reports, nil
}

// head is what is stored about the context itself. It decides how all else reads.
type head struct {
	status   Status
	observed *Observed
	// attended is whether the [layout.Observer] key is there.
	attended bool
	// indexed is whether the [layout.Indexed] key is there.
	indexed bool
}

func headKeys(id ID, observed bool) []string {
	keys := []string{id.Key(), Path{}.StatusKey(id)}
	if observed {
		keys = append(keys, Path{}.ObservedKey(id), layout.Observer(id))
	}
	return keys
}

func readHead(ctx context.Context, snapshot *kv.Snapshot, id ID, observed bool) (head, error) {
	if err := checkID(id); err != nil {
		return head{}, err
	}
	values, err := snapshot.Get(ctx, append(headKeys(id, observed), layout.Indexed(id))...)
	if err != nil {
		return head{}, err
	}
	return decodeHead(id, values)
}

func decodeHead(id ID, values kv.Values) (h head, err error) {
	if values[id.Key()] == nil {
		return head{}, notFound(id)
	}
	if h.status, err = decodeStatus(values[Path{}.StatusKey(id)]); err != nil {
		return head{}, err
	}
	h.attended, h.indexed = values[layout.Observer(id)] != nil, values[layout.Indexed(id)] != nil
	h.observed, err = decodeObserved(values[Path{}.ObservedKey(id)], false)
	return h, err
}

// decodeStatus gives [Created] for an absent key.
func decodeStatus(pair *mvccpb.KeyValue) (Status, error) {
	if pair == nil {
		return Status{State: Created}, nil
	}
	return decode[Status](string(pair.Key), pair.Value)
}

// decodeObserved gives nil for an absent key.
func decodeObserved(pair *mvccpb.KeyValue, objects bool) (*Observed, error) {
	if pair == nil {
		return nil, nil
	}
	o, err := decode[Observed](string(pair.Key), pair.Value)
	if err != nil {
		return nil, err
	}
	if !objects {
		o.Objects = nil
	}
	return &o, nil
}

// report has no entries yet.
func (h head) report(revision int64) Report {
	return Report{Status: h.status, Observed: h.maskObserved(h.observed), StoreRevision: revision}
}
