package render

import (
	"context"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/render/appfile"
)

// reusable finds a rendering that was made from the same inputs for the same installation.
// It returns a target with only Rendered and Provisional set, or the zero target if there is none.
func (c *Composer) reusable(ctx context.Context, path, from appcontext.Path, resolved *appfile.Resolved) (spec.Target, error) {
	last := c.LastApplied[from]
	fits := func(r *spec.Rendered) bool { return r != nil && r.All == resolved.All && last.Fits(r) }
	var revisions []*spec.Revision
	// What was rendered before an installation began has the passwords of another. A new
	// installation that is rendered in its turn can ask its cluster, and so does that.
	if c.Return.covers(path.App) && last.Since <= c.Return.Number && (c.Mode == Rollback || last.Rendered != "") {
		revisions = append(revisions, c.Return.Revision)
	}
	if c.Reuse {
		revisions = append(revisions, c.Previous)
	}
	for _, earlier := range revisions {
		names := []appcontext.Path{from, path}
		if _, known := earlier.Target(from); !known && !state.Present(c.LastApplied[last.Formerly], nil) {
			names = append(names, last.Formerly) // The revision is from before a rename.
		}
		for _, at := range names {
			old, _ := earlier.Target(at)
			if !fits(old.Rendered) {
				continue
			}
			// What a cluster has begun is final, however it was marked. Another rendering would run its hooks again.
			begun := old.Rendered.ID == last.Rendered
			provisional := old.Provisional && !begun
			sameInstallation := at == from || old.From == from || begun || earlier != c.Previous
			if sameInstallation && (!provisional || c.Mode == Refit) {
				return spec.Target{Rendered: old.Rendered, Provisional: provisional}, nil
			}
		}
	}

	// What the cluster has may be from before a revision in which it was not reached, or have been rendered while this one was being applied.
	if !c.Reuse || c.Past == nil || resolved.Chart == nil || last.Rendered == "" || last.Settled && last.All != resolved.All {
		return spec.Target{}, nil
	}
	rendering, err := c.Past.Rendered(ctx, last.Rendered)
	if !last.Settled && !fits(rendering) {
		rendering = nil
	}
	return spec.Target{Rendered: rendering}, err
}
