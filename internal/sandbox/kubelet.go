package sandbox

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
)

const nodeName = "simulated"

// registerNode gives DaemonSets a node to make a pod for, and the API server a kubelet to ask for logs.
func registerNode(ctx context.Context, core corev1client.CoreV1Interface, kubeletPort int) error {
	node, err := core.Nodes().Create(ctx, &corev1.Node{ObjectMeta: metav1.ObjectMeta{
		Name:   nodeName,
		Labels: map[string]string{corev1.LabelHostname: nodeName, corev1.LabelOSStable: "linux"},
	}}, metav1.CreateOptions{})
	if apierrors.IsAlreadyExists(err) {
		node, err = core.Nodes().Get(ctx, nodeName, metav1.GetOptions{})
	}
	if err == nil {
		node.ResourceVersion = "" // A controller may have changed it meanwhile.
		node.Status = corev1.NodeStatus{
			Conditions:      []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue, Reason: "Simulated"}},
			Addresses:       []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: loopback}},
			DaemonEndpoints: corev1.NodeDaemonEndpoints{KubeletEndpoint: corev1.DaemonEndpoint{Port: int32(kubeletPort)}},
		}
		_, err = core.Nodes().UpdateStatus(ctx, node, metav1.UpdateOptions{})
	}
	if err != nil {
		return fmt.Errorf("register the simulated node: %w", err)
	}
	return nil
}

// runKubelet plays the scheduler and the kubelet for every pod, until ctx ends.
func runKubelet(ctx context.Context, core corev1client.CoreV1Interface) {
	control(ctx, core.RESTClient(), "pods", 0, func(pod *corev1.Pod) error { return syncPod(ctx, core, pod) })
}

func syncPod(ctx context.Context, core corev1client.CoreV1Interface, pod *corev1.Pod) error {
	client := core.Pods(pod.Namespace)

	if pod.DeletionTimestamp != nil {
		if grace := pod.DeletionGracePeriodSeconds; grace == nil || *grace == 0 {
			return nil // Only finalizers hold it.
		}
		// The API server waits for a kubelet to confirm that the containers have stopped.
		return client.Delete(ctx, pod.Name, metav1.DeleteOptions{
			GracePeriodSeconds: new(int64(0)),
			Preconditions:      metav1.NewUIDPreconditions(string(pod.UID)),
		})
	}
	now := metav1.Now()
	status, changed := nextStatus(pod, now)
	if !changed {
		return nil
	}
	if pod.Spec.NodeName == "" {
		// Only a pod on a node has logs. The binding brings it here again.
		binding := &corev1.Binding{ObjectMeta: metav1.ObjectMeta{Name: pod.Name, UID: pod.UID}, Target: corev1.ObjectReference{Kind: "Node", Name: nodeName}}
		return client.Bind(ctx, binding, metav1.CreateOptions{})
	}
	pod = pod.DeepCopy()
	pod.Status = status
	if _, err := client.UpdateStatus(ctx, pod, metav1.UpdateOptions{}); err != nil || status.Phase != corev1.PodRunning || isReady(pod) {
		return err
	}
	_, err := core.Events(pod.Namespace).Create(ctx, &corev1.Event{
		ObjectMeta:     metav1.ObjectMeta{GenerateName: pod.Name + "."},
		InvolvedObject: corev1.ObjectReference{APIVersion: "v1", Kind: "Pod", Namespace: pod.Namespace, Name: pod.Name, UID: pod.UID},
		Type:           corev1.EventTypeWarning, Reason: "BackOff", Message: "Back-off restarting a failed container: " + failMessage,
		Source: corev1.EventSource{Component: "kubelet", Host: nodeName}, FirstTimestamp: now, LastTimestamp: now, Count: 1,
	}, metav1.CreateOptions{})
	return err
}
