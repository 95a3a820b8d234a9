package faults

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/internal/source"
	"github.com/mcsync/mcsync/internal/test/faults/history"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

const readWriteOnce = "ReadWriteOnce"

// release is one revision of an application with a chart that holds data.
type release struct {
	// name is the application's and the release's. base is the run's namespace.
	name, base string
	// revision names the spec, and the ConfigMap of a second app. That leaves the chart's inputs alone.
	// The second app stays on the cluster home, so that its place is never pending and every context shows its spec.
	revision, home string
	app            string
	placements     []placement
	rollout        bool
	// sheltered puts what hooks make into the chart's own Namespace, which then has to outlast an uninstall.
	sheltered bool

	// The rest are the chart's values.
	version     int
	breaks      bool
	extra       bool
	scratchMode string
}

// placement is a cluster, under its first name or its second.
type placement struct {
	cluster string
	renamed bool
}

func (p placement) name() string {
	if p.renamed {
		return aliasOf(p.cluster)
	}
	return p.cluster
}

// part is one object of the chart.
type part struct {
	kind, name, value string
	role              history.Role
	manifest          string
}

func (r release) namespace() string { return r.base + "-" + r.name }
func (r release) group() string     { return r.namespace() + ".example.com" }

func claimManifest(name, mode string) string {
	return fmt.Sprintf("apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: %q}\nspec: {accessModes: [%q], resources: {requests: {storage: 1Gi}}}\n", name, mode)
}

// objects are the chart's ordinary objects.
func (r release) objects() []part {
	ns := r.namespace()
	inside := func(kind, suffix, value string, role history.Role, manifest func(name string) string) part {
		name := r.name + "-" + suffix
		return part{kind, name, value, role, testenv.WithMetadata(manifest(name), "namespace: "+ns)}
	}
	claim := func(name string) string { return claimManifest(name, readWriteOnce) }
	namespaceRole := history.Data
	if r.sheltered {
		namespaceRole = history.Shelter
	}
	parts := []part{
		{"Namespace", ns, "", namespaceRole, testenv.Bare("Namespace", ns)},
		{"CustomResourceDefinition", "widgets." + r.group(), "", history.Data, testenv.CRD(r.group())},
		{"PersistentVolume", ns, readWriteOnce, history.Data, fmt.Sprintf(
			"{apiVersion: v1, kind: PersistentVolume, metadata: {name: %s}, spec: {storageClassName: unused, accessModes: [%s], capacity: {storage: 1Gi}, hostPath: {path: /data}}}", ns, readWriteOnce)},
		inside("Widget", "widget", "", history.Data, func(name string) string { return testenv.Widget(r.group(), name) }),
		inside("PersistentVolumeClaim", "data", readWriteOnce, history.Data, claim),
		inside("PersistentVolumeClaim", "scratch", r.scratchMode, history.MarkedData, func(name string) string {
			return testenv.WithMetadata(claimManifest(name, "{{ .Values.scratchMode }}"), `annotations: {mcsync.io/recreate: "true"}`)
		}),
		inside("ConfigMap", "settings", fmt.Sprint(r.version), "", func(name string) string { return testenv.ConfigMap(name, "{{ .Values.version }}") }),
		inside("Secret", "token", "", history.Token, func(name string) string {
			return testenv.Secret(name, canary+"{{ .Values.version }}/{{ randAlphaNum 24 }}")
		}),
		inside("Secret", "password", "", history.Password, func(name string) string {
			return fmt.Sprintf(`{apiVersion: v1, kind: Secret, metadata: {name: %s}, data: {key: '{{ (lookup "v1" "Secret" %q %[1]q).data | default dict | dig "key" (print %[3]q (randAlphaNum 24) | b64enc) }}'}}`, name, ns, canary)
		}),
	}
	if r.extra {
		parts = append(parts, inside("PersistentVolumeClaim", "extra", readWriteOnce, history.Data, claim))
	}
	return parts
}

