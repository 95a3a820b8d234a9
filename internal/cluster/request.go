package cluster

import (
	"encoding/json"

	"github.com/mcsync/mcsync/appcontext"
)

// Claim says on whose behalf a request is made, and what that owner remembers of the object.
type Claim struct {
	// Owner names the store and the lineage. It is written into [OwnersAnnotation].
	Owner string
	// Label is the value of [TrackingLabel].
	Label string
	// Services are the values of the labels emco/service-1, -2 and so on.
	Services []string
	// Lineage is set only for an orchestrator's context, whose objects the original rsync may have applied. It is the
	// id that their [TrackingLabel] begins with. If the original rsync has updated a logical cloud, the label may
	// begin with one of the ids in Between instead.
	Lineage string
	Between []string
	// Others says which other owners still exist. If it is not nil and lacks one
	// that the object names, the call fails with [Fault.Strangers].
	Others map[string]bool
	Receipt
}

// ApplyRequest asks for an object to exist.
type ApplyRequest struct {
	Ref
	Claim
	Manifest json.RawMessage
	Hash     string
	// KeyedHash is Hash passed through the store's [Keyer]. If HoldsSecrets is set, the object is marked with it in
	// place of Hash.
	KeyedHash    string
	HoldsSecrets bool
	// Release is set for an object that gets Helm's marks.
	Release Release
	// Ignore are the paths of fields that are set at creation, and again only when the manifest's value for them changes.
	Ignore []string
	// TakeOver treats an object that is nobody's as if we had created it.
	TakeOver bool
	// Recreate deletes and creates an object whose immutable fields must change.
	Recreate bool
	// IfAbsent leaves an object that exists as it is, unless we have applied this very
	// manifest to it. With no Owner, one that is made gets no marks.
	IfAbsent bool
	// IfOurs does the same for an object that someone else has created.
	IfOurs bool
	// Approval is put on a CertificateSigningRequest once it is applied.
	Approval *appcontext.Approval
	// DryRun changes nothing, and fills Result.Before and Result.After.
	DryRun bool
}

// DeleteRequest asks for an object to be deleted, or for the claim on it to be given up.
type DeleteRequest struct {
	Ref
	Claim
	// TakeOver treats an object that is nobody's as if we had created it.
	TakeOver bool
	Cause    Cause
	// DryRun changes nothing, and does not look into a Namespace or a CRD. It
	// fills Result.Before for a Secret, whose values other objects may repeat.
	DryRun bool
}

// Outcome is what a request did.
type Outcome string

// The outcomes of Apply.
const (
	Created    Outcome = "Created"
	Configured Outcome = "Configured"
	Recreated  Outcome = "Recreated"
	Unchanged  Outcome = "Unchanged"
)

// The outcomes of Delete.
const (
	Gone Outcome = "Gone"
	// Going objects are deleted, but held by finalizers or a grace period.
	Going Outcome = "Going"
	// Kept objects stay, and are no longer the claimant's.
	Kept Outcome = "Kept"
	// Spared objects stay as they are, marks and all. Only a [Cause] that is a side effect has this outcome.
	Spared Outcome = "Spared"
)

// Result is a request that succeeded.
type Result struct {
	Outcome Outcome
	Receipt Receipt
	// Note says why an object was Kept, or how an apply changes who owns it.
	Note string
	// Warnings are about an apply that has succeeded all the same. They may quote the manifest.
	Warnings []string
	// Before and After are the object around a dry run. They may hold Secret values.
	Before, After json.RawMessage
}

// Cause is why an object is to be deleted.
type Cause uint8

const (
	// Unwanted objects have left the manifests, or are being uninstalled.
	Unwanted Cause = iota
	// ByStep objects are named by a delete step, or by their own delete policy as hooks.
	ByStep

	// The other causes are side effects: nobody has asked for the object to go.

	// Replacement makes room for the next run of a hook.
	Replacement
	// MakeWay prunes an object early, because it holds a port or a name that a wanted one needs.
	MakeWay
	// Immutability recreates an object because the cluster refuses to make a change in place. It arises within an
	// apply, so no request carries it.
	Immutability
	// Repair is like Immutability, but the manifest has not changed and the live object has.
	Repair
)

// SideEffect reports whether the object would be deleted although nobody has asked for that.
func (c Cause) SideEffect() bool { return c >= Replacement }

// ClaimsNote is the [Result.Note] of a StatefulSet that is deleted with its claims.
const ClaimsNote = "its volume claims go with it"
