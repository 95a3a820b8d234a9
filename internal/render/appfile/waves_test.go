package appfile

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

// argoObject takes annotations as "hook=PreSync", with Argo CD's prefix unless they have one. A name that ends in "-" is generated.
func argoObject(kind, name string, annotations ...string) string {
	apiVersion := map[string]string{"Job": "batch/v1", "Deployment": "apps/v1", "CustomResourceDefinition": "apiextensions.k8s.io/v1"}[kind]
	if apiVersion == "" {
		apiVersion = "v1"
	}
	nameKey := "name"
	if strings.HasSuffix(name, "-") {
		nameKey = "generateName"
	}
	var pairs []string
	for _, annotation := range annotations {
		key, value, _ := strings.Cut(annotation, "=")
		if !strings.Contains(key, "/") {
			key = "argocd.argoproj.io/" + key
		}
		pairs = append(pairs, fmt.Sprintf("%s: %q", key, value))
	}
	return fmt.Sprintf("---\n{apiVersion: %s, kind: %s, metadata: {%s: %s, annotations: {%s}}}\n", apiVersion, kind, nameKey, name, strings.Join(pairs, ", "))
}

func describeAll(t *testing.T, b *spec.Rendered) string {
	t.Helper()
	return describe(t, b) + "# before deletion\n" + outline(b.BeforeDelete, "") + "# after deletion\n" + outline(b.AfterDelete, "") +
		"# trigger deploy\n" + outline(b.Manual["deploy"], "")
}

var argoApp = argoObject("Job", "drop", "hook=PostDelete") +
	argoObject("Job", "dump", "hook=PreDelete", "hook-delete-policy=HookSucceeded") +
	argoObject("Job", "migrate-", "hook=PreSync", "hook-delete-policy=HookSucceeded, HookFailed") +
	argoObject("Job", "check", "hook=PreSync, PostSync") +
	argoObject("ServiceAccount", "hooks", "hook=PreSync", "sync-wave=-1", "hook-delete-policy=BeforeHookCreation,HookSucceeded") +
	argoObject("Job", "seed", "hook=Sync") +
	argoObject("Job", "alarm", "hook=SyncFail") +
	argoObject("Job", "never", "hook=Skip", "sync-options=Force=true") +
	argoObject("ConfigMap", "late", "sync-wave=10") +
	argoObject("Deployment", "web", "sync-wave=2") +
	argoObject("Deployment", "db") +
	argoObject("PersistentVolumeClaim", "data", "sync-options=Prune=false,Delete=false")

func TestArgoHooksAndWaves(t *testing.T) {
	f := files{"all.yaml": argoApp, KustomizeOutput("base"): argoApp, "rendered.yaml": argoApp}
	got := describeAll(t, must(f.render(web("manifests: [all.yaml]")))(t))
	golden(t, got)
	for _, keys := range []string{"kustomize: base", "helm: {chart: c}", "manifests: [{path: all.yaml, expand: true}]"} {
		if other := strings.ReplaceAll(describeAll(t, must(f.render(web(keys)))(t)), " timeout=5m0s", ""); other != got {
			t.Errorf("%s gives\n%s", keys, other)
		}
	}
}

func TestHelmsHooksGoAroundArgos(t *testing.T) {
	golden(t, describeAll(t, must(files{
		"crds.yaml": argoObject("CustomResourceDefinition", "a.x.io", "sync-wave=-5"),
		"rendered.yaml": argoObject("Job", "both", "helm.sh/hook=pre-install,pre-delete,post-delete", "hook=PostSync", "sync-options=Unknown=1") +
			argoObject("Job", "argo", "hook=PreSync,PreDelete,PostDelete") + argoObject("Pod", "web"),
	}.render(web("helm: {chart: c}")))(t)))
}

func TestWavesInAPlanThatCallsDeploy(t *testing.T) {
	f := files{"all.yaml": argoObject("Pod", "a") + argoObject("PersistentVolumeClaim", "data") + argoObject("Pod", "b", "sync-wave=1")}
	b := must(f.render(web("manifests: [all.yaml], plans: {again: [{plan: deploy, timeout: 1m}]}")))(t)
	const want = `deploy:
  apply wave 0:
    prerequisites: apply [data+PersistentVolumeClaim]
    objects: apply [a+Pod] ready timeout=1m0s
  apply wave 1: apply [b+Pod] timeout=1m0s
`
	if got := outline(b.Manual["again"], ""); got != want {
		t.Errorf("got\n%s", got)
	}
}

// accepted is [files.render] for manifests that are new input.
func (f files) accepted(app string) (*spec.Rendered, error) {
	d, err := Accept(f.bundle(app), "")
	if err != nil {
		return nil, err
	}
	r, err := d.Apps[0].Resolve(paris)
	if err != nil {
		return nil, err
	}
	return r.Render(nil, state.LastApplied{})
}

