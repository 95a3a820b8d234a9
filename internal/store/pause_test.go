package store

import (
	"maps"
	"testing"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

func TestARevisionBeginsWithThePausesOfItsRolloutsAndNoPromotion(t *testing.T) {
	paused, rollout := state.Steering{Paused: true, Position: state.Position{Step: 2}}, &spec.Rollout{}
	before := map[string]state.Steering{"kept": paused, "plain": paused, "gone": paused, "old": paused, "promoted": {Position: paused.Position}}
	next := &spec.Revision{
		Apps: []spec.App{
			{Name: "kept", Rollout: rollout},
			{Name: "plain"},
			{Name: "promoted", Rollout: rollout},
			{Name: "added", Rollout: rollout},
			{Name: "renamed", Rollout: rollout},
			{Name: "unsure", Rollout: rollout},
		},
		Targets: map[appcontext.Path]spec.Target{
			{App: "added", Cluster: "c1"}:   {},
			{App: "renamed", Cluster: "c1"}: {From: appcontext.Path{App: "old", Cluster: "c1"}},
			{App: "unsure", Cluster: "c1"}:  {MayContinue: []string{"gone"}},
		},
	}
	want := map[string]state.Steering{"kept": {Paused: true}, "renamed": {Paused: true}, "unsure": {Paused: true}}
	if got := carryPauses(before, next, state.Rollback{}); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
