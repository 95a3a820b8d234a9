// Package emcotest reads statuses as EMCO's orchestrator does. It reads the same keys and
// fields, and like the orchestrator it dereferences some unchecked, so that a test panics
// where the orchestrator would.
package emcotest

import (
	"encoding/json"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1beta1 "k8s.io/api/networking/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// Collected is a cluster's status/ key, in the types that an orchestrator decodes it into.
type Collected struct {
	Ready               bool
	ResourceCount       int
	PodStatuses         []corev1.Pod
	ServiceStatuses     []corev1.Service
	ConfigMapStatuses   []corev1.ConfigMap
	DeploymentStatuses  []appsv1.Deployment
	DaemonSetStatuses   []appsv1.DaemonSet
	JobStatuses         []batchv1.Job
	StatefulSetStatuses []appsv1.StatefulSet
	CsrStatuses         []certificatesv1.CertificateSigningRequest
	ResourceStatuses    []struct {
		Group, Version, Kind, Name, Namespace string
		Res                                   []byte
	}
	// Only ONAP's orchestrator has these two.
	SecretStatuses  []corev1.Secret
	IngressStatuses []networkingv1beta1.Ingress
}

// Decode reads the key's value, which is JSON inside a JSON string.
func Decode(value string) (c Collected, err error) {
	var inner string
	if err := json.Unmarshal([]byte(value), &inner); err != nil {
		return c, fmt.Errorf("%.200q: %w", value, err)
	}
	return c, json.Unmarshal([]byte(inner), &c)
}

// Readiness has the orchestrator's verdict on each object that it finds, by "<name>+<Kind>".
func (c Collected) Readiness() map[string]bool {
	ready := map[string]bool{}
	note := func(kind metav1.TypeMeta, name string, verdict bool) { ready[name+"+"+kind.Kind] = verdict }
	for _, o := range c.PodStatuses {
		note(o.TypeMeta, o.Name, podReady(o))
	}
	for _, o := range c.ServiceStatuses {
		note(o.TypeMeta, o.Name, serviceReady(o))
	}
	for _, o := range c.ConfigMapStatuses {
		note(o.TypeMeta, o.Name, true)
	}
	for _, o := range c.DeploymentStatuses {
		note(o.TypeMeta, o.Name, deploymentReady(o))
	}
	for _, o := range c.DaemonSetStatuses {
		note(o.TypeMeta, o.Name, daemonSetReady(o))
	}
	for _, o := range c.JobStatuses {
		note(o.TypeMeta, o.Name, o.Status.Failed <= *o.Spec.BackoffLimit && o.Status.Succeeded >= *o.Spec.Completions)
	}
	for _, o := range c.StatefulSetStatuses {
		note(o.TypeMeta, o.Name, statefulSetReady(o))
	}
	for _, o := range c.CsrStatuses {
		note(o.TypeMeta, o.Name, true)
	}
	for _, o := range c.ResourceStatuses {
		ready[o.Name+"+"+o.Kind] = json.Valid(o.Res)
	}
	return ready
}

func podReady(pod corev1.Pod) bool {
	if _, ofJob := pod.Labels["job-name"]; ofJob {
		return pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed
	}
	return slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
	})
}

func serviceReady(s corev1.Service) bool {
	addressed := s.Spec.Type != corev1.ServiceTypeLoadBalancer || len(s.Spec.ExternalIPs)+len(s.Status.LoadBalancer.Ingress) > 0
	return s.Spec.Type == corev1.ServiceTypeExternalName || s.Spec.ClusterIP != "" && addressed
}

func scaled(share *intstr.IntOrString, total int32, roundUp bool) int32 {
	n, err := intstr.GetScaledValueFromIntOrPercent(share, int(total), roundUp)
	if err != nil {
		panic(err)
	}
	return int32(n)
}

func deploymentReady(d appsv1.Deployment) bool {
	needed := *d.Spec.Replicas
	if d.Spec.Strategy.Type == appsv1.RollingUpdateDeploymentStrategyType {
		needed -= scaled(d.Spec.Strategy.RollingUpdate.MaxUnavailable, needed, false)
	}
	return d.Spec.Paused || d.Status.ReadyReplicas >= needed
}

// The orchestrator calls a DaemonSet or a StatefulSet ready, whatever its status, unless it finds a rolling strategy.

func daemonSetReady(d appsv1.DaemonSet) bool {
	if d.Spec.UpdateStrategy.Type != appsv1.RollingUpdateDaemonSetStrategyType {
		return true
	}
	desired := d.Status.DesiredNumberScheduled
	return d.Status.UpdatedNumberScheduled == desired && d.Status.NumberReady >= desired-scaled(d.Spec.UpdateStrategy.RollingUpdate.MaxUnavailable, desired, true)
}

func statefulSetReady(s appsv1.StatefulSet) bool {
	if s.Spec.UpdateStrategy.Type != appsv1.RollingUpdateStatefulSetStrategyType {
		return true
	}
	return s.Status.UpdatedReplicas == *s.Spec.Replicas && s.Status.ReadyReplicas == *s.Spec.Replicas
}
