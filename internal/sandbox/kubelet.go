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

// registerNode gives DaemonSets a node to make a pod for.
func registerNode(ctx context.Context, core corev1client.CoreV1Interface) error {
	_, err := core.Nodes().Create(ctx, &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{
			Name:   nodeName,
			Labels: map[string]string{corev1.LabelHostname: nodeName, corev1.LabelOSStable: "linux"},
		},
		Status: corev1.NodeStatus{
			Conditions: []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue, Reason: "Simulated"}},
		},
	}, metav1.CreateOptions{})
	if err != nil && !apierrors.IsAlreadyExists(err) {
		return fmt.Errorf("register the simulated node: %w", err)
	}
	return nil
}

// runKubelet plays the kubelet for every pod, scheduled or not, until ctx ends.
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
	status, changed := nextStatus(pod, metav1.Now())
	if !changed {
		return nil
	}
	pod = pod.DeepCopy()
	pod.Status = status
	_, err := client.UpdateStatus(ctx, pod, metav1.UpdateOptions{})
	return err
}
