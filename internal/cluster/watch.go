package cluster

import (
	"encoding/json"
	"time"

	"github.com/mcsync/mcsync/internal/model/health"
)

// Subject is something to watch: the object that Ref names or, without a name,
// a namespace's pods by Label or by Selector.
//
// Subjects share one watch for each kind, which sees only objects that have
// [TrackingLabel]. A Selector, or Unlabelled, costs a watch of its own.
type Subject struct {
	Ref
	// Label is a value of TrackingLabel.
	Label      string
	Selector   string
	Unlabelled bool
}

// Sighting is the state of one subject. Its JSON is shared, and must not be changed.
type Sighting struct {
	// Subject is its index in the request.
	Subject int
	// Objects are by name. One that is absent may only have lost our label.
	Objects map[string]json.RawMessage
	// Expected is for judging the object that the subject names, if that is among Objects.
	Expected health.Expectation
	// Last is the last state of an object that has just left the watch.
	Last json.RawMessage
	// Fault is set while the subject cannot be watched. LastSeen is then when it last could be, or zero if it never
	// could.
	Fault    *Fault
	LastSeen time.Time
}
