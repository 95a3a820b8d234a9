package appcontext

// Reason is one word for why a status is what it is. Later releases may add more.
type Reason string

// Why a resource is Pending, or a level above it is not yet finished.
const (
	// ReasonQueued: the request is stored, and no server has begun it.
	ReasonQueued Reason = "Queued"
	// ReasonDraining: requests of an earlier run may still reach the cluster.
	ReasonDraining Reason = "Draining"
	// ReasonWaiting: the object is not yet established, or not yet gone.
	ReasonWaiting Reason = "Waiting"
	// ReasonDependencyFailed: something that had to go first failed.
	ReasonDependencyFailed Reason = "DependencyFailed"
	// ReasonDependency: an app that has to go first is not there yet.
	ReasonDependency Reason = "Dependency"
	// ReasonRollout: it is not yet this cluster's turn.
	ReasonRollout Reason = "Rollout"
	// ReasonPaused: the rollout is paused.
	ReasonPaused Reason = "Paused"
	// ReasonDeferred: the rollout has left this cluster until it can be reached.
	// Above a cluster, it means that nothing else is left to do.
	ReasonDeferred Reason = "Deferred"
	// ReasonHeld: a hold or a cordon keeps the cluster as it is. Above a cluster, it means that nothing else is left to do.
	ReasonHeld Reason = "Held"
	// ReasonClosed: a window keeps the cluster from changing for now. Above a cluster, it means that nothing else is left to do.
	ReasonClosed Reason = "Closed"
	// ReasonApproval: the cluster's stage waits for someone to approve it.
	ReasonApproval Reason = "Approval"
	// ReasonSoaking and ReasonChecking: the cluster has the revision, and its stage's soak or checks are not over.
	ReasonSoaking  Reason = "Soaking"
	ReasonChecking Reason = "Checking"
	// ReasonRolloutStopped: the revision failed on other clusters, and so does not go to this one.
	ReasonRolloutStopped Reason = "RolloutStopped"
)

// Why a resource is Retrying.
const (
	ReasonUnreachable        Reason = "Unreachable"
	ReasonTimeout            Reason = "Timeout"
	ReasonThrottled          Reason = "Throttled"
	ReasonServerError        Reason = "ServerError"
	ReasonWebhookUnavailable Reason = "WebhookUnavailable"
	// ReasonTerminating: the object, or its namespace, is still being deleted.
	ReasonTerminating Reason = "Terminating"
	// ReasonConflict: others keep changing the object.
	ReasonConflict Reason = "Conflict"
)

// Why a resource Failed.
const (
	// ReasonInvalid: the manifest cannot be parsed, or the cluster rejects it.
	ReasonInvalid   Reason = "Invalid"
	ReasonImmutable Reason = "Immutable"
	// ReasonDenied: authorisation, a quota or an admission rule refuses the request.
	ReasonDenied       Reason = "Denied"
	ReasonUnauthorized Reason = "Unauthorized"
	// ReasonUnknownKind: the cluster does not serve the kind. It is retried for a while first.
	ReasonUnknownKind      Reason = "UnknownKind"
	ReasonUnknownNamespace Reason = "UnknownNamespace"
	ReasonUnknownCluster   Reason = "UnknownCluster"
	// ReasonBadCredentials: the cluster's kubeconfig cannot be used.
	ReasonBadCredentials Reason = "BadCredentials"
	// ReasonOwnedByOther: another lineage holds the object with other content.
	ReasonOwnedByOther Reason = "OwnedByOther"
	// ReasonClusterChanged: another cluster answers to the name than before, and is sent nothing.
	ReasonClusterChanged Reason = "ClusterChanged"
	// ReasonDuplicate: the tree holds the object twice, with different content. It may do so under two names of one cluster.
	ReasonDuplicate Reason = "Duplicate"
)

