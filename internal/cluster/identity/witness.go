package identity

import (
	"context"
	"encoding/json"

	"k8s.io/apimachinery/pkg/types"

	"github.com/mcsync/mcsync/internal/cluster"
)

// Witness is an object that was applied to a cluster. No other cluster has one with its UID,
// so it tells clusters apart where their IDs are unknown, and where they are copies of one image.
type Witness struct {
	cluster.Ref
	// UID is empty if the answer to the apply was lost.
	UID types.UID
}

// Hearing asks one cluster about witnesses, and about each object only once. It is not safe for concurrent use.
type Hearing struct {
	Conn cluster.Conn
	// Owner is the lineage's mark, by which a witness without a UID is known.
	Owner string

	objects map[cluster.Ref]json.RawMessage
}

// HasAny reports whether the cluster has one of the witnesses.
func (h *Hearing) HasAny(ctx context.Context, witnesses []Witness) (bool, error) {
	if h.objects == nil {
		h.objects = map[cluster.Ref]json.RawMessage{}
	}
	for _, w := range witnesses {
		object, asked := h.objects[w.Ref]
		if !asked {
			var err error
			if object, err = h.Conn.Get(ctx, w.Ref); err != nil {
				return false, err
			}
			h.objects[w.Ref] = object
		}
		if object != nil && (w.UID == UIDOf(object) || w.UID == "" && cluster.OwnedBy(object, h.Owner)) {
			return true, nil
		}
	}
	return false, nil
}
