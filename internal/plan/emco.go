package plan

import (
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/script"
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
func Dependencies(app appcontext.App) []script.Dependency {
	var all []script.Dependency
	for _, d := range app.DependsOn {
		all = append(all, script.Dependency{App: d.App, Ready: strings.EqualFold(d.Until, untilReady), All: true, Wait: d.Wait})
	}
	return all
}

// hooked gives an orchestrator's hooks as steps, or nil if there are none. Their
// objects are applied and stay, so a repeated run finds a Job done, and needs no record of it.
func hooked(c appcontext.Cluster) *script.Branch {
	if !slices.ContainsFunc(hooks, func(hook string) bool { return len(c.Hooks[hook]) > 0 }) {
		return nil
	}
	b := &script.Branch{Plan: script.Deploy}
	steps := func(hook string) (steps []script.Step) {
		for _, resource := range c.Hooks[hook] {
			b.Extras = append(b.Extras, resource)
			steps = append(steps, script.Step{Name: hook + " " + resource.Name, Apply: []string{resource.Name}, Ready: hook != crdInstall})
		}
		return steps
	}
	main := script.Step{Name: "apply"}
	resources, _ := inWaitOrder(c.Resources)
	for _, resource := range resources {
		main.Apply = append(main.Apply, resource.Name)
	}
	b.Steps = slices.Concat(steps(crdInstall), steps("pre-install"), []script.Step{main}, steps("post-install"))
	b.BeforeDelete, b.AfterDelete = steps("pre-delete"), steps("post-delete")
	return b
}
