package kube

import (
	"cmp"
	"context"
	"net/http"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster/kubejson"
)

// approve puts the asked condition on the request with this UID, unless it is there.
func (a applier) approve(ctx context.Context, uid types.UID) error {
	live, err := a.get(ctx)
	if err != nil {
		return err
	}
	if live == nil || live.GetUID() != uid {
		// Approving a stranger's request would give the stranger a certificate.
		return transient(appcontext.ReasonConflict, "it was replaced before it was approved").signed(raced)
	}
	asked := a.req.Approval
	name := cmp.Or(asked.Type, "Approved")
	if kubejson.Condition(live, name).Status == "True" {
		return nil
	}
	conditions, _, _ := unstructured.NestedSlice(live.Object, "status", "conditions")
	added := map[string]any{"type": name, "status": "True", "reason": asked.Reason, "message": asked.Message}
	if asked.LastUpdateTime != "" {
		added["lastUpdateTime"] = asked.LastUpdateTime
	}
	kubejson.ChildMap(live.Object, "status")["conditions"] = append(conditions, added)
	_, err = a.call(ctx, request{
		method: http.MethodPut, path: a.path() + "/approval", query: strictQuery(), contentType: "application/json", body: kubejson.Encode(live),
	})
	return racedIfGone(err)
}
