package render

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/text/spell"
)

// Trial is what [TryCharts] has covered.
type Trial struct {
	// Objects counts those of one rendering of each chart.
	Objects int
	// Untried says, for each chart that could not be given its values, why not.
	Untried []string
}

// TryCharts renders an app file's charts with no fleet. Labels are guessed at, so a
// chart is refused only if it fails for every guess at one of its sites.
func TryCharts(ctx context.Context, def *appfile.Definition, charts Charts) (Trial, error) {
	c := &Composer{Definition: def, Charts: charts, Offline: true, Revision: 1, trying: true}
	var trial Trial
	var errs []error
	for _, app := range def.Apps {
		if !app.HasChart() {
			continue
		}
		var objects int
		var unresolved error
		var problems []string
		clusters := map[string][]string{}
		for name, guesses := range app.Samples() {
			a, err := c.attempt(ctx, app, guesses)
			if err != nil {
				return trial, err
			}
			objects, unresolved = max(objects, a.objects), cmp.Or(unresolved, a.unresolved)
			if a.problem == "" {
				continue
			}
			if !slices.Contains(problems, a.problem) && len(problems) < maxProblems {
				problems = append(problems, a.problem)
			}
			if name != appfile.AnyCluster {
				clusters[a.problem] = append(clusters[a.problem], name)
			}
		}
		for _, problem := range problems {
			where := app.Name
			if names := clusters[problem]; names != nil {
				where += " on " + spell.Some(names, maxNamedClusters)
			}
			errs = append(errs, fmt.Errorf("%s: %s", where, problem))
		}
		if trial.Objects += objects; unresolved != nil {
			trial.Untried = append(trial.Untried, fmt.Sprintf("The chart of %s was not rendered for every cluster: %v", app.Name, unresolved))
		}
	}
	return trial, errors.Join(errs...)
}

// attempt is how one site went. At most one of its fields is set.
type attempt struct {
	objects    int
	problem    string
	unresolved error
}

func (c *Composer) attempt(ctx context.Context, app *appfile.App, guesses iter.Seq[appfile.Site]) (attempt, error) {
	var a attempt
	for site := range guesses {
		if _, err := app.Resolve(site); err != nil {
			a.unresolved = cmp.Or(a.unresolved, err)
			continue
		}
		c.Fleet.Labels = map[string]map[string]string{site.Name: site.Labels}
		place, err := c.Target(ctx, appcontext.Path{App: app.Name, Cluster: site.Name})
		switch {
		case err != nil:
			return attempt{}, err
		case place.Error == "":
			return attempt{objects: len(place.Rendered.Resources) + len(place.Rendered.Extras)}, nil
		}
		a.problem = cmp.Or(a.problem, place.Error)
	}
	if a.problem != "" {
		a.unresolved = nil
	}
	return a, nil
}
