package rsync

import (
	"context"
	"errors"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store"
)

// Get looks up a context.
func (s *Synchronizer) Get(ctx context.Context, ref string) (Context, error) {
	snapshot, err := s.find(ctx, ref)
	if err != nil {
		return Context{}, err
	}
	return contextOf(snapshot), nil
}

// List returns the current contexts of up to limit lineages. page is "" at
// first, and then the next of the call before, until that is "".
func (s *Synchronizer) List(ctx context.Context, page string, limit int) (contexts []Context, next string, err error) {
	if limit < 1 {
		return nil, "", invalidError("the limit must be at least 1")
	}
	listed, more, err := s.store.List(ctx, appcontext.ID(page), limit)
	if err != nil {
		return nil, "", err
	}
	for _, l := range listed {
		refusal, err := s.judge(ctx, l.Lineage.Name, store.LineageSnapshot{Lineage: l.Lineage}, store.Reach{})
		if err != nil {
			return nil, "", err
		}
		if !l.Orphaned && refusal == nil {
			contexts = append(contexts, Context{ID: l.Lineage.Head.Context, Name: l.Lineage.Name, Revision: l.Lineage.Head.Number, Status: l.Status})
		}
	}
	if more {
		next = string(listed[len(listed)-1].Lineage.ID)
	}
	return contexts, next, nil
}

// Revision is one step of a lineage's history.
type Revision struct {
	Revision   int64
	ID         appcontext.ID
	CreateTime time.Time
	// RollbackTo is the revision that this one repeats, if a rollback made it.
	RollbackTo int64
	// RollbackApp is set if that took only this app back.
	RollbackApp string
	// Status is the current revision's own. For an earlier one it is how its last
	// install or update ended, or Updated if none did. See also [appcontext.ReasonLeftDegraded].
	Status appcontext.Status
	Origin Origin
	// Good is set once it has passed its gates, so that a rollback may return to it by default.
	Good bool
}

// Origin says who has made a revision and why, and from which commit.
type Origin = state.Origin

// History returns the kept revisions of a context's lineage, oldest first.
func (s *Synchronizer) History(ctx context.Context, ref string) ([]Revision, error) {
	snapshot, err := s.find(ctx, ref)
	if err != nil {
		return nil, err
	}
	if head := snapshot.Lineage.Head.Context; head != "" && !snapshot.Current() {
		// The last line is the head's own status, whichever revision was named.
		if current, err := s.find(ctx, string(head)); err == nil {
			snapshot = current
		} else if !errors.Is(err, appcontext.ErrNotFound) {
			return nil, err
		}
	}
	history, err := s.store.History(ctx, snapshot.Lineage)
	if err != nil {
		return nil, err
	}
	good, err := s.store.Good(ctx, history...)
	if err != nil {
		return nil, err
	}
	revisions := make([]Revision, len(history))
	for i, r := range history {
		if i == len(history)-1 && snapshot.Current() {
			r.Outcome = snapshot.Status
		} else if r.Outcome.State == "" {
			r.Outcome.State = appcontext.Updated
		}
		revisions[i] = Revision{r.Number, r.Context, r.Created, r.RollbackTo, r.RollbackApp, r.Outcome, r.Origin, good[r.Context]}
	}
	return revisions, nil
}

// Event is one thing that happened to a lineage.
type Event struct {
	Time time.Time
	// Reason is one word, such as "Accepted", "Instantiated", "Degraded" or "Drifted".
	Reason  appcontext.Reason
	Message string
	// Warning is set for what needs attention.
	Warning bool
	// Revision is the lineage's at the time.
	Revision int64
	// Path is where it happened. For a cluster as a whole it has only Cluster.
	Path appcontext.Path
	// Run is the run that has warned of a resource or has deleted one. It is 0 for other events.
	Run int64
}

// Events returns what has lately happened to a context's lineage, oldest first:
// its last 50 requests, the last 400 events of its plans, and the last 400 things that were observed.
func (s *Synchronizer) Events(ctx context.Context, ref string) ([]Event, error) {
	snapshot, err := s.find(ctx, ref)
	if err != nil {
		return nil, err
	}
	stored, err := s.store.Events(ctx, snapshot.Lineage.ID)
	events := make([]Event, len(stored))
	for i, e := range stored {
		events[i] = Event{e.Time, e.Reason, e.Message, e.Warning, e.Revision, e.Path, e.Run}
	}
	return events, err
}
