package store

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/errclass"
	"github.com/mcsync/mcsync/internal/model/external"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/text/spell"
)

const (
	usesPrefix = "/mcsync/uses/"
	// namedUsers is how many applications a refusal names.
	namedUsers = 10
)

func usesKey(id appcontext.ID) string { return usesPrefix + string(id) }

// user is an application that needs outputs, stored secrets or other applications. Its key has what its current revision needs and, until
// that has reached every cluster, what the earlier ones do. It goes when an uninstall has ended, so that a dependency outlasts its dependent's objects.
type user struct {
	Name string
	state.Uses
}

// users is all of them at one moment. A write that is decided on them has guard, so that two callers cannot close a cycle between them.
type users struct {
	all   map[appcontext.ID]user
	guard clientv3.Cmp
}

func readUsers(ctx context.Context, snapshot *kv.Snapshot) (users, error) {
	u := users{all: map[appcontext.ID]user{}}
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: usesPrefix}) {
		if err == nil {
			u.all[appcontext.ID(strings.TrimPrefix(string(pair.Key), usesPrefix))], err = parse[user](pair)
		}
		if err != nil {
			return u, err
		}
	}
	u.guard = clientv3.Compare(clientv3.ModRevision(usesPrefix), "<", snapshot.Revision()+1).WithPrefix()
	return u, nil
}

// with returns the lineages that have a reference of some kind, and their names, sorted.
func (u users) with(is func(spec.Reference) bool) (ids []appcontext.ID, names []string) {
	for _, id := range slices.Sorted(maps.Keys(u.all)) {
		if slices.ContainsFunc(u.all[id].References, is) {
			ids, names = append(ids, id), append(names, u.all[id].Name)
		}
	}
	slices.Sort(names)
	return ids, names
}

// wake returns the writes that have the workers of some lineages read their values again. One that is stopped reads them when it goes on.
func wake(ctx context.Context, snapshot *kv.Snapshot, ids []appcontext.ID) (ops []clientv3.Op, _ error) {
	keys := make([]string, len(ids))
	for i, id := range ids {
		keys[i] = lineageKey(id)
	}
	values, err := snapshot.Get(ctx, keys...)
	for i, id := range ids {
		if lineage, _ := parse[state.Lineage](values[keys[i]]); lineage.Installed() {
			goesOn := clientv3.Compare(clientv3.Value(lineage.Head.Context.StopFlagKey()), "!=", encode(true))
			ops = append(ops, kv.When(goesOn, addTasks(id, "", Task{Kind: TaskValues})...))
		}
	}
	return ops, err
}

// Intent is what a request would make of an application, as far as others are concerned. It is zero for an uninstall.
type Intent struct {
	Applies bool
	Apps    []spec.App
	Uses    state.Uses
	// Same is set if the revision is the current one, and Apps need not be given.
	Same bool
}

// CheckUses refuses what [Store.Accept] would, because of other applications or stored secrets.
func (l *Store) CheckUses(ctx context.Context, lineage state.Lineage, intent Intent) error {
	_, _, err := l.admit(ctx, lineage, intent)
	return err
}

// admit returns the guards and the writes that go with a request. It refuses one that would take away what another application needs, close a cycle, or lack a secret.
func (l *Store) admit(ctx context.Context, lineage state.Lineage, intent Intent) (guards []clientv3.Cmp, ops []clientv3.Op, _ error) {
	if lineage.Name == "" || intent.Applies && intent.Uses.IsZero() && (intent.Same || !lineage.Installed()) {
		return nil, nil, nil
	}
	snapshot := kv.At(l.etcd, 0)
	u, err := readUsers(ctx, snapshot)
	if err == nil && !intent.Same {
		err = l.checkDependents(ctx, snapshot, lineage, intent, u)
	}
	if guards = []clientv3.Cmp{u.guard}; err != nil || intent.Uses.IsZero() {
		return guards, nil, err
	}
	if cycle := u.pathTo(lineage.Name, intent.Uses, map[string]bool{}); cycle != nil {
		return nil, nil, errclass.Refused(fmt.Sprintf("the applications would depend on each other: %s → %s", lineage.Name, strings.Join(cycle, " → ")))
	}
	for i, others := 0, intent.Uses.Applications(); i < len(others) && !intent.Same; i++ {
		unchanged, err := l.checkProvider(ctx, snapshot, others[i], intent.Uses, u.all[lineage.ID].Uses)
		if err != nil {
			return nil, nil, err
		}
		guards = append(guards, unchanged...)
	}
	secrets, err := l.readSecrets(ctx, snapshot, intent.Uses.Secrets())
	for _, name := range intent.Uses.Secrets() {
		if refusal := secrets[name].Allows(name, lineage.Name); err == nil && refusal != nil {
			err = errclass.Refused(refusal.Error())
		}
	}
	if len(secrets) > 0 {
		guards = append(guards, clientv3.Compare(clientv3.ModRevision(secretsChangedKey), "<", snapshot.Revision()+1))
	}
	before := u.all[lineage.ID]
	if next := (user{lineage.Name, intent.Uses.With(before.Uses)}); encode(next) != encode(before) {
		ops = append(ops, put(usesKey(lineage.ID), next))
	}
	return guards, ops, err
}

