package view

import "github.com/mcsync/mcsync/rsync"

// Scripts depend on these documents: fields may be added, but never renamed or removed.
type (
	plansDocument struct {
		contextFields `yaml:",inline"`
		Apps          []appPlansDocument `json:"apps" yaml:"apps"`
		Holds         []Hold             `json:"holds,omitempty" yaml:"holds,omitempty"`
	}
	appPlansDocument struct {
		Name  string   `json:"name" yaml:"name"`
		Plans []string `json:"plans" yaml:"plans,flow"`
		// Rollout and Stages are repeated for each app that shares them.
		Rollout    *rolloutDocument    `json:"rollout,omitempty" yaml:"rollout,omitempty"`
		Stages     []stageDocument     `json:"stages,omitempty" yaml:"stages,omitempty"`
		Executions []executionDocument `json:"executions" yaml:"executions"`
	}
	rolloutDocument struct {
		App         string           `json:"-" yaml:"-"`
		Step        int              `json:"step" yaml:"step"`
		StepCount   int              `json:"stepCount" yaml:"stepCount"`
		Total       int              `json:"total" yaml:"total"`
		Admitted    int              `json:"admitted" yaml:"admitted"`
		Ready       int              `json:"ready" yaml:"ready"`
		Failed      int              `json:"failed" yaml:"failed"`
		Deferred    int              `json:"deferred" yaml:"deferred"`
		Paused      bool             `json:"paused" yaml:"paused"`
		Passed      bool             `json:"passed" yaml:"passed"`
		StopMessage string           `json:"stopMessage,omitempty" yaml:"stopMessage,omitempty"`
		NextStep    int              `json:"nextStep,omitempty" yaml:"nextStep,omitempty"`
		Stage       string           `json:"stage,omitempty" yaml:"stage,omitempty"`
		StageState  rsync.StageState `json:"stageState,omitempty" yaml:"stageState,omitempty"`
		Closed      int              `json:"closed,omitempty" yaml:"closed,omitempty"`
		Held        int              `json:"held,omitempty" yaml:"held,omitempty"`
	}
	stageDocument struct {
		Name        string           `json:"name" yaml:"name"`
		Title       string           `json:"title" yaml:"title"`
		State       rsync.StageState `json:"state" yaml:"state"`
		Message     string           `json:"message,omitempty" yaml:"message,omitempty"`
		UntilTime   string           `json:"untilTime,omitempty" yaml:"untilTime,omitempty"`
		Total       int              `json:"total" yaml:"total"`
		Ready       int              `json:"ready" yaml:"ready"`
		Failed      int              `json:"failed" yaml:"failed"`
		Deferred    int              `json:"deferred" yaml:"deferred"`
		Closed      int              `json:"closed" yaml:"closed"`
		Held        int              `json:"held" yaml:"held"`
		ApprovedBy  string           `json:"approvedBy,omitempty" yaml:"approvedBy,omitempty"`
		ApproveTime string           `json:"approveTime,omitempty" yaml:"approveTime,omitempty"`
	}
	executionDocument struct {
		Clusters  []string        `json:"clusters" yaml:"clusters,flow"`
		Plan      string          `json:"plan,omitempty" yaml:"plan,omitempty"`
		Revision  int64           `json:"revision" yaml:"revision"`
		Triggered bool            `json:"triggered" yaml:"triggered"`
		State     rsync.PlanState `json:"state" yaml:"state"`
		Progress  float64         `json:"progress" yaml:"progress"`
		Message   string          `json:"message,omitempty" yaml:"message,omitempty"`
		StartTime string          `json:"startTime,omitempty" yaml:"startTime,omitempty"`
		EndTime   string          `json:"endTime,omitempty" yaml:"endTime,omitempty"`
		Steps     []stepDocument  `json:"steps,omitempty" yaml:"steps,omitempty"`
	}
	stepDocument struct {
		Name     string          `json:"name" yaml:"name"`
		Verb     string          `json:"verb" yaml:"verb"`
		Depth    int             `json:"depth" yaml:"depth"`
		State    rsync.PlanState `json:"state" yaml:"state"`
		Progress float64         `json:"progress" yaml:"progress"`
		Message  string          `json:"message,omitempty" yaml:"message,omitempty"`
	}
	graphDocument struct {
		Nodes []nodeDocument `json:"nodes" yaml:"nodes"`
		Edges []edgeDocument `json:"edges" yaml:"edges"`
	}
	nodeDocument struct {
		ID     string          `json:"id" yaml:"id"`
		Parent string          `json:"parent,omitempty" yaml:"parent,omitempty"`
		Kind   rsync.NodeKind  `json:"kind" yaml:"kind"`
		Label  string          `json:"label,omitempty" yaml:"label,omitempty"`
		Detail string          `json:"detail,omitempty" yaml:"detail,omitempty"`
		State  rsync.PlanState `json:"state,omitempty" yaml:"state,omitempty"`
	}
	edgeDocument struct {
		From  string         `json:"from" yaml:"from"`
		To    string         `json:"to" yaml:"to"`
		Kind  rsync.EdgeKind `json:"kind" yaml:"kind"`
		Label string         `json:"label,omitempty" yaml:"label,omitempty"`
	}
)

// Plans encodes a report's apps, with their rollouts and executions.
func (f Format) Plans(report rsync.PlanReport) (string, error) {
	c := report.Context
	document := plansDocument{Context{ID: string(c.ID), Name: c.Name, Revision: c.Revision, Status: c.Status}.fields(), []appPlansDocument{}, nil}
	for _, h := range report.Holds {
		document.Holds = append(document.Holds, HoldOf(h))
	}
	for _, app := range report.Apps {
		d := appPlansDocument{Name: app.Name, Plans: append([]string{}, app.Plans...), Executions: []executionDocument{}}
		// An app that a rollback takes back by itself has its own, beside the shared one.
		owner := ""
		for _, r := range report.Rollouts {
			if r.App == app.Name || r.App == "" && d.Rollout == nil {
				d.Rollout, owner = new(rolloutDocument(r)), r.App
			}
		}
		for _, s := range report.Stages {
			if s.App == owner {
				d.Stages = append(d.Stages, stageDocument{
					s.Name, s.Title, s.State, s.Message, timestamp(s.UntilTime), s.Total, s.Ready, s.Failed, s.Deferred, s.Closed, s.Held, s.ApprovedBy, timestamp(s.ApproveTime),
				})
			}
		}
		for _, e := range report.Executions {
			if e.App != app.Name {
				continue
			}
			steps := make([]stepDocument, len(e.Steps))
			for i, s := range e.Steps {
				steps[i] = stepDocument(s)
			}
			d.Executions = append(d.Executions,
				executionDocument{e.Clusters, e.Plan, e.Revision, e.Triggered, e.State, e.Progress, e.Message, timestamp(e.StartTime), timestamp(e.EndTime), steps})
		}
		document.Apps = append(document.Apps, d)
	}
	return encode(f, document)
}

// Graph encodes nodes and edges.
func (f Format) Graph(g rsync.Graph) (string, error) {
	document := graphDocument{make([]nodeDocument, len(g.Nodes)), make([]edgeDocument, len(g.Edges))}
	for i, n := range g.Nodes {
		document.Nodes[i] = nodeDocument(n)
	}
	for i, e := range g.Edges {
		document.Edges[i] = edgeDocument(e)
	}
	return encode(f, document)
}
