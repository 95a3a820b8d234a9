package cluster

import (
	"context"
	"encoding/json"
	"iter"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/internal/model/manifest"
)

// Conn is one cluster. Its requests and results are plain data, so that they
// can cross a network, and its errors are each a [*Fault]. It keeps nothing
// about a lineage between calls, and is safe for concurrent use.
type Conn interface {
	// Ping checks that the cluster answers and accepts the credentials.
	Ping(ctx context.Context) error
	// Endpoint identifies how the cluster is reached. It is a digest of the server's address and certificate
	// authority, or [AgentEndpoint].
	Endpoint() string
	// Namespaced reports whether objects of the kind live in a namespace.
	Namespaced(ctx context.Context, kind schema.GroupVersionKind) (bool, error)
	// Apply makes an object match its manifest, if the claim allows. Like Delete, it needs [WithPermit] unless it is a dry run.
	Apply(ctx context.Context, req ApplyRequest) (Result, error)
	// Delete gives up a claim, and deletes the object if it was ours alone.
	Delete(ctx context.Context, req DeleteRequest) (Result, error)
	// Get reads an object. It returns nil only if the cluster says that there is none.
	Get(ctx context.Context, ref Ref) (json.RawMessage, error)
	// List reads a kind's objects, as a List. It returns nil only if the cluster does not serve the kind.
	List(ctx context.Context, req ListRequest) (json.RawMessage, error)
	// Capabilities asks the cluster for its version, and for the APIs that it serves now.
	Capabilities(ctx context.Context) (Capabilities, error)
	// Logs reads up to [MaxLogBytes] of a container's log, so its last line may be cut short. Each line begins with its time and a space.
	Logs(ctx context.Context, req LogRequest) ([]byte, error)
	// Watch first yields the state of every subject, and after that the state of each one that changes. If a subject
	// cannot be watched, its sighting has a fault. The sequence always ends with an error.
	Watch(ctx context.Context, subjects []Subject) iter.Seq2[[]Sighting, error]
}

// AgentEndpoint is the [Conn.Endpoint] of every pull cluster.
const AgentEndpoint = "agent"

const (
	// MaxInFlight is how many requests one cluster gets at once, from all lineages together.
	MaxInFlight = 48
	// Share is how many of those requests one run may use, so that it cannot starve the others.
	Share = 32
)

// Ref names an object, and the version in which to ask for it.
type Ref struct {
	manifest.Identity
	Version string
}

// GroupVersionKind is the kind in the version to ask for.
func (r Ref) GroupVersionKind() schema.GroupVersionKind {
	return r.GroupKind().WithVersion(r.Version)
}

// MaxListBytes bounds what one List reads.
const MaxListBytes = 16 << 20

// ListRequest asks for the objects of a kind, in exactly that version.
type ListRequest struct {
	Kind schema.GroupVersionKind
	// Namespace is "" for all. It is ignored for a kind that has none.
	Namespace     string
	LabelSelector string
	// MetadataOnly leaves each item with its apiVersion, kind and metadata.
	MetadataOnly bool
}

// MaxLogBytes bounds what one Logs reads.
const MaxLogBytes = 1 << 20

// LogRequest asks for a part of a container's log.
type LogRequest struct {
	Namespace, Pod, Container string
	// Previous asks for the run before the container's last restart.
	Previous bool
	// It begins at the second in which Since lies or, if that is zero, Tail lines before the end.
	Since time.Time
	Tail  int
}

// Capabilities is what a chart may ask about a cluster.
type Capabilities struct {
	// Version is the gitVersion, such as "v1.34.3".
	Version, Major, Minor string
	// APIs has each "group/version" and "group/version/Kind" in order, and "v1" and
	// "v1/Pod" for the core group. Clusters that are alike share it: do not change it.
	APIs []string
}
