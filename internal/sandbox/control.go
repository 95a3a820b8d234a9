package sandbox

import (
	"context"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/klog/v2"
)

const controlWorkers = 4

// apiObject is a pointer to a Kubernetes object of type T.
type apiObject[T any] interface {
	*T
	runtime.Object
	metav1.Object
}

// control calls reconcile for each object of a resource until ctx ends: when the object changes, after
// an error, and at every resync unless that is 0. reconcile must not change the object that it is given.
func control[T any, P apiObject[T]](ctx context.Context, client cache.Getter, resource string, resync time.Duration, reconcile func(P) error) {
	// The informer would log to the terminal of whoever runs the sandbox.
	ctx = klog.NewContext(ctx, klog.Logger{})

	queue := workqueue.NewTypedRateLimitingQueue(workqueue.DefaultTypedControllerRateLimiter[string]())
	enqueue := func(obj any) { queue.Add(cache.MetaObjectToName(obj.(P)).String()) }
	store, informer := cache.NewInformerWithOptions(cache.InformerOptions{
		ListerWatcher: cache.NewListWatchFromClient(client, resource, metav1.NamespaceAll, fields.Everything()),
		ObjectType:    P(new(T)),
		ResyncPeriod:  resync,
		Handler: cache.ResourceEventHandlerFuncs{
			AddFunc:    enqueue,
			UpdateFunc: func(_, obj any) { enqueue(obj) },
		},
	})

	var workers sync.WaitGroup
	for range controlWorkers {
		workers.Go(func() {
			for {
				key, shutDown := queue.Get()
				if shutDown {
					return
				}
				obj, exists, err := store.GetByKey(key)
				if exists {
					err = reconcile(obj.(P))
				}
				if err != nil && !apierrors.IsNotFound(err) {
					queue.AddRateLimited(key)
				} else {
					queue.Forget(key)
				}
				queue.Done(key)
			}
		})
	}
	informer.RunWithContext(ctx)
	queue.ShutDown()
	workers.Wait()
}
