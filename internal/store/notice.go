package store

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/notice"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// All of these are under one prefix, so that one watch follows them.
const (
	noticesRoot  = "/mcsync/notices/"
	noticePrefix = noticesRoot + "log/"
	toldPrefix   = noticesRoot + "told/"
	cursorPrefix = noticesRoot + "receiver/"
	lostKey      = noticesRoot + "lost"

	// allNotices is the one thing that there is to claim in the role [Notify].
	allNotices appcontext.ID = "all"
	// maxNoticeText bounds a notice's message.
	maxNoticeText = 2 << 10
)

func toldKey(id appcontext.ID) string { return toldPrefix + string(id) }

// EnableNotices has notices stored from now on. Without it they cost nothing. It must be called before the store is used.
// A receiver that is new gets only what happens later.
func (l *Store) EnableNotices(ctx context.Context, receivers []string) error {
	keys := []string{Notify.requestKey(allNotices)}
	for _, name := range receivers {
		keys = append(keys, cursorPrefix+name)
	}
	// The read comes first, because a server must be able to start on an etcd that is full.
	snapshot := kv.At(l.etcd, 0)
	values, err := snapshot.Get(ctx, keys...)
	if l.notifies = true; err != nil || len(values) == len(keys) {
		return err
	}
	ops := []clientv3.Op{put(keys[0], true)}
	for _, key := range keys[1:] {
		ops = append(ops, kv.When(kv.Absent(key), put(key, Position{Revision: snapshot.Revision() + 1})))
	}
	_, err = kv.Write(ctx, l.etcd, []clientv3.Cmp{l.sameFormat}, ops)
	return err
}

// notify returns the write of a notice, to go with the change that it tells of. cause tells it from every
// other, and gives it its id. So a notice that is written again, as after a crash, keeps its place and is not sent again.
func (l *Store) notify(n notice.Notice, cause string) []clientv3.Op {
	if !l.notifies {
		return nil
	}
	n.ID, n.Time = l.noticeID(cause), time.Now().UTC()
	n.Message = strings.ToValidUTF8(n.Message[:min(len(n.Message), maxNoticeText)], "")
	return []clientv3.Op{kv.When(kv.Absent(noticePrefix+n.ID), put(noticePrefix+n.ID, n))}
}

func (l *Store) noticeID(cause string) string { return l.Keyed(bundle.Digest([]byte(cause))) }

// NoticeOf returns a notice about a lineage's current revision.
func NoticeOf(lineage state.Lineage, kind notice.Kind, message string) notice.Notice {
	head := lineage.Head
	return notice.Notice{
		Kind: kind, Applications: []string{cmp.Or(lineage.Name, string(head.Context))}, Revision: head.Number,
		Repository: head.Origin.Repository, Commit: head.Origin.Commit, Message: message,
	}
}

// notifyFailure is for a run that has ended. Whoever cancels one knows of it.
func (l *Store) notifyFailure(lineage state.Lineage, final appcontext.Status) []clientv3.Op {
	if final.State != appcontext.Failed || final.Reason == appcontext.ReasonCancelled {
		return nil
	}
	n := NoticeOf(lineage, notice.Failed, fmt.Sprintf("%s: %s", final.Reason, final.Message))
	if !lineage.Request.Applies() {
		n.Commit, n.Message = "", fmt.Sprintf("%s has failed. %s", lineage.Request.Operation, n.Message)
	}
	return l.notify(n, fmt.Sprint("failure ", lineage.ID, " ", lineage.Request.Run, " ", final.Reason))
}

// notifyRollback is about the revision that a new head takes back.
func (l *Store) notifyRollback(old state.Lineage, head state.RevisionInfo, why string) []clientv3.Op {
	message := fmt.Sprintf("revision %d returns %s to revision %d", head.Number, cmp.Or(head.RollbackApp, "it"), head.RollbackTo)
	if why != "" {
		message += ", because " + why
	}
	return l.notify(NoticeOf(old, notice.RolledBack, message), fmt.Sprint("rollback ", old.ID, " ", head.Number))
}

// AskApproval adds the notice that a stage waits for approval, in one wave of its rollout.
func (j *Journal) AskApproval(stage string, wave int) {
	j.mu.Lock()
	defer j.mu.Unlock()
	l := j.lineage
	message := fmt.Sprintf("mcsync approve %s --stage %s --revision %d", l.Name, stage, l.Head.Number)
	if j.store != nil {
		j.notices = append(j.notices, j.store.notify(NoticeOf(l, notice.ApprovalWanted, "To let it go on: "+message), fmt.Sprint(l.ID, " ", message, " ", wave, " ", l.Reinstalls))...)
	}
}

// Notifies reports whether notices are stored.
func (p *ObserveClaim) Notifies() bool { return p.claim.store.notifies }

// Told reads what people have been told of a lineage. A record that is damaged counts as none.
func (l *Store) Told(ctx context.Context, lineage appcontext.ID) (notice.Told, error) {
	key := toldKey(lineage)
	values, err := kv.At(l.etcd, 0).Get(ctx, key)
	told, _ := parse[notice.Told](values[key])
	return told, err
}

// Tell returns the writes of that record and of the notices that have changed it. They belong in one transaction.
func (p *ObserveClaim) Tell(told notice.Told, notices []notice.Notice) []clientv3.Op {
	told.Application = cmp.Or(p.Lineage.Name, string(p.Lineage.Head.Context))
	ops := []clientv3.Op{put(toldKey(p.Lineage.ID), told)}
	// Those of one transaction are delivered in the order of their ids, which follow from their causes.
	causes := make([]string, len(notices))
	for i := range causes {
		causes[i] = RandomName()
	}
	slices.SortFunc(causes, func(a, b string) int { return strings.Compare(p.claim.store.noticeID(a), p.claim.store.noticeID(b)) })
	for i, n := range notices {
		ops = append(ops, p.claim.store.notify(n, causes[i])...)
	}
	return ops
}
