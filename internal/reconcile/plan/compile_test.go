package plan_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/reconcile/plan/plantest"
)

// compile returns all the plans of a request.
func compile(t *testing.T, request plantest.Request) (plans []*plan.Plan) {
	t.Helper()
	all, err := request.Compile()
	if err != nil {
		t.Fatal(err)
	}
	for _, work := range all {
		plans = append(plans, work.Apply, work.Prune)
	}
	return plans
}

func size(plans []*plan.Plan) (nodes, edges int) {
	for _, p := range plans {
		nodes += p.Graph.Len()
		edges += p.Graph.Edges()
	}
	return nodes, edges
}

// wide has every group that must wait for another, each of n objects, and n more apps.
func wide(name string, n int) (lines []string, objects int) {
	formats := []string{
		"Namespace/%[1]s%[2]d", "CRD/K%[1]s%[2]d", "ConfigMap/%[1]s0/a%[2]d", "garbage/%[1]s%[2]d",
		"Service/%[1]s%[2]d/a", "K%[1]s0/%[1]s0/a%[2]d",
	}
	var words []string
	for _, format := range formats {
		for i := range n {
			words = append(words, fmt.Sprintf(format, name, i))
		}
	}
	lines = []string{name + " on c1: " + strings.Join(words, " ")}
	for i := range n {
		lines = append(lines, fmt.Sprintf("%[1]s%[2]d on c1: Secret/%[1]s0/a%[2]d", name, i))
	}
	return lines, len(words) + n
}

func TestSizeIsLinear(t *testing.T) {
	for _, n := range []int{10, 100} {
		before, objects := wide("old", n)
		after, _ := wide("new", n)
		old, inventory := plantest.Tree(before...), plantest.Installed(plantest.Tree(before...))
		for name, c := range map[string]struct {
			in      plantest.Request
			objects int
		}{
			"install":   {plantest.Request{Tree: old}, objects},
			"update":    {plantest.Request{Tree: plantest.Tree(after...), Inventory: inventory}, 2 * objects},
			"uninstall": {plantest.Request{Tree: old, Inventory: inventory, Uninstall: true}, objects},
			"force":     {plantest.Request{Tree: old, Inventory: inventory, Uninstall: true, Force: true}, objects},
		} {
			nodes, edges := size(compile(t, c.in))
			if nodes < c.objects || nodes > 3*c.objects || edges > 6*c.objects {
				t.Errorf("%s of %d objects has %d nodes and %d edges", name, c.objects, nodes, edges)
			}
		}
	}
}

// An inventory comes out of a map, and entries of different revisions can hold the same place.
func TestInventoryOrderDoesNotMatter(t *testing.T) {
	inventory := plantest.Installed(plantest.Tree("web on c1: main=Service/a"))
	for _, object := range []string{"Service/b", "Service/shop/a", "ConfigMap/a"} {
		inventory["c1"] = append(inventory["c1"], plantest.Installed(plantest.Tree("web on c1: main=" + object))["c1"]...)
	}
	deletes := func() (names []string) {
		prune := compile(t, plantest.Request{Tree: plantest.Tree(), Inventory: inventory})[1]
		for _, step := range prune.Steps {
			if step.Action == plan.Delete {
				names = append(names, step.Task.Ref.String())
			}
		}
		return names
	}
	first := deletes()
	slices.Reverse(inventory["c1"])
	if second := deletes(); len(first) != 4 || !slices.Equal(first, second) {
		t.Errorf("the same inventory gave %q and %q", first, second)
	}
}
