package identity

// Verdict is what a lineage may do with the cluster that answers to a name.
type Verdict uint8

const (
	// Same is the cluster that has the lineage's objects, or a first one.
	Same Verdict = iota
	// Refused is another cluster, to which nothing may be sent.
	Refused
	// Moved is another cluster, which has been accepted. It gets a first install.
	Moved
	// AskWitnesses leaves it to the lineage's objects: the cluster is the same if it has one of them.
	AskWitnesses
)

// Evidence is what is known when a cluster has answered.
type Evidence struct {
	Live ID
	Pin  Pin
	// Holds is set if the lineage has objects under the name, and Recorded is the cluster that they were sent to.
	Holds    bool
	Recorded ID
	// Rerouted is set if that is unknown, and the name's kubeconfig now leads to another address.
	Rerouted bool
	// Confirmed is set if Recorded has answered during this very request, and Acceptance is the pin's from when it last did.
	Confirmed  bool
	Acceptance int64
	// Uninstalling is set if the request deletes the objects, so that they are no witnesses once it has begun.
	Uninstalling bool
	// Orchestrated lineages go by their orchestrator's calls, and not by the pin.
	Orchestrated bool
	// Unasked is set for work that nobody has just asked for, such as a repair.
	Unasked bool
	// Unwitnessed is set once the witnesses have been asked, and the cluster has none of them.
	Unwitnessed bool
}

// Judge is pure.
func (e Evidence) Judge() Verdict {
	// An acceptance serves once. Otherwise that of an unknown ID would fit every later cluster.
	accepted := e.Pin.Accepted != 0 && e.Pin.Accepted != e.Acceptance && e.Pin.ID == e.Live
	switch {
	case !e.Orchestrated && e.Pin.ID.Differs(e.Live):
		return Refused
	case !e.Holds, e.Live != Unknown && e.Live == e.Recorded, e.Live == Unknown && e.Confirmed && e.Uninstalling:
		return Same
	case e.Recorded == Unknown && !accepted && !e.Rerouted:
		// Objects that are missing may just have been deleted, so they alone show nothing.
		return Same
	case !e.Recorded.Differs(e.Live) && !e.Unwitnessed:
		return AskWitnesses
	case !e.Unasked && (accepted || e.Orchestrated && !e.Confirmed):
		return Moved
	default:
		return Refused
	}
}
