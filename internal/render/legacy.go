package render

import (
	"context"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/render/helm"
)

// withGeneratedKeys returns a stored branch that is fit to run. The first release stored a chart's branch with no
// Release, and with no note of the keys that its hooks drew, so a rollback to it would replace those keys.
// The chart is rendered again, with no cluster, only to find them.
func (c *Composer) withGeneratedKeys(ctx context.Context, b *spec.Rendered, resolved *appfile.Resolved, last state.LastApplied) (*spec.Rendered, error) {
	// The branch that the cluster has begun keeps its ID, or its hooks would run again.
	if resolved.Chart == nil || b.Release != (spec.Release{}) || b.ID == last.Rendered || !appfile.HasDataHooks(b) {
		return b, nil
	}
	fresh, err := c.render(ctx, sharedKey{release: helm.Release{Upgrade: true}}, nil, resolved, last)
	if err != nil {
		return nil, err
	}
	return appfile.WithMarksOf(b, fresh.branch), nil
}
