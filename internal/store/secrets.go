package store

import (
	"context"
	"strings"

	"go.etcd.io/etcd/api/v3/mvccpb"
	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/model/errclass"
	"github.com/mcsync/mcsync/internal/model/external"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/store/kv"
)

const (
	secretPrefix = "/mcsync/secret/"
	// secretsChangedKey is written with each change to any of them, so that one comparison covers them all.
	secretsChangedKey = "/mcsync/secrets"
)

// StoredSecret is a secret with the applications that use it.
type StoredSecret struct {
	Name string
	external.Secret
	UsedBy []string
}

// openRecord is [parse] for a sealed value.
func openRecord[T record](l *Store, pair *mvccpb.KeyValue) (v T, _ error) {
	if len(pair.GetValue()) == 0 {
		return v, nil
	}
	plain, err := l.keys.Open(string(pair.Key), pair.Value)
	if err != nil {
		return v, err
	}
	return parse[T](&mvccpb.KeyValue{Key: pair.Key, Value: plain})
}

func putSealed[T record](l *Store, key string, v T) clientv3.Op {
	return clientv3.OpPut(key, string(l.keys.Seal(key, []byte(encode(v)))))
}

// readSecrets returns those of some that exist.
func (l *Store) readSecrets(ctx context.Context, snapshot *kv.Snapshot, names []string) (map[string]external.Secret, error) {
	keys := make([]string, len(names))
	for i, name := range names {
		keys[i] = secretPrefix + name
	}
	values, err := snapshot.Get(ctx, keys...)
	secrets := map[string]external.Secret{}
	for key, pair := range values {
		if err == nil {
			secrets[strings.TrimPrefix(key, secretPrefix)], err = openRecord[external.Secret](l, pair)
		}
	}
	return secrets, err
}

func usesSecret(name string) func(spec.Reference) bool {
	return func(ref spec.Reference) bool { return ref.Secret == name }
}

// Secrets returns them all, by name.
func (l *Store) Secrets(ctx context.Context) ([]StoredSecret, error) {
	return kv.Reread(func() (all []StoredSecret, _ error) {
		snapshot := kv.At(l.etcd, 0)
		u, err := readUsers(ctx, snapshot)
		if err != nil {
			return nil, err
		}
		for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: secretPrefix}) {
			if err != nil {
				return nil, err
			}
			s := StoredSecret{Name: strings.TrimPrefix(string(pair.Key), secretPrefix)}
			if s.Secret, err = openRecord[external.Secret](l, pair); err != nil {
				return nil, err
			}
			_, s.UsedBy = u.with(usesSecret(s.Name))
			all = append(all, s)
		}
		return all, nil
	})
}

// EditSecret changes one, which is zero if there is none, and wakes the applications that use it. One that is
// left with no value is deleted. It fails with [kv.ErrGuard] if the secret or its users change meanwhile.
func (l *Store) EditSecret(ctx context.Context, name string, edit func(*StoredSecret) error) (StoredSecret, error) {
	s, key, snapshot := StoredSecret{Name: name}, secretPrefix+name, kv.At(l.etcd, 0)
	if len(l.keys) == 0 {
		return s, errclass.Refused("the server has no key to encrypt a secret with; start it with --key-file")
	}
	values, err := l.get(ctx, snapshot, key)
	if err == nil {
		s.Secret, err = openRecord[external.Secret](l, values[key])
	}
	if err != nil {
		return s, err
	}
	u, err := readUsers(ctx, snapshot)
	if err != nil {
		return s, err
	}
	ids, names := u.with(usesSecret(name))
	before := encode(s.Secret)
	s.UsedBy = names
	if err := edit(&s); err != nil || encode(s.Secret) == before {
		return s, err
	}
	ops, err := wake(ctx, snapshot, ids)
	if err != nil {
		return s, err
	}
	write := putSealed(l, key, s.Secret)
	if len(s.Values) == 0 {
		write = clientv3.OpDelete(key)
	}
	guards := []clientv3.Cmp{l.sameFormat, l.keys.Fence(), u.guard, kv.Unchanged(key, values[key].GetModRevision())}
	_, err = kv.Write(kv.Announce(ctx, kv.SizeOf(write)), l.etcd, guards, nil, append(ops, write, put(secretsChangedKey, true))...)
	return s, err
}
