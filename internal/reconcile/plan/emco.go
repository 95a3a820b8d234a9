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

// Dependencies gives a tree's own in a script's terms.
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
func (in Input) outlived(e state.Entry) bool {
	return in.Script == nil && e.Lasting && e.Reinstalls != in.Lineage.Reinstalls
}

// outlivedJobs names, for each app on each cluster, the hooks whose Job or Pod is outlived.
// Its result is about an installation that is gone, or partly gone, so it must run again.
func (in Input) outlivedJobs() map[appcontext.Path][]string {
	names := map[appcontext.Path][]string{}
	for name, entries := range in.Inventory {
		for _, e := range entries {
			if in.outlived(e) && health.Finishes(e.GroupKind()) {
				path := appcontext.Path{App: e.App, Cluster: name}
				names[path] = append(names[path], e.Resource)
			}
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
	c.Items[item].Wanted = s.mode != leaves
	return item
}

// leftovers returns the clusters that only an earlier instantiation of a deployment used. One of them
// may be gone for good, which is why its uninstall was given up, and it must not fail every later one.
func (c *compiler) leftovers() map[string]bool {
	if c.in.Uninstall || c.in.Lineage.Deployment.Key == "" {
		return nil
	}
	names := map[string]bool{}
	ofThisOne := func(e state.Entry) bool { return e.Reinstalls == c.in.Lineage.Reinstalls }
	for name, entries := range c.in.Inventory {
		if c.sites[name] == nil && !slices.ContainsFunc(entries, ofThisOne) {
			names[name] = true
		}
	}
	return names
}
