package store

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"go.etcd.io/etcd/api/v3/mvccpb"
	clientv3 "go.etcd.io/etcd/client/v3"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/seal"
)

const (
	// keptExecutions is how many that have ended are kept, for each app on each cluster.
	keptExecutions = 10
	planSlots      = 400
)

const journalRoot = "/mcsync/plan/"

func journalPrefix(id appcontext.ID) string { return journalRoot + string(id) + "/" }

// lastAppliedKey is also the prefix of the target's executions.
func lastAppliedKey(id appcontext.ID, path appcontext.Path) string {
	return journalPrefix(id) + path.App + "/" + path.Cluster + "/"
}

// isSnapshot reports whether a key holds what a target last had applied.
func isSnapshot(key string) bool {
	below, inJournal := strings.CutPrefix(key, journalRoot)
	return inJournal && strings.Count(below, "/") == 3 && strings.HasSuffix(below, "/")
}

func rolloutPrefix(id appcontext.ID) string { return id.Key() + "rollout/" }

func rolloutKey(id appcontext.ID, app string) string { return rolloutPrefix(id) + app + "/" }

// Journal is what each cluster has run of a lineage's apps, and is running. A
// nil Journal is that of a tree with no spec: it is empty, and stays so. It is
// safe for concurrent use.
type Journal struct {
	lineage state.Lineage
	// keys seal what was last applied, and digests hide the renderings that executions name.
	keys    seal.Keys
	digests seal.DigestKeys
	// store is nil for a journal that is not for storing.
	store *Store

	mu          sync.Mutex
	lastApplied map[appcontext.Path]state.LastApplied
	executions  map[appcontext.Path][]state.Execution // oldest first
	rollouts    map[string]state.RolloutStatus
	lastEvent   int64
	events      []Event
	notices     []clientv3.Op
	// dirty has executions by their number, what was last applied as number 0, and rollouts with no cluster.
	dirty map[journalSlot]bool
}

type journalSlot struct {
	path   appcontext.Path
	number int64
}

func (j *Journal) key(at journalSlot) string {
	key := lastAppliedKey(j.lineage.ID, at.path)
	if at.number > 0 {
		key += fmt.Sprintf("%018d", at.number)
	}
	return key
}

// NewJournal returns an empty journal, which is not for storing.
func NewJournal(lineage state.Lineage) *Journal {
	return &Journal{
		lineage: lineage, lastApplied: map[appcontext.Path]state.LastApplied{}, executions: map[appcontext.Path][]state.Execution{},
		rollouts: map[string]state.RolloutStatus{}, dirty: map[journalSlot]bool{},
	}
}

// Journal reads a lineage's journal, with the rollouts of s, which is its head's spec or nil.
func (l *Store) Journal(ctx context.Context, lineage state.Lineage, s *spec.Revision) (*Journal, error) {
	return kv.Reread(func() (*Journal, error) { return l.readJournal(ctx, lineage, s) })
}

func (l *Store) readJournal(ctx context.Context, lineage state.Lineage, s *spec.Revision) (*Journal, error) {
	j := NewJournal(lineage)
	j.store, j.keys, j.digests = l, l.keys, l.digests
	if lineage.ID == "" {
		return j, nil
	}
	prefix := journalPrefix(lineage.ID)
	for pair, err := range kv.At(l.etcd, 0).Scan(ctx, kv.Range{Prefix: prefix}) {
		if err != nil {
			return nil, err
		}
		switch p := strings.Split(strings.TrimPrefix(string(pair.Key), prefix), "/"); {
		case len(p) != 3:
			j.lastEvent, err = parse[int64](pair)
		case p[2] == "":
			j.lastApplied[appcontext.Path{App: p[0], Cluster: p[1]}], err = l.openLastApplied(pair)
		default:
			var e state.Execution
			e, err = parseExecution(l.digests, pair)
			path := appcontext.Path{App: p[0], Cluster: p[1]}
			j.executions[path] = append(j.executions[path], e)
		}
		if err != nil {
			return nil, err
		}
	}
	if s == nil {
		return j, nil
	}
	for _, r := range spec.Rollouts(lineage.Head.Gated(s.Apps)) {
		var err error
		if j.rollouts[r.Name], err = l.Rollout(ctx, lineage.Head.Context, r.Name); err != nil {
			return nil, err
		}
	}
	return j, nil
}

