package store

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"sync"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/store/kv"
)

const replicaPrefix = "/mcsync/replica/"

// replica is a running server, and the id of the key that it encrypts with.
type replica struct{ Holder, Key string }

// replicas gives a record that cannot be read its key in etcd for a name.
func replicas(ctx context.Context, snapshot *kv.Snapshot) ([]replica, error) {
	var all []replica
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: replicaPrefix}) {
		if err != nil {
			return nil, err
		}
		r, err := parse[replica](pair)
		if err != nil {
			r = replica{Holder: string(pair.Key)}
		}
		all = append(all, r)
	}
	return all, nil
}

// Replicas is the servers that have a session now. It only says whose turn a lineage
// is: what keeps two from working on it is the claim. It is safe for concurrent use.
type Replicas struct {
	session *Session
	self    string

	mu      sync.Mutex
	members map[string]bool
	changed chan struct{}
}

func (s *Session) key() string { return fmt.Sprintf("%s%x", replicaPrefix, int64(s.lease)) }

func (s *Session) enlisted() clientv3.Op {
	return put(s.key(), replica{s.holder, s.store.keys.ID()}, clientv3.WithLease(s.lease))
}

// Enlist adds the session to the replicas, for as long as its lease lasts.
func (s *Session) Enlist(ctx context.Context) (*Replicas, error) {
	c := &Replicas{session: s, self: s.key(), changed: make(chan struct{})}
	keys := s.store.keys
	// No key is retired while a server is listed with it, so this one guard covers all that the session writes.
	_, err := kv.Write(ctx, s.store.etcd, []clientv3.Cmp{keys.Fence()}, nil, s.enlisted())
	if errors.Is(err, kv.ErrGuard) {
		return nil, keys.Retired()
	} else if err != nil {
		return nil, err
	}
	if _, err := c.read(ctx); err != nil {
		return nil, err
	}
	return c, nil
}

// read replaces the members, and returns the revision that they are of.
func (c *Replicas) read(ctx context.Context) (int64, error) {
	snapshot, members := kv.At(c.session.store.etcd, 0), map[string]bool{}
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: replicaPrefix, KeysOnly: true}) {
		if err != nil {
			return 0, err
		}
		members[string(pair.Key)] = true
	}
	c.change(func() { c.members = members })
	return snapshot.Revision(), nil
}

func (c *Replicas) change(f func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	f()
	close(c.changed)
	c.changed = make(chan struct{})
}

// Follow keeps the set of replicas current. It never ends without an error.
func (c *Replicas) Follow(ctx context.Context) error {
	return kv.ThroughCompactions(func() error {
		revision, err := c.read(ctx)
		if err != nil {
			return err
		}
		for events, err := range kv.Watch(ctx, c.session.store.etcd, replicaPrefix, revision, clientv3.WithPrefix()) {
			if err != nil {
				return err
			}
			c.change(func() {
				for _, event := range events {
					if delete(c.members, string(event.Kv.Key)); event.Type == clientv3.EventTypePut {
						c.members[string(event.Kv.Key)] = true
					}
				}
			})
		}
		panic("a watch ended without an error")
	})
}

// Changed gives a channel that is closed when a replica comes or goes.
func (c *Replicas) Changed() <-chan struct{} {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.changed
}

// Mine reports whether a lineage falls to this server, and gives a channel that is
// closed when a replica comes or goes. Each falls to the server that has the highest hash
// with it, so a server that comes or goes moves only its own share.
func (c *Replicas) Mine(lineage appcontext.ID) (bool, <-chan struct{}) {
	c.mu.Lock()
	defer c.mu.Unlock()
	own := sha256.Sum256([]byte(c.self + "/" + string(lineage)))
	for member := range c.members {
		if other := sha256.Sum256([]byte(member + "/" + string(lineage))); bytes.Compare(other[:], own[:]) > 0 {
			return false, c.changed
		}
	}
	return true, c.changed
}
