package testenv

import (
	"fmt"
	"strings"
)

// ConfigMap returns a manifest whose data is {"key": value}.
func ConfigMap(name, value string) string {
	return fmt.Sprintf("apiVersion: v1\nkind: ConfigMap\nmetadata: {name: %q}\ndata: {key: %q}\n", name, value)
}

// Secret returns a manifest whose data is {"key": value}.
func Secret(name, value string) string {
	return fmt.Sprintf("apiVersion: v1\nkind: Secret\nmetadata: {name: %q}\nstringData: {key: %q}\n", name, value)
}

// Bare returns the manifest of a core kind that needs only a name.
func Bare(kind, name string) string {
	return fmt.Sprintf("apiVersion: v1\nkind: %s\nmetadata: {name: %q}\n", kind, name)
}

// Service returns a manifest that selects the pods of [Deployment].
func Service(name string) string {
	return fmt.Sprintf("apiVersion: v1\nkind: Service\nmetadata: {name: %q}\nspec:\n  selector: {app: %[1]q}\n  ports: [{port: 80}]\n", name)
}

// Deployment returns a manifest whose pods have the label app=name. It ends
// inside the pod's spec, so lines indented by six spaces can be added.
func Deployment(name string, replicas int) string {
	return fmt.Sprintf(`apiVersion: apps/v1
kind: Deployment
metadata: {name: %q}
spec:
  replicas: %d
  selector: {matchLabels: {app: %[1]q}}
  template:
    metadata: {labels: {app: %[1]q}}
    spec:
      containers: [{name: main, image: "example.com/app:1"}]
`, name, replicas)
}

// Job returns a manifest whose pod runs a command.
func Job(name, command string) string {
	return fmt.Sprintf(`apiVersion: batch/v1
kind: Job
metadata: {name: %q}
spec:
  template:
    spec:
      restartPolicy: Never
      containers: [{name: main, image: "example.com/job:1", command: [%q]}]
`, name, command)
}

// CRD returns the definition of the namespaced kind Widget, which may hold anything.
func CRD(group string) string {
	return fmt.Sprintf(`apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.%s}
spec:
  group: %[1]s
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions:
    - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
`, group)
}

// Widget returns an instance of [CRD].
func Widget(group, name string) string {
	return fmt.Sprintf("apiVersion: %s/v1\nkind: Widget\nmetadata: {name: %q}\n", group, name)
}

// WithMetadata adds fields, such as "namespace: shop", to one of these manifests.
func WithMetadata(manifest, fields string) string {
	return strings.Replace(manifest, "metadata: {", "metadata: {"+fields+", ", 1)
}
