package appcontext

import (
	"context"
	"errors"
	"fmt"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/store/kv"
)

var (
	// ErrNotFound reports that no context has the id.
	ErrNotFound = errors.New("not found")
	// ErrExists reports that the id given to [Store.Create] is in use.
	ErrExists = errors.New("already exists")
)

// MalformedError names the key at which a tree breaks the format.
type MalformedError struct {
	Key string
	Err error
}

func (e *MalformedError) Error() string { return fmt.Sprintf("malformed key %s: %v", e.Key, e.Err) }

func (e *MalformedError) Unwrap() error { return e.Err }

// Store is the contexts in one etcd cluster. It is safe for concurrent use.
// A request that etcd does not answer fails after five seconds.
type Store struct {
	etcd *clientv3.Client
}

// NewStore returns a Store on a client, which stays the caller's to close.
func NewStore(etcd *clientv3.Client) *Store { return &Store{etcd: etcd} }

// Delete removes a context and its statuses, in one step. It leaves the clusters
// alone, so uninstall first. A run that is under way stops.
//
// What an interrupted [Store.Create] left is no context, and gives [ErrNotFound].
// It is removed all the same, which frees the id.
func (s *Store) Delete(ctx context.Context, id ID) error {
	if err := checkID(id); err != nil {
		return err
	}
	all := clientv3.OpDelete(id.Key(), clientv3.WithPrefix())
	_, err := kv.Write(ctx, s.etcd, []clientv3.Cmp{kv.Exists(id.Key())}, nil, all)
	if !errors.Is(err, kv.ErrGuard) {
		return err
	}
	if _, err := kv.Write(ctx, s.etcd, nil, nil, kv.When(kv.Absent(id.Key()), all)); err != nil {
		return err
	}
	return notFound(id)
}

// checkID keeps an id with a slash from passing for a key deeper in another tree.
func checkID(id ID) error {
	if CheckName(string(id)) != nil {
		return notFound(id)
	}
	return nil
}

func notFound(id ID) error { return fmt.Errorf("context %.80q: %w", id, ErrNotFound) }
