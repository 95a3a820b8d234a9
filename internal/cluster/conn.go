// Package cluster is how the engine reaches a Kubernetes cluster: credentials,
// discovery, the rules of ownership, and what the API server's errors mean.
package cluster

import (
	"context"
	"encoding/json"
	"iter"
	"unique"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

// Conn is one cluster. Its requests and results are plain data, so that they
// can cross a network, and its errors are each a [*Fault]. It keeps nothing
// about a lineage between calls, and is safe for concurrent use.
type Conn interface {
	// Ping checks that the cluster answers and accepts the credentials.
	Ping(ctx context.Context) error
	// Endpoint stands for the way to the cluster: a digest of its address and its authority, or [AgentEndpoint].
	Endpoint() string
	// Namespaced tells a kind's scope.
	Namespaced(ctx context.Context, kind schema.GroupVersionKind) (bool, error)
	// Apply makes an object match its manifest, if the claim allows.
	Apply(ctx context.Context, req ApplyRequest) (Result, error)
	// Delete gives up a claim, and deletes the object if it was ours alone.
	Delete(ctx context.Context, req DeleteRequest) (Result, error)
	// Get reads an object. It returns nil only if the cluster says that there is none.
	Get(ctx context.Context, ref Ref) (json.RawMessage, error)
	// List reads a kind's objects, as a List. It returns nil only if the cluster does not serve the kind.
	List(ctx context.Context, req ListRequest) (json.RawMessage, error)
	// Capabilities asks what the cluster is and serves now.
	Capabilities(ctx context.Context) (Capabilities, error)
	// Watch yields how each subject stands, and then those that change. A subject
	// that cannot be seen is a sighting too. It never ends without an error.
	Watch(ctx context.Context, subjects []Subject) iter.Seq2[[]Sighting, error]
}

// Ref names an object, and the version in which to ask for it.
type Ref struct {
	manifest.Identity
	Version string
}

// GroupVersionKind is the kind in the version to ask for.
func (r Ref) GroupVersionKind() schema.GroupVersionKind {
	return r.GroupKind().WithVersion(r.Version)
}

// Claim is who asks, and what they remember of the object.
type Claim struct {
	// Owner names the store and the lineage.
	Owner string
	// Label is the value of [TrackingLabel].
	Label string
	// Services are the values of the labels emco/service-1, -2 and so on.
	Services []string
	// Lineage is what the label begins with, if the original rsync may have known the lineage.
	// Where that has updated a logical cloud, the label may begin with one of Between instead.
	Lineage string
	Between []string
	// Others says which other owners still exist. If it is not nil and lacks one
	// that the object names, the call fails with [Fault.Strangers].
	Others map[string]bool
	Receipt
}

// Receipt is what an apply leaves to remember. The zero Receipt is always safe
// to present: who owns an object is written on the object.
type Receipt struct {
	// UID tells the object from one that was made again under its name.
	UID types.UID `json:",omitempty"`
	// Hash is the manifest's, and ResourceVersion the answer's.
	Hash            string `json:",omitempty"`
	ResourceVersion string `json:",omitempty"`
	// Fields is the set of fields that we applied, in the form of managedFields,
	// and Values a digest of what the answer had in them.
	Fields string `json:",omitempty"`
	Values string `json:",omitempty"`
	// Free says, as JSON, which fields were left to others, where Fields cannot.
	Free string `json:",omitempty"`
	// Completed is set once the Job has been seen to, since it may be cleared away.
	Completed bool `json:",omitempty"`
	// AsIs is set if the object only has to exist. It need not have the manifest's content, nor our marks.
	AsIs bool `json:",omitempty"`
	// Inherited stands in for all of these when the original rsync made the apply.
	Inherited bool `json:",omitempty"`
}

// Shared returns an equal receipt, for keeping. Clusters mostly get the same
// manifests, so its long strings are those of other receipts where it can.
func (r Receipt) Shared() Receipt {
	r.Hash, r.Fields, r.Values = unique.Make(r.Hash).Value(), unique.Make(r.Fields).Value(), unique.Make(r.Values).Value()
	r.Free = unique.Make(r.Free).Value()
	return r
}

// ApplyRequest asks for an object to exist.
type ApplyRequest struct {
	Ref
	Claim
	Manifest json.RawMessage
	Hash     string
	// KeyedHash is Hash after the store's [Keyer]. The object is marked with it if it HoldsSecrets.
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

// DeleteRequest asks for an object to go.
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

// AgentEndpoint is the [Conn.Endpoint] of every pull cluster.
const AgentEndpoint = "agent"
