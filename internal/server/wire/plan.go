package wire

import (
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

var planStates = map[rsync.PlanState]mcsyncv1.PlanState{
	rsync.PlanPending:    mcsyncv1.PlanState_PLAN_STATE_PENDING,
	rsync.PlanInProgress: mcsyncv1.PlanState_PLAN_STATE_IN_PROGRESS,
	rsync.PlanError:      mcsyncv1.PlanState_PLAN_STATE_ERROR,
	rsync.PlanFatalError: mcsyncv1.PlanState_PLAN_STATE_FATAL_ERROR,
	rsync.PlanComplete:   mcsyncv1.PlanState_PLAN_STATE_COMPLETE,
	rsync.PlanSkipped:    mcsyncv1.PlanState_PLAN_STATE_SKIPPED,
}

var nodeKinds = map[rsync.NodeKind]mcsyncv1.NodeKind{
	rsync.NodeApp:      mcsyncv1.NodeKind_NODE_KIND_APP,
	rsync.NodeRollout:  mcsyncv1.NodeKind_NODE_KIND_ROLLOUT,
	rsync.NodeGroup:    mcsyncv1.NodeKind_NODE_KIND_GROUP,
	rsync.NodeStep:     mcsyncv1.NodeKind_NODE_KIND_STEP,
	rsync.NodeJunction: mcsyncv1.NodeKind_NODE_KIND_JUNCTION,
}

var edgeKinds = map[rsync.EdgeKind]mcsyncv1.EdgeKind{
	rsync.EdgeOrder:      mcsyncv1.EdgeKind_EDGE_KIND_ORDER,
	rsync.EdgeDependency: mcsyncv1.EdgeKind_EDGE_KIND_DEPENDENCY,
	rsync.EdgeFailure:    mcsyncv1.EdgeKind_EDGE_KIND_FAILURE,
}

// sendable is text that protobuf takes for a string.
func sendable(text string) string { return strings.ToValidUTF8(text, "\uFFFD") }

// Each converts a list.
func Each[From, To any](items []From, convert func(From) To) (out []To) {
	for _, item := range items {
		out = append(out, convert(item))
	}
	return out
}

// FromRollout converts a rollout for sending.
func FromRollout(r rsync.Rollout) *mcsyncv1.Rollout {
	return &mcsyncv1.Rollout{
		App: r.App, Step: int32(r.Step), StepCount: int32(r.StepCount), Total: int32(r.Total), Admitted: int32(r.Admitted), Ready: int32(r.Ready),
		Failed: int32(r.Failed), Deferred: int32(r.Deferred), Paused: r.Paused, Passed: r.Passed, StopMessage: sendable(r.StopMessage), NextStep: int32(r.NextStep),
		Stage: r.Stage, StageState: stageStates[r.StageState], Closed: int32(r.Closed), Held: int32(r.Held),
	}
}

// ToRollout converts a rollout that was received.
func ToRollout(r *mcsyncv1.Rollout) rsync.Rollout {
	return rsync.Rollout{
		App: r.GetApp(), Step: int(r.GetStep()), StepCount: int(r.GetStepCount()), Total: int(r.GetTotal()), Admitted: int(r.GetAdmitted()), Ready: int(r.GetReady()),
		Failed: int(r.GetFailed()), Deferred: int(r.GetDeferred()), Paused: r.GetPaused(), Passed: r.GetPassed(), StopMessage: r.GetStopMessage(), NextStep: int(r.GetNextStep()),
		Stage: r.GetStage(), StageState: keyOf(stageStates, r.GetStageState()), Closed: int(r.GetClosed()), Held: int(r.GetHeld()),
	}
}

// FromExecution converts an execution for sending.
func FromExecution(e rsync.Execution) *mcsyncv1.Execution {
	return &mcsyncv1.Execution{
		App: e.App, Clusters: e.Clusters, Plan: e.Plan, Revision: e.Revision, Triggered: e.Triggered, State: planStates[e.State],
		Progress: e.Progress, Message: sendable(e.Message), StartTime: FromTime(e.StartTime), EndTime: FromTime(e.EndTime),
		Steps: Each(e.Steps, func(s rsync.Step) *mcsyncv1.PlanStep {
			return &mcsyncv1.PlanStep{
				Name: sendable(s.Name), Verb: s.Verb, Depth: int32(s.Depth), State: planStates[s.State], Progress: s.Progress, Message: sendable(s.Message),
			}
		}),
	}
}

func toExecution(e *mcsyncv1.Execution) rsync.Execution {
	return rsync.Execution{
		App: e.GetApp(), Clusters: e.GetClusters(), Plan: e.GetPlan(), Revision: e.GetRevision(), Triggered: e.GetTriggered(), State: keyOf(planStates, e.GetState()),
		Progress: e.GetProgress(), Message: e.GetMessage(), StartTime: ToTime(e.GetStartTime()), EndTime: ToTime(e.GetEndTime()),
		Steps: Each(e.GetSteps(), func(s *mcsyncv1.PlanStep) rsync.Step {
			return rsync.Step{
				Name: s.GetName(), Verb: s.GetVerb(), Depth: int(s.GetDepth()), State: keyOf(planStates, s.GetState()), Progress: s.GetProgress(), Message: s.GetMessage(),
			}
		}),
	}
}

// JoinPlanReport adds a part that was received to a report, and reports whether that is now whole.
func JoinPlanReport(report *rsync.PlanReport, part *mcsyncv1.PlanReport) (whole bool) {
	for _, app := range part.GetApps() {
		report.Apps = append(report.Apps, rsync.AppPlans{Name: app.GetName(), Plans: app.GetPlans()})
	}
	report.Rollouts = append(report.Rollouts, Each(part.GetRollouts(), ToRollout)...)
	report.Executions = append(report.Executions, Each(part.GetExecutions(), toExecution)...)
	report.Stages = append(report.Stages, Each(part.GetStages(), toStage)...)
	report.Holds = append(report.Holds, Each(part.GetHolds(), ToHold)...)
	c := part.GetContext()
	report.Context = rsync.Context{ID: appcontext.ID(c.GetId()), Name: c.GetName(), Revision: c.GetRevision(), Status: ToStatus(c.GetStatus())}
	return c != nil
}

// FromNode converts a node for sending.
func FromNode(n rsync.Node) *mcsyncv1.GraphNode {
	return &mcsyncv1.GraphNode{Id: n.ID, Parent: n.Parent, Kind: nodeKinds[n.Kind], Label: sendable(n.Label), Detail: sendable(n.Detail), State: planStates[n.State]}
}

// ToNode converts a node that was received.
func ToNode(n *mcsyncv1.GraphNode) rsync.Node {
	return rsync.Node{
		ID: n.GetId(), Parent: n.GetParent(), Kind: keyOf(nodeKinds, n.GetKind()), Label: n.GetLabel(), Detail: n.GetDetail(), State: keyOf(planStates, n.GetState()),
	}
}

// FromEdge converts an edge for sending.
func FromEdge(e rsync.Edge) *mcsyncv1.GraphEdge {
	return &mcsyncv1.GraphEdge{From: e.From, To: e.To, Kind: edgeKinds[e.Kind], Label: e.Label}
}

// ToEdge converts an edge that was received.
func ToEdge(e *mcsyncv1.GraphEdge) rsync.Edge {
	return rsync.Edge{From: e.GetFrom(), To: e.GetTo(), Kind: keyOf(edgeKinds, e.GetKind()), Label: e.GetLabel()}
}
