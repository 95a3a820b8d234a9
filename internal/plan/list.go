package plan

import (
	"cmp"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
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
			add(&Task{Ref: ref, Object: object})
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

// Inherited lists the objects that the original rsync may have sent for a tree, by cluster.
func Inherited(tree *appcontext.Tree) map[string][]ledger.Entry {
	listed, _ := (&Plan{}).list(tree, false)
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
