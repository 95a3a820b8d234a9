package server

import (
	"cmp"
	"context"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/mcsync/mcsync/internal/server/auth"
	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

type planService struct {
	mcsyncv1.UnimplementedPlanServiceServer
	sync      *rsync.Synchronizer
	readiness *readiness
}

func (s planService) TriggerPlan(ctx context.Context, req *mcsyncv1.TriggerPlanRequest) (*mcsyncv1.TriggerPlanResponse, error) {
	t, err := s.sync.TriggerPlan(ctx, req.GetContext(), req.GetApp(), req.GetPlan(), rsync.TriggerOptions{Clusters: req.GetClusters(), Selector: req.GetSelector(), Params: req.GetParams()})
	return &mcsyncv1.TriggerPlanResponse{Trigger: t.Number, Clusters: t.Clusters, Omitted: t.Omitted}, err
}

func toPlanQuery(q *mcsyncv1.PlanQuery) rsync.PlanQuery {
	return rsync.PlanQuery{App: q.GetApp(), Cluster: q.GetCluster(), History: q.GetHistory(), Trigger: q.GetTrigger()}
}

func (s planService) GetPlans(req *mcsyncv1.GetPlansRequest, stream grpc.ServerStreamingServer[mcsyncv1.GetPlansResponse]) error {
	report, err := s.sync.Plans(stream.Context(), req.GetContext(), toPlanQuery(req.GetQuery()))
	if err != nil {
		return err
	}
	return sendPlans(report, func(part *mcsyncv1.PlanReport) error { return stream.Send(&mcsyncv1.GetPlansResponse{Report: part}) })
}

func (s planService) WatchPlans(req *mcsyncv1.WatchPlansRequest, stream grpc.ServerStreamingServer[mcsyncv1.WatchPlansResponse]) error {
	// etcd's client waits in silence for a lost server to return.
	ctx, stop := s.readiness.untilOutage(stream.Context())
	defer stop()
	for report, err := range s.sync.WatchPlans(ctx, req.GetContext(), toPlanQuery(req.GetQuery())) {
		if err != nil {
			return cmp.Or(context.Cause(ctx), err)
		}
		if err := sendPlans(report, func(part *mcsyncv1.PlanReport) error { return stream.Send(&mcsyncv1.WatchPlansResponse{Report: part}) }); err != nil {
			return err
		}
	}
	return nil
}

// sendPlans takes as many messages as the executions need. Only the last has the context.
func sendPlans(report rsync.PlanReport, send func(*mcsyncv1.PlanReport) error) error {
	executions := wire.Each(report.Executions, wire.FromExecution)
	for n := fitting(executions); n < len(executions); n = fitting(executions) {
		if err := send(&mcsyncv1.PlanReport{Executions: executions[:n]}); err != nil {
			return err
		}
		executions = executions[n:]
	}
	return send(&mcsyncv1.PlanReport{
		Context: wire.FromContext(report.Context), Executions: executions, Rollouts: wire.Each(report.Rollouts, wire.FromRollout),
		Stages: wire.Each(report.Stages, wire.FromStage), Holds: wire.Each(report.Holds, wire.FromHold),
		Apps: wire.Each(report.Apps, func(a rsync.AppPlans) *mcsyncv1.AppPlans { return &mcsyncv1.AppPlans{Name: a.Name, Plans: a.Plans} }),
	})
}

func (s planService) GetPlanGraph(req *mcsyncv1.GetPlanGraphRequest, stream grpc.ServerStreamingServer[mcsyncv1.GetPlanGraphResponse]) error {
	graph, err := s.sync.PlanGraph(stream.Context(), req.GetContext(), rsync.GraphQuery{App: req.GetApp(), Plan: req.GetPlan(), Cluster: req.GetCluster()})
	nodes, edges := wire.Each(graph.Nodes, wire.FromNode), wire.Each(graph.Edges, wire.FromEdge)
	for err == nil && len(nodes) > 0 {
		n := fitting(nodes)
		nodes, err = nodes[n:], stream.Send(&mcsyncv1.GetPlanGraphResponse{Nodes: nodes[:n]})
	}
	for err == nil && len(edges) > 0 {
		n := fitting(edges)
		edges, err = edges[n:], stream.Send(&mcsyncv1.GetPlanGraphResponse{Edges: edges[:n]})
	}
	return err
}

func fromSteered(s rsync.Steered) *mcsyncv1.Steered {
	return &mcsyncv1.Steered{Context: wire.FromContext(s.Context), Rollouts: wire.Each(s.Rollouts, wire.FromRollout), Changed: s.Changed}
}

func (s planService) PauseRollout(ctx context.Context, req *mcsyncv1.PauseRolloutRequest) (*mcsyncv1.PauseRolloutResponse, error) {
	steered, err := s.sync.PauseRollout(ctx, req.GetContext(), req.GetApp())
	return &mcsyncv1.PauseRolloutResponse{Steered: fromSteered(steered)}, err
}

func (s planService) ResumeRollout(ctx context.Context, req *mcsyncv1.ResumeRolloutRequest) (*mcsyncv1.ResumeRolloutResponse, error) {
	steered, err := s.sync.ResumeRollout(ctx, req.GetContext(), req.GetApp())
	return &mcsyncv1.ResumeRolloutResponse{Steered: fromSteered(steered)}, err
}

func (s planService) PromoteRollout(ctx context.Context, req *mcsyncv1.PromoteRolloutRequest) (*mcsyncv1.PromoteRolloutResponse, error) {
	options := rsync.PromoteOptions{All: req.GetAll(), IfRevision: req.IfRevision, Step: int(req.GetStep())}
	steered, err := s.sync.PromoteRollout(ctx, req.GetContext(), req.GetApp(), options)
	return &mcsyncv1.PromoteRolloutResponse{Steered: fromSteered(steered)}, err
}

func (s planService) ApproveStage(ctx context.Context, req *mcsyncv1.ApproveStageRequest) (*mcsyncv1.ApproveStageResponse, error) {
	a, err := s.sync.ApproveStage(ctx, req.GetContext(), rsync.ApproveOptions{Stage: req.GetStage(), Revision: req.GetRevision(), By: auth.CallOf(ctx).Author()})
	return &mcsyncv1.ApproveStageResponse{Context: wire.FromContext(a.Context), ApprovedBy: a.By, ApproveTime: timestamppb.New(a.Time), Changed: a.Changed}, err
}

func (s planService) HoldClusters(ctx context.Context, req *mcsyncv1.HoldClustersRequest) (*mcsyncv1.HoldClustersResponse, error) {
	h, err := s.sync.HoldClusters(ctx, req.GetContext(), rsync.HoldOptions{
		HoldScope: rsync.HoldScope{App: req.GetApp(), Clusters: req.GetClusters(), Selector: req.GetSelector()},
		HoldTerms: rsync.HoldTerms{For: req.GetDuration().AsDuration(), By: auth.CallOf(ctx).Author(), Reason: req.GetReason()},
		HandsOff:  req.GetHandsOff(),
	})
	return &mcsyncv1.HoldClustersResponse{Hold: wire.FromHold(h)}, err
}

func (s planService) UnholdClusters(ctx context.Context, req *mcsyncv1.UnholdClustersRequest) (*mcsyncv1.UnholdClustersResponse, error) {
	scope := rsync.HoldScope{App: req.GetApp(), Clusters: req.GetClusters(), Selector: req.GetSelector()}
	lifted, err := s.sync.UnholdClusters(ctx, req.GetContext(), rsync.UnholdOptions{HoldScope: scope, By: auth.CallOf(ctx).Author()})
	return &mcsyncv1.UnholdClustersResponse{Lifted: wire.Each(lifted, wire.FromHold)}, err
}
