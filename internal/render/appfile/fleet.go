package appfile

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/text/spell"
)

const defaultRolloutTimeout = 15 * time.Minute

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
	case slices.ContainsFunc(a.DependsOn, func(d spec.Dependency) bool { return d.App == name.Value }):
		r.fail(name, fmt.Errorf("app %q is listed twice", name.Value))
	case len(a.DependsOn) < MaxApps: // of any more, some are unknown
		a.DependsOn, a.dependsAt = append(a.DependsOn, dependency), append(a.dependsAt, name)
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

func (r *reader) rollout(node *yaml.Node) *spec.Rollout {
	fields := r.mapping(node, aRollout)
	rollout := &spec.Rollout{
		Need:           plainSetting(fields, "need", parsePercent, 100),
		Timeout:        plainSetting(fields, "timeout", parseDuration, defaultRolloutTimeout),
		WaitForOffline: fields.choice("offline", "defer", "wait") == "wait",
		Rollback:       fields.choice("onFailure", "stop", "rollback") == "rollback",
	}
	// A count and a percentage compare only on a given fleet, so each must pass the last of its own sort.
	last := map[bool]int{}
	for _, step := range fields.optionalList("steps") {
		amount, err := parseAmount(step.Value)
		if err == nil && (amount.N <= last[amount.Percent] || last[true] == 100) {
			err = errors.New("steps are totals, so each must be greater than those before it")
		}
		r.fail(step, err)
		last[amount.Percent], rollout.Steps = amount.N, append(rollout.Steps, amount)
	}
	if last[true] != 100 {
		rollout.Steps = append(rollout.Steps, spec.Amount{N: 100, Percent: true})
	}
	return rollout
}

func parseAmount(text string) (amount spec.Amount, err error) {
	parse := parseCount
	if amount.Percent = strings.HasSuffix(text, "%"); amount.Percent {
		parse = parsePercent
	}
	if amount.N, err = parse(text); err != nil {
		return spec.Amount{}, errors.New("a rollout's step must be a count of clusters, or a percentage from 1% to 100%")
	}
	return amount, nil
}
