package appfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/mcsync/mcsync/internal/model/external"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/text/spell"
)

const defaultRolloutTimeout = 15 * time.Minute

// stage has what a [spec.Stage] leaves to the app file.
type stage struct {
	Checks []*check
	at     place
}

func (r *reader) rollout(node *yaml.Node) (*spec.Rollout, []*stage) {
	fields := r.mapping(node, aRollout)
	rollout := &spec.Rollout{
		Steps:          r.rolloutSteps(fields),
		Need:           plainSetting(fields, "need", parsePercent, 100),
		Timeout:        plainSetting(fields, "timeout", parseDuration, defaultRolloutTimeout),
		WaitForOffline: fields.choice("offline", "defer", "wait") == "wait",
		Rollback:       fields.choice("onFailure", "stop", "rollback") == "rollback",
	}
	var stages []*stage
	names := nameSet{}
	for _, node := range fields.optionalList("stages") {
		if len(stages) == MaxStages {
			r.fail(node, fmt.Errorf("stages has more than the limit of %d entries", MaxStages))
			break
		}
		if n := len(stages); n > 0 && rollout.Stages[n-1].Selector == AllClusters {
			r.fail(node, fmt.Errorf("no cluster is left for this stage, since stage %s takes all; give that one clusters or a clusterSelector", rollout.Stages[n-1].Name))
		}
		declared, source := r.stage(node, rollout, names)
		rollout.Stages, stages = append(rollout.Stages, declared), append(stages, source)
	}
	return rollout, stages
}

