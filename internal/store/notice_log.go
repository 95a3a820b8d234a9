package store

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"go.etcd.io/etcd/api/v3/mvccpb"
	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/model/notice"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// Position is a notice's place in the log: the revision of etcd at which it was stored, and then its id.
type Position struct {
	Revision int64
	ID       string `json:",omitempty"`
}

// Compare orders positions as their notices are delivered.
func (p Position) Compare(other Position) int {
	return cmp.Or(cmp.Compare(p.Revision, other.Revision), cmp.Compare(p.ID, other.ID))
}

// Logged is a stored notice. One that is damaged has no kind.
type Logged struct {
	Position
	Notice notice.Notice
}

// NoticeChanges is what has changed about notices. The first of a series has everything.
type NoticeChanges struct {
	// Added are in order.
	Added []Logged
	// Told is by lineage. A record that is gone is zero.
	Told map[string]notice.Told
	// Delivered is how far each receiver has got, and Lost are the clusters that have had their notice.
	Delivered map[string]Position
	Lost      []string
}

func (c *NoticeChanges) add(pair *mvccpb.KeyValue) {
	key := string(pair.Key)
	if id, ok := strings.CutPrefix(key, noticePrefix); ok && pair.CreateRevision != 0 {
		n, _ := parse[notice.Notice](pair)
		c.Added = append(c.Added, Logged{Position{pair.CreateRevision, id}, n})
	} else if id, ok := strings.CutPrefix(key, toldPrefix); ok {
		c.Told[id], _ = parse[notice.Told](pair)
	} else if name, ok := strings.CutPrefix(key, cursorPrefix); ok {
		c.Delivered[name], _ = parse[Position](pair)
	} else if key == lostKey {
		c.Lost, _ = parse[[]string](pair)
	}
}

// NoticeLog is the notices in the hands of the one server that delivers them. Its writes compare its claim.
type NoticeLog struct{ claim *Claim }

// Notices is for a claim to the role [Notify].
func (t *Claim) Notices() NoticeLog { return NoticeLog{t} }

// Follow passes on all that there is, and then each change. It never ends without an error.
func (n NoticeLog) Follow(ctx context.Context, take func(NoticeChanges)) error {
	pass := func(pairs []*mvccpb.KeyValue) {
		c := NoticeChanges{Told: map[string]notice.Told{}, Delivered: map[string]Position{}}
		for _, pair := range pairs {
			c.add(pair)
		}
		slices.SortFunc(c.Added, func(a, b Logged) int { return a.Compare(b.Position) })
		take(c)
	}
	var pairs []*mvccpb.KeyValue
	snapshot := kv.At(n.claim.store.etcd, 0)
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: noticesRoot}) {
		if err != nil {
			return err
		}
		pairs = append(pairs, pair)
	}
	pass(pairs)
	for events, err := range kv.Watch(ctx, n.claim.store.etcd, noticesRoot, snapshot.Revision(), clientv3.WithPrefix()) {
		if err != nil {
			return err
		}
		pairs = pairs[:0]
		for _, e := range events {
			pairs = append(pairs, e.Kv)
		}
		pass(pairs)
	}
	return ctx.Err()
}

func (n NoticeLog) write(ctx context.Context, ops ...clientv3.Op) error {
	_, err := kv.Write(ctx, n.claim.store.etcd, []clientv3.Cmp{n.claim.held, n.claim.store.sameFormat}, nil, ops...)
	return supersededIfRefused(err)
}

// Delivered stores how far a receiver has got.
func (n NoticeLog) Delivered(ctx context.Context, receiver string, to Position) error {
	return n.write(ctx, put(cursorPrefix+receiver, to))
}

// Drop deletes some notices.
func (n NoticeLog) Drop(ctx context.Context, notices []Logged) error {
	var ops []clientv3.Op
	for _, each := range notices {
		ops = append(ops, clientv3.OpDelete(noticePrefix+each.ID))
	}
	return n.write(ctx, ops...)
}

// TellLost stores the clusters that have had their notice, together with a new one unless that has no kind.
func (n NoticeLog) TellLost(ctx context.Context, lost []string, news notice.Notice) error {
	ops := []clientv3.Op{put(lostKey, lost)}
	if news.Kind != "" {
		ops = append(ops, n.claim.store.notify(news, RandomName())...)
	}
	return n.write(ctx, ops...)
}