// checkProvider refuses new references to what another application has just dropped. It returns the guards under which that holds.
func (l *Store) checkProvider(ctx context.Context, snapshot *kv.Snapshot, name string, uses, before state.Uses) ([]clientv3.Cmp, error) {
	added := slices.DeleteFunc(slices.Clone(uses.References), func(ref spec.Reference) bool {
		return ref.Application != name || slices.Contains(before.References, ref)
	})
	if len(added) == 0 {
		return nil, nil
	}
	other, err := readNamed(ctx, snapshot, name)
	if !other.Installed() {
		return nil, err
	}
	apps, err := l.readApps(ctx, snapshot, other)
	for _, ref := range added {
		if err == nil && !(external.Application{Apps: apps}).Provides(ref) {
			err = errclass.Refused(fmt.Sprintf("%s has changed meanwhile, and no longer has %s", name, ref))
		}
	}
	return []clientv3.Cmp{clientv3.Compare(clientv3.ModRevision(lineageKey(other.ID)), "<", snapshot.Revision()+1)}, err
}

// pathTo returns the applications through which some uses lead to one, which is the last. It is nil if they do not.
func (u users) pathTo(goal string, from state.Uses, seen map[string]bool) []string {
	for _, name := range from.Applications() {
		if name == goal {
			return []string{name}
		}
		for _, other := range u.all {
			if other.Name != name || seen[name] {
				continue
			}
			seen[name] = true
			if rest := u.pathTo(goal, other.Uses, seen); rest != nil {
				return append([]string{name}, rest...)
			}
		}
	}
	return nil
}

func (l *Store) checkDependents(ctx context.Context, snapshot *kv.Snapshot, lineage state.Lineage, intent Intent, u users) error {
	next := external.Application{Apps: intent.Apps}
	lacks := func(ref spec.Reference) bool { return ref.Application == lineage.Name && !next.Provides(ref) }
	if ids, _ := u.with(lacks); ids == nil || !lineage.Installed() {
		return nil
	}
	apps, err := l.readApps(ctx, snapshot, lineage)
	if err != nil {
		return err
	}
	var lost []string
	_, names := u.with(func(ref spec.Reference) bool {
		loses := lacks(ref) && (apps == nil || external.Application{Apps: apps}.Provides(ref)) // A revision that cannot be read may have it.
		if what := "the app " + ref.App; loses {
			if next.App(ref.App).Placed() {
				what = "outputs of " + what
			}
			lost = append(lost, what)
		}
		return loses
	})
	switch {
	case names == nil:
		return nil
	case intent.Applies:
		return errclass.Refused(fmt.Sprintf("%s would lose %s, which other applications depend on: %s; change or uninstall those first", lineage.Name, lost[0], spell.Some(names, namedUsers)))
	default:
		return errclass.Refused(fmt.Sprintf("%s cannot be uninstalled while other applications depend on it: %s; change or uninstall those first", lineage.Name, spell.Some(names, namedUsers)))
	}
}

// writeAdmitted is [kv.Write] for a request. If only another application has got in between, it checks and writes again, so that the caller need not render again.
func (l *Store) writeAdmitted(ctx context.Context, lineage state.Lineage, intent Intent, guards []clientv3.Cmp, first, last []clientv3.Op) error {
	for {
		more, ops, err := l.admit(ctx, lineage, intent)
		if err != nil {
			return err
		}
		_, err = kv.Write(ctx, l.etcd, slices.Concat(guards, more), first, slices.Concat(last, ops)...)
		if more == nil || !errors.Is(err, kv.ErrGuard) {
			l.Doubt(err)
			return err
		}
		if _, err := kv.Write(ctx, l.etcd, guards, nil); err != nil {
			return err
		}
	}
}

// settleUses returns the write that leaves a lineage with only some uses, once no cluster has an earlier revision.
func settleUses(lineage state.Lineage, uses state.Uses) clientv3.Op {
	key := usesKey(lineage.ID)
	if uses.IsZero() {
		return clientv3.OpDelete(key)
	}
	value := encode(user{lineage.Name, uses})
	return kv.When(clientv3.Compare(clientv3.Value(key), "!=", value), clientv3.OpPut(key, value))
}
