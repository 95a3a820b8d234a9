package plan

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/mcsync/mcsync/appcontext"
)

// The hooks that EMCO runs. It stores others, such as tests, and ignores them.
var hooks = []string{"crd-install", "pre-install", "post-install", "pre-delete", "post-delete"}

// Check refuses a tree that asks for something that [Compile] would leave out,
// since its run would then claim more than it did. The error is an [errors.ErrUnsupported].
func Check(tree *appcontext.Tree) error {
	if err := cmp.Or(CheckInherited(tree), checkHooks(tree, hooks...)); err != nil {
		return err
	}
	for _, app := range tree.Apps {
		if len(app.DependsOn) > 0 {
			return unsupported("app "+app.Name, "depends on app "+app.DependsOn[0].App)
		}
	}
	for path, resource := range tree.Resources() {
		where := fmt.Sprintf("%s on %s: %s", path.App, path.Cluster, path.Resource)
		if resource.WaitOn != "" {
			return unsupported(where, "waits on "+resource.WaitOn)
		}
	}
	return nil
}

// CheckInherited is Check for the uninstall of what the original rsync installed.
func CheckInherited(tree *appcontext.Tree) error {
	if len(tree.Meta.ChildContextIDs) > 0 {
		return unsupported("context "+string(tree.ID), fmt.Sprintf("has the child contexts %v", tree.Meta.ChildContextIDs))
	}
	return checkHooks(tree, "pre-delete", "post-delete")
}

func checkHooks(tree *appcontext.Tree, names ...string) error {
	for _, app := range tree.Apps {
		for _, c := range app.Clusters {
			for _, hook := range names {
				if len(c.Hooks[hook]) > 0 {
					return unsupported(app.Name+" on "+c.Name, "has a "+hook+" hook")
				}
			}
		}
	}
	return nil
}

func unsupported(where, what string) error {
	return fmt.Errorf("%s %s: %w", where, what, errors.ErrUnsupported)
}