// hooks are what the chart's hooks make. Those that hold data have the policy by which Helm would replace them.
func (r release) hooks() []part {
	hook := func(kind, suffix string, role history.Role, events, policy string, manifest func(name string) string) part {
		name, ns := r.name+"-"+suffix, r.base
		if r.sheltered {
			ns = r.namespace()
		}
		metadata := fmt.Sprintf("namespace: %s, annotations: {helm.sh/hook: %q, helm.sh/hook-delete-policy: %q}", ns, events, policy)
		return part{kind: kind, name: name, role: role, manifest: testenv.WithMetadata(manifest(name), metadata)}
	}
	job := func(name string) string { return testenv.Job(name, "hook") }
	const replaced, cleared = "before-hook-creation", "before-hook-creation,hook-succeeded"
	parts := []part{
		hook("PersistentVolumeClaim", "hooked", history.HookData, "pre-install,pre-upgrade,pre-rollback", replaced, func(name string) string { return claimManifest(name, readWriteOnce) }),
		hook("Secret", "key", history.HookData, "pre-install,pre-upgrade,pre-rollback", replaced, func(name string) string { return testenv.Secret(name, canary+"{{ randAlphaNum 24 }}") }),
		hook("Job", "install", history.InstallHook, "pre-install", cleared, job),
		hook("Job", "farewell", history.DeleteHook, "pre-delete", cleared, job),
	}
	if r.breaks {
		parts = append(parts, hook("Job", "check", history.UpgradeHook, "post-upgrade", replaced, func(name string) string {
			return strings.Replace(job(name), "  template:\n", "  backoffLimit: 0\n  template:\n    metadata: {annotations: {"+sandbox.FailAnnotation+": x}}\n", 1)
		}))
	}
	return parts
}

func (r release) spec() history.Spec {
	marker := history.Object{Cluster: r.home, Kind: "ConfigMap", Name: r.revision}
	spec := history.Spec{Name: r.revision, Breaks: r.breaks, Objects: []history.Wanted{{Object: marker, Value: "1"}}}
	for _, at := range r.placements {
		wanted := func(parts []part) (all []history.Wanted) {
			for _, p := range parts {
				all = append(all, history.Wanted{Object: history.Object{Cluster: at.cluster, Kind: p.kind, Name: p.name}, Value: p.value, Role: p.role})
			}
			return all
		}
		spec.Objects = append(spec.Objects, wanted(r.objects())...)
		spec.Hooks = append(spec.Hooks, wanted(r.hooks())...)
	}
	return spec
}

func (r release) files() map[string][]byte {
	var clusters []string
	for _, p := range r.placements {
		clusters = append(clusters, p.name())
	}
	rollout := ""
	if r.rollout {
		rollout = "rollout: {steps: [1], onFailure: rollback}"
	}
	// Nothing binds the claims here, so a rule calls them Ready.
	app := fmt.Sprintf(`apiVersion: mcsync/v1
kind: CompositeApp
name: %s
namespace: %s
recreate: true
kinds: [{kind: PersistentVolumeClaim, ready: "true"}]
apps:
  - {name: marker, clusters: [%s], manifests: [marker.yaml]}
  - name: %s
    clusters: [%s]
    helm: {chart: chart, releaseName: %[1]s, values: {version: %[6]d, scratchMode: %s}}
    %s
`, r.name, r.base, r.home, r.app, strings.Join(clusters, ", "), r.version, r.scratchMode, rollout)
	files := map[string][]byte{
		"app.yaml":         []byte(app),
		"marker.yaml":      []byte(testenv.ConfigMap(r.revision, "1")),
		"chart/Chart.yaml": []byte("apiVersion: v2\nname: vault\nversion: 1.0.0\n"),
	}
	for _, p := range append(r.objects(), r.hooks()...) {
		folder := "templates"
		if p.kind == "CustomResourceDefinition" {
			folder = "crds"
		}
		files[fmt.Sprintf("chart/%s/%s-%s.yaml", folder, p.kind, p.name)] = []byte(p.manifest)
	}
	return files
}

// bundle packs the files as the command does, in a folder that it then removes.
func (r release) bundle(ctx context.Context, dir string) (_ *bundle.Bundle, err error) {
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	for name, content := range r.files() {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, content, 0o600)); err != nil {
			return nil, err
		}
	}
	b, _, err := source.Load(ctx, []string{filepath.Join(dir, "app.yaml")}, nil, source.Flags{})
	return b, err
}
