package store

import (
	"context"
	"errors"
	"sync"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/store/seal"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

// overtaken has something happen just before its first watch begins.
type overtaken struct {
	clientv3.Watcher
	before func()
}

func (o overtaken) Watch(ctx context.Context, key string, opts ...clientv3.OpOption) clientv3.WatchChan {
	o.before()
	return o.Watcher.Watch(ctx, key, opts...)
}

// missing opens a store whose first watch misses a write, because that is compacted away.
func missing(t *testing.T, key, value string) *Store {
	t.Helper()
	etcd := testenv.Etcd(t).Client
	compact := sync.OnceFunc(func() {
		_, err := etcd.Put(t.Context(), key, value)
		later, errLater := etcd.Put(t.Context(), "other", "")
		if err = errors.Join(err, errLater); err == nil {
			_, err = etcd.Compact(t.Context(), later.Header.Revision)
		}
		if err != nil {
			t.Error(err)
		}
	})
	client := &clientv3.Client{KV: etcd.KV, Lease: etcd.Lease, Watcher: overtaken{etcd.Watcher, compact}}
	l, err := Open(t.Context(), client, appcontext.DialectDefault, seal.Keys{}, quiet())
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// An error from any of these would end the session, and with it every run of the server.
func TestACompactionEndsNoWatchOfASession(t *testing.T) {
	t.Run("requests", func(t *testing.T) {
		for lineage, err := range missing(t, Work.requestKey("1"), "{}").Unclaimed(t.Context(), Work) {
			if lineage != "1" {
				t.Errorf("got %q, %v", lineage, err)
			}
			return
		}
		t.Error("it ended with no error")
	})
	t.Run("format", func(t *testing.T) {
		if err := missing(t, formatKey, "{}").Monitor().Run(t.Context()); !errors.Is(err, ErrFormatChanged) {
			t.Errorf("got %v", err)
		}
	})
	t.Run("members", func(t *testing.T) {
		const newcomer = replicaPrefix + "new"
		seen := errors.New("the replicas have the newcomer")
		err := missing(t, newcomer, "{}").WithSession(t.Context(), "test", func(ctx context.Context, s *Session) error {
			members, err := s.Enlist(ctx)
			if err != nil {
				return err
			}
			ended := make(chan error, 1)
			go func() { ended <- members.Follow(ctx) }()
			for {
				members.mu.Lock()
				there, changed := members.members[newcomer], members.changed
				members.mu.Unlock()
				if there {
					return seen
				}
				select {
				case <-changed:
				case err := <-ended:
					return err
				}
			}
		})
		if !errors.Is(err, seen) {
			t.Errorf("got %v", err)
		}
	})
}

func TestAWatchOfTheListStartsAgainAfterACompaction(t *testing.T) {
	reports := 0
	for outdated, err := range WatchList(t.Context(), missing(t, lineageKey("1"), `{"ID":"1"}`).etcd) {
		if err != nil || !outdated.All {
			t.Fatalf("got %v, %v", outdated, err)
		}
		if reports++; reports == 2 {
			return
		}
	}
	t.Error("it ended with no error")
}
