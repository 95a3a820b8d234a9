package store

import (
	"context"
	"fmt"
	"maps"
	"strings"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/errclass"
	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
)

const (
	controlPrefix = "/mcsync/source/control/"
	specPrefix    = "/mcsync/source/spec/"
	statusPrefix  = "/mcsync/source/status/"

	// rolledBackFor is for how many revisions [state.Lineage.RolledBack] remembers a rollback.
	rolledBackFor = 100
)

// repositoryPrefix lists the sources of one repository. It is under the role's prefix, and so keeps that claimable.
func repositoryPrefix(id string) string { return Follow.prefix(appcontext.ID(id)) + "source/" }

// wakeFollower has a repository polled at once, by its follower or by whoever becomes that.
func wakeFollower(id string) clientv3.Op { return put(Follow.requestKey(appcontext.ID(id)), true) }

// Source is all that is stored of one. It is zero, but for its name, if there is none.
type Source struct {
	Spec    gitops.Spec
	Control gitops.Control
	Status  gitops.Status
	// Unreadable is set if the spec cannot be read, as when its key is lost. The source can still be replaced or removed.
	Unreadable error

	// controlAt is when Control was written, which it is with every change that people make.
	controlAt int64
}

// Exists reports whether there is such a source.
func (s Source) Exists() bool { return s.controlAt != 0 }

// Sources reads those that have some names or, with none, all of them.
func (l *Store) Sources(ctx context.Context, names ...string) ([]Source, error) {
	return kv.Reread(func() (_ []Source, err error) {
		snapshot, names := kv.At(l.etcd, 0), names
		if names == nil {
			if names, err = namesUnder(ctx, snapshot, controlPrefix); err != nil {
				return nil, err
			}
		}
		return l.readSources(ctx, snapshot, names)
	})
}

func namesUnder(ctx context.Context, snapshot *kv.Snapshot, prefix string) (names []string, _ error) {
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: prefix, KeysOnly: true}) {
		if err != nil {
			return nil, err
		}
		names = append(names, strings.TrimPrefix(string(pair.Key), prefix))
	}
	return names, nil
}

func (l *Store) readSources(ctx context.Context, snapshot *kv.Snapshot, names []string) ([]Source, error) {
	var keys []string
	for _, name := range names {
		keys = append(keys, controlPrefix+name, specPrefix+name, statusPrefix+name)
	}
	values, err := l.get(ctx, snapshot, keys...)
	if err != nil {
		return nil, err
	}
	sources := make([]Source, len(names))
	for i, name := range names {
		s := &sources[i]
		s.Spec, s.Unreadable = openRecord[gitops.Spec](l, values[specPrefix+name])
		s.Spec.Name = name
		s.Control, s.controlAt = controlIn(values, name)
		s.Status, _ = parse[gitops.Status](values[statusPrefix+name]) // The follower writes it again.
	}
	return sources, nil
}

// controlIn takes a record that is damaged for one that is suspended, which does nothing and stands in nobody's way.
func controlIn(values kv.Values, name string) (gitops.Control, int64) {
	pair := values[controlPrefix+name]
	control, err := parse[gitops.Control](pair)
	control.Suspended = control.Suspended || err != nil
	return control, pair.GetModRevision()
}

// noteSource makes a snapshot's writes depend on its application's source staying as it is.
func (s *LineageSnapshot) noteSource(values kv.Values, name string) {
	control, at := controlIn(values, name)
	s.Followed, s.sourceAt = at != 0 && !control.Suspended, at
	s.guards = append(s.guards, kv.Unchanged(controlPrefix+name, at))
}

// WithSource adds to a snapshot what [Store.FindName] knows of the source.
func (l *Store) WithSource(ctx context.Context, s LineageSnapshot) (LineageSnapshot, error) {
	if s.Lineage.Name == "" {
		return s, nil
	}
	values, err := kv.At(l.etcd, 0).Get(ctx, controlPrefix+s.Lineage.Name)
	s.noteSource(values, s.Lineage.Name)
	return s, err
}

// Has reports whether a source is still as it was when the snapshot, which is from [Store.FindName], was read.
func (s LineageSnapshot) Has(source Source) bool { return s.sourceAt == source.controlAt }

