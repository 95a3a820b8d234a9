package appfile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/text/spell"
)

func (r *reader) dependency(a *App, node *yaml.Node) {
	name, dependency := node, spec.Dependency{Ready: true}
	if node.Kind != yaml.ScalarNode {
		fields := r.mapping(node, aDependency)
		dependency.Ready = fields.choice("until", "Ready", "Applied") == "Ready"
		dependency.All = fields.choice("scope", "cluster", "all") == "all"
		name = fields.text("app")
	}
	if name == nil || !r.isText(name, "an entry of dependsOn") {
		return
	}
	dependency.App = name.Value
	switch {
	case strings.Contains(name.Value, "/"):
		r.need(a, name, dependency)
	case slices.ContainsFunc(a.DependsOn, func(d spec.Dependency) bool { return d.App == name.Value }):
		r.fail(name, fmt.Errorf("app %q is listed twice", name.Value))
	case len(a.DependsOn) < MaxApps: // of any more, some are unknown
		a.DependsOn, a.dependsAt = append(a.DependsOn, dependency), append(a.dependsAt, name)
	}
}

// need reads a dependency on an app of another application.
func (r *reader) need(a *App, name *yaml.Node, dependency spec.Dependency) {
	need := spec.Need{Ready: dependency.Ready, All: dependency.All}
	need.Application, need.App, _ = strings.Cut(name.Value, "/")
	switch err := cmp.Or(checkLabel("the application", need.Application), nameSet{}.addApp(need.App)); {
	case err != nil:
		r.fail(name, err)
	case slices.ContainsFunc(a.Needs, func(other spec.Need) bool { return other.AppName == need.AppName }):
		r.fail(name, fmt.Errorf("app %q is listed twice", name.Value))
	case len(a.Needs) == MaxApps:
		r.fail(name, fmt.Errorf("dependsOn has more than the limit of %d entries", MaxApps))
	default:
		a.Needs, a.needsAt = append(a.Needs, need), append(a.needsAt, r.place(name))
	}
}

func (r *reader) checkDependencies(apps []*App) {
	edges := map[string][]*yaml.Node{}
	for _, a := range apps {
		edges[a.Name] = a.dependsAt
	}
	r.checkGraph(edges, "app", "the apps depend on each other")
}

// checkGraph finds the edges that lead to an unknown name, or close a cycle.
func (r *reader) checkGraph(edges map[string][]*yaml.Node, what, cycle string) {
	names, done := slices.Sorted(maps.Keys(edges)), nameSet{}
	var visit func(trail []string)
	visit = func(trail []string) {
		name := trail[len(trail)-1]
		if done[name] {
			return
		}
		for _, edge := range edges[name] {
			if len(r.faults) >= maxFaults {
				return
			}
			if _, known := edges[edge.Value]; !known {
				r.fail(edge, errUnknown(what, edge.Value, names))
			} else if start := slices.Index(trail, edge.Value); start >= 0 {
				r.fail(edge, fmt.Errorf("%s: %s → %s", cycle, strings.Join(trail[start:], " → "), edge.Value))
			} else {
				visit(append(trail, edge.Value))
			}
		}
		done[name] = true
	}
	for _, name := range names {
		visit([]string{name})
	}
}

func errUnknown(what, name string, names []string) error {
	return fmt.Errorf("unknown %s %.64q%s", what, name, spell.Hint(name, names))
}
