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
//	items                              list the last run's resources, and their nodes
//	new                                forget everything
//
// A run goes in rounds. Each round lists the nodes that run together, and ends them all.
// As under the controller, a cluster is pruned only once its apply has succeeded. Removals are admitted at once.
func TestTranscripts(t *testing.T) {
	graphtest.Transcripts(t, func(t *testing.T) graphtest.Interpreter { return (&story{t: t}).interpret })
}

type story struct {
	t                         *testing.T
	want, have, inherit, done []string
	fail, slow                []string
	work                      []plantest.Work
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
	in := plantest.Request{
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
	if s.work, err = in.Compile(); err != nil {
		s.t.Fatal(err)
	}
}

// name is "CLUSTER ACTION [OBJECT]".
func nameOf(p *plan.Plan, id graph.ID) string {
	step := p.Steps[id]
	name := fmt.Sprint(p.Cluster, " ", step.Action)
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

// lane is one cluster's way through a run.
type lane struct {
	plan, next *plan.Plan
	scheduler  *graph.Scheduler
	failed     bool
	// actions have yet to be looked at. ending are the nodes of this round, and held the slow ones.
	actions      []graph.Action
	ending, held []graph.ID
}

func (l *lane) start(p *plan.Plan) {
	l.plan = p
	l.scheduler, l.actions = graph.NewScheduler(&p.Graph, graph.Policy{})
}

// take sorts a lane's started nodes into ending and held, and returns a line for each node that a failure has stopped.
func (s *story) take(l *lane) (lines []string) {
	for i := 0; i < len(l.actions); i++ {
		a := l.actions[i]
		switch name, action := nameOf(l.plan, a.Node), l.plan.Steps[a.Node].Action; {
		case a.Verb == graph.Start && action == plan.Admit:
			l.actions = append(l.actions, l.scheduler.Finish(time.Time{}, a.Node, graph.Outcome{})...)
		case a.Verb == graph.Start && slices.Contains(s.slow, name):
			l.held = append(l.held, a.Node)
		case a.Verb == graph.Start:
			l.ending = append(l.ending, a.Node)
		case a.Verb == graph.Skip && a.Cause == graph.None:
			s.t.Fatalf("%s was skipped, although nothing failed", name)
		case a.Verb == graph.Skip && action != plan.Vanish && action != plan.Establish && action != plan.Join:
			lines = append(lines, fmt.Sprintf("    %s is stopped by %s", name, nameOf(l.plan, a.Cause)))
		}
	}
	l.actions = nil
	if next := l.next; next != nil && l.scheduler.Done() && !l.failed {
		l.next = nil
		l.start(next)
		return s.take(l)
	}
	return lines
}

// end finishes a node, and returns its line.
func (s *story) end(l *lane, id graph.ID) string {
	line, step := nameOf(l.plan, id), l.plan.Steps[id]
	failed := slices.Contains(s.fail, line) || step.Action == plan.Reject
	if slices.Contains(s.slow, line) {
		line += " (at last)"
	}
	if step.Action == plan.Delete && step.Task.Namesake {
		line += ", unless its kind has no namespace"
	}
	if step.Action == plan.Apply && step.Task.Defined != nil {
		line += ", of a kind defined here"
	}
	if step.Action == plan.Apply && len(step.Task.Rivals) > 0 {
		line += ", unless it differs from that of " + step.Task.Rivals[0].Placement.App
	}
	if failed {
		line += " FAILS"
		l.failed = true
	}
	l.actions = append(l.actions, l.scheduler.Finish(time.Time{}, id, graph.Outcome{Failed: failed})...)
	return line
}

func (s *story) run() (lines []string) {
	var lanes []*lane
	for _, work := range s.work {
		l := &lane{next: work.Prune}
		l.start(work.Apply)
		lanes = append(lanes, l)
	}
	var ran []string
	for round := 1; slices.ContainsFunc(lanes, func(l *lane) bool { return len(l.actions)+len(l.held) > 0 }); round++ {
		for _, l := range lanes {
			lines = append(lines, s.take(l)...)
		}
		onlySlow := !slices.ContainsFunc(lanes, func(l *lane) bool { return len(l.ending) > 0 })
		label := fmt.Sprintf("%-4d", round)
		for _, l := range lanes {
			if onlySlow {
				l.ending, l.held = l.held, nil
			}
			for _, id := range slices.Sorted(slices.Values(l.ending)) {
				ran = append(ran, nameOf(l.plan, id))
				lines = append(lines, label+s.end(l, id))
				label = "    "
			}
			l.ending = nil
		}
	}
	for _, name := range slices.Concat(s.fail, s.slow) {
		if !slices.Contains(ran, name) {
			s.t.Fatalf("%q never ran", name)
		}
	}
	if slices.ContainsFunc(lanes, func(l *lane) bool { return !l.scheduler.Done() }) {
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
	for _, work := range s.work {
		for _, item := range work.Prune.Items {
			if item.Path.Resource == "" {
				continue
			}
			state := "unwanted"
			if item.Wanted {
				state = "wanted"
			}
			if !inTree[item.Path] {
				state += ", not in the tree"
			}
			nodes := slices.Concat(nodesOf(work.Apply, item), nodesOf(work.Prune, item))
			lines = append(lines, fmt.Sprintf("%s on %s: %s (%s): [%s]", item.Path.App, item.Path.Cluster, item.Path.Resource, state, strings.Join(nodes, ", ")))
		}
	}
	return lines
}

// nodesOf names those that an item's status depends on.
func nodesOf(p *plan.Plan, item plan.Item) (names []string) {
	for id, step := range p.Steps {
		if slices.Contains(step.Items, slices.Index(p.Items, item)) {
			names = append(names, strings.TrimPrefix(nameOf(p, graph.ID(id)), p.Cluster+" "))
		}
	}
	return names
}
