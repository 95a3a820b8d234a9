package telemetry

import "github.com/prometheus/client_golang/prometheus"

// Notices measures their delivery. Only the server that delivers them has values.
type Notices struct {
	group
	// Pending is by receiver, and Ended by receiver and outcome.
	Pending *prometheus.GaugeVec
	Ended   *prometheus.CounterVec
}

// NewNotices returns meters that are not registered.
func NewNotices() *Notices {
	n := &Notices{
		Pending: prometheus.NewGaugeVec(prometheus.GaugeOpts{Name: "mcsync_notices_pending", Help: "Notices that a receiver has yet to take."}, []string{"receiver"}),
		Ended: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "mcsync_notices_total", Help: "Notices that a receiver has taken or rejected, or that were dropped from its queue.",
		}, []string{"receiver", "outcome"}),
	}
	n.group = group{n.Pending, n.Ended}
	return n
}
