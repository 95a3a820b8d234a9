package auth

// scope is what a call's role is needed for.
type scope int

const (
	// open calls need no caller.
	open scope = iota + 1
	// anything is enough for a call whose answer is filtered, or is the same for all.
	anything
	// contexts are those that the request names, by name or by id.
	contexts
	// bundled is the application that the request brings, or whose source it names. That need not exist yet.
	bundled
	// oneCluster is the one that the request names, with every application on it.
	oneCluster
	// everything is every application on every cluster, so only a grant with no limits covers it.
	everything
)

type rule struct {
	role  Role
	scope scope
	pool  pool
	// audited marks the calls that are recorded even if they are allowed: those
	// that can change something, and those that give out logs, files or the whole store.
	audited bool
}

// recordedAtOnce reports whether a call is audited when it begins, since it may go on until the server is killed.
func (r rule) recordedAtOnce() bool { return r.audited && r.pool == watches }

var (
	look    = rule{role: Viewer, scope: contexts, pool: calls}
	watch   = rule{role: Viewer, scope: contexts, pool: watches}
	browse  = rule{role: Viewer, scope: anything, pool: calls}
	survey  = rule{role: Viewer, scope: anything, pool: watches}
	steer   = rule{role: Deployer, scope: contexts, pool: calls, audited: true}
	assent  = rule{role: Approver, scope: contexts, pool: calls, audited: true}
	preview = rule{role: Deployer, scope: contexts, pool: uploads}
	review  = rule{role: reviewer, scope: contexts, pool: uploads}
	export  = rule{role: Deployer, scope: contexts, pool: uploads, audited: true}
	debug   = rule{role: Debugger, scope: contexts, pool: watches, audited: true}
	try     = rule{role: Deployer, scope: bundled, pool: uploads}
	deploy  = rule{role: Deployer, scope: bundled, pool: uploads, audited: true}
	bind    = rule{role: Deployer, scope: bundled, pool: calls, audited: true}
	inspect = rule{role: Viewer, scope: bundled, pool: calls}
	manage  = rule{role: Admin, scope: oneCluster, pool: calls, audited: true}
	govern  = rule{role: Admin, scope: everything, pool: calls, audited: true}
)

// rules has every call that is served. With an access file, any other is denied.
var rules = map[string]rule{
	"/mcsync.v1.ContextService/Apply":        deploy,
	"/mcsync.v1.ContextService/Rollback":     steer,
	"/mcsync.v1.ContextService/DiffRollback": preview,
	"/mcsync.v1.ContextService/Uninstall":    steer,
	"/mcsync.v1.ContextService/Retry":        steer,
	"/mcsync.v1.ContextService/Cancel":       steer,
	"/mcsync.v1.ContextService/Delete":       steer,
	"/mcsync.v1.ContextService/History":      look,
	"/mcsync.v1.ContextService/GetStatus":    look,
	"/mcsync.v1.ContextService/Events":       look,
	"/mcsync.v1.ContextService/GetOutputs":   look,
	"/mcsync.v1.ContextService/WatchStatus":  watch,
	"/mcsync.v1.ContextService/List":         browse,
	"/mcsync.v1.ContextService/WatchList":    survey,

	"/mcsync.v1.BundleService/Apply":  deploy,
	"/mcsync.v1.BundleService/Diff":   try,
	"/mcsync.v1.BundleService/Render": try,

	"/mcsync.v1.PlanService/TriggerPlan":    steer,
	"/mcsync.v1.PlanService/PauseRollout":   steer,
	"/mcsync.v1.PlanService/ResumeRollout":  steer,
	"/mcsync.v1.PlanService/PromoteRollout": steer,
	"/mcsync.v1.PlanService/ApproveStage":   assent,
	"/mcsync.v1.PlanService/HoldClusters":   steer,
	"/mcsync.v1.PlanService/UnholdClusters": steer,
	"/mcsync.v1.PlanService/GetPlans":       look,
	"/mcsync.v1.PlanService/GetPlanGraph":   look,
	"/mcsync.v1.PlanService/WatchPlans":     watch,

	"/mcsync.v1.InspectService/GetVersions":   browse,
	"/mcsync.v1.InspectService/GetManifests":  review,
	"/mcsync.v1.InspectService/DiffRevisions": review,
	"/mcsync.v1.InspectService/GetFiles":      export,
	"/mcsync.v1.InspectService/GetPods":       look,
	"/mcsync.v1.InspectService/GetLogs":       debug,

	"/mcsync.v1.ClusterService/AddCluster":      manage,
	"/mcsync.v1.ClusterService/AcceptCluster":   manage,
	"/mcsync.v1.ClusterService/LabelCluster":    manage,
	"/mcsync.v1.ClusterService/RemoveCluster":   manage,
	"/mcsync.v1.ClusterService/RevokeAgent":     manage,
	"/mcsync.v1.ClusterService/CordonCluster":   manage,
	"/mcsync.v1.ClusterService/UncordonCluster": manage,
	"/mcsync.v1.ClusterService/ListClusters":    browse,
	"/mcsync.v1.ClusterService/AddWindow":       govern,
	"/mcsync.v1.ClusterService/RemoveWindow":    govern,
	"/mcsync.v1.ClusterService/ListWindows":     browse,

	"/mcsync.v1.SecretService/SetSecret":    govern,
	"/mcsync.v1.SecretService/RemoveSecret": govern,
	"/mcsync.v1.SecretService/ListSecrets":  browse,

	"/mcsync.v1.SourceService/AddSource":     bind,
	"/mcsync.v1.SourceService/SyncSource":    bind,
	"/mcsync.v1.SourceService/SuspendSource": bind,
	"/mcsync.v1.SourceService/ResumeSource":  bind,
	"/mcsync.v1.SourceService/ConfirmSource": bind,
	"/mcsync.v1.SourceService/RemoveSource":  bind,
	"/mcsync.v1.SourceService/GetSource":     inspect,
	"/mcsync.v1.SourceService/ListSources":   browse,

	"/mcsync.v1.NoticeService/TestReceivers": govern,

	"/mcsync.v1.BackupService/Backup": govern,

	// An agent is no subject. The service itself knows it by its token, before it reads anything.
	"/mcsync.agent.v1.AgentService/Connect": {scope: open, pool: agents},

	"/installapp/InstallApp":     steer,
	"/installapp/UninstallApp":   steer,
	"/installapp/ReadAppContext": steer,
	"/updateapp/UpdateApp":       steer,
	"/updateapp/RollbackApp":     steer,
	"/readyNotify/Alert":         watch,
	"/readyNotify/Unsubscribe":   look,

	// A probe takes no slot, so that a busy server is not taken for a dead one.
	"/grpc.health.v1.Health/Check": {scope: open},
	"/grpc.health.v1.Health/List":  {scope: open},
	"/grpc.health.v1.Health/Watch": {scope: open, pool: healthWatches},

	"/grpc.reflection.v1.ServerReflection/ServerReflectionInfo":      browse,
	"/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo": browse,
}

// OnlyReads reports whether a method stores nothing, so that it is safe to call again.
func OnlyReads(method string) bool { return rules[method].role == Viewer }

// HasRule reports whether anyone can be allowed a method, given by its full name.
func HasRule(method string) bool {
	_, ok := rules[method]
	return ok
}
