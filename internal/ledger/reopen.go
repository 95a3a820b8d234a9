package ledger

import (
	"context"
	"fmt"
	"slices"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/kv"
)

// reopen has the lineage's worker look at its request again, and resumes the run
// if it has ended. So whatever follows can race no update or uninstall.
func reopen(lineage Lineage, running bool) []clientv3.Op {
	if !running {
		lineage.Request.Reopened, lineage.Request.Accepted = true, time.Now().UTC()
	}
	return []clientv3.Op{put(lineageKey(lineage.ID), lineage), put(requestKey(lineage.ID), lineage.Request)}
}

// Reopen resumes the lineage's run, to apply these resources again, and to see to
// clusters that have joined. A cancelled run stays cancelled.
func (p *Post) Reopen(repair []appcontext.Path) clientv3.Op {
	lineage := p.Lineage
	if len(repair) > 0 || !p.Running {
		lineage.Request.Repair = slices.Clone(repair)
	}
	notStopped := clientv3.Compare(clientv3.Value(lineage.Head.Context.StopFlagKey()), "=", "false")
	return kv.When(notStopped, reopen(lineage, p.Running)...)
}

// Steer stores the standing's lineage, whose steering the caller has changed, and
// the journal's changes, and has the worker act on them.
func (l *Ledger) Steer(ctx context.Context, s Standing, journal *Journal, news Event) error {
	if !s.Running {
		s.Lineage.Request.Repair = nil
	}
	s.Lineage.Steered++
	news.Time, news.Revision, news.Number = time.Now().UTC(), s.Lineage.Head.Number, s.Lineage.Steered
	last := append(reopen(s.Lineage, s.Running), put(s.Context.StopFlagKey(), false),
		put(fmt.Sprintf("%ssteer/%03d", eventPrefix(s.Lineage.ID), news.Number%requestSlots), news))
	_, err := kv.Write(ctx, l.etcd, s.guards, journal.Changes(), last...)
	return err
}
