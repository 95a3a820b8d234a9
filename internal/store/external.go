package store

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"

	clientv3 "go.etcd.io/etcd/client/v3"
	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/external"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/layout"
)

// External is the values from outside an application's bundle, and the means to hear when another application has moved.
type External struct {
	external.Stored
	revision int64
	// keys and prefixes are those of other applications that it was read from.
	keys, prefixes []string
}

// Foreign reports whether anything was read of other applications.
func (e External) Foreign() bool { return e.keys != nil }

// External reads the values for a lineage with some uses, and for the earlier revisions that its clusters may have.
func (l *Store) External(ctx context.Context, lineage state.Lineage, uses state.Uses, fleet spec.Fleet) (External, error) {
	if uses.IsZero() {
		return External{Stored: external.Stored{Name: lineage.Name}}, nil
	}
	return kv.Reread(func() (External, error) { return l.readExternal(ctx, lineage, uses, fleet) })
}

func (l *Store) readExternal(ctx context.Context, lineage state.Lineage, uses state.Uses, fleet spec.Fleet) (e External, _ error) {
	snapshot := kv.At(l.etcd, 0)
	values, err := snapshot.Get(ctx, usesKey(lineage.ID))
	if err != nil {
		return e, err
	}
	earlier, _ := parse[user](values[usesKey(lineage.ID)]) // It only serves clusters that get the last good revision.
	uses = uses.With(earlier.Uses)
	e.revision, e.Stored = snapshot.Revision(), external.Stored{Name: lineage.Name, Restricted: uses.Restricted, Applications: map[string]external.Application{}}
	if e.Secrets, err = l.readSecrets(ctx, snapshot, uses.Secrets()); err == nil && uses.OwnOutputs && lineage.Installed() {
		e.Outputs, err = l.readOutputs(ctx, snapshot, lineage.ID)
	}
	for _, name := range uses.Applications() {
		if err == nil {
			err = l.readApplication(ctx, snapshot, &e, name, uses.References, fleet)
		}
	}
	return e, err
}

// readApplication adds another application, if it is installed, with what some references need of it.
func (l *Store) readApplication(ctx context.Context, snapshot *kv.Snapshot, e *External, name string, references []spec.Reference, fleet spec.Fleet) error {
	lineage, err := readNamed(ctx, snapshot, name)
	id := lineage.ID
	e.keys = append(e.keys, nameKey(name))
	if id != "" {
		e.keys = append(e.keys, lineageKey(id))
	}
	if !lineage.Installed() {
		return err
	}
	other, head := external.Application{Targets: map[appcontext.Path]external.Target{}}, lineage.Head.Context
	if other.Apps, err = l.readApps(ctx, snapshot, lineage); err == nil && lineage.Head.HasOutputs {
		other.Outputs, err = l.readOutputs(ctx, snapshot, id)
	}
	e.keys, e.prefixes = append(e.keys, layout.Observer(head)), append(e.prefixes, outputPrefix(id))
	for _, app := range other.Apps {
		if named := (spec.AppName{Application: name, App: app.Name}); err == nil && slices.ContainsFunc(references, func(r spec.Reference) bool { return r.AppName == named }) {
			e.prefixes = append(e.prefixes, appcontext.Path{App: app.Name}.Key(head), journalPrefix(id)+app.Name+"/")
			err = l.readTargets(ctx, snapshot, lineage, app, fleet, other.Targets)
		}
	}
	e.Applications[name] = other
	return err
}

// readNamed returns the zero lineage if none has the name.
func readNamed(ctx context.Context, snapshot *kv.Snapshot, name string) (state.Lineage, error) {
	values, err := snapshot.Get(ctx, nameKey(name))
	id, _ := parse[appcontext.ID](values[nameKey(name)])
	if id == "" {
		return state.Lineage{}, err
	}
	values, err = snapshot.Get(ctx, lineageKey(id))
	lineage, _ := parse[state.Lineage](values[lineageKey(id)])
	return lineage, err
}

// readApps returns those of a lineage's current revision. It has none if it was not applied from an app file, or cannot be read.
func (l *Store) readApps(ctx context.Context, snapshot *kv.Snapshot, lineage state.Lineage) ([]spec.App, error) {
	key := scriptKey(lineage.Head.Context)
	values, err := snapshot.Get(ctx, key)
	root, _ := parse[scriptValue](values[key])
	if root.Script == "" {
		return nil, err
	}
	blobs, err := l.blobs(ctx, snapshot, lineage.ID, []string{root.Script})
	if errors.As(err, new(*kv.Error)) {
		return nil, err
	}
	var revision spec.Revision
	_ = json.Unmarshal(blobs[root.Script], &revision)
	return revision.Apps, nil
}

// readTargets adds how an app stands on each of its clusters. A record that is broken counts as none, which opens no gate.
func (l *Store) readTargets(ctx context.Context, snapshot *kv.Snapshot, lineage state.Lineage, app spec.App, fleet spec.Fleet, to map[appcontext.Path]external.Target) error {
	head, clusters := lineage.Head.Context, app.Select(fleet)
	keysOf := func(path appcontext.Path) []string {
		return []string{path.StatusKey(head), path.ObservedKey(head), lastAppliedKey(lineage.ID, path)}
	}
	keys := []string{layout.Observer(head)}
	for _, name := range clusters {
		keys = append(keys, keysOf(appcontext.Path{App: app.Name, Cluster: name})...)
	}
	values, err := snapshot.Get(ctx, keys...)
	for _, name := range clusters {
		path := appcontext.Path{App: app.Name, Cluster: name}
		var t external.Target
		own := keysOf(path)
		t.Status, _ = parse[appcontext.Status](values[own[0]])
		if values[layout.Observer(head)] != nil {
			t.Observed, _ = parse[appcontext.Observed](values[own[1]])
		}
		t.LastApplied, _ = openRecord[state.LastApplied](l, values[own[2]])
		to[path] = t
	}
	return err
}

// AwaitChange returns once any of the other applications may stand otherwise than it did, or ctx has ended.
func (l *Store) AwaitChange(ctx context.Context, e External) {
	changed := errors.New("it has changed")
	group, ctx := errgroup.WithContext(ctx)
	for _, key := range e.keys {
		group.Go(func() error { return until(ctx, l.etcd, key, e.revision, changed, anyEvent) })
	}
	for _, prefix := range e.prefixes {
		group.Go(func() error { return until(ctx, l.etcd, prefix, e.revision, changed, anyEvent, clientv3.WithPrefix()) })
	}
	_ = group.Wait() // After a watch has failed, too, the caller reads again.
}

// EndRollback stores that the current revision's rollback is over. The run must then be loaded again.
func (wc *WorkClaim) EndRollback(ctx context.Context) error {
	lineage := *cmp.Or(wc.steered, &wc.Lineage)
	lineage.Head.Ended = true
	return cmp.Or(wc.writeLineage(ctx, noOps, lineage), ErrSuperseded)
}