// Why an app Failed on a cluster, although none of its resources need have.
const (
	// ReasonRenderFailed: the app file or its chart gives an error for this cluster.
	ReasonRenderFailed Reason = "RenderFailed"
	// ReasonNotReady: a step's object did not become ready in time.
	ReasonNotReady Reason = "NotReady"
	// ReasonUnhealthy: a Job failed, or an object that is waited for will not become ready.
	ReasonUnhealthy Reason = "Unhealthy"
	// ReasonCheckFailed: one of the stage's checks has failed on the cluster.
	ReasonCheckFailed Reason = "CheckFailed"
	// ReasonSealed: the server lacks the key that the context was encrypted with.
	ReasonSealed Reason = "Sealed"
)

// What is worth knowing about a resource that is Applied.
const (
	// ReasonRecreated: the run deleted its object and made it again, to change an immutable field.
	ReasonRecreated Reason = "Recreated"
	// ReasonLeftAsIs: the CRD was there, and did not get this manifest. The message says why.
	ReasonLeftAsIs Reason = "LeftAsIs"
)

// The reasons of events that warn of something about a resource which has been applied all the same.
const (
	// ReasonAppliedWithWarning: the API server, one of its admission rules or mcsync has a warning about the manifest.
	ReasonAppliedWithWarning Reason = "AppliedWithWarning"
	// ReasonUnknownFields: an orchestrator's object was applied without the fields that its kind lacks.
	ReasonUnknownFields Reason = "UnknownFields"
	// ReasonNotUpdated: a hook's key keeps its live value, because a part of that was drawn at random.
	ReasonNotUpdated Reason = "NotUpdated"
	// ReasonNotRunAgain: a hook's Job or Pod may not be replaced, so its earlier result stands.
	ReasonNotRunAgain Reason = "NotRunAgain"
)

// ReasonMarksOnly marks, in a diff, an update that changes nothing but the labels and annotations that mcsync keeps on an object.
const ReasonMarksOnly Reason = "MarksOnly"

// ReasonLeftDegraded marks, in a history, a revision that was Instantiated, and Degraded when the next replaced it.
const ReasonLeftDegraded Reason = "LeftDegraded"

// ReasonUnselected marks what stays on a cluster that the app's selector no longer matches.
const ReasonUnselected Reason = "Unselected"

// ReasonNotFound fails a resource whose object a [Read] does not find.
const ReasonNotFound Reason = "NotFound"

// Why a health is not Ready, beside the reasons that Kubernetes itself gives.
const (
	// ReasonNotApplied: the current revision's manifest has not reached the object yet.
	ReasonNotApplied Reason = "NotApplied"
	// ReasonMissing: someone has deleted the object.
	ReasonMissing Reason = "Missing"
	// ReasonUnlabelled: someone has removed the label by which the object is watched.
	ReasonUnlabelled Reason = "Unlabelled"
	// ReasonResultMissed: a Job was cleared away before its result was seen.
	ReasonResultMissed Reason = "ResultMissed"
	// ReasonNotObserved: no server is watching the context now.
	ReasonNotObserved Reason = "NotObserved"
	// ReasonBadRule: a [KindRule] cannot be evaluated on the object.
	ReasonBadRule Reason = "BadRule"
)

// Why a run stopped short. Its unfinished resources stay Pending.
const (
	ReasonCancelled        Reason = "Cancelled"
	ReasonDeadlineExceeded Reason = "DeadlineExceeded"
	// ReasonMalformed: the tree was broken after the request was accepted.
	ReasonMalformed Reason = "Malformed"
	// ReasonUnsupported: the cluster is a Git target.
	ReasonUnsupported Reason = "Unsupported"
	// ReasonInternal: a bug in the server, whose log has the details.
	ReasonInternal Reason = "Internal"
)

// Why something is Deleted or Terminated, although objects are still on the cluster.
const (
	// ReasonKept: the object is not ours to delete. The message says why.
	ReasonKept Reason = "Kept"
	// ReasonInUse: pods still name the ConfigMap or Secret. It is pruned once they are gone.
	ReasonInUse Reason = "InUse"
	// ReasonAbandoned: a forced uninstall gave up on the object, or its cluster is gone.
	ReasonAbandoned Reason = "Abandoned"
	// ReasonReplaced: the context's objects belong to a later revision.
	ReasonReplaced Reason = "Replaced"
)
