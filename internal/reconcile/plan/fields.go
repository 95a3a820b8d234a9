package plan

import (
	"slices"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/render/patch"
)

// FieldRules is what an apply needs to know of an object beyond its manifest. The fields are as in [cluster.ApplyRequest].
type FieldRules struct {
	Release      cluster.Release
	Ignore       []string
	HoldsSecrets bool
}

// compileIgnored prepares each app's ignore rules.
func (p *Planner) compileIgnored() (err error) {
	for _, a := range p.apps {
		if a.ignored, err = patch.NewIgnored(a.Ignore); err != nil {
			return err
		}
	}
	return nil
}

// setFieldRules completes a task of a stage. As with Helm, hooks and the CRDs of crds/ belong to no release.
func (c *compiler) setFieldRules(s *stage, t *Task) {
	if t.Object == nil {
		return
	}
	if s.rendered != nil && s.rendered.Late != nil {
		t.Unbound = s.rendered.Late.Unbound[t.Placement.Resource]
	}
	t.HoldsSecrets = c.holders.Include(t.Object)
	for _, path := range s.ignored.Fields(t.Object, t.Ref.Namespace) {
		t.Ignore = append(t.Ignore, path.String())
	}
	if s.rendered != nil && !t.Extra && !slices.Contains(s.rendered.CRDs, t.Placement.Resource) {
		t.Release = cluster.Release(s.rendered.Release)
	}
}
