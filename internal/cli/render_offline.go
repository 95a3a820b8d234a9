package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/render/helm"
)

// here is render --offline.
func (r *renderCommand) here(ctx context.Context) ([]view.Rendering, error) {
	fleet, err := r.imaginedFleet()
	if err != nil {
		return nil, err
	}
	bounded, cancel := context.WithCancel(ctx)
	defer cancel()
	if r.timeout > 0 {
		defer time.AfterFunc(r.timeout, cancel).Stop()
	}
	charts := helm.NewRenderer(helm.Limits{})
	defer charts.Close()
	composer := render.NewGuesser(r.definition, fleet, charts)
	previews, err := composer.Preview(bounded, render.Selection{Clusters: r.clusters, App: r.app}, r.showSecrets)
	switch {
	case ctx.Err() != nil:
		return nil, errInterrupted
	case bounded.Err() != nil:
		return nil, errTimedOut
	}
	var all []view.Rendering
	for _, p := range previews {
		all = append(all, view.Rendering{
			App: p.App, Clusters: slices.DeleteFunc(p.Clusters, func(name string) bool { return name == appfile.AnyCluster }),
			Objects: manifests(p.Resources), Extras: manifests(p.Extras), Hidden: p.Hidden,
		})
	}
	return all, err
}

// imaginedFleet has the clusters of --cluster or, without any, one for the apps that go to all.
func (r *renderCommand) imaginedFleet() (spec.Fleet, error) {
	fleet := spec.Fleet{Labels: map[string]map[string]string{}}
	labels, removed, err := parseLabels(r.labels)
	if err != nil || len(removed) > 0 {
		return fleet, cmp.Or(err, errors.New("--label takes KEY=VALUE"))
	}
	for _, name := range r.clusters {
		fleet.Labels[name] = labels
	}
	if len(r.clusters) > 0 {
		return fleet, nil
	}
	for _, app := range r.definition.Apps {
		switch {
		case len(app.Clusters) > 0 || r.app != "" && r.app != app.Name:
		case app.Selector == appfile.AllClusters:
			fleet.Labels[appfile.AnyCluster] = nil
		default:
			return fleet, fmt.Errorf("app %q goes to the clusters that match %q, which only a server knows; describe one with --cluster NAME --label KEY=VALUE",
				app.Name, app.Selector)
		}
	}
	return fleet, nil
}

func manifests(resources []appcontext.Resource) []json.RawMessage {
	objects := make([]json.RawMessage, len(resources))
	for i, r := range resources {
		objects[i] = json.RawMessage(r.Manifest)
	}
	return objects
}
