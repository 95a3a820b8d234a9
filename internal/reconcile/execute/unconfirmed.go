package execute

import (
	"context"
	"encoding/json"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
)

// An object that holds data is recreated only if its manifest has changed, and its receipt says whether that is so. When the
// answer to a recreation is lost, the receipt still has the manifest from before, and a return to that would look like no change.

// noteUnconfirmed records that such an object is about to be sent another manifest than its receipt's.
func (s attempt) noteUnconfirmed(t *plan.Task, ref cluster.Ref) {
	if !cluster.HoldsData(ref.GroupKind()) || t.Object == nil || s.Keyed == nil {
		return
	}
	if last := s.Inventory.Receipt(s.name, ref.Identity).Hash; last != "" && last != t.Object.Hash {
		s.Inventory.AddUnconfirmed(s.name, ref.Identity, s.Keyed(t.Object.Hash))
	}
}

// discountReceipt takes the hash out of a request's receipt, if the live object shows that a later apply of ours has landed.
func (s attempt) discountReceipt(ctx context.Context, t *plan.Task, req *cluster.ApplyRequest) error {
	sent := s.Inventory.Unconfirmed(s.name, req.Identity)
	if len(sent) == 0 || t.Restores || req.Receipt.Hash != req.Hash {
		return nil
	}
	object, err := s.conn.Get(ctx, req.Ref)
	if object == nil || err != nil {
		return err
	}
	var live metav1.PartialObjectMetadata
	if err := json.Unmarshal(object, &live); err != nil {
		return err
	}
	if mark := live.Annotations[cluster.HashAnnotation]; slices.Contains(sent, mark) || slices.Contains(sent, s.Keyed(mark)) {
		req.Receipt.Hash = ""
	}
	return nil
}