// Held reads, without the rest of a lineage's journal, the contexts that some targets were last given in full.
func (l *Store) Held(ctx context.Context, lineage appcontext.ID, paths []appcontext.Path) (map[appcontext.Path]appcontext.ID, error) {
	keys := make([]string, len(paths))
	for i, path := range paths {
		keys[i] = lastAppliedKey(lineage, path)
	}
	values, err := kv.At(l.etcd, 0).Get(ctx, keys...)
	held := map[appcontext.Path]appcontext.ID{}
	for i := 0; err == nil && i < len(keys); i++ {
		if pair := values[keys[i]]; pair != nil {
			var last state.LastApplied
			last, err = l.openLastApplied(pair)
			held[paths[i]] = last.Held
		}
	}
	return held, err
}

func (l *Store) openLastApplied(pair *mvccpb.KeyValue) (_ state.LastApplied, err error) {
	if pair.Value, err = l.keys.Open(string(pair.Key), pair.Value); err != nil {
		return state.LastApplied{}, err
	}
	return parse[state.LastApplied](pair)
}

// Rollout reads how far one context's revision has got through the rollout with a name.
func (l *Store) Rollout(ctx context.Context, id appcontext.ID, app string) (state.RolloutStatus, error) {
	values, err := kv.At(l.etcd, 0).Get(ctx, rolloutKey(id, app))
	if err != nil {
		return state.RolloutStatus{}, err
	}
	return parse[state.RolloutStatus](values[rolloutKey(id, app)])
}

func locked[T any](j *Journal, read func() T) (v T) {
	if j == nil {
		return v
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	return read()
}

// AllLastApplied returns a copy of what each target last had applied.
func (j *Journal) AllLastApplied() map[appcontext.Path]state.LastApplied {
	return locked(j, func() map[appcontext.Path]state.LastApplied { return maps.Clone(j.lastApplied) })
}

// LastApplied returns what a target last had applied.
func (j *Journal) LastApplied(path appcontext.Path) state.LastApplied {
	return locked(j, func() state.LastApplied { return j.lastApplied[path] })
}

// Executions returns a copy of every target's executions, oldest first.
func (j *Journal) Executions() map[appcontext.Path][]state.Execution {
	return locked(j, func() map[appcontext.Path][]state.Execution {
		all := make(map[appcontext.Path][]state.Execution, len(j.executions))
		for path, executions := range j.executions {
			for _, e := range executions {
				e.Steps = slices.Clone(e.Steps)
				all[path] = append(all[path], e)
			}
		}
		return all
	})
}

// ExecutionsOf returns a copy of one target's, oldest first.
func (j *Journal) ExecutionsOf(path appcontext.Path) []state.Execution {
	return locked(j, func() []state.Execution {
		executions := slices.Clone(j.executions[path])
		for i := range executions {
			executions[i].Steps = slices.Clone(executions[i].Steps)
		}
		return executions
	})
}

// Paths returns the targets of which it has anything, in no order.
func (j *Journal) Paths() []appcontext.Path {
	return locked(j, func() []appcontext.Path {
		return sets.KeySet(j.lastApplied).Union(sets.KeySet(j.executions)).UnsortedList()
	})
}

// Progress returns the record of one step. It is zero if its execution has been dropped.
func (j *Journal) Progress(path appcontext.Path, number int64, step int) state.Progress {
	return locked(j, func() (p state.Progress) {
		if i := indexOf(j.executions[path], number); i >= 0 {
			p = j.executions[path][i].Steps[step]
		}
		return p
	})
}

// Rollouts returns a copy of the rollouts' statuses, by their names.
func (j *Journal) Rollouts() map[string]state.RolloutStatus {
	return locked(j, func() map[string]state.RolloutStatus { return maps.Clone(j.rollouts) })
}

// Put adds an execution, or replaces the one with its number, and drops the oldest.
func (j *Journal) Put(path appcontext.Path, e state.Execution) {
	j.mu.Lock()
	defer j.mu.Unlock()
	e.Steps = slices.Clone(e.Steps)
	all := j.executions[path]
	if i := indexOf(all, e.Number); i >= 0 {
		all[i] = e
	} else {
		all = append(all, e)
	}
	// A retry goes on from the one that was last applied, or from a removal.
	needed, excess := []int64{e.Number, j.lastApplied[path].Execution, state.Latest(all).Number}, len(all)-keptExecutions
	all = slices.DeleteFunc(all, func(old state.Execution) bool {
		if excess <= 0 || !old.State.Ended() || slices.Contains(needed, old.Number) {
			return false
		}
		excess, j.dirty[journalSlot{path, old.Number}] = excess-1, true
		return true
	})
	j.executions[path], j.dirty[journalSlot{path, e.Number}] = all, true
}

func indexOf(executions []state.Execution, number int64) int {
	return slices.IndexFunc(executions, func(e state.Execution) bool { return e.Number == number })
}

// Edit changes an execution, unless it has been dropped.
func (j *Journal) Edit(path appcontext.Path, number int64, change func(*state.Execution)) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if i := indexOf(j.executions[path], number); i >= 0 {
		change(&j.executions[path][i])
		j.dirty[journalSlot{path, number}] = true
	}
}

