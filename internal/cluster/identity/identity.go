// Package identity tells which cluster answers to a name. A name is only a label: a cluster
// can be renamed, and a name can come to mean a cluster that was rebuilt, or a wrong one.
package identity

import (
	"context"
	"encoding/json"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

// ID is the UID of a cluster's kube-system Namespace, which is made once and cannot be deleted.
type ID types.UID

// Unknown is the ID of a cluster whose credentials may not read that. It is neither equal to another nor different.
const Unknown ID = ""

// Differs reports whether two IDs are surely those of two clusters.
func (id ID) Differs(other ID) bool { return id != Unknown && other != Unknown && id != other }

var kubeSystem = cluster.Ref{Identity: manifest.Identity{Kind: "Namespace", Name: metav1.NamespaceSystem}, Version: "v1"}

// Of asks a cluster for its ID. Without an error, the cluster has answered and accepts the credentials.
func Of(ctx context.Context, conn cluster.Conn) (ID, error) {
	object, err := conn.Get(ctx, kubeSystem)
	if err != nil && cluster.AsFault(err).Reason != appcontext.ReasonDenied {
		return Unknown, err
	}
	if object == nil {
		return Unknown, conn.Ping(ctx)
	}
	return ID(UIDOf(object)), nil
}

// UIDOf is empty for an object that is nil.
func UIDOf(object json.RawMessage) types.UID {
	var head metav1.PartialObjectMetadata
	_ = json.Unmarshal(object, &head) // A connection gives only JSON, and nil leaves the UID empty.
	return head.UID
}

// Pin is the cluster that a name means, for all applications. The zero Pin is that of a name which has not been used.
type Pin struct {
	ID ID `json:",omitempty"`
	// Accepted is when a person last said so, in microseconds since 1970. With 0 it is the first cluster that answered.
	Accepted int64 `json:",omitempty"`
}

// Changed is the fault for a name to which another cluster answers.
func Changed(name string) *cluster.Fault {
	return &cluster.Fault{Reason: appcontext.ReasonClusterChanged, Message: "another cluster answers to the name " + name +
		" than before, so nothing is sent to it; correct its kubeconfig or, if it was rebuilt, run mcsync cluster accept " + name}
}
