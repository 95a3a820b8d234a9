package etcd

import (
	"context"
	"fmt"
	"time"

	"github.com/dustin/go-humanize"
	"go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	"go.etcd.io/etcd/server/v3/storage"
	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"

	"github.com/mcsync/mcsync/internal/store/kv"
)

// etcd's own quota counts history and free pages, and once it is reached refuses every put, even those
// that an uninstall needs. So an embedded etcd runs without it, and this file decides on each write:
//
//   - New data is refused if the live data would then exceed newDataPercent of the quota.
//     New data is a write that the server announces, or any put by another client.
//   - The server's other writes carry out and observe what it has accepted, and are never refused.
//     They wait for a compaction when history is about to fill the quota.

// The quota that a server has by default, and the range that it may be given. The first and the last are etcd's own figures.
const (
	DefaultQuota = storage.DefaultQuotaBytes
	MinQuota     = 1 << 20
	MaxQuota     = storage.MaxQuotaBytes
)

const (
	newDataPercent = 80
	// ceilingPercent leaves room for the writes in flight, and for the pages that a compaction itself needs.
	ceilingPercent = 85
	// reclaimTimeout is how long a write waits for space. Its sender gives up after five seconds.
	reclaimTimeout = 3 * time.Second
	// refusalLife is how long a measurement serves to refuse new data, if nothing is deleted meanwhile.
	// Without it, a client that keeps trying would have etcd compacted without a pause.
	refusalLife = 10 * time.Second
	// ownerHeader is the gRPC metadata that [AsOwner] sets.
	ownerHeader = "mcsync-owner"
)

// AsOwner is for the client of the server that embeds etcd. It lets that server finish its work, and uninstall, when etcd is full.
func AsOwner() grpc.DialOption {
	return grpc.WithChainUnaryInterceptor(
		func(ctx context.Context, method string, req, reply any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption) error {
			return invoke(metadata.AppendToOutgoingContext(ctx, ownerHeader, "true"), method, req, reply, conn, options...)
		})
}

// interceptWrite holds a request to the quota, and tells the maintenance loop what it wrote.
func (m *maintainer) interceptWrite(ctx context.Context, req any, _ *grpc.UnaryServerInfo, handler grpc.UnaryHandler) (any, error) {
	bytes, deletes := effectOf(req)
	if bytes > 0 {
		if err := m.admit(ctx, bytes); err != nil {
			m.refusals.Add(1)
			return nil, err
		}
	}
	resp, err := handler(ctx, req)
	if deletes {
		m.deletions.Add(1)
	}
	if bytes > 0 && m.unmeasured.Add(bytes) > m.percent(minGrowthPercent) {
		m.wake()
	}
	return resp, err
}

func (m *maintainer) admit(ctx context.Context, bytes int64) error {
	announced := kv.Announced(ctx)
	isOwner := len(metadata.ValueFromIncomingContext(ctx, ownerHeader)) > 0
	switch {
	case announced > 0:
		if !m.hasRoom(ctx, announced) {
			return kv.Refusal(fmt.Sprintf(
				"it has %s of live data, this revision needs %s, and together they may take %d%% of the quota of %s; "+
					"uninstall and delete an application, or restart the server with a larger --etcd-quota",
				inBytes(m.live.Load().bytes), inBytes(announced), newDataPercent, inBytes(m.quota)))
		}
	case !isOwner:
		if !m.hasRoom(ctx, bytes) {
			return rpctypes.ErrGRPCNoSpace
		}
	default:
		used := m.estimate()
		if used+bytes > m.percent(ceilingPercent) && used-m.live.Load().bytes > m.percent(2*minGrowthPercent) {
			m.awaitReclaim(ctx)
		}
	}
	return nil
}

// hasRoom reports whether new data fits. Only a compaction tells live data from history, so in doubt it waits for one.
func (m *maintainer) hasRoom(ctx context.Context, bytes int64) bool {
	allowed := m.percent(newDataPercent) - bytes
	if m.estimate() <= allowed {
		return true
	}
	last := m.live.Load()
	stillFull := last.bytes > allowed && last.deletions == m.deletions.Load() && time.Since(last.at) < refusalLife
	if !stillFull {
		m.awaitReclaim(ctx)
	}
	return m.live.Load().bytes <= allowed
}

// awaitReclaim has the maintenance loop drop all history, and waits until it has or the time is up.
func (m *maintainer) awaitReclaim(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, reclaimTimeout)
	defer cancel()
	m.mu.Lock()
	if m.reclaimed == nil {
		m.reclaimed = make(chan struct{})
	}
	reclaimed := m.reclaimed
	m.mu.Unlock()
	m.wake()
	select {
	case <-reclaimed:
	case <-ctx.Done():
	}
}

// estimate is the bytes in use, with what was written since they were measured.
func (m *maintainer) estimate() int64 { return m.used.Load() + m.unmeasured.Load() }

func (m *maintainer) percent(share int64) int64 { return m.quota * share / 100 }

// effectOf returns the most bytes that a request can add, and whether it can delete a key.
func effectOf(req any) (bytes int64, deletes bool) {
	switch req := req.(type) {
	case *etcdserverpb.PutRequest:
		return int64(new(storage.BackendQuota).Cost(req)), false
	case *etcdserverpb.TxnRequest:
		return int64(new(storage.BackendQuota).Cost(req)), hasDelete(req.GetSuccess()) || hasDelete(req.GetFailure())
	case *etcdserverpb.DeleteRangeRequest, *etcdserverpb.LeaseRevokeRequest:
		return 0, true
	default:
		return 0, false
	}
}

func hasDelete(ops []*etcdserverpb.RequestOp) bool {
	for _, op := range ops {
		if nested := op.GetRequestTxn(); op.GetRequestDeleteRange() != nil || hasDelete(nested.GetSuccess()) || hasDelete(nested.GetFailure()) {
			return true
		}
	}
	return false
}

func inBytes(n int64) string { return humanize.IBytes(uint64(n)) }
