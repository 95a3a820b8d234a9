package view

import (
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
)

// place puts web on a cluster, with two resources that are pending for its reason.
func (s *Snapshot) place(cluster string, state ac.State, reason ac.Reason) {
	s.Put(ac.Entry{Path: ac.Path{App: "web", Cluster: cluster}, Status: ac.Status{State: state, Reason: reason, Message: "web on " + cluster + ": why"}})
	for _, name := range []string{"a+ConfigMap", "b+ConfigMap"} {
		s.Put(ac.Entry{Path: ac.Path{App: "web", Cluster: cluster, Resource: name}, Status: ac.Status{State: ac.Pending, Reason: reason, Message: "why"}})
	}
}

func TestARolloutsWaitsAreListedOnceForEachApp(t *testing.T) {
	var s Snapshot
	s.place("c1", ac.Failed, ac.ReasonRolloutStopped)
	s.place("c2", ac.Failed, ac.ReasonRolloutStopped)
	s.place("c3", ac.Instantiating, ac.ReasonPaused)
	s.place("c4", ac.Instantiating, ac.ReasonRollout)
	const want = "Not reached:\n  web on c1, c2: why\nWaiting:\n  web on c3: Paused: why\n  web on c4: Rollout: why\n"
	if got := (Style{}).Exceptions(&s, "status"); got != want {
		t.Errorf("got:\n%s", got)
	}
	if got := len(s.problems()); got != 3 {
		t.Errorf("got %d problems", got)
	}
}

func TestAFailureDoesNotHideThatOnlyOfflineClustersAreLeft(t *testing.T) {
	s := Snapshot{Context: Context{Status: ac.Status{State: ac.Instantiating, Reason: ac.ReasonNotReady}}}
	s.place("c1", ac.Failed, ac.ReasonNotReady)
	s.place("c2", ac.Instantiating, ac.ReasonDeferred)
	s.place("c3", ac.Instantiating, ac.ReasonRollout)
	if s.OnlyParked() {
		t.Error("c3 is still to have its turn")
	}
	s.place("c3", ac.Instantiated, "")
	if names, _ := s.ClustersWith(ac.ReasonDeferred); !s.OnlyParked() || names != "c2" {
		t.Errorf("got %v and %q", s.OnlyParked(), names)
	}
}
