package health

import "k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

// Images returns those of a pod's or a pod template's containers, with the sidecars among its init containers.
func Images(pod map[string]any) (images []string) {
	for _, c := range fields(pod).objects("spec", "containers") {
		images = append(images, c.text("image"))
	}
	for _, c := range fields(pod).objects("spec", "initContainers") {
		if c.text("restartPolicy") == "Always" {
			images = append(images, c.text("image"))
		}
	}
	return images
}

// Ended reports whether a pod has succeeded or failed, and so runs nothing any more.
func Ended(pod *unstructured.Unstructured) bool {
	return failed(pod.Object) || fields(pod.Object).text("status", "phase") == "Succeeded"
}

// HasReadyPods reports whether a workload's status counts any.
func HasReadyPods(workload *unstructured.Unstructured) bool {
	w := fields(workload.Object)
	return w.count("status", "readyReplicas")+w.count("status", "numberReady") > 0
}
