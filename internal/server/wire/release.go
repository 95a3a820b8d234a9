package wire

import (
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

var stageStates = map[rsync.StageState]mcsyncv1.StageState{
	rsync.StagePending:          mcsyncv1.StageState_STAGE_STATE_PENDING,
	rsync.StageAwaitingApproval: mcsyncv1.StageState_STAGE_STATE_AWAITING_APPROVAL,
	rsync.StageWaiting:          mcsyncv1.StageState_STAGE_STATE_WAITING,
	rsync.StageInProgress:       mcsyncv1.StageState_STAGE_STATE_IN_PROGRESS,
	rsync.StageSoaking:          mcsyncv1.StageState_STAGE_STATE_SOAKING,
	rsync.StageChecking:         mcsyncv1.StageState_STAGE_STATE_CHECKING,
	rsync.StagePassed:           mcsyncv1.StageState_STAGE_STATE_PASSED,
	rsync.StageFailed:           mcsyncv1.StageState_STAGE_STATE_FAILED,
}

var holdKinds = map[rsync.HoldKind]mcsyncv1.HoldKind{
	rsync.HoldRevision: mcsyncv1.HoldKind_HOLD_KIND_HOLD,
	rsync.HoldHandsOff: mcsyncv1.HoldKind_HOLD_KIND_HANDS_OFF,
	rsync.HoldCordon:   mcsyncv1.HoldKind_HOLD_KIND_CORDON,
	rsync.HoldDrain:    mcsyncv1.HoldKind_HOLD_KIND_DRAIN,
}

// FromStage converts a stage for sending.
func FromStage(s rsync.Stage) *mcsyncv1.Stage {
	return &mcsyncv1.Stage{
		App: s.App, Name: s.Name, Title: s.Title, State: stageStates[s.State], Message: sendable(s.Message), UntilTime: FromTime(s.UntilTime),
		Total: int32(s.Total), Ready: int32(s.Ready), Failed: int32(s.Failed), Deferred: int32(s.Deferred), Closed: int32(s.Closed), Held: int32(s.Held),
		ApprovedBy: s.ApprovedBy, ApproveTime: FromTime(s.ApproveTime), Terms: s.Terms,
	}
}

func toStage(s *mcsyncv1.Stage) rsync.Stage {
	return rsync.Stage{
		App: s.GetApp(), Name: s.GetName(), Title: s.GetTitle(), State: keyOf(stageStates, s.GetState()), Message: s.GetMessage(), UntilTime: ToTime(s.GetUntilTime()),
		Total: int(s.GetTotal()), Ready: int(s.GetReady()), Failed: int(s.GetFailed()), Deferred: int(s.GetDeferred()), Closed: int(s.GetClosed()), Held: int(s.GetHeld()),
		ApprovedBy: s.GetApprovedBy(), ApproveTime: ToTime(s.GetApproveTime()), Terms: s.GetTerms(),
	}
}

// FromHold converts a hold for sending.
func FromHold(h rsync.Hold) *mcsyncv1.Hold {
	return &mcsyncv1.Hold{Kind: holdKinds[h.Kind], App: h.App, Clusters: h.Clusters, By: h.By, Reason: h.Reason, StartTime: FromTime(h.StartTime), EndTime: FromTime(h.EndTime)}
}

// ToHold converts a hold that was received.
func ToHold(h *mcsyncv1.Hold) rsync.Hold {
	return rsync.Hold{
		Kind: keyOf(holdKinds, h.GetKind()), App: h.GetApp(), Clusters: h.GetClusters(), By: h.GetBy(), Reason: h.GetReason(),
		StartTime: ToTime(h.GetStartTime()), EndTime: ToTime(h.GetEndTime()),
	}
}

// FromWindow converts a window for sending.
func FromWindow(w rsync.Window) *mcsyncv1.Window {
	return &mcsyncv1.Window{Name: w.Name, Selector: w.Selector, Allow: w.Allow, Deny: w.Deny, Zone: w.Zone, ZoneLabel: w.ZoneLabel, Clusters: w.Clusters}
}

// ToWindow converts a window that was received.
func ToWindow(w *mcsyncv1.Window) rsync.Window {
	return rsync.Window{Name: w.GetName(), Selector: w.GetSelector(), Allow: w.GetAllow(), Deny: w.GetDeny(), Zone: w.GetZone(), ZoneLabel: w.GetZoneLabel(), Clusters: w.GetClusters()}
}
