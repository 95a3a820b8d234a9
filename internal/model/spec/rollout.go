package spec

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/labels"
)

// Rollout lets a change reach an app's clusters in stages and steps.
type Rollout struct {
	// Steps are totals. The last one stands for all clusters.
	Steps []Amount
	// Need is the percentage of the clusters so far that must be Ready.
	Need int
	// WaitForOffline lets an unreachable cluster hold its step up, and not be deferred.
	WaitForOffline bool `json:",omitempty"`
	// Timeout bounds each wait on a cluster that has no bound of its own.
	Timeout time.Duration
	// Rollback returns to the last good revision after a failure. Otherwise the rollout only stops.
	Rollback bool `json:",omitempty"`
	// Stages are those that the app file lists. See [Rollout.Stage] for the one that follows them.
	Stages []Stage `json:",omitempty"`
	// Shared is set if it stands at the top of the app file. The apps that have it move together.
	Shared bool `json:",omitempty"`
}

// AllApps stands in for an app's name in the records of a shared rollout.
const AllApps = "*"

// RolloutName is the name that the records of the app's rollout go by.
func (a App) RolloutName() string {
	if a.Rollout != nil && a.Rollout.Shared {
		return AllApps
	}
	return a.Name
}

// Staged reports whether the app has a rollout with stages.
func (a App) Staged() bool { return a.Rollout != nil && a.Rollout.Stages != nil }

// Amount is a count, or a percentage.
type Amount struct {
	N       int
	Percent bool `json:",omitempty"`
}

// Of rounds up, and never exceeds total.
func (a Amount) Of(total int) int {
	if a.Percent {
		return min(total, (a.N*total+99)/100)
	}
	return min(total, a.N)
}

func (a Amount) String() string {
	if a.Percent {
		return fmt.Sprintf("%d%%", a.N)
	}
	return fmt.Sprint(a.N)
}

// Stage is some of a rollout's clusters, and what must hold before the next ones get their turn.
type Stage struct {
	Name string
	// Clusters and Selector pick its clusters, from those that no earlier stage has.
	Clusters []string `json:",omitempty"`
	Selector string   `json:",omitempty"`
	// By is a label. The clusters of each of its values go through the stage by themselves.
	By string `json:",omitempty"`
	// Steps and Need are as in [Rollout], and count the clusters of one [Group].
	Steps []Amount
	Need  int
	// Approval is asked for before the stage begins. Soak and then Checks follow its last step.
	Approval bool          `json:",omitempty"`
	Soak     time.Duration `json:",omitempty"`
	Checks   []Check       `json:",omitempty"`
}

// Check is a query or a Job that each of a stage's clusters must pass. The app file has the rest, which is rendered when it is due.
type Check struct {
	Name string
	// Prometheus names one of the server's endpoints. It is empty for a Job.
	Prometheus string `json:",omitempty"`
}

// Rest names the stage of the clusters that no listed stage picks.
const Rest = "rest"

// Stage returns one by its index. The listed ones are followed by [Rest], which is the only one of a rollout that lists none.
func (r *Rollout) Stage(index int) Stage {
	if index < len(r.Stages) {
		return r.Stages[index]
	}
	return Stage{Name: Rest, Steps: r.Steps, Need: r.Need}
}

// Unlabelled is the [GroupID.Value] of the clusters that lack a stage's By label. It sorts after every label's value.
const Unlabelled = "~"

// GroupID tells a group from the others of its rollout, whichever clusters come and go.
type GroupID struct {
	// Stage is its stage's index, and Value that of the stage's By label.
	Stage int    `json:",omitempty"`
	Value string `json:",omitempty"`
}

// Compare orders groups as they get their turns.
func (id GroupID) Compare(other GroupID) int {
	return cmp.Or(cmp.Compare(id.Stage, other.Stage), cmp.Compare(id.Value, other.Value))
}

// Title names a group for people, as in "stores (region=eu)".
func (r *Rollout) Title(id GroupID) string {
	switch stage := r.Stage(id.Stage); {
	case stage.By == "":
		return stage.Name
	case id.Value == Unlabelled:
		return fmt.Sprintf("%s (no %s)", stage.Name, stage.By)
	default:
		return fmt.Sprintf("%s (%s=%s)", stage.Name, stage.By, id.Value)
	}
}

// Group is the clusters that go through a stage together: all of them or, with By, those of one value.
type Group struct {
	GroupID
	Clusters []string
}

