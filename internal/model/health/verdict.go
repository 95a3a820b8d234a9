// Package health judges whether a live Kubernetes object works, and collects
// its status. It does no I/O and reads no clock, so the same object always
// gets the same verdict, and a verdict can only change with a watch event.
//
// Start at [Rules.Judge]. Kubernetes' own kinds have a function each. Any other object is read
// by the conventions that controllers share, in conventions.go and words.go, and operators.go
// has what common operators do differently. An [Expectation] brings the little that cannot be
// seen on the object itself. A user's rule, in CEL, has the last word.
package health

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
)

// Verdict is the health of one object.
type Verdict struct {
	Health appcontext.Health
	// Reason is one CamelCase word. It is empty when Ready, except for [Completed].
	Reason appcontext.Reason
	// Message does not name the object. It may quote the object, and is left whole
	// so that the caller can hide Secret values before it shortens it.
	Message string
	// Progress goes from 0 to 1 in hundredths, and is 1 only when Ready.
	Progress float64
}

// Completed is the reason of a Job or Pod that is Ready because it has succeeded.
const Completed appcontext.Reason = "Completed"

const (
	reasonNotReady      appcontext.Reason = "NotReady"
	reasonUnhealthy     appcontext.Reason = "Unhealthy"
	reasonOldGeneration appcontext.Reason = "LatestGenerationNotObserved"
	reasonUnreadable    appcontext.Reason = "UnreadableStatus"
	reasonImagePull     appcontext.Reason = "ImagePullBackOff"
	reasonCrashLoop     appcontext.Reason = "CrashLoopBackOff"
	reasonUnschedulable appcontext.Reason = "Unschedulable"
	reasonPodFailed     appcontext.Reason = "PodFailed"
	reasonDeadline      appcontext.Reason = "ProgressDeadlineExceeded"
	reasonOnDelete      appcontext.Reason = "OnDelete"
	reasonNoStatus      appcontext.Reason = "NoStatus"
	reasonNoAddress     appcontext.Reason = "NoAddress"
)

func ready() Verdict { return Verdict{Health: appcontext.Ready} }

func completed() Verdict { return Verdict{Health: appcontext.Ready, Reason: Completed} }

func progressing(reason appcontext.Reason, message string) Verdict {
	return Verdict{Health: appcontext.Progressing, Reason: reason, Message: message}
}

func degraded(reason appcontext.Reason, message string) Verdict {
	return Verdict{Health: appcontext.Degraded, Reason: reason, Message: message}
}

func unknown(reason appcontext.Reason, message string) Verdict {
	return Verdict{Health: appcontext.Unknown, Reason: reason, Message: message}
}

func outdated(generation int64) Verdict {
	return progressing(reasonOldGeneration, fmt.Sprintf("its controller has not yet seen generation %d", generation))
}

// worst returns the first Degraded verdict, or else the first Progressing one, or else Ready.
// It passes over zero verdicts, which stand for no opinion.
func worst(verdicts ...Verdict) Verdict {
	for _, health := range []appcontext.Health{appcontext.Degraded, appcontext.Progressing} {
		if i := slices.IndexFunc(verdicts, func(v Verdict) bool { return v.Health == health }); i >= 0 {
			return verdicts[i]
		}
	}
	return ready()
}

var oneWord = regexp.MustCompile(`^[A-Z][A-Za-z0-9]{0,63}$`)

// because gives v the reason and message that an object supplies, as far as it does.
// A reason that is not one word joins the message unchanged: were it respelt,
// a Secret value in it would no longer be recognised.
func (v Verdict) because(reason, message string) Verdict {
	switch {
	case oneWord.MatchString(reason):
		v.Reason = appcontext.Reason(reason)
	case reason != "":
		message = withDetail(reason, message)
	}
	if message != "" {
		v.Message = message
	}
	return v
}

func withDetail(message, detail string) string {
	if detail == "" {
		return message
	}
	return message + ": " + detail
}
