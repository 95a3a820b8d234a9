package faults

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/server/wire"
	"github.com/mcsync/mcsync/internal/test/faults/history"
	"github.com/mcsync/mcsync/proto/installapp"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/proto/updateapp"
)

// A chart's call takes longer, since the server asks the clusters and renders before it answers.
const callTimeout, chartCallTimeout = 4 * time.Second, 10 * time.Second

type answer interface{ GetContext() *mcsyncv1.Context }

// call makes one call and records it.
func (w *world) call(ctx context.Context, r *replica, call history.Call, do func(context.Context, *grpc.ClientConn) (answer, error)) error {
	timeout := callTimeout
	if w.workload == charts {
		timeout = chartCallTimeout
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	call.Replica, call.Start = r.name, w.now()
	resp, err := do(ctx, r.conn.Load())
	switch call.End = w.now(); {
	case err != nil:
		call.Error = err.Error()
	case resp == nil:
		call.Context = call.Target
	default:
		call.Context, call.Run = resp.GetContext().GetId(), resp.GetContext().GetStatus().GetRun()
	}
	if code := status.Code(err); code == codes.Internal || code == codes.InvalidArgument || code == codes.Unknown {
		w.Errorf("%s of %s at %v: %v", call.Verb, call.Target, call.Start, err)
	}
	w.edit(func(h *history.History) { h.Calls = append(h.Calls, call) })
	return err
}

// steer makes a call that needs no content.
func (w *world) steer(ctx context.Context, r *replica, verb history.Verb, target string) error {
	return w.call(ctx, r, history.Call{Verb: verb, Target: target}, func(ctx context.Context, conn *grpc.ClientConn) (answer, error) {
		switch rpc := mcsyncv1.NewContextServiceClient(conn); verb {
		case history.Rollback:
			return rpc.Rollback(ctx, &mcsyncv1.RollbackRequest{Context: target})
		case history.Retry:
			return rpc.Retry(ctx, &mcsyncv1.RetryRequest{Context: target})
		case history.Cancel:
			return rpc.Cancel(ctx, &mcsyncv1.CancelRequest{Context: target})
		case history.Uninstall:
			return rpc.Uninstall(ctx, &mcsyncv1.UninstallRequest{Context: target})
		default:
			_, err := rpc.Delete(ctx, &mcsyncv1.DeleteRequest{Context: target})
			return nil, err
		}
	})
}

// dawdle sometimes lets the run end, and sometimes has the next call cut in.
func (w *world) dawdle(ctx context.Context, rng *rand.Rand, target string) {
	patient, idle, r := rng.IntN(3) > 0, time.Duration(rng.IntN(600))*time.Millisecond, pick(rng, w.replicas...)
	if patient {
		ctx, cancel := context.WithTimeout(ctx, 12*time.Second)
		defer cancel()
		_, _ = await(ctx, r.conn.Load(), target) // The history has the outcome.
	}
	_ = pause.For(ctx, idle)
}

// await returns a context's status once it is final.
func await(ctx context.Context, conn *grpc.ClientConn, target string) (*mcsyncv1.Status, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	stream, err := mcsyncv1.NewContextServiceClient(conn).WatchStatus(ctx, &mcsyncv1.WatchStatusRequest{Context: target, Depth: mcsyncv1.Level_LEVEL_CONTEXT})
	for err == nil {
		var resp *mcsyncv1.WatchStatusResponse
		resp, err = stream.Recv()
		switch s := resp.GetContext().GetStatus(); s.GetState() {
		case mcsyncv1.State_STATE_UNSPECIFIED, mcsyncv1.State_STATE_INSTANTIATING, mcsyncv1.State_STATE_TERMINATING:
		default:
			return s, nil
		}
	}
	return nil, err
}

// verbs repeats each as often as it should come.
var verbs = []history.Verb{
	history.Apply, history.Apply, history.Apply, history.Apply, history.Apply, history.Apply,
	history.Uninstall, history.Uninstall, history.Uninstall,
	history.Rollback, history.Retry, history.Cancel, history.Cancel, history.Delete, history.Delete,
}

// user works on a named lineage until ctx ends. Several may share one.
func (w *world) user(ctx context.Context, rng *rand.Rand, user, name string, withJob bool) {
	for n := 1; ctx.Err() == nil; n++ {
		verb, r := pick(rng, verbs...), pick(rng, w.replicas...)
		if verb == history.Apply {
			c := w.newContent(rng, name, fmt.Sprintf("%s-v%d", user, n), withJob)
			_ = w.call(ctx, r, history.Call{Verb: verb, Target: name, Spec: c.name}, func(ctx context.Context, conn *grpc.ClientConn) (answer, error) {
				if withJob {
					return upload(ctx, conn, c.bundle(name, w.namespace))
				}
				return mcsyncv1.NewContextServiceClient(conn).Apply(ctx, c.request(name, w.namespace))
			})
		} else {
			_ = w.steer(ctx, r, verb, name)
		}
		w.dawdle(ctx, rng, name)
	}
}

func upload(ctx context.Context, conn *grpc.ClientConn, b *bundle.Bundle) (answer, error) {
	type request = mcsyncv1.BundleServiceApplyRequest
	stream, err := mcsyncv1.NewBundleServiceClient(conn).Apply(ctx)
	if err != nil {
		return nil, err
	}
	// Recv has the error of any Send.
	_ = stream.Send(&request{Part: &mcsyncv1.BundleServiceApplyRequest_Header{Header: &mcsyncv1.ApplyHeader{Bundle: wire.FromBundle(b)}}})
	first, err := stream.Recv()
	if err != nil {
		return nil, err
	}
	for _, digest := range first.GetMissing().GetSha256() {
		for _, data := range b.Files {
			if bundle.Digest(data) == digest {
				_ = stream.Send(&request{Part: &mcsyncv1.BundleServiceApplyRequest_Chunk{Chunk: &mcsyncv1.Chunk{Sha256: digest, Data: data}}})
			}
		}
	}
	_ = stream.CloseSend()
	return stream.Recv()
}

// orchestrator writes its own trees, one lineage after another, until ctx ends. It returns their ids.
func (w *world) orchestrator(ctx context.Context, rng *rand.Rand, name string) (written []ac.ID) {
	var current, previous string
	for n, generation := 1, 1; ctx.Err() == nil; n++ {
		verb, r := pick(rng, verbs...), pick(rng, w.replicas...)
		c := w.newContent(rng, fmt.Sprintf("%s-g%d", name, generation), fmt.Sprintf("%s-v%d", name, n), false)
		var err error
		switch {
		case current == "", verb == history.Apply:
			written = append(written, ac.ID(c.name))
			writing, cancel := context.WithTimeout(w.Context(), callTimeout)
			_, err = ac.NewStore(w.etcd.Client).Create(writing, c.tree(w.namespace))
			cancel()
			if err != nil {
				break
			}
			if err = w.move(ctx, r, current, c.name); err == nil || current == "" {
				current, previous = c.name, current
			}
		case verb == history.Rollback:
			if err = w.move(ctx, r, current, cmp.Or(previous, current)); err == nil && previous != "" {
				current, previous = previous, current
			}
		case verb == history.Uninstall:
			err = w.call(ctx, r, history.Call{Verb: verb, Target: current}, func(ctx context.Context, conn *grpc.ClientConn) (answer, error) {
				_, err := installapp.NewInstallappClient(conn).UninstallApp(ctx, &installapp.UninstallAppRequest{AppContext: current})
				return nil, err
			})
		default:
			err = w.steer(ctx, r, verb, current)
		}
		if status.Code(err) == codes.NotFound {
			current, previous, generation = "", "", generation+1
		}
		w.dawdle(ctx, rng, current)
	}
	return written
}

// move is an orchestrator's update or, from nothing or from the same context, its install.
func (w *world) move(ctx context.Context, r *replica, from, to string) error {
	return w.call(ctx, r, history.Call{Verb: history.Apply, Target: to, Spec: to}, func(ctx context.Context, conn *grpc.ClientConn) (_ answer, err error) {
		if from == "" || from == to {
			_, err = installapp.NewInstallappClient(conn).InstallApp(ctx, &installapp.InstallAppRequest{AppContext: to})
		} else {
			_, err = updateapp.NewUpdateappClient(conn).UpdateApp(ctx, &updateapp.UpdateAppRequest{UpdateFromAppContext: from, UpdateToAppContext: to})
		}
		return nil, err
	})
}

// meddler deletes objects that were lately written, and makes some of them again, until ctx ends.
func (w *world) meddler(ctx context.Context, rng *rand.Rand) {
	for pause.For(ctx, time.Duration(rng.IntN(4000))*time.Millisecond) == nil {
		back, remake := rng.IntN(30), rng.IntN(2) == 0
		var o history.Object
		w.edit(func(h *history.History) { o = h.Writes[max(0, len(h.Writes)-1-back)].Object })
		for _, s := range w.sites {
			if s.name == o.Cluster && s.open(o) {
				s.meddle(o, remake || o.Name == "theirs" || o.Name == "bystander")
			}
		}
	}
}
