package cluster

import (
	"encoding/json"
	"maps"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// serviceLabelPrefix is followed by a number from 1. The value is one of the EMCO services
// that the object's deployment is part of.
const serviceLabelPrefix = "emco/service-"

// WithServiceLabels returns a manifest with a label for each service, on the object and on its pods.
func WithServiceLabels(manifest json.RawMessage, services []string) (json.RawMessage, error) {
	u, err := decode(manifest)
	if err != nil {
		return nil, err
	}
	for i, service := range services {
		name := serviceLabelPrefix + strconv.Itoa(i+1)
		setMetadata(u, "labels", name, service)
		if labels := podLabels(u); labels != nil {
			labels[name] = service
		}
	}
	return encode(u), nil
}

// keepServiceLabels gives a Job's pod template the service labels that it was created
// with, since it cannot change. The Job's own labels follow the manifest.
func keepServiceLabels(u, live *unstructured.Unstructured) {
	if u.GroupVersionKind().GroupKind() != jobKind {
		return
	}
	isService := func(name string, _ any) bool { return strings.HasPrefix(name, serviceLabelPrefix) }
	maps.DeleteFunc(nestedMap(u, "spec", "template", "metadata", "labels"), isService)
	for name, value := range nestedMap(live, "spec", "template", "metadata", "labels") {
		if isService(name, value) && podLabels(u) != nil {
			podLabels(u)[name] = value
		}
	}
}
