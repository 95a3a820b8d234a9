package auth

import (
	"slices"

	"github.com/mcsync/mcsync/proto/installapp"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/proto/readynotify"
	"github.com/mcsync/mcsync/proto/updateapp"
)

// target is what a request says that it is about. It has only names, so all of it may be logged.
type target struct {
	// contexts are names or ids.
	contexts []string
	name     string
	clusters []string
	selects  bool
	// plan is APP/PLAN, for a trigger.
	plan string
	// options are what else decides what the call does.
	options []string
	// revision is the one that the call has made or has acted on, once it has answered. author and message are a new one's.
	revision        int64
	author, message string
}

// credited is a request that may make a revision.
type credited interface {
	GetAuthor() string
	GetMessage() string
}

// targetOf takes a call's first message. Its scope is 0 if it is about nothing in particular.
func targetOf(request any) (target, scope) {
	t, scope := objectOf(request)
	t.options = optionsOf(request)
	if upload, ok := request.(interface{ GetHeader() *mcsyncv1.ApplyHeader }); ok {
		request = upload.GetHeader()
	}
	if r, ok := request.(credited); ok {
		t.author, t.message = r.GetAuthor(), r.GetMessage()
	}
	return t, scope
}

func objectOf(request any) (target, scope) {
	refs := func(refs ...string) (target, scope) { return target{contexts: refs}, contexts }
	switch r := request.(type) {
	case *mcsyncv1.AddSourceRequest:
		return target{name: r.GetName(), clusters: r.GetClusters()}, bundled
	case *mcsyncv1.ApplyRequest, *mcsyncv1.GetSourceRequest, *mcsyncv1.SyncSourceRequest, *mcsyncv1.SuspendSourceRequest,
		*mcsyncv1.ResumeSourceRequest, *mcsyncv1.ConfirmSourceRequest, *mcsyncv1.RemoveSourceRequest:
		return target{name: r.(interface{ GetName() string }).GetName()}, bundled
	case interface{ GetHeader() *mcsyncv1.ApplyHeader }:
		return target{name: r.GetHeader().GetBundle().GetName()}, bundled
	case *mcsyncv1.BundleServiceRenderRequest:
		return target{name: r.GetHeader().GetBundle().GetName(), clusters: r.GetHeader().GetClusters()}, bundled
	case *mcsyncv1.TriggerPlanRequest:
		return target{contexts: []string{r.GetContext()}, clusters: r.GetClusters(), selects: r.GetSelector() != "", plan: r.GetApp() + "/" + r.GetPlan()}, contexts
	case interface {
		GetContext() string
		GetScope() *mcsyncv1.PodScope
	}:
		return target{contexts: []string{r.GetContext()}, clusters: []string{r.GetScope().GetCluster()}}, contexts
	case interface {
		GetContext() string
		GetClusters() []string
	}:
		return target{contexts: []string{r.GetContext()}, clusters: r.GetClusters()}, contexts
	case interface{ GetContext() string }:
		return refs(r.GetContext())
	case *mcsyncv1.AddClusterRequest, *mcsyncv1.AcceptClusterRequest, *mcsyncv1.LabelClusterRequest, *mcsyncv1.RemoveClusterRequest,
		*mcsyncv1.RevokeAgentRequest, *mcsyncv1.CordonClusterRequest, *mcsyncv1.UncordonClusterRequest:
		return target{clusters: []string{r.(interface{ GetName() string }).GetName()}}, oneCluster
	case *mcsyncv1.BackupRequest, *mcsyncv1.AddWindowRequest, *mcsyncv1.RemoveWindowRequest, *mcsyncv1.SetSecretRequest, *mcsyncv1.RemoveSecretRequest,
		*mcsyncv1.TestReceiversRequest:
		return target{}, everything
	case *installapp.InstallAppRequest:
		return refs(r.GetAppContext())
	case *installapp.UninstallAppRequest:
		return refs(r.GetAppContext())
	case *installapp.ReadAppContextRequest:
		return refs(r.GetAppContext())
	case *readynotify.Topic:
		return refs(r.GetAppContext())
	case *updateapp.UpdateAppRequest:
		return refs(r.GetUpdateFromAppContext(), r.GetUpdateToAppContext())
	case *updateapp.RollbackAppRequest:
		return refs(r.GetRollbackFromAppContext(), r.GetRollbackToAppContext())
	default:
		return target{}, 0
	}
}

// answering notes for the audit log which revision an answer is about, and filters that.
func (c *Call) answering(response any) {
	var about *mcsyncv1.Context
	switch r := response.(type) {
	case interface{ GetContext() *mcsyncv1.Context }:
		about = r.GetContext()
	case interface{ GetSteered() *mcsyncv1.Steered }:
		about = r.GetSteered().GetContext()
	}
	if about != nil {
		c.mu.Lock()
		c.target.revision = about.GetRevision()
		c.mu.Unlock()
	}
	c.filter(response)
}

// filter takes out of an answer what the caller may not see. Events and
// executions outlast the revisions by which their application was judged.
func (c *Call) filter(response any) {
	if c.unlimited() {
		return
	}
	name := c.about().name
	hidden := func(cluster string) bool { return cluster != "" && !c.subject.hasOn(Viewer, name, cluster) }
	switch r := response.(type) {
	case *mcsyncv1.ListClustersResponse:
		for _, cluster := range r.GetClusters() {
			cluster.Applications = slices.DeleteFunc(slices.Clone(cluster.GetApplications()), func(app string) bool { return !c.subject.hasOn(Viewer, app, cluster.GetName()) })
		}
	case *mcsyncv1.ListWindowsResponse:
		for _, w := range r.GetWindows() {
			w.Clusters = slices.DeleteFunc(slices.Clone(w.GetClusters()), func(cluster string) bool { return !c.SeesCluster(cluster) })
		}
	case *mcsyncv1.ListSecretsResponse:
		unseen := func(app string) bool { return !c.subject.has(Viewer, func(g Grant) bool { return g.coversName(app) }) }
		r.Secrets = slices.DeleteFunc(r.GetSecrets(), func(s *mcsyncv1.Secret) bool {
			s.Applications, s.UsedBy = slices.DeleteFunc(s.GetApplications(), unseen), slices.DeleteFunc(s.GetUsedBy(), unseen)
			return len(s.GetApplications()) == 0
		})
	case *mcsyncv1.EventsResponse:
		r.Events = slices.DeleteFunc(r.GetEvents(), func(e *mcsyncv1.Event) bool { return hidden(e.GetCluster()) })
	case interface{ GetReport() *mcsyncv1.PlanReport }:
		var kept []*mcsyncv1.Execution
		for _, e := range r.GetReport().GetExecutions() {
			if e.Clusters = slices.DeleteFunc(slices.Clone(e.GetClusters()), hidden); len(e.GetClusters()) > 0 {
				kept = append(kept, e)
			}
		}
		if report := r.GetReport(); report != nil {
			report.Executions = kept
		}
	}
}
