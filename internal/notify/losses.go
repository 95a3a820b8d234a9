package notify

import (
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/mcsync/mcsync/internal/model/notice"
)

// losses makes one notice of the clusters that are lost together, whichever applications are on them.
// Each application's observer only records the clusters that it cannot see.
type losses struct {
	// records are by lineage, and have only those that have lost a cluster.
	records map[string]notice.Told
	// told are the clusters that have had their notice, and since says when each other one was first seen to be lost.
	told  sets.Set[string]
	since map[string]time.Time
}

func newLosses(told []string) losses {
	return losses{records: map[string]notice.Told{}, told: sets.New(told...), since: map[string]time.Time{}}
}

func (l *losses) take(records map[string]notice.Told) {
	for lineage, record := range records {
		if delete(l.records, lineage); record.Lost != nil {
			l.records[lineage] = record
		}
	}
}

// lossReport is what to store now, if anything has changed, and when to look again unless that is zero.
type lossReport struct {
	changed bool
	told    []string
	news    notice.Notice
	due     time.Time
}

func (l *losses) report(now time.Time) (r lossReport) {
	lost := sets.New[string]()
	for _, record := range l.records {
		lost.Insert(record.Lost...)
	}
	r.changed = !lost.IsSuperset(l.told)
	l.told = l.told.Intersection(lost)
	untold := lost.Difference(l.told)
	maps.DeleteFunc(l.since, func(name string, _ time.Time) bool { return !untold.Has(name) })
	for name := range untold {
		if l.since[name].IsZero() {
			l.since[name] = now
		}
	}
	if len(untold) > 0 {
		r.due = slices.MinFunc(slices.Collect(maps.Values(l.since)), time.Time.Compare).Add(notice.LostTime)
	}
	if len(untold) > 0 && !now.Before(r.due) {
		applications := sets.New[string]()
		for _, record := range l.records {
			if untold.HasAny(record.Lost...) {
				applications.Insert(record.Application)
			}
		}
		r.news = notice.Notice{Kind: notice.ClusterLost, Applications: sets.List(applications)}.On(sets.List(untold))
		l.told, r.changed, r.due = lost, true, time.Time{}
	}
	r.told = sets.List(l.told)
	return r
}
