package etcd

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sirupsen/logrus"
	"go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/server/v3/etcdserver"
	"go.etcd.io/etcd/server/v3/storage/mvcc"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

const (
	maintainEvery = time.Second
	// minGrowthPercent of the quota is written between two compactions, however little room is left.
	minGrowthPercent = 5
	// smallBytes is too little to be worth a compaction or a defragmentation, unless the quota calls for one.
	smallBytes = 64 << 20
	// A database that is not small keeps at least this much history while it grows fast, and while it does not.
	busyRetention, quietRetention = time.Minute, 5 * time.Minute
	// maxDefragBytes is the most that is defragmented while etcd serves. etcd answers nothing while it copies
	// the bytes in use, not even a lease's renewal. A larger database reuses its free pages until the next start.
	maxDefragBytes = 128 << 20
	// defragRetry follows a failure, for which the usual cause is a full disk.
	defragRetry = time.Minute
	// snapshotSilence is how long the reader of a snapshot may leave a message unread.
	snapshotSilence = time.Minute
)

// Space is how an embedded etcd stands against its quota.
type Space struct {
	// Size is the database's bytes. Used leaves out its free pages, and so is live data and history.
	Quota, Size, Used int64
	// Refusals counts the writes that did not fit.
	Refusals int64
}

// maintainer keeps an embedded etcd within its quota: it compacts, defragments and clears
// the alarm. Requests read only its atomic fields, since etcd's own block during a defragmentation.
type maintainer struct {
	quota int64
	log   logrus.FieldLogger

	size, used atomic.Int64
	// unmeasured is the bytes that were written since size and used were read.
	unmeasured          atomic.Int64
	deletions, refusals atomic.Int64
	live                atomic.Pointer[liveData]

	woken chan struct{}
	mu    sync.Mutex
	// reclaimed is there while writes wait for all history to be dropped, and is closed when it has been.
	reclaimed chan struct{}
	// snapshots is read-locked by each open snapshot. No page can be freed while there
	// is one, and a defragmentation would stop all of etcd until it has been read.
	snapshots sync.RWMutex

	// The rest belongs to the goroutine that maintains.
	server       *etcdserver.EtcdServer
	last         compaction
	defragFailed time.Time
}

// liveData is the bytes that were in use just after all history was dropped.
type liveData struct {
	bytes int64
	at    time.Time
	// deletions is the maintainer's count from just before.
	deletions int64
}

// compaction is how things stood after one. The next drops the history up to its revision,
// so a reader has the whole time between two compactions to finish.
type compaction struct {
	revision, used int64
	at             time.Time
}

func newMaintainer(quota int64, log logrus.FieldLogger) *maintainer {
	if log == nil {
		log = logrus.StandardLogger()
	}
	m := &maintainer{quota: quota, log: log, woken: make(chan struct{}, 1)}
	m.live.Store(&liveData{})
	return m
}

func (m *maintainer) serverOptions() []grpc.ServerOption {
	return []grpc.ServerOption{grpc.ChainUnaryInterceptor(m.interceptWrite), grpc.ChainStreamInterceptor(m.interceptSnapshot)}
}

// prepare puts right what an earlier process or a backup has left. No server has
// a lease yet, so this is the time to defragment a database of any size.
func (m *maintainer) prepare(ctx context.Context, server *etcdserver.EtcdServer) error {
	m.snapshots.Lock()
	defer m.snapshots.Unlock()
	m.server = server
	m.measure()
	m.last = compaction{server.KV().Rev(), m.used.Load(), time.Now()}
	if m.size.Load() > min(smallBytes, m.percent(50)) {
		m.log.WithField("size", inBytes(m.size.Load())).Info("compacting the embedded etcd before the server starts")
		if err := m.reclaim(ctx); err != nil {
			return err
		}
		if size := m.size.Load(); size-m.used.Load() > size/4 {
			m.defragment()
		}
	}
	return m.clearAlarms(ctx)
}

// run maintains etcd until ctx ends.
func (m *maintainer) run(ctx context.Context) {
	ticker := time.NewTicker(maintainEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		case <-m.woken:
		}
		if err := m.maintain(ctx); err != nil && ctx.Err() == nil {
			m.log.WithError(err).Warn("could not maintain the embedded etcd, and will try again")
		}
	}
}

func (m *maintainer) wake() {
	select {
	case m.woken <- struct{}{}:
	default:
	}
}

func (m *maintainer) maintain(ctx context.Context) (err error) {
	m.mu.Lock()
	reclaimed := m.reclaimed
	m.reclaimed = nil
	m.mu.Unlock()
	if reclaimed != nil {
		defer close(reclaimed)
	}
	m.measure()
	if !m.snapshots.TryLock() {
		return nil
	}
	defer m.snapshots.Unlock()

	// etcd's own hourly compaction may have freed some.
	m.last.used = min(m.last.used, m.used.Load())
	if reclaimed != nil {
		err = m.reclaim(ctx)
	} else if compactionDue(m.space(), m.last.used, time.Since(m.last.at)) {
		err = m.compact(ctx, m.last.revision)
	}
	if defragDue(m.space()) {
		m.defragment()
	}
	return errors.Join(err, m.clearAlarms(ctx))
}

