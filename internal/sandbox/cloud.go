package sandbox

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	storagev1 "k8s.io/api/storage/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	networkingv1client "k8s.io/client-go/kubernetes/typed/networking/v1"
	storagev1client "k8s.io/client-go/kubernetes/typed/storage/v1"
	"k8s.io/client-go/rest"
)

const (
	// address is reserved for documentation, so it leads nowhere.
	address = "192.0.2.1"
	// provisioner marks the volumes that the cloud has made, and may delete.
	provisioner   = "sandbox.mcsync.io/simulated"
	provisionedBy = "pv.kubernetes.io/provisioned-by"
	// claimResync is how soon a pending claim finds that its class or its first pod has come.
	claimResync = time.Second
)

// AddressAnnotation gives a Service of the type LoadBalancer another IP address, at any time.
const AddressAnnotation = "sandbox.mcsync.io/address"

// cloud plays a cluster's load balancer, Ingress controller and volume provisioner. No traffic flows, and nothing is stored.
type cloud struct {
	core       corev1client.CoreV1Interface
	networking networkingv1client.NetworkingV1Interface
	storage    storagev1client.StorageV1Interface
}

func newCloud(config *rest.Config) (c cloud, err error) {
	if c.core, err = corev1client.NewForConfig(config); err != nil {
		return c, err
	}
	if c.networking, err = networkingv1client.NewForConfig(config); err != nil {
		return c, err
	}
	c.storage, err = storagev1client.NewForConfig(config)
	return c, err
}

// run returns once ctx has ended.
func (c cloud) run(ctx context.Context) {
	var loops sync.WaitGroup
	core, networking := c.core.RESTClient(), c.networking.RESTClient()
	loops.Go(func() {
		control(ctx, core, "services", 0, func(s *corev1.Service) error { return c.syncService(ctx, s) })
	})
	loops.Go(func() {
		control(ctx, networking, "ingresses", 0, func(i *networkingv1.Ingress) error { return c.syncIngress(ctx, i) })
	})
	loops.Go(func() {
		control(ctx, core, "persistentvolumeclaims", claimResync, func(claim *corev1.PersistentVolumeClaim) error { return c.syncClaim(ctx, claim) })
	})
	loops.Go(func() {
		control(ctx, core, "persistentvolumes", 0, func(volume *corev1.PersistentVolume) error { return c.syncVolume(ctx, volume) })
	})
	loops.Wait()
}

func withheld(object metav1.ObjectMeta) bool {
	return metav1.HasAnnotation(object, FailAnnotation) || object.DeletionTimestamp != nil
}

func (c cloud) syncService(ctx context.Context, service *corev1.Service) error {
	given, asked := service.Status.LoadBalancer.Ingress, cmp.Or(service.Annotations[AddressAnnotation], address)
	done := len(given) > 0 && (given[0].IP == asked || service.Annotations[AddressAnnotation] == "")
	if service.Spec.Type != corev1.ServiceTypeLoadBalancer || done || withheld(service.ObjectMeta) {
		return nil
	}
	service = service.DeepCopy()
	service.Status.LoadBalancer.Ingress = []corev1.LoadBalancerIngress{{IP: asked}}
	_, err := c.core.Services(service.Namespace).UpdateStatus(ctx, service, metav1.UpdateOptions{})
	return err
}

func (c cloud) syncIngress(ctx context.Context, ingress *networkingv1.Ingress) error {
	if len(ingress.Status.LoadBalancer.Ingress) > 0 || withheld(ingress.ObjectMeta) {
		return nil
	}
	ingress = ingress.DeepCopy()
	ingress.Status.LoadBalancer.Ingress = []networkingv1.IngressLoadBalancerIngress{{IP: address}}
	_, err := c.networking.Ingresses(ingress.Namespace).UpdateStatus(ctx, ingress, metav1.UpdateOptions{})
	return err
}

// syncClaim makes a volume that is reserved for the claim, which the real controller manager then binds.
func (c cloud) syncClaim(ctx context.Context, claim *corev1.PersistentVolumeClaim) error {
	// A claim that names or selects a volume wants one that exists already.
	if claim.Spec.VolumeName != "" || claim.Spec.Selector != nil || withheld(claim.ObjectMeta) {
		return nil
	}
	volume := &corev1.PersistentVolume{
		ObjectMeta: metav1.ObjectMeta{Name: "pvc-" + string(claim.UID), Annotations: map[string]string{provisionedBy: provisioner}},
		Spec: corev1.PersistentVolumeSpec{
			Capacity:                      claim.Spec.Resources.Requests,
			AccessModes:                   claim.Spec.AccessModes,
			VolumeMode:                    claim.Spec.VolumeMode,
			ClaimRef:                      &corev1.ObjectReference{Namespace: claim.Namespace, Name: claim.Name, UID: claim.UID},
			PersistentVolumeReclaimPolicy: corev1.PersistentVolumeReclaimDelete,
			PersistentVolumeSource: corev1.PersistentVolumeSource{
				CSI: &corev1.CSIPersistentVolumeSource{Driver: "simulated.sandbox.mcsync.io", VolumeHandle: string(claim.UID)},
			},
		},
	}
	// A claim with no class is served as if there were a default one.
	if name := claim.Spec.StorageClassName; name != nil {
		class, err := c.dueClass(ctx, claim, *name)
		if class == nil {
			return err
		}
		volume.Spec.StorageClassName, volume.Spec.PersistentVolumeReclaimPolicy = class.Name, *class.ReclaimPolicy
	}
	if _, err := c.core.PersistentVolumes().Create(ctx, volume, metav1.CreateOptions{}); !apierrors.IsAlreadyExists(err) {
		return err
	}
	return nil
}

// dueClass returns the class of a claim if a real provisioner would make a volume for it now, and otherwise nil.
func (c cloud) dueClass(ctx context.Context, claim *corev1.PersistentVolumeClaim, name string) (*storagev1.StorageClass, error) {
	if name == "" {
		return nil, nil
	}
	class, err := c.storage.StorageClasses().Get(ctx, name, metav1.GetOptions{})
	if err != nil || class.Provisioner == "kubernetes.io/no-provisioner" {
		return nil, err
	}
	if *class.VolumeBindingMode == storagev1.VolumeBindingImmediate {
		return class, nil
	}
	pods, err := c.core.Pods(claim.Namespace).List(ctx, metav1.ListOptions{})
	if err != nil || !slices.ContainsFunc(pods.Items, func(pod corev1.Pod) bool { return mounts(pod, claim.Name) }) {
		return nil, err
	}
	return class, nil
}

func mounts(pod corev1.Pod, claim string) bool {
	return slices.ContainsFunc(pod.Spec.Volumes, func(v corev1.Volume) bool {
		return v.PersistentVolumeClaim != nil && v.PersistentVolumeClaim.ClaimName == claim || v.Ephemeral != nil && pod.Name+"-"+v.Name == claim
	})
}

// syncVolume deletes a volume of the cloud's own once its claim is gone, if its policy says so.
func (c cloud) syncVolume(ctx context.Context, volume *corev1.PersistentVolume) error {
	released := volume.Status.Phase == corev1.VolumeReleased && volume.Spec.PersistentVolumeReclaimPolicy == corev1.PersistentVolumeReclaimDelete
	if !released || volume.Annotations[provisionedBy] != provisioner || volume.DeletionTimestamp != nil {
		return nil
	}
	return c.core.PersistentVolumes().Delete(ctx, volume.Name, metav1.DeleteOptions{})
}
