package store

import (
	"cmp"
	"context"
	"fmt"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/layout"
)

// LineageSnapshot is a context and its lineage at one moment. A write that is decided
// on it fails with [kv.ErrGuard] if the lineage has changed since.
type LineageSnapshot struct {
	Context appcontext.ID
	Status  appcontext.Status
	// Stopped is the context's stop flag.
	Stopped bool
	// Member is set once a request has tied the context to its lineage.
	Member bool
	// Lineage has only its ID if nothing was ever asked of it.
	Lineage state.Lineage
	// Running is set while the lineage's worker has anything to do, and unfinished while that is the request itself.
	Running, unfinished bool
	// Repeated is set by a request that asks again for the revision that was installed.
	Repeated bool
	// Followed is set by [Store.FindName] if the application has a source that is not suspended.
	Followed bool

	// sourceAt is when the control of that source, suspended or not, was written.
	sourceAt int64
	// degraded is what is observed of the lineage's head, if it is Degraded.
	degraded *appcontext.Observed
	// statusID is the context's statusappctxid/.
	statusID appcontext.ID
	// parent is for [Revision.Parent].
	parent appcontext.ID
	// unpaused is set if [LineageSnapshot.Unpause] has ended a pause, which must then be stored.
	unpaused bool
	// approved is set if an approval has been added.
	approved bool
	guards   []clientv3.Cmp
}

// Current reports whether the context is its lineage's head.
func (s LineageSnapshot) Current() bool { return s.Lineage.Head.Context == s.Context }

// Inheritable reports whether the original rsync may have left the context's
// objects on clusters, and no request has named its lineage since.
func (s LineageSnapshot) Inheritable() bool { return s.Lineage.Head.Number == 0 && s.leftBehind() }

// leftBehind reports whether the context's status is no run's, and allows for objects on clusters.
func (s LineageSnapshot) leftBehind() bool {
	switch s.Status.State {
	case appcontext.Created, appcontext.Terminated, appcontext.Updated:
		return false
	default:
		return s.Status.Run == 0
	}
}

// Find looks up a context by its id or, failing that, by its lineage's name.
func (l *Store) Find(ctx context.Context, ref string) (LineageSnapshot, error) {
	return kv.Reread(func() (LineageSnapshot, error) { return l.find(ctx, ref) })
}

func (l *Store) find(ctx context.Context, ref string) (LineageSnapshot, error) {
	notFound := fmt.Errorf("application or context %.80q: %w", ref, appcontext.ErrNotFound)
	if appcontext.CheckName(ref) != nil {
		return LineageSnapshot{}, notFound
	}
	snapshot := kv.At(l.etcd, 0)
	id := appcontext.ID(ref)
	values, err := l.get(ctx, snapshot, append(contextKeys(id), nameKey(ref))...)
	if err != nil {
		return LineageSnapshot{}, err
	}
	if named := values[nameKey(ref)]; named != nil && values[id.Key()] == nil {
		lineageID, err := parse[appcontext.ID](named)
		if err != nil {
			return LineageSnapshot{}, err
		}
		var s LineageSnapshot
		if err := s.readLineage(ctx, snapshot, lineageID); err != nil {
			return LineageSnapshot{}, err
		}
		id = s.Lineage.Head.Context
		if values, err = snapshot.Get(ctx, contextKeys(id)...); err != nil {
			return LineageSnapshot{}, err
		}
	}
	if values[id.Key()] == nil {
		return LineageSnapshot{}, notFound
	}

	member, statusID, err := linksIn(values, id)
	if err != nil {
		return LineageSnapshot{}, err
	}
	lineageID, between, err := lineageOf(ctx, snapshot, id, member, statusID)
	if err != nil {
		return LineageSnapshot{}, err
	}
	s := LineageSnapshot{
		Context:  id,
		Status:   statusIn(values, id),
		Stopped:  stopFlagSet(values[id.StopFlagKey()].GetValue()),
		Member:   member != "",
		statusID: statusID,
		guards:   []clientv3.Cmp{l.sameFormat, l.keys.Fence(), kv.Exists(id.Key()), kv.Unchanged(memberKey(id), values[memberKey(id)].GetModRevision())},
	}
	if err = s.readLineage(ctx, snapshot, lineageID); s.Current() {
		s.degraded = degradedIn(values, id)
	} else if s.Inheritable() {
		s.Lineage.Between = between
	}
	return s, err
}

// linksIn reads the two keys that tie a context to a lineage: ours, and its statusappctxid/.
func linksIn(values kv.Values, id appcontext.ID) (member, statusID appcontext.ID, err error) {
	if member, err = parse[appcontext.ID](values[memberKey(id)]); err != nil {
		return "", "", err
	}
	if statusID, err = parse[appcontext.ID](values[id.StatusIDKey()]); err != nil {
		return "", "", err
	}
	if err := appcontext.CheckName(string(cmp.Or(statusID, id))); err != nil {
		return "", "", &appcontext.MalformedError{Key: id.StatusIDKey(), Err: err}
	}
	return member, statusID, nil
}

