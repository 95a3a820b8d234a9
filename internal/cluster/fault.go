package cluster

import (
	"errors"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

// Fault is a request that failed. Its message may quote the manifest, and so
// must be redacted before it is shown.
type Fault struct {
	Reason  appcontext.Reason
	Message string
	// Transient faults may pass by themselves.
	Transient bool
	// Patience is how long that is worth waiting for. 0 means without limit.
	Patience time.Duration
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

	sign sign
	// causes are the fields that the server has named, for the signs contested and invalidFields.
	causes []metav1.StatusCause
}

func (f *Fault) Error() string { return f.Message }

// Outage reports whether the cluster has given no answer.
func (f *Fault) Outage() bool {
	return f.Reason == appcontext.ReasonUnreachable || f.Reason == appcontext.ReasonTimeout
}

// Refusal reports whether the request has surely left nothing of the claimant's on the cluster.
func (f *Fault) Refusal() bool {
	// Another's object is worth remembering, so that an uninstall says why it stays.
	return !f.Unsure && !f.Claimed && f.Reason != appcontext.ReasonOwnedByOther && (!f.Transient || f.Patience > 0 || f.Reason == appcontext.ReasonWebhookUnavailable)
}

// sign marks the faults that this package acts on by itself.
type sign uint8

const (
	noSign sign = iota
	// The object was created, changed or replaced since it was read.
	raced
	// The kind is served, and has no such object.
	noObject
	// The path is not served.
	noPath
	// The server cannot create through an apply.
	noAtomicCreate
	// The answer is larger than the request allowed.
	oversized
	// RBAC denies the request, as it does all while the server is starting.
	forbidden
	// A 403 that is in other words, and may be a proxy's.
	gatewayDenial
	// A 5xx that may be a proxy's.
	gatewayError
	// The token for a list's next page, or a watch's version, is too old.
	expired
	// Other managers own fields that an apply without force would change.
	contested
	// The object fails validation, and no field of it is immutable.
	invalidFields
)

func signOf(err error) sign {
	if f, ok := errors.AsType[*Fault](err); ok {
		return f.sign
	}
	return noSign
}

// AsFault returns err's Fault. Any other error is a bug.
func AsFault(err error) *Fault {
	if f, ok := errors.AsType[*Fault](err); ok {
		return f
	}
	return fatal(appcontext.ReasonInternal, err.Error())
}

// Survive turns a panic into a fault. It is deferred in goroutines that no
// caller's own recovery covers.
func Survive(err *error) {
	if p := recover(); p != nil {
		*err = fatal(appcontext.ReasonInternal, fmt.Sprintf("the server hit a bug: %T", p))
	}
}

// hideLiveSecret redacts the values that a Secret has on the cluster. A webhook
// may quote them, and the caller knows only those of its own manifests.
func hideLiveSecret(err error, id manifest.Identity, live *unstructured.Unstructured) error {
	if err == nil || live == nil || !id.IsSecret() {
		return err
	}
	f := *AsFault(err)
	f.Message = withoutLiveSecret(f.Message, id, live)
	return &f
}

func withoutLiveSecret(message string, id manifest.Identity, live *unstructured.Unstructured) string {
	if live == nil || !id.IsSecret() {
		return message
	}
	return manifest.NewRedactor([]*manifest.Object{{Identity: id, JSON: encode(live)}}).Hide(id, message)
}

// kindPatience gives an operator that has just started time to add its own CRDs.
const kindPatience = 30 * time.Second

func fatal(reason appcontext.Reason, message string) *Fault {
	return &Fault{Reason: reason, Message: message}
}

func transient(reason appcontext.Reason, message string) *Fault {
	return &Fault{Reason: reason, Message: message, Transient: true}
}

func (f *Fault) signed(s sign) *Fault {
	f.sign = s
	return f
}

func (f *Fault) about(causes []metav1.StatusCause) *Fault {
	f.causes = causes
	return f
}

func (f *Fault) patient(d time.Duration) *Fault {
	f.Patience = d
	return f
}

func (f *Fault) unsure() *Fault {
	f.Unsure = true
	return f
}

// Stopped is the fault of a call that its caller has ended.
func Stopped(cause error) *Fault { return transient(appcontext.ReasonCancelled, cause.Error()) }

func unknownKind(apiVersion, kind string) *Fault {
	message := fmt.Sprintf("the cluster does not serve %s in %s; check the spelling, or install its CRD", kind, apiVersion)
	return transient(appcontext.ReasonUnknownKind, message).patient(kindPatience).signed(noPath)
}
