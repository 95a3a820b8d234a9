package render

import (
	"context"
	"fmt"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/external"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/render/appfile"
)

// values returns the outputs and the stored secrets as they are now. It is nil where there is no server to ask.
func (c *Composer) values() *external.Values {
	if c.External == nil {
		return nil
	}
	return c.External()
}

func (c *Composer) siteOf(name string) appfile.Site {
	return appfile.Site{Name: name, Labels: c.Fleet.Labels[name], External: c.values(), Placeholders: c.placeholders || c.Mode.isOffline()}
}

// awaitsValues reports whether a change to the fleet leaves a target as it is, because it has earlier
// values or one is not known now. It is rendered in its turn instead, so that new values pass its rollout.
func (c *Composer) awaitsValues(path appcontext.Path, old spec.Target) bool {
	unknown := func(r spec.Reading) bool {
		_, err := c.values().Read(r.Reference, path.Cluster)
		return err != nil
	}
	return old.Wanted() && old.Rendered != nil && (c.values().Outdates(old.Rendered, path.Cluster) || slices.ContainsFunc(old.Rendered.Readings, unknown))
}

// withhold returns the changed values that a rollback does not give a target, and those that its cluster has in their
// place. A rollback passes every gate, and must not take a new value past them.
func (c *Composer) withhold(ctx context.Context, path appcontext.Path) ([]spec.Reading, external.Pins, error) {
	if c.Return.Revision == nil || c.Definition.App(path.App).References == nil {
		return nil, nil, nil
	}
	held, err := c.held(ctx, path)
	old, _ := c.Previous.Target(path)
	withheld := slices.DeleteFunc(c.values().Changed(held, path.Cluster), func(now spec.Reading) bool { return c.Follows != nil && c.Follows(old, now) })
	return withheld, external.Pin(held, withheld), err
}

// doubtValues notes the targets of a new revision that have a value which the revision itself may change.
func (c *Composer) doubtValues(revision *spec.Revision) {
	changes := c.changesOf(revision)
	for grown := true; grown; {
		grown = false
		for path, target := range revision.Targets {
			o := c.outcome(path)
			if target.Rendered == nil || o.unknown != "" {
				continue
			}
			if o.unknown = c.doubt(path, target.Rendered, changes); o.unknown != "" {
				c.record(o)
				grown, changes.targets[path], changes.apps[path.App] = true, true, true
			}
		}
	}
}

func (c *Composer) doubt(path appcontext.Path, r *spec.Rendered, changes changes) string {
	for _, reading := range r.Readings {
		ref := reading.Reference
		if !ref.Own() {
			continue
		}
		source := appcontext.Path{App: ref.App, Cluster: c.values().Source(ref, path.Cluster)}
		redeclared := !slices.Equal(c.Previous.App(ref.App).Outputs, c.Definition.App(ref.App).Outputs)
		if redeclared || changes.targets[source] || ref.Clusters && changes.apps[ref.App] {
			return fmt.Sprintf("%s is known after apply, since %s changes; it is shown with the value that it has now", ref, ref.App)
		}
	}
	if r.Late != nil && changes.targets[path] && givesOutputs(r.Steps) {
		return "what its steps give as run.outputs is known after apply"
	}
	return ""
}

func givesOutputs(steps []spec.Step) bool {
	return slices.ContainsFunc(steps, func(s spec.Step) bool { return s.Outputs != nil || givesOutputs(s.Steps) })
}