// lineageOf follows statusappctxid/ back to a context whose lineage is known, or else to the first of the
// chain. Each context of a logical cloud names only the one before it. between are those that it passed.
func lineageOf(ctx context.Context, snapshot *kv.Snapshot, id, member, statusID appcontext.ID) (_ appcontext.ID, between []string, _ error) {
	seen := map[appcontext.ID]bool{id: true}
	for member == "" && statusID != "" && !seen[statusID] {
		if len(seen) > 1 {
			between = append(between, string(id))
		}
		id = statusID
		seen[id] = true
		values, err := snapshot.Get(ctx, memberKey(id), id.StatusIDKey())
		if err != nil {
			return "", nil, err
		}
		if member, statusID, err = linksIn(values, id); err != nil {
			return "", nil, err
		}
	}
	return cmp.Or(member, id), between, nil
}

// FindName returns the head of the lineage with this name. If there is none, or
// someone has deleted its context, the snapshot has no Context.
func (l *Store) FindName(ctx context.Context, name string) (LineageSnapshot, error) {
	return kv.Reread(func() (LineageSnapshot, error) { return l.findName(ctx, name) })
}

func (l *Store) findName(ctx context.Context, name string) (LineageSnapshot, error) {
	snapshot := kv.At(l.etcd, 0)
	values, err := l.get(ctx, snapshot, nameKey(name), controlPrefix+name)
	if err != nil {
		return LineageSnapshot{}, err
	}
	id, err := parse[appcontext.ID](values[nameKey(name)])
	if err != nil {
		return LineageSnapshot{}, err
	}
	s := LineageSnapshot{guards: []clientv3.Cmp{l.sameFormat, l.keys.Fence(), kv.Unchanged(nameKey(name), values[nameKey(name)].GetModRevision())}}
	s.noteSource(values, name)
	if id == "" {
		s.Lineage.Name = name
		return s, nil
	}
	if err := s.readLineage(ctx, snapshot, id); err != nil {
		return LineageSnapshot{}, err
	}
	head := s.Lineage.Head.Context
	if values, err = snapshot.Get(ctx, contextKeys(head)...); err != nil {
		return LineageSnapshot{}, err
	}
	if values[head.Key()] != nil {
		s.Context, s.Member, s.Status = head, true, statusIn(values, head)
		s.Stopped, s.degraded = stopFlagSet(values[head.StopFlagKey()].GetValue()), degradedIn(values, head)
		s.guards = append(s.guards, kv.Exists(head.Key()))
	}
	return s, nil
}

// Holds fails with [kv.ErrGuard] if the lineage has changed since s was read.
func (l *Store) Holds(ctx context.Context, s LineageSnapshot) error {
	_, err := kv.Write(ctx, l.etcd, s.guards, nil)
	return err
}

// Then returns s with next as the context to act on, for an update from one to the other.
func (s LineageSnapshot) Then(next LineageSnapshot) LineageSnapshot {
	next.Lineage, next.degraded = s.Lineage, s.degraded
	next.Running, next.unfinished = s.Running, s.unfinished
	next.guards = append(next.guards, s.guards...)
	return next
}

func contextKeys(id appcontext.ID) []string {
	var own appcontext.Path
	return []string{id.Key(), own.StatusKey(id), own.ObservedKey(id), layout.Observer(id), id.StopFlagKey(), id.StatusIDKey(), memberKey(id)}
}

// degradedIn gives nil too for what is out of date, or broken: neither may hold a request up.
func degradedIn(values kv.Values, id appcontext.ID) *appcontext.Observed {
	observed, err := parse[appcontext.Observed](values[appcontext.Path{}.ObservedKey(id)])
	if err != nil || observed.Health != appcontext.Degraded || values[layout.Observer(id)] == nil {
		return nil
	}
	return &observed
}

func (s *LineageSnapshot) readLineage(ctx context.Context, snapshot *kv.Snapshot, id appcontext.ID) error {
	values, err := snapshot.Get(ctx, lineageKey(id), requestKey(id), tasksKey(id))
	if err != nil {
		return err
	}
	return s.setLineage(values, id)
}

func (s *LineageSnapshot) setLineage(values kv.Values, id appcontext.ID) (err error) {
	if s.Lineage, err = parse[state.Lineage](values[lineageKey(id)]); err != nil {
		return err
	}
	s.Lineage.ID = id
	s.unfinished = values[requestKey(id)] != nil
	s.Running = s.unfinished || values[tasksKey(id)] != nil
	// A request rewrites the record, and so does its end. Tasks do not, so no number of repairs can keep a request out.
	s.guards = append(s.guards, kv.Unchanged(lineageKey(id), values[lineageKey(id)].GetModRevision()))
	return nil
}