// Groups sorts clusters into the rollout's groups, and returns those in order. Each listed stage has at least one, even if that is empty.
// Within a group, the clusters that its stage names come first, and the others stay in the order given.
func (r *Rollout) Groups(clusters []string, fleet Fleet) []Group {
	left, groups := slices.Clone(clusters), []Group(nil)
	for i, stage := range r.Stages {
		picked := App{Clusters: stage.Clusters, Selector: stage.Selector}.among(left, fleet)
		taken := setOf(picked)
		left = slices.DeleteFunc(left, func(name string) bool { return taken[name] })

		byValue := map[string][]string{}
		for _, name := range picked {
			value, labelled := fleet.Labels[name][stage.By]
			if stage.By != "" && !labelled {
				value = Unlabelled
			}
			byValue[value] = append(byValue[value], name)
		}
		if len(picked) == 0 {
			byValue[""] = nil
		}
		for _, value := range slices.Sorted(maps.Keys(byValue)) {
			groups = append(groups, Group{GroupID{i, value}, byValue[value]})
		}
	}
	if len(left) > 0 || len(r.Stages) == 0 {
		groups = append(groups, Group{GroupID{Stage: len(r.Stages)}, left})
	}
	return groups
}

// among returns those of some clusters that the app names, in its order, and then those that match, in theirs.
func (a App) among(clusters []string, fleet Fleet) []string {
	given, named := setOf(clusters), setOf(a.Clusters)
	picked := slices.DeleteFunc(slices.Clone(a.Clusters), func(name string) bool { return !given[name] })
	selector, err := labels.Parse(a.Selector)
	for i := 0; a.Selector != "" && err == nil && i < len(clusters); i++ {
		if name := clusters[i]; !named[name] && selector.Matches(labels.Set(fleet.Labels[name])) {
			picked = append(picked, name)
		}
	}
	return picked
}

func setOf(names []string) map[string]bool {
	set := make(map[string]bool, len(names))
	for _, name := range names {
		set[name] = true
	}
	return set
}

// NamedRollout is a rollout with the apps that have it.
type NamedRollout struct {
	*Rollout
	// Name is as [App.RolloutName] gives it.
	Name string
	Apps []App
}

// Rollouts returns those of some apps, each once, in the order of the apps.
func Rollouts(apps []App) (all []NamedRollout) {
	for _, a := range apps {
		if a.Rollout == nil {
			continue
		}
		i := slices.IndexFunc(all, func(r NamedRollout) bool { return r.Name == a.RolloutName() })
		if i < 0 {
			i, all = len(all), append(all, NamedRollout{Rollout: a.Rollout, Name: a.RolloutName()})
		}
		all[i].Apps = append(all[i].Apps, a)
	}
	return all
}

// Subject is what to call it in a sentence.
func (r NamedRollout) Subject() string {
	if r.Shared {
		return "the rollout"
	}
	return "the rollout of " + r.Name
}

// Clusters returns those on which any of its apps is placed, in the order of their turns within a group. placed reports whether an app is.
//
// Those that the apps name come first, and then the others by name. But a cluster with an app that depends on another
// cluster's goes after those that have none, or it would use up a step with waiting for a cluster that has no turn yet.
func (r NamedRollout) Clusters(all []string, placed func(app, cluster string) bool) []string {
	listed, rank := map[string]int{}, map[string]int{}
	for _, a := range r.Apps {
		for _, name := range a.Clusters {
			listed[name] = cmp.Or(listed[name], math.MinInt+len(listed))
		}
	}
	depths := r.depths()
	clusters := slices.DeleteFunc(slices.Clone(all), func(name string) (absent bool) {
		absent = true
		for _, a := range r.Apps {
			if !placed(a.Name, name) {
				continue
			}
			if absent = false; slices.ContainsFunc(a.DependsOn, func(d Dependency) bool { return d.All || !placed(d.App, name) }) {
				rank[name] = max(rank[name], depths[a.Name])
			}
		}
		return absent
	})
	slices.SortFunc(clusters, func(a, b string) int {
		return cmp.Or(cmp.Compare(rank[a], rank[b]), cmp.Compare(listed[a], listed[b]), cmp.Compare(a, b))
	})
	return clusters
}

// depths gives each app the length of its longest chain of dependencies among the rollout's own apps.
func (r NamedRollout) depths() map[string]int {
	byName, depths := map[string]App{}, map[string]int{}
	for _, a := range r.Apps {
		byName[a.Name] = a
	}
	var depth func(App) int
	depth = func(a App) int {
		if _, known := depths[a.Name]; !known {
			depths[a.Name] = 0
			for _, d := range a.DependsOn {
				if other, own := byName[d.App]; own {
					depths[a.Name] = max(depths[a.Name], depth(other)+1)
				}
			}
		}
		return depths[a.Name]
	}
	for _, a := range r.Apps {
		depth(a)
	}
	return depths
}

// Arrange returns its groups, for the clusters that its apps select.
func (r NamedRollout) Arrange(fleet Fleet) []Group {
	selected, all := map[string]map[string]bool{}, map[string]bool{}
	for _, a := range r.Apps {
		selected[a.Name] = setOf(a.Select(fleet))
		maps.Copy(all, selected[a.Name])
	}
	return r.Groups(r.Clusters(slices.Collect(maps.Keys(all)), func(app, cluster string) bool { return selected[app][cluster] }), fleet)
}
