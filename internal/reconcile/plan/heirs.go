package plan

import (
	"fmt"
	"slices"

	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
)

// unidentified returns the stages that may turn out to be a leaving app's installation under
// new names: those that are new, and whose clusters have not been compared with the others yet.
func (c *compiler) unidentified(leaving *app) (stages []*stage) {
	for _, a := range c.apps {
		for _, s := range a.stages {
			related := a == leaving || slices.Contains(s.place.MayContinue, leaving.Name)
			if related && c.isUnidentified(s) {
				stages = append(stages, s)
			}
		}
	}
	return stages
}

func (c *compiler) isUnidentified(s *stage) bool {
	return (s.mode == renders || s.mode == refused) && !state.Present(s.snapshot, c.in.Executions[s.path])
}

// heirs is what an app's removals wait for.
type heirs struct {
	stages []*stage
	// known succeeds when none of them can be an heir. It never does in this pass: one that answers has the plan made anew.
	known graph.ID
}

// awaitHeirs returns when a stage's removal may begin.
func (b builder) awaitHeirs(s *stage, gate graph.ID) graph.ID {
	if s.heirs == nil {
		if s.heirs = (&heirs{stages: b.unidentified(s.app)}); len(s.heirs.stages) > 0 {
			s.heirs.known = b.join()
		}
	}
	if len(s.heirs.stages) == 0 {
		return gate
	}
	first := s.heirs.stages[0].path
	awaits := fmt.Sprintf("waiting until %s is rendered for %s, since that may be this installation under a new name", first.App, first.Cluster)
	return b.join(gate, b.addStep(Step{Items: []int{b.own(s)}, Terms: &Terms{Path: s.path, Awaits: awaits}}, s.heirs.known))
}

// connectHeirs follows once all stages have their nodes.
func (c *compiler) connectHeirs() {
	for _, a := range c.apps {
		for i := 0; a.heirs != nil && i < len(a.heirs.stages); i++ {
			s := a.heirs.stages[i]
			c.on(s.path.Cluster).outcome(s)
			c.Graph.Connect(s.done, a.heirs.known, graph.OnSuccess)
		}
	}
}
