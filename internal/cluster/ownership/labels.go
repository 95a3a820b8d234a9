package ownership

import (
	"maps"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/kubejson"
)

// serviceLabelPrefix is followed by a number from 1. The value is one of the EMCO services that the
// object's deployment is part of. Like [cluster.TrackingLabel], these labels are no part of the manifest's
// hash, so deployments of different services can share an object.
const serviceLabelPrefix = "emco/service-"

// serviceLabels returns the labels that an object is to get, by name. live is nil for a new
// object. One that is shared keeps those that it has, so that its owners do not take turns.
func (a Apply) serviceLabels(live *unstructured.Unstructured, next marks) map[string]string {
	if len(next.owners) > 1 {
		return onlyServices(live.GetLabels())
	}
	labels := onlyServices(a.manifest.GetLabels())
	for i, service := range a.req.Services {
		labels[serviceLabelPrefix+strconv.Itoa(i+1)] = service
	}
	return labels
}

func onlyServices(labels map[string]string) map[string]string {
	services := map[string]string{}
	for name, value := range labels {
		if strings.HasPrefix(name, serviceLabelPrefix) {
			services[name] = value
		}
	}
	return services
}

// hasServiceLabels reports whether sending the object would leave its service labels as they are.
func (a Apply) hasServiceLabels(live *unstructured.Unstructured, next marks) bool {
	has, wanted := onlyServices(live.GetLabels()), a.serviceLabels(live, next)
	// Leaving a label out removes it only if we applied it.
	maps.DeleteFunc(has, func(name, _ string) bool {
		if wanted[name] != "" {
			return false
		}
		ours := fieldsOf(live, manager.isUs).has(labelAt(name))
		return !ours
	})
	return maps.Equal(has, wanted)
}

// setServiceLabels labels an object and its pods. A Job's pod template cannot change, so it keeps what it was created with.
func (a Apply) setServiceLabels(u, live *unstructured.Unstructured, next marks) {
	labels := a.serviceLabels(live, next)
	for name, service := range labels {
		kubejson.SetMetadata(u, "labels", name, service)
	}
	if live != nil && a.req.GroupKind() == cluster.JobKind {
		template, _, _ := unstructured.NestedStringMap(live.Object, "spec", "template", "metadata", "labels")
		labels = onlyServices(template)
	}
	for name, service := range labels {
		if pods := podLabels(u); pods != nil {
			pods[name] = service
		}
	}
}

// setPodLabel puts the tracking label on a workload's pod template. An update must pass the value that the live object
// has, because a changed template restarts every pod, and a Job refuses the change.
func setPodLabel(u *unstructured.Unstructured, label string) {
	// The manifest's own value may be in its selector.
	if label == "" || cluster.PodLabel(u) != "" {
		return
	}
	if labels := podLabels(u); labels != nil {
		labels[cluster.TrackingLabel] = label
	}
}

// podLabels returns the labels of a workload's pod template, to add to. It is nil if we may add none.
func podLabels(u *unstructured.Unstructured) map[string]any {
	template := cluster.PodTemplate(u)
	switch {
	case template == nil:
		return nil
	case u.GetKind() == "ReplicationController" && len(kubejson.NestedMap(u, "spec", "selector")) == 0:
		// Its selector would default to the template's labels, ours among them.
		return nil
	default:
		return kubejson.ChildMap(kubejson.ChildMap(template, "metadata"), "labels")
	}
}
