package store

import (
	"context"
	"fmt"
	"slices"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/telemetry"
)

// reopen has the lineage's worker look at its request again, and resumes the run
// if it has ended. So whatever follows can race no update or uninstall.
func reopen(lineage state.Lineage, running bool) []clientv3.Op {
	if !running {
		lineage.Request.Reopened, lineage.Request.Accepted = true, time.Now().UTC()
	}
	return []clientv3.Op{put(lineageKey(lineage.ID), lineage), put(requestKey(lineage.ID), lineage.Request)}
}

// Reopen resumes the lineage's run, to apply these resources again, and to see to
// clusters that have joined. A cancelled run stays cancelled.
func (p *ObserveClaim) Reopen(repair []appcontext.Path) clientv3.Op {
	lineage := p.Lineage
	if len(repair) > 0 || !p.Running {
		lineage.Request.Repair = slices.Clone(repair)
	}
	if !p.Running {
		lineage.Request.Trace = "" // Nobody has asked, so the run begins a trace of its own.
	}
	notStopped := clientv3.Compare(clientv3.Value(lineage.Head.Context.StopFlagKey()), "=", "false")
	return kv.When(notStopped, reopen(lineage, p.Running)...)
}

// Steer stores the standing's lineage, whose steering the caller has changed, and
// has a run that is under way act on it. A journal's changes are triggered plans,
// for which one that has ended is reopened.
func (l *Store) Steer(ctx context.Context, s LineageSnapshot, journal *Journal, news Event) error {
	if !s.Running {
		s.Lineage.Request.Repair, s.Lineage.Request.Trace = nil, telemetry.Parent(ctx)
	}
	s.Lineage.Steered++
	news.Time, news.Revision, news.Number = time.Now().UTC(), s.Lineage.Head.Number, s.Lineage.Steered
	last := []clientv3.Op{put(fmt.Sprintf("%ssteer/%03d", eventPrefix(s.Lineage.ID), news.Number%requestSlots), news)}
	switch {
	case journal != nil:
		last = slices.Concat(last, reopen(s.Lineage, s.Running), []clientv3.Op{put(s.Context.StopFlagKey(), false)})
	case s.Running:
		last = append(last, reopen(s.Lineage, true)...)
	default:
		last = append(last, put(lineageKey(s.Lineage.ID), s.Lineage))
	}
	_, err := kv.Write(ctx, l.etcd, s.guards, journal.Changes(), last...)
	return err
}
