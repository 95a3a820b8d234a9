package execute

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kjson "k8s.io/apimachinery/pkg/util/json"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/health"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
)

// useOf says what still needs a ConfigMap or a Secret that is to be pruned, or "" if nothing does.
// The pods of a workload's last revision serve until the new ones are ready, and may restart meanwhile.
func (s attempt) useOf(ctx context.Context, t *plan.Task) (string, error) {
	if s.DryRun {
		return "", nil // It goes sooner or later.
	}
	for _, workload := range t.Workloads {
		pods, err := s.podsOf(ctx, workload)
		if err != nil && cluster.AsFault(err).Reason == appcontext.ReasonDenied {
			if done, err := s.rolledOut(ctx, workload); err != nil || !done {
				return "it is pruned once " + workload.Ref.String() + " is Ready, since its pods cannot be listed", err
			}
			continue
		}
		if err != nil {
			return "", err
		}
		if slices.ContainsFunc(pods, func(pod unstructured.Unstructured) bool { return cluster.Needs(&pod, t.Ref.Identity) }) {
			return "it is pruned once no pod of " + workload.Ref.String() + " names it", nil
		}
	}
	return "", nil
}

// podsOf lists a workload's pods once in a run.
func (s attempt) podsOf(ctx context.Context, workload *plan.Task) ([]unstructured.Unstructured, error) {
	s.listing.Lock()
	defer s.listing.Unlock()
	if pods, known := s.pods[workload]; known {
		return pods, nil
	}
	pods, err := s.listPods(ctx, workload)
	if err != nil {
		return nil, err
	}
	if s.pods == nil {
		s.pods = map[*plan.Task][]unstructured.Unstructured{}
	}
	s.pods[workload] = pods
	return pods, nil
}

func (s attempt) listPods(ctx context.Context, workload *plan.Task) ([]unstructured.Unstructured, error) {
	// A Job's manifest has no selector, and the pods that we have made all have our label.
	req, name := cluster.ListRequest{Kind: cluster.PodKind, Namespace: workload.Ref.Namespace, LabelSelector: cluster.TrackingLabel}, workload.Ref.Name
	selector, selects := health.PodSelector(decoded(workload.Object.JSON))
	if selects {
		req.LabelSelector = selector.String()
	}
	raw, err := s.conn.List(ctx, req)
	var list unstructured.UnstructuredList
	if err != nil || raw == nil {
		return nil, err
	}
	if err := list.UnmarshalJSON(raw); err != nil || selects {
		return list.Items, err
	}
	return slices.DeleteFunc(list.Items, func(pod unstructured.Unstructured) bool {
		switch owner := metav1.GetControllerOf(&pod); {
		case owner == nil:
			return pod.GetName() != name
		case workload.Ref.Kind == "CronJob":
			return owner.Kind != "Job" || !strings.HasPrefix(owner.Name, name+"-")
		default:
			return owner.Kind != workload.Ref.Kind || owner.Name != name
		}
	}), nil
}

func (s attempt) rolledOut(ctx context.Context, workload *plan.Task) (bool, error) {
	object, err := s.conn.Get(ctx, workload.Ref)
	return object == nil || s.Rules.Judge(decoded(object)).Health == appcontext.Ready, err
}

// decoded is for JSON that has been parsed once already.
func decoded(object json.RawMessage) *unstructured.Unstructured {
	u := &unstructured.Unstructured{}
	_ = kjson.Unmarshal(object, &u.Object)
	return u
}
