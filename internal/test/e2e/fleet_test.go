package e2e

import (
	"fmt"
	"strings"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

var configMapValue = strings.Repeat("x", 1024)

// fleet is 600 objects: five apps, each with eight ServiceAccounts, Secrets,
// ConfigMaps of 1 KB, Services and Deployments, on three clusters.
func fleet(namespace string, replicas int) *ac.Tree {
	tree := &ac.Tree{Meta: ac.Meta{Namespace: namespace}}
	for a := range 5 {
		app := ac.App{Name: fmt.Sprint("app", a)}
		for _, cluster := range []string{"c1", "c2", "c3"} {
			app.Clusters = append(app.Clusters, ac.Cluster{Name: cluster, Resources: fiveKinds(app.Name, 8, replicas)})
		}
		tree.Apps = append(tree.Apps, app)
	}
	return tree
}

// fiveKinds is some objects of each kind, named after an app.
func fiveKinds(app string, each, replicas int) (resources []ac.Resource) {
	kinds := []struct {
		name     string
		manifest func(name string) string
	}{
		{"ServiceAccount", func(name string) string { return te.Bare("ServiceAccount", name) }},
		{"Secret", func(name string) string { return te.Secret(name, "a password") }},
		{"ConfigMap", func(name string) string { return te.ConfigMap(name, configMapValue) }},
		{"Service", te.Service},
		{"Deployment", func(name string) string { return te.Deployment(name, replicas) }},
	}
	for _, kind := range kinds {
		for i := range each {
			name := fmt.Sprintf("%s-%d", app, i)
			resources = append(resources, ac.Resource{Name: name + "+" + kind.name, Manifest: kind.manifest(name)})
		}
	}
	return resources
}
