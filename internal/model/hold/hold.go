// Package hold says which targets people have asked to be left as they are. A hold
// is for one application on some clusters, and a cordon for every application on one.
package hold

import (
	"fmt"
	"slices"
	"time"
)

const (
	// MaxReasonBytes bounds a reason.
	MaxReasonBytes = 200
	// MaxHolds bounds the holds of one application.
	MaxHolds = 100
)

// Terms are what holds and cordons have in common.
type Terms struct {
	// By is who has asked for it, and Since when.
	By     string    `json:",omitempty"`
	Reason string    `json:",omitempty"`
	Since  time.Time `json:",omitzero"`
	// Until is zero for one that lasts until it is lifted.
	Until time.Time `json:",omitzero"`
}

// InForce reports whether it has not run out.
func (t Terms) InForce(now time.Time) bool { return t.Until.IsZero() || now.Before(t.Until) }

// Outlasts reports whether it runs out later than other terms do.
func (t Terms) Outlasts(other Terms) bool {
	return !other.Until.IsZero() && (t.Until.IsZero() || t.Until.After(other.Until))
}

// describe gives a clause such as "held by ann until 2030-01-02 15:04 UTC: a disk is failing".
func (t Terms) describe(verb string) string {
	if t.By != "" {
		verb += " by " + t.By
	}
	if t.Until.IsZero() {
		verb += " until further notice"
	} else {
		verb += " until " + t.Until.UTC().Format("2006-01-02 15:04:05 MST")
	}
	if t.Reason != "" {
		return fmt.Sprintf("%s: %s", verb, t.Reason)
	}
	return verb
}

// Hold keeps some of an application's clusters on the revision that they have.
type Hold struct {
	// App is empty for all the application's apps.
	App string `json:",omitempty"`
	// Clusters are sorted.
	Clusters []string
	// HandsOff also stops repairs.
	HandsOff bool `json:",omitempty"`
	Terms
}

func (h Hold) String() string {
	if h.HandsOff {
		return h.describe("held, with no repairs,")
	}
	return h.describe("held")
}

// Cordon is a hold with no repairs, for every application on a cluster.
type Cordon struct {
	// Drained also takes the cluster out of every app's selection, so that they are removed from it. It does not run out.
	Drained bool `json:",omitempty"`
	Terms
}

func (c Cordon) String() string {
	if c.Drained {
		return c.describe("drained")
	}
	return c.describe("cordoned")
}

// Set is all that may hold the targets of one application.
type Set struct {
	Holds []Hold
	// Cordons are by cluster.
	Cordons map[string]Cordon
}

// Found is what holds one target. It is zero if nothing does.
type Found struct {
	// Message says by whom, until when and why.
	Message  string
	HandsOff bool
	// Until is when it runs out, or zero.
	Until time.Time
}

// Find returns what holds an app on a cluster. Of several, one that stops repairs comes first.
func (s Set) Find(app, cluster string, now time.Time) (found Found) {
	if c, ok := s.Cordons[cluster]; ok && c.InForce(now) {
		return Found{c.String(), true, c.Until}
	}
	for _, h := range s.Holds {
		_, listed := slices.BinarySearch(h.Clusters, cluster)
		if listed && (h.App == "" || h.App == app) && h.InForce(now) && !found.HandsOff {
			found = Found{h.String(), h.HandsOff, h.Until}
		}
	}
	return found
}