// PutSource stores a source's control, and wakes its follower. With a spec it stores that too. It fails with
// [kv.ErrGuard] if the source or its application has changed since the snapshot, which is from [Store.FindName].
func (l *Store) PutSource(ctx context.Context, st LineageSnapshot, s Source, spec *gitops.Spec) (Source, error) {
	name, before := s.Spec.Name, s.Control.Repository
	s.Control.Generation++
	var ops []clientv3.Op
	if spec != nil {
		switch size := len(encode(*spec)); {
		case len(spec.Credentials()) > 0 && len(l.keys) == 0:
			return s, errclass.Refused("the server has no key to encrypt the source's credentials with; start it with --key-file")
		case size > gitops.MaxSpecBytes:
			return s, errclass.Invalid(fmt.Sprintf("the source's parameters and credentials take %d KiB, and the limit is %d KiB", size>>10, gitops.MaxSpecBytes>>10))
		}
		// Sources share a fetch only if they have the same credentials. Otherwise one could read through another's.
		s.Spec, s.Unreadable, s.Control.Repository = *spec, nil, l.Keyed(bundle.Digest([]byte(encode(spec.Remote))))
		ops = append(ops, putSealed(l, specPrefix+name, *spec), put(repositoryPrefix(s.Control.Repository)+name, true))
		ctx = kv.Announce(ctx, kv.SizeOf(ops...))
	}
	if before != "" && before != s.Control.Repository {
		ops = append(ops, clientv3.OpDelete(repositoryPrefix(before)+name), wakeFollower(before))
	}
	ops = append(ops, put(controlPrefix+name, s.Control), wakeFollower(s.Control.Repository))
	var err error
	s.controlAt, err = kv.Write(ctx, l.etcd, st.guards, nil, ops...)
	return s, err
}

// RemoveSource deletes one, and leaves its application. Its snapshot is as for [Store.PutSource].
func (l *Store) RemoveSource(ctx context.Context, st LineageSnapshot, s Source) error {
	name, repository := s.Spec.Name, s.Control.Repository
	_, err := kv.Write(ctx, l.etcd, st.guards, nil,
		clientv3.OpDelete(controlPrefix+name), clientv3.OpDelete(specPrefix+name), clientv3.OpDelete(statusPrefix+name),
		clientv3.OpDelete(repositoryPrefix(repository)+name), wakeFollower(repository))
	return err
}

// PollSource has a source's repository polled now.
func (l *Store) PollSource(ctx context.Context, s Source) error {
	_, err := kv.Write(ctx, l.etcd, []clientv3.Cmp{l.sameFormat}, nil, wakeFollower(s.Control.Repository))
	return err
}

// ContentOf returns what [state.RevisionInfo.Digest] would be for a bundle that has this digest.
func (l *Store) ContentOf(lineage state.Lineage, digest string) string {
	return l.name(lineage.ID, digest)
}

// rolledBack returns [state.Lineage.RolledBack] for the lineage that has a new head.
func (l *Store) rolledBack(ctx context.Context, old state.Lineage, head state.RevisionInfo) (map[string]int64, error) {
	digests, number := map[string]int64{}, old.Head.Number+1
	maps.Copy(digests, old.RolledBack)
	if head.RollbackTo != 0 {
		history, err := l.History(ctx, old)
		if err != nil {
			return nil, err
		}
		for _, revision := range history {
			if revision.Number > head.RollbackTo {
				digests[revision.Digest] = number
			}
		}
	}
	maps.DeleteFunc(digests, func(digest string, by int64) bool { return digest == head.Digest || by < number-rolledBackFor })
	return digests, nil
}

// SuspendSources keeps a restored store's sources from applying what has been rolled back or suspended since its backup. It returns their names.
func (o Offline) SuspendSources(ctx context.Context) (names []string, _ error) {
	var ops []clientv3.Op
	for pair, err := range kv.At(o.store.etcd, 0).Scan(ctx, kv.Range{Prefix: controlPrefix}) {
		if err != nil {
			return nil, err
		}
		if control, err := parse[gitops.Control](pair); err == nil && !control.Suspended {
			control.Suspended = true
			ops, names = append(ops, put(string(pair.Key), control)), append(names, strings.TrimPrefix(string(pair.Key), controlPrefix))
		}
	}
	_, err := kv.Write(ctx, o.store.etcd, []clientv3.Cmp{o.store.sameFormat}, ops)
	return names, err
}
