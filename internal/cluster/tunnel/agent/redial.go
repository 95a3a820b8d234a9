package agent

import (
	"math/rand/v2"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/internal/cluster/tunnel/link"
)

const (
	firstRedial = 250 * time.Millisecond
	// A refusal passes only when someone acts, or when a dead agent's link is found to be silent.
	firstRefused, maxRefused = 4 * time.Second, time.Minute
	// steady is how long a link must have lasted for the pauses to begin anew.
	steady = 2 * time.Second
)

// redial is the pauses between links. Each is twice the last, and jittered, so
// that a fleet which has lost its server does not come back all at once.
type redial struct {
	last time.Duration
	// welcomed is when the present link came up, if it did.
	welcomed time.Time
}

func (r *redial) after(err error) (wait time.Duration, refused bool) {
	least, most := firstRedial, link.MaxRedial
	switch status.Code(err) {
	case codes.Unauthenticated, codes.PermissionDenied, codes.AlreadyExists, codes.FailedPrecondition,
		codes.InvalidArgument, codes.ResourceExhausted, codes.Unimplemented:
		least, most, refused = firstRefused, maxRefused, true
	}
	if !refused && !r.welcomed.IsZero() && time.Since(r.welcomed) >= steady {
		r.last = 0
	}
	r.last, r.welcomed = min(max(2*r.last, least), most), time.Time{}
	return r.last/2 + rand.N(r.last/2), refused
}
