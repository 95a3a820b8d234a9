package plan

import (
	"errors"
	"fmt"

	"github.com/mcsync/mcsync/appcontext"
)

// The hooks that EMCO runs. It stores others, such as tests, and ignores them.
var hooks = []string{"crd-install", "pre-install", "post-install", "pre-delete", "post-delete"}

// Check refuses a tree that asks for something that [Compile] would leave out,
// since its run would then claim more than it did. The error is an [errors.ErrUnsupported].
func Check(tree *appcontext.Tree) error {
	unsupported := func(where, what string) error { return fmt.Errorf("%s %s: %w", where, what, errors.ErrUnsupported) }
	if len(tree.Meta.ChildContextIDs) > 0 {
		return unsupported("context "+string(tree.ID), fmt.Sprintf("has the child contexts %v", tree.Meta.ChildContextIDs))
	}
	for _, app := range tree.Apps {
		if len(app.DependsOn) > 0 {
			return unsupported("app "+app.Name, "depends on app "+app.DependsOn[0].App)
		}
		for _, c := range app.Clusters {
			for _, hook := range hooks {
				if len(c.Hooks[hook]) > 0 {
					return unsupported(app.Name+" on "+c.Name, "has a "+hook+" hook")
				}
			}
		}
	}
	for path, resource := range tree.Resources() {
		where := fmt.Sprintf("%s on %s: %s", path.App, path.Cluster, path.Resource)
		if resource.WaitOn != "" {
			return unsupported(where, "waits on "+resource.WaitOn)
		}
		if resource.Approval != nil {
			return unsupported(where, "asks to be approved")
		}
	}
	return nil
}
