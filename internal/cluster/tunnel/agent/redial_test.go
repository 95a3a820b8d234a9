package agent

import (
	"io"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

func TestNoEndOfALinkMakesATightLoop(t *testing.T) {
	for _, c := range []struct {
		code        codes.Code
		first, last time.Duration
	}{
		{codes.Unavailable, 250 * time.Millisecond, 10 * time.Second},
		{codes.Unauthenticated, 4 * time.Second, time.Minute},
		{codes.AlreadyExists, 4 * time.Second, time.Minute},
		{codes.FailedPrecondition, 4 * time.Second, time.Minute},
		{codes.InvalidArgument, 4 * time.Second, time.Minute},
		{codes.ResourceExhausted, 4 * time.Second, time.Minute},
		{codes.Unimplemented, 4 * time.Second, time.Minute},
	} {
		var pauses redial
		different := map[time.Duration]bool{}
		for i := range 30 {
			// A link that ends as soon as it is up counts for nothing.
			pauses.welcomed = time.Now().Add(time.Hour)
			wait, _ := pauses.after(status.Error(c.code, ""))
			if most := min(c.first<<i, c.last); wait < most/2 || wait > most {
				t.Errorf("%s: pause %d is %v, want up to %v", c.code, i, wait, most)
			}
			different[wait] = true
		}
		if len(different) < 25 {
			t.Errorf("%s: the pauses have no jitter: %v", c.code, different)
		}
	}
}

func TestOnlyALinkThatLastedAndWasNotRefusedStartsThePausesAnew(t *testing.T) {
	for err, anew := range map[error]bool{io.EOF: true, status.Error(codes.ResourceExhausted, ""): false} {
		pauses := redial{last: time.Minute, welcomed: time.Now().Add(-time.Hour)}
		if wait, _ := pauses.after(err); (wait <= firstRedial) != anew {
			t.Errorf("after %v the pause is %v", err, wait)
		}
	}
}