func (r *reader) rolloutSteps(fields mapping) (steps []spec.Amount) {
	// A count and a percentage compare only on a given fleet, so each must pass the last of its own sort.
	last := map[bool]int{}
	for _, step := range fields.optionalList("steps") {
		amount, err := parseAmount(step.Value)
		if err == nil && (amount.N <= last[amount.Percent] || last[true] == 100) {
			err = errors.New("steps are totals, so each must be greater than those before it")
		}
		r.fail(step, err)
		last[amount.Percent], steps = amount.N, append(steps, amount)
	}
	if last[true] != 100 {
		steps = append(steps, spec.Amount{N: 100, Percent: true})
	}
	return steps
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

// stage takes the rollout's steps and need, unless it has its own.
func (r *reader) stage(node *yaml.Node, rollout *spec.Rollout, names nameSet) (spec.Stage, *stage) {
	fields, source := r.mapping(node, aStage), &stage{at: r.place(node)}
	placed := r.placement(fields)
	s := spec.Stage{
		Name: r.uniqueName(fields, "stage", names), Clusters: placed.Clusters, Selector: placed.Selector, Steps: rollout.Steps,
		Need: plainSetting(fields, "need", parsePercent, rollout.Need), Soak: plainSetting(fields, "soak", parseDuration, 0),
		Approval: fields.boolean("approval", false),
	}
	if s.Name == spec.Rest {
		r.fail(fields.fields["name"], fmt.Errorf("the stage name %q is reserved for the clusters that no stage picks", spec.Rest))
	}
	if fields.fields != nil && !fields.has("clusters") && !fields.has("clusterSelector") {
		s.Selector = AllClusters
	}
	if fields.has("steps") {
		s.Steps = r.rolloutSteps(fields)
	}
	if by := fields.optionalText("by"); by != nil {
		if s.By = by.Value; len(validation.IsQualifiedName(s.By)) > 0 {
			r.fail(by, fmt.Errorf("by must be a label's key, such as region, and %.80q is none", s.By))
		}
	}
	checks := nameSet{}
	for _, node := range fields.optionalList("checks") {
		if len(s.Checks) == MaxChecks {
			r.fail(node, fmt.Errorf("checks has more than the limit of %d entries", MaxChecks))
			break
		}
		c := r.check(node, checks)
		s.Checks, source.Checks = append(s.Checks, c.Check), append(source.Checks, c)
	}
	return s, source
}

// uniqueName reads the name of a stage or of a check.
func (r *reader) uniqueName(fields mapping, what string, taken nameSet) string {
	name := fields.text("name")
	if name == nil {
		return ""
	}
	r.fail(name, cmp.Or(checkLabel(what+" name", name.Value), taken.add(what, name.Value)))
	return name.Value
}

// Rollouts returns those of the apps, each once.
func (d *Definition) Rollouts() []spec.NamedRollout { return spec.Rollouts(d.Specs()) }

// App returns nil for a name that no app has.
func (d *Definition) App(name string) *App {
	if i := slices.IndexFunc(d.Apps, func(a *App) bool { return a.Name == name }); i >= 0 {
		return d.Apps[i]
	}
	return nil
}

// CheckStages refuses stages that cannot be passed on a fleet, or on a server with these Prometheus endpoints.
func (d *Definition) CheckStages(fleet spec.Fleet, values *external.Values, endpoints []string) error {
	var errs []error
	for _, rollout := range d.Rollouts() {
		groups, sources := rollout.Arrange(fleet), d.App(rollout.Apps[0].Name).stages
		for i, source := range sources {
			own := slices.DeleteFunc(slices.Clone(groups), func(g spec.Group) bool { return g.Stage != i })
			errs = append(errs, source.at.wrap(checkMembers(rollout.Stages[i], own, groups)))
			for _, c := range source.Checks {
				errs = append(errs, c.checkEndpoint(endpoints))
			}
		}
		errs = append(errs, d.checkGroups(rollout, groups, fleet, values))
	}
	return joinDistinct(errs...)
}

// checkMembers takes a stage's own groups, and all of its rollout's.
func checkMembers(s spec.Stage, own, all []spec.Group) error {
	var clusters []string
	for _, g := range all {
		clusters = append(clusters, g.Clusters...)
	}
	for _, name := range s.Clusters {
		if !slices.Contains(clusters, name) {
			return fmt.Errorf("stage %s names cluster %.80q, on which the rollout has no app%s", s.Name, name, spell.Hint(name, clusters))
		}
	}
	switch {
	case len(own[0].Clusters) == 0:
		return fmt.Errorf("stage %s matches none of the rollout's %d clusters, or only those of earlier stages; `mcsync cluster list` shows their labels", s.Name, len(clusters))
	case own[0].Value == spec.Unlabelled:
		return fmt.Errorf("stage %s goes by the label %.80q, which none of its clusters has", s.Name, s.By)
	case len(own) > MaxGroups:
		return fmt.Errorf("stage %s goes by the label %s, which has %d values there, and the limit is %d; use steps instead", s.Name, s.By, len(own), MaxGroups)
	}
	return nil
}

// checkGroups renders each cluster's checks, and refuses an app that would wait for ever for one that comes later. It returns the first fault.
func (d *Definition) checkGroups(rollout spec.NamedRollout, groups []spec.Group, fleet spec.Fleet, values *external.Values) error {
	placed := map[string]nameSet{}
	for _, a := range rollout.Apps {
		placed[a.Name] = nameSet{}
		for _, name := range a.Select(fleet) {
			placed[a.Name][name] = true
		}
	}
	reached := nameSet{}
	for i := 0; rollout.Stages != nil && i < len(groups); i++ {
		g := groups[i]
		for _, a := range rollout.Apps {
			reached[a.Name] = reached[a.Name] || slices.ContainsFunc(g.Clusters, func(name string) bool { return placed[a.Name][name] })
		}
		for _, a := range rollout.Apps {
			late := slices.IndexFunc(a.DependsOn, func(dep spec.Dependency) bool { return placed[dep.App] != nil && !reached[dep.App] })
			if reached[a.Name] && late >= 0 {
				return d.App(a.Name).stages[g.Stage].at.wrap(fmt.Errorf("stage %s has app %s, which depends on %s, whose clusters all come later; put one of those in this stage or an earlier one",
					rollout.Title(g.GroupID), a.Name, a.DependsOn[late].App))
			}
		}
		for _, name := range g.Clusters {
			host := rollout.Apps[slices.IndexFunc(rollout.Apps, func(a spec.App) bool { return placed[a.Name][name] })]
			if _, err := d.App(host.Name).Checks(g.Stage, Site{Name: name, Labels: fleet.Labels[name], External: values}); err != nil {
				return fmt.Errorf("%w (for cluster %s)", err, name)
			}
		}
	}
	return nil
}
