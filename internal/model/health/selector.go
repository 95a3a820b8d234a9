package health

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
)

// PodSelector gives the selector of a built-in workload's pods. It reports false
// for any other kind, and for an empty selector, which would match every pod.
func PodSelector(live *unstructured.Unstructured) (labels.Selector, bool) {
	kind := live.GroupVersionKind().GroupKind()
	if !replicated(kind) && kind != kindJob {
		return nil, false
	}
	raw := map[string]any(fields(live.Object).object("spec", "selector"))
	if kind == kindReplicationController {
		raw = map[string]any{"matchLabels": raw}
	}
	var spec metav1.LabelSelector
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(raw, &spec); err != nil {
		return nil, false
	}
	selector, err := metav1.LabelSelectorAsSelector(&spec)
	if err != nil || selector.Empty() {
		return nil, false
	}
	return selector, true
}