func TestAnAnnotationThatCannotBeHonouredIsRefusedByName(t *testing.T) {
	for annotations, want := range map[string]string{
		"hook=Presync":    `argocd.argoproj.io/hook: "Presync"`,
		"sync-wave=first": `argocd.argoproj.io/sync-wave: "first"`,
		"hook=Sync hook-delete-policy=hook-failed":       `argocd.argoproj.io/hook-delete-policy: "hook-failed"`,
		"sync-options=Prune=confirm":                     `"Prune=confirm" cannot be honoured`,
		"sync-options=Validate=false,Delete=confirm":     `"Delete=confirm" cannot be honoured`,
		"sync-options=Force=true,Replace=true":           `"Force=true" cannot be honoured`,
		"sync-options=Replace=true":                      `"Replace=true" cannot be honoured`,
		"sync-options=PrunePropagationPolicy=orphan":     `"PrunePropagationPolicy=orphan" cannot be honoured`,
		"sync-options=prune=false":                       `"prune=false" cannot be honoured`,
		"kustomize.toolkit.fluxcd.io/reconcile=disabled": `kustomize.toolkit.fluxcd.io/reconcile: "disabled"`,
	} {
		f := files{"a.yaml": argoObject("Job", "a", strings.Fields(annotations)...)}
		_, validated := Validate(f.bundle(web("manifests: [a.yaml]")), "", nil)
		_, expanded := f.accepted(web("manifests: [{path: a.yaml, expand: true}]"))
		_, inStep := f.accepted(deploy("{apply: [a.yaml]}"))
		for _, err := range []error{validated, expanded, inStep} {
			if got := fmt.Sprint(err); !strings.Contains(got, want) || !strings.Contains(got, "a.yaml:2: Job a: ") {
				t.Errorf("%s: got %v, want %s", annotations, err, want)
			}
		}
		if _, err := f.render(web("manifests: [a.yaml]")); err != nil {
			t.Errorf("%s: a stored bundle is refused: %v", annotations, err)
		}
	}
}

func TestHarmlessAnnotationsPass(t *testing.T) {
	for _, object := range []string{
		argoObject("Pod", "a", "sync-options=Prune=false, Delete=false,ServerSideApply=true,SkipDryRunOnMissingResource=true,PruneLast=true,"),
		argoObject("Pod", "a", "compare-options=IgnoreExtraneous", "tracking-id=x", "hook-delete-policy=HookSucceeded", "sync-wave=3"),
		argoObject("Pod", "a", "kustomize.toolkit.fluxcd.io/prune=disabled", "kustomize.toolkit.fluxcd.io/force=enabled", "kustomize.toolkit.fluxcd.io/ssa=Merge"),
		argoObject("CustomResourceDefinition", "a.x.io", "sync-options=Replace=true"),
	} {
		b := must(files{"a.yaml": object}.accepted(web("manifests: [a.yaml]")))(t)
		if got, want := outline(b.Steps, ""), fmt.Sprintf("apply: apply [%s]\n", b.Resources[0].Name); got != want {
			t.Errorf("%s gives %s", object, got)
		}
	}
	f := files{"a.yaml": argoObject("Pod", "a", "sync-options=Replace=true")}
	must(f.accepted(web("manifests: [a.yaml]") + "overrides: [{patches: [{target: {}, patch: [{op: remove, path: /metadata/annotations}]}]}]"))(t)
}

func TestWhatArgosAnnotationsCannotDo(t *testing.T) {
	var waves strings.Builder
	for i := range spec.MaxSteps + 1 {
		waves.WriteString(argoObject("Pod", fmt.Sprint("p", i), fmt.Sprint("sync-wave=", i)))
	}
	for _, tt := range []struct{ app, file, want string }{
		{deploy("{apply: [a.yaml]}"), argoObject("Job", "a", "hook=PostDelete"), "argocd.argoproj.io/hook cannot be honoured in an apply step"},
		{deploy("{apply: [a.yaml, pod.yaml]}"), argoObject("Job", "a", "sync-wave=1"), "argocd.argoproj.io/sync-wave cannot be honoured within one step"},
		{web("manifests: [a.yaml]"), argoObject("Job", "a", "hook=Skip"), "has no objects"},
		{web("manifests: [a.yaml]"), waves.String(), "more than the limit of 2000 steps"},
	} {
		if _, err := (files{"a.yaml": tt.file}).accepted(tt.app); !strings.Contains(fmt.Sprint(err), tt.want) {
			t.Errorf("got %v, want %s", err, tt.want)
		}
	}
}
