package kube

import (
	"errors"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/kubejson"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

// apiFault is a [cluster.Fault] with what only this package needs to know about it.
// It unwraps to the Fault, which is all that callers see.
type apiFault struct {
	*cluster.Fault
	sign sign
	// causes are the fields that the server has named, for the signs contested and invalidFields.
	causes []metav1.StatusCause
}

func (f *apiFault) Unwrap() error { return f.Fault }

// asFault is [cluster.AsFault] for this package. A fault from elsewhere has no sign.
func asFault(err error) *apiFault {
	if f, ok := errors.AsType[*apiFault](err); ok {
		return f
	}
	return &apiFault{Fault: cluster.AsFault(err)}
}

// clone returns a copy that may be changed. Callers that have shared a request also share its fault.
func (f *apiFault) clone() *apiFault {
	return &apiFault{Fault: new(*f.Fault), sign: f.sign, causes: f.causes}
}

// sign marks a fault that this package reacts to by itself, for example by reading the object again.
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
	if f, ok := errors.AsType[*apiFault](err); ok {
		return f.sign
	}
	return noSign
}

// hideLiveSecret redacts the values that a Secret has on the cluster. A webhook
// may quote them, and the caller knows only those of its own manifests.
func hideLiveSecret(err error, id manifest.Identity, live *unstructured.Unstructured) error {
	if err == nil || live == nil || !id.IsSecret() {
		return err
	}
	f := asFault(err).clone()
	f.Message = withoutLiveSecret(f.Message, id, live)
	return f
}

func withoutLiveSecret(message string, id manifest.Identity, live *unstructured.Unstructured) string {
	if live == nil || !id.IsSecret() {
		return message
	}
	return manifest.NewRedactor([]*manifest.Object{{Identity: id, JSON: kubejson.Encode(live)}}).Hide(id, message)
}

// kindPatience gives an operator that has just started time to add its own CRDs.
const kindPatience = 30 * time.Second

func fatal(reason appcontext.Reason, message string) *apiFault {
	return &apiFault{Fault: cluster.Fatal(reason, message)}
}

func transient(reason appcontext.Reason, message string) *apiFault {
	return &apiFault{Fault: cluster.Transient(reason, message)}
}

func stopped(cause error) *apiFault { return &apiFault{Fault: cluster.Stopped(cause)} }

func unreadable(err error) *apiFault { return &apiFault{Fault: cluster.Unreadable(err)} }

func (f *apiFault) patient(d time.Duration) *apiFault {
	f.RetryFor = d
	return f
}

func (f *apiFault) signed(s sign) *apiFault {
	f.sign = s
	return f
}

func (f *apiFault) about(causes []metav1.StatusCause) *apiFault {
	f.causes = causes
	return f
}

func (f *apiFault) unsure() *apiFault {
	f.Unsure = true
	return f
}

func unknownKind(apiVersion, kind string) *apiFault {
	message := fmt.Sprintf("the cluster does not serve %s in %s; check the spelling, or install its CRD", kind, apiVersion)
	return transient(appcontext.ReasonUnknownKind, message).patient(kindPatience).signed(noPath)
}
