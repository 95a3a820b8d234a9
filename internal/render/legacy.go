package render

import (
	"context"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/render/appfile"
)

// withGeneratedKeys returns a stored rendering that is fit to run. The first release stored a chart's rendering with no
// Release, and with no note of the keys that its hooks drew, so a rollback to it would replace those keys.
// The chart is rendered again, with no cluster, only to find them.
func (c *Cache) withGeneratedKeys(ctx context.Context, rendering *spec.Rendered, j job) (*spec.Rendered, error) {
	// The rendering that the cluster has begun keeps its ID, or its hooks would run again.
	if j.resolved.Chart == nil || rendering.Release != (spec.Release{}) || rendering.ID == j.last.Rendered || !appfile.HasDataHooks(rendering) {
		return rendering, nil
	}
	j.key.cluster.release.Upgrade = true
	fresh, err := c.render(ctx, j)
	if err != nil {
		return nil, err
	}
	return appfile.WithMarksOf(rendering, fresh.rendering), nil
}
