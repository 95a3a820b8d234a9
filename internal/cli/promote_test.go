package cli

import (
	"context"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

const applyRollouts = "mcsync apply -f testdata/rollouts/app.yaml"

// newRolloutStory has two rollouts whose first gates stay shut, in revision 2.
func newRolloutStory(t *testing.T) *story {
	t.Helper()
	s := newStory(t)
	s.comment("After: " + applyRollouts + ", and again with --set greeting=hello")
	s.settle(applyRollouts, "Installed")
	s.settle(applyRollouts+" --set greeting=hello --wait none", "Accepted")
	s.settle("mcsync plan status shop --app api", "0 of 3 ready")
	s.settle("mcsync plan status shop --app web", "0 of 3 ready")
	return s
}

func TestPromote(t *testing.T) {
	s := newRolloutStory(t)
	s.env["MCSYNC_WAIT"] = "none"
	s.run("mcsync promote shop --app web --if-revision 2 --step 2")
	s.run("mcsync promote shop --app web --if-revision 2 --step 2")
	s.run("mcsync promote shop")
	s.run("mcsync promote shop --all")
	s.run("mcsync pause shop --app web")
	s.run("mcsync promote shop --app web --if-revision 2 --step 3")
	s.run("mcsync promote shop")
	s.run("mcsync promote shop")
	s.run("mcsync promote shop --app web --step 4")
	s.run("mcsync promote shop --all --step 2")
	s.run(applyRollouts + " --set greeting=howdy")
	s.run("mcsync promote shop --app web --if-revision 2 --step 2")
}

func TestApplyTellsOfAPause(t *testing.T) {
	s := newRolloutStory(t)
	s.run("mcsync pause shop")
	s.run(applyRollouts + " --set greeting=howdy --wait none")
	s.settle("mcsync plan status shop --app api", "0 of 3 ready")
	s.run("mcsync resume shop --app api --wait none")

	// Its other lines depend on how changes are gathered, so it is off the record.
	const notice = "The rollout of web is still paused, so no more clusters get their turn in revision 4; carry on with `mcsync resume shop`"
	apply := (&transcript{t: t, env: s.env}).start(applyRollouts + " --set greeting=goodbye --timeout 1m")
	apply.await(notice)
	apply.elapse(time.Minute)
	if out := apply.wait(); apply.status != exitUnfinished || !strings.HasSuffix(out, notice+"\n") {
		t.Errorf("it exited with %d:\n%s", apply.status, out)
	}
}

// reportedRollouts is a server that reports rollouts in revision 7, and notes each promotion.
type reportedRollouts struct {
	mcsyncv1.UnimplementedPlanServiceServer
	rollouts []*mcsyncv1.Rollout
	requests chan *mcsyncv1.PromoteRolloutRequest
}

func (s reportedRollouts) GetPlans(_ *mcsyncv1.GetPlansRequest, stream grpc.ServerStreamingServer[mcsyncv1.GetPlansResponse]) error {
	return stream.Send(&mcsyncv1.GetPlansResponse{Report: &mcsyncv1.PlanReport{Context: &mcsyncv1.Context{Revision: 7}, Rollouts: s.rollouts}})
}

func (s reportedRollouts) PromoteRollout(_ context.Context, request *mcsyncv1.PromoteRolloutRequest) (*mcsyncv1.PromoteRolloutResponse, error) {
	s.requests <- request
	return &mcsyncv1.PromoteRolloutResponse{}, nil
}

// promoteAmong runs a promotion that has no flags, and returns its output and the requests that it made.
func promoteAmong(t *testing.T, rollouts ...*mcsyncv1.Rollout) (out string, requests []*mcsyncv1.PromoteRolloutRequest) {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	rpc, service := grpc.NewServer(), reportedRollouts{rollouts: rollouts, requests: make(chan *mcsyncv1.PromoteRolloutRequest, len(rollouts))}
	mcsyncv1.RegisterPlanServiceServer(rpc, service)
	go func() { _ = rpc.Serve(listener) }()
	defer rpc.Stop()
	out = (&transcript{t: t}).run("mcsync promote shop --wait none --server " + listener.Addr().String())
	for len(service.requests) > 0 {
		requests = append(requests, <-service.requests)
	}
	return out, requests
}

func TestPromoteNamesTheRevisionAndTheStepsThatItRead(t *testing.T) {
	out, got := promoteAmong(t,
		&mcsyncv1.Rollout{App: "api", Step: 1, NextStep: 2, StepCount: 4},
		&mcsyncv1.Rollout{App: "db", Step: 4, NextStep: 4, StepCount: 4},
		&mcsyncv1.Rollout{App: "web", Step: 3, NextStep: 3, StepCount: 4, Paused: true},
	)
	want := []*mcsyncv1.PromoteRolloutRequest{
		{Context: "shop", App: "api", IfRevision: new(int64(7)), Step: 2},
		{Context: "shop", App: "web", IfRevision: new(int64(7)), Step: 3},
	}
	if !slices.EqualFunc(got, want, func(a, b *mcsyncv1.PromoteRolloutRequest) bool { return proto.Equal(a, b) }) {
		t.Errorf("it asked for %v:\n%s", got, out)
	}
}

func TestPromoteAsksNothingOfAServerThatWouldIgnoreTheStep(t *testing.T) {
	out, got := promoteAmong(t, &mcsyncv1.Rollout{App: "web", Step: 1, StepCount: 4})
	if len(got) > 0 || !strings.Contains(out, "older than this command") {
		t.Errorf("it asked for %v:\n%s", got, out)
	}
}
