package appfile

import (
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/render/patch"
)

// The limits of an app file.
const (
	MaxAppFileBytes = 4 << 20
	MaxApps         = 500
	MaxParams       = 1000
	// MaxPlans bounds the plans of one app.
	MaxPlans = 100
	// MaxStages bounds the stages of one rollout.
	MaxStages = 50
	// MaxChecks bounds the checks of one stage.
	MaxChecks = 20
	// MaxGroups bounds the values of the label that a stage goes by.
	MaxGroups = 100
	// MaxCharts bounds the charts that the values of parameters can choose for one app.
	MaxCharts = 16
	// MaxLayers bounds the values files and overrides' values of one app on one cluster, and the documents of one such file.
	MaxLayers = 100
	// MaxRenderingBytes bounds the objects of one app on one cluster.
	MaxRenderingBytes = 64 << 20

	// maxLinks bounds the files and objects that are named, each as often as it is.
	maxLinks = 100 * manifest.MaxObjects
	// maxPatchWork bounds the bytes that one rendering's patches work through.
	maxPatchWork = 4 * MaxRenderingBytes
)

// A shape is a kind of mapping. The JSON Schema has a definition for each.
type shape struct {
	what string
	keys []string
}

var (
	anAppFile   = shape{"an app file", []string{"apiVersion", "kind", "name", "namespace", "takeOver", "recreate", "drift", "ignore", "kinds", "params", "overrides", "rollout", "apps"}}
	aRule       = shape{"a rule", []string{"kind", "ready", "degraded", "message", "status"}}
	aParam      = shape{"a parameter", []string{"default", "immutable", "secret", "from", "triggers", "description"}}
	anOverride  = shape{"an override", []string{"clusters", "clusterSelector", "app", "params", "values", "patches"}}
	aPatch      = shape{"a patch", []string{"target", "patch", "path"}}
	aTarget     = shape{"a target", patch.TargetKeys}
	anIgnore    = shape{"an entry of ignore", []string{"target", "fields"}}
	aPath       = shape{"a path", []string{"path", "optional", "expand"}}
	aChart      = shape{"helm", []string{"chart", "repo", "version", "releaseName", "values", "valuesFiles", "skipSchemaValidation", "plainHTTP", "timeout"}}
	aDependency = shape{"a dependency", []string{"app", "until", "scope"}}
	anOutput    = shape{"an output", []string{"from", "apiVersion", "namespace", "value", "secret"}}
	aRollout    = shape{"a rollout", []string{"steps", "need", "offline", "timeout", "onFailure", "stages"}}
	aStage      = shape{"a stage", []string{"name", "clusters", "clusterSelector", "by", "steps", "need", "approval", "soak", "checks"}}
	aCheck      = shape{"a check", []string{"name", "prometheus", "query", "pass", "run"}}
	anApp       = shape{"an app", []string{
		"name", "clusters", "clusterSelector", "namespace", "manifests", "helm", "kustomize", "plans",
		"dependsOn", "outputs", "rollout", "takeOver", "recreate", "restartOnChange", "drift", "ignore",
	}}
	aStep = shape{"a step", []string{
		"apply", "run", "delete", "steps", "plan",
		"name", "parallel", "each", "onRemove", "when", "until", "need", "timeout", "attempts", "onError", "outputs",
	}}
)
