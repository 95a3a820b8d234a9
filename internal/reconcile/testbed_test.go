package reconcile

import (
	"context"
	"maps"
	"sync"
	"testing"
	"time"

	logtest "github.com/sirupsen/logrus/hooks/test"
	"golang.org/x/sync/errgroup"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/health"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/execute"
	"github.com/mcsync/mcsync/internal/reconcile/status"
	"github.com/mcsync/mcsync/internal/store"
)

// testbed is one lineage with puppets for clusters, and maps for etcd. It is for use in a synctest bubble.
type testbed struct {
	t *testing.T
	*puppets
	lineage   state.Lineage
	content   store.Content
	inventory *store.Inventory

	storing sync.Mutex
	stored  stored
}

// stored is what a crash leaves.
type stored struct {
	lastApplied map[ac.Path]state.LastApplied
	executions  map[ac.Path][]state.Execution
	rollouts    map[string]state.RolloutStatus
	records     map[ac.Path]state.Target
	statuses    map[ac.Path]ac.Status
}

// newTestbed has a request to install a tree. revision is nil for a tree that no bundle was rendered to.
func newTestbed(t *testing.T, tree *ac.Tree, revision *spec.Revision) *testbed {
	return &testbed{
		t: t,
		puppets: &puppets{
			objects: map[spot]*puppetObject{}, changed: make(chan struct{}), offline: map[string]time.Time{}, unready: map[spot]string{},
			onApply: func(spot) (bool, time.Duration, error) { return false, 0, nil },
		},
		lineage:   state.Lineage{Name: "shop", Request: state.Request{Operation: ac.Install, Run: 1}},
		content:   store.Content{Tree: tree, Spec: revision},
		inventory: store.NewInventory("1", 0),
		stored:    stored{records: map[ac.Path]state.Target{}, statuses: map[ac.Path]ac.Status{}},
	}
}

// load returns what a server that takes the request up reads.
func (bed *testbed) load() input {
	log, _ := logtest.NewNullLogger()
	in := input{lineage: bed.lineage, content: bed.content, inventory: bed.inventory, records: maps.Clone(bed.stored.records), log: log}
	for path, s := range bed.stored.statuses {
		if path == (ac.Path{}) {
			in.statuses.Status = s
		} else {
			in.statuses.Entries = append(in.statuses.Entries, ac.Entry{Path: path, Status: s})
		}
	}
	if bed.content.Spec == nil {
		return in
	}
	in.journal = store.NewJournal(bed.lineage)
	for path, last := range bed.stored.lastApplied {
		in.journal.EditLastApplied(path, func(s *state.LastApplied) { *s = last })
	}
	for path, executions := range bed.stored.executions {
		for _, e := range executions {
			in.journal.Put(path, e)
		}
	}
	for app, rollout := range bed.stored.rollouts {
		in.journal.SetRollout(app, rollout)
	}
	return in
}

// server is one server's work on a testbed's request.
type server struct {
	*testbed
	run *run
	// life ends when it crashes.
	life          context.Context
	crash, cancel func()
	calls         errgroup.Group
	finished      chan bool
}

// serve starts a run from what is stored. The caller must wait for it.
func (bed *testbed) serve() *server {
	r, err := newRun(bed.load())
	if err != nil {
		bed.t.Fatal(err)
	}
	rules, err := health.Compile()
	if err != nil {
		bed.t.Fatal(err)
	}
	r.begin()
	s := &server{testbed: bed, run: r, finished: make(chan bool, 1)}
	s.life, s.crash = context.WithCancel(bed.t.Context())
	ctx, stop := context.WithCancelCause(s.life)
	s.cancel = func() { stop(store.ErrStopped) }
	r.attach(execute.Config{
		Application: execute.Application{Rules: rules},
		Records: execute.Records{Sync: func(context.Context) error {
			s.flush()
			return s.life.Err()
		}},
		Access: execute.Access{
			Clusters: bed.puppets, Calls: &s.calls, CallContext: s.life, JobWatches: &execute.JobWatches{},
			Permit:    func(context.Context) (cluster.Grant, error) { return cluster.Grant{}, s.life.Err() },
			Recognise: func(ctx context.Context, _ string, conn cluster.Conn) error { return conn.Ping(ctx) },
		},
	}, stop)
	go func() { s.finished <- r.carryOut(ctx, func() time.Duration { return haltGrace }) }()
	return s
}

// flush stores what has changed, unless the server has crashed, and returns the statuses among it.
func (s *server) flush() []ac.Entry {
	s.storing.Lock()
	defer s.storing.Unlock()
	batch, journal := s.run.collect(), s.run.journal
	lastApplied, executions, rollouts := s.journalNow(journal)
	if s.life.Err() != nil {
		return nil
	}
	s.stored.lastApplied, s.stored.executions, s.stored.rollouts = lastApplied, executions, rollouts
	maps.Copy(s.stored.records, batch.Targets)
	for _, path := range batch.Outdated {
		delete(s.stored.statuses, path)
	}
	for _, entry := range batch.Statuses {
		s.stored.statuses[entry.Path] = entry.Status
	}
	return batch.Statuses
}

// journalNow copies the journal as it is at one moment.
func (s *server) journalNow(j *store.Journal) (map[ac.Path]state.LastApplied, map[ac.Path][]state.Execution, map[string]state.RolloutStatus) {
	s.run.mu.Lock()
	defer s.run.mu.Unlock()
	return j.AllLastApplied(), j.Executions(), j.Rollouts()
}

// status returns the stored one of a path, after a flush.
func (s *server) status(path ac.Path) ac.Status {
	s.flush()
	s.storing.Lock()
	defer s.storing.Unlock()
	return s.stored.statuses[path]
}

// wait returns once the run has ended, and reports whether it had nothing left to do.
func (s *server) wait() (final ac.Status, finished bool) {
	if finished = <-s.finished; !finished {
		s.run.mu.Lock()
		s.run.halt(status.Note{Reason: ac.ReasonCancelled, Message: "cancelled"})
		s.run.mu.Unlock()
	}
	s.flush()
	s.crash()
	_ = s.calls.Wait() // They report through their passes.
	return s.run.tracker.Final(), finished
}
