package kube

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/mcsync/mcsync/appcontext"
)

// A server cannot stall a run for longer than this with one Retry-After.
const maxRetryAfter = time.Minute

// classifyTransport returns the fault for a request that got no answer.
func classifyTransport(err error, connected bool) *apiFault {
	if urlErr, ok := errors.AsType[*url.Error](err); ok {
		err = urlErr.Err
	}
	var f *apiFault
	switch timedOut := errors.Is(err, context.DeadlineExceeded); {
	case timedOut && connected:
		f = transient(appcontext.ReasonTimeout, "the API server did not answer in time")
	case timedOut:
		f = transient(appcontext.ReasonUnreachable, "timed out connecting to the API server")
	default:
		f = transient(appcontext.ReasonUnreachable, err.Error())
	}
	f.Unsure = connected
	return f
}

// classifyResponse returns the fault for an answer that is not a success.
func classifyResponse(code int, header http.Header, body []byte) *apiFault {
	// Proxies, and the API server's own router, answer with text that says nothing of the object.
	var status metav1.Status
	if json.Unmarshal(body, &status) != nil || status.Kind != "Status" {
		status = metav1.Status{}
	}
	structured := status.Kind != ""
	if status.Message == "" {
		status.Message = fmt.Sprintf("the server answered %d %s", code, http.StatusText(code))
	}
	if status.Details == nil {
		status.Details = &metav1.StatusDetails{}
	}
	f := classifyStatus(code, status.Message, status.Details)
	// The API server puts this header on every answer, also on those that it passes on from an aggregated API.
	// Its absence proves nothing, since a proxy may remove it.
	if header.Get("Audit-Id") == "" {
		suspectGateway(f, code, structured)
	}
	if seconds, err := strconv.ParseUint(header.Get("Retry-After"), 10, 63); err == nil {
		f.RetryAfter = min(time.Duration(seconds), maxRetryAfter/time.Second) * time.Second
	}
	return f
}

// dialWords are in the Status with which a proxy that speaks the Kubernetes API says that it has lost the server.
var dialWords = []string{"error trying to reach", "dial tcp", "connection refused", "disconnected", "not connected", "upstream"}

// suspectGateway gives a sign to a fault that a proxy may have sent in the API server's place. structured is set if
// the answer was a Kubernetes Status.
func suspectGateway(f *apiFault, code int, structured bool) {
	lostServer := slices.ContainsFunc(dialWords, func(words string) bool { return strings.Contains(f.Message, words) })
	switch {
	case f.sign != noSign:
	case code == http.StatusForbidden && !structured:
		f.sign = forbidden
	case code == http.StatusForbidden && !f.Transient:
		f.sign = gatewayDenial
	case code >= http.StatusInternalServerError && f.Unsure && (!structured || lostServer || code == http.StatusBadGateway):
		f.sign = gatewayError
	}
}

