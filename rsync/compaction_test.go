package rsync

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"

	"go.etcd.io/etcd/api/v3/etcdserverpb"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/store/etcd"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// watchCutter breaks a client's watches as a dropped connection does. It leaves other
// requests alone, since a write that gets no answer interrupts its run for a reason of its own.
type watchCutter struct {
	// opening is locked while the connection is down.
	opening sync.Mutex
	cuts    []context.CancelFunc
	// from has the revision from which each key was last watched.
	from sync.Map
}

func (c *watchCutter) open(ctx context.Context, desc *grpc.StreamDesc, conn *grpc.ClientConn, method string, open grpc.Streamer, options ...grpc.CallOption) (grpc.ClientStream, error) {
	if method != etcdserverpb.Watch_Watch_FullMethodName {
		return open(ctx, desc, conn, method, options...)
	}
	c.opening.Lock()
	defer c.opening.Unlock()
	ctx, cut := context.WithCancel(ctx)
	c.cuts = append(c.cuts, cut)
	stream, err := open(ctx, desc, conn, method, options...)
	return cuttableStream{stream, c}, err
}

type cuttableStream struct {
	grpc.ClientStream
	cutter *watchCutter
}

func (s cuttableStream) SendMsg(message any) error {
	request, _ := message.(*etcdserverpb.WatchRequest)
	if create := request.GetCreateRequest(); create != nil {
		s.cutter.from.Store(string(create.GetKey()), create.GetStartRevision())
	}
	return s.ClientStream.SendMsg(message)
}

func (s cuttableStream) RecvMsg(message any) error {
	if s.ClientStream.RecvMsg(message) != nil {
		return status.Error(codes.Unavailable, "the connection was dropped")
	}
	return nil
}

// across drops the watches, and lets them reconnect once what meanwhile does is compacted away. It returns that revision.
func (c *watchCutter) across(w *world, meanwhile func()) int64 {
	c.opening.Lock()
	defer c.opening.Unlock()
	for _, cut := range c.cuts {
		cut()
	}
	meanwhile()
	w.put("other", "")
	revision := must(w.etcd.Client.Put(w.Context(), "other", ""))(w).Header.Revision
	must(w.etcd.Client.Compact(w.Context(), revision))(w)
	return revision
}

func (c *watchCutter) awaitWatch(w *world, key string, after int64) {
	w.Helper()
	te.Eventually(w, "a watch of "+key, func() error {
		from, _ := c.from.Load(key)
		if revision, _ := from.(int64); revision <= after {
			return errors.New("there is none from a later revision")
		}
		return nil
	})
}

func TestAConnectionThatDropsAfterACompactionInterruptsNothing(t *testing.T) {
	t.Parallel()
	var cutter watchCutter
	w := newWorld(t, func(c *Config) {
		shortRequests(c)
		client := must(etcd.Dial(t.Context(), etcd.Config{
			Endpoints: c.Etcd.Endpoints(), DialOptions: []grpc.DialOption{grpc.WithChainStreamInterceptor(cutter.open)},
		}))(t)
		t.Cleanup(func() { _ = client.Close() })
		c.Etcd = client
	})
	observed := w.apply("observed", app("web", "c1", te.ConfigMap("observed", "1")))
	w.ready(observed)
	w.relays["c2"].Down()
	runs := map[string]Context{}
	for _, name := range []string{"kept", "cancelled", "superseded"} {
		runs[name] = w.apply(name, app("web", "c2", te.ConfigMap(name, "1")))
		cutter.awaitWatch(w, runs[name].ID.StopFlagKey(), 0)
	}

	var successor Context
	compacted := cutter.across(w, func() {
		must(w.Cancel(t.Context(), "cancelled"))(t)
		successor = w.apply("superseded", app("web", "c2", te.ConfigMap("superseded", "2")))
	})
	cutter.awaitWatch(w, runs["kept"].ID.StopFlagKey(), compacted)
	cutter.awaitWatch(w, "/mcsync/lineage/"+string(observed.ID), compacted)
	w.expect(w.ends(runs["cancelled"], ac.Failed), "", ac.Failed, ac.ReasonCancelled)
	w.relays["c2"].Up()
	w.ends(runs["kept"], ac.Instantiated)
	w.ends(successor, ac.Instantiated)
	w.kube.Delete("ConfigMap", "observed")
	w.sees(observed.ID, "the drift", func(s sights) bool { return s.counts().Drifted == 1 })

	starts := 0
	for _, entry := range w.logs.AllEntries() {
		if strings.HasPrefix(entry.Message, "interrupted") || strings.HasPrefix(entry.Message, "runs are paused") {
			t.Errorf("the log has %q with %v", entry.Message, entry.Data)
		}
		if entry.Message == "run started" && entry.Data["application"] == "kept" {
			starts++
		}
	}
	if starts != 1 {
		t.Errorf("the run that nothing concerned began %d times", starts)
	}
}