// EditLastApplied changes what a target last had applied. A record that is left with no rendering is deleted.
func (j *Journal) EditLastApplied(path appcontext.Path, change func(*state.LastApplied)) {
	j.mu.Lock()
	defer j.mu.Unlock()
	s := j.lastApplied[path]
	if change(&s); s.Rendered == "" {
		delete(j.lastApplied, path)
	} else {
		j.lastApplied[path] = s
	}
	j.dirty[journalSlot{path: path}] = true
}

// SetRollout replaces the status of the rollout that has an app's name, or [spec.AllApps].
func (j *Journal) SetRollout(app string, status state.RolloutStatus) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if !j.rollouts[app].Equal(status) {
		j.rollouts[app], j.dirty[journalSlot{path: appcontext.Path{App: app}}] = status, true
	}
}

// Tell adds an event.
func (j *Journal) Tell(path appcontext.Path, reason appcontext.Reason, warning bool, message string) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.lastEvent++
	j.events = append(j.events, Event{
		Time: time.Now().UTC(), Reason: reason, Message: message, Warning: warning, Revision: j.lineage.Head.Number, Path: path, Number: j.lastEvent,
	})
}

// Changes hands over what has changed since it was last called. A large batch is
// written in several transactions, and a crash may come between any two, so the order matters:
//
//   - A notice comes before the rollout's status, after which nothing would be news.
//   - What a target last had applied is written or deleted before its executions are written.
//     An execution that reads Complete must never be begun again.
//   - Otherwise puts come before deletes. What moves to another cluster's name is
//     then under both names for a moment, and never under neither.
func (j *Journal) Changes() []clientv3.Op {
	return locked(j, func() []clientv3.Op {
		var states, executions, goneApplied, lastExecutions, goneExecutions []clientv3.Op
		for at := range j.dirty {
			applied, kept := j.lastApplied[at.path]
			key, i := j.key(at), indexOf(j.executions[at.path], at.number)
			switch {
			case at.path.Cluster == "":
				states = append(states, put(rolloutKey(j.lineage.Head.Context, at.path.App), j.rollouts[at.path.App]))
			case at.number == 0 && kept:
				states = append(states, clientv3.OpPut(key, string(j.keys.Seal(key, []byte(encode(applied))))))
			case at.number == 0:
				goneApplied = append(goneApplied, clientv3.OpDelete(key))
			case i < 0:
				goneExecutions = append(goneExecutions, clientv3.OpDelete(key))
			case !kept && j.dirty[journalSlot{path: at.path}]:
				lastExecutions = append(lastExecutions, putExecution(j.digests, key, j.executions[at.path][i].Abridged()))
			default:
				executions = append(executions, noteOutcome(j.lineage.Head, at.path, j.executions[at.path][i])...)
				executions = append(executions, putExecution(j.digests, key, j.executions[at.path][i].Abridged()))
			}
		}
		ops := slices.Concat(j.notices, states, executions, goneApplied, lastExecutions, goneExecutions)
		for _, e := range j.events[max(0, len(j.events)-planSlots):] {
			ops = append(ops, put(fmt.Sprintf("%splan/%03d", eventPrefix(j.lineage.ID), e.Number%planSlots), e))
		}
		if len(j.events) > 0 {
			ops = append(ops, put(journalPrefix(j.lineage.ID), j.lastEvent))
		}
		clear(j.dirty)
		j.events, j.notices = nil, nil
		return ops
	})
}
