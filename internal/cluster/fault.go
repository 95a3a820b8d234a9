package cluster

import (
	"errors"
	"fmt"
	"time"

	"github.com/mcsync/mcsync/appcontext"
)

// Fault is a request that failed. Its message may quote the manifest, and so
// must be redacted before it is shown.
type Fault struct {
	Reason  appcontext.Reason
	Message string
	// Transient faults may pass by themselves.
	Transient bool
	// RetryFor is how long that is worth waiting for. 0 means without limit.
	RetryFor time.Duration
	// RetryAfter is the pause that the server asked for.
	RetryAfter time.Duration
	// Unsure is set when a write may have taken effect, or may still.
	Unsure bool
	// Claimed is set when the object is there, and is the claimant's.
	Claimed bool
	// Removed is set when the object has been deleted in order to recreate it, and its successor is yet to be made.
	Removed bool
	// Strangers are owners to add to [Claim.Others] before calling again.
	Strangers []string
}

func (f *Fault) Error() string { return f.Message }

// Outage reports whether the cluster has given no answer.
func (f *Fault) Outage() bool {
	return f.Reason == appcontext.ReasonUnreachable || f.Reason == appcontext.ReasonTimeout
}

// Refusal reports whether the request is known to have left no object of the claimant's on the cluster.
func (f *Fault) Refusal() bool {
	// An object that another owner holds does not count. It is worth remembering, so that an uninstall can say why it
	// stays.
	return !f.Unsure && !f.Claimed && f.Reason != appcontext.ReasonOwnedByOther && (!f.Transient || f.RetryFor > 0 || f.Reason == appcontext.ReasonWebhookUnavailable)
}

// AsFault returns the Fault in err. Any other error is a bug, and becomes a fault with the reason Internal.
func AsFault(err error) *Fault {
	if f, ok := errors.AsType[*Fault](err); ok {
		return f
	}
	return Fatal(appcontext.ReasonInternal, err.Error())
}

// Survive turns a panic into a fault. It is deferred in goroutines that no
// caller's own recovery covers.
func Survive(err *error) {
	if p := recover(); p != nil {
		*err = Fatal(appcontext.ReasonInternal, fmt.Sprintf("the server hit a bug: %T", p))
	}
}

// Fatal returns a fault that trying again will not mend.
func Fatal(reason appcontext.Reason, message string) *Fault {
	return &Fault{Reason: reason, Message: message}
}

// Transient returns a fault that may pass by itself.
func Transient(reason appcontext.Reason, message string) *Fault {
	return &Fault{Reason: reason, Message: message, Transient: true}
}

// WithPatience sets how long the fault is worth waiting out, and returns it.
func (f *Fault) WithPatience(d time.Duration) *Fault {
	f.RetryFor = d
	return f
}

// Stopped is the fault of a call that its caller has ended, or has not permitted.
func Stopped(cause error) *Fault {
	if errors.Is(cause, errNoPermit) {
		return &Fault{Reason: appcontext.ReasonInternal, Message: cause.Error()} // It is a bug, which no retry mends.
	}
	return Transient(appcontext.ReasonCancelled, cause.Error())
}

// Unreadable is the fault for an answer that cannot be parsed.
func Unreadable(err error) *Fault {
	return Transient(appcontext.ReasonServerError, fmt.Sprintf("the server's answer cannot be read: %v", err))
}