func classifyStatus(code int, message string, details *metav1.StatusDetails) *apiFault {
	says := func(text string) bool { return strings.Contains(message, text) }
	opens := func(text string) bool { return strings.HasPrefix(message, text) }

	// A webhook picks its own code and words, and a 422 quotes the manifest, so
	// these two are settled before any search of the message.
	if opens("admission webhook ") {
		return fatal(appcontext.ReasonDenied, message)
	}
	switch code {
	case http.StatusUnprocessableEntity:
		return classifyInvalid(message, details.Causes)
	case http.StatusUnauthorized:
		// They may have rotated since this connection was made, and the next attempt reads them again.
		return transient(appcontext.ReasonUnauthorized, "the cluster does not accept the kubeconfig's credentials").patient(refusalPatience)
	case http.StatusConflict:
		if len(details.Causes) > 0 && details.Causes[0].Type == metav1.CauseTypeFieldManagerConflict {
			return fatal(appcontext.ReasonOwnedByOther, message).signed(contested).about(details.Causes)
		}
		return transient(appcontext.ReasonConflict, message).signed(raced)
	case http.StatusGone:
		return transient(appcontext.ReasonServerError, message).patient(refusalPatience).signed(expired)
	case http.StatusTooManyRequests:
		return transient(appcontext.ReasonThrottled, message)
	case http.StatusRequestTimeout, http.StatusGatewayTimeout:
		return transient(appcontext.ReasonTimeout, message).unsure()
	case http.StatusNotFound:
		if details.Name == "" {
			return transient(appcontext.ReasonUnknownKind, message).patient(kindPatience).signed(noPath)
		}
		// A read of a missing object names the object. A create names its missing namespace.
		return fatal(appcontext.ReasonUnknownNamespace, message+"; create it, or add it to the manifests").signed(noObject)
	case http.StatusForbidden, http.StatusMethodNotAllowed:
		switch {
		case says("because it is being terminated"), says("while custom resource definition is terminating"):
			return transient(appcontext.ReasonTerminating, message)
		case says("error looking up service account"), says("status unknown for quota"):
			// Controllers fill these in just after a namespace or a quota is made.
			return transient(appcontext.ReasonDenied, message).patient(kindPatience)
		case says("forbidden: not yet ready to handle request"):
			// An admission plugin's cache has yet to fill.
			return stillStarting(message)
		case says(`forbidden: User "`):
			return fatal(appcontext.ReasonDenied, message).signed(forbidden)
		}
		return fatal(appcontext.ReasonDenied, message)
	}
	switch {
	case opens("failed to create typed patch object"):
		// A misspelt or wrongly typed field answers 500, and no retry will mend it.
		if _, cause, ok := strings.Cut(message, "): "); ok {
			message = strings.TrimPrefix(cause, ".")
		}
		return fatal(appcontext.ReasonInvalid, message)
	case code < http.StatusInternalServerError, code == http.StatusNotImplemented, says("request is too large"), says("message larger than max"):
		return fatal(appcontext.ReasonInvalid, message)
	case says("failed calling webhook"), says("conversion webhook for"):
		return transient(appcontext.ReasonWebhookUnavailable, message)
	case opens("failed to convert new object"):
		// A value that fits the schema but not the Go type, such as a malformed quantity, also answers 500.
		if _, cause, ok := strings.Cut(message, "to proper version: "); ok {
			message = cause
		}
		return fatal(appcontext.ReasonInvalid, message)
	case says("resourceVersion should not be set"):
		return fatal(appcontext.ReasonServerError, message).signed(noAtomicCreate)
	}
	return transient(appcontext.ReasonServerError, message).unsure()
}

// The API has no code for an immutable field, only its validators' words.
var immutableWords = []string{
	"is immutable", "are immutable", "may not change", "cannot change roleRef",
	"updates to statefulset spec for fields other than", "updates to parameters are forbidden",
	"updates to provisioner are forbidden", "updates to reclaimPolicy are forbidden", "may not be changed in an update",
}

// immutableField says which field is immutable. It leaves out most of the cause, which may quote a whole pod template.
func immutableField(cause metav1.StatusCause) string {
	first, _, _ := strings.Cut(cause.Message, "\n")
	if _, mutable, ok := strings.Cut(first, "fields other than "); ok && cause.Type == metav1.CauseTypeForbidden {
		return cause.Field + " is immutable, but for " + strings.TrimSuffix(mutable, " are forbidden")
	}
	return cause.Field + " is immutable"
}

func classifyInvalid(message string, causes []metav1.StatusCause) *apiFault {
	if opens, _, _ := strings.Cut(message, " denied request"); opens != message && strings.Contains(opens, "ValidatingAdmissionPolicy") {
		return fatal(appcontext.ReasonDenied, message)
	}
	var immutable, invalid []string
	for _, cause := range causes {
		switch {
		case cause.Field == "metadata.uid":
			// Our precondition met an object that someone made again. Read as an
			// immutable field, it would have a stranger's object recreated.
			return transient(appcontext.ReasonConflict, "the object was replaced").signed(raced)
		case slices.ContainsFunc(immutableWords, func(w string) bool { return strings.Contains(cause.Message, w) }):
			immutable = append(immutable, immutableField(cause))
		default:
			invalid = append(invalid, cause.Field+": "+cause.Message)
		}
	}
	switch {
	case len(immutable) > 0:
		return fatal(appcontext.ReasonImmutable, strings.Join(append(invalid, slices.Compact(immutable)...), "; "))
	case len(invalid) > 0:
		return fatal(appcontext.ReasonInvalid, strings.Join(invalid, "; ")).signed(invalidFields).about(causes)
	}
	return fatal(appcontext.ReasonInvalid, message)
}
