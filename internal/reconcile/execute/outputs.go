package execute

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/health"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/render/output"
)

// readOutputs puts those of a run step in the journal, once its last object has completed. One that has no value fails the attempt.
func (s attempt) readOutputs(ctx context.Context, step plan.Step) error {
	if step.Outputs == nil || s.DryRun {
		return nil
	}
	given := map[string]state.Value{}
	for _, declared := range step.Outputs {
		reader, err := output.NewReader(declared)
		if err != nil {
			return err
		}
		var missing error
		if declared.From == (spec.ObjectName{}) {
			var message string
			message, err = s.terminationMessage(ctx, step.Reporter.Ref)
			given[declared.Name], missing = reader.FromMessage(message)
		} else {
			var object json.RawMessage
			object, err = s.conn.Get(ctx, output.Locate(declared.From, nil, step.Reporter.Ref.Namespace))
			given[declared.Name], missing = reader.FromObject(object)
		}
		if err != nil {
			return err
		}
		if missing != nil {
			return &cluster.Fault{Reason: appcontext.ReasonUnhealthy, Message: fmt.Sprintf("it has completed without the output %s: %v", declared.Name, missing)}
		}
	}
	s.editLastApplied(step.Path, func(last *state.LastApplied) {
		// Copies of the record share its map.
		all := map[string]state.Value{}
		maps.Copy(all, last.Outputs)
		maps.Copy(all, given)
		last.Outputs = all
	})
	return nil
}

// terminationMessage returns the first that a container has left in a Pod that has succeeded, or in one of a Job's.
func (s attempt) terminationMessage(ctx context.Context, ref cluster.Ref) (string, error) {
	object, err := s.conn.Get(ctx, ref)
	live := &unstructured.Unstructured{}
	if err != nil || live.UnmarshalJSON(object) != nil {
		return "", err
	}
	pods := corev1.PodList{Items: make([]corev1.Pod, 1)}
	if selector, isJob := health.PodSelector(live); !isJob {
		_ = json.Unmarshal(object, &pods.Items[0]) // What is no pod has no message.
	} else if object, err = s.conn.List(ctx, cluster.ListRequest{Kind: cluster.PodKind, Namespace: ref.Namespace, LabelSelector: selector.String()}); err == nil {
		_ = json.Unmarshal(object, &pods)
	}
	for _, pod := range pods.Items {
		for _, container := range pod.Status.ContainerStatuses {
			if ended := container.State.Terminated; pod.Status.Phase == corev1.PodSucceeded && ended != nil && ended.Message != "" {
				return ended.Message, nil
			}
		}
	}
	return "", err
}
