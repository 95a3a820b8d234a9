package store

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"

	"go.etcd.io/etcd/api/v3/mvccpb"
	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/external"
	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/model/notice"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/seal"
)

const (
	formatKey     = "/mcsync/format"
	lineagePrefix = "/mcsync/lineage/"
	memberPrefix  = "/mcsync/member/"
	inventoryRoot = "/mcsync/inventory/"
	draftPrefix   = "/mcsync/draft/"
)

func lineageKey(id appcontext.ID) string      { return lineagePrefix + string(id) }
func memberKey(id appcontext.ID) string       { return memberPrefix + string(id) }
func draftKey(id appcontext.ID) string        { return draftPrefix + string(id) }
func nameKey(name string) string              { return "/mcsync/name/" + name }
func requestKey(id appcontext.ID) string      { return Work.requestKey(id) }
func leaseKey(id appcontext.ID) string        { return Work.leaseKey(id) }
func eventPrefix(id appcontext.ID) string     { return "/mcsync/event/" + string(id) + "/" }
func revisionPrefix(id appcontext.ID) string  { return "/mcsync/revision/" + string(id) + "/" }
func inventoryPrefix(id appcontext.ID) string { return inventoryRoot + string(id) + "/" }
func manifestPrefix(id appcontext.ID) string  { return appcontext.ManifestPrefix + string(id) + "/" }
func unusedPrefix(id appcontext.ID) string    { return "/mcsync/unused/" + string(id) + "/" }

func revisionKey(id appcontext.ID, number int64) string {
	return fmt.Sprintf("%s%010d", revisionPrefix(id), number)
}

// Store is all that mcsync keeps in one etcd cluster. It is safe for concurrent use.
type Store struct {
	etcd    *clientv3.Client
	store   string
	dialect appcontext.Dialect
	keys    seal.Keys
	digests seal.DigestKeys
	// format is the stored value that this server opened. Every write compares it,
	// so that a server that is still running cannot spoil what a newer one has migrated.
	format     string
	sameFormat clientv3.Cmp
	// notifies is set if notices are to be stored.
	notifies bool
	// doubted is set from when a request to etcd fails until [Monitor.Run] has looked into it.
	doubted atomic.Bool
}

// get reads keys on which a write will be decided.
func (l *Store) get(ctx context.Context, snapshot *kv.Snapshot, keys ...string) (kv.Values, error) {
	values, err := snapshot.Get(ctx, append(keys, formatKey, l.keys.RetiredAt())...)
	if err == nil && string(values[formatKey].GetValue()) != l.format {
		err = &kv.Error{Err: ErrFormatChanged}
	} else if values[l.keys.RetiredAt()] != nil {
		err = &kv.Error{Err: l.keys.Retired()}
	}
	return values, err
}

// RandomName returns eight lower-case letters and digits.
func RandomName() string { return strings.ToLower(rand.Text()[:8]) }

// record is everything that this package stores or reads as JSON.
type record interface {
	format | state.Lineage | state.RevisionInfo | state.Request | Event | entryValue | traffic | draft | replica | scriptValue | targetValue | index | Reach |
		spec.Revision | renderedValue | appcontext.Tree | Task | Tasks | state.Target | state.LastApplied | state.Execution | state.RolloutStatus |
		user | state.Outputs | external.Secret | gitops.Spec | gitops.Remote | gitops.Control | gitops.Status | notice.Notice | notice.Told | Position | []string |
		appcontext.ID | appcontext.Meta | appcontext.Status | appcontext.Observed | string | int64 | bool
}

func encode[T record](v T) string {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err) // no record has a field that can fail
	}
	return string(data)
}

func put[T record](key string, v T, opts ...clientv3.OpOption) clientv3.Op {
	return clientv3.OpPut(key, encode(v), opts...)
}

// parse gives the zero value for an absent key.
func parse[T record](pair *mvccpb.KeyValue) (T, error) {
	var v T
	if pair == nil {
		return v, nil
	}
	if err := json.Unmarshal(pair.Value, &v); err != nil {
		return v, &appcontext.MalformedError{Key: string(pair.Key), Err: err}
	}
	return v, nil
}

func isMalformed(err error) bool {
	_, malformed := errors.AsType[*appcontext.MalformedError](err)
	return malformed
}

func deletePrefix(prefix string) clientv3.Op { return clientv3.OpDelete(prefix, clientv3.WithPrefix()) }

func (l *Store) putStatus(id appcontext.ID, status appcontext.Status) clientv3.Op {
	return clientv3.OpPut(appcontext.Path{}.StatusKey(id), status.Encode(l.dialect))
}
