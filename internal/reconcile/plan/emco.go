package plan

import (
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/health"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

// What an orchestrator's dependency can wait for.
const (
	untilReady    = "Ready"
	untilDeployed = "Deployed"
)

const crdInstall = "crd-install"

// The hooks that EMCO runs. It stores others, such as tests, and ignores them.
var hooks = []string{crdInstall, "pre-install", "post-install", "pre-delete", "post-delete"}

// Dependencies gives a tree's own as a revision has them.
func Dependencies(app appcontext.App) []spec.Dependency {
	var all []spec.Dependency
	for _, d := range app.DependsOn {
		all = append(all, spec.Dependency{App: d.App, Ready: strings.EqualFold(d.Until, untilReady), All: true, Wait: d.Wait})
	}
	return all
}

// hookResources returns the resources that only the hooks which we run name, each once.
func hookResources(c appcontext.Cluster) (resources []appcontext.Resource) {
	for _, hook := range hooks {
		for _, resource := range c.Hooks[hook] {
			same := func(r appcontext.Resource) bool { return r.Name == resource.Name }
			if !slices.ContainsFunc(resources, same) && !slices.ContainsFunc(c.Resources, same) {
				resources = append(resources, resource)
			}
		}
	}
	return resources
}

// outlived reports whether an entry is of an orchestrator's hook from before the lineage
// was last uninstalled. That uninstall would have deleted it, had it been left to end.
func (c *compiler) outlived(e state.Entry) bool {
	return !c.fromBundle && e.Lasting && e.Reinstalls != c.lineage.Reinstalls
}

// outlivedJobs names an app's hooks whose Job or Pod is outlived. Its result is
// about an installation that is gone, or partly gone, so it must run again.
func (c *compiler) outlivedJobs(app string) (names []string) {
	for _, e := range c.on.Inventory {
		if e.App == app && c.outlived(e) && health.Finishes(e.GroupKind()) {
			names = append(names, e.Resource)
		}
	}
	return names
}

// hooked gives an orchestrator's hooks as steps, or nil if there are none. Their objects are
// applied and stay, so a repeated run finds a Job done, and needs no record of it. Those
// that are outlived are deleted first.
func hooked(c appcontext.Cluster, outlived []string) *spec.Rendered {
	if !slices.ContainsFunc(hooks, func(hook string) bool { return len(c.Hooks[hook]) > 0 }) {
		return nil
	}
	b := &spec.Rendered{Plan: spec.Deploy}
	steps := func(hook string) (steps []spec.Step) {
		for _, resource := range c.Hooks[hook] {
			name := hook + " " + resource.Name
			if slices.Contains(outlived, resource.Name) {
				steps = append(steps, spec.Step{Name: "clear " + name, Delete: []string{resource.Name}})
			}
			b.Extras = append(b.Extras, resource)
			steps = append(steps, spec.Step{Name: name, Apply: []string{resource.Name}, Ready: hook != crdInstall})
		}
		return steps
	}
	main := spec.Step{Name: "apply"}
	resources, _ := inWaitOrder(c.Resources)
	for _, resource := range resources {
		main.Apply = append(main.Apply, resource.Name)
	}
	b.Steps = slices.Concat(steps(crdInstall), steps("pre-install"), []spec.Step{main}, steps("post-install"))
	b.BeforeDelete, b.AfterDelete = steps("pre-delete"), steps("post-delete")
	return b
}

// hookItem is the status of the resource that an orchestrator's hook names.
func (c *compiler) hookItem(s *stage, t *Task) int {
	item := c.itemAt(appcontext.Path{App: s.path.App, Cluster: s.path.Cluster, Resource: t.Placement.Resource})
	c.Items[item].Wanted = s.mode != Leaves
	return item
}

// leftover finds [Outline.Leftover].
func (c *compiler) leftover() bool {
	ofThisOne := func(e state.Entry) bool { return e.Reinstalls == c.lineage.Reinstalls }
	return !c.uninstalls() && c.lineage.Deployment.Key != "" && len(c.stages) == 0 && !slices.ContainsFunc(c.on.Inventory, ofThisOne)
}
