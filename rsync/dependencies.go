package rsync

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/reconcile/revise"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/store"
)

// A DependencyGuard is a [Guard] that also judges the other applications which a bundle names. One that is not judges them as it does the bundle's own.
type DependencyGuard interface {
	// Dependencies returns the guard for depending on an application and reading its outputs, and the one for reading those that are secret.
	Dependencies() (read, deploy Guard)
}

// entitle refuses a bundle that names an application which the caller may not read, and notes those whose secret outputs the caller may not have.
func (s *Synchronizer) entitle(ctx context.Context, src *revise.Source) error {
	read, guarded := ctx.Value(guardKey{}).(Guard)
	deploy := read
	if both, ok := read.(DependencyGuard); ok {
		read, deploy = both.Dependencies()
	}
	others := src.Uses().Applications()
	for i := 0; guarded && i < len(others); i++ {
		st, err := s.findName(WithGuard(ctx, read), others[i], store.Reach{})
		if err != nil {
			return err
		}
		// One that is yet to be installed may come to be on any cluster, and to have outputs there.
		reach := store.Reach{Unbounded: !st.Lineage.Installed()}
		readsOutputs := func(ref spec.Reference) bool {
			return ref.Application == others[i] && ref.ReadsOutputs()
		}
		if reach.Unbounded && slices.ContainsFunc(src.Uses().References, readsOutputs) {
			if _, err := s.findName(WithGuard(ctx, read), others[i], reach); err != nil {
				return err
			}
		}
		refusal, err := s.judge(WithGuard(ctx, deploy), others[i], st, reach)
		if err != nil {
			return err
		}
		if refusal != nil {
			src.Restricted = append(src.Restricted, others[i])
		}
	}
	return nil
}

// awaitedApplications says which applications an apply is going to wait for, because they are not installed.
func awaitedApplications(src revise.Source, c *render.Composer) string {
	absent := slices.DeleteFunc(src.Uses().Applications(), func(name string) bool {
		_, installed := c.External().Applications[name]
		return installed
	})
	if len(absent) == 0 {
		return ""
	}
	return fmt.Sprintf("What depends on %s waits until that is installed.", strings.Join(absent, ", "))
}
