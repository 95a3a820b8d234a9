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
	c := &Composer{Mode: trial, Request: Request{Definition: def, Revision: 1}, Cache: NewCache(charts, nil)}
	var covered Trial
	var errs []error
	trials := &trials{}
	for _, app := range def.Apps {
		if !app.HasChart() {
			continue
		}
		var objects int
		var unresolved error
		var problems []string
		clusters := map[string][]string{}
		for name, guesses := range app.Samples() {
			a, err := c.attempt(ctx, app, guesses, trials)
			if err != nil {
				return covered, err
			}
			objects = max(objects, a.objects)
			unresolved = cmp.Or(unresolved, a.unresolved)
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
		covered.Objects += objects
		if unresolved != nil {
			covered.Untried = append(covered.Untried, fmt.Sprintf("The chart of %s was not rendered for every cluster: %v", app.Name, unresolved))
		}
	}
	return covered, errors.Join(errs...)
}

// attempt is how one site went. At most one of its fields is set.
type attempt struct {
	objects    int
	problem    string
	unresolved error
}

func (c *Composer) attempt(ctx context.Context, app *appfile.App, guesses iter.Seq[appfile.Site], trials *trials) (attempt, error) {
	var a attempt
	for site := range guesses {
		site.Placeholders = true
		if _, err := app.Resolve(site); err != nil {
			a.unresolved = cmp.Or(a.unresolved, err)
			continue
		}
		c.Fleet.Labels = map[string]map[string]string{site.Name: site.Labels}
		path := appcontext.Path{App: app.Name, Cluster: site.Name}
		target, err := c.Target(ctx, path)
		switch {
		case err != nil:
			return attempt{}, err
		case target.Error == "":
			return attempt{objects: len(target.Rendered.Resources) + len(target.Rendered.Extras)}, nil
		}
		if app.References != nil {
			return attempt{unresolved: fmt.Errorf("it fails with a placeholder for %s, which only the server knows: %s", app.References[0], target.Error)}, nil
		}
		if o := c.outcome(path); o.resolved != nil && c.isDependentChart(app.Name) {
			mistake, err := trials.findMistake(ctx, c.Cache, c.offlineJob(o), o.result, nil)
			if err != nil {
				return attempt{}, err
			}
			if mistake == nil {
				return attempt{unresolved: fmt.Errorf("it needs what a dependency makes: %s", target.Error)}, nil
			}
			a.problem = cmp.Or(a.problem, mistake.Error())
		}
		a.problem = cmp.Or(a.problem, target.Error)
	}
	if a.problem != "" {
		a.unresolved = nil
	}
	return a, nil
}
