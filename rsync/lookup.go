package rsync

import (
	"fmt"
	"maps"
	"slices"

	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/reconcile/revise"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/text/spell"
)

func checkApp(st store.LineageSnapshot, s *spec.Revision, app string) error {
	var names []string
	for _, a := range s.Apps {
		names = append(names, a.Name)
	}
	if slices.Contains(names, app) {
		return nil
	}
	return invalidError(revise.Refuse(st, fmt.Sprintf("has no app %.80q%s", app, spell.Hint(app, names))).Error())
}

func notOn(subject, cluster string, clusters []string) error {
	// The names of a fleet differ by one letter, so the nearest would be a bad guess.
	return invalidError(fmt.Sprintf("%s is not on cluster %.80q%s", subject, cluster, spell.Hint("", clusters)))
}

// clustersOf returns an app's clusters by name, or with "" those of all apps.
func clustersOf(s *spec.Revision, app string) []string {
	names := map[string]bool{}
	for path := range s.Targets {
		if app == "" || path.App == app {
			names[path.Cluster] = true
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// plansOf returns the plans that can be triggered on any of an app's clusters.
func plansOf(s *spec.Revision, app string) []string {
	names := map[string]bool{}
	for path, place := range s.Targets {
		if path.App == app && unplayable(place) == "" {
			for name := range place.Rendered.Manual {
				names[name] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// unplayable says why no plan can begin at a place, or nothing if one can.
func unplayable(place spec.Target) string {
	switch {
	case place.Leaving:
		return "this revision removes it from the cluster"
	case place.Stranded:
		return "the cluster no longer matches, and keeps what it has"
	case place.Error != "":
		return "it failed to render: " + place.Error
	case place.Rendered == nil:
		return "it is not rendered yet; a run does that once the cluster answers and the app's dependencies are met"
	}
	return ""
}

// hider returns a function that hides the values of secret parameters in a text.
func hider(secrets []string) func(string) string {
	if len(secrets) == 0 {
		return func(text string) string { return text }
	}
	redactor := manifest.NewRedactor(nil, secrets...)
	return func(text string) string { return redactor.Hide(manifest.Identity{}, text) }
}
