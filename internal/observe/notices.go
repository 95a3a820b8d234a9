package observe

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/notice"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// teller is what an observer keeps for notices.
type teller struct {
	judge notice.Judge
	told  notice.Told
}

// recallTold is for each new claim, since a write under the last one may have been refused.
func (o *observer) recallTold(ctx context.Context) (err error) {
	if o.claim.Notifies() {
		o.teller.told, err = o.Store.Told(ctx, o.claim.Lineage.ID)
	}
	return err
}

// notices returns the writes for what is news once the batch is stored. They belong in its last transaction.
func (o *observer) notices(b *batch) []kv.Op {
	s := o.tree
	if !o.claim.Notifies() || s.compatOnly {
		return nil
	}
	told := o.teller.told
	told.Lost = s.lost(told.Lost)
	kinds, due := o.teller.judge.News(&told, s.sight(), time.Now())
	if !due.IsZero() {
		o.flushBy(due)
	}
	if told.Equal(o.teller.told) {
		return nil
	}
	var notices []notice.Notice
	for _, kind := range kinds {
		notices = append(notices, b.describe(kind))
	}
	b.commits = append(b.commits, func() { o.teller.told = told })
	return o.claim.Tell(told, notices)
}

func (s *observedTree) sight() notice.Sight {
	lineage, sum := s.claim.Lineage, s.root.sum
	// What a run has failed to apply is that run's news.
	degraded := sum.worst.Health == appcontext.Degraded && sum.worst.Reason != appcontext.ReasonNotApplied
	sight := notice.Sight{
		Revision: lineage.Head.Number, Ready: sum.worst.Health == "" && sum.counts.Behind == 0,
		Degraded: degraded, Drifted: sum.counts.Drifted > 0, Missing: sum.worst.Reason == appcontext.ReasonMissing,
	}
	switch {
	case s.claim.Requested:
		sight.Run = notice.Running
	case lineage.Head.Outcome.State == appcontext.Instantiated:
		sight.Run = notice.Succeeded
	default:
		sight.Run = notice.Unsuccessful
		sight.Working = sum.worst.Health == appcontext.Degraded && !degraded && sum.counts.Unknown == 0
	}
	return sight
}

// lost returns the clusters that cannot be seen. One that was lost before stays so until it has been heard from.
func (s *observedTree) lost(before []string) (names []string) {
	for name, watched := range s.clusters {
		if _, was := slices.BinarySearch(before, name); watched.down() != nil || was && watched.unseen > 0 {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func (b *batch) describe(kind notice.Kind) notice.Notice {
	message, concerns := "", func(appcontext.HealthCounts) bool { return true }
	switch kind {
	case notice.Degraded:
		worst := b.tree.root.sum.observed()
		message, concerns = string(worst.Reason)+": "+worst.Message, func(c appcontext.HealthCounts) bool { return c.Degraded > 0 }
	case notice.Drifted:
		concerns = func(c appcontext.HealthCounts) bool { return c.Drifted > 0 }
		if i := slices.IndexFunc(b.events, func(e store.Event) bool { return e.Reason == reasonDrifted }); i >= 0 {
			e := b.events[i]
			message = e.Path.App + " on " + e.Path.Cluster + ": " + e.Path.Resource + ": " + e.Message
		}
	}
	clusters := map[string]bool{}
	for _, app := range b.tree.root.children {
		for _, target := range app.children {
			if !target.leaving && concerns(target.sum.counts) {
				clusters[target.path.Cluster] = true
			}
		}
	}
	return store.NoticeOf(b.tree.claim.Lineage, kind, message).On(slices.Sorted(maps.Keys(clusters)))
}
