package view

import (
	"fmt"
	"strings"
	"time"

	"github.com/mcsync/mcsync/rsync"
)

var stageColours = map[rsync.StageState]colour{
	rsync.StagePending: faint, rsync.StageAwaitingApproval: yellow, rsync.StageWaiting: yellow, rsync.StageInProgress: cyan,
	rsync.StageSoaking: cyan, rsync.StageChecking: cyan, rsync.StagePassed: green, rsync.StageFailed: red,
}

// stageState is such as "Soaking until 2030-01-02T15:04:05Z".
func stageState(s rsync.Stage) string {
	if s.UntilTime.IsZero() {
		return string(s.State)
	}
	return string(s.State) + " until " + timestamp(s.UntilTime)
}

// stageTally is such as "2 of 3 ready, 1 closed, approved by ann at 2030-01-02T15:04:05Z".
func stageTally(s rsync.Stage) string {
	text := join(", ", readyOf(s.Ready, s.Total), exceptions(s.Failed, s.Deferred, s.Closed, s.Held))
	if s.State == rsync.StagePassed {
		text = strings.Replace(text, " ready", " passed", 1) // The counts are those of that moment.
	}
	if text == "" && s.State == rsync.StagePassed {
		text = "nothing changes there"
	}
	if !s.ApproveTime.IsZero() {
		text = join(", ", text, Approved(s.ApprovedBy, s.ApproveTime))
	}
	return text
}

// Approved says who has approved something, if that is known, and when.
func Approved(by string, at time.Time) string {
	if by != "" {
		by = "by " + by
	}
	return Clean(join(" ", "approved", by, "at "+timestamp(at)))
}

// rollout draws an app's, or with "" the one that all apps share, with its stages.
func (l PlanLayout) rollout(report rsync.PlanReport, app, indent string) (lines [][]span) {
	inner := indent + "  "
	for _, r := range report.Rollouts {
		if r.App == app {
			lines = append(lines, l.flow(indent, inner, span{"rollout: " + Clean(RolloutLine(r)), rolloutColour(r)})...)
			lines = append(lines, l.flow(inner, inner, span{Clean(r.StopMessage), plain})...)
		}
	}
	var rows [][]span
	var messages []string
	for _, s := range report.Stages {
		if s.App == app {
			rows = append(rows, []span{{inner + Clean(s.Title), plain}, {stageState(s), stageColours[s.State]}, {stageTally(s), plain}})
			messages = append(messages, Clean(s.Message))
		}
	}
	for i, row := range align(rows) {
		lines = append(append(lines, row), l.flow(inner+"  ", inner+"  ", span{messages[i], faint})...)
	}
	return lines
}

// HoldPlace is such as "web on c1, c2".
func HoldPlace(h rsync.Hold) string { return Clean(join(" on ", h.App, abbreviate(h.Clusters))) }

// HoldLine is such as "web on c1: held by ann until further notice".
func HoldLine(h rsync.Hold) string { return fmt.Sprintf("%s: %s", HoldPlace(h), Clean(h.String())) }

// Hold is one in a document. Scripts depend on these fields.
type Hold struct {
	Kind      rsync.HoldKind `json:"kind" yaml:"kind"`
	App       string         `json:"app,omitempty" yaml:"app,omitempty"`
	Clusters  []string       `json:"clusters" yaml:"clusters,flow"`
	By        string         `json:"by,omitempty" yaml:"by,omitempty"`
	Reason    string         `json:"reason,omitempty" yaml:"reason,omitempty"`
	StartTime string         `json:"startTime" yaml:"startTime"`
	EndTime   string         `json:"endTime,omitempty" yaml:"endTime,omitempty"`
	Message   string         `json:"message" yaml:"message"`
}

// HoldOf converts one.
func HoldOf(h rsync.Hold) Hold {
	return Hold{h.Kind, h.App, h.Clusters, h.By, h.Reason, timestamp(h.StartTime), timestamp(h.EndTime), h.String()}
}
