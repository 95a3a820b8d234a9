package plan_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
	"github.com/mcsync/mcsync/internal/reconcile/graph/graphtest"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/reconcile/plan/plantest"
)

// TestTranscripts knows these commands:
//
//	want APP on CLUSTERS: RESOURCE…    add to the tree, in plantest's notation
//	have APP on CLUSTERS: RESOURCE…    add to the inventory
//	inherit APP on CLUSTERS: RESOURCE… the same, with the kinds' scopes unknown
//	done APP on CLUSTERS: RESOURCE…    applied before the run was interrupted
//	fail|slow CLUSTER ACTION [OBJECT]  in the next run, fail a node or end it only when nothing else can go on
//	install, uninstall [force]         compile, and run on the real scheduler
//	items                              list the last plan's resources, and their nodes
//	new                                forget everything
//
// A run goes in rounds. Each round lists the nodes that run together, and ends them all.
func TestTranscripts(t *testing.T) {
	graphtest.Transcripts(t, func(t *testing.T) graphtest.Interpreter { return (&story{t: t}).interpret })
}

type story struct {
	t                         *testing.T
	want, have, inherit, done []string
	fail, slow                []string
	plan                      *plan.Plan
}

func (s *story) interpret(command string, args []string) []string {
	lists := map[string]*[]string{"want": &s.want, "have": &s.have, "inherit": &s.inherit, "done": &s.done, "fail": &s.fail, "slow": &s.slow}
	switch list := lists[command]; {
	case list != nil:
		*list = append(*list, strings.Join(args, " "))
	case command == "new":
		*s = story{t: s.t}
	case command == "install", command == "uninstall":
		s.compile(command == "uninstall", slices.Contains(args, "force"))
		return s.run()
	case command == "items":
		return s.items()
	default:
		s.t.Fatalf("unknown command %q", command)
	}
	return nil
}

func (s *story) compile(uninstall, force bool) {
	in := plan.Input{
		Tree: plantest.Tree(s.want...), Inventory: plantest.Installed(plantest.Tree(s.have...)),
		Uninstall: uninstall, Force: force, Done: map[appcontext.Path]bool{},
	}
	for name, entries := range plan.Inherited(plantest.Tree(s.inherit...)) {
		in.Inventory[name] = append(in.Inventory[name], entries...)
	}
	for path := range plantest.Tree(s.done...).Resources() {
		in.Done[path] = true
	}
	var err error
	if s.plan, err = plan.Compile(in); err != nil {
		s.t.Fatal(err)
	}
}

// name is "CLUSTER ACTION [OBJECT]".
func (s *story) name(id graph.ID) string {
	step := s.plan.Steps[id]
	name := fmt.Sprint(s.plan.Branches[step.Branch].Cluster, " ", step.Action)
	switch t := step.Task; {
	case t == nil:
		return name
	case t.Err != nil:
		return name + " " + t.Placement.Resource
	case t.Ref.IsCRD():
		return name + " CRD/" + t.Placement.Defines
	case t.Ref.Namespace == "" || t.Ref.Namespace == "default":
		return name + " " + t.Ref.Kind + "/" + t.Ref.Name
	default:
		return name + " " + t.Ref.Kind + "/" + t.Ref.Namespace + "/" + t.Ref.Name
	}
}

func (s *story) run() (lines []string) {
	scheduler, actions := graph.NewScheduler(&s.plan.Graph, graph.Policy{})
	var held []graph.ID
	var met []string
	for round := 1; len(actions)+len(held) > 0; {
		var ending []graph.ID
		for _, a := range actions {
			switch name := s.name(a.Node); {
			case a.Verb == graph.Start && slices.Contains(s.slow, name):
				held, met = append(held, a.Node), append(met, name)
			case a.Verb == graph.Start:
				ending = append(ending, a.Node)
			case a.Verb == graph.Skip && a.Cause == graph.None:
				s.t.Fatalf("%s was skipped, although nothing failed", name)
			case a.Verb == graph.Skip && s.plan.Steps[a.Node].Action != plan.Vanish && s.plan.Steps[a.Node].Action != plan.Establish:
				lines = append(lines, fmt.Sprintf("    %s is stopped by %s", name, s.name(a.Cause)))
			}
		}
		suffix := ""
		if len(ending) == 0 {
			ending, held, suffix = held, nil, " (at last)"
		}
		slices.Sort(ending)
		actions = nil
		label := fmt.Sprintf("%-4d", round)
		for _, id := range ending {
			name, step := s.name(id), s.plan.Steps[id]
			failed := slices.Contains(s.fail, name) || step.Action == plan.Reject
			line := label + name + suffix
			if step.Action == plan.Delete && step.Task.Namesake {
				line += ", unless its kind has no namespace"
			}
			if step.Action == plan.Apply && step.Task.Defined != nil {
				line += ", of a kind defined here"
			}
			if failed {
				line, met = line+" FAILS", append(met, name)
			}
			lines, label = append(lines, line), "    "
			actions = append(actions, scheduler.Finish(time.Time{}, id, graph.Outcome{Failed: failed})...)
		}
		round++
	}
	for _, name := range slices.Concat(s.fail, s.slow) {
		if !slices.Contains(met, name) {
			s.t.Fatalf("%q never ran", name)
		}
	}
	if !scheduler.Done() {
		s.t.Fatal("the run is stuck")
	}
	s.fail, s.slow = nil, nil
	if len(lines) == 0 {
		return []string{"nothing to do"}
	}
	return lines
}

func (s *story) items() (lines []string) {
	inTree := map[appcontext.Path]bool{}
	for path := range plantest.Tree(s.want...).Resources() {
		inTree[path] = true
	}
	for i, item := range s.plan.Items {
		var nodes []string
		for id, step := range s.plan.Steps {
			if step.Task != nil && slices.Contains(step.Task.Items, i) {
				_, name, _ := strings.Cut(s.name(graph.ID(id)), " ")
				nodes = append(nodes, name)
			}
		}
		state := "unwanted"
		if item.Wanted {
			state = "wanted"
		}
		if !inTree[item.Path] {
			state += ", not in the tree"
		}
		lines = append(lines, fmt.Sprintf("%s on %s: %s (%s): [%s]", item.Path.App, item.Path.Cluster, item.Path.Resource, state, strings.Join(nodes, ", ")))
	}
	return lines
}
