package execute

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
)

var errUnlabelled = errors.New("the object is not in the shared watch")

// await blocks until a condition holds of an object.
func (s attempt) await(ctx context.Context, ref cluster.Ref, condition cluster.Condition, waiting waiter) error {
	return s.awaitSighted(ctx, ref, func(cluster.Sighting) cluster.Condition { return condition }, waiting)
}

// sightedCondition gives the condition to try after a sighting, which may tell more than the object does.
type sightedCondition func(cluster.Sighting) cluster.Condition

func (s attempt) awaitSighted(ctx context.Context, ref cluster.Ref, condition sightedCondition, waiting waiter) error {
	limited := ctx
	if s.WaitLimit > 0 {
		var cancel context.CancelFunc
		limited, cancel = context.WithTimeout(ctx, s.WaitLimit)
		defer cancel()
	}
	var awaited string
	tell := func(now string) {
		if now != awaited {
			awaited = now
			waiting(appcontext.ReasonWaiting, awaited)
		}
	}
	err := s.watchUntil(limited, cluster.Subject{Ref: ref}, condition, tell)
	if errors.Is(err, errUnlabelled) {
		err = s.watchUntil(limited, cluster.Subject{Ref: ref, Unlabelled: true}, condition, tell)
	}
	if err != nil && limited.Err() != nil && ctx.Err() == nil {
		return &cluster.Fault{Reason: appcontext.ReasonTimeout, Message: cmp.Or(awaited, "the cluster did not answer")}
	}
	return err
}

func (s attempt) watchUntil(ctx context.Context, subject cluster.Subject, after sightedCondition, tell func(string)) error {
	for sightings, err := range s.conn.Watch(ctx, []cluster.Subject{subject}) {
		if err != nil {
			return err
		}
		if fault := sightings[0].Fault; fault != nil {
			return s.readInstead(ctx, subject.Ref, after(sightings[0]), fault)
		}
		object, condition := sightings[0].Objects[subject.Name], after(sightings[0])
		awaited, err := condition(object)
		if err != nil || awaited == "" {
			// A watch may lag, and loses an object with its label, so only a read ends a wait.
			if object, err = s.conn.Get(ctx, subject.Ref); err != nil {
				return err
			}
			if awaited, err = condition(object); err != nil || awaited == "" {
				return err
			}
			if !subject.Unlabelled && !labelled(object) {
				return errUnlabelled
			}
		}
		tell(awaited)
	}
	panic("a watch ended without an error")
}

// readInstead tries the condition on one read, if the cluster answers and only its watches fail, as behind a proxy
// that ends each at once. Unless that settles the wait, it returns the watch's fault, so the run's retries poll.
func (s attempt) readInstead(ctx context.Context, ref cluster.Ref, condition cluster.Condition, fault *cluster.Fault) error {
	if fault.Reason != appcontext.ReasonServerError {
		return passing(fault)
	}
	if object, err := s.conn.Get(ctx, ref); err == nil {
		if awaited, err := condition(object); err != nil || awaited == "" {
			return err
		}
	}
	return passing(fault)
}

// passing is a shared watch's fault. A refusal may be old, and subscribing has made it try again.
func passing(fault *cluster.Fault) error {
	f := *fault
	if !f.Transient {
		f.Transient, f.RetryFor = true, time.Second
	}
	return &f
}

func labelled(object json.RawMessage) bool {
	var head metav1.PartialObjectMetadata
	return json.Unmarshal(object, &head) == nil && head.Labels[cluster.TrackingLabel] != ""
}
