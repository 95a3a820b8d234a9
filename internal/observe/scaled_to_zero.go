package observe

import (
	"time"

	"github.com/mcsync/mcsync/internal/cluster"
)

// zeroRetry is the pause before a cluster is asked again about its autoscalers.
const zeroRetry = 5 * time.Second

// zeroing is what is known of who has scaled a workload to zero, which the workload itself does not say.
type zeroing uint8

const (
	zeroUnasked zeroing = iota
	zeroAsked
	zeroByAutoscaler
	zeroByHand
)

// zeroedByHand reports whether a person has scaled an object to zero. It is false until
// the cluster has answered, so that no repair wakes what an autoscaler has put to sleep.
func (s *watchedCluster) zeroedByHand(o *object) bool {
	if o.zeroing == zeroUnasked {
		o.zeroing = zeroAsked
		s.spawn(func() { s.askAboutZero(o) })
	}
	return o.zeroing == zeroByHand
}

// askAboutZero runs on a goroutine of its own, so it must not touch the observer's state.
func (s *watchedCluster) askAboutZero(o *object) {
	autoscaled := false
	conn, err := s.Clusters.Connect(s.access)
	if err == nil {
		autoscaled, err = cluster.MayScaleToZero(s.life, conn, o.ref)
	}
	conclude := func(z zeroing) {
		if o.zeroing == zeroAsked {
			o.zeroing = z
			o.touch()
		}
	}
	s.send(s.life, func() {
		switch {
		case err != nil:
			s.later(zeroRetry, func() { conclude(zeroUnasked) })
		case autoscaled:
			conclude(zeroByAutoscaler)
		default:
			conclude(zeroByHand)
		}
	})
}
