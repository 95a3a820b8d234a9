package gitops

import (
	"errors"
	"fmt"
	"time"
)

// Reason is one word for why a source has not applied what it should.
type Reason string

// These are about the repository.
const (
	Unreachable    Reason = "Unreachable"
	Unauthorized   Reason = "Unauthorized"
	NotFound       Reason = "NotFound"
	Untrusted      Reason = "Untrusted"
	RefNotFound    Reason = "RefNotFound"
	AmbiguousRef   Reason = "AmbiguousRef"
	HostNotAllowed Reason = "HostNotAllowed"
	// Forbidden means that whoever added the source lacks a grant.
	Forbidden Reason = "Forbidden"
)

// These are about one commit.
const (
	// Invalid is a commit that `mcsync apply` would refuse in any state.
	Invalid Reason = "Invalid"
	// Refused is one that does not fit the state of the application or the server.
	Refused          Reason = "Refused"
	TooLarge         Reason = "TooLarge"
	ChartUnavailable Reason = "ChartUnavailable"
	DecryptionFailed Reason = "DecryptionFailed"
	// Removals is a commit that waits to be confirmed.
	Removals Reason = "Removals"
)

// Retried reports whether the cause may pass while the commit stays the same.
func (r Reason) Retried() bool {
	return r != "" && r != Invalid && r != TooLarge && r != DecryptionFailed && r != Removals
}

// Problem is why a source has not applied what it should. It is zero if there is none.
type Problem struct {
	Reason  Reason
	Message string
	// Since is when it was first met. Told is set once it has had its notice.
	Since time.Time `json:",omitzero"`
	Told  bool      `json:",omitempty"`
}

// Failure returns a new problem.
func Failure(reason Reason, format string, args ...any) *Problem {
	return &Problem{Reason: reason, Message: fmt.Sprintf(format, args...)}
}

func (p *Problem) Error() string { return p.Message }

// ProblemOf gives an error's text the reason of the problem that it wraps, or else another. It is nil for nil.
func ProblemOf(err error, otherwise Reason) *Problem {
	if err == nil {
		return nil
	}
	if known, ok := errors.AsType[*Problem](err); ok {
		otherwise = known.Reason
	}
	return &Problem{Reason: otherwise, Message: err.Error()}
}

// Control is what people have asked of a source. It holds no secret.
type Control struct {
	// Repository is equal for sources that have the same [Remote].
	Repository string
	// Subject has added the source, and lends it their grants. It is empty if the server did not know its callers.
	Subject   string `json:",omitempty"`
	Suspended bool   `json:",omitempty"`
	// Generation grows with each change to the spec or to this record.
	Generation int64
	Sync       Sync `json:",omitzero"`
	// Confirmed is the last [Status.Awaited] that someone has confirmed.
	Confirmed Change `json:",omitzero"`
}

// Sync is a request to apply the newest commit, whatever has become of it before.
type Sync struct {
	Generation int64
	// Revision was the application's then. The request says nothing about a rollback that comes later.
	Revision int64
}

// Change is from a revision to some content, of which this has the keyed digest.
type Change struct {
	Revision int64
	Content  string
	// Commit is the first that had that content.
	Commit string
}

// Status is what a source's follower has found. It has no time of the last poll, so that a poll which finds nothing writes nothing.
type Status struct {
	// Answered is the last [Control.Generation] that the follower has acted on, and Settled the last for which it has nothing to retry.
	Answered, Settled int64
	// Seen is what the ref meant at the last poll that succeeded.
	Seen Resolved `json:",omitzero"`
	// Tried is the last commit that was fetched, and Applied the last whose content became or was the current revision's.
	Tried, Applied string `json:",omitempty"`
	// Revision is the one that had Applied's content.
	Revision int64 `json:",omitempty"`
	// Content is the keyed digest of the last that was applied or held, and Charts has the version that each range of a chart's means in that.
	Content string            `json:",omitempty"`
	Charts  map[string]string `json:",omitempty"`
	// TriedCharts are those of Tried, while that has a verdict. It keeps them when it is retried or confirmed.
	TriedCharts map[string]string `json:",omitempty"`
	// Outage is why the repository cannot be read, and Verdict is why Tried is not applied.
	// They are kept apart, so that the end of an outage does not have a bad commit tried again.
	Outage, Verdict Problem `json:",omitzero"`
	// Awaited is set while the verdict is [Removals].
	Awaited Change `json:",omitzero"`
}

// Due reports whether a commit is to be fetched and tried.
func (s Status) Due(commit string, c Control) bool {
	return commit != s.Tried || s.Settled != c.Generation || s.Verdict.Reason.Retried()
}

// State is where a source stands.
type State string

// The states.
const (
	// StatePending means that the follower has yet to act on the source's last change.
	StatePending State = "Pending"
	// StateApplied means that the current revision has the newest commit's content. It says nothing of that revision's health.
	StateApplied State = "Applied"
	// StateHeld means that this content was rolled back.
	StateHeld                 State = "Held"
	StateAwaitingConfirmation State = "AwaitingConfirmation"
	StateFailed               State = "Failed"
	StateSuspended            State = "Suspended"
)

// Summary says where a source stands. rolledBack is as in [Application].
func (s Status) Summary(c Control, rolledBack map[string]int64) (State, Problem) {
	switch {
	case c.Suspended:
		return StateSuspended, Problem{}
	case s.Answered != c.Generation:
		return StatePending, Problem{}
	case s.Outage.Reason != "":
		return StateFailed, s.Outage
	case s.Verdict.Reason == Removals:
		return StateAwaitingConfirmation, s.Verdict
	case s.Verdict.Reason != "":
		return StateFailed, s.Verdict
	case s.Holds(s.Content, rolledBack):
		return StateHeld, Problem{Message: "this content was rolled back, and is not applied again until it changes or someone syncs"}
	}
	return StateApplied, Problem{}
}
