package hub

import (
	"time"

	"golang.org/x/time/rate"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// Each link costs writes to etcd, and each first message may be as large as any
// request. These bound both for one cluster, far above what an agent's pauses allow.
const (
	knockBurst, knockEvery = 30, time.Second
	maxKnocking            = 4
)

// attempts counts a cluster's attempts at a link.
type attempts struct {
	pace *rate.Limiter
	// knocking counts those whose hello has yet to be read.
	knocking int
}

func newAttempts() attempts {
	return attempts{pace: rate.NewLimiter(rate.Every(knockEvery), knockBurst)}
}

// knock lets an attempt go on to its hello, after which it must call done.
func (h *Hub) knock(cluster string) (done func(), _ error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	d := &h.peek(cluster).attempts
	if d.knocking >= maxKnocking || !d.pace.Allow() {
		return nil, status.Errorf(codes.Unavailable, "agents of cluster %s connect too often; run only one, or rotate the token", cluster)
	}
	d.knocking++
	return func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		d.knocking--
	}, nil
}
