package argo

import (
	"slices"
	"strings"

	"github.com/mcsync/mcsync/internal/model/manifest"
)

const (
	optionsAnnotation = prefix + "sync-options"
	// fluxReconcile is the one annotation of Flux that cannot be honoured. Package cluster reads the others.
	fluxReconcile = "kustomize.toolkit.fluxcd.io/reconcile"
)

// switches are the options that pass with true and with false. Package cluster honours Prune
// and Delete. The others tune Argo CD's own machinery, or ask for what mcsync always does.
var switches = []string{
	"Prune", "Delete", "PruneLast", "Validate", "SkipDryRunOnMissingResource", "ServerSideApply", "ClientSideApplyMigration",
	"DisableClientSideApplyMigration", "ApplyOutOfSyncOnly", "CreateNamespace", "FailOnSharedResource", "RespectIgnoreDifferences",
}

// checkOptions returns an error for each option whose meaning would be lost.
func checkOptions(annotations map[string]string, id manifest.Identity, isHook bool) (errs []error) {
	for _, option := range words(annotations[optionsAnnotation]) {
		if advice := objection(option, id, isHook); advice != "" {
			errs = append(errs, refusal(optionsAnnotation, option, advice))
		}
	}
	if value := annotations[fluxReconcile]; strings.EqualFold(value, "disabled") {
		errs = append(errs, refusal(fluxReconcile, value, "remove it, and name the fields that others change under ignore in the app file"))
	}
	return errs
}

// objection says what to do about an option, or returns "" if it passes.
func objection(option string, id manifest.Identity, isHook bool) string {
	name, value, _ := strings.Cut(option, "=")
	switch option {
	case "Replace=false", "Force=false", "PrunePropagationPolicy=foreground", "PrunePropagationPolicy=background":
		return ""
	case "Replace=true", "Force=true":
		// A hook is made afresh anyway. A CRD asks to be replaced because it is too large for a client-side apply.
		if isHook || name == "Replace" && id.IsCRD() {
			return ""
		}
		return `objects are applied in place, whatever their size; remove the option, and set mcsync.io/recreate: "true" if immutable fields must change`
	case "Prune=confirm", "Delete=confirm":
		return "nothing asks for a confirmation; write " + name + "=false to keep the object"
	case "PrunePropagationPolicy=orphan":
		return "what an object owns is deleted with it; write Prune=false,Delete=false to keep both"
	}
	if slices.Contains(switches, name) && (value == "true" || value == "false") {
		return ""
	}
	return "it is not a known sync option; correct it or remove it"
}