// compactionDue is given the bytes that were in use after the last compaction, and its age. To compact whenever
// a third of the remaining room has been written keeps history to half of what the live data leaves free.
func compactionDue(now Space, usedThen int64, age time.Duration) bool {
	grown := now.Used - usedThen
	return grown > max((now.Quota-usedThen)/3, now.Quota*minGrowthPercent/100) ||
		grown > smallBytes && age > busyRetention ||
		now.Used > smallBytes && age > quietRetention
}

// defragDue leaves alone the free pages that a steady load is about to use again.
func defragDue(now Space) bool {
	free := now.Size - now.Used
	nearQuota := now.Size > now.Quota*ceilingPercent/100 && free > now.Size/4
	mostlyFree := free > max(2*now.Used, smallBytes)
	return now.Used <= maxDefragBytes && (nearQuota || mostlyFree)
}

// reclaim drops all history, and so finds out how much live data there is.
func (m *maintainer) reclaim(ctx context.Context) error {
	deletions := m.deletions.Load()
	if err := m.compact(ctx, m.server.KV().Rev()); err != nil {
		return err
	}
	// A compaction leaves pages partly empty, and those count as used.
	if m.used.Load() <= maxDefragBytes {
		m.defragment()
	}
	m.live.Store(&liveData{m.used.Load(), time.Now(), deletions})
	return nil
}

func (m *maintainer) compact(ctx context.Context, revision int64) error {
	_, err := m.server.Compact(ctx, &etcdserverpb.CompactionRequest{Revision: revision, Physical: true})
	if err != nil && !errors.Is(err, mvcc.ErrCompacted) {
		return fmt.Errorf("compact: %w", err)
	}
	// bbolt releases a transaction's pages when the next begins, and counts them when that one ends.
	m.server.Backend().ForceCommit()
	m.server.Backend().ForceCommit()
	m.measure()
	m.last = compaction{m.server.KV().Rev(), m.used.Load(), time.Now()}
	m.log.WithFields(logrus.Fields{"revision": revision, "used": inBytes(m.used.Load())}).Debug("compacted the embedded etcd")
	return nil
}

// defragment only logs a failure, since etcd goes on with the file that it has.
func (m *maintainer) defragment() {
	if time.Since(m.defragFailed) < defragRetry {
		return
	}
	if err := m.server.Defragment(); err != nil {
		m.defragFailed = time.Now()
		m.log.WithError(err).Warn("could not defragment the embedded etcd; its disk needs room for a second copy of the live data")
		return
	}
	m.measure()
	m.log.WithField("size", inBytes(m.size.Load())).Debug("defragmented the embedded etcd")
}

// clearAlarms ends what etcd's own quota has begun, in an earlier version or in the etcd that a backup is from.
func (m *maintainer) clearAlarms(ctx context.Context) error {
	for _, alarm := range m.server.Alarms() {
		if alarm.GetAlarm() != etcdserverpb.AlarmType_NOSPACE {
			continue
		}
		request := &etcdserverpb.AlarmRequest{Action: etcdserverpb.AlarmRequest_DEACTIVATE, MemberID: alarm.GetMemberID(), Alarm: alarm.GetAlarm()}
		if _, err := m.server.Alarm(ctx, request); err != nil {
			return fmt.Errorf("clear the NOSPACE alarm: %w", err)
		}
		m.log.Info("cleared the embedded etcd's NOSPACE alarm")
	}
	return nil
}

func (m *maintainer) measure() {
	backend, written := m.server.Backend(), m.unmeasured.Load()
	if written > 0 {
		backend.ForceCommit() // The sizes leave out what etcd has only buffered.
	}
	m.size.Store(backend.Size())
	m.used.Store(backend.SizeInUse())
	m.unmeasured.Add(-written)
}

func (m *maintainer) space() Space {
	return Space{Quota: m.quota, Size: m.size.Load(), Used: m.used.Load(), Refusals: m.refusals.Load()}
}

// interceptSnapshot puts maintenance off for as long as a snapshot is being read.
func (m *maintainer) interceptSnapshot(srv any, stream grpc.ServerStream, info *grpc.StreamServerInfo, handler grpc.StreamHandler) error {
	if info.FullMethod != etcdserverpb.Maintenance_Snapshot_FullMethodName {
		return handler(srv, stream)
	}
	m.snapshots.RLock()
	defer m.snapshots.RUnlock()
	return handler(srv, snapshotStream{stream})
}

// snapshotStream fails once its reader has stalled, or the database would grow without limit.
type snapshotStream struct{ grpc.ServerStream }

func (s snapshotStream) SendMsg(message any) error {
	sent := make(chan error, 1)
	// A send cannot be cancelled. It returns when the handler does, which our error brings about.
	go func() { sent <- s.ServerStream.SendMsg(message) }()
	select {
	case err := <-sent:
		return err
	case <-time.After(snapshotSilence):
		return status.Errorf(codes.DeadlineExceeded, "the caller took no part of the snapshot for %s", snapshotSilence)
	}
}
