package ownership

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/internal/model/manifest"
)

// Users write these annotations on an object to change how mcsync treats it.
const (
	keepAnnotation     = "mcsync.io/keep"
	takeOverAnnotation = "mcsync.io/take-over"
	recreateAnnotation = "mcsync.io/recreate"
)

// Users write these for Helm, Argo CD and Flux. mcsync honours them too.
const (
	helmPolicy  = "helm.sh/resource-policy"
	argoOptions = "argocd.argoproj.io/sync-options"
	fluxPrefix  = "kustomize.toolkit.fluxcd.io/"
)

func optsIn(u *unstructured.Unstructured, annotation string) bool {
	return says(u.GetAnnotations()[annotation], "true")
}

// says reports whether the text is the word. Like Helm and Flux, it ignores case and surrounding space.
func says(text, word string) bool { return strings.EqualFold(strings.TrimSpace(text), word) }

func hasArgoOption(u *unstructured.Unstructured, options ...string) bool {
	return slices.ContainsFunc(strings.Split(u.GetAnnotations()[argoOptions], ","), func(given string) bool {
		return slices.ContainsFunc(options, func(option string) bool { return says(given, option) })
	})
}

// tellsFlux reports whether an object has one of Flux's directives. Like Flux, it looks at both labels and
// annotations.
func tellsFlux(u *unstructured.Unstructured, key, value string) bool {
	return says(u.GetAnnotations()[fluxPrefix+key], value) || says(u.GetLabels()[fluxPrefix+key], value)
}

// asksToKeep reports whether an object has our keep annotation. Any value but a plain no counts, so that a typo cannot
// get the object deleted.
func asksToKeep(u *unstructured.Unstructured) bool {
	value, marked := u.GetAnnotations()[keepAnnotation]
	return marked && !says(value, "false") && !says(value, "no")
}

// keepMark is how an object asks not to be deleted.
type keepMark uint8

const (
	noMark keepMark = iota
	helmsMark
	otherMark
)

func keepMarkOf(u *unstructured.Unstructured) keepMark {
	switch {
	case asksToKeep(u),
		hasArgoOption(u, "Prune=false", "Delete=false", "Prune=confirm", "Delete=confirm"),
		tellsFlux(u, "prune", "disabled"), tellsFlux(u, "reconcile", "disabled"), tellsFlux(u, "ssa", "Ignore"):
		return otherMark
	case says(u.GetAnnotations()[helmPolicy], "keep"):
		return helmsMark
	default:
		return noMark
	}
}

// allowsRecreation reports whether a manifest asks us or Flux to replace its object when an immutable field changes.
func allowsRecreation(u *unstructured.Unstructured) bool {
	return optsIn(u, recreateAnnotation) || tellsFlux(u, "force", "enabled")
}

// onlyCreated reports whether a manifest asks that its object be left to others once it exists.
func onlyCreated(u *unstructured.Unstructured) bool { return tellsFlux(u, "ssa", "IfNotPresent") }

// IsMarkedToRecreate reports whether a manifest has a mark by which an apply may delete its object, even one that holds data.
func IsMarkedToRecreate(o *manifest.Object) bool {
	u := &unstructured.Unstructured{}
	return u.UnmarshalJSON(o.JSON) == nil && allowsRecreation(u)
}
