package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
)

// Check refuses, with an [appcontext.MalformedError], a tree whose dependencies are unknown or go round.
func Check(tree *appcontext.Tree) error {
	malformed := func(path appcontext.Path, err error) error {
		return &appcontext.MalformedError{Key: path.Key(tree.ID), Err: err}
	}
	names, needs := make([]string, len(tree.Apps)), map[string][]string{}
	for i, app := range tree.Apps {
		names[i] = app.Name
		for _, d := range app.DependsOn {
			if !strings.EqualFold(d.Until, untilReady) && !strings.EqualFold(d.Until, untilDeployed) {
				return malformed(appcontext.Path{App: app.Name}, fmt.Errorf("it waits for %s to be %q, which is neither %s nor %s", d.App, d.Until, untilReady, untilDeployed))
			}
			needs[app.Name] = append(needs[app.Name], d.App)
		}
		for _, c := range app.Clusters {
			if _, err := inWaitOrder(c.Resources); err != nil {
				return malformed(appcontext.Path{App: app.Name, Cluster: c.Name}, err)
			}
		}
	}
	if _, err := inOrder(names, needs); err != nil {
		return malformed(appcontext.Path{}, err)
	}
	return nil
}

// inWaitOrder moves each resource that another waits on ahead of that one. With
// an error it returns them as they are.
func inWaitOrder(resources []appcontext.Resource) ([]appcontext.Resource, error) {
	if !slices.ContainsFunc(resources, func(r appcontext.Resource) bool { return r.WaitOn != "" }) {
		return resources, nil
	}
	names, needs := make([]string, len(resources)), map[string][]string{}
	for i, r := range resources {
		if names[i] = r.Name; r.WaitOn != "" {
			needs[r.Name] = []string{r.WaitOn}
		}
	}
	order, err := inOrder(names, needs)
	if err != nil {
		return resources, err
	}
	sorted := make([]appcontext.Resource, len(order))
	for i, from := range order {
		sorted[i] = resources[from]
	}
	return sorted, nil
}

// inOrder returns the indexes of names, each after those that it needs and otherwise as listed.
func inOrder(names []string, needs map[string][]string) ([]int, error) {
	index, placed := make(map[string]int, len(names)), map[string]bool{}
	for i, name := range names {
		index[name] = i
	}
	var order []int
	var trail []string
	var visit func(name string) error
	visit = func(name string) error {
		if done, seen := placed[name]; done {
			return nil
		} else if seen {
			return fmt.Errorf("dependency cycle: %s", strings.Join(append(trail[slices.Index(trail, name):], name), " → "))
		}
		placed[name], trail = false, append(trail, name)
		for _, other := range needs[name] {
			if _, known := index[other]; !known {
				return fmt.Errorf("%s waits for %s, which is not listed", name, other)
			}
			if err := visit(other); err != nil {
				return err
			}
		}
		placed[name], trail, order = true, trail[:len(trail)-1], append(order, index[name])
		return nil
	}
	for _, name := range names {
		if err := visit(name); err != nil {
			return nil, err
		}
	}
	return order, nil
}
