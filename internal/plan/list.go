package plan

import (
	"cmp"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/ledger"
	"github.com/mcsync/mcsync/internal/manifest"
)

// list adds an item for each of a tree's resources, and returns a task for each
// object, by cluster and in listed order, with the distinct objects.
func (p *Plan) list(tree *appcontext.Tree, wanted bool) (map[string][]*Task, []*manifest.Object) {
	type parsed struct {
		objects []*manifest.Object
		err     error
	}
	cache := map[string]parsed{} // clusters mostly get the same text
	var distinct []*manifest.Object
	policies := map[string]appcontext.Policy{}
	for _, app := range tree.Apps {
		policies[app.Name] = app.Policy
	}

	tasks := map[string][]*Task{}
	order := map[appcontext.Path]int{}
	for path, resource := range tree.Resources() {
		m, ok := cache[resource.Manifest]
		if !ok {
			m.objects, m.err = manifest.Parse("", []byte(resource.Manifest))
			cache[resource.Manifest] = m
			distinct = append(distinct, m.objects...)
		}
		item := len(p.Items)
		p.Items = append(p.Items, Item{Path: path, Wanted: wanted, InTree: true})
		add := func(t *Task) {
			app := appcontext.Path{App: path.App, Cluster: path.Cluster}
			t.Items, t.Policy = []int{item}, policies[path.App]
			t.Placement = ledger.Placement{Version: t.Ref.Version, App: path.App, Resource: path.Resource, Order: order[app]}
			if t.Object != nil && t.Object.Defines != nil {
				t.Placement.Defines = t.Object.Defines.Kind
			}
			order[app]++
			tasks[path.Cluster] = append(tasks[path.Cluster], t)
		}
		if m.err != nil {
			add(&Task{Err: m.err})
		}
		for i, object := range m.objects {
			ref := cluster.Ref{Identity: object.Identity, Version: object.Version}
			ref.Namespace = cmp.Or(ref.Namespace, tree.Meta.Namespace, "default")
			if ref.IsNamespace() || ref.IsCRD() {
				ref.Namespace = ""
			}
			if object.GenerateName != "" {
				ref.Name = generatedName(object.GenerateName, tree.ID, path, i)
			}
			t := &Task{Ref: ref, Object: object}
			if ref.GroupKind() == cluster.CSRKind {
				t.Approval = resource.Approval
			}
			add(t)
		}
	}
	return tasks, distinct
}

// generatedName is the same on every attempt at one revision, so that neither a
// retry nor a crash makes a second object, and differs in the next revision.
func generatedName(prefix string, id appcontext.ID, path appcontext.Path, index int) string {
	const suffixLength, maxLength = 5, 63
	sum := sha256.Sum256(fmt.Appendf(nil, "%s%d", path.Key(id), index))
	suffix := strings.ToLower(base32.HexEncoding.EncodeToString(sum[:]))[:suffixLength]
	return prefix[:min(len(prefix), maxLength-suffixLength)] + suffix
}

// Listed returns a task for each of a tree's objects, by cluster, and the distinct objects.
func Listed(tree *appcontext.Tree) (map[string][]*Task, []*manifest.Object) {
	return (&Plan{}).list(tree, false)
}

// Tenant reports whether a tree must not use a cluster's main credentials.
func Tenant(tree *appcontext.Tree) bool { return tree.Meta.Level == "1" }

// Inherited lists the objects that the original rsync may have sent for a tree,
// those of its hooks too, by cluster. It changes the tree.
func Inherited(tree *appcontext.Tree) map[string][]ledger.Entry {
	for _, app := range tree.Apps {
		for i, c := range app.Clusters {
			for _, hook := range hooks {
				// Listed first, they are deleted last.
				app.Clusters[i].Resources = slices.Concat(c.Hooks[hook], app.Clusters[i].Resources)
			}
		}
	}
	listed, _ := Listed(tree)
	entries := map[string][]ledger.Entry{}
	for name, tasks := range listed {
		for _, t := range tasks {
			if t.Err == nil {
				t.Placement.Unresolved = t.Ref.Namespace != ""
				entries[name] = append(entries[name], ledger.Entry{Identity: t.Ref.Identity, Placement: t.Placement})
			}
		}
	}
	return entries
}
