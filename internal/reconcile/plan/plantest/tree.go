// Package plantest builds trees and inventories from a short notation, and compiles them.
package plantest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
)

// Tree reads lines such as "web on c1,c2: Namespace/shop ConfigMap/shop/a".
//
// Each word after the colon is a resource, and its name. An object is
// Kind/[namespace/]name, CRD/Kind defines a kind, and "garbage" cannot be parsed.
// An object may end in "@version", and then in "~content". A resource of several
// objects is name=object+object.
func Tree(lines ...string) *appcontext.Tree {
	tree := &appcontext.Tree{ID: "1"}
	for _, line := range lines {
		where, words, _ := strings.Cut(line, ":")
		app, clusters, _ := strings.Cut(where, " on ")
		i := slices.IndexFunc(tree.Apps, func(a appcontext.App) bool { return a.Name == app })
		if i < 0 {
			i, tree.Apps = len(tree.Apps), append(tree.Apps, appcontext.App{Name: app})
		}
		for name := range strings.SplitSeq(clusters, ",") {
			cluster := appcontext.Cluster{Name: name}
			for _, word := range strings.Fields(words) {
				cluster.Resources = append(cluster.Resources, resource(word))
			}
			tree.Apps[i].Clusters = append(tree.Apps[i].Clusters, cluster)
		}
	}
	return tree
}

func resource(word string) appcontext.Resource {
	name, objects, named := strings.Cut(word, "=")
	if !named {
		objects = word
	}
	var documents []string
	for object := range strings.SplitSeq(objects, "+") {
		documents = append(documents, document(object))
	}
	return appcontext.Resource{Name: name, Manifest: strings.Join(documents, "\n---\n")}
}

const crd = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: %ss.example.com}
spec: {group: example.com, scope: Namespaced, names: {kind: %s}}`

var builtIn = []string{"Namespace", "ConfigMap", "Secret", "Service", "Deployment", "ClusterRole"}

func document(object string) string {
	object, content, _ := strings.Cut(object, "~")
	object, version, _ := strings.Cut(object, "@")
	parts := strings.Split(object, "/")
	kind, name := parts[0], parts[len(parts)-1]
	switch kind {
	case "garbage":
		return "{{ not YAML"
	case "CRD":
		return fmt.Sprintf(crd, strings.ToLower(name), name)
	}
	version = cmp.Or(version, "v1")
	if !slices.Contains(builtIn, kind) {
		version = "example.com/" + version
	}
	metadata := fmt.Sprintf("name: %q", name)
	if len(parts) == 3 {
		metadata += fmt.Sprintf(", namespace: %q", parts[1])
	}
	return fmt.Sprintf("apiVersion: %s\nkind: %s\nmetadata: {%s}\ncontent: %q", version, kind, metadata, content)
}

// Installed is the inventory that a tree's install leaves. Of the kinds that may
// have a namespace, only ClusterRole has none.
func Installed(tree *appcontext.Tree) map[string][]state.Entry {
	inventory := map[string][]state.Entry{}
	for name, entries := range plan.Inherited(tree) {
		for _, entry := range entries {
			entry.Unresolved = false
			if entry.Kind == "ClusterRole" {
				entry.Namespace = ""
			}
			if !slices.ContainsFunc(inventory[name], func(e state.Entry) bool { return e.Identity == entry.Identity }) {
				inventory[name] = append(inventory[name], entry)
			}
		}
	}
	return inventory
}
