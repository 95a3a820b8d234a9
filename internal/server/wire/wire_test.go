package wire_test

import (
	"encoding/json"
	"reflect"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/server/wire"
	v1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

func sent[M proto.Message](t *testing.T, m M) M {
	t.Helper()
	data, err := proto.Marshal(m)
	if err != nil {
		t.Fatal(err)
	}
	received := proto.CloneOf(m)
	if err := proto.Unmarshal(data, received); err != nil {
		t.Fatal(err)
	}
	return received
}

func TestEntriesSurviveTheWire(t *testing.T) {
	noon := time.Date(2026, 1, 2, 12, 0, 0, 7, time.UTC)
	resource := ac.Path{App: "web", Cluster: "east", Resource: "web+Deployment"}
	for name, entry := range map[string]ac.Entry{
		"not observed": {Path: resource, Status: ac.Status{State: ac.Failed, Reason: ac.ReasonInvalid, Message: "bad"}},
		"no times":     {Path: resource, Status: ac.Status{State: ac.Applied}, Observed: &ac.Observed{Health: ac.Ready, Progress: 1}},
		"drifted": {Path: resource, Status: ac.Status{State: ac.Applied, Drift: ac.Changed}, Observed: &ac.Observed{
			Health: ac.Degraded, Reason: "ImagePullBackOff", Message: "no image", Progress: 0.5, ChangeTime: noon, Drift: ac.Changed,
			Objects: []ac.ObjectStatus{
				{Object: "Deployment shop/web", Status: json.RawMessage(`{"n":9007199254740993}`)},
				{Object: "Widget shop/big", Truncated: true},
			},
		}},
		"rolled up": {
			Path:   ac.Path{App: "web"},
			Status: ac.Status{State: ac.Instantiated, Operation: ac.Read, Run: 3, Counts: &ac.Counts{Pending: 1, Retrying: 2, Applied: 3, Failed: 4, Deleted: 5}},
			Observed: &ac.Observed{
				Health: ac.Unknown, ChangeTime: noon, LastSeenTime: noon.Add(-time.Hour), Run: 2,
				Counts: &ac.HealthCounts{Ready: 1, Progressing: 2, Degraded: 3, Unknown: 4, Drifted: 5},
			},
		},
	} {
		if got := wire.ToEntry(sent(t, wire.FromEntry(entry))); !reflect.DeepEqual(got, entry) {
			t.Errorf("%s: got %+v with %+v, want %+v with %+v", name, got, got.Observed, entry, entry.Observed)
		}
	}
}

func TestEveryEnumValueHasItsWord(t *testing.T) {
	for n := range v1.Health_name {
		if h := v1.Health(n); wire.FromHealth(wire.ToHealth(h)) != h {
			t.Errorf("%v is lost", h)
		}
	}
	for n := range v1.State_name {
		if s := v1.State(n); wire.FromState(wire.ToState(s)) != s {
			t.Errorf("%v is lost", s)
		}
	}
	for n := range v1.Operation_name {
		if o := v1.Operation(n); wire.FromStatus(wire.ToStatus(&v1.Status{Operation: o})).GetOperation() != o {
			t.Errorf("%v is lost", o)
		}
	}
	for n := range v1.Drift_name {
		if d := v1.Drift(n); wire.FromObserved(wire.ToObserved(&v1.Observed{Drift: d})).GetDrift() != d {
			t.Errorf("%v is lost", d)
		}
	}
}

func TestKindRulesSurviveTheWire(t *testing.T) {
	rules := []ac.KindRule{
		{Group: "example.com", Kind: "Widget", Ready: "self.a", Degraded: "self.b", Message: "self.c"},
		{Kind: "Pod", SkipStatus: true},
	}
	if got := wire.ToKindRules(sent(t, &v1.ApplyRequest{Kinds: wire.FromKindRules(rules)}).GetKinds()); !reflect.DeepEqual(got, rules) {
		t.Errorf("got %+v, want %+v", got, rules)
	}
}

func TestAStatusThatIsNotUTF8CanStillBeSent(t *testing.T) {
	o := &ac.Observed{Objects: []ac.ObjectStatus{{Status: json.RawMessage("\"\xff\"")}}}
	if got := sent(t, wire.FromObserved(o)).GetObjects()[0].GetStatusJson(); got != "\"\uFFFD\"" {
		t.Errorf("got %q", got)
	}
}
