package helm

import (
	"slices"
	"strconv"
	"strings"

	release "helm.sh/helm/v4/pkg/release/v1"
)

// A Hook is what an object's helm.sh/hook annotations say.
type Hook struct {
	// Events are "pre-install" and the like, each once. An object that is only
	// a test, or that names any event unknown to Helm, has none and never runs.
	Events []string
	Weight int
	// When to delete the object.
	BeforeCreation, OnSucceeded, OnFailed bool
}

// HookOf reports whether an object with these annotations is a hook, and which.
func HookOf(annotations map[string]string) (Hook, bool) {
	events, ok := annotations[release.HookAnnotation]
	if !ok {
		return Hook{}, false
	}
	hook := Hook{Events: knownEvents(words(events)), BeforeCreation: true}
	if weight, err := strconv.Atoi(annotations[release.HookWeightAnnotation]); err == nil {
		hook.Weight = weight
	}
	// Even an empty or misspelt policy displaces Helm's default.
	if list, ok := annotations[release.HookDeleteAnnotation]; ok {
		policies := words(list)
		hook.BeforeCreation = slices.Contains(policies, string(release.HookBeforeHookCreation))
		hook.OnSucceeded = slices.Contains(policies, string(release.HookSucceeded))
		hook.OnFailed = slices.Contains(policies, string(release.HookFailed))
	}
	return hook, true
}

func knownEvents(names []string) []string {
	var events []string
	for _, name := range names {
		switch release.HookEvent(name) {
		case release.HookTest, "test-success":
		case release.HookPreInstall, release.HookPostInstall, release.HookPreUpgrade, release.HookPostUpgrade,
			release.HookPreDelete, release.HookPostDelete, release.HookPreRollback, release.HookPostRollback:
			if !slices.Contains(events, name) {
				events = append(events, name)
			}
		default:
			return nil
		}
	}
	return events
}

func words(list string) []string {
	out := strings.Split(strings.ToLower(list), ",")
	for i := range out {
		out[i] = strings.TrimSpace(out[i])
	}
	return out
}
