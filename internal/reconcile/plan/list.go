package plan

import (
	"cmp"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/state"
)

// parser parses each text once: clusters mostly get the same.
type parser struct {
	// reinstalls is the lineage's count, for each [state.Placement].
	reinstalls int64
	cache      map[string]parsed
	distinct   []*manifest.Object
}

type parsed struct {
	objects []*manifest.Object
	err     error
}

// tasks returns one for each of a resource's objects, or one that fails.
func (p *parser) tasks(tree *appcontext.Tree, app *appcontext.App, name string, resource appcontext.Resource) []*Task {
	m, ok := p.cache[resource.Manifest]
	if !ok {
		if p.cache == nil {
			p.cache = map[string]parsed{}
		}
		m.objects, m.err = manifest.Parse("", []byte(resource.Manifest))
		p.cache[resource.Manifest], p.distinct = m, append(p.distinct, m.objects...)
	}
	var tasks []*Task
	if m.err != nil {
		tasks = append(tasks, &Task{Err: m.err})
	}
	for i, object := range m.objects {
		ref := cluster.Ref{Identity: object.Identity, Version: object.Version}
		ref.Namespace = cmp.Or(ref.Namespace, app.Namespace, tree.Meta.Namespace, "default")
		if ref.IsNamespace() || ref.IsCRD() {
			ref.Namespace = ""
		}
		if object.GenerateName != "" {
			ref.Name = generatedName(object.GenerateName, tree.ID, appcontext.Path{App: app.Name, Cluster: name, Resource: resource.Name}, i)
		}
		t := &Task{Ref: ref, Object: object}
		if ref.GroupKind() == cluster.CSRKind {
			t.Approval = resource.Approval
		}
		tasks = append(tasks, t)
	}
	for _, t := range tasks {
		t.Policy, t.waitOn = app.Policy, resource.WaitOn
		t.Placement = state.Placement{Version: t.Ref.Version, App: app.Name, Resource: resource.Name, Reinstalls: p.reinstalls}
		if t.Object != nil && t.Object.Defines != nil {
			t.Placement.Defines = t.Object.Defines.Kind
		}
	}
	return tasks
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
// Those of its hooks are Extra, and come first.
func Listed(tree *appcontext.Tree) (map[string][]*Task, []*manifest.Object) {
	var p parser
	tasks := map[string][]*Task{}
	for i := range tree.Apps {
		app := &tree.Apps[i]
		for _, c := range app.Clusters {
			for _, resource := range hookResources(c) {
				for _, t := range p.tasks(tree, app, c.Name, resource) {
					t.Extra = true
					tasks[c.Name] = append(tasks[c.Name], t)
				}
			}
		}
	}
	for i := range tree.Apps {
		app := &tree.Apps[i]
		for _, c := range app.Clusters {
			resources, _ := inWaitOrder(c.Resources)
			for _, resource := range resources {
				tasks[c.Name] = append(tasks[c.Name], p.tasks(tree, app, c.Name, resource)...)
			}
		}
	}
	return tasks, p.distinct
}

// Inherited lists the objects that the original rsync may have sent for a tree,
// those of its hooks too, by cluster.
func Inherited(tree *appcontext.Tree) map[string][]state.Entry {
	listed, _ := Listed(tree)
	entries := map[string][]state.Entry{}
	for name, tasks := range listed {
		for i, t := range tasks {
			if t.Err == nil {
				// Listed first, the objects of hooks are deleted last.
				t.Placement.Order, t.Placement.Lasting, t.Placement.Unresolved = i, t.Extra, t.Ref.Namespace != ""
				entries[name] = append(entries[name], state.Entry{Identity: t.Ref.Identity, Placement: t.Placement})
			}
		}
	}
	return entries
}
