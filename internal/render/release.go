package render

import (
	"encoding/json"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/render/appfile"
)

// showReleases gives Helm's marks to those of the application's objects in a lookup's answer that were
// applied without them. A chart that did not recognise its own object would leave it out, and have it pruned.
func (c *Composer) showReleases(path appcontext.Path, answer json.RawMessage) json.RawMessage {
	releases := map[string]cluster.Release{}
	return cluster.ShowRelease(answer, c.Owner, func(live *unstructured.Unstructured) cluster.Release {
		if cluster.IsHook(live) {
			return cluster.Release{}
		}
		app := c.appOf(live, path.App)
		if _, known := releases[app.Name]; !known {
			releases[app.Name] = c.releaseOf(app, path.Cluster)
		}
		return releases[app.Name]
	})
}

// appOf goes by an object's label. If that names none of the apps, it may have the asker's former name.
func (c *Composer) appOf(live *unstructured.Unstructured, asker string) *appfile.App {
	for _, app := range c.Definition.Apps {
		if live.GetLabels()[cluster.TrackingLabel] == cluster.Label(c.Lineage, app.Name) {
			return app
		}
	}
	return c.Definition.App(asker)
}

func (c *Composer) releaseOf(app *appfile.App, name string) cluster.Release {
	resolved, err := app.Resolve(appfile.Site{Name: name, Labels: c.Fleet.Labels[name], External: c.values(), Placeholders: true})
	if err != nil {
		return cluster.Release{}
	}
	return cluster.Release(resolved.Release())
}
